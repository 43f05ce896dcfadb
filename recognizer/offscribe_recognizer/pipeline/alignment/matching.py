"""Compares written words with heard words, of which either side may have whole passages that the other lacks.

Runs of three words that both have fix the course. Between them, dynamic programming pairs words by their spelling.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel, Levenshtein
from rapidfuzz.process import cdist

from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.text import common_form, has_unspaced, split_words, spread

_NEAR = 25  # words; an anchor has others this close on both sides, which one that matches by chance has not
_BLOCK, _LARGEST_BLOCK = 60, 1500  # words on each side that are compared at once
_PAUSE = 0.25  # seconds
_ALIKE = 0.8

# Scores are whole numbers, so that the best path can be traced back by comparing them.
_PAIR = (0.3, 0.5, 1.0), (-8, -2, 20)  # by likeness
_MISSING = 9  # for a word that one side lacks
_SKIPPED = 1  # for each word of a passage that one side lacks, and for each of its two edges:
_AT_BOUNDARY, _IN_SENTENCE, _WITHOUT_PAUSE = 6, 24, 5

Scores = NDArray[np.int64]


class Fit(Enum):
    SAME = auto()  # one word on each side
    NEAR = auto()  # a few words that were misheard, missed or changed in passing
    SKIP = auto()  # a passage on one side only


@dataclass(frozen=True, slots=True)
class Chunk:
    fit: Fit
    written: range
    heard: range


@dataclass(frozen=True, slots=True)
class WrittenWord:
    text: str
    opens: bool = False  # a sentence or a line
    optional: bool = False  # it is no surprise if nobody says it


@lru_cache(maxsize=1 << 16)
def spelling(word: str) -> str:
    """Without what a writer and a model may well choose differently: case, accents, marks, Chinese script."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold())))
    return "".join(map(common_form, letters)) if has_unspaced(letters) else letters


def comparable(words: Sequence[Word]) -> list[Word]:
    """Heard words, cut as written ones are. A model's word may hold several letters of a script without spaces."""
    parts = (
        spread(split_words(word.word), word.start, word.end, word.probability) if has_unspaced(word.word) else [word]
        for word in sorted(words, key=lambda word: word.start)
    )
    return [part for some in parts for part in some if spelling(part.word)]


def match(written: Sequence[WrittenWord], heard: Sequence[Word], monitor: Monitor) -> list[Chunk]:
    """Chunks that cover both sides, in order."""
    ours, theirs = [spelling(word.text) for word in written], [spelling(word.word) for word in heard]
    edges = np.array([_AT_BOUNDARY if word.opens else _IN_SENTENCE for word in written] + [_AT_BOUNDARY])
    pauses = np.array([0, *(_WITHOUT_PAUSE * (b.start - a.end < _PAUSE) for a, b in pairwise(heard)), 0])
    missing = np.array([0 if word.optional else _MISSING for word in written], np.int64)
    chunks: list[Chunk] = []
    for rows, columns in _blocks(ours, theirs):
        monitor.check()
        alike = cdist([ours[i] for i in rows], [theirs[j] for j in columns], scorer=Indel.normalized_similarity)
        costs = edges[rows.start : rows.stop + 1], pauses[columns.start : columns.stop + 1]
        for fit, (i, k), (j, m) in _best_path(alike, *costs, missing[rows.start : rows.stop]):
            chunk = Chunk(fit, rows[i:k], columns[j:m])
            while chunks and _belong_together(chunks[-1], chunk, ours, theirs):
                last = chunks.pop()
                chunk = Chunk(Fit.NEAR, _through(last.written, chunk.written), _through(last.heard, chunk.heard))
            chunks.append(chunk)
    return chunks


