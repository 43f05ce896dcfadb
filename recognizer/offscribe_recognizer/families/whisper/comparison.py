"""A GPU against the CPU, on a few words. fp16 and drivers can be wrong without giving any NaN."""

from dataclasses import dataclass

import numpy as np
import soundfile

from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.families.whisper.decoding.network import Batch, Network
from offscribe_recognizer.families.whisper.decoding.padding import default_tail, padded_frames
from offscribe_recognizer.families.whisper.features import log_mel
from offscribe_recognizer.families.whisper.tokens import Tokens

_SECONDS, _STEPS, _CANDIDATES = 4, 8, 16
# The share of probability that may differ, averaged over the steps. docs/gpu.md has what right and wrong models give.
TOLERANCE = 0.15


@dataclass(frozen=True)
class Reference:
    """The CPU's reading of the sample: at each step the token that it was fed, and its odds for the next."""

    fed: list[int]
    odds: list[dict[int, float]]


def read_sample(network: Network, tokens: Tokens) -> Reference:
    batch, suppress = _begin(network, tokens), np.zeros(tokens.size, np.float32)
    fed = [tokens.no_timestamps]
    odds: list[dict[int, float]] = []
    while len(odds) < _STEPS and fed[-1] != tokens.end:
        ids, logprobs = batch.step(np.array([fed[-1:]], np.int32), None, suppress, _CANDIDATES)
        odds.append(dict(zip(ids[0, 0].tolist(), np.exp(logprobs[0, 0]).tolist(), strict=True)))
        fed.append(int(ids[0, 0, 0]))
    return Reference(fed[:-1], odds)


def difference(network: Network, tokens: Tokens, reference: Reference) -> float:
    """From 0 to 1. Odds are compared, not words, because a model that is unsure may rightly choose either of two."""
    batch, suppress = _begin(network, tokens), np.zeros(tokens.size, np.float32)
    gaps = []
    for token, expected in zip(reference.fed, reference.odds, strict=True):
        ids, logprobs = batch.step(np.array([[token]], np.int32), None, suppress, 1)
        chosen, probability = int(ids[0, 0, 0]), float(np.exp(logprobs[0, 0, 0]))
        gaps.append(max(abs(probability - expected.get(chosen, 0.0)), abs(probability - max(expected.values()))))
    return float(np.mean(gaps))


def _begin(network: Network, tokens: Tokens) -> Batch:
    samples = soundfile.read(asset("sample.ogg"), _SECONDS * SAMPLE_RATE, dtype="float32")[0]
    frames = padded_frames(len(samples), default_tail(network.dimensions))
    batch = network.open_batch(frames, beams=1)
    batch.add(log_mel(samples, network.dimensions.mels, frames))
    prompt = [tokens.start, tokens.languages["en"], tokens.transcribe] if tokens.multilingual else [tokens.start]
    batch.begin(np.array([prompt], np.int32), 0, [tokens.no_speech])
    return batch
