"""Connections, transactions and migrations, for many threads and many processes at once."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

from offscribe_app.library import schema
from offscribe_app.library.paths import is_on_network
from offscribe_recognizer.core.errors import OffscribeError

Connection = sqlite3.Connection

_PATIENCE = 60.0  # seconds to wait for another writer
_PASSING = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)


class LibraryError(OffscribeError):
    """A library that cannot be used."""


class LibraryUnwritable(LibraryError):
    """A fault that may pass, such as a full disk. Nothing of the transaction was kept."""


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
            self._prepare()
        except OSError as error:
            raise LibraryError(
                f"{path}: the library cannot be opened: {error.strerror}. Set OFFSCRIBE_HOME, or use --no_library."
            ) from error
        except LibraryError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One snapshot, which a writer on the same computer does not hold up."""
        with self._borrowed() as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self, *, durable: bool = False) -> Iterator[Connection]:
        """All or nothing. A power cut may undo the last few transactions, but not a durable one or those before it."""
        with self._writing, self._borrowed() as connection:
            connection.execute(f"PRAGMA synchronous = {'NORMAL' if self._wal and not durable else 'FULL'}")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")

    def scrub(self) -> bool:
        """Leave no trace of deleted rows in the file, its journal or a backup. False if a reader is in the way."""
        for backup in self.path.parent.glob(f"{self.path.name}.backup-*") if self.path else ():
            try:
                backup.unlink(missing_ok=True)
            except OSError as error:
                raise LibraryError(f"{backup}: still holds deleted text: {error.strerror}. Delete it.") from error
        with self._writing, self._borrowed() as connection:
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
    def _borrowed(self) -> Iterator[Connection]:
        # A database in memory has one connection, which threads take in turn.
        with self._writing if self.path is None else nullcontext(), self._explained():
            if self._closed:
                raise LibraryError("The library has been closed.")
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
        connection = sqlite3.connect(self.path or ":memory:", _PATIENCE, isolation_level=None, check_same_thread=False)
        for setting in ("foreign_keys = ON", "secure_delete = ON", "journal_size_limit = 8000000"):
            connection.execute(f"PRAGMA {setting}")
        if self.path is None:
            connection.execute("PRAGMA temp_store = MEMORY")
        return connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _PASSING:
                cause = "the disk is full" if code == sqlite3.SQLITE_FULL else str(error)
                raise LibraryUnwritable(f"{self.path}: the library cannot be written: {cause}.") from error
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise LibraryError(f"{self.path}: the library is damaged. Move it away to start a new one.") from error
            if code == sqlite3.SQLITE_READONLY:
                raise LibraryError(
                    f"{self.path}: the library is read-only. Set OFFSCRIBE_HOME, or use --no_library."
                ) from error
            raise

    def _prepare(self) -> None:
        with self.reading() as connection:
            version = self._version(connection)
        if self.path:
            self._choose_journal("delete" if is_on_network(self.path.parent) else "wal")
        if version < len(schema.MIGRATIONS):
            self._migrate()

    def _version(self, connection: Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(schema.MIGRATIONS):
            raise LibraryError(
                f"{self.path}: the library is from a newer Offscribe. Update Offscribe, or use --no_library."
            )
        return version

    def _choose_journal(self, mode: str) -> None:
        """WAL needs shared memory, which the computers that share a network drive do not have."""
        deadline = time.monotonic() + _PATIENCE
        with self._borrowed() as connection:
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
            if self.path and 0 < version < len(schema.MIGRATIONS):
                self._back_up(self.path.with_name(f"{self.path.name}.backup-{version}"))
            for step in schema.MIGRATIONS[version:]:
                for statement in step.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
            connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")

    def _back_up(self, target: Path) -> None:
        draft = target.with_name(f"{target.name}.part")
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with self._borrowed() as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.replace(target)
