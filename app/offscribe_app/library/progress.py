"""Unfinished work: the windows that are done, and the window's queue."""

import json
from collections.abc import Iterable
from typing import Any

from offscribe_app.library.database import Database
from offscribe_recognizer.transcript.parts import WindowResult


class Windows:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, fingerprint: str, work: str, revision: str, result: WindowResult) -> None:
        row = (fingerprint, work, result.index, revision, json.dumps(result.to_dict()))
        with self._database.writing() as db:
            db.execute("REPLACE INTO windows VALUES (?, ?, ?, ?, ?)", row)

    def kept(self, fingerprint: str, work: str, revision: str | None = None) -> tuple[WindowResult, ...]:
        """In order. With a `revision`, only those that this revision of the model has made."""
        query = """
            SELECT content FROM windows WHERE fingerprint = ? AND work = ? AND revision = coalesce(?, revision)
            ORDER BY number
        """
        with self._database.reading() as db:
            rows = db.execute(query, (fingerprint, work, revision)).fetchall()
        return tuple(WindowResult.from_dict(json.loads(content)) for (content,) in rows)

    def discard(self, fingerprint: str, work: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM windows WHERE fingerprint = ? AND work = ?", (fingerprint, work))


class Queued:
    """The queue's own records, which the library only keeps in order."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> list[dict[str, Any]]:
        with self._database.reading() as db:
            return [json.loads(content) for (content,) in db.execute("SELECT content FROM queued ORDER BY position")]

    def save(
        self, records: Iterable[tuple[int, float, dict[str, Any]]], gone: Iterable[int], *, afresh: bool = False
    ) -> None:
        rows = [(number, position, json.dumps(record, default=str)) for number, position, record in records]
        with self._database.writing() as db:
            if afresh:
                db.execute("DELETE FROM queued")
            db.executemany("DELETE FROM queued WHERE id = ?", [(number,) for number in gone])
            db.executemany("REPLACE INTO queued VALUES (?, ?, ?)", rows)
