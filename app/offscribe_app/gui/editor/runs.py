"""A segment as the editor shows it. Qt counts positions in UTF-16 units, so everything here does too."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from offscribe_recognizer.transcript.editing import replace_text
from offscribe_recognizer.transcript.paragraphs import starts_paragraph
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import one_line, space_between, width

BREAK = "\n"


def units(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def cut(text: str, first: int, last: int | None = None) -> str:
    """`text[first:last]`, counted in UTF-16 units."""
    encoded = text.encode("utf-16-le", "surrogatepass")
    return encoded[2 * first : None if last is None else 2 * last].decode("utf-16-le", "surrogatepass")


@dataclass(frozen=True)
class Span:
    first: int
    last: int
    word: Word


@dataclass(frozen=True)
class Run:
    """Typing changes only `body`. Times come from `base`, so a word that is deleted and typed again keeps its time."""

    lead: str  # what parts it from the run before: `BREAK`, a space or nothing
    body: str
    base: Segment

    @cached_property
    def segment(self) -> Segment:
        return replace_text(self.base, self.body)

    @cached_property
    def size(self) -> int:
        return units(self.body)

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        """Where each word is in `body`."""
        spans, searched = [], 0
        for word in self.segment.words:
            text = word.word.strip()
            if text and (found := self.body.find(text, searched)) >= 0:
                first, searched = units(self.body[:found]), found + len(text)
                spans.append(Span(first, first + units(text), word))
        return tuple(spans)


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
