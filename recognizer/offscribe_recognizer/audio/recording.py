"""Any recording as 16 kHz mono blocks on the player's clock. FFmpeg loads when the first one is opened."""

import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.audio.messages import AudioCode, Unreadable, system_cause
from offscribe_recognizer.audio.sound import Chunks, DamageLog, Loss, SoundChunk, check_layout, check_length
from offscribe_recognizer.audio.source import FileView, OpenFile, SourceFile, find_parts
from offscribe_recognizer.audio.tracks import AudioTrack, choose_track, listed
from offscribe_recognizer.core.errors import AudioError, Message
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.transcript.parts import TranscriptWarning

# For floating-point samples that cannot be sound.
_PLAUSIBLE = 16.0
_LOUDEST = 2.0**32  # some programs store floats at the scale of integers; past that, squares overflow
_OVER_MEDIAN = 1e5
_OVER_PEAKS = 30
_RUN = 64


class AudioDecoder(Protocol):
    tracks: list[AudioTrack]

    def duration(self, track: AudioTrack) -> float | None: ...

    def read(self, track: AudioTrack, log: DamageLog, start: float) -> Chunks:
        """The track, whose time 0 lies `start` seconds into the recording."""

    def close(self) -> None: ...


class Recording(AbstractContextManager["Recording"]):
    """One track of a file, to be read once from start to end."""

    def __init__(self, path: Path | OpenFile, track: int | str | None = None) -> None:
        self._name = path.name or str(path)
        self._log = DamageLog()
        self._position = 0.0
        with ExitStack() as stack, _as_audio_error(self._name):
            self._source = stack.enter_context(closing(SourceFile(path)))
            with _decoding(self._source):
                parts, self._is_cut_off = find_parts(self._source)
                self._decoder = stack.enter_context(closing(_open_decoder(parts[0])))
                self._later_parts = parts[1:]
                self._track = choose_track(self._decoder.tracks, track)
                self.channels = self._track.channels
                check_layout(self.channels, self._track.rate)
                self.duration = self._estimate_duration()
                check_length(self.duration)
            self._chunks = stack.enter_context(closing(self._read()))
            self._resources = stack.pop_all()

    @property
    def warnings(self) -> list[TranscriptWarning]:
        """Where sound was lost. Complete once `blocks` has ended."""
        return self._log.warnings()

    def if_speechless(self) -> list[TranscriptWarning]:
        """What to say if the track turns out to have no speech."""
        if not (others := [track for track in self._decoder.tracks if track != self._track]):
            return []
        message = AudioCode.OTHER_TRACKS(number=self._track.number, tracks=listed(others))
        return [TranscriptWarning("no_speech_in_track", str(message))]

    def blocks(self, *, by_speech: bool = True) -> Iterator[Samples]:
        """Finite 16 kHz mono samples, unbroken from time 0 of the player's clock, with zeros for missing sound.

        Unless `by_speech`, channels are mixed without looking for the speech in them, which is quicker.
        """
        from offscribe_recognizer.audio.conversion import to_blocks

        return to_blocks(self.chunks(), by_speech=by_speech)

    def channel_blocks(self) -> Iterator[Samples]:
        """In place of `blocks`: the same, but unmixed, with a row for each channel."""
        from offscribe_recognizer.audio.conversion import to_channel_blocks

        return to_channel_blocks(self.chunks(), self.channels)

    def close(self) -> None:
        self._resources.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _estimate_duration(self) -> float | None:
        total = self._decoder.duration(self._track)
        for part in self._later_parts:
            with suppress(Unreadable), closing(_open_decoder(part)) as decoder:
                total = (total or 0) + (decoder.duration(self._track_in(decoder)) or 0)
        return total

    def _track_in(self, decoder: AudioDecoder) -> AudioTrack:
        return decoder.tracks[min(self._track.number, len(decoder.tracks)) - 1]

    def chunks(self) -> Chunks:
        """In place of `blocks`: the sound at its own rate, and the gaps in it."""
        while True:
            with _as_audio_error(self._name), _decoding(self._source):
                if (chunk := next(self._chunks, None)) is None:
                    return
                if isinstance(chunk, SoundChunk):
                    self._clean(chunk)
                    self._position += chunk.samples.shape[1] / chunk.rate
                else:
                    self._position += chunk.seconds
                check_length(self._position)
            yield chunk

    def _read(self) -> Chunks:
        yield from self._decoder.read(self._track, self._log, 0.0)
        for part in self._later_parts:
            try:
                with closing(_open_decoder(part)) as decoder:
                    yield from decoder.read(self._track_in(decoder), self._log, self._position)
            except Unreadable:
                self._log.add(Loss.DAMAGED, self._position, self._position)
        if self._is_cut_off:
            if not self._position:
                raise Unreadable(AudioCode.ENDS_BEFORE_SOUND())
            self._log.add(Loss.CUT_OFF, self._position, max(self._position, self.duration or 0))

    def _clean(self, sound: SoundChunk) -> None:
        times = self._position + _silence_bad_samples(sound.samples) / sound.rate
        if len(times):
            for run in np.split(times, np.flatnonzero(np.diff(times) > 1) + 1):
                self._log.add(Loss.DAMAGED, float(run[0]), float(run[-1]))


