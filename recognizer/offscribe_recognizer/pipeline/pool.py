"""The models behind a pipeline: which one takes a recording, and loading each when it is first needed.

A named model takes all the speech that it knows. With `auto`, and for a language that the named model lacks, the
most accurate installed model does. A small model tells the language wherever that choice needs it.
"""

import threading
from concurrent.futures import Future
from dataclasses import replace

from offscribe_recognizer.core.errors import Cancelled, DeviceError, DownloadError, ModelError, OffscribeError
from offscribe_recognizer.core.options import MIXED, Options, Setup
from offscribe_recognizer.core.progress import Event, Listener, Monitor, Progress, Stage
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Decoding, Engine, Model
from offscribe_recognizer.engine.recovery import open_engine
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.choice import best_model, detector_model
from offscribe_recognizer.models.messages import ModelCode
from offscribe_recognizer.models.store import fetch_model, installed_models, is_automatic
from offscribe_recognizer.models.weights import weights_are_freed
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.runtime.failures import Failure, classify, one_line_of
from offscribe_recognizer.transcript.parts import ModelIdentity, WindowResult


class NoDetector(ModelError):
    """The language is needed, and no model that can tell it is here or can be downloaded."""


def result_of(future: Future[WindowResult], monitor: Monitor) -> WindowResult:
    """Wait for a window. An engine's failure is raised as an error that a user can act on."""
    monitor.wait(future)
    if future.cancelled():
        raise Cancelled(PipelineCode.WAS_CLOSED())
    error = future.exception()
    if error is None or isinstance(error, OffscribeError):
        return future.result()
    if classify(error) is Failure.OUT_OF_MEMORY:
        raise DeviceError(EngineCode.OUT_OF_MEMORY()) from error
    raise DeviceError(EngineCode.CANNOT_RUN(cause=one_line_of(error))) from error


class LazyEngine:
    """A model, and its engine from the first window until it is freed. Any thread may call any method."""

    def __init__(self, model: Model, setup: Setup, listener: Listener) -> None:
        self.model, self.name = model, model.local.name
        self.identity = ModelIdentity(self.name, model.local.revision)
        self.engine: Engine | None = None
        self._setup, self._listener = setup, listener
        self._lock = threading.RLock()
        self._loading: Monitor | None = None  # cancels the load that is under way, but not the engine's later work
        self._pending: set[Future[WindowResult]] = set()
        self._closed = False

    def load(self, monitor: Monitor | None = None) -> Engine:
        """With a monitor, the listener is told when it is ready."""
        with self._lock:
            if (engine := self.engine) is None and not self._closed:
                self._loading = monitor
                try:
                    engine = self.engine = open_engine(self.model, self._setup, self._report)
                finally:
                    self._loading = None
                if monitor:
                    self._listener(Progress(Stage.READY, self.name))
            if self._closed or engine is None:
                self.close()
                raise Cancelled(PipelineCode.WAS_CLOSED())
            return engine

    def submit(self, window: Window, decoding: Decoding, monitor: Monitor) -> Future[WindowResult]:
        with self._lock:
            future = self.load(monitor).submit(window, decoding)
            self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        return future

    def wait_until_idle(self, monitor: Monitor) -> None:
        for future in self._pending.copy():
            monitor.wait(future)

    def free(self, monitor: Monitor) -> None:
        """After its windows, unless more have come meanwhile. The next window loads it again."""
        self.wait_until_idle(monitor)
        with self._lock:
            if (engine := self.engine) and all(future.done() for future in self._pending.copy()):
                self.engine = None
                engine.close()

    def close(self) -> None:
        """It does not wait for a load, which ends at its next report."""
        self._closed = True
        if engine := self.engine:
            engine.close()

    def _report(self, event: Event) -> None:
        if loading := self._loading:
            loading.check()
            if self._closed:
                raise Cancelled(PipelineCode.WAS_CLOSED())
        self._listener(event)


