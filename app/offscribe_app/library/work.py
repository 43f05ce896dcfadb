"""Unfinished work: who is doing it, the windows that are done, and the saved queue."""

import json
import secrets
import sqlite3
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from offscribe_app.library.database import Connection, Database, LibraryError, LibraryUnwritable, Store
from offscribe_app.library.messages import LibraryCode
from offscribe_recognizer.transcript.parts import WindowResult


class Claims:
    """One owner for each piece of work, by a lock that dies with its process.

    An owner holds an exclusive SQLite lock on an empty file of its own, which works wherever the library itself does.
    A claim counts while that lock is held. Owners come and go only inside a transaction on the library, so nobody can
    see a file that is not yet locked.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.path.parent / "locks" if database.path else None
        self._name = secrets.token_hex(8)
        self._lock: Connection | None = None
        self._held: set[str] = set()
        self._taking = threading.Lock()

    def take(self, work: str) -> bool:
        """False if the work has an owner, this one included."""
        with self._taking:
            free = work not in self._held and (self._folder is None or self._record(work, self._folder))
            if free:
                self._held.add(work)
        return free

    def holds(self, work: str) -> bool:
        return work in self._held

    def release(self, work: str) -> None:
        with suppress(LibraryError):  # a row that cannot be deleted stops counting when this process ends
            self._database.write("DELETE FROM claims WHERE work = ? AND owner = ?", work, self._name)
        self._held.discard(work)

    def close(self) -> None:
        if self._lock and self._folder:
            self._lock.close()
            with suppress(OSError):
                (self._folder / self._name).unlink()

    def _record(self, work: str, folder: Path) -> bool:
        with self._database.writing() as db:
            self._lock = self._lock or self._register_owner(db, folder)
            row = db.execute("SELECT owner FROM claims WHERE work = ?", (work,)).fetchone()
            if row and row[0] != self._name and _is_locked(folder / row[0]):
                return False
            db.execute("REPLACE INTO claims VALUES (?, ?)", (work, self._name))
        return True

    def _register_owner(self, db: Connection, folder: Path) -> Connection:
        try:
            folder.mkdir(exist_ok=True)
            owners = {path.name for path in folder.iterdir()}
        except OSError as error:
            raise LibraryUnwritable(LibraryCode.CANNOT_WRITE(path=folder, reason=error.strerror)) from error
        for owner in owners.union(row[0] for row in db.execute("SELECT DISTINCT owner FROM claims")):
            if not _is_locked(folder / owner):
                db.execute("DELETE FROM claims WHERE owner = ?", (owner,))
                with suppress(OSError):
                    (folder / owner).unlink()
        return _locked(folder / self._name)


def _locked(path: Path) -> Connection:
    lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _is_locked(path: Path) -> bool:
    try:
        if path.exists():
            _locked(path).close()
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


class FinishedWindows(Store):
    def save(self, fingerprint: str, work: str, revision: str, result: WindowResult) -> None:
        row = (fingerprint, work, result.index, revision, json.dumps(result.to_dict()))
        self._database.write("REPLACE INTO windows VALUES (?, ?, ?, ?, ?)", *row)

    def load(self, fingerprint: str, work: str, revision: str | None = None) -> tuple[WindowResult, ...]:
        """In order. With a `revision`, only those that this revision of the model has made."""
        query = """
            SELECT content FROM windows WHERE fingerprint = ? AND work = ? AND revision = coalesce(?, revision)
            ORDER BY number
        """
        rows = self._database.read(query, fingerprint, work, revision)
        return tuple(WindowResult.from_dict(json.loads(content)) for (content,) in rows)

    def discard(self, fingerprint: str, work: str) -> None:
        self._database.write("DELETE FROM windows WHERE fingerprint = ? AND work = ?", fingerprint, work)


class QueueRecord(NamedTuple):
    id: int
    position: float
    content: str  # only the queue reads it


class SavedQueue(Store):
    def load(self) -> list[QueueRecord]:
        return [QueueRecord(*row) for row in self._database.read("SELECT * FROM queued ORDER BY position")]

    def save(self, records: Sequence[QueueRecord], deleted: Iterable[int] = ()) -> None:
        with self._database.writing() as db:
            db.executemany("DELETE FROM queued WHERE id = ?", [(number,) for number in deleted])
            db.executemany("REPLACE INTO queued VALUES (?, ?, ?)", records)
