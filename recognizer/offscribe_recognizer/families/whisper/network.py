"""The decoder step, which is all that search sees of a model, and the check that a device computes it rightly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.families.whisper.checkpoint import Dimensions
from offscribe_recognizer.families.whisper.features import default_tail, log_mel, padded_frames
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.failures import Failure, Fault, NotFinite

Ids = NDArray[np.int32]

# The most candidates that a step is asked for: the widest beam, and one more in case that is the end.
MOST_CANDIDATES = 17
_SECONDS, _STEPS, _CANDIDATES = 4, 8, 16  # of the sample that a device is checked on
# The share of probability that may differ, averaged over the steps. See docs/internals/engine.md.
TOLERANCE = 0.15


class Batch(Protocol):
    """Windows of one length that are decoded together, on one thread. They are numbered in the order added.

    Caches and logits stay on the device.
    """

    def add(self, features: Floats) -> None:
        """Encode one more window from its (mels, frames) log-mel."""

    def begin(self, prompts: Ids, watch_at: int, watched: Sequence[int]) -> Floats:
        """Start all windows afresh, and feed each one's prompt, (windows, length), to all of its beams.

        Returns the log-probabilities, (windows, watched), of the watched ids after position `watch_at`, with nothing
        suppressed. It may be called again, as long as no window has been retired.
        """

    def step(self, tokens: Ids, parents: Ids | None, suppress: Floats, count: int) -> tuple[Ids, Floats]:
        """Feed one token to each beam, (windows, beams), after continuing it from its parent among the window's beams.

        `suppress` is added to the logits; it is one of a few arrays that never change. Returns the `count` best ids,
        best first, and their log-probabilities: (windows, beams, count). Retired windows' rows mean nothing.
        """

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        """The alignment heads' attention, (heads, steps, positions), of beam `beams[n]` at step n since `begin`."""

    def retire(self, window: int) -> None:
        """The window is done, and its attention will not be asked for again."""


class Network(Protocol):
    @property
    def dimensions(self) -> Dimensions: ...

    @property
    def device(self) -> str:
        """What really runs, as it is recorded in transcripts."""

    def batch_size(self, beams: int) -> int:
        """The most windows that a batch can take."""

    def open_batch(self, frames: int, beams: int) -> Batch:
        """An empty batch for windows of this many frames, one of `features.LADDER`."""

    def close(self) -> None:
        """Make runs in progress end soon, if the device can. Called from any thread."""


class Step(NamedTuple):
    """The arguments of a batch's next step. Only its first `beams` beams matter."""

    batch: Batch
    tokens: Ids
    parents: Ids
    suppress: Floats
    beams: int


def check_finite(scores: Floats) -> None:
    if not np.isfinite(scores).all():
        raise NotFinite("the model's output holds NaN or infinity")


def batch_of(network: Network, samples: Samples) -> Batch:
    """A batch of this one window, encoded."""
    frames = padded_frames(len(samples), default_tail(network.dimensions))
    batch = network.open_batch(frames, beams=1)
    batch.add(log_mel(samples, network.dimensions.mels, frames))
    return batch


@dataclass(frozen=True)
class SampleReading:
    """The CPU's reading of the sample: at each step the token that it was fed, and its odds for the next."""

    fed: list[int]
    odds: list[dict[int, float]]


def read_sample(network: Network, tokens: Tokens) -> SampleReading:
    batch, suppress = _begin(network, tokens), np.zeros(tokens.size, np.float32)
    fed = [tokens.no_timestamps]
    odds: list[dict[int, float]] = []
    while len(odds) < _STEPS and fed[-1] != tokens.end:
        ids, logprobs = batch.step(np.array([fed[-1:]], np.int32), None, suppress, _CANDIDATES)
        odds.append(dict(zip(ids[0, 0].tolist(), np.exp(logprobs[0, 0]).tolist(), strict=True)))
        fed.append(int(ids[0, 0, 0]))
    return SampleReading(fed[:-1], odds)


def compare_with(reference: SampleReading, network: Network, tokens: Tokens) -> None:
    """A GPU against the CPU, on a few words. fp16 and drivers can be wrong without giving any NaN.

    Odds are compared, not words, because a model that is unsure may rightly choose either of two.
    """
    batch, suppress = _begin(network, tokens), np.zeros(tokens.size, np.float32)
    gaps = []
    for token, expected in zip(reference.fed, reference.odds, strict=True):
        ids, logprobs = batch.step(np.array([[token]], np.int32), None, suppress, 1)
        chosen, probability = int(ids[0, 0, 0]), float(np.exp(logprobs[0, 0, 0]))
        gaps.append(max(abs(probability - expected.get(chosen, 0.0)), abs(probability - max(expected.values()))))
    if (gap := float(np.mean(gaps))) > TOLERANCE:
        raise Fault(Failure.WRONG_RESULT, f"probabilities differ from the CPU's by {gap:.2f}")


def _begin(network: Network, tokens: Tokens) -> Batch:
    import soundfile  # only this check needs it

    batch = batch_of(network, soundfile.read(asset("sample.ogg"), _SECONDS * SAMPLE_RATE, dtype="float32")[0])
    batch.begin(np.array([tokens.start_sequence()], np.int32), 0, [tokens.no_speech])
    return batch