class ModelPool:
    """A named model is loaded at once. A method's monitor only cancels: all reports go to the pool's listener."""

    def __init__(self, setup: Setup, listener: Listener) -> None:
        self._setup, self._listener = setup, listener
        self.automatic = is_automatic(setup.model)
        self.main = self._new(setup.model, setup, listener)  # with `auto`, the best for the default options
        self.latest = self.main
        self._speech = {self.main.name: self.main}
        self._detector: LazyEngine | None = None
        self._lock = threading.Lock()
        self._announced: set[LazyEngine] = set()
        if not self.automatic:
            self.main.load()

    @property
    def revision(self) -> str:
        """It changes whenever the same request could be given to another model."""
        others = sorted(self._installed()) if self.automatic else []
        return " ".join([self.main.identity.revision, *others])

    def given_language(self, options: Options) -> str | None:
        """The language of all windows, if it need not be detected."""
        if options.language == MIXED:
            return None
        return options.language or (None if self.automatic else self.main.model.capabilities.declared_language)

    def first_choice(self, options: Options, monitor: Monitor) -> LazyEngine:
        """The model before any speech has been heard."""
        return self._best(options, self.given_language(options), monitor) if self.automatic else self.main

    def needs_detector(self, first: LazyEngine, options: Options) -> bool:
        can = first.model.capabilities
        may_give_way = self.automatic and len(can.languages) == 1
        return self.given_language(options) is None and (may_give_way or not can.detects_language)

    def choice_for(self, options: Options, language: str, monitor: Monitor) -> LazyEngine:
        """The model for speech in this language."""
        stays = not self.automatic and language in self.main.model.capabilities.languages
        return self.main if stays else self._best(options, language, monitor)

    def turn_to(self, chosen: LazyEngine, monitor: Monitor) -> None:
        """Before its next window. With `low_memory`, no two models work at once, and few stay loaded."""
        if chosen is not self._detector:
            self.latest = chosen
            if self.automatic and chosen not in self._announced:
                self._announced.add(chosen)
                self._listener(PipelineCode.MODEL_TAKEN(model=chosen.name))
        if self._setup.low_memory:
            for other in self._members():
                if other is not chosen:
                    (other.wait_until_idle if chosen is self._detector else other.free)(monitor)

    def detector(self, monitor: Monitor) -> LazyEngine:
        """It runs on the CPU, where it needs least memory and cannot disturb a GPU's work."""
        with self._lock:
            if self._detector is None:
                name = detector_model(self._installed())
                setup = replace(self._setup, device="cpu", precision="auto", workers=1, batch=1)
                try:
                    self._detector = self._new(name, setup, Monitor(self._listener, parent=monitor))
                except DownloadError as error:
                    facts = {"model": self.main.name, "detector": name, "cause": error.message}
                    raise NoDetector(PipelineCode.NO_DETECTOR(**facts)) from error
            return self._detector

    def close(self) -> None:
        for member in self._members():
            member.close()

    def _members(self) -> list[LazyEngine]:
        return [*self._speech.values(), *filter(None, [self._detector])]

    def _installed(self) -> set[str]:
        """Asked anew each time, so that a download that has just ended counts."""
        return installed_models(self._setup.model_dir)

    def _best(self, options: Options, language: str | None, monitor: Monitor) -> LazyEngine:
        name = best_model(self._installed(), options, language).name
        with self._lock:
            if name not in self._speech:
                self._speech[name] = self._new(name, self._setup, Monitor(self._listener, parent=monitor))
            return self._speech[name]

    def _new(self, name: str | None, setup: Setup, fetching: Listener) -> LazyEngine:
        local = fetch_model(name, setup.model_dir, fetching)
        if setup.device != "cpu" and weights_are_freed(local):  # a GPU's graphs are made from them at every start
            if setup.device != "auto":
                raise ModelError(ModelCode.WEIGHTS_FREED(model=local.name))
            setup = replace(setup, device="cpu")
        return LazyEngine(open_model(local), setup, self._listener)
