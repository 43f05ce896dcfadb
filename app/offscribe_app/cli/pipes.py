"""Recordings that come through standard input or a pipe.

Each is copied to a temporary file first, because decoders must seek: an MP4's index is usually at its end.
"""

import os
import re
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from offscribe_app.cli.flags import user_path
from offscribe_app.services.jobs import MediaFile, Order
from offscribe_app.services.output_names import output_path
from offscribe_app.services.scan import source_at
from offscribe_recognizer.core.errors import AudioError, UsageError

STANDARD_INPUT = ("-", "/dev/stdin")
_WITHOUT_FOLDER = re.compile(r"(?:/dev/fd/|/proc/\w+/fd/|\\\\[.?]\\pipe\\).*", re.IGNORECASE)  # as from <(command)


@dataclass(frozen=True)
class Pipe:
    word: str  # as it was typed
    name: str
    folder: Path | None = None  # where it lies, if files can go beside it

    @property
    def shown(self) -> Path:
        return Path(self.name if self.word == "-" else self.word)

    @contextmanager
    def copied(self, order: Order) -> Iterator[tuple[MediaFile, Order]]:
        """Reads it to its end, and gives the copy with the order that keeps its files out of the temporary folder."""
        name = Path(self.name)
        if export := order.export:
            folder = export.folder or self.folder or Path.cwd()
            order = replace(order, export=replace(export, folder=folder))
            # The library knows nothing of pipes, so no earlier file counts as this recording's own.
            stems = (f"{name.stem}-{number}" if number > 1 else name.stem for number in count(1))
            name = name if export.overwrite else name.with_stem(next(one for one in stems if _is_free(one, order)))
        with tempfile.TemporaryDirectory(prefix="offscribe-", ignore_cleanup_errors=True) as scratch:
            self._copy_to(Path(scratch, name))
            yield source_at(Path(scratch, name)), order

    def _copy_to(self, copy: Path) -> None:
        is_standard = self.word in STANDARD_INPUT
        if is_standard and (sys.stdin is None or sys.stdin.isatty()):
            raise UsageError("Nothing comes on standard input: pipe a recording in, or name a file.")
        try:
            source = nullcontext(sys.stdin.buffer) if is_standard else user_path(self.word).open("rb")
            with source as pipe, copy.open("wb") as file:
                shutil.copyfileobj(pipe, file)
        except OSError as error:
            remedy = f"check the pipe, and that {tempfile.gettempdir()} has room"
            raise AudioError(f"{self.shown}: could not be read ({error.strerror or error}); {remedy}") from error


def pipe_named(word: str) -> Pipe | None:
    if word in STANDARD_INPUT:
        return Pipe(word, "stdin")
    if _WITHOUT_FOLDER.fullmatch(word):  # by its name alone: on Windows, asking about a pipe uses it up
        return Pipe(word, "pipe")
    path = user_path(word)
    try:
        return Pipe(word, path.name, path.parent) if stat.S_ISFIFO(path.stat().st_mode) else None
    except (OSError, ValueError):
        return None


def _is_free(stem: str, order: Order) -> bool:
    assert order.export and order.export.folder
    stem += ".en" if order.options.task == "translate" else ""
    return not any(os.path.lexists(output_path(order.export.folder, stem, name)) for name in order.export.formats)
