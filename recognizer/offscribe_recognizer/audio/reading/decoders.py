"""Chooses the library that reads a part best."""

from contextlib import suppress

from offscribe_recognizer.audio.reading.ffmpeg import FfmpegDecoder
from offscribe_recognizer.audio.reading.problems import Unreadable
from offscribe_recognizer.audio.reading.sound import Decoder
from offscribe_recognizer.audio.reading.source import View


def open_decoder(view: View) -> Decoder:
    try:
        decoder = FfmpegDecoder(view)
    except Unreadable:
        if other := _sndfile(view):
            return other
        raise
    if decoder.is_doubtful() and (other := _sndfile(view)):
        decoder.close()
        return other
    return decoder


def _sndfile(view: View) -> Decoder | None:
    from offscribe_recognizer.audio.reading.sndfile import SndfileDecoder  # few files need it, and it is slow to load

    with suppress(Unreadable):
        return SndfileDecoder(view)
    return None
