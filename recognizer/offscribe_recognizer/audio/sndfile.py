"""Decodes with libsndfile: the formats that FFmpeg lacks or gets wrong."""

from copy import copy

import soundfile

from offscribe_recognizer.audio.messages import AudioCode, Unreadable
from offscribe_recognizer.audio.sound import Chunks, DamageLog, Loss, SoundChunk, chunk_length
from offscribe_recognizer.audio.source import FileView
from offscribe_recognizer.audio.tracks import AudioTrack

# FFmpeg has already failed on these, and libsndfile's MP3 decoder prints to standard error.
_COMPRESSED = (b"\xff", b"OggS", b"fLaC")


class _UnnamedView:
    """Without a name, soundfile goes by the content and never by the suffix."""

    def __init__(self, view: FileView) -> None:
        own = copy(view)  # FFmpeg may still be reading the same stretch
        own.seek(0)
        self.read, self.seek, self.tell = own.read, own.seek, own.tell


class _SequentialFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which some codecs cannot do."""
        return False


class SndfileDecoder:
    def __init__(self, view: FileView) -> None:
        if view.peek(0, 4).startswith(_COMPRESSED):
            raise Unreadable(AudioCode.UNDECODABLE())
        try:
            self._file = _SequentialFile(_UnnamedView(view))
        except soundfile.SoundFileError as error:
            raise Unreadable(AudioCode.UNDECODABLE()) from error
        file = self._file
        self.tracks = [AudioTrack(1, None, None, file.subtype.lower(), file.channels, file.samplerate, is_default=True)]

    def duration(self, track: AudioTrack) -> float:
        return int(self._file.frames) / track.rate

    def read(self, track: AudioTrack, log: DamageLog, start: float) -> Chunks:
        done = 0
        try:
            while len(samples := self._file.read(chunk_length(track.channels, track.rate), "float32", always_2d=True)):
                done += len(samples)
                yield SoundChunk(samples.T.copy(), track.rate)
        except soundfile.SoundFileError as error:
            if not done:
                raise Unreadable(AudioCode.UNDECODABLE()) from error
            log.add(Loss.DAMAGED, start + done / track.rate, start + self.duration(track))

    def close(self) -> None:
        self._file.close()
