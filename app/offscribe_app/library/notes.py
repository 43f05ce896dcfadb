"""Highlights, notes and bookmarks. They hold times and no text, so a quote follows its corrections."""

from typing import NamedTuple

from offscribe_app.library.database import Store

_DELETE = "DELETE FROM notes WHERE transcript = ? AND start = ? AND end = ?"


class PassageNote(NamedTuple):
    """A bookmark ends where it starts. A highlight has no comment."""

    start: float
    end: float
    comment: str = ""


class PassageNotes(Store):
    def of(self, transcript: int) -> list[PassageNote]:
        columns = "CAST(start AS REAL), CAST(end AS REAL), CAST(comment AS TEXT)"
        query = f"SELECT {columns} FROM notes WHERE transcript = ? ORDER BY start, end"
        return [PassageNote(*row) for row in self._database.read(query, transcript)]

    def put(self, transcript: int, note: PassageNote) -> None:
        """It replaces a note on the same passage. Nothing happens if the transcript is gone."""
        with self._database.writing(durable=True) as db:
            db.execute(_DELETE, (transcript, note.start, note.end))
            query = "INSERT INTO notes SELECT NULL, id, ?, ?, ? FROM transcripts WHERE id = ?"
            db.execute(query, (*note, transcript))

    def delete(self, transcript: int, note: PassageNote) -> None:
        with self._database.writing(durable=True) as db:
            db.execute(_DELETE, (transcript, note.start, note.end))
