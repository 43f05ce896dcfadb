"""When each token was spoken, by the alignment heads' cross-attention or else by timestamp tokens.

With timestamps the text runs `<|start|> words <|end|><|start|> words <|end|>`. The model often stops before a window's
last sentence. The words then end at its last timestamp, so the check of coverage finds the rest and decodes it again.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.engine.coverage import length, speech_within
from offscribe_recognizer.engine.results import Span
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.safetensors import Floats

POSITION_SAMPLES = 320  # an encoder position is 20 ms
# A token lies within this many positions of where the model looked. The rest of its share is a pause, or speech
# that the decoder skipped.
_BEFORE, _AFTER = 20, 30
_LEAST_POSITIONS = 5  # no word fits in less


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


def first_timestamp(tokens: Tokens) -> int:
    return tokens.no_timestamps + 1


def forbid_misplaced(logits: Floats, said: Sequence[int], tokens: Tokens) -> None:
    """Leave only what may follow `said`, which begins with a timestamp."""
    zero = first_timestamp(tokens)
    latest = next(token for token in reversed(said) if token >= zero)
    if said[-1] < zero:
        logits[zero : latest + 1] = -np.inf  # words take time
    elif len(said) > 1 and said[-2] < zero:  # a segment has ended
        logits[: tokens.end] = logits[zero:latest] = -np.inf
    else:
        logits[zero:] = -np.inf
    # The odds of a pause are spread over many neighbouring timestamps, so they count together.
    if np.logaddexp.reduce(logits[zero:]) > logits[:zero].max():
        logits[:zero] = -np.inf


def within_sound(said: Sequence[int], tokens: Tokens, samples: int) -> int:
    """How many of the tokens belong to the sound. Words that begin after it are made up for the padding."""
    last = first_timestamp(tokens) + max(1, samples // POSITION_SAMPLES - _LEAST_POSITIONS)
    return next((at + 1 for at, token in enumerate(said[:-1]) if token >= last), len(said))


def estimated_spans(said: Sequence[int], tokens: Tokens, samples: int, speech: Sequence[Span]) -> list[Span]:
    """For each text token, a share by its length of the speech between the timestamps around it."""
    zero, start = first_timestamp(tokens), 0
    spans: list[Span] = []
    sizes: list[int] = []
    for token in (*said, zero + samples // POSITION_SAMPLES + 1):
        if token < zero:
            sizes.append(len(tokens.piece(token)) or 1)
            continue
        time = max(start, min((token - zero) * POSITION_SAMPLES, samples))
        if sizes:
            spans += _shared(speech_within(speech, (start, time)) or [(start, time)], sizes)
        start, sizes = time, []
    return spans


def _shared(stretches: Sequence[Span], sizes: Sequence[int]) -> list[Span]:
    total, whole = length(stretches), sum(sizes)

    def time_at(offset: int, *, ending: bool) -> int:
        for start, end in stretches:
            if offset < end - start + ending:
                return start + offset
            offset -= end - start
        return stretches[-1][1]

    offsets = (total * size // whole for size in accumulate(sizes, initial=0))
    spans = [(time_at(first, ending=False), time_at(last, ending=True)) for first, last in pairwise(offsets)]
    return [(min(span), span[1]) for span in spans]
