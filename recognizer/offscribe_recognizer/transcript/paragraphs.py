"""Segments grouped for reading."""

from collections.abc import Iterable
from dataclasses import dataclass

from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.punctuation import ends_sentence
from offscribe_recognizer.transcript.text import one_line, space_between, width

# (pause in seconds, length in characters): a paragraph ends at a sentence once both are reached.
_ENDINGS = ((2.0, 0), (1.0, 200), (0.5, 400), (0.0, 700))
# The same, in the middle of a sentence.
_FORCED_ENDINGS = ((4.0, 0), (1.0, 700), (0.0, 1200))


@dataclass(frozen=True)
class Paragraph:
    segments: tuple[Segment, ...]

    @property
    def start(self) -> float:
        return self.segments[0].start

    @property
    def end(self) -> float:
        return self.segments[-1].end

    @property
    def speaker(self) -> str | None:
        return self.segments[0].speaker

    @property
    def text(self) -> str:
        text = ""
        for segment in self.segments:
            text += space_between(text, segment.text) + segment.text
        return one_line(text)


def make_paragraphs(segments: Iterable[Segment]) -> tuple[Paragraph, ...]:
    """Every segment, in order. More segments at the end never change an earlier paragraph."""
    groups: list[list[Segment]] = []
    length = 0
    for segment in segments:
        if not groups or starts_paragraph(groups[-1][-1], segment, length):
            groups.append([])
            length = 0
        groups[-1].append(segment)
        length += width(segment.text)
    return tuple(Paragraph(tuple(group)) for group in groups)


def starts_paragraph(previous: Segment, segment: Segment, length: int) -> bool:
    """`length` is that of the paragraph so far, in characters."""
    if segment.speaker != previous.speaker:
        return True
    if segment.starts_paragraph is not None:
        return segment.starts_paragraph
    pause = max(0.0, segment.start - previous.end)
    endings = _ENDINGS if ends_sentence(previous.text) else _FORCED_ENDINGS
    return any(pause >= gap and length >= least for gap, least in endings)
