"""The decoder step on sherpa-onnx's graphs.

Its exporter's graphs are known to be right only for one row, and for several tokens only at the start of the text.
So a batch is one window, and each beam is a run of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Dimensions, Floats
from offscribe_recognizer.families.whisper.decoding.network import Ids
from offscribe_recognizer.families.whisper.decoding.timestamps import first_timestamp, forbid_misplaced
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.runtime.failures import NotFinite
from offscribe_recognizer.runtime.files import FileSession


class SherpaNetwork:
    def __init__(
        self, encoder: FileSession, decoder: FileSession, sizes: Dimensions, tokens: Tokens, device: str
    ) -> None:
        self.encoder, self.decoder, self.tokens, self.device = encoder, decoder, tokens, device
        # Any fourth output is attention. Which heads it has was the exporter's choice, and does not matter here.
        self.dimensions = replace(sizes, alignment_heads=((0, 0),) if len(decoder.outputs) > 3 else ())

    def batch_size(self, beams: int) -> int:
        return 1

    def open_batch(self, frames: int, beams: int) -> "SherpaBatch":
        return SherpaBatch(self, beams)

    def close(self) -> None:
        self.encoder.interrupt()
        self.decoder.interrupt()


@dataclass(frozen=True)
class _Beam:
    """A run leaves its input as it was, so beams can share a parent's cache."""

    keys: Any
    values: Any
    length: int = 0
    said: tuple[int, ...] = ()  # since the prompt


class SherpaBatch:
    def __init__(self, network: SherpaNetwork, beams: int) -> None:
        self._network, self._width = network, beams
        self._cross: list[Any] = []
        self._beams: list[_Beam] = []
        self._attention: list[list[Floats]] = []  # by step and beam

    def add(self, features: Floats) -> None:
        (shape,) = self._network.encoder.inputs.values()
        if isinstance(shape[-1], int):  # early exports take only 30 s. Silence is the lowest value.
            features = np.pad(features, ((0, 0), (0, shape[-1] - features.shape[1])), constant_values=features.min())
        self._cross = self._network.encoder.run(np.ascontiguousarray(features[None]), keep=(0, 1))

    def begin(self, prompts: Ids, watch_at: int, watched: Sequence[int]) -> Floats:
        sizes = self._network.dimensions
        empty = np.zeros((sizes.decoder_layers, 1, sizes.text_positions, sizes.width), np.float32)
        beam, logits, _ = self._feed(_Beam(empty, empty), prompts[0].tolist())
        self._beams, self._attention = [replace(beam, said=())] * self._width, []
        return _log_softmax(logits[watch_at])[None, list(watched)]

    def step(self, tokens: Ids, parents: Ids | None, suppress: Floats, count: int) -> tuple[Ids, Floats]:
        sources = range(self._width) if parents is None else parents[0].tolist()
        runs = [self._feed(self._beams[at], [token]) for at, token in zip(sources, tokens[0].tolist(), strict=True)]
        self._beams = [beam for beam, _, _ in runs]
        self._attention.append([heads[0, :, -1] for _, _, attention in runs for heads in attention[:1]])
        logprobs = np.stack([self._allowed(beam, logits[-1] + suppress) for beam, logits, _ in runs])
        best = np.argpartition(-logprobs, count - 1, axis=1)[:, :count] if count > 1 else logprobs.argmax(1)[:, None]
        ids = np.take_along_axis(best, np.argsort(-np.take_along_axis(logprobs, best, 1), axis=1), 1)
        return ids[None].astype(np.int32), np.take_along_axis(logprobs, ids, 1)[None]

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        steps = zip(self._attention, beams, strict=False)
        return np.stack([heard[beam][:, :positions] for heard, beam in steps], axis=1)

    def retire(self, window: int) -> None:
        self._cross, self._beams, self._attention = [], [], []

    def _feed(self, beam: _Beam, tokens: list[int]) -> tuple[_Beam, Floats, list[Floats]]:
        fed, offset = np.array([tokens], np.int64), np.array([beam.length], np.int64)
        run = self._network.decoder.run
        logits, keys, values, *attention = run(fed, beam.keys, beam.values, *self._cross, offset, keep=(1, 2))
        if not np.isfinite(logits).all():
            raise NotFinite("the model's output holds NaN or infinity")
        return _Beam(keys, values, beam.length + len(tokens), (*beam.said, *tokens)), logits[0], attention

    def _allowed(self, beam: _Beam, logits: Floats) -> Floats:
        if beam.said[0] >= first_timestamp(self._network.tokens):
            forbid_misplaced(logits, beam.said, self._network.tokens)
        return _log_softmax(logits)


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max()
    logprobs: Floats = shifted - np.log(np.exp(shifted).sum())
    return logprobs
