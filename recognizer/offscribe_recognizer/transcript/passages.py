"""Puts a passage that was transcribed again in place of the old words. Speakers, paragraphs and subtitles stay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from rapidfuzz.distance import Indel

from offscribe_recognizer.transcript import cue_layout
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import letters_of, one_line, space_between, text_of, words_of

_MARGIN = 0.4  # seconds of the pause on either side that are heard too


@dataclass(frozen=True)
class Selection:
    """The words from `first` up to `last`, counted through `segments`, which are those that hold them."""

    segments: tuple[Segment, ...]
    first: int
    last: int
    earliest: float  # the end of the segment before
    latest: float  # the start of the one after

    @property
    def words(self) -> list[Word]:
        return [word for segment in self.segments for word in words_of(segment)]

    def heard_range(self, *, with_context: bool) -> tuple[int, int]:
        """A few words are recognised better within their sentence, unless that is in another language."""
        return (0, len(self.words)) if with_context else (self.first, self.last)

    def clip(self, *, with_context: bool) -> tuple[float, float]:
        words, (first, last) = self.words, self.heard_range(with_context=with_context)
        start, end = min(word.start for word in words[first:last]), max(word.end for word in words[first:last])
        before = words[first - 1].end if first else self.earliest
        after = words[last].start if last < len(words) else self.latest
        return max(start - _MARGIN, min(before, start), 0.0), max(min(end + _MARGIN, after), end, start + 0.1)

    def rewritten(self, heard: Sequence[Segment], *, with_context: bool) -> list[Segment]:
        """What takes the place of `segments`, given the new transcript of `clip`."""
        old, new = self.words, [word for segment in heard for word in words_of(segment)]
        offset, stop = self.heard_range(with_context=with_context)
        places = _places(old[offset:stop], new)
        sentence_starts = set(accumulate(len(words_of(segment)) for segment in heard))
        made: list[Segment] = []
        edges = list(accumulate((len(words_of(segment)) for segment in self.segments), initial=0))
        # A word's time can be off, so a segment's end moves by one word to meet the end of a new sentence.
        for before, edge, after in zip(edges, edges[1:], edges[2:], strict=False):
            least, place, most = (places[min(max(at, self.first), self.last) - offset] for at in (before, edge, after))
            near = (each for each in (place, place + 1, place - 1) if each in sentence_starts and least <= each <= most)
            if self.first < edge < self.last and not self.segments[0].cue:
                places[edge - offset] = next(near, place)
        for segment, (begin, end) in zip(self.segments, pairwise(edges), strict=True):
            first, last = max(begin, self.first), min(end, self.last)
            groups = [old[begin:first]]
            for place in range(places[first - offset], places[last - offset]):
                if place in sentence_starts and place > places[first - offset] and not segment.cue:
                    groups.append([])
                groups[-1].append(new[place])
            groups[-1] += old[last:end]
            made += _with_words(segment, groups, made[-1].end if made else self.earliest)
        return made


def _places(old: Sequence[Word], new: Sequence[Word]) -> list[int]:
    """For each gap between the old words, the same gap between the new. Models disagree on times, so text leads."""
    places = [0] * (len(old) + 1)
    done = taken = 0
    for block in Indel.opcodes([*map(letters_of, old)], [*map(letters_of, new)]).as_matching_blocks():
        for index in range(done, min(block.a + 1, len(old))):
            moment = (old[index - 1].end + old[index].start) / 2
            if index > done or index == block.a:
                while taken < block.b and new[taken].start + new[taken].end < 2 * moment:
                    taken += 1
            places[index] = block.b if done < index == block.a else taken
        places[block.a + 1 : block.a + block.size] = range(block.b + 1, block.b + block.size)
        done, taken = block.a + block.size, block.b + block.size
    return [0, *places[1:-1], len(new)]


def _with_words(segment: Segment, groups: list[list[Word]], clock: float) -> Iterator[Segment]:
    if text_of(word for group in groups for word in group) == segment.text and len(groups) == 1:
        yield segment
        return
    clock = min(clock, segment.start)  # channels overlap
    for place, group in enumerate(filter(None, groups)):
        words: list[Word] = []
        for word in group:
            text = space_between(words[-1].word, word.word) + word.word if words else word.word
            start = max(word.start, clock)
            words.append(Word(text, start, clock := max(word.end, start), word.probability))
        text, paragraph = text_of(words), None if place else segment.starts_paragraph
        part = Segment(segment.id, words[0].start, clock, text, tuple(words), segment.speaker)
        if segment.cue:
            layout = cue_layout.lay_out(segment.cue, one_line(text))
            part = replace(part, start=segment.start, end=segment.end, cue=layout)
        yield replace(part, starts_paragraph=paragraph)
