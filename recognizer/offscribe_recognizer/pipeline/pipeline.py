"""A loaded model, and the way from requests to transcripts."""

import threading
import weakref
from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager

from offscribe_recognizer.core.errors import Cancelled, UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Listener, Monitor, ignore
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.engine.recovery import open_engine
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.pipeline.collector import Collector
from offscribe_recognizer.pipeline.feeder import Feeder
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.requests import Request, Update, check_options, decoding_for
from offscribe_recognizer.pipeline.speakers.finder import TurnFinder
from offscribe_recognizer.transcript.parts import ModelIdentity


class Pipeline(AbstractContextManager["Pipeline"]):
    def __init__(self, setup: Setup, listener: Listener = ignore) -> None:
        """Downloads and prepares the model where that is needed, and loads it."""
        local = fetch_model(setup.model, setup.model_dir, listener)
        self._model = open_model(local)
        self.model, self.capabilities = ModelIdentity(local.name, local.revision), self._model.capabilities
        self._engine = open_engine(self._model, setup, listener)
        self._listener, self._finder = listener, TurnFinder(setup)
        self._closed = False
        self._feeders: set[Feeder] = set()
        # The engine's threads would otherwise keep a forgotten model in memory, and run on while Python exits.
        self._when_forgotten = weakref.finalize(self, _close, self._finder, self._engine)

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def device(self) -> str:
        return self._engine.device

    @property
    def engine(self) -> Engine:
        """For live text, which makes its own windows."""
        if self._closed:
            raise UsageError(PipelineCode.CLOSED())
        return self._engine

    def check(self, options: Options) -> None:
        """Refuse what this model would silently ignore."""
        check_options(self._model, options)
        self._finder.check(options.speakers)

    def decoding(self, options: Options, language: str | None) -> Decoding:
        return decoding_for(self._model, options, language)

    def run(
        self, requests: Iterable[Request], cancel: threading.Event | None = None
    ) -> Generator[tuple[Request, Update], None, None]:
        """Updates come in the order of the requests.

        `requests` is read on another thread, ahead of the updates, so that short recordings share batches.
        """
        monitor = Monitor(self._listener, cancel or threading.Event())
        feeder = Feeder(self._model, self.engine, self._finder, requests, monitor)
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
        _close(self._finder, self._engine)


def _close(finder: TurnFinder, engine: Engine) -> None:
    finder.close()
    engine.close()
