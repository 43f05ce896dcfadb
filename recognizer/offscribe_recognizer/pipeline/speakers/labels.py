"""Decides whose each turn is, over the whole recording, and labels the segments.

The cosine of two voiceprints falls as their turns get shorter, also for one voice. So each is divided by how reliable a
print of that length is. One threshold then serves the guest who says a sentence and the host who talks for an hour.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.options import Speakers
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.speakers.finder import explain
from offscribe_recognizer.pipeline.speakers.turns import unpack_voiceprint
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, Segment, TranscriptWarning, Turn, WindowResult
from offscribe_recognizer.transcript.speakers import SpeakerSpan, in_order_of_appearance, labelled
from offscribe_recognizer.transcript.text import words_of

_SLACK = 0.1  # seconds by which a word's time may be off

ONE_CHANNEL = TranscriptWarning("one_channel", str(PipelineCode.ONE_VOICED_CHANNEL()))


def labelled_as_asked(
    segments: tuple[Segment, ...], results: Sequence[WindowResult], speakers: Speakers, failure: BaseException | None
) -> tuple[tuple[Segment, ...], list[TranscriptWarning]]:
    """A finished run's segments, and what its reader should know. Whatever goes wrong, the text is kept."""
    if speakers == "channels":  # these have had their speakers from the start
        return segments, [ONE_CHANNEL] if len({segment.speaker for segment in segments}) == 1 else []
    if failure is None:
        try:
            return labelled_by_voice(segments, results, speakers), []
        except Exception as error:
            failure = error
    return segments, [TranscriptWarning(SPEAKERS_FAILED, str(PipelineCode.NOT_LABELLED(problem=explain(failure))))]


def labelled_by_voice(
    segments: Sequence[Segment], results: Sequence[WindowResult], speakers: Speakers
) -> tuple[Segment, ...]:
    middles = sorted((word.start + word.end) / 2 for segment in segments for word in words_of(segment))

    def has_words(turn: Turn) -> bool:
        """A laugh or a cough would otherwise count as one more voice."""
        return bisect_left(middles, turn.start - _SLACK) < bisect_left(middles, turn.end + _SLACK)

    windows = [list(filter(has_words, result.turns or ())) for result in results]
    spans = who_spoke(windows, speakers if isinstance(speakers, int) else None)
    return in_order_of_appearance(labelled(segments, spans))


Values = NDArray[np.float32]

_HALF_RELIABLE = 1.3  # seconds of speech whose print is half voice and half chance
_SAME_VOICE = 0.68
# A few lines in a put-on voice are further from their speaker than the rest, so a small cluster needs this much less.
_DOUBT = 0.15
_DOUBT_FADES = 8.0, 30.0  # between these seconds of speech
_LEAST_SECONDS = 1.0  # in one breath. Less can join a speaker but not found one: odd scraps resemble each other
# A voice that is like no other needs only this share of all the speech: the less there is, the fewer odd scraps.
_UNLIKE, _LEAST_SHARE, _LEAST_SECONDS_IF_UNLIKE = 0.45, 0.02, 0.4
_MOSTLY_ALONE = 0.8  # of its time. What is left of a turn beside an overlap is like nobody, whoever says it
_BREATH = 1.0
_BRIEF = 6.0
_THREAD_PULL = 0.3
_AT_ONCE = 300  # turns that are compared with each other, so that ten hours need no more memory than ten minutes
_SURELY_SAME = 0.85


@dataclass(frozen=True, eq=False)
class _Voice:
    total: Values  # the sum of its turns' prints, weighted by their seconds
    weight: float  # the same sum of their reliabilities
    seconds: float
    turns: tuple[Turn, ...]

    @classmethod
    def of(cls, turn: Turn) -> "_Voice":
        reliability = (turn.alone / (turn.alone + _HALF_RELIABLE)) ** 0.5
        total = unpack_voiceprint(turn.voiceprint) * np.float32(turn.alone)
        return cls(total, turn.alone * reliability, turn.alone, (turn,))

    def __add__(self, other: "_Voice") -> "_Voice":
        turns = self.turns + other.turns
        return _Voice(self.total + other.total, self.weight + other.weight, self.seconds + other.seconds, turns)

    @property
    def mean(self) -> Values:
        return self.total / np.float32(self.weight)

    @property
    def direction(self) -> Values:
        return self.total / np.float32(np.linalg.norm(self.total))


def who_spoke(windows: Sequence[Sequence[Turn]], count: int | None = None) -> list[SpeakerSpan]:
    """Each turn with its speaker. With `count`, there are that many, if the turns allow it."""
    printed = [turn for turns in windows for turn in turns if turn.voiceprint]
    voices: list[_Voice] = []
    for first in range(0, len(printed), _AT_ONCE):
        voices = _merged(voices, _SURELY_SAME, 0)[:_AT_ONCE] + list(map(_Voice.of, printed[first : first + _AT_ONCE]))
    speakers = _found(voices, _SAME_VOICE) if count is None else _exactly(voices, count)
    if not speakers:
        return []
    directions = np.stack([speaker.direction for speaker in speakers])
    return [span for turns in windows for span in _assigned(turns, directions)]


