"""What a recording's output files are called."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from offscribe_app.library import Library
from offscribe_app.library.outputs import Name
from offscribe_app.library.paths import folded, place, reachable, unpack
from offscribe_app.services.orders import Export, MediaFile
from offscribe_recognizer.transcript.formats import FORMATS


def output_folder(source: MediaFile, export: Export) -> Path:
    return reachable(export.folder.absolute() / source.subfolder) if export.folder else source.path.parent


def output_path(folder: Path, stem: str, format: str) -> Path:
    return reachable(folder / f"{stem}.{format}")


class Naming:
    """talk, else talk.mp3, else talk.mp3.2; a translation adds .en. Names that differ only in case count as one."""

    def __init__(self, library: Library, source: MediaFile, fingerprint: str, task: str, folder: Path) -> None:
        self._outputs = library.outputs
        self._source, self._fingerprint, self._task, self._folder = source, fingerprint, task, folder
        self._source_place = place(source.path)
        self._folder_place = place(folder / "_")

    def propose(self, taken: set[tuple[Path, str]] | None = None) -> str:
        """The name that `give` would give now. `taken` gathers the proposals of a dry run."""
        taken = set() if taken is None else taken
        stem = next(stem for stem, _ in self._available() if (self._folder, folded(stem)) not in taken)
        taken.add((self._folder, folded(stem)))
        return stem

    def give(self) -> str:
        for stem, holder in self._available():
            name = Name(self._folder_place, stem, self._source_place, self._task, self._fingerprint)
            if name == holder or self._outputs.give(name, holder):
                return stem
        raise AssertionError("the candidates never end")

    def _available(self) -> Iterator[tuple[str, Name | None]]:
        for stem in self._candidates():
            holder = self._outputs.holder(self._folder_place, stem)
            if holder is None or self._can_take_from(holder):
                yield stem, holder

    def _candidates(self) -> Iterator[str]:
        path = self._source.path
        given = [name for name in self._outputs.names(self._source_place, self._fingerprint) if name.task == self._task]
        yield from (
            name.stem for name in given if (name.folder, name.source) == (self._folder_place, self._source_place)
        )
        # The recording has moved, and its outputs with it or not at all.
        for name in given:
            if folded(unpack(name.source).name) == folded(path.name) and self._has_files(name.stem):
                yield name.stem
        mark = ".en" if self._task == "translate" else ""
        if not self._source.shares_stem and path.suffix[1:].lower() not in FORMATS:
            yield path.stem + mark
        yield path.name + mark
        yield from (f"{path.name}.{number}{mark}" for number in count(2))

    def _can_take_from(self, holder: Name) -> bool:
        if holder.source == self._source_place:
            return holder.task == self._task
        theirs = reachable(unpack(holder.source))
        if os.path.lexists(theirs):
            # On a case-blind drive, TALK.MP3 is talk.mp3.
            return holder.task == self._task and _is_same_entry(theirs, self._source.path)
        return (holder.fingerprint, holder.task) == (self._fingerprint, self._task) or not self._has_files(holder.stem)

    def _has_files(self, stem: str) -> bool:
        return any(os.path.lexists(output_path(self._folder, stem, format)) for format in FORMATS)


def _is_same_entry(one: Path, other: Path) -> bool:
    try:
        return folded(one.name) == folded(other.name) and os.path.samestat(one.lstat(), other.lstat())
    except OSError:
        return False
