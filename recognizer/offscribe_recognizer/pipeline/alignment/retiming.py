"""Puts subtitles back in sync: one rate for the whole file, and one offset for each part between cuts.

Every cue scores every offset, as the log of how much likelier the speech makes that offset than chance does. The score
comes from the cue's words, if they were heard, and from where speech starts and stops, so a translation has one too.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.alignment.matching import Fit, WrittenWord, match, spelling
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import words_of

Times = NDArray[np.float64]

_FRAME_RATES = 24000 / 1001, 24, 25, 30000 / 1001, 30
_RATES = sorted({round(old / new, 7) for old, new in permutations(_FRAME_RATES, 2)}, key=lambda rate: abs(rate - 1))
_TICK = 0.05  # seconds
_FURTHEST = 600  # seconds by which cues are moved on the evidence of pauses alone
_PAUSE, _LONG_PAUSE = 0.2, 0.6
_LEAST_HEARD_SHARE = 0.2  # of the words; a translation shares only names and numbers
_WORDS_SCORE, _WORDS_SPREAD = 9.0, 0.5  # for an offset that a cue's words agree with, and by how much they may differ
_SHIFT_COST, _CUT_COST, _RATE_COST = 8.0, 14.0, 5.0  # about the log of the number of choices that each one opens
_IN_SYNC = 0.25  # seconds; subtitlers and models differ by this much
_SHORTEST_CUE = 0.01


@dataclass(frozen=True)
class Part:
    cues: range
    offset: float


@dataclass(frozen=True)
class Retiming:
    """A cue's time becomes `time * rate + offset`."""

    rate: float
    parts: tuple[Part, ...]
    times: list[tuple[float, float]]  # of each cue
    cut_out: frozenset[int]  # cues for a scene that the recording lacks; they are squeezed in where it was
    certain: bool = True


