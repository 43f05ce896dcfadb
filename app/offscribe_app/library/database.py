"""The schema, and connections, transactions and migrations for many threads and many processes at once.

In the schema, a `place` is a `paths.path_key`, a `fingerprint` is the SHA-256 of a recording's bytes, and `work` names
a recording together with the choices that it is transcribed with.
"""

import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from offscribe_app.library.messages import LibraryCode
from offscribe_app.library.paths import decode_path, is_on_network
from offscribe_recognizer.core.errors import OffscribeError

Connection = sqlite3.Connection

_BUSY_TIMEOUT = 60.0  # seconds to wait for another writer
_APPLICATION_ID = 0x4F666673  # "Offs"

_VERSION_1 = """
CREATE TABLE files (place BLOB PRIMARY KEY, stamp TEXT NOT NULL, fingerprint TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX files_by_fingerprint ON files (fingerprint);

CREATE TABLE transcripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL,
    path BLOB NOT NULL,
    choices TEXT NOT NULL,
    variant TEXT NOT NULL,
    model TEXT NOT NULL,
    model_was_default INTEGER NOT NULL,
    language TEXT,
    duration REAL NOT NULL,
    complete INTEGER NOT NULL,
    details TEXT NOT NULL,
    created REAL NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    edited INTEGER NOT NULL DEFAULT 0,
    superseded INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX transcripts_by_fingerprint ON transcripts (fingerprint);

CREATE TABLE segments (
    id INTEGER PRIMARY KEY,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    position INTEGER NOT NULL,
    content TEXT NOT NULL
);
CREATE INDEX segments_in_order ON segments (transcript, position);
CREATE VIRTUAL TABLE segment_index USING fts5 (tokens, speaker, tokenize = 'ascii', columnsize = 0);

CREATE TABLE windows (
    fingerprint TEXT NOT NULL,
    work TEXT NOT NULL,
    number INTEGER NOT NULL,
    revision TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (fingerprint, work, number)
);
CREATE TABLE claims (work TEXT PRIMARY KEY, owner TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE names (
    folder BLOB NOT NULL,
    folded BLOB NOT NULL,
    stem BLOB NOT NULL,
    source BLOB NOT NULL,
    task TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (folder, folded)
) WITHOUT ROWID;
CREATE INDEX names_by_source ON names (source);
CREATE INDEX names_by_fingerprint ON names (fingerprint);

CREATE TABLE outputs (
    place BLOB NOT NULL,
    digest TEXT NOT NULL,
    path BLOB NOT NULL,
    fingerprint TEXT NOT NULL,
    transcript INTEGER NOT NULL,
    version INTEGER NOT NULL,
    edited INTEGER NOT NULL,
    layout TEXT NOT NULL,
    written INTEGER NOT NULL,
    PRIMARY KEY (place, digest)
) WITHOUT ROWID;
CREATE INDEX outputs_by_fingerprint ON outputs (fingerprint);

CREATE TABLE queued (id INTEGER PRIMARY KEY, position REAL NOT NULL, content TEXT NOT NULL);
CREATE TABLE noticed (mark TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE deletions (id INTEGER PRIMARY KEY AUTOINCREMENT) -- those not yet scrubbed
"""

# Segments may now hold a set cue, which version 1 would drop, and a subtitle style has five more fields.
_VERSION_2 = """
ALTER TABLE transcripts ADD COLUMN has_recording INTEGER NOT NULL DEFAULT 1;
UPDATE outputs SET layout = rtrim(layout, ']') || ', 20.0, 0.0, true, false, null]' WHERE layout LIKE '%,%'
"""

# What each edit took away. One with an occasion opens a version: the state just before it.
# And what the user adds to a transcript: its title, its project and notes.
_VERSION_3 = """
CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    made REAL NOT NULL,
    occasion TEXT,
    first INTEGER NOT NULL,
    count INTEGER NOT NULL,
    taken BLOB NOT NULL
);
CREATE INDEX edits_in_order ON edits (transcript, id);

ALTER TABLE transcripts ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE transcripts ADD COLUMN project TEXT NOT NULL DEFAULT '';
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    start REAL NOT NULL,
    end REAL NOT NULL,
    comment TEXT NOT NULL
);
CREATE INDEX notes_in_order ON notes (transcript, start)
"""

# Each step is statements between semicolons, and the schema's version is the number of steps taken.
# A released step never changes: add another.
MIGRATIONS: tuple[str, ...] = (_VERSION_1, _VERSION_2, _VERSION_3)


class LibraryError(OffscribeError):
    """A library that cannot be used."""


class LibraryUnwritable(LibraryError):
    """A fault that may pass, such as a full disk. Nothing of the transaction was kept."""


