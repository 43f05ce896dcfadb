"""The names that a folder scan takes for recordings. A file given by name is judged by its content alone."""

import codecs
import re
from pathlib import Path

from offscribe_recognizer.audio.reading.problems import Unreadable, refuse_text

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


_HEAD_SIZE = 4096
_SOURCE_SUFFIXES = (".ts", ".mts")
_TEXT_HEADERS = (b"#!AMR", b"NIST_1A")  # of real recordings
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_MOST_UNDECODABLE = 0.1  # the accents of an old code page


def is_plain_text(path: Path) -> bool:
    """A playlist or a saved web page is not: it stands for a recording that its owner would miss."""
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_SIZE)
        refuse_text(head)
    except (OSError, Unreadable):  # reading it as a recording tells why
        return False
    if not head:
        return path.suffix.lower() in _SOURCE_SUFFIXES
    # An MPEG frame can start like UTF-16's mark, but only text has a zero in so many of its pairs of bytes.
    wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and 4 * head.count(0) > len(head)
    text = head.decode("utf-16" if wide else "utf-8", "replace")
    legible = not _CONTROL.search(text) and text.count("\ufffd") <= _MOST_UNDECODABLE * len(text)
    return legible and not head.startswith(_TEXT_HEADERS)
