"""Writing output files, without ever replacing what someone else wrote."""

import errno
import hashlib
import json
import os
import stat
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from datetime import date
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_app.library.files import OutputRecord
from offscribe_app.library.paths import fold_name, path_key, plain_path, real_path
from offscribe_app.services.drives import Anchor, DriveUnavailable, is_lost, nearest_anchor
from offscribe_app.services.formats import FORMATS
from offscribe_app.services.jobs import Export, Exported, MediaFile
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.output_names import StemChooser, output_path
from offscribe_recognizer.audio.filetypes import is_plain_text
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.transcript.document_style import (
    ENGLISH_PHRASES,
    PLAIN_DOCUMENT,
    Chapter,
    DocumentStyle,
    Phrases,
)
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.transcript import Transcript

_MAX_OUTPUT_BYTES = 1 << 30
_LONGEST_NAME = 255
_NO_TRANSCRIPT = 0  # in the record of a file that was written from another file
_CLEAN = " clean"  # after the format, in the record of a file
_DISK_FULL, _WINDOWS_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG), (39, 112, 1295)
_DRAFT_SECONDS = 0.1  # a younger draft is another process's, which is writing it now


@dataclass(frozen=True)
class _Target:
    path: Path
    format: str
    export: Export

    @classmethod
    def with_layout(cls, path: Path, layout: str) -> "_Target":
        name, *style = json.loads(layout)
        format, export = name.removesuffix(_CLEAN), Export(clean=name.endswith(_CLEAN))
        if FORMATS[format].is_subtitles:
            return cls(path, format, replace(export, subtitles=SubtitleStyle(*style)))
        return cls(path, format, replace(export, document=DocumentStyle(*style)))

    @property
    def layout(self) -> str:
        row, export = FORMATS[self.format], self.export
        is_styled = row.is_document and export.document != PLAIN_DOCUMENT
        style = astuple(export.subtitles) if row.is_subtitles else astuple(export.document) if is_styled else ()
        return json.dumps([self.format + _CLEAN * export.cleans(self.format), *style])

    def content(self, chapters: Sequence[Chapter]) -> bytes:
        return self.export.content(self.format, *chapters, folder=Path(plain_path(self.path.parent)))


def chapter_of(entry: Entry, transcript: Transcript, phrases: Phrases = ENGLISH_PHRASES) -> Chapter:
    """With the title and the date that the window shows above it."""
    recording = Path(plain_path(entry.path)) if entry.has_recording else None
    title = entry.title or entry.path.stem
    return Chapter(transcript, title, date.fromtimestamp(entry.created).isoformat(), recording, phrases)


@dataclass(frozen=True)
class _Replacing:
    """Who wants to write, which decides what may be replaced."""

    is_own: Callable[[str], bool]  # of a fingerprint
    fingerprint: str
    recording: Path | None
    overwrite: bool
    transcript: int | None


