"""Merging the speech that a retry has found, and its speakers, into a transcript that the user has edited."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_app.services.labelling import find_labeller
from offscribe_recognizer.core.errors import AudioError, ModelError, UsageError
from offscribe_recognizer.core.options import Setup, Speakers
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Segment, Word
from offscribe_recognizer.transcript.speakers import unused_name
from offscribe_recognizer.transcript.text import text_of, words_of
from offscribe_recognizer.transcript.transcript import Transcript

_SAME_WORD_SECONDS = 0.5
_AGREEMENT = 0.9  # the share of words on which the channels must agree with the names


def merge_retry(library: Library, entry: Entry, retried: Transcript) -> Entry:
    """Starts over if the user edits the text meanwhile."""
    transcripts = library.transcripts
    while True:
        entry = transcripts.require(entry.id)
        if transcripts.insert_retried(entry, missing_speech(transcripts.load(entry.id), retried), retried.warnings):
            return transcripts.require(entry.id)


def with_speakers(
    library: Library, entry: Entry, path: Path, retried: Transcript, setup: Setup, monitor: Monitor
) -> Transcript:
    """Speakers that were added after transcribing are not among its options, so a retry has to find them itself."""
    edited = library.transcripts.load(entry.id).segments
    if _has_speakers(retried.segments) or not _has_speakers(edited):
        return retried
    from offscribe_recognizer.models.catalogue import ModelPurpose
    from offscribe_recognizer.models.store import list_models

    def labelled(way: Speakers) -> tuple[Segment, ...]:
        return find_labeller(library, entry, path, way, setup, monitor)(retried.segments)

    with suppress(AudioError):  # most recordings have no channel for each speaker
        if _agrees(segments := labelled("channels"), edited):
            return replace(retried, segments=segments)
    # Only with models that are here, because nobody has asked for a download.
    if setup.speaker_models or list_models(setup.model_dir, ModelPurpose.SPEAKERS)[0].installed:
        with suppress(AudioError, ModelError, UsageError):  # the text matters more than its labels
            return replace(retried, segments=labelled("auto"))
    return retried


def missing_speech(edited: Transcript, retried: Transcript) -> list[tuple[int, Segment]]:
    """The new words inside the failed ranges where `edited` has no segment, each run with the index it goes before."""
    failed = sorted(
        (warning.start or 0.0, edited.duration if warning.end is None else warning.end)
        for warning in edited.warnings
        if warning.code == SPEECH_FAILED
    )
    failed_until = list(accumulate((end for _, end in failed), max))
    starts = [segment.start for segment in edited.segments]
    latest_ends = list(accumulate((segment.end for segment in edited.segments), max))
    names = _speaker_names(retried.segments, edited.segments)
    found = []
    for segment in retried.segments:
        runs: dict[int, list[int]] = {}
        for position, word in enumerate(segment.words):
            middle = (word.start + word.end) / 2
            index = bisect_right(starts, middle)
            if not (begun := bisect_right(failed, (middle, math.inf))) or failed_until[begun - 1] < middle:
                continue
            if retried.options.speakers == "channels":
                near = edited.segments[bisect_left(latest_ends, middle) : index]
                free = not any(_holds(one, word, names.get(segment.speaker or "")) for one in near)
            else:
                free = index == 0 or edited.segments[index - 1].end < middle
            if free:
                runs.setdefault(index, []).append(position)
        for index, positions in runs.items():
            words = [segment.words[position] for position in positions]
            start, end = words[0].start, words[-1].end
            speaker = names[segment.speaker] if segment.speaker else _speaker_around(edited.segments, index)
            part = replace(segment, start=start, end=end, text=text_of(words), words=tuple(words), speaker=speaker)
            found.append((index, part))
    return found


def _holds(segment: Segment, word: Word, speaker: str | None) -> bool:
    """Channels overlap, so another person's segment holds a word only if that was reassigned to them."""
    if segment.end < (word.start + word.end) / 2:
        return False
    return segment.speaker == speaker or any(own.start == word.start for own in segment.words)


def _speaker_names(retried: Sequence[Segment], edited: Sequence[Segment]) -> dict[str, str | None]:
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


def _speaker_around(edited: Sequence[Segment], index: int) -> str | None:
    """For speech whose voice is unknown. Between two people, no name is better than the wrong one."""
    speakers = {segment.speaker for segment in edited[max(index - 1, 0) : index + 1]}
    return speakers.pop() if len(speakers) == 1 else None


def _has_speakers(segments: Sequence[Segment]) -> bool:
    return any(segment.speaker for segment in segments)


def _agrees(retried: Sequence[Segment], edited: Sequence[Segment]) -> bool:
    shared, names = _shared_words(retried, edited), _speaker_names(retried, edited)
    return sum(shared[pair] for pair in names.items()) >= _AGREEMENT * shared.total()


def _shared_words(retried: Sequence[Segment], edited: Sequence[Segment]) -> Counter[tuple[str, str | None]]:
    """How many words each label has in common with each name. Edits keep the times, so these tell the same word."""
    timed = sorted((word.start, one.speaker) for one in retried if one.speaker for word in words_of(one))
    shared: Counter[tuple[str, str | None]] = Counter()
    for segment in edited if timed else ():
        for word in words_of(segment):
            index = bisect_left(timed, (word.start, ""))
            gap, label = min((abs(start - word.start), label) for start, label in timed[max(index - 1, 0) : index + 1])
            if gap <= _SAME_WORD_SECONDS:
                shared[label, segment.speaker] += 1
    return shared
