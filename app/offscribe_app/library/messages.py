"""What the library and the settings can report."""

from offscribe_recognizer.core.errors import Code


class LibraryCode(Code):
    CANNOT_OPEN = "{path}: the library cannot be opened: {reason}. Set OFFSCRIBE_HOME, or use --no_library."
    CANNOT_WRITE = "{path}: the library cannot be written: {reason}."
    DISK_FULL = "{path}: the library cannot be written: the disk is full."
    READ_ONLY = "{path}: the library is read-only. Set OFFSCRIBE_HOME, or use --no_library."
    DAMAGED = "{path}: the library is damaged. Move it away to start a new one."
    DAMAGED_TRANSCRIPT = (
        "{path}: the library's transcript of {name} is damaged. "
        "Remove it from the list in the window, then transcribe the recording again."
    )
    TOO_NEW = "{path}: the library is from a newer Offscribe. Update Offscribe, or use --no_library."
    CLOSED = "The library has been closed."
    BACKUP_NOT_DELETED = "{path}: still holds deleted text: {reason}. Delete it."

    TRANSCRIPT_DELETED = "The transcript has been deleted from the library."
    RECORDING_UNREADABLE = "{name}: cannot be read: {reason}."
    OTHER_RECORDING = "{name}: is not the recording that was transcribed, or has changed since."
    SEARCH_TOO_LONG = "That is too much to search for: give at most {limit} words."

    SETTINGS_NOT_SAVED = "{path}: the settings cannot be saved: {reason}."
