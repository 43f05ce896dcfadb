"""Gives a script's words the times of the words that were heard, and finds what only one of the two has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

import numpy as np
from rapidfuzz.distance import Levenshtein

from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.alignment.matching import Chunk, Fit, WrittenWord, match, spelling
from offscribe_recognizer.pipeline.alignment.script import Passage, Role
from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.text import width

_LETTER_SECONDS, _QUICKEST_LETTER = 0.07, 0.03
_LETTERS_A_DIGIT = 5
_MOST_DROWNED_WORDS = 20  # what someone may say under another voice, without a word of it being heard
_LEAST_UNWRITTEN_WORDS = 3  # fewer are a slip or a filler, not a passage
_LEAST_REPLACED_WORDS, _LEAST_LIKENESS = 4, 0.4  # two sentences have about 0.25 of their letters in common by chance
_SURE = 0.6  # the mean probability of words that are more than a guess
_AROUND = 100  # words on each side that show how well the model hears
_CLEAR = 0.8  # where it gets this share right, it misses no sentence
_LEAST_SHARE, _LEAST_WORDS, _FEW_WORDS = 0.25, 5, 30


@dataclass(slots=True)
class ScriptWord:
    text: str
    passage: int
    start: float = 0.0
    end: float = 0.0
    probability: float = 0.0  # stays 0 unless the model heard this very word
    spoken: bool = True
    timed: bool = False  # by heard words, rather than by its neighbours
    paired: bool = False  # with one heard word, though that may be another
    exact: bool = False

    @property
    def letters(self) -> int:
        """About how long it takes to say."""
        spelt = spelling(self.text)
        return 1 + width(spelt) + (_LETTERS_A_DIGIT - 1) * sum(map(str.isdigit, spelt))


@dataclass(frozen=True)
class Placement:
    words: list[ScriptWord]  # all of the script's; those that are not spoken have the time at which they were due
    unwritten: list[Sequence[Word]]  # passages of speech that the script lacks


def place(script: Sequence[Passage], heard: Sequence[Word], duration: float, monitor: Monitor) -> Placement | None:
    """None if the script is not this recording's."""
    words = [ScriptWord(text, number) for number, passage in enumerate(script) for text in passage.words]
    written = [
        WrittenWord(text, opens=at == 0, optional=passage.role is not Role.SPEECH)
        for passage in script
        for at, text in enumerate(passage.words)
    ]
    chunks = match(written, heard, monitor)
    agreed = sum(chunk.fit is Fit.SAME for chunk in chunks)
    if not _belongs(agreed, sum(not word.optional for word in written), len(heard)):
        return None
    for chunk in chunks:
        if chunk.written and chunk.heard:
            _share_times(words[chunk.written.start : chunk.written.stop], heard, chunk)
    extra = {at for chunk in chunks if not chunk.written for at in chunk.heard}
    for replaced, instead in list(_replaced(words, heard, chunks)):
        extra.update(instead)
        for word in replaced:
            word.spoken = word.timed = word.paired = word.exact = False
    runs = groupby(range(len(heard)), extra.__contains__)
    unwritten: list[Sequence[Word]] = [[heard[at] for at in run] for is_extra, run in runs if is_extra]
    skipped = {at for chunk in chunks if chunk.fit is Fit.SKIP for at in chunk.written}
    guesses = [some[0].start for some in unwritten if len(some) >= _LEAST_UNWRITTEN_WORDS and not _is_sure(some)]
    _mark_unspoken(words, script, skipped, guesses, duration)
    misheard: set[float] = set()
    for gap, start, end in _gaps(words, duration):
        spoken = [word for word in words[gap.start : gap.stop] if word.spoken]
        _fill(spoken, words, gap, start, end)
        if len(spoken) >= _LEAST_UNWRITTEN_WORDS:
            misheard.update(time for time in guesses if start <= time < end)
    unwritten = [some for some in unwritten if some[0].start not in misheard]
    return Placement(words, [some for some in unwritten if len(some) >= _LEAST_UNWRITTEN_WORDS])


def _belongs(agreed: int, written: int, heard: int) -> bool:
    """Either may be a small part of the other. A few words prove nothing, unless there is no more to go by."""
    if max(written, heard) < _LEAST_WORDS:
        return True
    is_brief = heard <= _FEW_WORDS
    return agreed >= max(_LEAST_SHARE * min(written, heard), 1 if is_brief else min(_LEAST_WORDS, max(written, 1)))


def _share_times(words: list[ScriptWord], heard: Sequence[Word], chunk: Chunk) -> None:
    """By their length, over the heard words' own time, so that a pause among those stays a pause."""
    said = heard[chunk.heard.start : chunk.heard.stop]
    sums = np.cumsum([0, *(word.letters for word in words)])
    places = np.arange(len(sums)) if len(words) == len(said) else sums * len(said) / sums[-1]

    def time_at(place: float, index: int) -> float:
        return said[index].start + (said[index].end - said[index].start) * (place - index)

    for word, (first, last) in zip(words, pairwise(places.tolist()), strict=True):
        word.start, word.end = time_at(first, int(first)), time_at(last, int(np.ceil(last)) - 1)
        word.timed, word.paired, word.exact = True, len(words) == len(said), chunk.fit is Fit.SAME
        word.probability = said[0].probability if word.exact else 0.0