def _found(voices: list[_Voice], threshold: float) -> list[_Voice]:
    merged = _merged(voices, threshold, _DOUBT)
    little = min(max(_LEAST_SHARE * sum(voice.seconds for voice in voices), _LEAST_SECONDS_IF_UNLIKE), _LEAST_SECONDS)
    speakers: list[_Voice] = []
    for voice in merged:
        # A lively speaker's turns are less alike than the threshold asks, but the middles of their clusters are not.
        if any(speaker.direction @ voice.direction >= threshold for speaker in speakers):
            continue
        says_enough = _longest_breath(voice) >= (little if _is_stranger(voice, speakers, threshold) else _LEAST_SECONDS)
        if says_enough and not (voice.seconds < _BRIEF and _is_blend(voice, speakers, threshold)):
            speakers.append(voice)
    return speakers or merged[:1]


def _is_stranger(voice: _Voice, speakers: list[_Voice], threshold: float) -> bool:
    is_clear = voice.seconds >= _MOSTLY_ALONE * sum(turn.end - turn.start for turn in voice.turns)
    return is_clear and all(speaker.mean @ voice.mean < _UNLIKE * threshold / _SAME_VOICE for speaker in speakers)


def _longest_breath(voice: _Voice) -> float:
    longest = seconds = clock = 0.0
    for turn in sorted(voice.turns, key=lambda turn: turn.start):
        seconds, clock = turn.alone + (seconds if turn.start - clock <= _BREATH else 0), turn.end
        longest = max(longest, seconds)
    return longest


def _is_blend(voice: _Voice, speakers: list[_Voice], threshold: float) -> bool:
    """A turn that holds a missed change sounds like neither speaker, but like the two together."""
    if len(speakers) < 2:
        return False
    first, second = (s.direction for s in sorted(speakers, key=lambda s: -float(s.direction @ voice.mean))[:2])
    return bool(voice.mean @ (first + second) >= threshold * np.linalg.norm(first + second))


def _exactly(voices: list[_Voice], count: int) -> list[_Voice]:
    speakers: list[_Voice] = []
    for threshold in np.arange(_SAME_VOICE, 1.6, 0.04):
        speakers = max(speakers, _found(voices, float(threshold)), key=len)
        if len(speakers) >= count:
            break
    while len(speakers) > count:  # by Ward's rule, so that a cough gives way before two talkers are made one
        means, seconds = np.stack([s.mean for s in speakers]), np.array([s.seconds for s in speakers])
        costs = np.maximum(1 - _products(means, means), 0.05) / (1 / seconds[:, None] + 1 / seconds)
        np.fill_diagonal(costs, np.inf)
        kept, gone = sorted(divmod(int(costs.argmin()), len(speakers)))
        speakers[kept] += speakers.pop(gone)
    return speakers


def _merged(voices: list[_Voice], threshold: float, doubt: float) -> list[_Voice]:
    """Joins the most alike again and again, by average linkage. Those who speak most come first."""
    if not voices:
        return []
    left = dict(enumerate(voices))
    means, seconds = np.stack([v.mean for v in voices]), np.array([v.seconds for v in voices])
    likeness = _products(means, means)
    np.fill_diagonal(likeness, -np.inf)
    needed = threshold - np.interp(seconds, _DOUBT_FADES, (doubt, 0))
    while True:
        enough = likeness >= np.minimum(needed[:, None], needed)
        if not enough.any():
            return sorted(left.values(), key=lambda voice: -voice.seconds)
        kept, gone = divmod(int(np.where(enough, likeness, -np.inf).argmax()), len(voices))
        share = left[kept].weight / (left[kept].weight + left[gone].weight)
        likeness[kept] = likeness[:, kept] = share * likeness[kept] + (1 - share) * likeness[gone]
        likeness[gone] = likeness[:, gone] = -np.inf
        left[kept] += left.pop(gone)
        needed[kept] = threshold - np.interp(left[kept].seconds, _DOUBT_FADES, (doubt, 0))


def _assigned(turns: Sequence[Turn], directions: Values) -> list[SpeakerSpan]:
    """A short turn's voiceprint is weak evidence, so the other turns of its thread vote too, the nearer the more."""
    evidence = np.zeros((len(turns), len(directions)), np.float32)
    for row, turn in zip(evidence, turns, strict=True):
        if turn.voiceprint:
            likeness = _products(unpack_voiceprint(turn.voiceprint)[None], directions)[0]
            row[:] = likeness * turn.alone / (turn.alone + _HALF_RELIABLE)
    spans = []
    for turn in turns:
        influence = np.array([1.0 if other is turn else _influence(other, turn) for other in turns])
        votes = (influence[:, None] * evidence).sum(axis=0)
        if votes.any():
            spans.append(SpeakerSpan(turn.start, turn.end, int(votes.argmax())))
    return spans


def _influence(other: Turn, turn: Turn) -> float:
    gap = max(other.start - turn.end, turn.start - other.end, 0)
    return _THREAD_PULL / (1 + gap) if other.thread == turn.thread else 0.0


def _products(rows: Values, columns: Values) -> Values:
    # einsum, unlike a matrix product, wakes no BLAS threads to compete with the model.
    products: Values = np.einsum("ad,bd->ab", rows, columns)
    return products
