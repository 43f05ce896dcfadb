"""What a subtitler does to cues, as pure functions. `replace_cues` puts the results into the transcript."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate

from offscribe_recognizer.transcript import cue_layout
from offscribe_recognizer.transcript.cues import GAP, Cue, wrapped
from offscribe_recognizer.transcript.editing import retimed
from offscribe_recognizer.transcript.parts import CueLayout, Segment
from offscribe_recognizer.transcript.set_cues import replace_cues
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.text import graphemes, letter_count, split_words

SHORTEST = 0.04  # seconds: one frame of a film
NEW_TEXT = "…"  # a cue without text is not kept
_NEW_SECONDS = 2.0
_USUAL_RATE = 25.0  # the steps of a recording without a picture
_DIALOGUE = ("\n-", "\n–", "\n—")

TimeMap = Callable[[float], float]


# Text


def with_layout(cue: Cue, layout: CueLayout) -> Cue:
    return replace(cue, lines=tuple(layout.text.split("\n")), italics=layout.italics, top=layout.top, label="")


def italicised(cues: Sequence[Cue]) -> list[Cue]:
    """Wholly in italics; upright if they all were."""
    layouts = [cue.layout for cue in cues]
    upright = all(all(_slants(layout)) for layout in layouts)
    changed = (replace(layout, italics=() if upright else ((0, len(layout.text)),)) for layout in layouts)
    return list(map(with_layout, cues, changed))


def split_at_offset(cue: Cue, offset: int, style: SubtitleStyle) -> tuple[Cue, Cue] | None:
    """Cuts before `cue.layout.text[offset]`, when that is said. None if a half would be empty."""
    text = cue.layout.text
    letters = letter_count(
        next((head for head in accumulate(graphemes(text), initial="") if len(head) >= offset), text)
    )
    return _split(cue, letters, _time_after(cue, letters), style)


def split_at_time(cue: Cue, seconds: float, style: SubtitleStyle) -> tuple[Cue, Cue] | None:
    """The second half starts at that time, with the word that starts nearest to it. None for a single word."""
    letters = min(_word_ends(cue), key=lambda letters: abs(_time_after(cue, letters) - seconds), default=0)
    return _split(cue, letters, seconds, style)


def split_in_half(cue: Cue, style: SubtitleStyle) -> tuple[Cue, Cue] | None:
    """At the line break or, on one line, between the words, that is nearest to the middle."""
    text = cue.layout.text
    places = list(accumulate(map(letter_count, text.split("\n"))))[:-1] or _word_ends(cue)
    letters = min(places, key=lambda letters: abs(2 * letters - letter_count(text)), default=0)
    return _split(cue, letters, _time_after(cue, letters), style)


def merged(cues: Sequence[Cue], style: SubtitleStyle) -> Cue:
    """One cue for the whole time of several. Two people keep a line each."""
    layout = reduce(cue_layout.joined, (cue.layout for cue in cues))
    if len({cue.speaker for cue in cues}) == 1 or len(cues) < sum(len(cue.lines) for cue in cues):
        layout = _rewrapped(layout, style)
    return with_layout(replace(cues[0], end=max(cue.end for cue in cues)), layout)


def inserted(cues: Sequence[Cue], seconds: float, style: SubtitleStyle) -> Cue:
    """A new cue at that time, or after the cue that is showing then. It ends before the next, if there is room."""
    start = max((cue.end + gap_for(style) for cue in cues if cue.start <= seconds < cue.end), default=seconds)
    room = next((cue.start for cue in cues if cue.start > seconds), math.inf) - gap_for(style) - start
    length = min(_NEW_SECONDS, room) if room >= SHORTEST else max(style.min_duration, SHORTEST)
    return Cue(round(start, 3), round(start + length, 3), (NEW_TEXT,))


def gap_for(style: SubtitleStyle) -> float:
    return max(style.min_gap, GAP)


def _split(cue: Cue, letters: int, seconds: float, style: SubtitleStyle) -> tuple[Cue, Cue] | None:
    head, tail = cue_layout.cut(cue.layout, letters)
    if not (head.text and tail.text) or cue.end - cue.start < 2 * SHORTEST:
        return None
    start = round(min(max(seconds, cue.start + SHORTEST), cue.end - SHORTEST), 3)
    end = round(max(start - gap_for(style), cue.start + SHORTEST), 3)
    first, second = replace(cue, end=end), replace(cue, start=start)
    return with_layout(first, _rewrapped(head, style)), with_layout(second, _rewrapped(tail, style))


def _word_ends(cue: Cue) -> list[int]:
    """In letters, without the last."""
    return list(accumulate(map(letter_count, split_words(cue.layout.text))))[:-1]


def _time_after(cue: Cue, letters: int) -> float:
    """When the letter after so many is said: by the words' times, or by its place where those are outside the cue."""
    estimate = cue.start + (cue.end - cue.start) * letters / max(letter_count(cue.layout.text), 1)
    for word in cue.words:
        if letters < (own := letter_count(word.word)):
            seconds = word.start + (word.end - word.start) * letters / own
            return seconds if cue.start < seconds < cue.end else estimate
        letters -= own
    return estimate


