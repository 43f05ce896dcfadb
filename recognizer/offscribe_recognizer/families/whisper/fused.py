"""Whisper on the fused graphs. Each window owns its caches, so any windows can take a step together.

The operators are given the caches' addresses, and write into them. recognizer/kernels/kernels.h has their layout.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Dimensions
from offscribe_recognizer.families.whisper.encodings import KeptEncodings
from offscribe_recognizer.families.whisper.graphs.embedding import Embedding
from offscribe_recognizer.families.whisper.network import Ids, Step
from offscribe_recognizer.families.whisper.thinning import DOUBLINGS, Thinned, thin
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import Arrays, CpuLayout, CpuSession, Workspace
from offscribe_recognizer.runtime.kernels import PANEL

Row = tuple[int, ...]  # `Row` of kernels.h, whose last field is the beam's length

_USUAL_TOKENS = 128  # which half a minute of English seldom outgrows
_FIRST_ROOM = 2 * _USUAL_TOKENS


def can_be_fused(sizes: Dimensions) -> bool:
    return sizes.width == PANEL * sizes.encoder_heads == PANEL * sizes.decoder_heads


def window_bytes(sizes: Dimensions) -> int:
    heads = sizes.decoder_layers * sizes.decoder_heads
    return heads * _head_bytes(SOUND_POSITIONS) + 2 * _USUAL_TOKENS * _entry_size(sizes, SOUND_POSITIONS)


def _padded(count: int) -> int:
    return -(-count // PANEL) * PANEL


def _head_bytes(positions: int) -> int:
    return 13 * PANEL + _padded(positions) * (4 + 2 * PANEL)


def _entry_size(sizes: Dimensions, positions: int) -> int:
    return sizes.decoder_layers * 2 * sizes.width + len(sizes.alignment_heads) * _padded(positions)


class FusedNetwork:
    device = "cpu"

    def __init__(self, folder: Path, dimensions: Dimensions, layout: CpuLayout) -> None:
        self.dimensions, self.layout = dimensions, layout
        self.working = 1  # the workers that share all cores now, so that a lone window gets every one
        self._embedding = Embedding(folder)
        self.encoder, self.decoder, self.head = (
            CpuSession(folder / f"{name}.onnx", layout.cores, one_arena=not layout.mapped)
            for name in ("encoder", "decoder", "head")
        )
        self._kept = KeptEncodings(dimensions, layout)
        self._spare: list[Workspace] = []

    def batch_size(self, beams: int) -> int:
        return 1

    def open_batch(self, frames: int, beams: int) -> "FusedWindow":
        self._leave(self.decoder, self.head)
        try:
            return FusedWindow(self, self._spare.pop(), beams)
        except IndexError:
            return FusedWindow(self, Workspace(), beams)

    def release(self, workspace: Workspace) -> None:
        if not self.layout.mapped:
            self._spare.append(workspace)

    def encode(self, features: Floats, thinned: Thinned, sound: NDArray[np.uint8]) -> None:
        def run() -> None:
            rows = min(thinned.sounding + 2, features.shape[1] // 2)
            inputs = {
                "taps": _taps(features[:, : 2 * rows + 1])[: 2 * rows + 1],
                "stem_rows": np.minimum(thinned.positions, rows - 1),
                "sound_positions": thinned.positions,
                "thinning": np.array([thinned.dense, DOUBLINGS], np.int32),
            }
            self.encoder.run({**inputs, **self._machine()}, into={"sound": sound})

        self._kept.encode(features, {"sound": sound}, run)
        self._leave(self.encoder)

    def step_together(self, steps: Sequence[Step], count: int) -> list[tuple[Ids, Floats]]:
        """What each window's `step` would give, for the beams that matter."""
        rows: list[Row] = []
        tokens: list[int] = []
        suppress: list[int] = []
        for step in steps:
            assert isinstance(step.batch, FusedWindow)
            assert step.suppress.shape == (self.dimensions.vocabulary,) and step.suppress.dtype == np.float32
            rows += step.batch.extend(step.parents[0, : step.beams])
            tokens += step.tokens[0, : step.beams].tolist()
            suppress += [step.suppress.ctypes.data] * step.beams
        ids, logprobs, _ = self.choose(self.decode(tokens, rows), suppress, count)
        results, first = [], 0
        for step in steps:
            results.append((ids[None, first : first + step.beams], logprobs[None, first : first + step.beams]))
            first += step.beams
        return results

    def decode(self, tokens: Sequence[int], rows: Sequence[Row]) -> Floats:
        table, embedded = np.array(rows, np.int64), self._embedding.look_up(np.array(tokens, np.int32))
        inputs: Arrays = {"embedded": embedded, "rows": table, "token_positions": table[:, -1] - 1, **self._machine()}
        states: Floats = self.decoder.results(inputs)[0]
        return states

    def choose(self, states: Floats, suppress: Sequence[int], count: int) -> tuple[Ids, Floats, Any]:
        """Each row's best ids and their log-probabilities, and all logits. `suppress` has each row's address."""
        inputs: Arrays = {
            "suppress": np.array(suppress, np.int64),
            "count": np.array(count, np.int32),
            "states": states,
        }
        logits, ids, logprobs = self.head.results({**inputs, **self._machine()})
        return ids, logprobs, logits

    def close(self) -> None:
        for session in (self.encoder, self.decoder, self.head):
            session.interrupt()

    def _machine(self) -> Arrays:
        return self.decoder.machine(self.working)

    def _leave(self, *stage: CpuSession) -> None:
        if self.layout.mapped:
            for session in stage:
                session.unload()


