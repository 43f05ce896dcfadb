"""The caller's side of the child process that listens for turns."""

import threading
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.child.engine import ChildEngine
from offscribe_recognizer.engine.child.vigil import Patience
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.pipeline.speakers.models import fetch_speaker_models
from offscribe_recognizer.runtime.failures import Failure, Fault
from offscribe_recognizer.runtime.heartbeat import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult

_MOST_WORKERS = 4


class Hearing:
    """Costs nothing until it is opened."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._lock = threading.Lock()
        self._child: ChildEngine | None = None
        self._failed: ChildEngine | None = None
        self._closed = False

    def open(self, listener: Listener) -> None:
        """Fetches the models and starts the child, or a new one after a failure. It does not wait for the child."""
        from offscribe_recognizer.runtime.cpu import (
            usable_cores,  # the child imports this module, and must not load the runtime
        )

        if self._child is not self._failed:
            return
        setup = self._setup
        segmentation, embedding = fetch_speaker_models(setup.speaker_models, setup.model_dir, listener)
        workers = 1 if setup.low_memory else min(setup.threads or usable_cores(), _MOST_WORKERS)
        with self._lock:
            if self._closed:
                raise Cancelled("Cancelled.")
            if self._child is self._failed:
                self._child = ChildEngine(partial(_open_in_child, segmentation, embedding, workers), Patience())

    def submit(self, window: Window) -> Future[WindowResult]:
        """The result has `turns` and no words."""
        assert self._child, "not opened"
        future = self._child.submit(window, Decoding())
        future.add_done_callback(partial(self._note, self._child))
        return future

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._child:
            self._child.close()

    def _note(self, child: ChildEngine, future: Future[WindowResult]) -> None:
        if child is self._child and not future.cancelled() and future.exception():
            self._failed = child


def explain(error: BaseException) -> str:
    """Why there are no labels, and what to do about it."""
    if isinstance(error, OffscribeError):
        return str(error)
    if isinstance(error, Fault) and error.failure is Failure.OUT_OF_MEMORY:
        return "There was not enough memory: close other programs and try again."
    cause = " ".join(str(error).split())
    return f"The speaker models stopped ({cause}): check that they are the right two files, and try again."


def _open_in_child(
    segmentation: Path, embedding: Path, workers: int, listener: Listener, heartbeat: Heartbeat
) -> Engine:
    from offscribe_recognizer.pipeline.speakers.sherpa import SherpaEars, TurnEngine

    return TurnEngine(SherpaEars(segmentation, embedding), workers, heartbeat)
