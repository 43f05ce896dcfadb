"""The two speaker models on sherpa-onnx. Only a child process imports this: a bad model makes the library exit."""

import os
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

import numpy as np
import sherpa_onnx
from numpy.typing import NDArray

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.pipeline.speakers.turns import find_turns
from offscribe_recognizer.runtime.heartbeat import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult


class SherpaEars:
    def __init__(self, segmentation: Path, embedding: Path) -> None:
        # The library takes narrow paths, which on Windows cannot spell every user's folder.
        folder = Path(os.path.commonpath([segmentation, embedding]))
        with chdir(folder):
            extractor = sherpa_onnx.SpeakerEmbeddingExtractorConfig(str(embedding.relative_to(folder)))
            pyannote = sherpa_onnx.OfflineSpeakerSegmentationPyannoteModelConfig(str(segmentation.relative_to(folder)))
            config = sherpa_onnx.OfflineSpeakerDiarizationConfig(
                sherpa_onnx.OfflineSpeakerSegmentationModelConfig(pyannote),
                extractor,
                sherpa_onnx.FastClusteringConfig(),
                min_duration_on=0.05,
                min_duration_off=0.0,
            )
            try:
                self._diarizer = sherpa_onnx.OfflineSpeakerDiarization(config)
                self._extractor = sherpa_onnx.SpeakerEmbeddingExtractor(extractor)
            except RuntimeError as error:
                raise ModelError(f"The speaker models in {folder} cannot be loaded: fetch them again.") from error

    def activity(self, samples: Samples) -> Iterable[tuple[float, float, int]]:
        """Given no more than the model hears at once, the diarizer skips its own embedding and clustering."""
        return [(part.start, part.end, part.speaker) for part in self._diarizer.process(samples).sort_by_start_time()]

    def embed(self, samples: Samples) -> NDArray[np.float32]:
        stream = self._extractor.create_stream()
        stream.accept_waveform(SAMPLE_RATE, samples)
        stream.input_finished()
        return np.array(self._extractor.compute(stream), np.float32)


class TurnEngine:
    """An `Engine` whose results hold turns instead of words. Its workers share the models."""

    device = "cpu"

    def __init__(self, ears: SherpaEars, workers: int, heartbeat: Heartbeat) -> None:
        self._ears, self._heartbeat = ears, heartbeat
        self._pool = ThreadPoolExecutor(workers, "turns")
        self.capacity = 2 * workers

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        return self._pool.submit(self._listen, window)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _listen(self, window: Window) -> WindowResult:
        with self._heartbeat.calling():
            turns = find_turns(window, self._ears)
        return WindowResult(index=window.index, start=window.start, end=window.end, turns=turns)
