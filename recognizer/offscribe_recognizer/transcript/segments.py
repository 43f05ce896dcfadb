"""Cutting the words of successive windows into segments that follow sentences and pauses."""

import math
from collections.abc import Sequence
from dataclasses import asdict, replace

from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.chinese import CHINESE_LANGUAGES, convert, convert_words
from offscribe_recognizer.transcript.corrections import Corrector
from offscribe_recognizer.transcript.line_breaks import BAD_BREAK, CLAUSE_END, break_costs
from offscribe_recognizer.transcript.parts import Scores, Segment, WindowResult, Word
from offscribe_recognizer.transcript.punctuation import ends_sentence, is_trailing_mark
from offscribe_recognizer.transcript.text import space_between, width
from offscribe_recognizer.transcript.words import text_of

LONG_PAUSE = 1.2  # seconds; no segment or subtitle runs across one
MAX_SECONDS = 20.0
MAX_WIDTH = 400


class Segmenter:
    """Takes window results in order. The same results always give the same segments."""

    def __init__(self, options: Options) -> None:
        self._script = options.chinese_script
        corrections = options.vocabulary.corrections if options.vocabulary else ()
        self._corrector = Corrector(corrections)
        self._chinese_corrector = self._corrector
        if self._script and corrections:
            converted = [(convert(heard, self._script), wanted) for heard, wanted in corrections]
            self._chinese_corrector = Corrector([*converted, *corrections])
        self._held: list[Word] = []  # an unfinished sentence that the next window may continue
        self._held_scores: Scores | None = None
        self._language: str | None = None
        self._last_word = ""
        self._clock = 0.0
        self._count = 0

    def add(self, result: WindowResult) -> tuple[Segment, ...]:
        """Returns the segments that are now final."""
        words = self._in_order(result.words)
        if not words:
            return self.finish()
        segments = [] if result.language == self._language else list(self.finish())
        words = self._spelt_as_chosen(words, result.language)
        self._language = result.language

        scores = _less_sure(self._held_scores, result.scores) if self._held else result.scores
        *finished, self._held = _cut(words) or [[]]
        for part in finished:
            segments.append(self._segment(part, scores))
            scores = result.scores
        self._held_scores = scores
        if self._held and (ends_sentence(self._held[-1].word) or result.end - self._held[-1].end >= LONG_PAUSE):
            segments += self.finish()
        return tuple(segments)

    def finish(self) -> tuple[Segment, ...]:
        """Returns what was held over, if anything."""
        held, self._held = self._held, []
        return (self._segment(held, self._held_scores),) if held else ()

    @property
    def held_from(self) -> float:
        """When the sentence starts that is being held over."""
        return self._held[0].start if self._held else math.inf

    def _in_order(self, words: Sequence[Word]) -> list[Word]:
        ordered: list[Word] = []
        space = ""
        for word in words:
            if not word.word.strip():
                space = word.word[:1] or space
                continue
            start = max(word.start, self._clock)
            self._clock = max(word.end, start)
            text = word.word if word.word[0].isspace() else space + word.word
            ordered.append(Word(text, start, self._clock, word.probability))
            space = ""
        return ordered

    def _spelt_as_chosen(self, words: list[Word], language: str | None) -> list[Word]:
        """The held words and then these, converted and corrected."""
        corrector = self._corrector
        if self._script and language in CHINESE_LANGUAGES:
            words, corrector = convert_words(words, self._script, language), self._chinese_corrector
        words[0] = replace(words[0], word=space_between(self._last_word, words[0].word) + words[0].word)
        self._last_word = words[-1].word
        return corrector.apply([*self._held, *words], done=len(self._held))

    def _segment(self, words: list[Word], scores: Scores | None) -> Segment:
        self._count += 1
        measures = asdict(scores) if scores else {}
        return Segment(self._count - 1, words[0].start, words[-1].end, text_of(words), tuple(words), **measures)


def _cut(words: list[Word]) -> list[list[Word]]:
    parts: list[list[Word]] = []
    first = 0
    for index in range(1, len(words) + 1):
        if index == len(words) or _is_boundary(words, index):
            parts += _bounded(words[first:index])
            first = index
    return parts


def _is_boundary(words: list[Word], index: int) -> bool:
    before, after = words[index - 1], words[index]
    if after.start - before.end >= LONG_PAUSE:
        return True
    lead = words[index - 2].word if index > 1 and is_trailing_mark(before.word) else ""
    return ends_sentence(lead + before.word, after.word)


def _bounded(words: list[Word]) -> list[list[Word]]:
    """Cuts an overlong sentence where it hurts least: at punctuation or a pause, near its middle."""
    if len(words) == 1 or (words[-1].end - words[0].start <= MAX_SECONDS and width(text_of(words)) <= MAX_WIDTH):
        return [words]
    costs = break_costs(words)

    def cost(index: int) -> float:
        off_centre = abs(2 * index / len(words) - 1)
        return costs[index - 1] + (BAD_BREAK - CLAUSE_END) * off_centre**2

    best = min(range(1, len(words)), key=cost)
    return _bounded(words[:best]) + _bounded(words[best:])


def _less_sure(first: Scores | None, second: Scores | None) -> Scores | None:
    return min(filter(None, (first, second)), key=lambda scores: scores.avg_logprob, default=None)
