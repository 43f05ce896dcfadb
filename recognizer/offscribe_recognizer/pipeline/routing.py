"""Which model each window of one recording goes to, and in which language."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future

from offscribe_recognizer.core.options import LANGUAGES, MIXED
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.pipeline.language import DetectorVote, guessed
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.pool import LazyEngine, ModelPool, result_of
from offscribe_recognizer.pipeline.requests import Request, check_options, decoding_for
from offscribe_recognizer.pipeline.windows import WindowReader, open_sound
from offscribe_recognizer.transcript.parts import ModelIdentity, TranscriptWarning, WindowResult

OTHER_MODEL = "other_model"
_DETECTOR_SECONDS = 20.0  # a window that every detector takes, and three of which decide


class Route:
    """Making it may read the start of the recording, to detect its language. It loads no model for silence."""

    def __init__(self, pool: ModelPool, request: Request, monitor: Monitor) -> None:
        self._pool, self._options, self._monitor = pool, request.options, monitor
        self.mixed = request.options.language == MIXED
        kept = next((result.language for result in request.finished if result.language), None)
        self.language = None if self.mixed else request.options.language or kept or pool.given_language(self._options)
        self._first = pool.first_choice(self._options, monitor)
        check_options(self._first.model, self._options)
        self._detects = pool.needs_detector(self._first, self._options)
        if self._detects and not self.mixed and self.language is None:
            self.language = self._detect_from_start(request)
        self._takers: dict[str, LazyEngine] = {}

    @property
    def window_seconds(self) -> float:
        if self._detects and self.mixed:  # any window may go to a model like the detector
            takers = [self._first, self._pool.detector(self._monitor)]
        else:
            takers = [self._taker(self.language)]
        return min(taker.model.capabilities.window_seconds for taker in takers)

    def prompt(self, language: str | None) -> str:
        return self._taker(language).model.prompt(self._options, language)

    def agrees_with(self, guess: WindowResult) -> bool:
        """Whether a window that was decoded while the language was open would come out the same now."""
        return (
            bool(self.language) and guessed(guess) == self.language and self.prompt(self.language) == self.prompt(None)
        )

    def submit(self, window: Window, language: str | None) -> Future[WindowResult]:
        if language is None and self._detects:
            language = self._detect([window])
        taker = self._taker(language)
        self._pool.turn_to(taker, self._monitor)
        return taker.submit(window, decoding_for(taker.model, self._options, language), self._monitor)

    def identity(self, language: str | None) -> ModelIdentity:
        return self._taker(language).identity

    def warnings(self, results: Iterable[WindowResult]) -> Iterator[TranscriptWarning]:
        """One for each language in which the named model gave way to another."""
        for language in dict.fromkeys(result.language for result in results if result.words):
            if language and (other := self._taker(language)) is not self._first and not self._pool.automatic:
                facts = {"model": self._first.name, "language": LANGUAGES[language], "other": other.name}
                yield TranscriptWarning(OTHER_MODEL, str(PipelineCode.OTHER_MODEL(**facts)))

    def _taker(self, language: str | None) -> LazyEngine:
        if not self._detects or language is None:
            return self._first
        if language not in self._takers:
            self._takers[language] = self._pool.choice_for(self._options, language, self._monitor)
        return self._takers[language]

    def _detect_from_start(self, request: Request) -> str | None:
        """A pass of its own, as the windows' length depends on the model that the language leads to."""
        with open_sound(request.source, self._options.track) as sound:
            reader = WindowReader(sound, self._options, _DETECTOR_SECONDS, Monitor(parent=self._monitor))
            return self._detect(window for window, _ in reader.windows(()))

    def _detect(self, windows: Iterable[Window]) -> str | None:
        vote = DetectorVote(self._first.model.capabilities.languages)
        for window in windows:
            detector = self._pool.detector(self._monitor)
            self._pool.turn_to(detector, self._monitor)
            future = detector.submit(window, Decoding(language_only=True, draft=True), self._monitor)
            vote.add(window, result_of(future, self._monitor).language_odds)
            if vote.is_complete:
                break
        return vote.winner
