"""A loaded model, and the way from requests to transcripts."""

import threading
import weakref
from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace

from offscribe_recognizer.core.errors import Cancelled, Message, ModelError, UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event, Listener, Monitor, ignore
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.models.messages import ModelCode
from offscribe_recognizer.models.store import fetch_model, list_models, single_model
from offscribe_recognizer.models.weights import free_weights, restore_weights
from offscribe_recognizer.pipeline.collector import Collector
from offscribe_recognizer.pipeline.feeder import Feeder
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.pool import ModelPool
from offscribe_recognizer.pipeline.requests import Request, Update, check_options
from offscribe_recognizer.pipeline.speakers.finder import TurnFinder


class Pipeline(AbstractContextManager["Pipeline"]):
    def __init__(self, setup: Setup, listener: Listener = ignore) -> None:
        """Downloads and prepares the model where that is needed, and loads it. With auto, the first speech loads it.

        `model`, `capabilities` and `engine` are those of the named model, or of auto's best. A transcript says which
        model wrote it.
        """
        self._pool = ModelPool(setup, listener)
        self.model, self.capabilities = self._pool.main.identity, self._pool.main.model.capabilities
        self._listener, self._finder = listener, TurnFinder(setup)
        self._closed = False
        self._feeders: set[Feeder] = set()
        # The engine's threads would otherwise keep a forgotten model in memory, and run on while Python exits.
        self._when_forgotten = weakref.finalize(self, _close, self._finder, self._pool)

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def device(self) -> str:
        latest = self._pool.latest
        return (latest.engine or latest.load()).device

    @property
    def pool(self) -> ModelPool:
        """For live text, which makes its own windows."""
        if self._closed:
            raise UsageError(PipelineCode.CLOSED())
        return self._pool

    @property
    def engine(self) -> Engine:
        return self.pool.main.load()

    @property
    def revision(self) -> str:
        """Windows that were finished under another are not resumed from."""
        return self._pool.revision

    def check(self, options: Options) -> None:
        """Refuse what this model would silently ignore."""
        if not self._pool.automatic:
            check_options(self._pool.main.model, options)
        self._finder.check(options.speakers)

    def run(
        self, requests: Iterable[Request], cancel: threading.Event | None = None
    ) -> Generator[tuple[Request, Update], None, None]:
        """Updates come in the order of the requests.

        `requests` is read on another thread, ahead of the updates, so that short recordings share batches.
        """
        monitor = Monitor(self._listener, cancel or threading.Event())
        feeder = Feeder(self.pool, self._finder, requests, monitor)
        self._feeders.add(feeder)
        try:
            while (active := monitor.take(feeder.active)) is not None:
                if isinstance(active, BaseException):
                    raise active
                feeder.collected()
                for update in Collector(active, feeder, monitor).updates():
                    if self._closed:
                        raise Cancelled(PipelineCode.WAS_CLOSED())
                    yield active.request, update
        finally:
            self._feeders.discard(feeder)
            feeder.stop()

    def close(self) -> None:
        self._closed = True
        self._when_forgotten.detach()
        for feeder in self._feeders.copy():  # an unfinished run would keep its recording open
            feeder.stop()
        _close(self._finder, self._pool)


def prepare_model(setup: Setup, listener: Listener = ignore) -> None:
    """Download and build all that this model needs to work offline, which may include a detector of the language."""
    restore_weights(fetch_model(setup.model, setup.model_dir, listener), listener)
    with Pipeline(setup, listener) as pipeline:
        pool, monitor = pipeline.pool, Monitor()
        pool.main.load(monitor)
        pool.main.free(monitor)
        if pool.needs_detector(pool.main, Options()):
            pool.detector(monitor).load(monitor)


def trim_model(setup: Setup, listener: Listener = ignore) -> int:
    """Build the processor's graphs, see that they load, and free the weights. Returns the bytes freed."""

    def report(event: Event) -> None:
        if not (isinstance(event, Message) and event.code is ModelCode.SPARE_WEIGHTS):
            listener(event)

    name = single_model(setup.model, setup.model_dir)
    if not any(model.name == name and model.spare_bytes for model in list_models(setup.model_dir)):
        raise ModelError(ModelCode.NOTHING_TO_FREE(model=name))
    precision = "auto" if setup.precision == "fp16" else setup.precision
    with Pipeline(replace(setup, model=name, device="cpu", precision=precision), report) as pipeline:
        local = pipeline.pool.main.model.local
    return free_weights(local)


def _close(finder: TurnFinder, pool: ModelPool) -> None:
    finder.close()
    pool.close()
