"""Live sound on its way in: chunks of any size and format wait in an inbox, and leave as even blocks of mono."""

import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.audio.conversion import Mixer, Resampler
from offscribe_recognizer.core.errors import AudioError, UsageError
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.messages import LiveCode

Chunk = NDArray[Any]  # floats or integers, as (samples,) or (samples, channels)

_LOWEST_RATE, _HIGHEST_RATE = 4_000, 768_000
_MOST_CHANNELS = 64
_STEP_SECONDS = 0.064  # two of the speech detector's frames
_ANALYSED_SECONDS = 0.5  # what the mixer needs to decide how to combine the channels
_LOUDEST = 1e10
_READ_AHEAD = 30.0  # seconds, for a source that is faster than speech
_TICK_SECONDS = 0.2  # drafts and the lag also change with time alone


class Inbox:
    """One thread puts chunks in and another takes them out. It fills while the model loads, and drops nothing."""

    def __init__(self, rate: int = SAMPLE_RATE) -> None:
        self.rate = _checked_rate(rate)
        self.error: BaseException | None = None  # what ended the source, if not its end
        self.monitor = Monitor()  # cancelled once nobody wants the text
        self._chunks: deque[Samples] = deque()
        self._received = self._taken = self._channels = 0
        self._began = time.monotonic()
        self._ended = False
        self._changed = threading.Event()

    @property
    def seconds(self) -> float:
        return self._received / self.rate

    @property
    def seconds_taken(self) -> float:
        return self._taken / self.rate

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def exhausted(self) -> bool:
        return self._ended and not self._chunks

    def put(self, chunk: Chunk) -> None:
        """Never waits."""
        samples = as_floats(chunk)
        if len(samples) and not self.monitor.cancelled:
            self._channels = self._channels or samples.shape[1]
            if samples.shape[1] != self._channels:
                raise AudioError(LiveCode.CHANNELS_CHANGED(before=self._channels, after=samples.shape[1]))
            if not self._received:
                self._began = time.monotonic() - min(len(samples) / self.rate, 1.0)
            self._received += len(samples)
            self._chunks.extend(samples[first : first + self.rate] for first in range(0, len(samples), self.rate))
            self.wake()

    def end(self) -> None:
        """No more will come. What is waiting still becomes text."""
        self._ended = True
        self.wake()

    def cancel(self) -> None:
        self.monitor.cancel.set()
        self.wake()

    def fill_from(self, chunks: Iterable[Chunk]) -> None:
        """Reads on a thread of its own, so that a slow model never holds up a microphone."""
        threading.Thread(target=self._read, args=(chunks,), name="live source", daemon=True).start()

    def take(self) -> Samples | None:
        """At most a second of (samples, channels)."""
        if not self._chunks:
            return None
        samples = self._chunks.popleft()
        self._taken += len(samples)
        return samples

    def wake(self) -> None:
        self._changed.set()

    def wait(self) -> None:
        self._changed.wait(_TICK_SECONDS)
        self._changed.clear()

    def _read(self, chunks: Iterable[Chunk]) -> None:
        try:
            for chunk in chunks:
                if self._ended:
                    return
                self.put(chunk)
                # Only a source that runs ahead of the clock is made to wait: that is a file, and loses nothing by it.
                while self.seconds - max(self.seconds_taken, 1.1 * self.elapsed) > _READ_AHEAD:
                    if self.monitor.cancel.wait(0.02):
                        break
                if self.monitor.cancelled:
                    return
        except BaseException as error:
            self.error = error
        finally:
            self.end()


class MonoConverter:
    """Mixes and resamples as files are, a small step at a time. Steps are (samples, channels), and never empty."""

    def __init__(self, rate: int, target: int = SAMPLE_RATE) -> None:
        self._rate = _checked_rate(rate)
        self._mixer, self._resampler = Mixer(), Resampler(self._rate, target)
        self._recent: list[Samples] = []

    def push(self, step: Samples) -> Iterator[Samples]:
        return self._resampler.push(self._mono(np.ascontiguousarray(step.T)))

    def finish(self) -> Iterator[Samples]:
        return self._resampler.finish()

    def _mono(self, step: Samples) -> Samples:
        # A step is too short for the mixer to analyse, and waiting would delay the text, so it analyses earlier steps.
        if len(step) > 1:
            self._recent.append(step)
            if sum(each.shape[1] for each in self._recent) >= _ANALYSED_SECONDS * self._rate:
                self._mixer.mix(np.concatenate(self._recent, axis=1), self._rate)
                self._recent = []
        return self._mixer.mix(step, self._rate)


class BlockConverter:
    """Chunks in, 16 kHz mono out. Every stage gets the same pieces, however the chunks were cut."""

    def __init__(self, rate: int) -> None:
        self._size, self._converter = round(rate * _STEP_SECONDS), MonoConverter(rate)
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


def _checked_rate(rate: int) -> int:
    if not isinstance(rate, int | np.integer) or not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
        raise UsageError(LiveCode.BAD_RATE(lowest=_LOWEST_RATE, highest=_HIGHEST_RATE, rate=rate))
    return int(rate)


def as_floats(chunk: Chunk) -> Samples:
    """A copy, since callers fill their buffers again, as (samples, channels) from -1 to 1."""
    if not isinstance(chunk, np.ndarray) or chunk.ndim not in (1, 2) or chunk.dtype.kind not in "fiu":
        raise AudioError(LiveCode.NOT_AN_ARRAY())
    if chunk.ndim == 2 and not 1 <= chunk.shape[1] <= _MOST_CHANNELS:
        raise AudioError(LiveCode.BAD_CHANNELS(channels=chunk.shape[1]))
    with np.errstate(over="ignore"):
        samples = (chunk if chunk.ndim == 2 else chunk[:, None]).astype(np.float32)
    if chunk.dtype.kind == "f":
        samples[~(np.abs(samples) < _LOUDEST)] = 0
        return samples
    samples /= 2.0 ** (8 * chunk.itemsize - 1)
    return samples - 1 if chunk.dtype.kind == "u" else samples
