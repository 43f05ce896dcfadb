"""What kind of file this is, by its suffix or its first bytes. A folder scan imports this, so it loads no decoder.

Only a folder scan goes by the suffix. A file given by name is judged by its content alone.
"""

import codecs
import re
from pathlib import Path

from offscribe_recognizer.audio.messages import AudioCode, Unreadable

_AUDIO = """
    3ga aa3 aac ac3 act adts aif aifc aiff alac amr ape au awb bwf caf dff dsf dss dts eac3 ec3 flac g722 gsm m4a m4b
    m4r mka mlp mp1 mp2 mp3 mpa mpc mpga nist oga ogg oma opus qcp ra rf64 shn snd sph spx tak thd tta voc w64 wav wave
    weba wma wv
"""
_VIDEO = """
    3g2 3gp 3gpp asf avi divx dv dvr-ms f4v flv m2t m2ts m4v mkv mov mp4 mpeg mpg mts mxf nut ogm ogv ogx qt rm rmvb
    ts vob webm wmv wtv
"""

# Lower case, with the dot: compare with `path.suffix.lower()`.
MEDIA_SUFFIXES = frozenset(f".{suffix}" for suffix in (_AUDIO + _VIDEO).split())
VIDEO_SUFFIXES = frozenset(f".{suffix}" for suffix in _VIDEO.split())

HEAD_SIZE = 4096

_PLAYLIST = re.compile(
    rb"#EXTM3U|#EXT-X-|\[playlist\]|\[reference\]|\[InternetShortcut\]|ffconcat |v=0\r?\n|(https?|rtsp|rtmp|mms)://"
    rb"|(<\?xml[^>]*>\s*)?(<\?wpl|<(MPD|asx|playlist|smil)\b)",
    re.IGNORECASE,
)
_WEB_PAGE = re.compile(rb"(<\?xml[^>]*>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body)\b", re.IGNORECASE | re.DOTALL)
_SIGNATURES = (b"RIFF", b"RIFX", b"RF64", b"FORM", b"caff", b"fLaC", b"OggS", b"\x1aE\xdf\xa3", b"0&\xb2u")
_SOUND_FORMS = (b"WAVE", b"AVI ", b"AIFF", b"AIFC")

_SOURCE_SUFFIXES = (".ts", ".mts")  # also TypeScript
_TEXT_HEADERS = (b"#!AMR", b"NIST_1A")  # of real recordings
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_MOST_UNDECODABLE = 0.1  # the accents of an old code page


def refuse_text(head: bytes) -> None:
    """Refuse what is often mistaken for a recording, before a decoder sees it."""
    text = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    if _PLAYLIST.match(text):
        raise Unreadable(AudioCode.IS_PLAYLIST())
    if _WEB_PAGE.match(text):
        raise Unreadable(AudioCode.IS_WEB_PAGE())


def unopenable(head: bytes) -> Unreadable:
    """The likely cause, when no decoder can open a file that starts with these bytes."""
    if head[4:8] in (b"ftyp", b"mdat", b"wide"):
        return Unreadable(AudioCode.INDEX_MISSING())
    other_form = head.startswith((b"RIFF", b"FORM")) and len(head) >= 12 and head[8:12] not in _SOUND_FORMS
    if head.startswith(_SIGNATURES) and not other_form:
        return Unreadable(AudioCode.HEADER_MISSING())
    if not head.strip(b"\0"):
        return Unreadable(AudioCode.BEGINNING_MISSING())
    return Unreadable(AudioCode.NOT_MEDIA())


def is_plain_text(path: Path) -> bool:
    """Whether a folder scan may skip it. A playlist or a web page stands for a missing recording, so it may not."""
    try:
        with path.open("rb") as file:
            head = file.read(HEAD_SIZE)
        refuse_text(head)
    except (OSError, Unreadable):  # opening it as a recording reports the cause
        return False
    if not head:
        return path.suffix.lower() in _SOURCE_SUFFIXES
    # An MPEG frame can start like UTF-16's mark, but only text has a zero in so many of its pairs of bytes.
    wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and 4 * head.count(0) > len(head)
    text = head.decode("utf-16" if wide else "utf-8", "replace")
    legible = not _CONTROL.search(text) and text.count("\ufffd") <= _MOST_UNDECODABLE * len(text)
    return legible and not head.startswith(_TEXT_HEADERS)
