"""Which rules of a style a cue breaks."""

from enum import Enum, auto
from typing import NamedTuple

from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.text import width


class CueRule(Enum):
    OVERLAP = auto()
    LINE_WIDTH = auto()
    LINE_COUNT = auto()
    MIN_DURATION = auto()
    MAX_DURATION = auto()
    READING_SPEED = auto()
    GAP = auto()


class Violation(NamedTuple):
    rule: CueRule
    value: float
    limit: float


def reading_speed(cue: Cue) -> float:
    """Characters a second, to one decimal."""
    return round(sum(map(width, cue.lines)) / max(cue.end - cue.start, 0.001), 1)


def violations(cue: Cue, following: Cue | None, style: SubtitleStyle) -> tuple[Violation, ...]:
    """The gravest first. A cue answers for the gap after it, unless the next is elsewhere on the picture."""
    found = []
    length, speed = round(cue.end - cue.start, 3), reading_speed(cue)
    gap = round(following.start - cue.end, 3) if following and following.top == cue.top else None
    if gap is not None and gap < 0:
        found.append(Violation(CueRule.OVERLAP, -gap, 0))
    if (widest := max(map(width, cue.lines), default=0)) > style.max_line_width:
        found.append(Violation(CueRule.LINE_WIDTH, widest, style.max_line_width))
    if len(cue.lines) > style.max_line_count:
        found.append(Violation(CueRule.LINE_COUNT, len(cue.lines), style.max_line_count))
    if length < round(style.min_duration, 3):
        found.append(Violation(CueRule.MIN_DURATION, length, style.min_duration))
    if length > round(style.max_duration, 3):
        found.append(Violation(CueRule.MAX_DURATION, length, style.max_duration))
    if speed > style.max_reading_speed:
        found.append(Violation(CueRule.READING_SPEED, speed, style.max_reading_speed))
    if gap is not None and 0 <= gap < round(style.min_gap, 3):
        found.append(Violation(CueRule.GAP, gap, style.min_gap))
    return tuple(found)
