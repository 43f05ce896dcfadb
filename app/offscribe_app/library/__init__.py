"""The library: transcripts, unfinished work and what was written where, in one SQLite file."""

from offscribe_app.library.database import LibraryError, LibraryUnwritable
from offscribe_app.library.library import Library
from offscribe_app.library.search import Hit
from offscribe_app.library.transcripts import Entry

__all__ = ["Entry", "Hit", "Library", "LibraryError", "LibraryUnwritable"]