def _belong_together(one: Chunk, other: Chunk, ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """A number in digits stands for several words, which are then no passage that its side lacks."""
    if {one.fit, other.fit} != {Fit.NEAR, Fit.SKIP}:
        return one.fit is other.fit is Fit.NEAR
    near, skip = (one, other) if one.fit is Fit.NEAR else (other, one)
    short = (ours[at] for at in near.written) if skip.heard else (theirs[at] for at in near.heard)
    return len(skip.heard or skip.written) <= sum(map(str.isdigit, "".join(short)))


def _through(first: range, last: range) -> range:
    return range(first.start, last.stop)


def _blocks(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[tuple[range, range]]:
    i = j = 0
    end = len(ours), len(theirs)
    for k, m in (*_anchors(ours, theirs), end):
        if k - i < _BLOCK and (k, m) != end:
            continue
        if max(k - i, m - j) > _LARGEST_BLOCK:  # nothing in common for so long: only the ends can match
            down, across = (min(size, _LARGEST_BLOCK) // 2 for size in (k - i, m - j))
            yield range(i, i + down), range(j, j + across)
            yield range(i + down, k - down), range(j + across, j + across)
            yield range(k - down, k - down), range(j + across, m - across)
            i, j = k - down, m - across
        yield range(i, k), range(j, m)
        i, j = k, m


def _anchors(ours: Sequence[str], theirs: Sequence[str]) -> list[tuple[int, int]]:
    """Places where the two surely agree. Runs that one side lacks are taken out first, and whole passages with them."""
    numbers: dict[tuple[str, ...], int] = {}
    runs = [
        np.array([numbers.setdefault(tuple(side[at : at + 3]), len(numbers)) for at in range(len(side) - 2)], int)
        for side in (ours, theirs)
    ]
    rows, columns = np.flatnonzero(np.isin(runs[0], runs[1])), np.flatnonzero(np.isin(runs[1], runs[0]))
    pairs = [
        (int(rows[block.a + at]) + 1, int(columns[block.b + at]) + 1)
        for block in Levenshtein.opcodes(runs[0][rows].tolist(), runs[1][columns].tolist()).as_matching_blocks()
        for at in range(block.size)
    ]
    return [
        pair
        for before, pair, after in zip(pairs, pairs[3:], pairs[6:], strict=False)
        if max(after[0] - before[0], after[1] - before[1]) <= 2 * _NEAR
    ]


def _best_path(
    alike: NDArray[np.float32], edges: Scores, pauses: Scores, missing: Scores
) -> list[tuple[Fit, tuple[int, int], tuple[int, int]]]:
    """Each step's fit, rows and columns. `edges` and `pauses` are the costs of a skip's edge at each row and column."""
    rows, columns = alike.shape
    pair = np.interp(alike, *_PAIR).astype(np.int8)
    across, down = np.arange(columns + 1), np.arange(rows + 1)
    best = np.empty((rows + 1, columns + 1), np.int32)
    arriving = np.where(across, -(10**9), 0)  # from the rows above
    skipping = np.full(columns + 1, -(10**9))
    for i in range(rows + 1):
        if i:
            skipping = np.maximum(skipping, best[i - 1] - edges[i - 1]) - _SKIPPED
            arriving = np.maximum(best[i - 1] - missing[i - 1], skipping - edges[i])
            arriving[1:] = np.maximum(arriving[1:], best[i - 1, :-1] + pair[i - 1])
        row = np.maximum.accumulate(arriving + _MISSING * across) - _MISSING * across
        skipped = np.maximum.accumulate(row - pauses + _SKIPPED * across) - _SKIPPED * across - pauses - 2 * edges[i]
        best[i] = np.maximum.accumulate(np.maximum(row, skipped) + _MISSING * across) - _MISSING * across

    path = []
    i, j = rows, columns
    while i or j:
        here, fit, k, m = best[i, j], Fit.NEAR, i, j
        if i and j and here == best[i - 1, j - 1] + pair[i - 1, j - 1]:
            fit, i, j = Fit.SAME if alike[i - 1, j - 1] >= _ALIKE else Fit.NEAR, i - 1, j - 1
        elif i and here == best[i - 1, j] - missing[i - 1]:
            fit, i = Fit.NEAR if missing[i - 1] else Fit.SKIP, i - 1
        elif j and here == best[i, j - 1] - _MISSING:
            j -= 1
        elif (above := best[:i, j] - edges[:i] - edges[i] - _SKIPPED * (i - down[:i]) == here).any():
            fit, i = Fit.SKIP, int(above.argmax())
        else:
            fit, j = Fit.SKIP, int(np.argmax(best[i, :j] - pauses[:j] + _SKIPPED * across[:j]))
        path.append((fit, (i, k), (j, m)))
    return path[::-1]