class Exporter:
    def __init__(self, library: Library, phrases: Phrases = ENGLISH_PHRASES) -> None:
        self._library, self.phrases = library, phrases
        self._drives: dict[Path, Anchor | None] = {}

    def export(
        self,
        source: MediaFile,
        entry: Entry,
        export: Export,
        transcript: Transcript | None = None,
        aligned_from: Path | None = None,
    ) -> Exported:
        """Write what is missing or out of date. Raises `DriveUnavailable` for a full disk or a lost drive.

        The file `aligned_from` is never replaced: if one would be, all get another name.
        """
        self._check_drive(source, export)
        names = StemChooser(self._library, source, entry.fingerprint, entry.task, export, entry)
        stem = export.name or self._library.transcripts.opened_name(entry.id) or names.assign()
        while aligned_from and any(_is_same(one.path, aligned_from) for one in _targets(names.folder, stem, export)):
            stem += ".aligned"
        targets = _targets(names.folder, stem, export)
        due = [target for target in targets if not self._is_current(target, entry, export.overwrite)]
        recording = source.path if entry.has_recording else None
        replacing = _Replacing(names.is_own, entry.fingerprint, recording, export.overwrite, entry.id)
        chapters = [chapter_of(entry, transcript, self.phrases)] if transcript else ()
        exported = self._write(due, entry, chapters, replacing, make_folder=bool(export.folder))
        if exported.problems:
            self._check_drive(source, export)
        unchanged = tuple(target.path for target in targets if target not in due)
        notices = tuple(self._edits_left_out(names.folder, stem, entry)) if exported.written else ()
        return replace(exported, unchanged=unchanged, notices=notices)

    def export_on_request(
        self, source: MediaFile, entry: Entry, export: Export, transcript: Transcript | None = None
    ) -> Exported:
        """As `export`, but a file that was edited since is in the way: whoever asks now expects the present text."""
        exported = self.export(source, entry, export, transcript)
        edited = [path for path in exported.unchanged if self._was_edited(path, entry)]
        problems = tuple(ServiceCode.OUTPUT_LEFT_ALONE(path=plain_path(path)) for path in edited)
        return replace(
            exported,
            unchanged=tuple(path for path in exported.unchanged if path not in edited),
            problems=exported.problems + problems,
            in_the_way=(*exported.in_the_way, *edited),
        )

    def chapter(self, entry: Entry) -> Chapter:
        return chapter_of(entry, self._library.transcripts.load(entry.id), self.phrases)

    def usual_stem(self, source: MediaFile, entry: Entry, export: Export) -> str:
        """What `export` would call the files if it were given no name."""
        names = StemChooser(self._library, source, entry.fingerprint, entry.task, export, entry)
        return self._library.transcripts.opened_name(entry.id) or names.propose(set())

    def convert(self, path: Path, chapter: Chapter, export: Export) -> Exported:
        """Write the transcript that was read from `path`. If Offscribe wrote that file, its siblings give way."""
        targets = _targets(export.folder.absolute() if export.folder else path.parent, export.name or path.stem, export)
        due = [target for target in targets if not _is_same(target.path, path)]
        if not due:
            return Exported(problems=(ServiceCode.OUTPUT_IS_INPUT(path=plain_path(path)),))
        records = self._library.outputs.at(path)
        fingerprint = records[0].fingerprint if records else _digest(path_key(path))
        edited = all(record.edited or record.digest != _digest_of(path) for record in records)
        return self._write_apart(due, [chapter], fingerprint, export, edited=edited)

    def join(self, chapters: Sequence[Chapter], folder: Path, export: Export) -> Exported:
        """Write many transcripts as one document in each format. It replaces only one of the same titles."""
        fingerprint = _digest(json.dumps(sorted(chapter.title for chapter in chapters)).encode())
        return self._write_apart(_targets(folder.absolute(), export.name, export), chapters, fingerprint, export)

    def _write_apart(
        self, due: list[_Target], chapters: Sequence[Chapter], fingerprint: str, export: Export, *, edited: bool = True
    ) -> Exported:
        """Files that no one transcript of the library keeps up to date."""
        stand_in = Entry(_NO_TRANSCRIPT, fingerprint, Path(), "", "", None, 0.0, 0.0, 0, edited, True, False)
        replacing = _Replacing(fingerprint.__eq__, fingerprint, None, export.overwrite, _NO_TRANSCRIPT)
        return self._write(due, stand_in, chapters, replacing, make_folder=bool(export.folder))

    def refresh(self, transcript: int) -> Exported:
        """After edits, bring up to date the files written from this transcript that are still there and untouched."""
        entry = self._library.transcripts.entry(transcript)
        if entry is None:
            return Exported()
        due = []
        for output in self._library.outputs.of(entry.fingerprint):
            is_outdated = output.written and output.transcript == entry.id and output.version != entry.version
            if is_outdated and _digest_of(output.path) == output.digest:
                due.append(_Target.with_layout(output.path, output.layout))
        recording = entry.path if entry.has_recording else None
        replacing = _Replacing(entry.fingerprint.__eq__, entry.fingerprint, recording, False, entry.id)
        return self._write(due, entry, (), replacing, make_folder=False)

    def foresee(self, source: MediaFile, fingerprint: str, task: str, export: Export) -> Message | None:
        """Why none of a new transcript's files could be written, if that is plain already."""
        predicted = self.predict(source, fingerprint, task, export, None, set())
        return None if predicted.written else next(iter(predicted.problems), None)

    def predict(
        self,
        source: MediaFile,
        fingerprint: str,
        task: str,
        export: Export,
        entry: Entry | None,
        taken: set[tuple[Path, str]],
    ) -> Exported:
        """What `export` would do with `entry`, or with a new transcript. Changes nothing but `taken`, the names."""
        names = StemChooser(self._library, source, fingerprint, task, export, entry)
        targets = _targets(names.folder, names.propose(taken), export)
        due = [target for target in targets if not (entry and self._is_current(target, entry, export.overwrite))]
        unchanged = tuple(target.path for target in targets if target not in due)
        nearest = nearest_anchor(names.folder)
        if not self._is_drive_lost(export.folder) and due and nearest and not os.access(nearest.folder, os.W_OK):
            return Exported((), unchanged, (ServiceCode.OUTPUT_FOLDER_READ_ONLY(folder=plain_path(nearest.folder)),))
        replacing = _Replacing(names.is_own, fingerprint, source.path, export.overwrite, entry.id if entry else None)
        chapters = [self.chapter(entry)] if entry and due else ()
        problems = {}
        for target in due:
            digest = _digest(target.content(chapters)) if chapters else None
            problems[target.path] = self._obstacle(target.path, digest, replacing)
        written = tuple(path for path, problem in problems.items() if not problem)
        left = tuple(path for path, one in problems.items() if one and one.code is ServiceCode.OUTPUT_LEFT_ALONE)
        return Exported(written, unchanged, tuple(filter(None, problems.values())), in_the_way=left)

    def plan(
        self, source: MediaFile, entry: Entry | None, task: str, export: Export, taken: set[tuple[Path, str]]
    ) -> tuple[list[Path], bool]:
        predicted = self.predict(source, entry.fingerprint if entry else "", task, export, entry, taken)
        return [*predicted.written, *predicted.unchanged], not (predicted.written or predicted.problems)

    def _records(self, path: Path, fingerprint: str) -> list[OutputRecord]:
        """What was written there, or to a file that has since been moved there."""
        return self._library.outputs.at(path) or [
            moved
            for moved in self._library.outputs.of(fingerprint)
            if fold_name(moved.path.name) == fold_name(path.name) and not os.path.lexists(moved.path)
        ]

    def _is_current(self, target: _Target, entry: Entry, overwrite: bool) -> bool:
        """By the record and not the content, which a new version of Offscribe may lay out otherwise."""
        records = self._records(target.path, entry.fingerprint)
        wanted = (entry.id, entry.version, target.layout, True)
        digests = [one.digest for one in records if (one.transcript, one.version, one.layout, one.written) == wanted]
        if not digests or entry.version < 0 or not os.path.isfile(target.path):  # noqa: PTH113 (Path.is_file can raise)
            return False
        # With a write cut short, or a wish to undo edits, only the content can tell.
        doubtful = overwrite or len(records) > 1
        return not doubtful or _digest_of(target.path) in digests

    def _edits_left_out(self, folder: Path, stem: str, entry: Entry) -> Iterator[Message]:
        for path in (output_path(folder, stem, format) for format in FORMATS):
            if self._was_edited(path, entry):
                yield ServiceCode.EDITS_LEFT_OUT(name=path.name)

    def _was_edited(self, path: Path, entry: Entry) -> bool:
        digests = [one.digest for one in self._records(path, entry.fingerprint)] if os.path.lexists(path) else []
        return bool(digests) and _digest_of(path) not in digests

    def _obstacle(self, path: Path, digest: str | None, replacing: _Replacing) -> Message | None:
        """Why content with this digest may not, or cannot, be written there."""
        if (present := _digest_of(path)) is None:
            return _name_too_long(path)
        if _may_be_recording(path, replacing.recording):
            return ServiceCode.OUTPUT_NOT_A_DOCUMENT(path=plain_path(path))
        if replacing.overwrite or present == digest:
            return None
        for one in [*self._library.outputs.at(path), *self._library.outputs.of(replacing.fingerprint)]:
            # A file with corrections made in the window gives way only to the transcript that holds them.
            gives_way = not one.edited or one.transcript == replacing.transcript
            if one.digest == present and gives_way and replacing.is_own(one.fingerprint):
                return None
        return ServiceCode.OUTPUT_LEFT_ALONE(path=plain_path(path))

    def _write(
        self,
        due: list[_Target],
        entry: Entry,
        chapters: Sequence[Chapter],
        replacing: _Replacing,
        *,
        make_folder: bool,
    ) -> Exported:
        if not due:
            return Exported()
        chapters = chapters or [self.chapter(entry)]
        contents, problems, in_the_way = {}, [], []
        for target in due:
            content = target.content(chapters)
            if problem := self._obstacle(target.path, digest := _digest(content), replacing):
                problems.append(problem)
                if problem.code is ServiceCode.OUTPUT_LEFT_ALONE:
                    in_the_way.append(target.path)
            else:
                about = (entry.fingerprint, entry.id, entry.version, entry.edited, target.layout)
                contents[OutputRecord(target.path, digest, *about, written=False)] = content

        for output, content in contents.items():
            if not all(record.written for record in self._library.outputs.at(output.path)):
                _remove_drafts(Path(real_path(output.path)).parent, content)
        self._library.outputs.begin_write(list(contents))
        done = []
        for output, content in contents.items():
            if problem := _save(output.path, content, make_folder):
                problems.append(problem)
            else:
                done.append(output)
        self._library.outputs.end_write(done)
        return Exported(tuple(output.path for output in done), problems=tuple(problems), in_the_way=tuple(in_the_way))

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