def open_recording(path: Path | OpenFile, track: int | str | None = None) -> Recording:
    """`track` is a number from 1 or a language; without it, the track that a player would choose."""
    return Recording(path, track)


def refuse_if_too_long(path: Path) -> None:
    """By its header. Any other fault is left to whoever reads it."""
    try:
        open_recording(path).close()
    except AudioError as error:
        if isinstance(problem := error.message.params["problem"], Message) and problem.code is AudioCode.TOO_LONG:
            raise


def list_tracks(path: Path) -> list[AudioTrack]:
    with _first_decoder(path) as decoder:
        return decoder.tracks


def ffmpeg_reads(path: Path) -> bool:
    """If not, a player that is built on FFmpeg may refuse the file, or play it as loud noise."""
    from offscribe_recognizer.audio.ffmpeg import FfmpegDecoder

    with _first_decoder(path) as decoder:
        return isinstance(decoder, FfmpegDecoder)


@contextmanager
def _first_decoder(path: Path) -> Iterator[AudioDecoder]:
    with _as_audio_error(path.name or str(path)), closing(SourceFile(path)) as source, _decoding(source):
        parts, _ = find_parts(source)
        with closing(_open_decoder(parts[0])) as decoder:
            yield decoder


def _open_decoder(part: FileView) -> AudioDecoder:
    """FFmpeg, or libsndfile for what FFmpeg cannot open or is known to get wrong."""
    from offscribe_recognizer.audio.ffmpeg import FfmpegDecoder

    try:
        decoder = FfmpegDecoder(part)
    except Unreadable:
        if other := _try_sndfile(part):
            return other
        raise
    if decoder.is_doubtful() and (other := _try_sndfile(part)):
        decoder.close()
        return other
    return decoder


def _try_sndfile(part: FileView) -> AudioDecoder | None:
    from offscribe_recognizer.audio.sndfile import SndfileDecoder  # few files need it, and it is slow to load

    with suppress(Unreadable):
        return SndfileDecoder(part)
    return None


def _silence_bad_samples(samples: Samples) -> NDArray[np.intp]:
    """Zero, in place, what is not a number or far louder than the sound around it. Returns where that was."""
    if samples.min() >= -_PLAUSIBLE and samples.max() <= _PLAUSIBLE:  # false if any is NaN
        return np.empty(0, np.intp)
    with np.errstate(invalid="ignore", over="ignore"):
        size = np.abs(samples)
        bad = np.stack([~(row <= _limit(row)) for row in size])
    # In a run of random bytes, the values that happen to look plausible are noise too.
    edges = np.arange(0, bad.shape[1], _RUN)
    wrecked = np.add.reduceat(bad, edges, axis=1, dtype=np.intp) > _RUN // 8
    bad |= np.repeat(wrecked, _RUN, axis=1)[:, : bad.shape[1]] & (size != 0)
    samples[bad] = 0
    if (peak := max(samples.max(), -samples.min())) > _LOUDEST:
        samples *= _LOUDEST / peak
    return np.flatnonzero(bad.any(axis=0))


def _limit(size: Samples) -> float:
    sounding = size[np.isfinite(size) & (size > 0)]
    if len(sounding) < _RUN:
        return _PLAUSIBLE
    median, peaks = map(float, np.quantile(sounding, (0.5, 0.999), method="lower"))
    return min(max(_PLAUSIBLE, min(_OVER_MEDIAN * median, _OVER_PEAKS * peaks)), float(np.finfo(np.float32).max))


@contextmanager
def _as_audio_error(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as problem:
        raise AudioError(AudioCode.IN_FILE(name=name, problem=problem.message)) from None
    except OSError as error:
        raise AudioError(AudioCode.IN_FILE(name=name, problem=system_cause(error))) from error


@contextmanager
def _decoding(source: SourceFile) -> Iterator[None]:
    """A read error replaces any result or error of the decoder, which saw it as the end of the file."""
    with _interrupts_deferred():
        try:
            yield
        finally:
            if source.failure:
                raise source.failure


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Deliver Ctrl+C on leaving. Raised in a decoder's read callback, it would be dropped and end the file early."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    caught = []
    signal.signal(signal.SIGINT, lambda _, frame: caught.append(frame))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        for frame in caught:
            handler(signal.SIGINT, frame)
