"""Subtitle cues: those that were set, and those cut from word times, which give way to them."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from offscribe_recognizer.transcript.breaks import ends_sentence
from offscribe_recognizer.transcript.cue_cutting import COMFORTABLE, Surroundings, TextUnit, cut_cues, set_in_lines
from offscribe_recognizer.transcript.cue_layout import italic_flags, shifted, tidied
from offscribe_recognizer.transcript.parts import CueLayout, Segment, Span, Word
from offscribe_recognizer.transcript.segments import LONG_PAUSE
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle
from offscribe_recognizer.transcript.text import letter_count, offset_after, one_line, text_of, width, words_of

LINGER = 0.4  # seconds that a cue stays after its last word, if the next allows
GAP = 0.08  # two frames between cues, so that the eye notices the change
MAX_LEAD = 0.5  # how long before its first word a brief cue may appear
_OVERLAP_SECONDS = 0.3  # cues that overlap by more are simultaneous speech, not imprecise word times

_START = attrgetter("start")


class SegmentPart(NamedTuple):
    """Counted by `letter_count`."""

    segment: Segment
    first: int
    last: int


@dataclass(frozen=True)
class Cue:
    start: float
    end: float
    lines: tuple[str, ...]  # plain text
    speaker: str | None = None
    italics: tuple[Span, ...] = ()  # in `text`
    top: bool = False
    is_set: bool = False
    label: str = ""  # the speaker's name, with which `text` starts in the first cue of each turn
    words: tuple[Word, ...] = field(default=(), compare=False, repr=False)  # without the label
    source: tuple[SegmentPart, ...] = field(default=(), compare=False, repr=False)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def layout(self) -> CueLayout:
        """What is stored if the cue is set: all but the label."""
        text = self.text
        first = len(self.label) if text.startswith(self.label) else 0
        return tidied(text[first:], italic_flags(text, self.italics)[first:], top=self.top)


def make_cues(
    segments: Iterable[Segment], style: SubtitleStyle = DEFAULT_STYLE, duration: float | None = None
) -> tuple[Cue, ...]:
    """Cues in order, in whole milliseconds. None is held past `duration` unless it is set, or would be too brief."""
    return CueMaker(style, duration).cues(segments)


def wrapped(text: str, style: SubtitleStyle) -> tuple[str, ...]:
    """One cue's text in as few even lines as fit the width, however many that is."""
    return set_in_lines(Segment(0, 0.0, 0.0, one_line(text), ()), style)


def cue_at(cues: Sequence[Cue], seconds: float) -> Cue | None:
    """The cue on the screen at that moment."""
    index = bisect_right(cues, seconds, key=_START) - 1
    return cues[index] if index >= 0 and seconds < cues[index].end else None


class CueMaker:
    """`make_cues` for an editor. It remembers the last segments by identity, and works only around new ones."""

    def __init__(self, style: SubtitleStyle = DEFAULT_STYLE, duration: float | None = None) -> None:
        self.style = style
        self._duration = duration or math.inf
        # An id is unique only while its object lives, so each value holds the objects that its key names.
        self._blocks: dict[tuple[int, ...], tuple[list[Segment | None], list[Cue]]] = {}
        self._timings: dict[tuple[int, float, float, bool], tuple[Cue, Cue]] = {}

    def cues(self, segments: Iterable[Segment]) -> tuple[Cue, ...]:
        known, self._blocks = self._blocks, {}
        made: list[Cue] = []
        for before, block, after in _blocks([each for each in segments if each.text.strip()], self.style):
            involved = [before, *block, after]
            key = tuple(map(id, involved))
            self._blocks[key] = known.get(key) or (involved, _block_cues(before, block, after, self.style))
            made += self._blocks[key][1]
        fixed = sorted((cue for cue in made if cue.is_set), key=_START)
        return tuple(sorted([*fixed, *self._timed([cue for cue in made if not cue.is_set], fixed)], key=_START))

    def _timed(self, spoken: list[Cue], fixed: list[Cue]) -> Iterator[Cue]:
        known, self._timings = self._timings, {}
        starts, gap = [cue.start for cue in fixed], self.style.min_gap
        for lane in _lanes(spoken):
            earliest = 0.0
            for cue, limit in zip(lane, [*map(_START, lane[1:]), math.inf], strict=False):
                # A set cue takes up to half of a neighbour's speech. Past that they overlap, so no text goes unseen.
                middle = (cue.start + cue.end) / 2
                index = bisect_right(starts, middle)
                if index and fixed[index - 1].end <= middle:
                    earliest = max(earliest, fixed[index - 1].end + gap)
                if index < len(starts):
                    limit = min(limit, starts[index])
                is_last = limit == math.inf
                key = (id(cue), earliest, max(self._duration, cue.end) if is_last else limit, is_last)
                _, timed = self._timings[key] = known.get(key) or (cue, _on_screen(cue, *key[1:], self.style))
                earliest = timed.end + gap
                yield timed