def _rewrapped(layout: CueLayout, style: SubtitleStyle) -> CueLayout:
    if any(dash in layout.text for dash in _DIALOGUE):
        return layout
    text, slants = "\n".join(wrapped(cue_layout.plain_text(layout), style)), [*_slants(layout), False]
    counts = accumulate(map(letter_count, text))
    # A space is in italics between two letters that are.
    flags = [slants[n - 1] and (bool(letter_count(char)) or slants[n]) for char, n in zip(text, counts, strict=True)]
    return cue_layout.tidied(text, flags, top=layout.top)


def _slants(layout: CueLayout) -> list[bool]:
    """For each letter, whether it is in italics. Unlike offsets, this holds when spaces and breaks change."""
    flags = cue_layout.italic_flags(layout.text, layout.italics)
    return [flag for character, flag in zip(layout.text, flags, strict=True) if letter_count(character)]


# Times


def with_start(cue: Cue, seconds: float) -> Cue:
    """A start after the cue's end takes the whole cue there."""
    start = round(max(seconds, 0.0), 3)
    return replace(cue, start=start, end=cue.end if start < cue.end else round(start + cue.end - cue.start, 3))


def with_end(cue: Cue, seconds: float) -> Cue:
    """An end before the cue's start takes the whole cue there."""
    end = round(max(seconds, SHORTEST), 3)
    return replace(cue, start=cue.start if cue.start < end else round(max(end - cue.end + cue.start, 0.0), 3), end=end)


def moved(cues: Sequence[Cue], seconds: float) -> list[Cue]:
    """They keep their lengths and distances, and stop at the start of the recording."""
    seconds = round(max(seconds, -min(cue.start for cue in cues)), 3)
    return [replace(cue, start=round(cue.start + seconds, 3), end=round(cue.end + seconds, 3)) for cue in cues]


def stretch(first: tuple[float, float], second: tuple[float, float]) -> TimeMap | None:
    """The steady change that takes two points from their old time to their new. None if it would reverse time."""
    (old, new), (other_old, other_new) = first, second
    if (other_old - old) * (other_new - new) <= 0:
        return None
    scale = (other_new - new) / (other_old - old)
    return lambda time: new + (time - old) * scale


def retimed_from(segments: Sequence[Segment], first: Cue | None, convert: TimeMap) -> list[Segment]:
    """Converts all times from the cue `first` on, or from the start. Cues that follow the style go on doing so."""
    if first:
        segments = replace_cues(segments, [first], [first])  # it may start inside a segment
    since = first.start if first else -math.inf
    converted = (retimed(segment, convert) if segment.start >= since else segment for segment in segments)
    return sorted(converted, key=lambda segment: segment.start)


@dataclass(frozen=True)
class FrameGrid:
    rate: float | None = None  # frames a second; None without a picture

    def nearest(self, seconds: float) -> float:
        return self._start_of(round(seconds * self.rate)) if self.rate else round(max(seconds, 0.0), 3)

    def step(self, seconds: float, frames: int) -> float:
        if not self.rate:
            return round(max(seconds + frames / _USUAL_RATE, 0.0), 3)
        return self._start_of(round(seconds * self.rate) + frames)

    def snap(self, seconds: float, marks: Iterable[float], reach: float) -> float:
        """To the nearest mark within reach, such as the edge of a word, and from there to a frame."""
        near = [mark for mark in marks if abs(mark - seconds) <= reach]
        return self.nearest(min(near, key=lambda mark: abs(mark - seconds), default=seconds))

    def _start_of(self, frame: int) -> float:
        """Rounded down: a cue that started a part of a millisecond after its frame would miss it."""
        assert self.rate
        return math.floor(max(frame, 0) * 1000 / self.rate + 1e-6) / 1000
