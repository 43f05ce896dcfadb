"""How likely each 32 ms frame is to hold speech, by Silero VAD."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

GRAPH = Path(__file__).with_name("silero") / "products.onnx"  # written by tools/silero_graph.py
FRAME = 512
FRAMES_A_SECOND = SAMPLE_RATE / FRAME

_CONTEXT = 64
_FRAMES_AT_ONCE = 128
_FRAMES_OF_SILENCE = 10
# Silero misses quiet speech, so each frame gets the gain that would bring the recent peak to this level.
_TARGET_DB, _MOST_GAIN_DB = -26.0, 70.0
_RELEASE_DB_A_FRAME = 8 / FRAMES_A_SECOND


@cache
def _session(graph: Path) -> Any:
    """Shared by all detectors. It runs on the caller's thread alone, so it takes no core from the model."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it would keep a plan for each number of frames
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"], enable_fallback=False)


class SpeechDetector:
    """Takes a recording's frames in order."""

    def __init__(self) -> None:
        self._context = np.zeros(_CONTEXT, np.float32)
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._loudest_db = -np.inf
        # From a cold start the model takes a word that begins at once for the background.
        self.probabilities(np.zeros((_FRAMES_OF_SILENCE, FRAME), np.float32))

    def probabilities(self, frames: Samples) -> NDArray[np.float32]:
        """For (count, FRAME) samples."""
        result = np.empty(len(frames), np.float32)
        for first in range(0, len(frames), _FRAMES_AT_ONCE):
            part = slice(first, first + _FRAMES_AT_ONCE)
            inputs = {"input": self._levelled(frames[part]), **self._state}
            result[part], self._state["h"], self._state["c"] = _session(GRAPH).run(["speech_probs", "hn", "cn"], inputs)
        return result

    def _levelled(self, frames: Samples) -> Samples:
        samples = np.hstack([np.vstack([self._context, frames[:-1, -_CONTEXT:]]), frames])
        self._context = frames[-1, -_CONTEXT:].copy()
        samples -= samples.mean(axis=1, keepdims=True)  # a DC offset would count as loudness
        levels = 10 * np.log10(np.square(samples).mean(axis=1, dtype=np.float64) + 1e-20)
        release = _RELEASE_DB_A_FRAME * np.arange(1, len(levels) + 1)
        loudest = np.maximum.accumulate(np.maximum(levels + release, self._loudest_db)) - release
        self._loudest_db = loudest[-1]
        samples *= (10 ** (np.minimum(_TARGET_DB - loudest, _MOST_GAIN_DB) / 20)).astype(np.float32)[:, None]
        return samples