def _taps(features: Floats) -> Floats:
    """The encoder's input: a row of zeros, and then each frame between its neighbours, followed by a one."""
    (mels, frames), by_frame = features.shape, features.T
    taps = np.zeros((frames + 1, 3 * mels + 1), np.float32)
    taps[1:, mels : 2 * mels], taps[1:, -1] = by_frame, 1
    taps[2:, :mels], taps[1:-1, 2 * mels : -1] = taps[1:-1, mels : 2 * mels], taps[2:, mels : 2 * mels]
    return taps


class FusedWindow:
    """A `Batch` of one window. Every token has an entry, and a beam is a path through them, so none is copied."""

    def __init__(self, network: FusedNetwork, workspace: Workspace, beams: int) -> None:
        self._network, self._workspace, self._sizes = network, workspace, network.dimensions
        self._paths = np.zeros((beams, self._sizes.text_positions), np.int32)
        self._used = self._length = 0
        self._steps: list[int] = []  # the entry of each step's first beam, which the others follow

    def add(self, features: Floats) -> None:
        sizes, thinned = self._sizes, thin(features, self._sizes)
        self._positions, self._dense = len(thinned.positions), thinned.dense
        heads, entry = sizes.decoder_layers * sizes.decoder_heads, _entry_size(sizes, self._positions)
        self._workspace.array("sound", (heads, _head_bytes(SOUND_POSITIONS)), np.uint8)  # so that any later one fits
        self._workspace.reserve("entries", 2 * _FIRST_ROOM * _entry_size(sizes, SOUND_POSITIONS))
        self._sound = self._workspace.array("sound", (heads, _head_bytes(self._positions)), np.uint8)
        self._entries = self._workspace.array("entries", (_FIRST_ROOM, entry), np.float16)
        self._locate()
        self._network.encode(features, thinned, self._sound)

    def begin(self, prompts: Ids, watch_at: int, watched: Sequence[int]) -> Floats:
        (prompt,) = prompts.tolist()
        self._used, self._length, self._steps = 0, len(prompt), []
        self._paths[:, : len(prompt)] = self._claim(len(prompt))
        states = self._network.decode(prompt, [(*self._beams[0], at + 1) for at in range(len(prompt))])
        nothing = np.zeros(self._sizes.vocabulary, np.float32)
        ids, best, logits = self._network.choose(states[watch_at : watch_at + 1], [nothing.ctypes.data], 1)
        logprobs: Floats = logits[:, watched] - logits[0, ids[0, 0]] + best
        return logprobs

    def extend(self, parents: Ids) -> list[Row]:
        """Gives each beam its parent's past, and an entry for one more token."""
        beams, length, entries = len(parents), self._length, self._claim(len(parents))
        if len(self._paths) > 1:
            self._paths[:beams, :length] = self._paths[parents, :length]
        self._paths[:beams, length] = entries
        self._steps.append(entries[0])
        self._length += 1
        return [(*beam, length + 1) for beam in self._beams[:beams]]

    def step(self, tokens: Ids, parents: Ids | None, suppress: Floats, count: int) -> tuple[Ids, Floats]:
        beams = tokens.shape[1]
        parents = np.arange(beams, dtype=np.int32)[None] if parents is None else parents
        return self._network.step_together([Step(self, tokens, parents, suppress, beams)], count)[0]

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        heads, padded = len(self._sizes.alignment_heads), _padded(self._positions)
        entries = [first + beam for first, beam in zip(self._steps, beams, strict=False)]
        positions = min(positions, self._dense, self._positions)
        weights = np.empty((heads, len(entries), positions), np.float32)
        for step, entry in enumerate(entries):
            weights[:, step] = self._entries[entry, -heads * padded :].reshape(heads, padded)[:, :positions]
        return np.multiply(weights, 2**-15, out=weights)

    def retire(self, window: int) -> None:
        self._network.release(self._workspace)

    def _claim(self, count: int) -> range:
        first, self._used = self._used, self._used + count
        if self._used > len(self._entries):
            before = self._entries[:first]  # a larger array either begins with these, or is new
            self._entries = self._workspace.array("entries", (self._used * 3 // 2, before.shape[1]), np.float16)
            self._entries[:first] = before
            self._locate()
        return range(first, self._used)

    def _locate(self) -> None:
        shared = self._sound.ctypes.data, self._positions, self._entries.ctypes.data, self._entries.shape[1]
        self._beams = [(*shared, path.ctypes.data) for path in self._paths]
