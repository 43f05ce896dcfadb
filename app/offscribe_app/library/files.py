"""Files on the disk: recordings, known by their content, and the outputs that Offscribe wrote."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from offscribe_app.library.database import Store
from offscribe_app.library.paths import decode_path, encode_path, fold_name, path_key
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.progress import Monitor

SLOW_TO_READ = 1 << 26  # bytes


def _stamp(status: os.stat_result) -> str:
    """Changes whenever the content may have. Tools that put the date back cannot do that to the change time."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def read_fingerprint(path: Path, monitor: Monitor | None = None) -> str:
    """Every byte counts: bleeping one name in a WAV file changes neither its size nor its ends.

    A recording past the limit of length raises `AudioError`, before minutes are spent on reading it.
    """
    if path.stat().st_size > SLOW_TO_READ:
        from offscribe_recognizer.audio.recording import refuse_if_too_long

        refuse_if_too_long(path)
    digest = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while block := file.read(1 << 20):
            if monitor:
                monitor.check()
            digest.update(block)
    return digest.hexdigest()


def read_length(path: Path) -> float | None:
    """In seconds, by its header. None if it does not say, or has no sound that can be read."""
    from offscribe_recognizer.audio.recording import open_recording

    try:
        with open_recording(path) as recording:
            return recording.duration
    except AudioError:
        return None


class RecordingFiles(Store):
    """Remembers fingerprints, so that no file is read twice for one."""

    def known(self, path: Path, status: os.stat_result) -> str | None:
        """The fingerprint, if the file has not changed since it was last read."""
        query = "SELECT fingerprint FROM files WHERE place = ? AND stamp = ?"
        rows = self._database.read(query, path_key(path), _stamp(status))
        return rows[0][0] if rows else None

    def was_seen(self, path: Path) -> bool:
        """Whether any recording at this path was ever read."""
        return bool(self._database.read("SELECT 1 FROM files WHERE place = ?", path_key(path)))

    def remember(self, path: Path, status: os.stat_result, fingerprint: str) -> None:
        self._database.write("REPLACE INTO files VALUES (?, ?, ?)", path_key(path), _stamp(status), fingerprint)

    def was_imported(self, path: Path) -> bool:
        """Whether a watched folder has added this file, as it is now, to the queue."""
        return bool(self._database.read("SELECT 1 FROM noticed WHERE mark = ?", _mark(path)))

    def mark_imported(self, paths: list[Path]) -> None:
        marks = [(_mark(path),) for path in paths]
        with self._database.writing() as db:
            db.executemany("INSERT OR IGNORE INTO noticed VALUES (?)", marks)


def _mark(path: Path) -> str:
    """A digest, because it outlives the deletion of the transcript and must not tell the file's name."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return hashlib.sha256(path_key(path) + f" {status.st_size} {status.st_mtime_ns}".encode()).hexdigest()[:32]


@dataclass(frozen=True)
class OutputName:
    """The start of the file names of one recording's outputs in one folder."""

    folder: bytes  # a path key
    stem: str
    source: bytes  # a path key
    task: str
    fingerprint: str


@dataclass(frozen=True)
class OutputRecord:
    path: Path
    digest: str
    fingerprint: str
    transcript: int
    version: int
    edited: bool  # made from a transcript with the user's corrections
    layout: str  # the format, and the settings that shaped it
    written: bool  # False from just before the file is written until just after


class OutputFiles(Store):
    def names(self, source: bytes, fingerprint: str) -> list[OutputName]:
        """The names given to the file with this path key, or to this content anywhere."""
        return self._names("source = ? OR fingerprint = ?", source, fingerprint)

    def holder(self, folder: bytes, stem: str) -> OutputName | None:
        return next(iter(self._names("folder = ? AND folded = ?", folder, encode_path(fold_name(stem)))), None)

    def assign(self, name: OutputName, taken_from: OutputName | None) -> bool:
        """False if the name is no longer as it was seen, because another process has taken it."""
        key = (name.folder, encode_path(fold_name(name.stem)))
        with self._database.writing() as db:
            row = db.execute("SELECT source FROM names WHERE folder = ? AND folded = ?", key).fetchone()
            if row and row[0] not in (name.source, taken_from and taken_from.source):
                return False
            values = (*key, encode_path(name.stem), name.source, name.task, name.fingerprint)
            db.execute("REPLACE INTO names VALUES (?, ?, ?, ?, ?, ?)", values)
        return True

    def at(self, path: Path) -> list[OutputRecord]:
        return self._outputs("place = ?", path_key(path))

    def of(self, fingerprint: str) -> list[OutputRecord]:
        return self._outputs("fingerprint = ?", fingerprint)

    def begin_write(self, outputs: list[OutputRecord]) -> None:
        """Before the files are written, so that no crash can leave one that is not known to be ours."""
        with self._database.writing(durable=True) as db:
            db.executemany("REPLACE INTO outputs VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)", map(_values, outputs))

    def end_write(self, outputs: list[OutputRecord]) -> None:
        with self._database.writing() as db:
            for values in map(_values, outputs):
                db.execute("DELETE FROM outputs WHERE place = ?", values[:1])
                db.execute("INSERT INTO outputs VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1)", values)

    def _names(self, condition: str, *values: object) -> list[OutputName]:
        query = f"SELECT folder, stem, source, task, fingerprint FROM names WHERE {condition}"
        rows = self._database.read(query, *values)
        return [OutputName(folder, stem.decode("utf-8", "surrogatepass"), *rest) for folder, stem, *rest in rows]

    def _outputs(self, condition: str, value: object) -> list[OutputRecord]:
        columns = "path, digest, fingerprint, transcript, version, edited, layout, written"
        rows = self._database.read(f"SELECT {columns} FROM outputs WHERE {condition}", value)
        return [OutputRecord(decode_path(path), *rest) for path, *rest in rows]


def _values(output: OutputRecord) -> tuple[object, ...]:
    where = (path_key(output.path), output.digest, encode_path(output.path.absolute()))
    return (*where, output.fingerprint, output.transcript, output.version, output.edited, output.layout)
