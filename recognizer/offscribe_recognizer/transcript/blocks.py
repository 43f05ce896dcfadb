"""A transcript as the paragraphs or sentences of a document, with their times, names and marks. Formats dress these."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from offscribe_recognizer.transcript.document_style import Chapter, DocumentStyle
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Segment
from offscribe_recognizer.transcript.segments import make_paragraphs
from offscribe_recognizer.transcript.text import clock_time, one_line, single_spaced, space_between, words_of

MARKED_PAUSE = 1.0  # seconds


class Fragment(NamedTuple):
    text: str  # with the space before it
    start: float
    is_mark: bool = False  # a time or a pause, not speech


@dataclass(frozen=True)
class Block:
    start: float
    stamp: str  # "[00:01:02]", or empty
    speaker: str
    pieces: tuple[Fragment, ...]
    is_note: bool = False  # our words, not speech
    follows_break: bool = False  # that was typed in the editor

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.stamp, self.speaker and f"{self.speaker}:")))

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """The text in stretches, each with whether it is a mark."""
        return [("".join(p.text for p in run), is_mark) for is_mark, run in groupby(self.pieces, lambda p: p.is_mark)]


def make_blocks(chapter: Chapter, style: DocumentStyle, *, notes: bool = True) -> list[Block]:
    """Paragraphs with their times, unless the style says otherwise. A note marks where speech is missing."""
    segments = chapter.transcript.segments
    groups = (
        [(one,) for one in segments] if style.unit == "sentences" else [p.segments for p in make_paragraphs(segments)]
    )
    marker, blocks = _Marker(style), []
    for group in groups:
        if pieces := marker.pieces(group):
            first = group[0]
            stamp = _stamp(first.start) if style.times in (None, "paragraph") else ""
            speaker = one_line(first.speaker or "") if style.speaker_names else ""
            blocks.append(Block(first.start, stamp, speaker, pieces, follows_break=bool(first.starts_paragraph)))
    for warning in chapter.transcript.warnings if notes else ():
        if warning.code == SPEECH_FAILED and warning.start is not None and warning.end is not None:
            note = Fragment(chapter.phrases.missing.format(clock_time(warning.end)), warning.start)
            blocks.append(Block(warning.start, _stamp(warning.start), "", (note,), is_note=True))
    return sorted(blocks, key=lambda block: block.start) if notes else blocks


def heading_of(chapter: Chapter) -> tuple[str, str]:
    """The title, and the line under it."""
    facts = chapter.date and chapter.phrases.date(chapter.date), clock_time(chapter.transcript.duration)
    return one_line(chapter.title) or chapter.phrases.untitled, " · ".join(filter(None, facts))


def link_to(recording: Path, folder: Path | None) -> str:
    """A URL. A relative one holds when both files are moved, and tells nobody the rest of the path."""
    try:
        relative = Path(os.path.relpath(recording, folder or recording.parent))
    except ValueError:  # on another drive
        return recording.absolute().as_uri()
    return "./" + quote(relative.as_posix(), errors="surrogateescape")


def _stamp(seconds: float) -> str:
    return f"[{clock_time(seconds)}]"


class _Marker:
    """Puts time stamps and pauses between the words, from one block to the next."""

    def __init__(self, style: DocumentStyle) -> None:
        self._style = style
        self._next_stamp = 0.0
        self._spoken_until: float | None = None

    def pieces(self, segments: Sequence[Segment]) -> tuple[Fragment, ...]:
        pieces: list[Fragment] = []
        for segment in segments:
            for index, word in enumerate(words_of(segment)):
                text = single_spaced(word.word)
                if not index:
                    before = pieces[-1].text if pieces else ""
                    text = (" " if segment.text[:1].isspace() else space_between(before, segment.text)) + text.lstrip()
                if not index or text.startswith(" ") or not text.isascii():  # never inside a word such as well-known
                    pieces += self._marks(word.start)
                self._spoken_until = max(self._spoken_until or 0.0, word.end)
                pieces.append(Fragment(text, word.start))
        return tuple(_single_spaced(pieces))

    def _marks(self, start: float) -> Iterator[Fragment]:
        if self._style.pauses and self._spoken_until is not None and start - self._spoken_until >= MARKED_PAUSE:
            yield Fragment(f" ({start - self._spoken_until:.1f}) ", self._spoken_until, is_mark=True)
        if isinstance(interval := self._style.times, int) and start >= self._next_stamp:
            self._next_stamp = (start // interval + 1) * interval
            yield Fragment(f" {_stamp(start)} ", start, is_mark=True)


def _single_spaced(pieces: list[Fragment]) -> Iterator[Fragment]:
    """Each space stands once, at the start of a piece, and none at either end."""
    is_first, space = True, False
    for piece in pieces:
        space = space or piece.text.startswith(" ")
        if text := piece.text.strip(" "):
            yield piece._replace(text=" " * (space and not is_first) + text)
            is_first, space = False, piece.text.endswith(" ")
