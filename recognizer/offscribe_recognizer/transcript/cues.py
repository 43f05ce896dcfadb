"""Subtitle cues, cut from word times."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from offscribe_recognizer.transcript.cue_text import Passage, passages
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle
from offscribe_recognizer.transcript.text import width

__all__ = ["Cue", "SubtitleStyle", "cue_at", "make_cues"]

READING_SPEED = 15.0  # characters a second
LINGER = 0.4  # seconds that a cue stays after its last word, if there is room
GAP = 0.08  # two frames between cues, so that the eye notices the change
MAX_LEAD = 0.5  # how long before its first word a brief cue may appear
_AT_ONCE = 0.3  # seconds of overlap that word times alone do not explain

# What makes one way of cutting worse than another, on the scale of line_breaks.py.
_EACH_CUE = 2.0
_TOO_BRIEF = 40.0
_TOO_FAST = 4.0
_FRAGMENT = 6.0
_LINE_BREAK_SHARE = 0.7
_CUE_BREAK_SHARE = 1.8  # a bad break hurts more between cues, where the reader cannot see both sides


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
    for passage in passages(segments, style):
        for first, last in pairwise(_cuts(passage, style)):
            start, end = passage.pieces[first].start, passage.pieces[last - 1].end
            spoken.append(Cue(start, end, passage.lines(first, last), passage.speaker))
    timed = [cue for lane in _lanes(spoken) for cue in _timed(lane, style, duration or math.inf)]
    return tuple(sorted(timed, key=lambda cue: cue.start))


def cue_at(cues: Sequence[Cue], seconds: float) -> Cue | None:
    """The cue on the screen at that moment."""
    index = bisect_right(cues, seconds, key=lambda cue: cue.start) - 1
    return cues[index] if index >= 0 and seconds < cues[index].end else None


def _cuts(passage: Passage, style: SubtitleStyle) -> list[int]:
    """The cheapest way to cut a passage. A cue holds a bounded number of pieces, so the time is linear."""
    pieces = passage.pieces
    costs = [0.0] + [math.inf] * len(pieces)
    origins = [0] * len(costs)
    for first, opening in enumerate(pieces):
        for last in range(first + 1, passage.reach(first, style.max_line_count) + 1):
            if last > first + 1 and pieces[last - 1].end - opening.start > style.max_duration:
                break
            cost = costs[first] + _EACH_CUE + _CUE_BREAK_SHARE * pieces[last - 1].break_cost
            if cost < costs[last] and (cost := cost + _flaws(passage, first, last, style)) < costs[last]:
                costs[last], origins[last] = cost, first
    cuts = [len(pieces)]
    while cuts[-1]:
        cuts.append(origins[cuts[-1]])
    return cuts[::-1]


def _flaws(passage: Passage, first: int, last: int, style: SubtitleStyle) -> float:
    pieces = passage.pieces
    next_start = pieces[last].start if last < len(pieces) else pieces[-1].end + style.min_duration
    room = next_start - pieces[first].start
    length = passage.width(first, last)
    cost = _LINE_BREAK_SHARE * passage.cheapest_line_break(first, last)
    if room < style.min_duration:
        cost += _TOO_BRIEF * (2 - room / style.min_duration)
    if room * READING_SPEED < length:
        cost += _TOO_FAST * (1 - room * READING_SPEED / length) ** 2
    whole_sentence = pieces[last - 1].break_cost < 0 and (first == 0 or pieces[first - 1].break_cost < 0)
    if not whole_sentence and 2 * length < style.max_line_width:
        cost += _FRAGMENT * (1 - 2 * length / style.max_line_width)
    return cost


def _lanes(spoken: list[Cue]) -> list[list[Cue]]:
    """One lane, unless people speak at once: then each one's words are on the screen while they are said."""
    if len({cue.speaker for cue in spoken}) < 2:
        return [spoken]
    lanes: list[list[Cue]] = []
    for cue in sorted(spoken, key=lambda cue: cue.start):
        free = (lane for lane in lanes if lane[-1].speaker == cue.speaker or lane[-1].end - cue.start < _AT_ONCE)
        if (lane := next(free, None)) is None:
            lanes.append(lane := [])
        lane.append(cue)
    return lanes


def _timed(spoken: list[Cue], style: SubtitleStyle, duration: float) -> tuple[Cue, ...]:
    cues: list[Cue] = []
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
        cues.append(replace(cue, start=start, end=clock))
    return tuple(cues)
