"""Subtitle cues, cut from word times.

Speech is divided into passages of unbreakable text units. Each passage is cut into cues at the lowest total cost, and
the cues are then set in lines and timed.
"""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from offscribe_recognizer.transcript.breaks import BAD_BREAK, CLAUSE_END, NO_BREAK, break_costs
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.segments import LONG_PAUSE
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle
from offscribe_recognizer.transcript.text import (
    graphemes,
    has_unspaced,
    is_right_to_left,
    one_line,
    single_spaced,
    space_between,
    split_words,
    spread,
    width,
    words_of,
)

READING_SPEED = 15.0  # characters a second
LINGER = 0.4  # seconds that a cue stays after its last word, if the next allows
GAP = 0.08  # two frames between cues, so that the eye notices the change
MAX_LEAD = 0.5  # how long before its first word a brief cue may appear
_OVERLAP_SECONDS = 0.3  # cues that overlap by more are simultaneous speech, not imprecise word times

# What makes one way of cutting worse than another, on the scale of breaks.py.
_EACH_CUE = 2.0
_TOO_BRIEF = 40.0
_TOO_FAST = 4.0
_FRAGMENT = 6.0
_UNEVEN_LINES = 12.0
_LINE_BREAK_SHARE = 0.7
_CUE_BREAK_SHARE = 1.8  # a bad break is worse between cues, where the reader cannot see both sides
SEGMENT_END = -3.0  # below zero: sentences share a cue only when one would be too brief alone

# A mark at each end would place the punctuation, but only an embedding also orders the text around a Latin word.
_EMBEDDING, _END = "\u202b", "\u202c"
_RIGHT_TO_LEFT = frozenset({"R", "AL"})


@dataclass(frozen=True)
class Cue:
    start: float
    end: float
    lines: tuple[str, ...]  # plain text; the speaker's name opens the first cue of each turn
    speaker: str | None = None

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def make_cues(
    segments: Iterable[Segment], style: SubtitleStyle = DEFAULT_STYLE, duration: float | None = None
) -> tuple[Cue, ...]:
    """Cues in order, in whole milliseconds. None is held past `duration` unless it would be too brief."""
    spoken: list[Cue] = []
    for passage in _passages(segments, style):
        for first, last in pairwise(_cuts(passage, style)):
            start, end = passage.units[first].start, passage.units[last - 1].end
            spoken.append(Cue(start, end, passage.lines(first, last), passage.speaker))
    timed = [cue for lane in _lanes(spoken) for cue in _timed(lane, style, duration or math.inf)]
    return tuple(sorted(timed, key=lambda cue: cue.start))


def cue_at(cues: Sequence[Cue], seconds: float) -> Cue | None:
    """The cue on the screen at that moment."""
    index = bisect_right(cues, seconds, key=lambda cue: cue.start) - 1
    return cues[index] if index >= 0 and seconds < cues[index].end else None


@dataclass(slots=True)
class _TextUnit:
    text: str  # with its leading space
    start: float
    end: float
    break_cost: float  # of a break after it


class _Passage:
    """Text units in a row. A range of them is `first` up to, but without, `last`."""

    def __init__(self, units: list[_TextUnit], speaker: str | None, style: SubtitleStyle) -> None:
        self.units = units
        self.speaker = speaker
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
        count = next(count for count in range(1, self._style.max_line_count + 1) if self.reach(first, count) >= last)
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
            while last < len(self.units) and self.width(first, last + 1) <= self._style.max_line_width:
                last += 1
            ends.append(last)
        return [*ends, len(self.units)]


def _passages(segments: Iterable[Segment], style: SubtitleStyle) -> Iterator[_Passage]:
    """The stretches of speech between long pauses and changes of speaker. No cue belongs to two."""
    units: list[_TextUnit] = []
    speaker = None
    for segment in segments:
        label = one_line(segment.speaker or "") if segment.speaker != speaker else ""
        for index, unit in enumerate(_text_units(segment, label, style)):
            if units and (segment.speaker != speaker or unit.start - units[-1].end >= LONG_PAUSE):
                yield _Passage(units, speaker, style)
                units = []
            if units and index == 0:
                unit.text = space_between(units[-1].text, unit.text) + unit.text
            units.append(unit)
            speaker = segment.speaker
    if units:
        yield _Passage(units, speaker, style)


