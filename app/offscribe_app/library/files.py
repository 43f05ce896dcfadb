"""Knowing a recording by its content, without reading it twice."""

import hashlib
import os
import threading
from pathlib import Path

from offscribe_app.library.database import Database
from offscribe_app.library.paths import place
from offscribe_recognizer.core.errors import Cancelled


def stamp(status: os.stat_result) -> str:
    """Changes whenever the content may have. Tools that put the date back cannot do that to the change time."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def read_fingerprint(path: Path, cancel: threading.Event | None = None) -> str:
    """Every byte counts: bleeping one name in a WAV file changes neither its size nor its ends."""
    digest = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while block := file.read(1 << 20):
            if cancel and cancel.is_set():
                raise Cancelled
            digest.update(block)
    return digest.hexdigest()


class Files:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known(self, path: Path, status: os.stat_result) -> str | None:
        """The fingerprint, if the file has not changed since it was last read."""
        with self._database.reading() as db:
            query = "SELECT fingerprint FROM files WHERE place = ? AND stamp = ?"
            row = db.execute(query, (place(path), stamp(status))).fetchone()
        return row[0] if row else None

    def remember(self, path: Path, status: os.stat_result, fingerprint: str) -> None:
        with self._database.writing() as db:
            db.execute("REPLACE INTO files VALUES (?, ?, ?)", (place(path), stamp(status), fingerprint))

    def noticed(self, path: Path) -> bool:
        """Whether a watched folder has handed over this file, as it is now."""
        with self._database.reading() as db:
            return db.execute("SELECT 1 FROM noticed WHERE mark = ?", (_mark(path),)).fetchone() is not None

    def notice(self, paths: list[Path]) -> None:
        marks = [(_mark(path),) for path in paths]
        with self._database.writing() as db:
            db.executemany("INSERT OR IGNORE INTO noticed VALUES (?)", marks)


def _mark(path: Path) -> str:
    """A digest, because it outlives the deletion of the transcript and must not tell the file's name."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return hashlib.sha256(place(path) + f" {status.st_size} {status.st_mtime_ns}".encode()).hexdigest()[:32]
