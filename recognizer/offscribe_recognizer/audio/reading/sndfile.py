"""Decodes with libsndfile: the formats that FFmpeg lacks or gets wrong."""

from copy import copy

import soundfile

from offscribe_recognizer.audio.reading.damage import DamageLog, Loss
from offscribe_recognizer.audio.reading.problems import UNDECODABLE, Unreadable
from offscribe_recognizer.audio.reading.sound import Sound, Stretches, chunk_length
from offscribe_recognizer.audio.reading.source import View
from offscribe_recognizer.audio.reading.tracks import AudioTrack

# FFmpeg has had its turn at these, and libsndfile's MP3 decoder prints to standard error.
_COMPRESSED = (b"\xff", b"OggS", b"fLaC")


class _Unnamed:
    """Without a name, soundfile goes by the content and never by the suffix."""

    def __init__(self, view: View) -> None:
        own = copy(view)  # FFmpeg may still be reading the same stretch
        own.seek(0)
        self.read, self.seek, self.tell = own.read, own.seek, own.tell


class _Forwards(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which some codecs cannot do."""
        return False


class SndfileDecoder:
    def __init__(self, view: View) -> None:
        if view.peek(0, 4).startswith(_COMPRESSED):
            raise Unreadable(UNDECODABLE)
        try:
            self._file = _Forwards(_Unnamed(view))
        except soundfile.SoundFileError as error:
            raise Unreadable(UNDECODABLE) from error
        file = self._file
        self.tracks = [AudioTrack(1, None, None, file.subtype.lower(), file.channels, file.samplerate, is_default=True)]

    def duration(self, track: AudioTrack) -> float:
        return int(self._file.frames) / track.rate

    def read(self, track: AudioTrack, log: DamageLog, start: float) -> Stretches:
        done = 0
        try:
            while len(samples := self._file.read(chunk_length(track.channels, track.rate), "float32", always_2d=True)):
                done += len(samples)
                yield Sound(samples.T.copy(), track.rate)
        except soundfile.SoundFileError as error:
            if not done:
                raise Unreadable(UNDECODABLE) from error
            log.add(Loss.DAMAGED, start + done / track.rate, start + self.duration(track))

    def close(self) -> None:
        self._file.close()
