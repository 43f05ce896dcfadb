"""Which model an utterance goes to.

Live text cannot wait for a large model to load, so speech that the main model lacks is left to the detector itself.
"""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import replace

from offscribe_recognizer.core.options import MIXED, Options
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.pipeline.language import DetectorVote
from offscribe_recognizer.pipeline.pool import ModelPool
from offscribe_recognizer.pipeline.requests import decoding_for
from offscribe_recognizer.transcript.parts import WindowResult

_HURRIED_FROM = 3 * SAMPLE_RATE  # a word or two needs all of its padding


class LiveRoute:
    """Making it loads all that the session needs."""

    def __init__(self, pool: ModelPool, options: Options, monitor: Monitor, *, hurried: bool = False) -> None:
        self._options, self._monitor, self._hurried = options, monitor, hurried
        self.language, self.mixed = pool.given_language(options), options.language == MIXED
        self.main = pool.first_choice(options, monitor)
        self._detector = pool.detector(monitor) if pool.needs_detector(self.main, options) else None
        pool.turn_to(self.main, monitor)
        self.capacity = self.main.load(monitor).capacity
        self.window_seconds = self.main.model.capabilities.window_seconds
        if self._detector:
            self._detector.load(monitor)
            self.window_seconds = min(self.window_seconds, self._detector.model.capabilities.window_seconds)

    def prompt(self, language: str | None) -> str:
        return self.main.model.prompt(self._options, language)

    def submit(self, window: Window, language: str | None, *, draft: bool) -> Future[WindowResult]:
        """Without a language, the result has the odds of the one that was detected."""
        if language or self._detector is None:
            return self._decode(window, language, draft)
        whole: Future[WindowResult] = Future()

        def decode(detected: WindowResult) -> None:
            vote = DetectorVote(self.main.model.capabilities.languages)
            vote.add(window, detected.language_odds)
            decoded = self._decode(window, vote.winner, draft)
            _continue(whole, decoded, lambda result: whole.set_result(replace(result, language_odds=vote.odds)))

        detecting = Decoding(language_only=True, draft=True, urgent=True)
        _continue(whole, self._detector.submit(window, detecting, self._monitor), decode)
        return whole

    def _decode(self, window: Window, language: str | None, draft: bool) -> Future[WindowResult]:
        taker = self.main if language in self.main.model.capabilities.languages else self._detector or self.main
        hurried = self._hurried and (draft or len(window.samples) >= _HURRIED_FROM)
        decoding = replace(decoding_for(taker.model, self._options, language), urgent=True, hurried=hurried)
        return taker.submit(window, replace(decoding, draft=True, beam_size=1) if draft else decoding, self._monitor)


def _continue(whole: Future[WindowResult], step: Future[WindowResult], then: Callable[[WindowResult], None]) -> None:
    """Call `then` with the step's result. A failure or a cancel of either future is the other's too."""

    def on_done(_: object) -> None:
        if step.cancelled():
            whole.cancel()
            return
        try:
            then(step.result())
        except Exception as error:
            with suppress(InvalidStateError):
                whole.set_exception(error)

    whole.add_done_callback(lambda _: step.cancel())
    step.add_done_callback(on_done)
