"""Tokens as timed words. Times come from the alignment heads' cross-attention or else from timestamp tokens.

With timestamps the text runs `<|start|> words <|end|><|start|> words <|end|>`. The model often stops before a window's
last sentence. The words then end at its last timestamp, so the check of coverage finds the rest and decodes it again.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.engine.coverage import length, speech_within
from offscribe_recognizer.engine.results import Span, TimedWord
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.transcript.breaks import ends_sentence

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


_LONGEST_BREAK = SAMPLE_RATE // 2  # between the tokens of one word
# Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han: written without spaces, so each token is a word.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")


def join_words(
    pieces: Sequence[bytes], spans: Sequence[Sequence[int]], probabilities: Sequence[float]
) -> list[TimedWord]:
    """Punctuation joins a neighbour and takes no time. Text without a letter or digit gives no words."""
    groups: list[tuple[str, list[int]]] = []
    opening = ""
    for text, tokens in _whole_characters(pieces):
        if _is_sounded(text):
            if not groups or opening or _begins_word(groups[-1][0], text):
                groups.append(("", []))
            groups[-1] = (groups[-1][0] + opening + text, groups[-1][1] + tokens)
            opening = ""
        elif not groups or opening or _opens(text):
            opening += text
        else:
            groups[-1] = (groups[-1][0] + text, groups[-1][1])
    if groups:
        groups[-1] = (groups[-1][0] + opening.rstrip(), groups[-1][1])
    return [
        TimedWord(
            text, *_span(text, [spans[at] for at in tokens]), sum(probabilities[at] for at in tokens) / len(tokens)
        )
        for text, tokens in groups
    ]


def _span(word: str, spans: Sequence[Sequence[int]]) -> tuple[int, int]:
    """Where the decoder skips a sentence, a token beside it is timed at its far side. The word must not hide it."""
    breaks = [at for at in range(1, len(spans)) if spans[at][0] - spans[at - 1][1] >= _LONGEST_BREAK]
    if breaks:
        spans = spans[: breaks[0]] if ends_sentence(word) else spans[breaks[-1] :]
    return spans[0][0], spans[-1][1]


def _whole_characters(pieces: Sequence[bytes]) -> Iterator[tuple[str, list[int]]]:
    """Runs of tokens that end between characters. Bytes that never make one are dropped."""
    decoder = codecs.getincrementaldecoder("utf-8")("ignore")
    text, tokens = "", []
    for at, piece in enumerate(pieces):
        text += decoder.decode(piece)
        tokens.append(at)
        if text and (not decoder.getstate()[0] or at == len(pieces) - 1):
            yield text, tokens
            text, tokens = "", []


def _is_sounded(text: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNM" for character in text)


def _begins_word(before: str, text: str) -> bool:
    if unicodedata.category(text[0])[0] == "M":
        return False
    after_wide_mark = unicodedata.east_asian_width(before[-1]) in "WF" and not before[-1].isalnum()
    return text[0].isspace() or after_wide_mark or bool(_UNSPACED.match(text) or _UNSPACED.match(before[-1]))


def _opens(text: str) -> bool:
    """Whether a mark belongs to the next word. French sets a space before the marks that close."""
    mark = text.strip()[:1]
    if not mark or unicodedata.category(mark) == "Ps" or mark in "¿¡":
        return True
    return text[0].isspace() and mark not in "?!:;»%.,…"
