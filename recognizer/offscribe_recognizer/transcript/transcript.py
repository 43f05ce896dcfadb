"""The public `Transcript`: loading it, and saving it without destroying someone's work."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from offscribe_recognizer.core.errors import OutputError, UsageError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.transcript.editing import reconciled, renumber
from offscribe_recognizer.transcript.fillers import without_fillers
from offscribe_recognizer.transcript.formats import FORMATS, format_of, render
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import TranscriptData, TranscriptWarning
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle
from offscribe_recognizer.transcript.text import one_line, text_of
from offscribe_recognizer.transcript.text_files import read_text

MAX_FILE_BYTES = 200_000_000  # about 150 hours of speech in JSON
WORDS_DIFFER = "words_differ"

_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")

# What this process last wrote to each file: such a file is ours for as long as nobody edits it.
_written: dict[Path, bytes] = {}


@dataclass(frozen=True, kw_only=True)
class Transcript(TranscriptData):
    """A recording's whole text."""

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        max_line_width: int = DEFAULT_STYLE.max_line_width,
        max_line_count: int = DEFAULT_STYLE.max_line_count,
        overwrite: bool = False,
        clean: bool = False,
    ) -> None:
        """Writes the format that the suffix names, such as txt, srt or json, unless `format` is given.

        A file that this process wrote and nobody has edited, or that holds these very bytes, is replaced. Any other
        needs `overwrite=True`, and one that may be a recording is refused even then, with an `OutputError`.
        """
        path = Path(path)
        if (format := format or format_of(path)) is None:
            suffixes = ", ".join(row.suffix for row in FORMATS.values())
            raise UsageError(TranscriptCode.UNKNOWN_SUFFIX(path=path, suffixes=suffixes))
        content = render(self, format.lower(), SubtitleStyle(max_line_width, max_line_count), clean=clean)
        _write(path, content, overwrite=overwrite)

    def without_fillers(self) -> Self:
        """A copy without "uh", "um" and their like, as `save(clean=True)` writes every format but JSON."""
        return without_fillers(self)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a JSON file that Offscribe wrote, and that someone may have edited.

        Segments are put in order, and words follow their segment's text and times. Where that may undo an edit to the
        words, `warnings` says so.
        """
        return cls.from_json(read_text(path, MAX_FILE_BYTES), path)

    @classmethod
    def from_json(cls, text: str, name: str | os.PathLike[str], listener: Listener = ignore) -> Self:
        try:
            fields = json.loads(text)
            return cls._read(fields, name, listener)
        except UsageError as error:
            raise UsageError(TranscriptCode.IN_FILE(path=name, problem=error.message)) from error
        except (ValueError, RecursionError) as error:
            raise UsageError(TranscriptCode.NOT_JSON(path=name, cause=str(error))) from error

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`, with the checks of `load`."""
        return cls._read(fields, "The transcript", ignore)

    @classmethod
    def _read(cls, fields: Mapping[str, Any], name: str | os.PathLike[str], listener: Listener) -> Self:
        read = super().from_dict(fields)
        whole, warnings = one_line(str(fields.get("text") or "")), list(read.warnings)
        for segment in read.segments:
            if segment.end < segment.start:
                raise UsageError(TranscriptCode.DAMAGED(cause=TranscriptCode.SEGMENT_BACKWARDS(id=segment.id)))
            # If the file's whole text lacks the segment's, it is the segment's text that was edited.
            text = one_line(segment.text)
            if segment.words and one_line(text_of(segment.words)) != text and text in whole:
                listener(problem := TranscriptCode.WORDS_DIFFER(path=name, id=segment.id))
                warnings.append(TranscriptWarning(WORDS_DIFFER, str(problem), segment.start, segment.end))
        segments = tuple(map(reconciled, read.segments))
        if any(later.start < earlier.start for earlier, later in pairwise(segments)):
            segments = renumber(sorted(segments, key=lambda segment: segment.start))
        return replace(read, segments=segments, warnings=tuple(warnings))


def _write(path: Path, content: bytes, *, overwrite: bool) -> None:
    try:
        target = path.resolve()  # write through a link, not over it
        if target.exists():
            if not target.is_file():
                raise OutputError(TranscriptCode.TARGET_NOT_A_FILE(path=path))
            if not _is_document(target):
                raise OutputError(TranscriptCode.TARGET_MAY_BE_RECORDING(path=path))
            with target.open("rb") as file:
                existing = hashlib.file_digest(file, "sha256").digest()
            if not overwrite and existing not in (hashlib.sha256(content).digest(), _written.get(target)):
                raise OutputError(TranscriptCode.TARGET_EXISTS(path=path))
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, content)
    except (OSError, RuntimeError, ValueError) as error:  # a loop of links and a NUL in the name are not OSErrors
        cause = getattr(error, "strerror", None) or str(error)
        raise OutputError(TranscriptCode.CANNOT_WRITE(path=path, cause=cause)) from error
    _written[target] = hashlib.sha256(content).digest()


def _is_document(path: Path) -> bool:
    """By content, since a recording can have any name."""
    with path.open("rb") as file:
        head = file.read(4096)
    if head.startswith(b"PK\x03\x04"):
        return format_of(path) == "docx"
    if head.startswith(_UTF_16_MARKS):  # MPEG audio and raw samples can begin so too
        return format_of(path) not in (None, "docx")
    return _CONTROL_BYTES.search(head) is None