def _text_units(segment: Segment, label: str, style: SubtitleStyle) -> list[_TextUnit]:
    words = _single_words(words_of(segment))
    if not words:
        return []
    if label:
        first = words[0]
        names = spread(split_words(f" {label}:"), first.start, first.start, 1.0)
        words[:1] = [*names, Word(" " + first.word.lstrip(), first.start, first.end, 1.0)]
    costs = [*break_costs(words), SEGMENT_END]
    if label:
        costs[: len(names)] = [2 * BAD_BREAK] * len(names)

    units: list[_TextUnit] = []
    for word, cost in zip(words, costs, strict=True):
        if units and units[-1].break_cost == NO_BREAK and word.start - units[-1].end < LONG_PAUSE:
            units[-1] = _TextUnit(units[-1].text + word.word, units[-1].start, word.end, cost)
        else:
            units.append(_TextUnit(word.word, word.start, word.end, cost))
    # Narrow lines are no reason to cut a real word; one longer than a normal line is an address or noise.
    longest = max(style.max_line_width, DEFAULT_STYLE.max_line_width)
    return [part for unit in units for part in _split_long_word(unit, longest, style.max_line_width)]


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


def _split_long_word(unit: _TextUnit, longest: int, line_width: int) -> list[_TextUnit]:
    if width(unit.text.lstrip()) <= longest:
        return [unit]
    texts = [""]
    for grapheme in graphemes(unit.text):
        if texts[-1].strip() and width((texts[-1] + grapheme).lstrip()) > line_width:
            texts.append("")
        texts[-1] += grapheme
    parts = [_TextUnit(word.word, word.start, word.end, BAD_BREAK) for word in spread(texts, unit.start, unit.end, 1.0)]
    parts[-1].break_cost = unit.break_cost
    return parts


def _cuts(passage: _Passage, style: SubtitleStyle) -> list[int]:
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


def _cue_cost(passage: _Passage, first: int, last: int, style: SubtitleStyle) -> float:
    units = passage.units
    next_start = units[last].start if last < len(units) else units[-1].end + style.min_duration
    available = next_start - units[first].start
    length = passage.width(first, last)
    cost = _LINE_BREAK_SHARE * passage.cheapest_line_break(first, last)
    if available < style.min_duration:
        cost += _TOO_BRIEF * (2 - available / style.min_duration)
    if available * READING_SPEED < length:
        cost += _TOO_FAST * (1 - available * READING_SPEED / length) ** 2
    whole_sentence = units[last - 1].break_cost < 0 and (first == 0 or units[first - 1].break_cost < 0)
    if not whole_sentence and 2 * length < style.max_line_width:
        cost += _FRAGMENT * (1 - 2 * length / style.max_line_width)
    return cost


def _lanes(spoken: list[Cue]) -> list[list[Cue]]:
    """One lane, unless people speak at once: then each one's words are on the screen while they are said."""
    if len({cue.speaker for cue in spoken}) < 2:
        return [spoken]
    lanes: list[list[Cue]] = []
    for cue in sorted(spoken, key=lambda cue: cue.start):
        for lane in lanes:
            if lane[-1].speaker == cue.speaker or lane[-1].end - cue.start < _OVERLAP_SECONDS:
                lane.append(cue)
                break
        else:
            lanes.append([cue])
    return lanes


def _timed(spoken: list[Cue], style: SubtitleStyle, duration: float) -> Iterator[Cue]:
    clock = 0.0
    for index, cue in enumerate(spoken):
        is_last = index + 1 == len(spoken)
        limit = max(duration, cue.end) if is_last else spoken[index + 1].start
        start = max(clock, min(cue.start, max(limit - style.min_duration, cue.start - MAX_LEAD)))
        comfortable = max(cue.end + LINGER, start + width(cue.text) / READING_SPEED)
        needed = max(cue.end, start + style.min_duration)
        end = max(min(comfortable, limit if is_last else limit - GAP), needed if is_last else min(needed, limit))
        start = round(start, 3)
        clock = round(max(min(end, start + style.max_duration), start + 0.001), 3)
        yield replace(cue, start=start, end=clock)


def with_direction_marks(cues: Sequence[Cue]) -> list[Cue]:
    """For subtitle files: libass and VLC take every line to run from left to right.

    The cues are set in lines already, so the marks do not count toward the width.
    """
    usual = is_right_to_left("".join(_speech(cue, line) for cue in cues for line in cue.lines))

    def marked(cue: Cue, line: str) -> str:
        speech = _speech(cue, line)
        # In a Hebrew film, one long Latin name may outweigh the rest of its line.
        backwards = not _RIGHT_TO_LEFT.isdisjoint(_directions(speech)) if usual else is_right_to_left(speech)
        return f"{_EMBEDDING}{line}{_END}" if backwards and _depends_on_the_player(line) else line

    return [replace(cue, lines=tuple(marked(cue, line) for line in cue.lines)) for cue in cues]


def _speech(cue: Cue, line: str) -> str:
    return line.removeprefix(f"{one_line(cue.speaker)}:") if cue.speaker else line


def _directions(text: str) -> list[str]:
    """Without those of vowel signs and joiners, which go with their letter."""
    return [kind for kind in map(unicodedata.bidirectional, text) if kind not in ("NSM", "BN")]


def _depends_on_the_player(line: str) -> bool:
    directions = _directions(line)
    return "L" in directions or not {directions[0], directions[-1]} <= _RIGHT_TO_LEFT
