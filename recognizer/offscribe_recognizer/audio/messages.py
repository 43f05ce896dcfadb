"""The problems that a recording can have."""

import errno

from offscribe_recognizer.core.errors import Code, Message, OffscribeError

_FETCH_AGAIN = "copy or download it again, or let the recorder finish"


class AudioCode(Code):
    IN_FILE = "{name}: {problem}"

    # Each of these is the `problem` of that line.
    NO_SUCH_FILE = "no such file; check the name, and that its drive is connected"
    NO_PERMISSION = "permission to read it was denied; close any program that holds it, or check its permissions"
    UNREACHABLE = "cannot be reached ({cause}); check the name and any links in it"
    NAME_TOO_LONG = "has a name or a path that is too long; check it, or give the file and its folders shorter names"
    READ_FAILED = "could not be read ({cause}); check the drive or the connection, then try again"
    IS_FOLDER = "is a folder, not a recording; choose a file in it"
    IS_DEVICE = "is a pipe or a device, not a recording; save the sound to a file first"
    IS_PLAYLIST = "is a playlist or link, not a recording; choose the recordings that it points to"
    IS_WEB_PAGE = "is a web page, not a recording; download the recording again"
    EMPTY = "is empty (0 bytes); copy or download it again"
    ONLY_A_TAG = "is incomplete: it holds a tag but no sound; copy or download it again"
    ENDS_BEFORE_SOUND = "is incomplete: it ends before its sound begins; copy or download it again"
    INDEX_MISSING = f"is incomplete or damaged: its index is missing; {_FETCH_AGAIN}"
    HEADER_MISSING = f"is incomplete or damaged: part of its header is missing; {_FETCH_AGAIN}"
    BEGINNING_MISSING = f"is incomplete or damaged: its beginning is missing; {_FETCH_AGAIN}"
    NOT_MEDIA = "is not an audio or video file that can be read; check that it plays, or export it as WAV or MP3"
    UNDECODABLE = (
        "is not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays"
    )
    NO_AUDIO = "has no audio track; choose a recording with sound"
    NO_SUCH_TRACK = "has no audio track {wanted!r}; choose one of: {tracks}"
    UNKNOWN_CODEC = "track {number} is in a format that cannot be decoded; export it as WAV or MP3"
    TOO_MANY_CHANNELS = "has {channels} channels, past the limit of {limit}; export the ones with speech"
    BAD_RATE = (
        "has a sample rate of {rate:,} Hz, outside the limits of {lowest:,} to {highest:,} Hz; export it at 48,000 Hz"
    )
    TOO_LONG = "is longer than the limit of {hours} hours; split it into shorter recordings"

    SHRANK = "it became shorter while it was being read"  # a `cause` of READ_FAILED

    # The text of a transcript's warnings.
    DAMAGED_AT = "The recording is damaged at {start}; words may be missing there."
    DAMAGED_BETWEEN = "The recording is damaged from {start} to {end}; words may be missing there."
    MISSING_AT = "Sound is missing at {start}: it was lost, or never recorded."
    MISSING_BETWEEN = "Sound is missing from {start} to {end}: it was lost, or never recorded."
    CUT_OFF = "The recording is cut off at {start}: the rest of the file is missing."
    OTHER_TRACKS = "No speech was found in audio track {number}. Choose another track of this recording: {tracks}."


class Unreadable(OffscribeError):
    """A problem without the file's name. `recording` adds that, and raises it as an `AudioError`."""


def system_cause(error: OSError) -> Message:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return AudioCode.NO_SUCH_FILE()
    if isinstance(error, PermissionError):
        return AudioCode.NO_PERMISSION()
    if error.errno == errno.ENAMETOOLONG:
        return AudioCode.NAME_TOO_LONG()
    if error.errno == errno.ELOOP:
        return AudioCode.UNREACHABLE(cause=error.strerror)
    return AudioCode.READ_FAILED(cause=error.strerror or next(iter(error.args), ""))
