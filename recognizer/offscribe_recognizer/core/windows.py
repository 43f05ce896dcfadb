"""The unit of work: a window of speech. Plain data, so that it can cross to another process."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Piece:
    """An unbroken stretch of the recording, in samples."""

    start: int
    length: int


@dataclass(frozen=True, eq=False)
class Window:
    """As much 16 kHz mono sound as a model takes at once: its pieces end to end, without the long pauses."""

    index: int
    samples: Samples
    pieces: tuple[Piece, ...]
    speech: tuple[tuple[int, int], ...]  # detected speech, as ranges of `samples`
    certain: tuple[tuple[int, int], ...] = ()  # the parts of it that leave the detector no doubt
    channel: int | None = None  # from 1, if each channel is transcribed by itself
    settled: float = 0.0  # with a channel: no later window, of any channel, starts before this second

    @property
    def start(self) -> float:
        return self.pieces[0].start / SAMPLE_RATE

    @property
    def end(self) -> float:
        return (self.pieces[-1].start + self.pieces[-1].length) / SAMPLE_RATE
