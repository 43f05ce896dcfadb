"""What the queue, the exports and the watched folders can report."""

from offscribe_recognizer.core.errors import Code


class ServiceCode(Code):
    # These follow a recording's name, inside `AudioCode.IN_FILE`
    FOLDER_NOT_LISTED = "this folder could not be listed a moment ago; try again"
    NOT_A_FILE = "is not an ordinary file; save the recording as one first"
    RECORDING_CHANGED = "changed while it was being transcribed; try again"
    REPEATED_CRASH = "Offscribe has stopped on this recording {count} times; check that it plays"

    # Holds, which end by themselves
    DRIVE_LOST = "{folder} cannot be reached. Connect its drive again."
    DISK_FULL = "The disk that holds {folder} is full. Make room on it."
    CLAIMED_ELSEWHERE = "Another Offscribe is transcribing the same recording."
    WATCHED_FOLDER_LOST = "{folder} cannot be reached. It is watched again once it is back."

    # Output files
    UNKNOWN_FORMAT = "Unknown format {name!r}: use {formats} or all."
    NO_SOUND_THERE = "{name} has no sound at that time."
    CLIP_TOO_LONG = "That much of {name} does not fit into a WAV file."
    CLIP_IN_THE_WAY = "{name} exists already. Choose another name."
    NOTHING_TO_EXPORT = "There is no transcript to export yet."
    NOT_IN_LIBRARY = "The library has no transcript of {path}: transcribe it first, or name its JSON or subtitle file."
    OUTPUT_IS_INPUT = "{path} is the file that was read, and is never changed. Choose another folder or format."
    BAD_NAME = '{name!r} cannot be the name of a file: leave out \\ / : * ? " < > and |.'
    OUTPUT_FOLDER_READ_ONLY = "{folder} is read-only. Choose another output folder."
    OUTPUT_NOT_WRITTEN = "{path} cannot be written: {reason}. Choose another output folder."
    OUTPUT_DENIED = (
        "{path} cannot be written: {reason}. Close any program that has it open, or choose another output folder."
    )
    OUTPUT_LEFT_ALONE = (
        "{path} was edited, or not written by Offscribe, and is left alone. "
        "Use --overwrite to replace it, or -o for another folder."
    )
    OUTPUT_NOT_A_DOCUMENT = "{path} leads to a recording or a device, and is never replaced. Choose another folder."
    OUTPUT_NAME_TOO_LONG = "{path} cannot be written: its name is too long. Give the recording a shorter name."
    FOLDER_NAME_TOO_LONG = "{path} cannot be written: its folder's name is too long. Choose another output folder."
    EDITS_LEFT_OUT = (
        "{name} was edited by hand, and the files written now lack those edits. "
        "Corrections made in Offscribe's window reach every format."
    )

    # The saved queue
    JOBS_UNREADABLE = (
        "Unfinished jobs that this version of Offscribe cannot read: {count}. "
        "They stay in the library, but are not in the list. Add their recordings again to transcribe them."
    )
