"""From edited cues back to segments. A cue that is set becomes a segment of its own, with the cue's times."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate, pairwise

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.cue_layout import plain_text, says
from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.editing import fitted, join, replace_text
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import CueLayout, Segment, Word
from offscribe_recognizer.transcript.text import (
    has_unspaced,
    letter_count,
    offset_after,
    split_words,
    spread,
    text_of,
    words_of,
)


def cue_segment(start: float, end: float, layout: CueLayout, speaker: str | None = None) -> Segment:
    """A set cue whose words have no times of their own, so that they share the cue's."""
    text = plain_text(layout)
    text = text if has_unspaced(text[:1]) else f" {text}"
    words = tuple(spread(split_words(text), start, end, 1.0))
    return Segment(0, start, end, text_of(words), words, speaker, cue=layout)


def replace_cues(segments: Sequence[Segment], old: Sequence[Cue], new: Sequence[Cue]) -> tuple[Segment, ...]:
    """Sets the cues `new` in the place of `old`, which were made from these segments.

    Words that stay keep their times. Ids are left to `renumber`, so untouched segments are the same objects.
    """
    new = [cue for cue in new if plain_text(cue.layout)]
    if not all(0 <= round(cue.start, 3) < round(cue.end, 3) for cue in new):
        raise UsageError(TranscriptCode.BAD_CUE_TIMES())
    kept, taken, place = _take(segments, old)
    if not new:
        return tuple(kept)
    if not taken:
        return tuple(reduce(_with_inserted, new, kept))
    if len(taken) != len(new):
        taken = _shared_out(reduce(join, taken), new)
    kept[place:place] = map(_as_set, taken, new)
    return tuple(sorted(kept, key=lambda segment: segment.start))


def release_cues(segments: Sequence[Segment], cues: Sequence[Cue]) -> tuple[Segment, ...]:
    """Lets set cues follow the text and the style again."""
    released = list(segments)
    for index in (index for cue in _places(segments, [cue for cue in cues if cue.is_set]) for index in cue):
        words = words_of(released[index])
        released[index] = replace(released[index], start=words[0].start, end=words[-1].end, cue=None)
    return tuple(sorted(released, key=lambda segment: segment.start))


def _places(segments: Sequence[Segment], cues: Sequence[Cue]) -> list[list[int]]:
    """The indices of each cue's segments."""
    known = {id(segment): index for index, segment in enumerate(segments)}
    return [
        [known[id(part.segment)] if id(part.segment) in known else segments.index(part.segment) for part in cue.source]
        for cue in cues
    ]


def _take(segments: Sequence[Segment], cues: Sequence[Cue]) -> tuple[list[Segment], list[Segment], int]:
    """What is left without the cues, each cue's speech as one segment, and where the first of these stood."""
    owners: dict[int, dict[int, int]] = defaultdict(dict)  # by segment and first letter, the cue's number
    edges: dict[int, set[int]] = defaultdict(set)
    for number, (cue, indices) in enumerate(zip(cues, _places(segments, cues), strict=True)):
        for part, index in zip(cue.source, indices, strict=True):
            owners[index][part.first] = number
            edges[index] |= {part.first, part.last}
    kept: list[Segment] = []
    taken: dict[int, list[Segment]] = defaultdict(list)
    for index, segment in enumerate(segments):
        if index not in owners:
            kept.append(segment)
            continue
        cuts = sorted(edges[index] - {0, letter_count(segment.text)})
        for first, piece in zip([0, *cuts], _pieces(segment, cuts), strict=True):
            (taken[owners[index][first]] if first in owners[index] else kept).append(piece)
    first_index = min(owners, default=0)
    place = first_index + (min(owners[first_index]) > 0) if owners else 0
    return kept, [reduce(join, taken[number]) for number in sorted(taken)], place


def _pieces(segment: Segment, cuts: Sequence[int]) -> Iterator[Segment]:
    """Cut after so many letters, which may be inside a word."""
    if not cuts:
        yield segment
        return
    words, paragraph = list(words_of(segment))[::-1], segment.starts_paragraph
    for first, last in pairwise([0, *cuts, letter_count(segment.text)]):
        own: list[Word] = []
        wanted = last - first
        while wanted > 0 and words:
            word = words.pop()
            if letter_count(word.word) > wanted:
                offset = offset_after(word.word, wanted)
                word, rest = spread([word.word[:offset], word.word[offset:]], word.start, word.end, word.probability)
                words.append(rest)
            own.append(word)
            wanted -= letter_count(word.word)
        start, end = own[0].start, own[-1].end
        yield Segment(segment.id, start, end, text_of(own), tuple(own), segment.speaker, starts_paragraph=paragraph)
        paragraph = None


def _shared_out(speech: Segment, cues: Sequence[Cue]) -> list[Segment]:
    whole = CueLayout("\n".join(cue.layout.text for cue in cues))
    cuts = list(accumulate(letter_count(plain_text(cue.layout)) for cue in cues[:-1]))
    return list(_pieces(_saying(speech, whole), cuts))


def _saying(speech: Segment, layout: CueLayout) -> Segment:
    return speech if says(layout, speech.text) else replace_text(speech, plain_text(layout))


def _as_set(speech: Segment, cue: Cue) -> Segment:
    start, end, layout = round(cue.start, 3), round(cue.end, 3), cue.layout
    if speech.cue and replace(speech.cue, markup=None) == layout:
        layout = speech.cue
    speech = _saying(speech, layout)
    words = words_of(speech)
    if not start <= (words[0].start + words[-1].end) / 2 <= end:  # the cue has been moved away from its speech
        words = fitted(words, start, end)
    return replace(speech, start=start, end=end, words=tuple(words), speaker=cue.speaker or speech.speaker, cue=layout)


def _with_inserted(segments: list[Segment], cue: Cue) -> list[Segment]:
    """In a pause inside a sentence, it parts the sentence."""
    before = [segment for segment in segments if segment.start <= cue.start]
    after = [segment for segment in segments if segment.start > cue.start]
    if before and not before[-1].cue:
        said = letter_count(text_of(word for word in words_of(before[-1]) if word.start <= cue.start))
        if 0 < said < letter_count(before[-1].text):
            before[-1], rest = _pieces(before[-1], [said])
            after.insert(0, rest)
    speaker = cue.speaker or (before[-1].speaker if before else None)
    return [*before, cue_segment(round(cue.start, 3), round(cue.end, 3), cue.layout, speaker), *after]
