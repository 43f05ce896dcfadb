"""Grouping the words of successive windows into segments, and segments into paragraphs, by sentences and pauses."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import pairwise

from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.breaks import BAD_BREAK, CLAUSE_END, break_costs, ends_sentence, is_trailing_mark
from offscribe_recognizer.transcript.corrections import Corrector
from offscribe_recognizer.transcript.parts import Scores, Segment, WindowResult, Word, tokens_of
from offscribe_recognizer.transcript.speakers import speaker_name
from offscribe_recognizer.transcript.text import (
    CHINESE_LANGUAGES,
    convert,
    convert_words,
    one_line,
    space_between,
    text_of,
    width,
)

LONG_PAUSE = 1.2  # seconds; no segment or subtitle runs across one
MAX_SECONDS = 20.0
MAX_WIDTH = 400

# (pause in seconds, length in characters): a paragraph ends at a sentence once both are reached.
_PARAGRAPH_ENDINGS = ((2.0, 0), (1.0, 200), (0.5, 400), (0.0, 700))
# The same, in the middle of a sentence.
_FORCED_PARAGRAPH_ENDINGS = ((4.0, 0), (1.0, 700), (0.0, 1200))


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
        self._count = self._seek = 0

    def add(self, result: WindowResult) -> tuple[Segment, ...]:
        """Returns the segments that are now final."""
        words = self._in_order(result.words)
        if not words:
            return self.finish()
        segments = [] if result.language == self._language else list(self.finish())
        words = self._corrected(words, result.language)
        self._language, self._seek = result.language, round(result.start * 100)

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
            ordered.append(Word(text, start, self._clock, word.probability, word.tokens))
            space = ""
        return ordered

    def _corrected(self, words: list[Word], language: str | None) -> list[Word]:
        """The held words and then these, converted and corrected."""
        corrector = self._corrector
        if self._script and language in CHINESE_LANGUAGES:
            words, corrector = convert_words(words, self._script, language), self._chinese_corrector
        words[0] = replace(words[0], word=space_between(self._last_word, words[0].word) + words[0].word)
        self._last_word = words[-1].word
        return corrector.apply([*self._held, *words], done=len(self._held))

    def _segment(self, words: list[Word], scores: Scores | None) -> Segment:
        self._count += 1
        measures = {"seek": self._seek, "tokens": tokens_of(words), **(asdict(scores) if scores else {})}
        return Segment(self._count - 1, words[0].start, words[-1].end, text_of(words), tuple(words), **measures)


def _cut(words: list[Word]) -> list[list[Word]]:
    cuts = [index for index in range(1, len(words)) if _is_boundary(words, index)]
    sentences = (words[first:last] for first, last in pairwise([0, *cuts, len(words)]) if first < last)
    return [part for sentence in sentences for part in _split_overlong(sentence)]


def _is_boundary(words: list[Word], index: int) -> bool:
    before, after = words[index - 1], words[index]
    if after.start - before.end >= LONG_PAUSE:
        return True
    lead = words[index - 2].word if index > 1 and is_trailing_mark(before.word) else ""
    return ends_sentence(lead + before.word, after.word)


def _split_overlong(words: list[Word]) -> list[list[Word]]:
    """Cuts an overlong sentence at the cheapest break: at punctuation or a pause, near its middle."""
    if len(words) == 1 or (words[-1].end - words[0].start <= MAX_SECONDS and width(text_of(words)) <= MAX_WIDTH):
        return [words]
    costs = break_costs(words)

    def cost(index: int) -> float:
        off_centre = abs(2 * index / len(words) - 1)
        return costs[index - 1] + (BAD_BREAK - CLAUSE_END) * off_centre**2

    best = min(range(1, len(words)), key=cost)
    return _split_overlong(words[:best]) + _split_overlong(words[best:])


def _less_sure(first: Scores | None, second: Scores | None) -> Scores | None:
    return min(filter(None, (first, second)), key=lambda scores: scores.avg_logprob, default=None)


class ChannelSegmenter:
    """For channels that were transcribed separately. Segments come out in order of start, and may overlap."""

    def __init__(self, options: Options) -> None:
        self._channels: dict[int, Segmenter] = defaultdict(lambda: Segmenter(options))
        self._waiting: list[Segment] = []
        self._count = 0

    def add(self, result: WindowResult) -> tuple[Segment, ...]:
        channel = result.channel or 1
        self._keep(channel, self._channels[channel].add(result))
        held_from = min(segmenter.held_from for segmenter in self._channels.values())
        return self._release_before(min(result.settled, held_from))

    def finish(self) -> tuple[Segment, ...]:
        for channel, segmenter in self._channels.items():
            self._keep(channel, segmenter.finish())
        return self._release_before(math.inf)

    def _keep(self, channel: int, segments: Iterable[Segment]) -> None:
        self._waiting += (replace(segment, speaker=speaker_name(channel)) for segment in segments)

    def _release_before(self, moment: float) -> tuple[Segment, ...]:
        self._waiting.sort(key=lambda segment: segment.start)
        due = [segment for segment in self._waiting if segment.start < moment]
        del self._waiting[: len(due)]
        first, self._count = self._count, self._count + len(due)
        return tuple(replace(segment, id=number) for number, segment in enumerate(due, first))


def segmenter_for(options: Options) -> Segmenter | ChannelSegmenter:
    return ChannelSegmenter(options) if options.speakers == "channels" else Segmenter(options)


@dataclass(frozen=True)
class Paragraph:
    segments: tuple[Segment, ...]

    @property
    def text(self) -> str:
        text = ""
        for segment in self.segments:
            text += space_between(text, segment.text) + segment.text
        return one_line(text)


def make_paragraphs(segments: Iterable[Segment]) -> tuple[Paragraph, ...]:
    """Every segment, in order. More segments at the end never change an earlier paragraph."""
    groups: list[list[Segment]] = []
    length = 0
    for segment in segments:
        if not groups or starts_paragraph(groups[-1][-1], segment, length):
            groups.append([])
            length = 0
        groups[-1].append(segment)
        length += width(segment.text)
    return tuple(Paragraph(tuple(group)) for group in groups)


def starts_paragraph(previous: Segment, segment: Segment, length: int) -> bool:
    """`length` is that of the paragraph so far, in characters."""
    if segment.speaker != previous.speaker:
        return True
    if segment.starts_paragraph is not None:
        return segment.starts_paragraph
    pause = max(0.0, segment.start - previous.end)
    endings = _PARAGRAPH_ENDINGS if ends_sentence(previous.text) else _FORCED_PARAGRAPH_ENDINGS
    return any(pause >= gap and length >= least for gap, least in endings)
