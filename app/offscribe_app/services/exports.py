"""Writing transcripts to files, without ever replacing what someone else wrote."""

import hashlib
import json
import os
import stat
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from enum import Enum, auto
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_app.library.outputs import Output
from offscribe_app.library.paths import folded, place, shortened
from offscribe_app.services.drives import Stalled, is_full, is_lost, nearest_anchor
from offscribe_app.services.events import Exported
from offscribe_app.services.names import Naming, output_folder, output_path
from offscribe_app.services.orders import Anchor, Export, MediaFile
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.transcript.formats import SubtitleStyle, render
from offscribe_recognizer.transcript.transcript import Transcript

_MAX_OUTPUT_BYTES = 1 << 30
_DRAFT_SECONDS = 0.1  # a younger draft is another process's, which is writing it now


class _Owner(Enum):
    NOBODY = auto()
    US = auto()
    USER = auto()


@dataclass(frozen=True)
class _Target:
    path: Path
    format: str
    style: SubtitleStyle

    @property
    def layout(self) -> str:
        return json.dumps([self.format, *(astuple(self.style) if self.format in ("srt", "vtt") else ())])


class Exporter:
    """`remedy` ends the sentence about a file that is left alone, in the words of the face that shows it."""

    def __init__(self, library: Library, remedy: str = "Rename it, or export to another folder.") -> None:
        self._library = library
        self._remedy = remedy
        self._drives: dict[Path, Anchor | None] = {}

    def export(self, source: MediaFile, entry: Entry, export: Export, transcript: Transcript | None = None) -> Exported:
        """Write what is missing or out of date. Raises `Stalled` for a full disk or a lost drive."""
        folder = output_folder(source, export)
        self._check_drive(source, export)
        stem = Naming(self._library, source, entry.fingerprint, entry.task, folder).give()
        due, unchanged = [], []
        for target in _targets(folder, stem, export):
            if self._is_current(target, entry, export.overwrite):
                unchanged.append(target.path)
            else:
                due.append(target)
        written, problems = self._write(due, entry, transcript, export.overwrite, make_folder=bool(export.folder))
        if problems:
            self._check_drive(source, export)
        return Exported(written, tuple(unchanged), problems)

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
        written, problems = self._write(due, entry, None, overwrite=False, make_folder=False)
        return Exported(written, (), problems)

    def foresee(self, source: MediaFile, fingerprint: str, task: str, export: Export) -> str | None:
        """Why none of a new transcript's files could be written, if that is plain already."""
        folder = output_folder(source, export)
        self._note_drive(export)
        nearest = nearest_anchor(folder)
        if nearest and not self._is_drive_lost(export) and not os.access(nearest.folder, os.W_OK):
            return f"{shortened(nearest.folder)} is read-only. Choose another output folder."
        stem = Naming(self._library, source, fingerprint, task, folder).propose()
        paths = [target.path for target in _targets(folder, stem, export)]
        if export.overwrite or any(self._owner(path, fingerprint, None) is not _Owner.USER for path in paths):
            return None
        return self._left_alone(paths[0]) if paths else None

    def plan(
        self, source: MediaFile, entry: Entry | None, task: str, export: Export, taken: set[tuple[Path, str]]
    ) -> tuple[list[Path], bool]:
        """For a dry run: the files, and whether all are up to date. Changes nothing."""
        folder = output_folder(source, export)
        stem = Naming(self._library, source, entry.fingerprint if entry else "", task, folder).propose(taken)
        targets = _targets(folder, stem, export)
        current = entry is not None and all(self._is_current(target, entry, export.overwrite) for target in targets)
        return [target.path for target in targets], current

    def _is_current(self, target: _Target, entry: Entry, overwrite: bool) -> bool:
        """By the record and not the content, which a new version of Offscribe may lay out otherwise."""
        records = self._library.outputs.at(target.path) or [
            moved
            for moved in self._library.outputs.of(entry.fingerprint)
            if folded(moved.path.name) == folded(target.path.name) and not os.path.lexists(moved.path)
        ]
        wanted = (entry.id, entry.version, target.layout, True)
        digests = [one.digest for one in records if (one.transcript, one.version, one.layout, one.written) == wanted]
        if not digests or not os.path.isfile(target.path):  # noqa: PTH113 (Path.is_file can raise)
            return False
        # With a write cut short, or a wish to undo edits, only the content can tell.
        doubtful = overwrite or len(records) > 1
        return not doubtful or _digest_of(target.path) in digests

    def _owner(self, path: Path, fingerprint: str, entry: Entry | None) -> _Owner:
        digest = _digest_of(path)
        if digest is None:
            return _Owner.NOBODY
        records = [*self._library.outputs.at(path), *self._library.outputs.of(fingerprint)]
        # A file with corrections made in the window gives way only to the transcript that holds them.
        ours = (one for one in records if not one.edited or (entry and one.transcript == entry.id))
        return _Owner.US if any(one.digest == digest for one in ours) else _Owner.USER

    def _write(
        self, due: list[_Target], entry: Entry, transcript: Transcript | None, overwrite: bool, *, make_folder: bool
    ) -> tuple[tuple[Path, ...], tuple[str, ...]]:
        if not due:
            return (), ()
        transcript = transcript or self._library.transcripts.load(entry.id)
        contents, problems = {}, []
        for target in due:
            content = render(transcript, target.format, target.style)
            digest = hashlib.sha256(content).hexdigest()
            free = overwrite or self._owner(target.path, entry.fingerprint, entry) is not _Owner.USER
            if (free or _digest_of(target.path) == digest) and place(target.path) != place(entry.path):
                about = (entry.fingerprint, entry.id, entry.version, entry.edited, target.layout)
                contents[Output(target.path, digest, *about, written=False)] = content
            else:
                problems.append(self._left_alone(target.path))

        for output, content in contents.items():
            if not all(record.written for record in self._library.outputs.at(output.path)):
                _remove_drafts(output.path.parent, content)
        self._library.outputs.announce(list(contents))
        done = []
        for output, content in contents.items():
            if problem := _save(output.path, content, make_folder):
                problems.append(problem)
            else:
                done.append(output)
        self._library.outputs.confirm(done)
        return tuple(output.path for output in done), tuple(problems)

    def _left_alone(self, path: Path) -> str:
        return f"{shortened(path)} was edited, or not written by Offscribe, and is left alone. {self._remedy}"

    def _note_drive(self, export: Export) -> None:
        if export.folder and self._drives.get(export.folder) is None:
            self._drives[export.folder] = nearest_anchor(export.folder.absolute())

    def _is_drive_lost(self, export: Export) -> bool:
        """A deleted output folder is made again, but not on the drive that lies under an unmounted one."""
        before = self._drives.get(export.folder) if export.folder else None
        if not before or not is_lost(before):
            return False
        now = nearest_anchor(before.folder)
        return now is None or now != Anchor(before.folder.parent, before.device)

    def _check_drive(self, source: MediaFile, export: Export) -> None:
        self._note_drive(export)
        if export.folder and self._is_drive_lost(export):
            raise Stalled(f"{shortened(export.folder)} cannot be reached. Connect its drive again.")
        has_own_folder = export.folder and os.path.lexists(export.folder)
        if source.anchor and not has_own_folder and is_lost(source.anchor):
            raise Stalled(f"{shortened(source.anchor.folder)} cannot be reached. Connect its drive again.")


def _targets(folder: Path, stem: str, export: Export) -> list[_Target]:
    return [_Target(output_path(folder, stem, name), name, export.subtitles) for name in dict.fromkeys(export.formats)]


def _save(path: Path, content: bytes, make_folder: bool) -> str | None:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_atomically(path, content)
        except FileNotFoundError:  # another process, writing the same, took this one's draft for abandoned
            write_atomically(path, content)
    except OSError as error:
        if is_full(error):
            raise Stalled(f"The disk that holds {shortened(path.parent)} is full. Make room on it.") from error
        remedy = "Close any program that has it open, or choose" if isinstance(error, PermissionError) else "Choose"
        return f"{shortened(path)} cannot be written: {error.strerror}. {remedy} another output folder."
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
