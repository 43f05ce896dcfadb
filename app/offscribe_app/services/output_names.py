"""Which name a recording's output files get, and when a changed recording may keep the name that it had."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_app.library.files import OutputName
from offscribe_app.library.paths import decode_path, fold_name, openable, path_key
from offscribe_app.services.formats import FORMATS, format_of
from offscribe_app.services.jobs import Export, MediaFile
from offscribe_recognizer.transcript.transcript import Transcript

_PHRASE_WORDS = 4
_PACE_PHRASES = 8  # how far back the pace is compared
_PACE_SECONDS = 0.3
_KEPT_SHARE = 0.8


def output_folder(source: MediaFile, export: Export) -> Path:
    return openable(export.folder.absolute() / source.subfolder) if export.folder else source.path.parent


def output_path(folder: Path, stem: str, format: str) -> Path:
    return openable(folder / f"{stem}{FORMATS[format].suffix}")


def free_stem(paths: Sequence[Path]) -> str:
    """talk (2), or the next number under which none of these files of one recording exists."""
    suffixes = [FORMATS[format_of(path) or "txt"].suffix for path in paths]
    stems = (f"{paths[0].name[: -len(suffixes[0])]} ({number})" for number in count(2))
    return next(stem for stem in stems if not any(os.path.lexists(paths[0].parent / (stem + s)) for s in suffixes))


def own_fingerprints(library: Library, fingerprint: str, entry: Entry | None) -> Callable[[str], bool]:
    """Whether a fingerprint is this recording's, now or before it grew or was edited. Only `entry` can tell that."""

    @cache
    def is_own(other: str) -> bool:
        if other == fingerprint or entry is None:
            return other == fingerprint
        earlier = (one for one in library.transcripts.entries(other) if one.task == entry.task)
        return any(continues(library.transcripts.load(entry.id), library.transcripts.load(one.id)) for one in earlier)

    return is_own


def continues(later: Transcript, earlier: Transcript) -> bool:
    """Whether `later` has most of the earlier words, at the same pace: a second take has the words alone."""
    starts: dict[tuple[str, ...], list[float]] = {}
    for phrase, start in _phrases(later):
        starts.setdefault(phrase, []).append(start)
    phrases = _phrases(earlier)
    shifts: deque[float] = deque(maxlen=_PACE_PHRASES)
    kept: set[int] = set()
    for first, (phrase, start) in enumerate(phrases):
        if phrase in starts:
            expected = start + (shifts[0] if shifts else 0)
            found = min(starts[phrase], key=lambda time: abs(time - expected))
            if not shifts or abs(found - expected) <= _PACE_SECONDS:
                kept.update(range(first, first + _PHRASE_WORDS))
            shifts.append(found - start)
    return len(kept) >= _KEPT_SHARE * (len(phrases) + _PHRASE_WORDS - 1)


def _phrases(transcript: Transcript) -> list[tuple[tuple[str, ...], float]]:
    """Every run of a few words, and when it starts."""
    words = [word for segment in transcript.segments for word in segment.words]
    spelt = [re.sub(r"\W", "", word.word.casefold()) for word in words]
    firsts = range(len(words) - _PHRASE_WORDS + 1)
    return [(tuple(spelt[first : first + _PHRASE_WORDS]), words[first].start) for first in firsts]


class StemChooser:
    """talk, else talk.mp3, else talk.mp3.2; a translation adds .en. Names that differ only in case count as one."""

    def __init__(
        self, library: Library, source: MediaFile, fingerprint: str, task: str, export: Export, entry: Entry | None
    ) -> None:
        self.folder = output_folder(source, export)
        self.is_own = own_fingerprints(library, fingerprint, entry)
        self._outputs, self._overwrite = library.outputs, export.overwrite
        self._source, self._fingerprint, self._task = source, fingerprint, task
        self._source_key, self._folder_key = path_key(source.path), path_key(self.folder / "_")

    def propose(self, taken: set[tuple[Path, str]]) -> str:
        """The name that `assign` would give now. `taken` gathers the proposals of a dry run."""
        stem = next(stem for stem, _ in self._available() if (self.folder, fold_name(stem)) not in taken)
        taken.add((self.folder, fold_name(stem)))
        return stem

    def assign(self) -> str:
        for stem, holder in self._available():
            name = OutputName(self._folder_key, stem, self._source_key, self._task, self._fingerprint)
            if name == holder or self._outputs.assign(name, holder):
                return stem
        raise AssertionError("the candidates never end")

    def _available(self) -> Iterator[tuple[str, OutputName | None]]:
        for stem in self._candidates():
            holder = self._outputs.holder(self._folder_key, stem)
            if holder is None or self._can_take_from(holder):
                yield stem, holder

    def _candidates(self) -> Iterator[str]:
        path = self._source.path
        given = [name for name in self._outputs.names(self._source_key, self._fingerprint) if name.task == self._task]
        here = [name for name in given if (name.folder, name.source) == (self._folder_key, self._source_key)]
        yield from (name.stem for name in here if name.fingerprint == self._fingerprint)
        yield from (name.stem for name in here if self.is_own(name.fingerprint))
        # The recording has moved, and its outputs with it or not at all.
        for name in given:
            same_name = fold_name(decode_path(name.source).name) == fold_name(path.name)
            if same_name and self.is_own(name.fingerprint) and self._has_files(name.stem):
                yield name.stem
        mark = ".en" if self._task == "translate" else ""
        if not self._source.shares_stem and format_of(path) is None:
            yield path.stem + mark
        yield path.name + mark
        yield from (f"{path.name}.{number}{mark}" for number in count(2))

    def _can_take_from(self, holder: OutputName) -> bool:
        theirs = openable(decode_path(holder.source))
        # On a case-blind drive, TALK.MP3 is talk.mp3.
        if holder.source == self._source_key or _is_same_entry(theirs, self._source.path):
            # Recorders reuse their file names, so the path alone does not make it the same recording.
            return holder.task == self._task and (
                self._overwrite or not self._has_files(holder.stem) or self.is_own(holder.fingerprint)
            )
        if os.path.lexists(theirs):
            return False
        return (holder.fingerprint, holder.task) == (self._fingerprint, self._task) or not self._has_files(holder.stem)

    def _has_files(self, stem: str) -> bool:
        return any(os.path.lexists(output_path(self.folder, stem, format)) for format in FORMATS)


def _is_same_entry(one: Path, other: Path) -> bool:
    try:
        return fold_name(one.name) == fold_name(other.name) and os.path.samestat(one.lstat(), other.lstat())
    except OSError:
        return False