def _targets(folder: Path, stem: str, export: Export) -> list[_Target]:
    names = dict.fromkeys(export.formats)
    return [_Target(output_path(folder, stem, name), name, export) for name in names]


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
        return _name_too_long(path) or code(path=plain_path(path), reason=error.strerror)
    return None


def _name_too_long(path: Path) -> Message | None:
    """Asks the drive, in the nearest folder that exists, since each kind has its own limit."""
    if not (nearest := nearest_anchor(path.parent)):
        return None
    for name in path.relative_to(nearest.folder).parts:
        try:
            (nearest.folder / name).lstat()
        except OSError as error:
            # Windows calls it an invalid name.
            if error.errno == errno.ENAMETOOLONG or (error.errno == errno.EINVAL and len(name) > _LONGEST_NAME):
                code = ServiceCode.OUTPUT_NAME_TOO_LONG if name == path.name else ServiceCode.FOLDER_NAME_TOO_LONG
                return code(path=plain_path(path))
    return None


def _may_be_recording(path: Path, recording: Path | None) -> bool:
    """A link is written through, so what it leads to must be a document."""
    real = Path(real_path(path))
    if recording and path_key(real) == path_key(Path(real_path(recording))):
        return True
    if not os.path.lexists(real) or not path.is_symlink():
        return False
    is_named_alike = real.suffix == path.suffix
    return not real.is_file() or not (is_named_alike or not real.stat().st_size or is_plain_text(real))


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def _remove_drafts(folder: Path, content: bytes) -> None:
    """A process that was killed while it wrote this very content has left the start of it behind."""
    with suppress(OSError):
        for draft in folder.glob(".offscribe-????????.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS and content.startswith(draft.read_bytes()):
                draft.unlink()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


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
