"""The decoder step: all that searching sees of a model. Caches and logits stay on the device."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import Dimensions, Floats

Ids = NDArray[np.int32]

# The most candidates that a step is asked for: the widest beam, and one more in case that is the end.
MOST_CANDIDATES = 17


class Batch(Protocol):
    """Windows of one length that are decoded together, on one thread. They are numbered in the order added."""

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
        """An empty batch for windows of this many frames, one of `decoding.padding.LADDER`."""

    def close(self) -> None:
        """Make runs in progress end soon, if the device can. Called from any thread."""
