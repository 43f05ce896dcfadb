"""A model's time for a word often takes in the pause before it. The sound shows where the word really begins."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.alignment.placing import ScriptWord

_FRAMES_A_SECOND = 50
_FRAME = SAMPLE_RATE // _FRAMES_A_SECOND
_PAUSE_FRAMES, _PAUSE_DEPTH = 3, 12  # a pause is this long, and this many decibels below what follows
_QUICK_LETTER = 0.045  # seconds; a word keeps at least this much, so that a stop inside it is not taken for a pause


class OnsetFinder:
    def __init__(self) -> None:
        self._levels: list[Samples] = []  # 0.7 MB an hour

    def listen(self, blocks: Iterable[Samples], monitor: Monitor) -> Iterator[Samples]:
        """Passes the blocks on. The differences of samples leave out a room's rumble."""
        rest = np.zeros(0, np.float32)
        for block in blocks:
            monitor.check()
            samples = np.concatenate([rest, block])
            frames, rest = np.split(samples, [len(samples) // _FRAME * _FRAME])
            self._levels.append(10 * np.log10(np.square(np.diff(frames.reshape(-1, _FRAME))).mean(axis=1) + 1e-12))
            yield block

    def move_starts(self, words: Iterable[ScriptWord]) -> None:
        levels = np.concatenate([np.zeros(0, np.float32), *self._levels])
        for word in words:
            first, last = round(word.start * _FRAMES_A_SECOND), round(word.end * _FRAMES_A_SECOND)
            heard = levels[first : last + _PAUSE_FRAMES]
            latest = min(last - first - round(_QUICK_LETTER * word.letters * _FRAMES_A_SECOND), len(heard) - 1)
            if latest < _PAUSE_FRAMES:
                continue
            before = sliding_window_view(heard[:latest], _PAUSE_FRAMES).max(axis=1)
            after = np.maximum.accumulate(heard[::-1])[::-1][_PAUSE_FRAMES : latest + 1]
            if len(pauses := np.flatnonzero(before < after - _PAUSE_DEPTH)):
                word.start = (first + int(pauses[-1]) + _PAUSE_FRAMES) / _FRAMES_A_SECOND
