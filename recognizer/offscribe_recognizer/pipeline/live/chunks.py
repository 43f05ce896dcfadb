"""From chunks of any size to even blocks of mono, so that nothing after this can depend on how the sound was split."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.audio.reading.converting import Resampler
from offscribe_recognizer.audio.reading.mixing import Mixer
from offscribe_recognizer.core.errors import AudioError, UsageError
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

Chunk = NDArray[Any]  # floats or integers, as (samples,) or (samples, channels)

LOWEST_RATE, HIGHEST_RATE = 4_000, 768_000
MOST_CHANNELS = 64
_STEP_SECONDS = 0.064  # two of the speech detector's frames
_JUDGED_SECONDS = 0.5
_LOUDEST = 1e10


def checked_rate(rate: int) -> int:
    if not isinstance(rate, int | np.integer) or not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise UsageError(f"rate must be a whole number from {LOWEST_RATE} to {HIGHEST_RATE}, not {rate!r}.")
    return int(rate)


def as_floats(chunk: Chunk) -> Samples:
    """A copy, since callers fill their buffers again, as (samples, channels) from -1 to 1."""
    if not isinstance(chunk, np.ndarray) or chunk.ndim not in (1, 2) or chunk.dtype.kind not in "fiu":
        raise AudioError("A chunk must be an array of floats or integers: use numpy.frombuffer for bytes.")
    if chunk.ndim == 2 and not 1 <= chunk.shape[1] <= MOST_CHANNELS:
        raise AudioError(f"A chunk has {chunk.shape[1]} channels: give it as (samples, channels).")
    with np.errstate(over="ignore"):
        samples = (chunk if chunk.ndim == 2 else chunk[:, None]).astype(np.float32)
    if chunk.dtype.kind == "f":
        samples[~(np.abs(samples) < _LOUDEST)] = 0
        return samples
    samples /= 2.0 ** (8 * chunk.itemsize - 1)
    return samples - 1 if chunk.dtype.kind == "u" else samples


class Converter:
    """Mixes and resamples as files are, a small step at a time. Steps are (samples, channels), and never empty."""

    def __init__(self, rate: int, target: int = SAMPLE_RATE) -> None:
        self._rate = checked_rate(rate)
        self._mixer, self._resampler = Mixer(), Resampler(self._rate, target)
        self._unjudged: list[Samples] = []

    def push(self, step: Samples) -> Iterator[Samples]:
        return self._resampler.push(self._mono(np.ascontiguousarray(step.T)))

    def finish(self) -> Iterator[Samples]:
        return self._resampler.finish()

    def _mono(self, step: Samples) -> Samples:
        # A step is too short for the mixer to judge, and waiting would delay the text: it judges what went before.
        if len(step) > 1:
            self._unjudged.append(step)
            if sum(each.shape[1] for each in self._unjudged) >= _JUDGED_SECONDS * self._rate:
                self._mixer.mix(np.concatenate(self._unjudged, axis=1), self._rate)
                self._unjudged = []
        return self._mixer.mix(step, self._rate)


class EvenSound:
    """Chunks in, 16 kHz mono out. Every stage gets the same pieces, however the chunks were cut."""

    def __init__(self, rate: int) -> None:
        self._size, self._converter = round(rate * _STEP_SECONDS), Converter(rate)
        self._held: list[Samples] = []
        self._count = 0

    def push(self, samples: Samples) -> Iterator[Samples]:
        self._held.append(samples)
        self._count += len(samples)
        if self._count >= self._size:
            joined = np.concatenate(self._held)
            self._count %= self._size
            whole = len(joined) - self._count
            self._held = [joined[whole:]]
            for first in range(0, whole, self._size):
                yield from self._converter.push(joined[first : first + self._size])

    def finish(self) -> Iterator[Samples]:
        if self._count:
            yield from self._converter.push(np.concatenate(self._held))
        yield from self._converter.finish()
