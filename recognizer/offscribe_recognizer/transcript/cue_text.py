"""The text of subtitles as unbreakable pieces, and how a cue's pieces are set in lines."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from offscribe_recognizer.transcript.line_breaks import BAD_BREAK, CLAUSE_END, NO_BREAK, break_costs
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.segments import LONG_PAUSE
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle
from offscribe_recognizer.transcript.text import (
    graphemes,
    has_unspaced,
    one_line,
    single_spaced,
    space_between,
    width,
)
from offscribe_recognizer.transcript.words import split_words, spread, words_of

SEGMENT_END = -3.0  # below zero: sentences share a cue only when one would be too brief alone
_UNEVEN_LINES = 12.0


@dataclass(slots=True)
class Piece:
    text: str  # with its leading space
    start: float
    end: float
    break_cost: float  # of a break after it


def passages(segments: Iterable[Segment], style: SubtitleStyle) -> Iterator["Passage"]:
    """The stretches of speech between long pauses and changes of speaker. No cue belongs to two."""
    pieces: list[Piece] = []
    speaker = None
    for segment in segments:
        label = one_line(segment.speaker or "") if segment.speaker != speaker else ""
        for index, piece in enumerate(_pieces(segment, label, style)):
            if pieces and (segment.speaker != speaker or piece.start - pieces[-1].end >= LONG_PAUSE):
                yield Passage(pieces, speaker, style)
                pieces = []
            if pieces and index == 0:
                piece.text = space_between(pieces[-1].text, piece.text) + piece.text
            pieces.append(piece)
            speaker = segment.speaker
    if pieces:
        yield Passage(pieces, speaker, style)


def _pieces(segment: Segment, label: str, style: SubtitleStyle) -> list[Piece]:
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

    pieces: list[Piece] = []
    for word, cost in zip(words, costs, strict=True):
        if pieces and pieces[-1].break_cost == NO_BREAK and word.start - pieces[-1].end < LONG_PAUSE:
            pieces[-1] = Piece(pieces[-1].text + word.word, pieces[-1].start, word.end, cost)
        else:
            pieces.append(Piece(word.word, word.start, word.end, cost))
    # Narrow lines are no reason to cut a real word; one longer than a normal line is an address or noise.
    longest = max(style.max_line_width, DEFAULT_STYLE.max_line_width)
    return [part for piece in pieces for part in _chopped(piece, longest, style.max_line_width)]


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


def _chopped(piece: Piece, longest: int, line_width: int) -> list[Piece]:
    if width(piece.text.lstrip()) <= longest:
        return [piece]
    texts = [""]
    for grapheme in graphemes(piece.text):
        if texts[-1].strip() and width((texts[-1] + grapheme).lstrip()) > line_width:
            texts.append("")
        texts[-1] += grapheme
    parts = [Piece(word.word, word.start, word.end, BAD_BREAK) for word in spread(texts, piece.start, piece.end, 1.0)]
    parts[-1].break_cost = piece.break_cost
    return parts


class Passage:
    """Pieces in a row. A range of them is `first` up to, but without, `last`."""

    def __init__(self, pieces: list[Piece], speaker: str | None, style: SubtitleStyle) -> None:
        self.pieces = pieces
        self.speaker = speaker
        self._style = style
        self._ends = list(accumulate((width(piece.text) for piece in pieces), initial=0))
        self._starts = [end + piece.text.startswith(" ") for end, piece in zip(self._ends, pieces, strict=False)]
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
        cheapest = self.pieces[line_end - 1].break_cost
        while line_end > first + 1 and self._line_ends[line_end - 1] >= last:
            line_end -= 1
            if 3 * self.width(first, line_end) < self.width(line_end, last):
                break
            cheapest = min(cheapest, self.pieces[line_end - 1].break_cost)
        return max(cheapest, CLAUSE_END)

    def lines(self, first: int, last: int) -> tuple[str, ...]:
        """As few lines as will do, about equally long, broken where it hurts least."""
        count = next(count for count in range(1, self._style.max_line_count + 1) if self.reach(first, count) >= last)
        even = self.width(first, last) / count
        best: dict[int, tuple[float, tuple[int, ...]]] = {first: (0.0, (first,))}
        for remaining in reversed(range(count)):
            previous, best = best, {}
            for start, (cost, breaks) in previous.items():
                for end in range(start + 1, min(self._line_ends[start], last) + 1):
                    if self.reach(end, remaining) < last or (remaining and end == last):
                        continue
                    total = cost + self.pieces[end - 1].break_cost
                    total += _UNEVEN_LINES * ((self.width(start, end) - even) / max(even, 1)) ** 2
                    if end not in best or total < best[end][0]:
                        best[end] = (total, (*breaks, end))
        breaks = best[last][1]
        return tuple(self._text(breaks[index], breaks[index + 1]) for index in range(count))

    def _text(self, first: int, last: int) -> str:
        return "".join(piece.text for piece in self.pieces[first:last]).strip()

    def _find_line_ends(self) -> list[int]:
        ends = []
        last = 0
        for first in range(len(self.pieces)):
            last = max(last, first + 1)
            while last < len(self.pieces) and self.width(first, last + 1) <= self._style.max_line_width:
                last += 1
            ends.append(last)
        return [*ends, len(self.pieces)]
