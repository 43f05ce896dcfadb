"""A request's sound, from a file or from the caller's own samples."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Protocol

import numpy as np

from offscribe_recognizer.audio.reading import open_recording
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.transcript.parts import TranscriptWarning

_BLOCK = 10 * SAMPLE_RATE
_LOUDEST = 1e10  # far above any sample format's range, and still safe to square


class Source(Protocol):
    @property
    def duration(self) -> float | None: ...

    @property
    def warnings(self) -> list[TranscriptWarning]: ...

    @property
    def channels(self) -> int: ...

    def blocks(self) -> Iterator[Samples]: ...

    def channel_blocks(self) -> Iterator[Samples]: ...


class _InMemory:
    channels = 1

    def __init__(self, samples: Samples) -> None:
        if not isinstance(samples, np.ndarray) or samples.ndim != 1 or samples.dtype.kind != "f":
            raise AudioError("Samples must be a one-dimensional float array at 16 kHz; or give the path of a file.")
        self._samples = samples
        self.duration = len(samples) / SAMPLE_RATE
        self.warnings: list[TranscriptWarning] = []

    def blocks(self) -> Iterator[Samples]:
        for first in range(0, len(self._samples), _BLOCK):
            block = self._samples[first : first + _BLOCK].astype(np.float32)
            block[~(np.abs(block) < _LOUDEST)] = 0
            yield block

    def channel_blocks(self) -> Iterator[Samples]:
        return (block[None] for block in self.blocks())


def open_source(request: Request) -> AbstractContextManager[Source]:
    if isinstance(request.source, Path):
        return open_recording(request.source, request.options.track)
    return nullcontext(_InMemory(request.source))