@contextmanager
def decoding(db: Connection, transcript: int) -> Iterator[None]:
    """Around the reading of a transcript's JSON, in which SQLite itself sees no damage."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error) as error:
        file = db.execute("PRAGMA database_list").fetchone()[2]
        (recording,) = db.execute("SELECT path FROM transcripts WHERE id = ?", (transcript,)).fetchone()
        raise LibraryError(LibraryCode.DAMAGED_TRANSCRIPT(path=file, name=decode_path(recording).name)) from error


class Database:
    """Without a path, all is in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._writing = threading.RLock()
        self._idle: list[Connection] = []
        self._closed = False
        self._wal = False
        try:
            if path and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
            with self.reading() as connection:
                version = self._version(connection)
            if path:
                self._choose_journal("delete" if is_on_network(path.parent) else "wal")
            if version < len(MIGRATIONS):
                self._migrate()
        except OSError as error:
            raise LibraryError(LibraryCode.CANNOT_OPEN(path=path, reason=error.strerror)) from error
        except LibraryError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One snapshot, which a writer on the same computer does not hold up."""
        with self._connection() as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self, *, durable: bool = False) -> Iterator[Connection]:
        """All or nothing. A power cut may undo the last few transactions, but not a durable one or those before it."""
        with self._writing, self._connection() as connection:
            connection.execute(f"PRAGMA synchronous = {'NORMAL' if self._wal and not durable else 'FULL'}")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")

    def read(self, query: str, *values: object) -> list[Any]:
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def write(self, query: str, *values: object) -> None:
        with self.writing() as connection:
            connection.execute(query, values)

    def scrub(self) -> bool:
        """Leave no trace of deleted rows in the file, its journal or a backup. False if a reader is in the way."""
        for backup in self.path.parent.glob(f"{self.path.name}.backup-*") if self.path else ():
            try:
                backup.unlink(missing_ok=True)
            except OSError as error:
                raise LibraryError(LibraryCode.BACKUP_NOT_DELETED(path=backup, reason=error.strerror)) from error
        with self._writing, self._connection() as connection:
            # secure_delete misses the copies that a page keeps of rows that have moved to another.
            connection.execute("VACUUM")
            blocked, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not blocked

    def close(self) -> None:
        self._closed = True
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        # A database in memory has one connection, which threads take in turn.
        with self._writing if self.path is None else nullcontext(), self._translated_errors():
            if self._closed:
                raise LibraryError(LibraryCode.CLOSED())
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                connection.rollback()
                self._idle.append(connection)
                if self._closed:
                    self.close()

    def _connect(self) -> Connection:
        file = self.path or ":memory:"
        connection = sqlite3.connect(file, _BUSY_TIMEOUT, isolation_level=None, check_same_thread=False)
        connection.text_factory = lambda content: content.decode(errors="replace")  # a damaged row spoils no other
        for setting in ("foreign_keys = ON", "secure_delete = ON", "journal_size_limit = 8000000"):
            connection.execute(f"PRAGMA {setting}")
        if self.path is None:
            connection.execute("PRAGMA temp_store = MEMORY")
        return connection

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_FULL:
                raise LibraryUnwritable(LibraryCode.DISK_FULL(path=self.path)) from error
            if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN):
                raise LibraryUnwritable(LibraryCode.CANNOT_WRITE(path=self.path, reason=str(error))) from error
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise LibraryError(LibraryCode.DAMAGED(path=self.path)) from error
            if code == sqlite3.SQLITE_READONLY:
                raise LibraryError(LibraryCode.READ_ONLY(path=self.path)) from error
            raise

    def _version(self, connection: Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise LibraryError(LibraryCode.TOO_NEW(path=self.path))
        return version

    def _choose_journal(self, mode: str) -> None:
        """WAL needs shared memory, which the computers that share a network drive do not have."""
        deadline = time.monotonic() + _BUSY_TIMEOUT
        with self._connection() as connection:
            while True:
                try:
                    self._wal = connection.execute(f"PRAGMA journal_mode = {mode}").fetchone()[0] == "wal"
                    return
                except sqlite3.OperationalError as error:
                    # SQLite does not wait here when two processes open a new library at once.
                    if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise
                    time.sleep(0.02)

    def _migrate(self) -> None:
        with self.writing() as connection:
            version = self._version(connection)  # another process may have been quicker
            if self.path and 0 < version < len(MIGRATIONS):
                self._back_up(self.path.with_name(f"{self.path.name}.backup-{version}"))
            for step in MIGRATIONS[version:]:
                for statement in step.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")

    def _back_up(self, target: Path) -> None:
        draft = target.with_name(f"{target.name}.part")
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with self._connection() as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.replace(target)


@dataclass
class Store:
    """Base of the classes that each look after a few tables."""

    _database: Database
