"""Writing other formats from what exists already: a JSON transcript, subtitles, or a transcript in the library."""

import os
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from offscribe_app.library import Entry, Library, LibraryError
from offscribe_app.library.paths import path_key, plain_path
from offscribe_app.services.exports import Exporter, chapter_of
from offscribe_app.services.jobs import Export, Exported
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.opening import recording_beside
from offscribe_app.services.scan import is_media, source_at
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.transcript.cues import make_cues
from offscribe_recognizer.transcript.document_style import Chapter
from offscribe_recognizer.transcript.editing import renumber
from offscribe_recognizer.transcript.reading import read_transcript
from offscribe_recognizer.transcript.set_cues import release_cues
from offscribe_recognizer.transcript.transcript import Transcript


@dataclass(frozen=True)
class Original:
    path: Path  # of the file that was read, or of the recording if there is an `entry`
    transcript: Transcript
    entry: Entry | None = None
    earlier: bool = False  # another recording, or another transcript of it, has taken its place

    @property
    def chapter(self) -> Chapter:
        if self.entry:
            return chapter_of(self.entry, self.transcript)
        saved = date.fromtimestamp(self.path.stat().st_mtime).isoformat()
        return Chapter(self.transcript, self.path.stem, saved, recording_beside(self.path.absolute()))

    def recut(self) -> "Original":
        """With every cue left to the style."""
        segments = self.transcript.segments
        released = renumber(release_cues(segments, make_cues(segments)))
        # No version of the library's text is this one, so its files never count as up to date.
        entry = self.entry and replace(self.entry, version=-1)
        return replace(self, transcript=replace(self.transcript, segments=released), entry=entry)


class Converter:
    def __init__(self, library: Library) -> None:
        self._library, self._exporter = library, Exporter(library)

    def read(self, path: Path, listener: Listener = ignore) -> list[Original]:
        """A recording's path gives every transcript that the library has under it, the latest first."""
        if entries := self._entries_of(path):
            load = self._library.transcripts.load
            return [Original(path, load(entry.id), entry, earlier=entry is not entries[0]) for entry in entries]
        if is_media(path.name):
            raise LibraryError(ServiceCode.NOT_IN_LIBRARY(path=plain_path(path)))
        return [Original(path, read_transcript(path, listener))]

    def write(self, original: Original, export: Export) -> Exported:
        if not export.formats:
            return Exported()
        if not original.entry:
            return self._exporter.convert(original.path, original.chapter, export)
        return self._exporter.export_on_request(source_at(original.path), original.entry, export, original.transcript)

    def join(self, originals: list[Original], export: Export) -> Exported:
        return self._exporter.join(
            [one.chapter for one in originals], export.folder or originals[0].path.parent, export
        )

    def _entries_of(self, path: Path) -> list[Entry]:
        """Those of the recording that is there now, even if it was transcribed elsewhere, and of earlier ones."""
        is_there = is_media(path.name) and os.path.isfile(path)  # noqa: PTH113 (Path's can raise)
        present = self._library.fingerprint(path) if is_there else None
        name, key = os.path.normcase(path.name), path_key(path)
        found = [
            entry
            for entry in self._library.transcripts.entries()
            if entry.fingerprint == present
            or (entry.has_recording and os.path.normcase(entry.path.name) == name and path_key(entry.path) == key)
        ]
        return sorted(found, key=lambda entry: (entry.fingerprint == present, entry.id), reverse=True)
