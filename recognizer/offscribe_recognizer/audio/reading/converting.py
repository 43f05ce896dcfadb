"""From sound as it was recorded to even blocks of 16 kHz mono."""

from collections import deque
from collections.abc import Iterable, Iterator

import av
import numpy as np

from offscribe_recognizer.audio.reading.mixing import Mixer
from offscribe_recognizer.audio.reading.sound import Hole, Sound
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

BLOCK_SAMPLES = 4 * SAMPLE_RATE
_SHORT_HOLE = 1.0


def to_blocks(stretches: Iterable[Sound | Hole]) -> Iterator[Samples]:
    block, filled = np.empty(BLOCK_SAMPLES, np.float32), 0
    for samples in _convert(stretches):
        while len(samples):
            taken = min(len(samples), BLOCK_SAMPLES - filled)
            block[filled : filled + taken] = samples[:taken]
            samples, filled = samples[taken:], filled + taken
            if filled == BLOCK_SAMPLES:
                yield block
                block, filled = np.empty(BLOCK_SAMPLES, np.float32), 0
    if filled:
        yield block[:filled]


def to_channel_blocks(stretches: Iterable[Sound | Hole], channels: int) -> Iterator[Samples]:
    source = iter(stretches)
    waiting: list[deque[Sound | Hole]] = [deque() for _ in range(channels)]

    def alone(channel: int) -> Iterator[Sound | Hole]:
        """Not itertools.tee, which frees what it holds only dozens of stretches at a time."""
        while True:
            if not waiting[channel]:
                if (stretch := next(source, None)) is None:
                    return
                for row, queue in enumerate(waiting):
                    queue.append(_channel_of(stretch, row))
            yield waiting[channel].popleft()

    return map(np.stack, zip(*(to_blocks(alone(channel)) for channel in range(channels)), strict=True))


def _channel_of(stretch: Sound | Hole, row: int) -> Sound | Hole:
    """Silence where the recording has fewer channels than it began with."""
    if isinstance(stretch, Hole):
        return stretch
    samples = stretch.samples
    return Sound(samples[row : row + 1] if row < len(samples) else np.zeros_like(samples[:1]), stretch.rate)


def _convert(stretches: Iterable[Sound | Hole]) -> Iterator[Samples]:
    mixer, resampler = Mixer(), Resampler(SAMPLE_RATE)
    for stretch in stretches:
        if isinstance(stretch, Sound):
            if stretch.rate != resampler.rate:
                yield from resampler.finish()
                resampler = Resampler(stretch.rate)
            yield from resampler.push(mixer.mix(stretch.samples, stretch.rate))
        elif stretch.seconds <= _SHORT_HOLE:
            yield from resampler.push(np.zeros(round(stretch.seconds * resampler.rate), np.float32))
        else:
            yield from resampler.finish()
            resampler = Resampler(SAMPLE_RATE)
            yield np.broadcast_to(np.float32(0), round(stretch.seconds * SAMPLE_RATE))
    yield from resampler.finish()


class Resampler:
    def __init__(self, rate: int, target: int = SAMPLE_RATE) -> None:
        self.rate, self._target = rate, target
        self._resampler = av.AudioResampler("flt", "mono", target, threads=1)
        self._taken = self._given = 0

    def push(self, samples: Samples) -> Iterator[Samples]:
        if self.rate == self._target:
            yield samples
        elif len(samples):
            self._taken += len(samples)
            for resampled in self._resample(samples):
                self._given += len(resampled)
                yield resampled

    def finish(self) -> Iterator[Samples]:
        """The end of the sound, pushed out of the filter with silence, to the exact length."""
        owed = round(self._taken * self._target / self.rate) - self._given
        if owed > 0:
            yield np.concatenate(self._resample(np.zeros(self.rate // 8, np.float32)))[:owed]

    def _resample(self, samples: Samples) -> list[Samples]:
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], "flt", "mono")
        frame.rate = self.rate
        return [np.asarray(out.to_ndarray()[0], np.float32) for out in self._resampler.resample(frame)]
