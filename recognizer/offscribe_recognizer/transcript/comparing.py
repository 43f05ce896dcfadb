"""What differs between two states of a transcript, in passages that a person can read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.text import split_words


@dataclass(frozen=True)
class Difference:
    start: float
    pieces: tuple[tuple[str, str], ...]  # the old text and the new, which are equal between the changes

    @property
    def words_changed(self) -> int:
        return sum(max(len(split_words(old)), len(split_words(new))) for old, new in self.pieces if old != new)


def differences(old: Sequence[Segment], new: Sequence[Segment]) -> list[Difference]:
    """In the words and the speakers' names."""
    found = []
    for (first, last), (new_first, new_last), same in _stretches(list(map(_said, old)), list(map(_said, new))):
        if not same:
            found += [_difference(*pair) for pair in _passages(old[first:last], new[new_first:new_last])]
    return [difference for difference in found if difference.words_changed]


def _passages(old: Sequence[Segment], new: Sequence[Segment]) -> Iterator[tuple[Sequence[Segment], Sequence[Segment]]]:
    """Cut wherever both start a segment: labelling changes every segment, and would give one wall of text."""
    if len(old) == len(new):
        yield from (([before], [after]) for before, after in zip(old, new, strict=True))
        return
    places = {segment.start: place for place, segment in enumerate(new)}
    first = new_first = 0
    for last, segment in enumerate(old):
        if last > first and (new_last := places.get(segment.start, 0)) > new_first:
            yield old[first:last], new[new_first:new_last]
            first, new_first = last, new_last
    yield old[first:], new[new_first:]


def _said(segment: Segment) -> str:
    return f" {segment.speaker}:{segment.text}" if segment.speaker else segment.text


def _difference(old: Sequence[Segment], new: Sequence[Segment]) -> Difference:
    before, after = ([word for segment in side for word in split_words(_said(segment))] for side in (old, new))
    pieces = (("".join(before[slice(*a)]), "".join(after[slice(*b)])) for a, b, _ in _stretches(before, after))
    return Difference((old or new)[0].start, tuple(pieces))


def _stretches(old: list[str], new: list[str]) -> list[tuple[tuple[int, int], tuple[int, int], bool]]:
    """Both lists, cut into stretches that are the same and stretches that are not."""
    stretches, old_at, new_at = [], 0, 0
    for block in Indel.opcodes(old, new).as_matching_blocks():
        if (old_at, new_at) != (block.a, block.b):
            stretches.append(((old_at, block.a), (new_at, block.b), False))
        old_at, new_at = block.a + block.size, block.b + block.size
        if block.size:
            stretches.append(((block.a, old_at), (block.b, new_at), True))
    return stretches
