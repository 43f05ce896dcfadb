"""The transcript being edited, and the map between positions in its text and times. No Qt.

Qt counts positions in UTF-16 units, so everything here does too.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, compress
from typing import NamedTuple
from unicodedata import category

from offscribe_recognizer.transcript.doubts import DoubtRule, rule_for
from offscribe_recognizer.transcript.editing import replace_text
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.segments import starts_paragraph
from offscribe_recognizer.transcript.text import one_line, space_between, utf16_length, width

BREAK = "\n"
_LINGER = 0.3  # seconds that a word stays current in the gap after it


def cut(text: str, first: int, last: int | None = None) -> str:
    """`text[first:last]`, counted in UTF-16 units."""
    encoded = text.encode("utf-16-le", "surrogatepass")
    return encoded[2 * first : None if last is None else 2 * last].decode("utf-16-le", "surrogatepass")


def same_segment(old: Segment, new: Segment) -> bool:
    """Their ids do not count."""
    return old is new or replace(old, id=new.id) == new


def is_within(word: Word, start: float, end: float) -> bool:
    return start <= (word.start + word.end) / 2 <= end


class WordSpan(NamedTuple):
    first: int
    last: int
    word: Word


def without_punctuation(span: WordSpan) -> tuple[int, int]:
    """So that typing over a word keeps its comma and its quotes."""
    text = span.word.word.strip()
    letters = [place for place, letter in enumerate(text) if not category(letter).startswith("P")]
    if not letters:
        return span.first, span.last
    return span.first + utf16_length(text[: letters[0]]), span.last - utf16_length(text[letters[-1] + 1 :])


@dataclass(frozen=True)
class Run:
    """A segment as the editor shows it.

    Typing changes only `body`. Times come from `base`, so a word that is deleted and typed again keeps its time.
    """

    lead: str  # what separates it from the run before: `BREAK`, a space or nothing
    body: str
    base: Segment

    @cached_property
    def segment(self) -> Segment:
        return replace_text(self.base, self.body)

    @cached_property
    def size(self) -> int:
        return utf16_length(self.body)

    @cached_property
    def spans(self) -> tuple[WordSpan, ...]:
        """Where each word is in `body`."""
        spans, searched = [], 0
        for word in self.segment.words:
            text = word.word.strip()
            if text and (found := self.body.find(text, searched)) >= 0:
                first, searched = utf16_length(self.body[:found]), found + len(text)
                spans.append(WordSpan(first, first + utf16_length(text), word))
        return tuple(spans)

    def doubts(self, rule: DoubtRule) -> tuple[WordSpan, ...]:
        """Judged as they were heard, or correcting one word would clear the misheard word beside it."""
        marked = set(compress(self.base.words, rule.marks(self.base.words)))
        return tuple(span for span in self.spans if span.word in marked) if marked else ()

    def same_as(self, other: "Run") -> bool:
        return self.lead == other.lead and same_segment(self.segment, other.base)


def make_runs(segments: Iterable[Segment], before: Sequence[Run] = ()) -> Iterator[Run]:
    """Runs to follow those `before`."""
    previous, length = before[-1].base if before else None, 0
    for run in reversed(before):
        length += width(run.base.text)
        if run.lead == BREAK:
            break
    for segment in segments:
        if previous is None or starts_paragraph(previous, segment, length):
            lead, length = BREAK, 0
        else:
            lead = " " if segment.text[:1].isspace() else space_between(previous.text, segment.text)
        yield Run(lead, one_line(segment.text), segment)
        previous, length = segment, length + width(segment.text)


def segments_of(runs: Iterable[Run]) -> tuple[Segment, ...]:
    """What is saved: no empty segment, and marks wherever the paragraphs would otherwise fall differently."""
    segments: list[Segment] = []
    length, broken = 0, False
    for run in runs:
        broken = broken or run.lead == BREAK
        segment = run.segment
        if not segment.text.strip():
            continue
        if segments and starts_paragraph(segments[-1], segment, length) != broken:
            segment = replace(segment, starts_paragraph=broken)
        segments.append(segment)
        length, broken = width(segment.text) + (0 if broken else length), False
    return tuple(segments)


@dataclass(frozen=True)
class Splice:
    """One edit: from `index` on, the runs `old` are replaced by `new`."""

    index: int
    old: tuple[Run, ...]
    new: tuple[Run, ...]


class Draft:
    def __init__(self, segments: Iterable[Segment] = (), *, one_a_line: bool = False, model: str = "") -> None:
        self.runs = list(make_runs(segments))
        self.doubt_rule = rule_for(model)
        self.lay_out(one_a_line)

    def lay_out(self, one_a_line: bool) -> None:
        self.one_a_line = one_a_line
        self._steps = [self._step(run) for run in self.runs]
        self._index()

    def apply(self, splice: Splice) -> None:
        replaced = slice(splice.index, splice.index + len(splice.old))
        self.runs[replaced] = splice.new
        self._steps[replaced] = map(self._step, splice.new)
        self._index()

    def _lead(self, run: Run) -> str:
        return BREAK if self.one_a_line else run.lead

    def _step(self, run: Run) -> int:
        return len(self._lead(run)) + run.size

    def _index(self) -> None:
        # The first run's lead is a break that is not shown.
        self._ends = list(accumulate(self._steps, initial=-1))[1:]

    def shown(self, index: int, runs: Iterable[Run]) -> str:
        """The text of runs that stand at `index`, from the end of the run before them."""
        text = "".join(self._lead(run) + run.body for run in runs)
        return text if index else text[1:]

    @property
    def text(self) -> str:
        return self.shown(0, self.runs)

    def start(self, index: int) -> int:
        return self._ends[index] - self.runs[index].size

    def end(self, index: int) -> int:
        """The end of a run; 0 for the one before the first."""
        return self._ends[index] if index >= 0 else 0

    def run_before(self, position: int) -> int:
        """The run at a position; where two touch, the earlier."""
        return min(bisect_left(self._ends, position), len(self.runs) - 1)

    def run_after(self, position: int) -> int:
        """The run at a position; where two touch, the later."""
        index = self.run_before(position)
        return index + 1 if index + 1 < len(self.runs) and self.start(index + 1) == position else index

    def spans(self, first: int, last: int, *, only_doubtful: bool = False) -> Iterator[WordSpan]:
        """The words of the runs between two positions, placed in the whole text."""
        for index in range(self.run_before(first), self.run_before(last) + 1) if self.runs else ():
            start = self.start(index)
            for span in self.runs[index].doubts(self.doubt_rule) if only_doubtful else self.runs[index].spans:
                yield WordSpan(start + span.first, start + span.last, span.word)

    def time_at(self, position: int) -> float:
        index = self.run_after(position)
        run, offset = self.runs[index], position - self.start(index)
        return next((span.word.start for span in reversed(run.spans) if span.first <= offset), run.base.start)

    def word_near(self, seconds: float) -> WordSpan | None:
        """The last word that starts by then."""
        if not self.runs:
            return None
        seconds += 0.002  # the player counts in whole milliseconds
        index = max(0, bisect_right(self.runs, seconds, key=lambda run: run.base.start) - 1)
        start, spans = self.start(index), self.runs[index].spans
        span = next((span for span in reversed(spans) if span.word.start <= seconds), spans[0] if spans else None)
        return span and WordSpan(start + span.first, start + span.last, span.word)

    def word_spoken(self, seconds: float) -> WordSpan | None:
        span = self.word_near(seconds)
        return span if span and span.word.start - 0.002 <= seconds < span.word.end + _LINGER else None

    def next_doubt(self, position: int, *, backwards: bool = False) -> WordSpan | None:
        """The nearest doubtful word that starts from `position` on, or before it; round the end if need be."""
        if not self.runs:
            return None
        step, count, here = -1 if backwards else 1, len(self.runs), self.run_before(position)
        for distance in range(count + 1):
            index = (here + step * distance) % count
            start = self.start(index)
            for span in self.runs[index].doubts(self.doubt_rule)[::step]:
                if distance or (start + span.first < position) == backwards:
                    return WordSpan(start + span.first, start + span.last, span.word)
        return None
