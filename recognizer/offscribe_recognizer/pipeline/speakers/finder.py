"""Runs the two speaker models on windows, through sherpa-onnx in a child process."""

import os
import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import chdir
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.errors import Cancelled, Message, ModelError, OffscribeError
from offscribe_recognizer.core.options import Setup, Speakers
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.engine.child import ChildContext
from offscribe_recognizer.engine.process import ChildProcess
from offscribe_recognizer.models.store import check_speaker_folder, fetch_speaker_models
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.speakers.turns import find_turns
from offscribe_recognizer.runtime.failures import Failure, Fault, one_line_of
from offscribe_recognizer.transcript.parts import Turn

_MOST_WORKERS = 4


def needs_voices(speakers: Speakers | None) -> bool:
    return speakers not in (None, "channels", 1)


def explain(error: BaseException) -> Message:
    """Why there are no labels, and what to do about it."""
    if isinstance(error, OffscribeError):
        return error.message
    if isinstance(error, Fault) and error.failure is Failure.OUT_OF_MEMORY:
        return PipelineCode.SPEAKERS_OUT_OF_MEMORY()
    return PipelineCode.SPEAKER_MODELS_STOPPED(cause=one_line_of(error))


class TurnFinder:
    """Costs nothing until it is opened."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._lock = threading.Lock()
        self._child: ChildProcess | None = None
        self._closed = False

    def check(self, speakers: Speakers | None) -> None:
        if self._setup.speaker_models and needs_voices(speakers):
            check_speaker_folder(self._setup.speaker_models)

    def open(self, listener: Listener) -> None:
        """Fetches the models and starts the child, or a new one after a failure. It does not wait for the child."""
        from offscribe_recognizer.runtime.cpu import usable_cores  # the child imports this module, but not the runtime

        if self._is_running():
            return
        setup = self._setup
        segmentation, embedding = fetch_speaker_models(setup.speaker_models, setup.model_dir, listener)
        workers = 1 if setup.low_memory else min(setup.threads or usable_cores(), _MOST_WORKERS)
        with self._lock:
            if self._closed:
                raise Cancelled
            if not self._is_running():
                child = ChildProcess()
                child.submit(partial(_open_in_child, segmentation, embedding, workers))
                self._child = child

    def submit(self, window: Window) -> Future[tuple[Turn, ...]]:
        assert self._child, "not opened"
        return self._child.submit(partial(_find_in_child, window))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._child:
            self._child.close()

    def _is_running(self) -> bool:
        return self._child is not None and self._child.error is None


def _open_in_child(segmentation: Path, embedding: Path, workers: int, context: ChildContext) -> None:
    context.state = SherpaSpeakerNetworks(segmentation, embedding), ThreadPoolExecutor(workers, "turns")


def _find_in_child(window: Window, context: ChildContext) -> Future[tuple[Turn, ...]]:
    networks, pool = context.state

    def find() -> tuple[Turn, ...]:
        with context.heartbeat.calling():
            return find_turns(window, networks)

    future: Future[tuple[Turn, ...]] = pool.submit(find)
    return future


class SherpaSpeakerNetworks:
    """Only for a child process: a bad model makes the library exit."""

    def __init__(self, segmentation: Path, embedding: Path) -> None:
        import sherpa_onnx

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
                raise ModelError(PipelineCode.SPEAKER_MODELS_UNLOADABLE(folder=folder)) from error

    def activity(self, samples: Samples) -> Iterable[tuple[float, float, int]]:
        """Given no more than the model takes at once, the diarizer skips its own embedding and clustering."""
        return [(part.start, part.end, part.speaker) for part in self._diarizer.process(samples).sort_by_start_time()]

    def embed(self, samples: Samples) -> NDArray[np.float32]:
        stream = self._extractor.create_stream()
        stream.accept_waveform(SAMPLE_RATE, samples)
        stream.input_finished()
        return np.array(self._extractor.compute(stream), np.float32)
