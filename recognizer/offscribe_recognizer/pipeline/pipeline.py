"""A loaded model, and the way from requests to transcripts."""

import threading
import weakref
from collections.abc import Generator, Iterable
from typing import Self

from offscribe_recognizer.core.errors import Cancelled, UsageError
from offscribe_recognizer.core.languages import LANGUAGES, MIXED
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.engine.opening import open_engine
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.catalogue import named_model
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.pipeline.collector import Collector, take
from offscribe_recognizer.pipeline.feeder import Feeder
from offscribe_recognizer.pipeline.requests import Request, Update
from offscribe_recognizer.pipeline.speakers.hearing import Hearing
from offscribe_recognizer.pipeline.speakers.labels import needs_voices
from offscribe_recognizer.pipeline.speakers.models import check_own_folder
from offscribe_recognizer.transcript.parts import ModelIdentity


class Pipeline:
    def __init__(self, setup: Setup, listener: Listener = ignore) -> None:
        """Downloads and prepares the model where that is needed, and loads it."""
        model = fetch_model(setup.model, setup.model_dir, listener)
        checkpoint = read_model(model.folder)
        self.model = ModelIdentity(model.name, model.revision)
        named = named_model(model.name)
        self._languages = {"en"} if named and named.english_only else set(Tokens(checkpoint).languages) or {"en"}
        # Turbo and the distilled models, which have fewer decoder layers, were trained without translation.
        sizes = checkpoint.dimensions
        self._translates = len(self._languages) > 1 and sizes.decoder_layers >= sizes.encoder_layers
        self._engine = open_engine(model, setup, listener)
        self._speaker_models, self._listener, self._hearing = setup.speaker_models, listener, Hearing(setup)
        self._closed = False
        self._feeders: set[Feeder] = set()
        # The engine's threads would otherwise keep a forgotten model in memory, and run on while Python exits.
        self._when_forgotten = weakref.finalize(self, _close, self._hearing, self._engine)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def device(self) -> str:
        return self._engine.device

    @property
    def engine(self) -> Engine:
        """For live text, which makes its own windows."""
        if self._closed:
            raise UsageError("This recognizer is closed: make a new one.")
        return self._engine

    def check(self, options: Options) -> None:
        """Refuse what this model would silently ignore."""
        name = self.model.name
        if options.task == "translate" and not self._translates:
            raise UsageError(f"The model {name} cannot translate: use small, medium or large-v3.")
        if options.language == MIXED and len(self._languages) == 1:
            raise UsageError(f"The model {name} knows only English: use a multilingual one, such as small.")
        if options.language and options.language not in (MIXED, *self._languages):
            remedy = "large-v3 or turbo" if len(self._languages) > 1 else "a multilingual one, such as small"
            raise UsageError(f"The model {name} does not know {LANGUAGES[options.language]}: use {remedy}.")
        if self._speaker_models and needs_voices(options.speakers):
            check_own_folder(self._speaker_models)

    def run(
        self, requests: Iterable[Request], cancel: threading.Event | None = None
    ) -> Generator[tuple[Request, Update], None, None]:
        """Updates come in the order of the requests.

        `requests` is read on another thread, ahead of the reports, so that short recordings share batches.
        """
        cancel = cancel or threading.Event()
        feeder = Feeder(self.engine, requests, self.check, self._hearing, self._listener)
        self._feeders.add(feeder)
        try:
            while (job := take(feeder.jobs, cancel)) is not None:
                if isinstance(job, BaseException):
                    raise job
                feeder.collected()
                for report in Collector(job, feeder, self.model, cancel).reports():
                    if self._closed:
                        raise Cancelled("The recognizer was closed.")
                    yield job.request, report
        finally:
            self._feeders.discard(feeder)
            feeder.stop()

    def close(self) -> None:
        self._closed = True
        self._when_forgotten.detach()
        for feeder in self._feeders.copy():  # an unfinished run would keep its recording open
            feeder.stop()
        _close(self._hearing, self._engine)


def _close(hearing: Hearing, engine: Engine) -> None:
    hearing.close()
    engine.close()
