"""Cutting speech into cues and lines.

Speech is divided into passages of unbreakable text units. Each passage is cut into cues at the lowest total cost, and
the cues are then set in lines.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from offscribe_recognizer.transcript.breaks import BAD_BREAK, CLAUSE_END, NO_BREAK, PLAIN_BREAK, break_costs
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.segments import LONG_PAUSE
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle
from offscribe_recognizer.transcript.text import (
    graphemes,
    has_unspaced,
    letter_count,
    single_spaced,
    space_between,
    split_words,
    spread,
    width,
    words_of,
)

COMFORTABLE = 0.75  # the share of the style's highest reading speed that cues aim for

# What makes one way of cutting worse than another, on the scale of breaks.py.
_EACH_CUE = 2.0
_TOO_BRIEF = 40.0
_TOO_FAST = 4.0
_FRAGMENT = 6.0
_UNEVEN_LINES = 12.0
_LINE_BREAK_SHARE = 0.7
_CUE_BREAK_SHARE = 1.8  # a bad break is worse between cues, where the reader cannot see both sides
SEGMENT_END = -3.0  # below zero: sentences share a cue only when one would be too brief alone


@dataclass(frozen=True)
class Surroundings:
    """All that the cutting of some segments needs to know of the others."""

    label: str = ""  # the speaker's name, if their turn starts here
    next_start: float = math.inf  # of the speech that follows
    starts_mid_sentence: bool = False  # a set cue has the sentence's other part
    ends_mid_sentence: bool = False


@dataclass(slots=True)
class TextUnit:
    text: str  # with its leading space
    start: float
    end: float
    break_cost: float  # of a break after it
    segment: Segment | None  # None in a speaker's name
    letters_before: int = 0  # in that segment


class _WordRun:
    """Text units in a row. A range of them is `first` up to, but without, `last`."""

    def __init__(self, units: list[TextUnit], style: SubtitleStyle, next_start: float, mid_sentence: bool) -> None:
        self.units = units
        self.starts_mid_sentence = mid_sentence
        goes_on = units[-1].end <= next_start < units[-1].end + LONG_PAUSE
        self.end = next_start if goes_on else units[-1].end + style.min_duration + style.min_gap
        self._style = style
        self._ends = list(accumulate((width(unit.text) for unit in units), initial=0))
        self._starts = [end + unit.text.startswith(" ") for end, unit in zip(self._ends, units, strict=False)]
        self._line_ends = self._find_line_ends()

    def width(self, first: int, last: int) -> int:
        return self._ends[last] - self._starts[first]

    def reach(self, first: int, lines: int) -> int:
        """The end of the longest range from `first` that fits in so many lines."""
        for _ in range(lines):
            first = self._line_ends[first]
        return first

    def cheapest_line_break(self, first: int, last: int) -> float:
        """A quick estimate of what setting the range in lines will cost."""
        line_end = self._line_ends[first]
        if last <= line_end:
            return 0.0
        cheapest = self.units[line_end - 1].break_cost
        while line_end > first + 1 and self._line_ends[line_end - 1] >= last:
            line_end -= 1
            if 3 * self.width(first, line_end) < self.width(line_end, last):
                break
            cheapest = min(cheapest, self.units[line_end - 1].break_cost)
        return max(cheapest, CLAUSE_END)

    def lines(self, first: int, last: int) -> tuple[str, ...]:
        """As few lines as will do, about equally long, broken at the cheapest places."""
        count = next(count for count in range(1, last - first + 1) if self.reach(first, count) >= last)
        even = self.width(first, last) / count
        best: dict[int, tuple[float, tuple[int, ...]]] = {first: (0.0, (first,))}
        for remaining in reversed(range(count)):
            previous, best = best, {}
            for start, (cost, breaks) in previous.items():
                for end in range(start + 1, min(self._line_ends[start], last) + 1):
                    if self.reach(end, remaining) < last or (remaining and end == last):
                        continue
                    total = cost + self.units[end - 1].break_cost
                    total += _UNEVEN_LINES * ((self.width(start, end) - even) / max(even, 1)) ** 2
                    if end not in best or total < best[end][0]:
                        best[end] = (total, (*breaks, end))
        lines = (self.units[start:end] for start, end in pairwise(best[last][1]))
        return tuple("".join(unit.text for unit in line).strip() for line in lines)

    def _find_line_ends(self) -> list[int]:
        ends = []
        last = 0
        for first in range(len(self.units)):
            last = max(last, first + 1)
            furthest = min(len(self.units), first + (self._style.max_words_per_line or len(self.units)))
            while last < furthest and self.width(first, last + 1) <= self._style.max_line_width:
                last += 1
            ends.append(last)
        return [*ends, len(self.units)]


def cut_cues(
    segments: Sequence[Segment], around: Surroundings, style: SubtitleStyle
) -> Iterator[tuple[list[TextUnit], tuple[str, ...]]]:
    """The units and the lines of each cue, for segments of one speaker."""
    for passage in _passages(segments, around, style):
        for first, last in pairwise(_cuts(passage, style)):
            yield passage.units[first:last], passage.lines(first, last)


def set_in_lines(segment: Segment, style: SubtitleStyle) -> tuple[str, ...]:
    units = _text_units(segment, "", style)
    return _WordRun(units, style, math.inf, False).lines(0, len(units)) if units else ()


def _passages(segments: Sequence[Segment], around: Surroundings, style: SubtitleStyle) -> Iterator[_WordRun]:
    """The stretches of speech between long pauses. No cue belongs to two."""
    units: list[TextUnit] = []
    mid_sentence = around.starts_mid_sentence
    for number, segment in enumerate(segments):
        for index, unit in enumerate(_text_units(segment, "" if number else around.label, style)):
            if units and unit.start - units[-1].end >= LONG_PAUSE:
                yield _WordRun(units, style, unit.start, mid_sentence)
                units, mid_sentence = [], False
            if units and index == 0:
                unit.text = space_between(units[-1].text, unit.text) + unit.text
            units.append(unit)
    if units:
        if around.ends_mid_sentence:
            units[-1].break_cost = PLAIN_BREAK
        yield _WordRun(units, style, around.next_start, mid_sentence)


def _text_units(segment: Segment, label: str, style: SubtitleStyle) -> list[TextUnit]:
    words = _single_words(words_of(segment))
    if not words:
        return []
    names = spread(split_words(f" {label}:"), words[0].start, words[0].start, 1.0) if label else []
    if label:
        words[0] = replace(words[0], word=" " + words[0].word.lstrip())
    units = [TextUnit(name.word, name.start, name.end, 2 * BAD_BREAK, None) for name in names]
    for word, cost in zip(words, [*break_costs(words), SEGMENT_END], strict=True):
        if units and units[-1].break_cost == NO_BREAK and word.start - units[-1].end < LONG_PAUSE:
            units[-1] = TextUnit(units[-1].text + word.word, units[-1].start, word.end, cost, segment)
        else:
            units.append(TextUnit(word.word, word.start, word.end, cost, segment))
    # Narrow lines are no reason to cut a real word; one longer than a normal line is an address or noise.
    longest = max(style.max_line_width, DEFAULT_STYLE.max_line_width)
    units = [part for unit in units for part in _split_long_word(unit, longest, style.max_line_width)]
    for before, unit in pairwise(unit for unit in units if unit.segment):
        unit.letters_before = before.letters_before + letter_count(before.text)
    return units


def _single_words(words: Sequence[Word]) -> list[Word]:
    single: list[Word] = []
    space = ""
    for word in words:
        text = single_spaced(space + word.word)
        space = " " if text.endswith(" ") else ""
        if " " in text[1:] or has_unspaced(text):
            single += spread(split_words(text), word.start, word.end, 1.0)
        elif text.strip():
            single.append(word if text == word.word else Word(text, word.start, word.end, 1.0))
    return single


def _split_long_word(unit: TextUnit, longest: int, line_width: int) -> list[TextUnit]:
    if width(unit.text.lstrip()) <= longest:
        return [unit]
    texts = [""]
    for grapheme in graphemes(unit.text):
        if texts[-1].strip() and width((texts[-1] + grapheme).lstrip()) > line_width:
            texts.append("")
        texts[-1] += grapheme
    words = spread(texts, unit.start, unit.end, 1.0)
    parts = [TextUnit(word.word, word.start, word.end, BAD_BREAK, unit.segment) for word in words]
    parts[-1].break_cost = unit.break_cost
    return parts


def _cuts(passage: _WordRun, style: SubtitleStyle) -> list[int]:
    """The cheapest way to cut a passage. A cue holds a bounded number of units, so the time is linear."""
    units = passage.units
    costs = [0.0] + [math.inf] * len(units)
    origins = [0] * len(costs)
    for first, opening in enumerate(units):
        for last in range(first + 1, passage.reach(first, style.max_line_count) + 1):
            if last > first + 1 and units[last - 1].end - opening.start > style.max_duration:
                break
            cost = costs[first] + _EACH_CUE + _CUE_BREAK_SHARE * units[last - 1].break_cost
            if cost < costs[last] and (cost := cost + _cue_cost(passage, first, last, style)) < costs[last]:
                costs[last], origins[last] = cost, first
    cuts = [len(units)]
    while cuts[-1]:
        cuts.append(origins[cuts[-1]])
    return cuts[::-1]


def _cue_cost(passage: _WordRun, first: int, last: int, style: SubtitleStyle) -> float:
    units = passage.units
    next_start = units[last].start if last < len(units) else passage.end
    available = next_start - units[first].start - style.min_gap
    readable = available * COMFORTABLE * style.max_reading_speed
    length = passage.width(first, last)
    cost = _LINE_BREAK_SHARE * passage.cheapest_line_break(first, last)
    if max(available, 0) < style.min_duration:
        cost += _TOO_BRIEF * (2 - available / style.min_duration)
    if readable < length:
        cost += _TOO_FAST * (1 - readable / length) ** 2
    starts_sentence = units[first - 1].break_cost < 0 if first else not passage.starts_mid_sentence
    whole_sentence = starts_sentence and units[last - 1].break_cost < 0
    if not whole_sentence and 2 * length < style.max_line_width:
        cost += _FRAGMENT * (1 - 2 * length / style.max_line_width)
    return cost
