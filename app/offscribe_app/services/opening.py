"""Opening a subtitle file or a JSON transcript into the library, with or without its recording."""

from dataclasses import replace
from pathlib import Path

from offscribe_app.library import Entry, Library, Recipe
from offscribe_app.library.files import read_length
from offscribe_recognizer.audio.filetypes import MEDIA_SUFFIXES
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.transcript.reading import read_transcript


def open_transcript(library: Library, path: Path, recording: Path | None = None, listener: Listener = ignore) -> Entry:
    """A file that was opened before gives the same transcript, with the edits made since."""
    transcript = read_transcript(path, listener)
    content = library.fingerprint(path)
    recipe = Recipe(transcript.model.name, transcript.options, opened_from=content, opened_name=path.stem)
    for saved in library.outputs.at(path):  # it was opened before, corrected, and saved under its own name
        entry = library.transcripts.entry(saved.transcript)
        is_same = entry and (saved.digest, saved.version) == (content, entry.version)
        if entry and is_same and library.transcripts.opened_name(entry.id) and recording in (None, entry.path):
            return entry
    source = (recording or path).absolute()
    fingerprint = library.fingerprint(source)
    if entry := library.transcripts.find(fingerprint, recipe):
        return library.transcripts.reuse(entry, source)
    if recording and (alone := library.transcripts.find(content, recipe)):
        return library.relocate(alone, source)
    if recording:
        transcript = replace(transcript, duration=read_length(recording) or transcript.duration)
    return library.transcripts.add(fingerprint, source, recipe, transcript, has_recording=recording is not None)


def recording_beside(path: Path) -> Path | None:
    """film.mp4 for film.srt, film.en.srt or film.mp4.json. Of several, the largest, which is the one with pictures."""
    try:
        recordings = [
            each for each in path.parent.iterdir() if each.suffix.lower() in MEDIA_SUFFIXES and each.is_file()
        ]
        names = [path.stem.casefold().rsplit(".", dropped)[0] for dropped in range(3)]
        for name in names:
            if found := [each for each in recordings if name in (each.stem.casefold(), each.name.casefold())]:
                return max(found, key=lambda each: each.stat().st_size)
    except OSError:
        pass
    return None
