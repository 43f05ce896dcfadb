"""Naming and writing output files, without ever replacing what someone else wrote."""

import errno
import hashlib
import json
import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from itertools import count
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_app.library.files import OutputName, OutputRecord
from offscribe_app.library.paths import decode_path, fold_name, openable, path_key, plain_path
from offscribe_app.services.drives import Anchor, DriveUnavailable, is_lost, nearest_anchor
from offscribe_app.services.jobs import Export, Exported, MediaFile
from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.transcript.formats import FORMATS, SubtitleStyle, format_of, render
from offscribe_recognizer.transcript.transcript import Transcript

_MAX_OUTPUT_BYTES = 1 << 30
_DISK_FULL, _WINDOWS_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG), (39, 112, 1295)
_DRAFT_SECONDS = 0.1  # a younger draft is another process's, which is writing it now


@dataclass(frozen=True)
class _Target:
    path: Path
    format: str
    style: SubtitleStyle

    @property
    def layout(self) -> str:
        return json.dumps([self.format, *(astuple(self.style) if FORMATS[self.format].is_subtitles else ())])


class Exporter:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._drives: dict[Path, Anchor | None] = {}

    def export(self, source: MediaFile, entry: Entry, export: Export, transcript: Transcript | None = None) -> Exported:
        """Write what is missing or out of date. Raises `DriveUnavailable` for a full disk or a lost drive."""
        folder = _output_folder(source, export)
        self._check_drive(source, export)
        stem = _StemChooser(self._library, source, entry.fingerprint, entry.task, folder).assign()
        targets = _targets(folder, stem, export)
        due = [target for target in targets if not self._is_current(target, entry, export.overwrite)]
        exported = self._write(due, entry, transcript, export.overwrite, make_folder=bool(export.folder))
        if exported.problems:
            self._check_drive(source, export)
        return replace(exported, unchanged=tuple(target.path for target in targets if target not in due))

    def refresh(self, transcript: int) -> Exported:
        """After edits, bring up to date the files written from this transcript that are still there and untouched."""
        entry = self._library.transcripts.entry(transcript)
        if entry is None:
            return Exported()
        due = []
        for output in self._library.outputs.of(entry.fingerprint):
            if output.written and output.transcript == entry.id and output.version != entry.version:
                format, *style = json.loads(output.layout)
                if _digest_of(output.path) == output.digest:
                    due.append(_Target(output.path, format, SubtitleStyle(*style)))
        return self._write(due, entry, None, overwrite=False, make_folder=False)

    def foresee(self, source: MediaFile, fingerprint: str, task: str, export: Export) -> Message | None:
        """Why none of a new transcript's files could be written, if that is plain already."""
        folder = _output_folder(source, export)
        nearest = nearest_anchor(folder)
        if not self._is_drive_lost(export.folder) and nearest and not os.access(nearest.folder, os.W_OK):
            return ServiceCode.OUTPUT_FOLDER_READ_ONLY(folder=plain_path(nearest.folder))
        stem = _StemChooser(self._library, source, fingerprint, task, folder).propose(set())
        paths = [target.path for target in _targets(folder, stem, export)]
        if export.overwrite or not all(self._belongs_to_user(path, fingerprint, None) for path in paths):
            return None
        return ServiceCode.OUTPUT_LEFT_ALONE(path=plain_path(paths[0])) if paths else None

    def plan(
        self, source: MediaFile, entry: Entry | None, task: str, export: Export, taken: set[tuple[Path, str]]
    ) -> tuple[list[Path], bool]:
        """For a dry run: the files, and whether all are up to date. Changes nothing."""
        folder = _output_folder(source, export)
        stem = _StemChooser(self._library, source, entry.fingerprint if entry else "", task, folder).propose(taken)
        targets = _targets(folder, stem, export)
        current = entry is not None and all(self._is_current(target, entry, export.overwrite) for target in targets)
        return [target.path for target in targets], current

    def _is_current(self, target: _Target, entry: Entry, overwrite: bool) -> bool:
        """By the record and not the content, which a new version of Offscribe may lay out otherwise."""
        records = self._library.outputs.at(target.path) or [
            moved
            for moved in self._library.outputs.of(entry.fingerprint)
            if fold_name(moved.path.name) == fold_name(target.path.name) and not os.path.lexists(moved.path)
        ]
        wanted = (entry.id, entry.version, target.layout, True)
        digests = [one.digest for one in records if (one.transcript, one.version, one.layout, one.written) == wanted]
        if not digests or not os.path.isfile(target.path):  # noqa: PTH113 (Path.is_file can raise)
            return False
        # With a write cut short, or a wish to undo edits, only the content can tell.
        doubtful = overwrite or len(records) > 1
        return not doubtful or _digest_of(target.path) in digests

    def _belongs_to_user(self, path: Path, fingerprint: str, entry: Entry | None) -> bool:
        if (digest := _digest_of(path)) is None:
            return False
        records = [*self._library.outputs.at(path), *self._library.outputs.of(fingerprint)]
        # A file with corrections made in the window gives way only to the transcript that holds them.
        ours = (one for one in records if not one.edited or (entry and one.transcript == entry.id))
        return all(one.digest != digest for one in ours)

    def _write(
        self, due: list[_Target], entry: Entry, transcript: Transcript | None, overwrite: bool, *, make_folder: bool
    ) -> Exported:
        if not due:
            return Exported()
        transcript = transcript or self._library.transcripts.load(entry.id)
        contents, problems = {}, []
        for target in due:
            content = render(transcript, target.format, target.style)
            digest = hashlib.sha256(content).hexdigest()
            free = overwrite or not self._belongs_to_user(target.path, entry.fingerprint, entry)
            if (free or _digest_of(target.path) == digest) and path_key(target.path) != path_key(entry.path):
                about = (entry.fingerprint, entry.id, entry.version, entry.edited, target.layout)
                contents[OutputRecord(target.path, digest, *about, written=False)] = content
            else:
                problems.append(ServiceCode.OUTPUT_LEFT_ALONE(path=plain_path(target.path)))

        for output, content in contents.items():
            if not all(record.written for record in self._library.outputs.at(output.path)):
                _remove_drafts(output.path.parent, content)
        self._library.outputs.begin_write(list(contents))
        done = []
        for output, content in contents.items():
            if problem := _save(output.path, content, make_folder):
                problems.append(problem)
            else:
                done.append(output)
        self._library.outputs.end_write(done)
        return Exported(tuple(output.path for output in done), problems=tuple(problems))

    def _is_drive_lost(self, folder: Path | None) -> bool:
        """Since the first call. A deleted output folder is made again, but not on the drive under an unmounted one."""
        if folder is None:
            return False
        before = self._drives[folder] = self._drives.get(folder) or nearest_anchor(folder.absolute())
        if not before or not is_lost(before):
            return False
        return nearest_anchor(before.folder) != Anchor(before.folder.parent, before.device)

    def _check_drive(self, source: MediaFile, export: Export) -> None:
        if export.folder and self._is_drive_lost(export.folder):
            raise DriveUnavailable(ServiceCode.DRIVE_LOST(folder=plain_path(export.folder)))
        has_own_folder = export.folder and os.path.lexists(export.folder)
        if source.anchor and not has_own_folder and is_lost(source.anchor):
            raise DriveUnavailable(ServiceCode.DRIVE_LOST(folder=plain_path(source.anchor.folder)))


