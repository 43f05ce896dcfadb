"""The door of this package: an open recording."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

import numpy as np

from offscribe_recognizer.audio.reading.cleaning import clean
from offscribe_recognizer.audio.reading.damage import DamageLog, Loss
from offscribe_recognizer.audio.reading.interrupts import interrupts_deferred
from offscribe_recognizer.audio.reading.parts import find_parts
from offscribe_recognizer.audio.reading.problems import Unreadable, check_layout, check_length, system_cause
from offscribe_recognizer.audio.reading.sound import Decoder, Sound, Stretches
from offscribe_recognizer.audio.reading.source import Source, View
from offscribe_recognizer.audio.reading.tracks import AudioTrack, choose_track
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.transcript.parts import TranscriptWarning


class Recording:
    """One track of a file, to be read once from start to end."""

    def __init__(self, path: Path, track: int | str | None = None) -> None:
        self._name = path.name or str(path)
        self._log = DamageLog()
        self._position = 0.0
        with ExitStack() as stack, _explained(self._name):
            self._source = stack.enter_context(closing(Source(path)))
            with _decoding(self._source):
                parts, self._is_cut_off = find_parts(self._source)
                self._decoder = stack.enter_context(closing(_open(parts[0])))
                self._later_parts = parts[1:]
                self._track = choose_track(self._decoder.tracks, track)
                check_layout(self._track.channels, self._track.rate)
                self.duration = self._estimate_duration()
                check_length(self.duration)
            self._stretches = stack.enter_context(closing(self._read()))
            self._resources = stack.pop_all()

    @property
    def warnings(self) -> list[TranscriptWarning]:
        """Where sound was lost. Complete once `blocks` has ended."""
        return self._log.warnings()

    def blocks(self) -> Iterator[Samples]:
        """Finite 16 kHz mono samples, unbroken from time 0 of the player's clock, with zeros for missing sound."""
        from offscribe_recognizer.audio.reading.converting import to_blocks

        return to_blocks(self._guarded())

    @property
    def channels(self) -> int:
        return self._track.channels

    def channel_blocks(self) -> Iterator[Samples]:
        """In place of `blocks`: the same, but unmixed, with a row for each channel."""
        from offscribe_recognizer.audio.reading.converting import to_channel_blocks

        return to_channel_blocks(self._guarded(), self.channels)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _estimate_duration(self) -> float | None:
        total = self._decoder.duration(self._track)
        for part in self._later_parts:
            with suppress(Unreadable), closing(_open(part)) as decoder:
                total = (total or 0) + (decoder.duration(self._track_in(decoder)) or 0)
        return total

    def _track_in(self, decoder: Decoder) -> AudioTrack:
        return decoder.tracks[min(self._track.number, len(decoder.tracks)) - 1]

    def _guarded(self) -> Stretches:
        while True:
            with _explained(self._name), _decoding(self._source):
                if (stretch := next(self._stretches, None)) is None:
                    return
                if isinstance(stretch, Sound):
                    self._clean(stretch)
                    self._position += stretch.samples.shape[1] / stretch.rate
                else:
                    self._position += stretch.seconds
                check_length(self._position)
            yield stretch

    def _read(self) -> Stretches:
        yield from self._decoder.read(self._track, self._log, 0.0)
        for part in self._later_parts:
            try:
                with closing(_open(part)) as decoder:
                    yield from decoder.read(self._track_in(decoder), self._log, self._position)
            except Unreadable:
                self._log.add(Loss.DAMAGED, self._position, self._position)
        if self._is_cut_off:
            if not self._position:
                raise Unreadable("is incomplete: it ends before its sound begins; copy or download it again")
            self._log.add(Loss.CUT_OFF, self._position, max(self._position, self.duration or 0))

    def _clean(self, sound: Sound) -> None:
        times = self._position + clean(sound.samples) / sound.rate
        if len(times):
            for run in np.split(times, np.flatnonzero(np.diff(times) > 1) + 1):
                self._log.add(Loss.DAMAGED, float(run[0]), float(run[-1]))


def open_recording(path: Path, track: int | str | None = None) -> Recording:
    """`track` is a number from 1 or a language; without it, the track that a player would choose."""
    return Recording(path, track)


def list_tracks(path: Path) -> list[AudioTrack]:
    with _explained(path.name or str(path)), closing(Source(path)) as source, _decoding(source):
        parts, _ = find_parts(source)
        with closing(_open(parts[0])) as decoder:
            return decoder.tracks


def _open(part: View) -> Decoder:
    from offscribe_recognizer.audio.reading.decoders import open_decoder  # FFmpeg loads with the first recording

    return open_decoder(part)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as problem:
        raise AudioError(f"{name}: {problem}") from None
    except OSError as error:
        raise AudioError(f"{name}: {system_cause(error)}") from error


@contextmanager
def _decoding(source: Source) -> Iterator[None]:
    """A read error outranks whatever the decoder made of the bytes that it lacked."""
    with interrupts_deferred():
        try:
            yield
        finally:
            source.check()
