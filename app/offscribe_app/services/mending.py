"""Bringing what a retry has found into a transcript that the user has edited."""

from bisect import bisect_right
from dataclasses import replace

from offscribe_app.library import Entry, Library, LibraryError
from offscribe_app.services.mended_speakers import names_for, speaker_around
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Segment, Word
from offscribe_recognizer.transcript.transcript import Transcript
from offscribe_recognizer.transcript.words import text_of


def mend(library: Library, number: int, retried: Transcript) -> Entry:
    while True:
        entry = _entry(library, number)
        found = missing_speech(library.transcripts.load(number), retried)
        if library.transcripts.mend(entry, found, retried.warnings):
            return _entry(library, number)


def missing_speech(edited: Transcript, retried: Transcript) -> list[tuple[int, Segment]]:
    """The new words inside the failed ranges where `edited` has no segment, each run with the index it goes before."""
    failed = [
        (warning.start or 0.0, edited.duration if warning.end is None else warning.end)
        for warning in edited.warnings
        if warning.code == SPEECH_FAILED
    ]
    starts = [segment.start for segment in edited.segments]
    names = names_for(retried.segments, edited.segments)
    found = []
    for segment in retried.segments:
        runs: dict[int, list[int]] = {}
        for position, word in enumerate(segment.words):
            middle = (word.start + word.end) / 2
            index = bisect_right(starts, middle)
            if not any(start <= middle <= end for start, end in failed):
                continue
            if retried.options.speakers == "channels":
                free = not any(_holds(one, word, names.get(segment.speaker or "")) for one in edited.segments[:index])
            else:
                free = index == 0 or edited.segments[index - 1].end < middle
            if free:
                runs.setdefault(index, []).append(position)
        for index, positions in runs.items():
            words = [segment.words[position] for position in positions]
            start, end = words[0].start, words[-1].end
            speaker = names[segment.speaker] if segment.speaker else speaker_around(edited.segments, index)
            part = replace(segment, start=start, end=end, text=text_of(words), words=tuple(words), speaker=speaker)
            found.append((index, part))
    return found


def _holds(segment: Segment, word: Word, speaker: str | None) -> bool:
    """Channels overlap, so another person's segment holds a word only if that was reassigned to them."""
    if segment.end < (word.start + word.end) / 2:
        return False
    return segment.speaker == speaker or any(own.start == word.start for own in segment.words)


def _entry(library: Library, number: int) -> Entry:
    if entry := library.transcripts.entry(number):
        return entry
    raise LibraryError("The transcript has been deleted from the library.")
