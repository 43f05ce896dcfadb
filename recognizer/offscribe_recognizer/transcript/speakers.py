"""Giving words and segments their speakers."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from offscribe_recognizer.transcript.breaks import ends_clause, ends_sentence
from offscribe_recognizer.transcript.editing import renumber
from offscribe_recognizer.transcript.parts import SPEAKER, Segment, Word, tokens_of
from offscribe_recognizer.transcript.text import text_of, words_of

# What a change of speaker inside a segment costs, in words that lie wholly in the wrong speaker's time.
_CHANGE, _CHANGE_AT_A_BREAK = 1.6, 0.7
_BREAK_SECONDS = 0.25
_NEAR_VOTE = 0.3  # the vote of a span that only just misses a word


@dataclass(frozen=True)
class SpeakerSpan:
    start: float
    end: float
    speaker: int  # from 0


def speaker_name(number: int) -> str:
    return SPEAKER.format(number)


def labelled(segments: Iterable[Segment], spans: Iterable[SpeakerSpan]) -> tuple[Segment, ...]:
    """Each segment with its speaker, and cut where that changes. No word and no word's time is altered."""
    timeline = _SpeakerTimeline(spans)
    return renumber(part for segment in segments for part in _by_speaker(segment, timeline))


def in_order_of_appearance(segments: Sequence[Segment]) -> tuple[Segment, ...]:
    order = dict.fromkeys(segment.speaker for segment in segments)
    names = {old: speaker_name(number) for number, old in enumerate(order, 1)}
    return tuple(replace(segment, speaker=names[segment.speaker]) for segment in segments)


def with_names_kept(segments: Sequence[Segment], before: Sequence[Segment]) -> tuple[Segment, ...]:
    """`segments` are `before`, labelled anew. Each earlier name goes to the speaker who has most of its words."""
    old, new = ([each.speaker for each in side for _ in words_of(each)] for side in (before, segments))
    names: dict[str | None, str] = {}
    for (was, now), _ in Counter(zip(old, new, strict=False)).most_common():
        if was and now not in names and was not in names.values():
            names[now] = was
    speakers = dict.fromkeys(segment.speaker or "" for segment in segments)
    names |= {name: name for name in speakers if name not in names and name not in names.values()}
    for speaker in speakers:
        names.setdefault(speaker, unused_name(names.values()))
    return tuple(replace(segment, speaker=names[segment.speaker or ""] or None) for segment in segments)


def unused_name(taken: Iterable[str | None], pattern: str = SPEAKER) -> str:
    names = set(taken)
    return next(name for number in range(1, len(names) + 2) if (name := pattern.format(number)) not in names)


def numbered_as(segments: Sequence[Segment], pattern: str) -> tuple[Segment, ...]:
    """With `pattern`, a translation of `SPEAKER`, for those who have only a number. No two speakers become one."""
    names = {segment.speaker: segment.speaker for segment in segments}
    for name in names if pattern != SPEAKER else ():
        if match := re.fullmatch(SPEAKER.format(r"(\d+)"), name or ""):
            wanted = pattern.format(match[1])
            names[name] = unused_name(names.values(), pattern) if wanted in names.values() else wanted
    return tuple(
        one if names[one.speaker] == one.speaker else replace(one, speaker=names[one.speaker]) for one in segments
    )


class _SpeakerTimeline:
    """Who speaks when."""

    def __init__(self, spans: Iterable[SpeakerSpan]) -> None:
        self._spans = sorted(spans, key=lambda span: span.start) or [SpeakerSpan(0, math.inf, 0)]
        self._starts = [span.start for span in self._spans]
        self._reach = list(accumulate((span.end for span in self._spans), max))

    def votes(self, start: float, end: float) -> dict[int, float]:
        """Each speaker's share of that time. If nobody has any, the nearest get a little."""
        first, last = bisect_right(self._reach, start), bisect_left(self._starts, end)
        votes: dict[int, float] = defaultdict(float)
        for span in self._spans[first:last]:
            votes[span.speaker] += max(min(end, span.end) - max(start, span.start), 0)
        if total := sum(votes.values()):
            return {speaker: seconds / total for speaker, seconds in votes.items()}
        for span in self._spans[max(min(first, last) - 1, 0) : max(first, last) + 1]:
            gap = max(span.start - end, start - span.end, 0)
            votes[span.speaker] = max(votes[span.speaker], _NEAR_VOTE / (1 + 4 * gap))
        return votes


def _by_speaker(segment: Segment, timeline: _SpeakerTimeline) -> list[Segment]:
    words = words_of(segment)
    speakers = _likeliest(words or [Word("", segment.start, segment.end, 1.0)], timeline)
    if len(set(speakers)) == 1 or segment.cue:  # a subtitle that was set stays whole
        return [replace(segment, speaker=speaker_name(Counter(speakers).most_common(1)[0][0] + 1))]
    parts: list[Segment] = []
    for speaker, run in groupby(range(len(words)), speakers.__getitem__):
        own = tuple(words[index] for index in run)
        part = replace(segment, text=text_of(own), words=own, tokens=tokens_of(own), speaker=speaker_name(speaker + 1))
        if parts:
            parts[-1] = replace(parts[-1], end=parts[-1].words[-1].end)
            part = replace(part, start=own[0].start, starts_paragraph=None)
        parts.append(part)
    return parts


def _likeliest(words: Sequence[Word], timeline: _SpeakerTimeline) -> list[int]:
    """A speaker for each word, by Viterbi's method: one word with a stray time does not break a sentence."""
    votes = [timeline.votes(word.start, word.end) for word in words]
    paths: dict[int, tuple[float, list[int]]] = {speaker: (0.0, []) for vote in votes for speaker in vote}
    for index, vote in enumerate(votes):
        best, path = max(paths.values())
        changed = (best - _change_cost(words[index - 1], words[index]), path)
        for speaker, stayed in paths.items():
            score, path = max(stayed, changed)
            paths[speaker] = (score + vote.get(speaker, 0.0), [*path, speaker])
    return max(paths.values())[1]


def _change_cost(before: Word, after: Word) -> float:
    is_break = after.start - before.end >= _BREAK_SECONDS or ends_clause(before.word) or ends_sentence(before.word)
    return _CHANGE_AT_A_BREAK if is_break else _CHANGE