def _replaced(
    words: Sequence[ScriptWord], heard: Sequence[Word], chunks: Sequence[Chunk]
) -> Iterator[tuple[Sequence[ScriptWord], range]]:
    """Sentences in whose place something else is said. What is only misheard still looks like what is written."""
    source = [chunk.heard for chunk in chunks for _ in chunk.written]
    for _, run in groupby(range(len(words)), lambda at: words[at].passage):
        indices = list(run)
        some, spans = [words[at] for at in indices], [source[at] for at in indices if source[at]]
        plain = [word for word in some if spelling(word.text).isalpha()]  # a number may be heard as words
        if not spans or len(plain) < _LEAST_REPLACED_WORDS or 2 * sum(word.exact for word in plain) >= len(plain):
            continue
        instead = range(spans[0].start, spans[-1].stop)
        ours, theirs = (word.text for word in some), (heard[at].word for at in instead)
        alike = Levenshtein.normalized_similarity("".join(map(spelling, ours)), "".join(map(spelling, theirs)))
        is_sure = _is_sure(heard[instead.start : instead.stop])
        is_other_speech = is_sure and len(instead) - sum(word.exact for word in some) >= _LEAST_UNWRITTEN_WORDS
        if is_other_speech and alike < _LEAST_LIKENESS and _is_clear(words, range(indices[0], indices[-1] + 1)):
            yield some, instead


def _is_sure(heard: Sequence[Word]) -> bool:
    return sum(word.probability for word in heard) >= _SURE * len(heard)


def _is_clear(words: Sequence[ScriptWord], place: range) -> bool:
    """Whether the model hears well around this place, going by the sentences of which it heard anything."""
    around = [*words[max(0, place.start - _AROUND) : place.start], *words[place.stop : place.stop + _AROUND]]
    touched = {word.passage for word in around if word.timed}
    due = [word.exact for word in around if word.spoken and word.passage in touched]
    return bool(due) and sum(due) >= _CLEAR * len(due)


def _gaps(words: Sequence[ScriptWord], duration: float) -> Iterator[tuple[range, float, float]]:
    """Each run of words without times, and the time between its neighbours."""
    for timed, run in groupby(range(len(words)), lambda at: words[at].timed):
        if not timed:
            gap = range((indices := list(run))[0], indices[-1] + 1)
            start = words[gap.start - 1].end if gap.start else 0.0
            yield gap, start, max(start, words[gap.stop].start if gap.stop < len(words) else duration)


def _mark_unspoken(
    words: list[ScriptWord], script: Sequence[Passage], skipped: set[int], guesses: Sequence[float], duration: float
) -> None:
    """Text that was not heard was either never said, or was missed. A model misses interjections and drowned voices."""
    for number, group in groupby(words, lambda word: word.passage):
        some = list(group)
        if script[number].role is not Role.SPEECH and 2 * sum(word.timed for word in some) < len(some) + 1 - any(
            word.exact for word in some
        ):
            for word in some:
                word.spoken = word.timed = word.exact = False
    timed_passages = {word.passage for word in words if word.timed}
    for gap, start, end in _gaps(words, duration):
        unheard = [at for at in gap if words[at].spoken]
        has_room = sum(words[at].letters for at in unheard) * _QUICKEST_LETTER <= end - start
        is_clear = _is_clear(words, gap) and not any(start <= time < end for time in guesses)
        if not is_clear and (has_room or len(unheard) <= _MOST_DROWNED_WORDS):
            continue
        for number, run in groupby(unheard, lambda at: words[at].passage):
            indices = list(run)
            is_passage = number not in timed_passages or not skipped.isdisjoint(indices)
            if is_passage and (len(indices) >= _LEAST_UNWRITTEN_WORDS or len(unheard) > _MOST_DROWNED_WORDS):
                for at in indices:
                    words[at].spoken = False


def _fill(spoken: list[ScriptWord], words: Sequence[ScriptWord], gap: range, start: float, end: float) -> None:
    """Words keep to the rest of their sentence, and whole sentences share the pause that is left."""
    for word in words[gap.start : gap.stop]:
        word.start = word.end = start
    if not spoken:
        return
    sums = list(accumulate((word.letters for word in spoken), initial=0))
    pace = min(_LETTER_SECONDS, (end - start) / sums[-1])
    edges = [words[at].passage if 0 <= at < len(words) else -1 for at in (gap.start - 1, gap.stop)]
    breaks = list(accumulate(a != b for a, b in pairwise([edges[0], *(word.passage for word in spoken), edges[1]])))
    spare = end - start - pace * sums[-1]
    for word, letters, passed in zip(spoken, sums, breaks, strict=False):
        word.start = start + pace * letters + spare * (passed / breaks[-1] if breaks[-1] else 0.5)
        word.end = word.start + pace * word.letters
