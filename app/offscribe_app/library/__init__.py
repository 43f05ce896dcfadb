"""The library: transcripts, unfinished work and what was written where, in one SQLite file."""

from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Self

from offscribe_app.home import data_folder
from offscribe_app.library import segments
from offscribe_app.library.database import Database, LibraryError, LibraryUnwritable
from offscribe_app.library.files import OutputFiles, RecordingFiles, read_fingerprint, read_length
from offscribe_app.library.messages import LibraryCode
from offscribe_app.library.notes import PassageNotes
from offscribe_app.library.segments import Hit
from offscribe_app.library.transcripts import SAME_VARIANT, Entry, Recipe, Transcripts, delete_where
from offscribe_app.library.versions import Versions
from offscribe_app.library.work import Claims, FinishedWindows, SavedQueue
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.progress import Monitor

__all__ = ["Entry", "Hit", "Library", "LibraryError", "LibraryUnwritable", "Recipe", "library_file", "read_fingerprint"]


def library_file() -> Path:
    return data_folder() / "library.sqlite"


class Library(AbstractContextManager["Library"]):
    """Any thread may call any method, and any number of processes may have the same library open."""

    def __init__(self, path: Path | None) -> None:
        self._database = Database(path)
        self.transcripts = Transcripts(self._database)
        self.versions = Versions(self._database)
        self.notes = PassageNotes(self._database)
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
        return list(self.hits(text, limit, prefix=prefix))

    def hits(self, text: str, limit: int | None = None, *, prefix: bool = False) -> Generator[Hit, None, None]:
        """As `search`, but each as it is found. It holds a connection until it ends or is closed."""
        with self._database.reading() as db:
            yield from segments.search(db, text, limit, prefix)

    def fingerprint(self, path: Path, monitor: Monitor | None = None) -> str:
        """Reads the whole file, unless it is known."""
        try:
            status = path.stat()
            fingerprint = self.files.known(path, status) or read_fingerprint(path, monitor)
        except OSError as error:
            raise AudioError(LibraryCode.RECORDING_UNREADABLE(name=path.name, reason=error.strerror)) from error
        self.files.remember(path, status, fingerprint)
        return fingerprint

    def relocate(self, entry: Entry, path: Path, *, even_if_different: bool = False) -> Entry:
        """Point a transcript at its moved recording, after seeing that it is the same. One that had none takes any."""
        if not entry.has_recording:
            return self.transcripts.attach(entry, self.fingerprint(path), path.absolute(), read_length(path))
        if self.fingerprint(path) != entry.fingerprint and not even_if_different:
            raise LibraryError(LibraryCode.OTHER_RECORDING(name=path.name))
        return self.transcripts.reuse(entry, path.absolute())

    def delete(self, transcripts: Iterable[int], unfinished: Iterable[str] = (), *, scrub: bool = True) -> None:
        """Delete transcripts with their versions and those they superseded, and the work on `unfinished` recordings.

        Recordings and exported files stay. Scrubbing rewrites the whole library, so delete many in one call.
        """
        with self._database.writing(durable=True) as db:
            fingerprints = {*unfinished}
            for number in transcripts:
                fingerprints.update(delete_where(db, f"(id = ? OR superseded) AND {SAME_VARIANT}", number, number))
            for fingerprint in fingerprints:
                db.execute("DELETE FROM windows WHERE fingerprint = ?", (fingerprint,))
                if not db.execute("SELECT 1 FROM transcripts WHERE fingerprint = ?", (fingerprint,)).fetchone():
                    for table in ("files", "names", "outputs"):
                        db.execute(f"DELETE FROM {table} WHERE fingerprint = ?", (fingerprint,))
            if fingerprints:
                db.execute("INSERT INTO deletions VALUES (NULL)")
        if scrub:
            self.scrub()

    def scrub(self) -> None:
        """Remove what is left of deleted text from the index, the file, the journal and the backups, if any is."""
        latest = self._database.read("SELECT max(id) FROM deletions")[0][0]
        if latest is None:
            return
        # Until its parts are merged, the index keeps deleted words.
        self._database.write("INSERT INTO segment_index (segment_index) VALUES ('optimize')")
        if self._database.scrub():
            self._database.write("DELETE FROM deletions WHERE id <= ?", latest)

    def close(self) -> None:
        self.claims.close()
        self._database.close()

    def __exit__(self, *exception: object) -> None:
        self.close()