def _blocks(
    segments: list[Segment], style: SubtitleStyle
) -> Iterator[tuple[Segment | None, list[Segment], Segment | None]]:
    """The runs of segments that may share cues, each with the segment before and the one after."""
    first, ample = 0, 2 * style.min_duration
    for last, segment in enumerate(segments, 1):
        after = segments[last] if last < len(segments) else None
        if (
            not after
            or (segment.end - segment.start >= ample and after.end - after.start >= ample)
            or segment.cue
            or after.cue
            or segment.speaker != after.speaker
            or after.start - segment.end >= LONG_PAUSE
        ):
            yield segments[first - 1] if first else None, segments[first:last], after
            first = last


def _block_cues(before: Segment | None, block: list[Segment], after: Segment | None, style: SubtitleStyle) -> list[Cue]:
    """Those that are not set have the times of their speech."""
    speaker = block[0].speaker
    label = one_line(speaker or "") if style.speaker_names and not (before and before.speaker == speaker) else ""
    if layout := block[0].cue:
        return [_set_cue(block[0], layout, label, style)]
    around = Surroundings(
        label,
        next_start=after.start if after and after.speaker == speaker else math.inf,
        starts_mid_sentence=bool(before and before.cue and not ends_sentence(before.text)),
        ends_mid_sentence=bool(after and after.cue and not ends_sentence(block[-1].text)),
    )
    return [_spoken_cue(units, lines, speaker) for units, lines in cut_cues(block, around, style)]


def _set_cue(segment: Segment, layout: CueLayout, name: str, style: SubtitleStyle) -> Cue:
    lines = layout.text.split("\n")
    own_line = len(lines) < style.max_line_count and width(f"{name}: {lines[0]}") > style.max_line_width
    label = name and name + (":\n" if own_line else ": ")
    start = max(round(segment.start, 3), 0.0)
    return Cue(
        start,
        max(round(segment.end, 3), start),
        tuple((label + layout.text).split("\n")),
        segment.speaker,
        shifted(layout.italics, len(label)),
        layout.top,
        is_set=True,
        label=label,
        words=tuple(words_of(segment)),
        source=(SegmentPart(segment, 0, letter_count(segment.text)),),
    )


def _spoken_cue(units: list[TextUnit], lines: tuple[str, ...], speaker: str | None) -> Cue:
    words = tuple(Word(unit.text, unit.start, unit.end, 1.0) for unit in units if unit.segment)
    source = []
    for _, run in groupby(units, lambda unit: id(unit.segment)):
        own = list(run)
        if segment := own[0].segment:
            last = own[-1].letters_before + letter_count(own[-1].text)
            source.append(SegmentPart(segment, own[0].letters_before, last))
    label = ""
    if len(words) < len(units):
        text = "\n".join(lines)
        label = text[: offset_after(text, letter_count(text) - letter_count(text_of(words))) + 1]
    return Cue(units[0].start, units[-1].end, lines, speaker, label=label, words=words, source=tuple(source))


def _lanes(spoken: list[Cue]) -> list[list[Cue]]:
    """One lane, unless people speak at once: then each one's words are on the screen while they are said."""
    if len({cue.speaker for cue in spoken}) < 2:
        return [spoken]
    lanes: list[list[Cue]] = []
    for cue in sorted(spoken, key=_START):
        for lane in lanes:
            if lane[-1].speaker == cue.speaker or lane[-1].end - cue.start < _OVERLAP_SECONDS:
                lane.append(cue)
                break
        else:
            lanes.append([cue])
    return lanes


def _on_screen(cue: Cue, earliest: float, limit: float, is_last: bool, style: SubtitleStyle) -> Cue:
    """`limit` is the start of the next cue, or the end of the recording."""
    latest, preferred = (limit, limit) if is_last else (limit - style.min_gap, limit - max(style.min_gap, GAP))
    start = max(earliest, min(cue.start, max(latest - style.min_duration, cue.start - MAX_LEAD)))
    comfortable = max(cue.end + LINGER, start + width(cue.text) / (COMFORTABLE * style.max_reading_speed))
    needed = max(cue.end, start + style.min_duration)
    end = max(min(comfortable, preferred), needed if is_last else min(needed, latest))
    start = round(start, 3)
    return replace(cue, start=start, end=round(max(min(end, start + style.max_duration), start + 0.001), 3))
