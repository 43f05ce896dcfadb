"""The library: transcripts, unfinished work and what was written where, in one SQLite file."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

from offscribe_app.home import data_folder
from offscribe_app.library import segments
from offscribe_app.library.database import Connection, Database, LibraryError, LibraryUnwritable
from offscribe_app.library.files import OutputFiles, RecordingFiles, read_fingerprint
from offscribe_app.library.messages import LibraryCode
from offscribe_app.library.segments import Hit
from offscribe_app.library.transcripts import Entry, Recipe, Transcripts
from offscribe_app.library.work import Claims, FinishedWindows, SavedQueue
from offscribe_recognizer.core.errors import AudioError

__all__ = ["Entry", "Hit", "Library", "LibraryError", "LibraryUnwritable", "Recipe", "library_file", "read_fingerprint"]


def library_file() -> Path:
    return data_folder() / "library.sqlite"


class Library:
    """Any thread may call any method, and any number of processes may have the same library open."""

    def __init__(self, path: Path | None) -> None:
        self._database = Database(path)
        self.transcripts = Transcripts(self._database)
        self.files = RecordingFiles(self._database)
        self.windows = FinishedWindows(self._database)
        self.claims = Claims(self._database)
        self.outputs = OutputFiles(self._database)
        self.queued = SavedQueue(self._database)

    @classmethod
    def open(cls) -> Self:
        """The user's library."""
        library = cls(library_file())
        with suppress(LibraryUnwritable):
            library.scrub()  # a deletion may have been cut short
        return library

    @classmethod
    def in_memory(cls) -> Self:
        """A library that leaves nothing on the disk."""
        return cls(None)

    @property
    def persistent(self) -> bool:
        return self._database.path is not None

    def search(self, text: str, limit: int | None = None, *, prefix: bool = False) -> list[Hit]:
        """With `prefix`, the last word may be unfinished."""
        with self._database.reading() as db:
            return segments.search(db, text, limit, prefix)

    def fingerprint(self, path: Path) -> str:
        """Reads the whole file, unless it is known."""
        try:
            status = path.stat()
            fingerprint = self.files.known(path, status) or read_fingerprint(path)
        except OSError as error:
            raise AudioError(LibraryCode.RECORDING_UNREADABLE(name=path.name, reason=error.strerror)) from error
        self.files.remember(path, status, fingerprint)
        return fingerprint

    def relocate(self, entry: Entry, path: Path, *, even_if_different: bool = False) -> Entry:
        """Point a transcript at its moved recording, after seeing that it is the same."""
        if self.fingerprint(path) != entry.fingerprint and not even_if_different:
            raise LibraryError(LibraryCode.OTHER_RECORDING(name=path.name))
        return self.transcripts.reuse(entry, path.absolute())

    def delete(self, transcripts: Iterable[int], unfinished: Iterable[str] = (), *, scrub: bool = True) -> None:
        """Delete transcripts with those they superseded, and the unfinished work on the `unfinished` fingerprints.

        Recordings and exported files stay. Scrubbing rewrites the whole library, so delete many in one call.
        """
        with self._database.writing(durable=True) as db:
            fingerprints = {*unfinished}
            for number in transcripts:
                fingerprints.update(_delete_transcript(db, number))
            for fingerprint in fingerprints:
                _forget_recording(db, fingerprint)
            if fingerprints:
                db.execute("INSERT INTO deletions VALUES (NULL)")
        if scrub:
            self.scrub()

    def scrub(self) -> None:
        """Remove what is left of deleted text from the index, the file, the journal and the backups, if any is."""
        with self._database.reading() as db:
            latest = db.execute("SELECT max(id) FROM deletions").fetchone()[0]
        if latest is None:
            return
        with self._database.writing() as db:
            # Until its parts are merged, the index keeps deleted words.
            db.execute("INSERT INTO segment_index (segment_index) VALUES ('optimize')")
        if self._database.scrub():
            with self._database.writing() as db:
                db.execute("DELETE FROM deletions WHERE id <= ?", (latest,))

    def close(self) -> None:
        self.claims.close()
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _delete_transcript(db: Connection, number: int) -> list[str]:
    query = """
        SELECT id, fingerprint FROM transcripts
        WHERE (id = :id OR superseded)
            AND (fingerprint, variant) = (SELECT fingerprint, variant FROM transcripts WHERE id = :id)
    """
    rows = db.execute(query, {"id": number}).fetchall()
    for deleted, _ in rows:
        segments.clear(db, deleted)
        db.execute("DELETE FROM transcripts WHERE id = ?", (deleted,))
    return [fingerprint for _, fingerprint in rows]


def _forget_recording(db: Connection, fingerprint: str) -> None:
    db.execute("DELETE FROM windows WHERE fingerprint = ?", (fingerprint,))
    if not db.execute("SELECT 1 FROM transcripts WHERE fingerprint = ?", (fingerprint,)).fetchone():
        for table in ("files", "names", "outputs"):
            db.execute(f"DELETE FROM {table} WHERE fingerprint = ?", (fingerprint,))
