"""Times from timestamp tokens, for a model that gives no attention.

The text then runs `<|start|> words <|end|><|start|> words <|end|>`. The model often stops before a window's last
sentence. The words then end at its last timestamp, so the check of coverage finds the rest and decodes it again.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Floats
from offscribe_recognizer.families.whisper.decoding.alignment import POSITION_SAMPLES
from offscribe_recognizer.families.whisper.decoding.coverage import Span, length, speech_within
from offscribe_recognizer.families.whisper.tokens import Tokens

_LEAST_POSITIONS = 5  # no word fits in less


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
