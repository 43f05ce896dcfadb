"""What to try until a window's speech has words, and which words not to believe.

These are the generators of `engine.workers`: they yield an `Excerpt` and are sent its `Reading`.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TypeVar

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.engine import coverage
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.results import Findings, LostSpeech, Span, TimedWord, window_result
from offscribe_recognizer.engine.words import compression_ratio, first_repeat
from offscribe_recognizer.engine.workers import AttemptFailed
from offscribe_recognizer.transcript.parts import Scores, WindowResult

T = TypeVar("T")

_MOST_DEPTH = 3
_LOOP_WORDS, _MOST_WORDS_A_SECOND = 10, 8
_TIGHT_MARGIN = SAMPLE_RATE // 10


@dataclass(frozen=True, eq=False)
class Excerpt:
    samples: Samples
    speech: tuple[Span, ...]  # where the detector found it in the samples
    language: str | None
    prompt: str
    kind = None


@dataclass(frozen=True)
class Reading:
    words: list[TimedWord]
    logprob: float  # the mean of its tokens'


Readings = Generator[Excerpt, Reading, T]


def transcribe_window(device: str, window: Window, decoding: Decoding) -> Readings[WindowResult]:
    found = yield from ExcerptRetries(window, decoding).run()
    return window_result(window, found, device)


class ExcerptRetries:
    """The model gives one answer to one sound, so a retry always changes where the sound begins or ends."""

    def __init__(self, window: Window, decoding: Decoding) -> None:
        self._window, self._decoding = window, decoding
        self._found = Findings(language=decoding.language)

    def run(self) -> Readings[Findings]:
        retries = 0 if self._decoding.draft else _MOST_DEPTH
        self._found.words = yield from self._transcribe((0, len(self._window.samples)), retries)
        return self._found

    def _transcribe(self, span: Span, retries: int) -> Readings[list[TimedWord]]:
        try:
            reading = yield from self._read(span)
        except AttemptFailed as error:
            return (yield from self._in_halves(span, retries, f"the runtime failed: {error}"))
        if not reading.words:
            return (yield from self._with_other_edges(span, retries))
        if not coverage.is_believable(self._window, span, reading.logprob):
            self._lose(span, None)
            return []
        if _loops(reading):
            return (yield from self._in_halves(span, retries, "the model kept repeating itself"))
        words, text = reading.words, "".join(word.text for word in reading.words)
        self._found.scores = self._found.scores or Scores(0.0, reading.logprob, compression_ratio(text), 0.0)
        for gap in coverage.uncovered(words, self._window.speech, span):
            if retries:
                words = coverage.merged(words, (yield from self._transcribe(gap, retries - 1)), gap)
            else:
                self._lose(gap, None)
        return words

    def _with_other_edges(self, span: Span, retries: int) -> Readings[list[TimedWord]]:
        """Half a second of silence in front can be enough for the model to return nothing."""
        speech = coverage.speech_within(self._window.speech, span)
        if not speech or not self._certain(span):
            self._lose(span, None)
            return []
        tight = max(span[0], speech[0][0] - _TIGHT_MARGIN), min(span[1], speech[-1][1] + _TIGHT_MARGIN)
        if retries and tight != span:
            return (yield from self._transcribe(tight, retries - 1))
        cause = str(EngineCode.NO_WORDS()) if self._certain(span) >= coverage.CLEAR_SPEECH else None
        return (yield from self._in_halves(span, retries, cause))

    def _in_halves(self, span: Span, retries: int, cause: str | None) -> Readings[list[TimedWord]]:
        halves = coverage.halves(self._window.speech, span) if retries else None
        if halves is None:
            self._lose(span, cause)
            return []
        words = yield from self._transcribe(halves[0], retries - 1)
        return words + (yield from self._transcribe(halves[1], retries - 1))

    def _read(self, span: Span) -> Readings[Reading]:
        start, end = span
        speech = tuple((a - start, b - start) for a, b in coverage.speech_within(self._window.speech, span))
        reading = yield Excerpt(self._window.samples[start:end], speech, self._decoding.language, self._decoding.prompt)
        moved = (replace(w, start=min(w.start + start, end), end=min(w.end + start, end)) for w in reading.words)
        return replace(reading, words=[coverage.fitted(word, self._window.speech) for word in moved])

    def _certain(self, span: Span) -> int:
        return coverage.length(coverage.speech_within(self._window.certain, span))

    def _lose(self, span: Span, cause: str | None) -> None:
        if cause or coverage.length(coverage.speech_within(self._window.speech, span)) >= coverage.CLEAR_SPEECH:
            self._found.lost.append(LostSpeech(span, cause))


def _loops(reading: Reading) -> bool:
    """Somewhere it says one thing over and over, faster than anyone speaks."""
    first = first_repeat([hash(word.letters) for word in reading.words])
    repeated = [] if first is None else reading.words[first : first + _LOOP_WORDS]
    seconds = (repeated[-1].end - repeated[0].start) / SAMPLE_RATE if repeated else 0
    return len(repeated) > _MOST_WORDS_A_SECOND * seconds
