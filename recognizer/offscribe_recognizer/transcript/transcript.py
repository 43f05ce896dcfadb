"""The public `Transcript`: loading it, and saving it without destroying someone's work."""

import hashlib
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from offscribe_recognizer.core.errors import OutputError, UsageError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.transcript.formats import FORMATS, format_of, render
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle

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
    ) -> None:
        """Writes the format that the suffix names, such as txt, srt or json, unless `format` is given.

        A file that this process wrote and nobody has edited, or that holds these very bytes, is replaced. Any other
        needs `overwrite=True`, and one that may be a recording is refused even then, with an `OutputError`.
        """
        path = Path(path)
        if (format := format or format_of(path)) is None:
            suffixes = ", ".join(row.suffix for row in FORMATS.values())
            raise UsageError(TranscriptCode.UNKNOWN_SUFFIX(path=path, suffixes=suffixes))
        content = render(self, format.lower(), SubtitleStyle(max_line_width, max_line_count))
        _write(path, content, overwrite=overwrite)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a JSON file that Offscribe wrote."""
        try:
            with Path(path).open("rb") as file:
                head = file.read(64)
                if b"{" in head:  # so that a film given by mistake is not read into memory
                    return cls.from_dict(json.loads(head + file.read()))
        except UsageError as error:
            raise UsageError(TranscriptCode.IN_FILE(path=path, problem=error.message)) from error
        except OSError as error:
            raise UsageError(TranscriptCode.CANNOT_READ(path=path, cause=error.strerror)) from error
        except (ValueError, RecursionError) as error:
            raise UsageError(TranscriptCode.NOT_JSON(path=path, cause=str(error))) from error
        raise UsageError(TranscriptCode.NOT_JSON(path=path, cause=TranscriptCode.NO_OPENING_BRACE()))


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
