"""Why a file cannot be read, in words for its owner, and the limits on what is read."""

import errno
import re

MAX_HOURS = 240
MAX_SECONDS = MAX_HOURS * 3600
MAX_CHANNELS = 128
MIN_RATE = 1_000
MAX_RATE = 1_536_000


class Unreadable(Exception):
    """A cause and a remedy. The door of this package puts the file's name in front."""


NO_AUDIO = "has no audio track; choose a recording with sound"
NOT_MEDIA = "is not an audio or video file that can be read; check that it plays, or export it as WAV or MP3"
UNDECODABLE = "is not a recording that can be decoded: it is damaged, incomplete or copy-protected; check that it plays"
_INCOMPLETE = "is incomplete or damaged: {} is missing; copy or download it again, or let the recorder finish"

_POINTER = re.compile(
    rb"#EXTM3U|#EXT-X-|\[playlist\]|\[reference\]|\[InternetShortcut\]|ffconcat |v=0\r?\n|(https?|rtsp|rtmp|mms)://"
    rb"|(<\?xml[^>]*>\s*)?(<\?wpl|<(MPD|asx|playlist|smil)\b)",
    re.IGNORECASE,
)
_WEB_PAGE = re.compile(rb"(<\?xml[^>]*>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body)\b", re.IGNORECASE | re.DOTALL)
_SIGNATURES = (b"RIFF", b"RIFX", b"RF64", b"FORM", b"caff", b"fLaC", b"OggS", b"\x1aE\xdf\xa3", b"0&\xb2u")
_SOUND_FORMS = (b"WAVE", b"AVI ", b"AIFF", b"AIFC")


def refuse_text(head: bytes) -> None:
    """Refuse what is often mistaken for a recording, before a decoder sees it."""
    text = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    if _POINTER.match(text):
        raise Unreadable("is a playlist or link, not a recording; choose the recordings that it points to")
    if _WEB_PAGE.match(text):
        raise Unreadable("is a web page, not a recording; download the recording again")


def unopenable(head: bytes) -> Unreadable:
    """The likely cause, when no decoder can open a file that starts with these bytes."""
    if head[4:8] in (b"ftyp", b"mdat", b"wide"):
        return Unreadable(_INCOMPLETE.format("its index"))
    other_form = head.startswith((b"RIFF", b"FORM")) and len(head) >= 12 and head[8:12] not in _SOUND_FORMS
    if head.startswith(_SIGNATURES) and not other_form:
        return Unreadable(_INCOMPLETE.format("part of its header"))
    if not head.strip(b"\0"):
        return Unreadable(_INCOMPLETE.format("its beginning"))
    return Unreadable(NOT_MEDIA)


def system_cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "no such file; check the name, and that its drive is connected"
    if isinstance(error, PermissionError):
        return "permission to read it was denied; close any program that holds it, or check its permissions"
    if error.errno in (errno.ELOOP, errno.ENAMETOOLONG):
        return f"cannot be reached ({error.strerror}); check the name and any links in it"
    return f"could not be read ({error.strerror or error}); check the drive or the connection, then try again"


def within_limits(channels: int, rate: int) -> bool:
    return 0 < channels <= MAX_CHANNELS and MIN_RATE <= rate <= MAX_RATE


def check_layout(channels: int, rate: int) -> None:
    """Zero stands for a value that is not known until the sound is decoded."""
    if channels > MAX_CHANNELS:
        raise Unreadable(f"has {channels} channels, past the limit of {MAX_CHANNELS}; export the ones with speech")
    if rate and not MIN_RATE <= rate <= MAX_RATE:
        raise Unreadable(
            f"has a sample rate of {rate:,} Hz, outside the limits of {MIN_RATE:,} to {MAX_RATE:,} Hz; "
            "export it at 48,000 Hz"
        )


def check_length(seconds: float | None) -> None:
    if seconds is not None and seconds > MAX_SECONDS:
        raise Unreadable(f"is longer than the limit of {MAX_HOURS} hours; split it into shorter recordings")