class _StemChooser:
    """talk, else talk.mp3, else talk.mp3.2; a translation adds .en. Names that differ only in case count as one."""

    def __init__(self, library: Library, source: MediaFile, fingerprint: str, task: str, folder: Path) -> None:
        self._outputs = library.outputs
        self._source, self._fingerprint, self._task, self._folder = source, fingerprint, task, folder
        self._source_key, self._folder_key = path_key(source.path), path_key(folder / "_")

    def propose(self, taken: set[tuple[Path, str]]) -> str:
        """The name that `assign` would give now. `taken` gathers the proposals of a dry run."""
        stem = next(stem for stem, _ in self._available() if (self._folder, fold_name(stem)) not in taken)
        taken.add((self._folder, fold_name(stem)))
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
        yield from (name.stem for name in given if (name.folder, name.source) == (self._folder_key, self._source_key))
        # The recording has moved, and its outputs with it or not at all.
        for name in given:
            if fold_name(decode_path(name.source).name) == fold_name(path.name) and self._has_files(name.stem):
                yield name.stem
        mark = ".en" if self._task == "translate" else ""
        if not self._source.shares_stem and format_of(path) is None:
            yield path.stem + mark
        yield path.name + mark
        yield from (f"{path.name}.{number}{mark}" for number in count(2))

    def _can_take_from(self, holder: OutputName) -> bool:
        if holder.source == self._source_key:
            return holder.task == self._task
        theirs = openable(decode_path(holder.source))
        if os.path.lexists(theirs):
            # On a case-blind drive, TALK.MP3 is talk.mp3.
            return holder.task == self._task and _is_same_entry(theirs, self._source.path)
        return (holder.fingerprint, holder.task) == (self._fingerprint, self._task) or not self._has_files(holder.stem)

    def _has_files(self, stem: str) -> bool:
        return any(os.path.lexists(_output_path(self._folder, stem, format)) for format in FORMATS)


def _output_folder(source: MediaFile, export: Export) -> Path:
    return openable(export.folder.absolute() / source.subfolder) if export.folder else source.path.parent


def _output_path(folder: Path, stem: str, format: str) -> Path:
    return openable(folder / f"{stem}{FORMATS[format].suffix}")


def _targets(folder: Path, stem: str, export: Export) -> list[_Target]:
    return [_Target(_output_path(folder, stem, name), name, export.subtitles) for name in dict.fromkeys(export.formats)]


def _save(path: Path, content: bytes, make_folder: bool) -> Message | None:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_atomically(path, content)
        except FileNotFoundError:  # another process, writing the same, took this one's draft for abandoned
            write_atomically(path, content)
    except OSError as error:
        if error.errno in _DISK_FULL or getattr(error, "winerror", None) in _WINDOWS_DISK_FULL:
            raise DriveUnavailable(ServiceCode.DISK_FULL(folder=plain_path(path.parent))) from error
        code = ServiceCode.OUTPUT_DENIED if isinstance(error, PermissionError) else ServiceCode.OUTPUT_NOT_WRITTEN
        return code(path=plain_path(path), reason=error.strerror)
    return None


def _remove_drafts(folder: Path, content: bytes) -> None:
    """A process that was killed while it wrote this very content has left the start of it behind."""
    with suppress(OSError):
        for draft in folder.glob(".offscribe-????????.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS and content.startswith(draft.read_bytes()):
                draft.unlink()


def _digest_of(path: Path) -> str | None:
    """None where nothing is. What cannot be read has a digest that matches nothing."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > _MAX_OUTPUT_BYTES:
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "" if os.path.lexists(path) else None


def _is_same_entry(one: Path, other: Path) -> bool:
    try:
        return fold_name(one.name) == fold_name(other.name) and os.path.samestat(one.lstat(), other.lstat())
    except OSError:
        return False