class _Evidence:
    """What the speech says about where each cue belongs."""

    def __init__(self, cues: Sequence[Segment], heard: Sequence[Word], duration: float, monitor: Monitor) -> None:
        self.written = np.array([(cue.start, cue.end) for cue in cues])
        # When the cue's first and last word were heard, or NaN; and any of its words, on both clocks.
        self.edges, self.middles = _heard_times(cues, heard, monitor)
        starts, ends = np.array([(word.start, word.end) for word in heard]).T
        pauses = np.append(np.inf, starts[1:] - ends[:-1])
        breaks = np.flatnonzero(pauses >= _PAUSE)
        self.onsets, self.offsets = starts[breaks], ends[np.append(breaks[1:], 0) - 1]
        weights = np.minimum(pauses[breaks] / _LONG_PAUSE, 1) ** 2
        ticks = np.arange(-1, max(duration, ends.max()) + 2, _TICK)
        self._start = _edge_scores(ticks, self.onsets, weights, before=0.5, after=0.15)
        self._end = _edge_scores(ticks, self.offsets, np.append(weights[1:], 1), before=0.15, after=0.7)
        speaking = np.searchsorted(self.onsets, ticks) > np.searchsorted(self.offsets, ticks)
        self._speech = np.cumsum(speaking / max(speaking.mean(), 1e-3))

    def candidates(self, rate: float) -> Times:
        seen = self.middles[:, 1] - self.middles[:, 0] * rate
        if np.isnan(seen).all():  # a broadcaster's clock starts at a whole hour
            centres, reach = np.array([0, -(self.written[0, 0] // 3600) * 3600 * rate]), _FURTHEST
        else:
            centres, reach = np.append(seen[~np.isnan(seen)], 0), 1
        steps = np.arange(-reach * 10, reach * 10 + 1)
        offsets: Times = np.unique(np.unique(np.round(centres * 10))[:, None] + steps) / 10
        return offsets

    def scores(self, cue: int, rate: float, offsets: Times) -> Times:
        ticks = ((self.written[cue, :, None] * rate + offsets + 1) / _TICK).astype(np.intp)
        first, last = np.clip(ticks, 0, len(self._speech) - 1)
        covered = (self._speech[last] - self._speech[first]) / max(ticks[1, 0] - ticks[0, 0], 1)
        scores: Times = self._start[first] + self._end[last] + np.log(0.15 + 0.85 * covered)
        written, heard = self.middles[cue]
        if not np.isnan(heard):
            scores += _WORDS_SCORE / (1 + ((written * rate + offsets - heard) / _WORDS_SPREAD) ** 2)
        return scores


def find_retiming(cues: Sequence[Segment], heard: Sequence[Word], duration: float, monitor: Monitor) -> Retiming | None:
    """None if the cues fit the speech nowhere."""
    evidence = _Evidence(cues, heard, duration, monitor)
    unmoved = sum(evidence.scores(cue, 1.0, np.zeros(1))[0] for cue in range(len(cues)))
    score, rate, parts = unmoved, 1.0, [Part(range(len(cues)), 0.0)]
    for tried in (1.0, *_RATES, *_drift(evidence)):
        total, found = _best_parts(evidence, tried, monitor)
        total -= _SHIFT_COST + _RATE_COST * (tried != 1)
        if total > score:
            score, rate, parts = total, tried, found
    if score <= 0 and unmoved < -_SHIFT_COST:
        return None
    if score > max(unmoved, 0):
        parts = [_centred(evidence, rate, part) for part in parts]
    else:
        rate, parts = 1.0, [Part(range(len(cues)), 0.0)]
    offsets = np.repeat([part.offset for part in parts], [len(part.cues) for part in parts])
    times = evidence.written * rate + offsets[:, None]
    cut_out = _cut_out(evidence, rate, parts, times, offsets)
    return Retiming(rate, tuple(parts), _squeezed(times, cut_out), frozenset(cut_out), score > _RATE_COST)


def _heard_times(cues: Sequence[Segment], heard: Sequence[Word], monitor: Monitor) -> tuple[Times, Times]:
    said = [[word for word in words_of(cue) if spelling(word.word)] for cue in cues]
    places = [(cue, at) for cue, words in enumerate(said) for at in range(len(words))]
    chunks = match([WrittenWord(said[cue][at].word, opens=at == 0) for cue, at in places], heard, monitor)
    agreed = [(places[chunk.written.start], heard[chunk.heard.start]) for chunk in chunks if chunk.fit is Fit.SAME]
    edges, middles = np.full((2, len(cues), 2), np.nan)
    if len(agreed) < _LEAST_HEARD_SHARE * min(len(places), len(heard)):
        return edges, middles
    pairs = defaultdict(list)
    for (cue, at), word in agreed:
        pairs[cue].append((said[cue][at].start, word.start))
        if at == 0:
            edges[cue, 0] = word.start
        if at == len(said[cue]) - 1:
            edges[cue, 1] = word.end
    for cue, both in pairs.items():
        if 3 * len(both) >= len(said[cue]):  # the words' own times in a cue are estimates, so its edges come first
            known = [(time, edge) for time, edge in zip((cues[cue].start, cues[cue].end), edges[cue], strict=True)]
            middles[cue] = known[0] if not np.isnan(edges[cue, 0]) else both[0]
    return edges, middles


def _edge_scores(ticks: Times, moments: Times, weights: Times, *, before: float, after: float) -> Times:
    """For a cue's edge at each tick. Most lie shortly before or after one of the moments, and the others anywhere."""
    density = np.zeros(len(ticks))
    np.add.at(density, np.searchsorted(ticks, moments), weights)
    around = np.arange(-20, 21) * _TICK
    density = np.convolve(
        density, np.interp(around, [-before - 0.2, -before / 2, 0, after + 0.1], [0, 1, 1, 0]), "same"
    )
    scores: Times = np.log(0.35 + 0.65 * density / density.mean())
    return scores


def _drift(evidence: _Evidence) -> Iterator[float]:
    """The rate that the words show, which need not be that of two frame rates. A median is blind to cuts."""
    known = evidence.middles[~np.isnan(evidence.middles[:, 0])]
    if apart := len(known) // 8:
        written, heard = (known[apart:] - known[:-apart]).T
        if (written > 0).all() and 0.5 < (rate := float(np.median(heard / written))) < 2:
            yield rate


def _best_parts(evidence: _Evidence, rate: float, monitor: Monitor) -> tuple[float, list[Part]]:
    """Viterbi's search, in which changing the offset costs `_CUT_COST`."""
    offsets = evidence.candidates(rate)
    totals, since = np.zeros(len(offsets)), np.zeros(len(offsets), np.intp)
    endings = []  # for each cue, the last part of the best way that ends with it
    for cue in range(len(evidence.written)):
        monitor.check()
        anew = totals.max() - _CUT_COST
        since[totals < anew] = cue
        totals = np.maximum(totals, anew) + evidence.scores(cue, rate, offsets)
        best = totals.argmax()
        endings.append(Part(range(since[best], cue + 1), float(offsets[best])))
    parts = [endings[-1]]
    while parts[-1].cues.start:
        parts.append(endings[parts[-1].cues.start - 1])
    return float(totals.max()), parts[::-1]


def _centred(evidence: _Evidence, rate: float, part: Part) -> Part:
    """Cues begin before their speech and end after it, by amounts that vary. The tightest ones fix the offset."""
    times, heard = evidence.written[part.cues] * rate + part.offset, evidence.edges[part.cues]
    bounds = []
    for side, moments in enumerate((evidence.onsets, evidence.offsets)):
        late = heard[:, side] - times[:, side]
        if np.isnan(late).all():
            late = _nearest(moments, times[:, side]) - times[:, side]
        late = late[np.abs(late) < 1]
        bounds.append(float(np.quantile(late, (0.3, 0.7)[side])) if len(late) else 0.0)
    latest, earliest = bounds
    offset = part.offset + latest - float(np.clip((latest - earliest) / 2, 0, _IN_SYNC))
    return replace(part, offset=0.0 if rate == 1 and abs(offset) < _IN_SYNC else offset)


def _nearest(moments: Times, times: Times) -> Times:
    return moments[np.searchsorted((moments[1:] + moments[:-1]) / 2, times)]


def _cut_out(evidence: _Evidence, rate: float, parts: Sequence[Part], times: Times, offsets: Times) -> set[int]:
    """Where a part has been moved back over the one before it, the cues that fit worse give way."""

    def score(cue: int) -> float:
        return float(evidence.scores(cue, rate, offsets[cue : cue + 1])[0])

    cut_out = set(np.flatnonzero(times[:, 1] <= _SHORTEST_CUE).tolist()) if offsets.any() else set()
    for _, part in pairwise(parts):
        left, right = part.cues.start - 1, part.cues.start
        while left >= 0 and right < len(times) and times[left].mean() > times[right, 0]:
            if left in cut_out or score(left) < score(right):
                cut_out.add(left)
                left -= 1
            else:
                cut_out.add(right)
                right += 1
        if left >= 0 and right < len(times):
            times[left, 1] = min(times[left, 1], times[right, 0])
    return cut_out


def _squeezed(times: Times, cut_out: set[int]) -> list[tuple[float, float]]:
    """Cues that have no place keep their order, and only so much time that a player accepts them."""
    squeezed: list[tuple[float, float]] = []
    earliest = 0.0
    for cue, (start, end) in enumerate(times.tolist()):
        if cue in cut_out:
            following = next((at for at in range(cue, len(times)) if at not in cut_out), None)
            room = np.inf if following is None else times[following, 0] - (following - cue) * _SHORTEST_CUE
            start = max(earliest, min(squeezed[-1][1] if squeezed else 0.0, room))
            end = start + _SHORTEST_CUE
        start = max(start, earliest)
        squeezed.append((start, max(start, end)))
        earliest = end if cue in cut_out else start
    return squeezed
