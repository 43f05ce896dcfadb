"""Who speaks in retried speech, by the names that the edited transcript uses."""

import threading
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_recognizer.core.errors import AudioError, ModelError, UsageError
from offscribe_recognizer.core.options import Setup, Speakers
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.speakers import unused_name
from offscribe_recognizer.transcript.transcript import Transcript
from offscribe_recognizer.transcript.words import words_of

_SAME_WORD_SECONDS = 0.5
_AGREEMENT = 0.9  # the share of words on which the channels must bear the names out


def with_voices(
    library: Library, entry: Entry, path: Path, retried: Transcript, setup: Setup, cancel: threading.Event
) -> Transcript:
    """Speakers that were added after transcribing are not among its options, so a retry has to listen for them."""
    edited = library.transcripts.load(entry.id).segments
    if _has_speakers(retried.segments) or not _has_speakers(edited):
        return retried
    from offscribe_app.services.speakers import speakers_of
    from offscribe_recognizer.pipeline.speakers.models import listed_speaker_models

    def labelled(way: Speakers) -> tuple[Segment, ...]:
        return speakers_of(library, entry, path, way, setup, Monitor(cancel=cancel))(retried.segments)

    with suppress(AudioError):  # most recordings have no channel for each speaker
        if _agrees(segments := labelled("channels"), edited):
            return replace(retried, segments=segments)
    if setup.speaker_models or listed_speaker_models(setup.model_dir).installed:  # nobody has asked for a download
        with suppress(AudioError, ModelError, UsageError):  # the text matters more than its labels
            return replace(retried, segments=labelled("auto"))
    return retried


def names_for(retried: Sequence[Segment], edited: Sequence[Segment]) -> dict[str, str | None]:
    """Each label of the retry gets the name that most of its words have in `edited`, and a new voice a free one."""
    names: dict[str, str | None] = {}
    for (label, name), _ in _shared_words(retried, edited).most_common():
        names.setdefault(label, name)
    labels_were_removed = bool(edited) and not _has_speakers(edited)
    taken = {segment.speaker for segment in edited}
    for segment in retried:
        if (voice := segment.speaker) and voice not in names:
            names[voice] = None if labels_were_removed else unused_name(taken) if voice in taken else voice
            taken.add(names[voice])
    return names


def speaker_around(edited: Sequence[Segment], index: int) -> str | None:
    """For speech whose voice is unknown. Between two people, no name is better than the wrong one."""
    speakers = {segment.speaker for segment in edited[max(index - 1, 0) : index + 1]}
    return speakers.pop() if len(speakers) == 1 else None


def _has_speakers(segments: Sequence[Segment]) -> bool:
    return any(segment.speaker for segment in segments)


def _agrees(retried: Sequence[Segment], edited: Sequence[Segment]) -> bool:
    shared, names = _shared_words(retried, edited), names_for(retried, edited)
    return sum(shared[pair] for pair in names.items()) >= _AGREEMENT * shared.total()


def _shared_words(retried: Sequence[Segment], edited: Sequence[Segment]) -> Counter[tuple[str, str | None]]:
    """How many words each label has in common with each name. Edits keep the times, so these tell the same word."""
    heard = sorted((word.start, one.speaker) for one in retried if one.speaker for word in words_of(one))
    shared: Counter[tuple[str, str | None]] = Counter()
    for segment in edited if heard else ():
        for word in words_of(segment):
            index = bisect_left(heard, (word.start, ""))
            gap, label = min((abs(start - word.start), label) for start, label in heard[max(index - 1, 0) : index + 1])
            if gap <= _SAME_WORD_SECONDS:
                shared[label, segment.speaker] += 1
    return shared
