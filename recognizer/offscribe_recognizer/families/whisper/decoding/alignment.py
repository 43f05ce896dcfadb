"""When each token was spoken, from the cross-attention of the alignment heads."""

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import Floats

POSITION_SAMPLES = 320  # an encoder position is 20 ms
# A token lies within this many positions of where the model looked. The rest of its share is a pause, or speech
# that the decoder skipped.
_BEFORE, _AFTER = 20, 30


def token_spans(attention: Floats) -> NDArray[np.int64]:
    """(steps, 2) starts and ends in samples, in order, from (heads, steps, positions), which it overwrites."""
    attention /= attention.sum(axis=2, keepdims=True) + 1e-20
    looked = _smooth(attention.mean(axis=0))
    attention -= attention.mean(axis=1, keepdims=True)
    attention /= np.sqrt(np.einsum("hsp,hsp->hp", attention, attention)[:, None] / attention.shape[1]) + 1e-12
    starts = _warp(_smooth(attention.mean(axis=0)))
    ends = np.append(starts[1:], attention.shape[2])
    for step in np.flatnonzero(ends - starts > _BEFORE):
        focus = starts[step] + int(looked[step, starts[step] : ends[step]].argmax())
        starts[step], ends[step] = max(starts[step], focus - _BEFORE), min(ends[step], focus + _AFTER)
    spans: NDArray[np.int64] = np.stack([starts, ends], axis=1) * POSITION_SAMPLES
    return spans


def _smooth(rows: Floats) -> Floats:
    """The median of each three neighbours."""
    padded = np.pad(rows, ((0, 0), (1, 1)), "edge")
    before, after = padded[:, :-2], padded[:, 2:]
    median: Floats = np.clip(rows, np.minimum(before, after), np.maximum(before, after))
    return median


def _warp(match: Floats) -> NDArray[np.int64]:
    """Dynamic time warping: the position at which the best monotonic path enters each row."""
    steps, positions = match.shape
    sums = np.cumsum(match, axis=1, dtype=np.float64)
    gains = np.full((steps, positions), -np.inf)  # of entering a row at a position, less the row's sum before it
    gains[0, 0] = 0
    diagonal = np.zeros((steps, positions), bool)
    for step in range(1, steps):
        above = np.maximum.accumulate(gains[step - 1]) + sums[step - 1]
        diagonal[step, 1:] = above[:-1] >= above[1:]
        above[1:] = np.maximum(above[1:], above[:-1])
        gains[step] = above - sums[step] + match[step]
    starts, position = np.zeros(steps, np.int64), positions - 1
    for step in range(steps - 1, 0, -1):
        starts[step] = position = int(gains[step, : position + 1].argmax())
        position -= int(diagonal[step, position])
    return starts
