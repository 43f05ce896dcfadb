"""How likely each 32 ms frame is to hold speech, by Silero VAD."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.runtime.cpu import CpuSession

FRAME = 512
FRAMES_A_SECOND = SAMPLE_RATE / FRAME

_CONTEXT = 64
_FRAMES_AT_ONCE = 128
# Silero misses quiet speech, so it hears each frame raised by as much as the recent loudest would need.
_TARGET_DB, _MOST_GAIN_DB = -26.0, 70.0
_RELEASE_DB_A_FRAME = 8 / FRAMES_A_SECOND


@cache
def _session() -> CpuSession:
    return CpuSession(Path(__file__).with_name("silero") / "products.onnx")


class SpeechDetector:
    """Takes a recording's frames in order."""

    def __init__(self) -> None:
        self._context = np.zeros(_CONTEXT, np.float32)
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._loudest_db = -np.inf

    def probabilities(self, frames: Samples) -> NDArray[np.float32]:
        """For (count, FRAME) samples."""
        result = np.empty(len(frames), np.float32)
        for first in range(0, len(frames), _FRAMES_AT_ONCE):
            part = slice(first, first + _FRAMES_AT_ONCE)
            state = {name: np.empty_like(array) for name, array in self._state.items()}
            outputs = {"speech_probs": result[part], "hn": state["h"], "cn": state["c"]}
            _session().run({"input": self._levelled(frames[part]), **self._state}, into=outputs)
            self._state = state
        return result

    def _levelled(self, frames: Samples) -> Samples:
        heard = np.hstack([np.vstack([self._context, frames[:-1, -_CONTEXT:]]), frames])
        self._context = frames[-1, -_CONTEXT:].copy()
        heard -= heard.mean(axis=1, keepdims=True)  # a DC offset would count as loudness
        levels = 10 * np.log10(np.square(heard).mean(axis=1, dtype=np.float64) + 1e-20)
        release = _RELEASE_DB_A_FRAME * np.arange(1, len(levels) + 1)
        loudest = np.maximum.accumulate(np.maximum(levels + release, self._loudest_db)) - release
        self._loudest_db = loudest[-1]
        heard *= (10 ** (np.minimum(_TARGET_DB - loudest, _MOST_GAIN_DB) / 20)).astype(np.float32)[:, None]
        return heard
