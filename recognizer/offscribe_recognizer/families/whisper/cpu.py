"""Whisper on the CPU's stock graphs, which use only the runtime's own operators."""

import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import Dimensions
from offscribe_recognizer.families.whisper.encodings import KeptEncodings
from offscribe_recognizer.families.whisper.graphs.embedding import Embedding
from offscribe_recognizer.families.whisper.network import Ids
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import CpuLayout, CpuSession, Workspace

_PROMPT_ROWS = 256  # how many prompt tokens run at once, which bounds their attention's memory
_ROOM_STEP = 32  # tokens by which the self-attention cache grows


class CpuNetwork:
    device = "cpu"

    def __init__(self, folder: Path, dimensions: Dimensions, layout: CpuLayout) -> None:
        self.dimensions, self.layout = dimensions, layout
        self.embedding = Embedding(folder)
        self.encoder, self.decoder, self.head = (
            CpuSession(folder / f"{name}.onnx", layout.threads, mapped=layout.mapped)
            for name in ("encoder", "decoder", "head")
        )
        self._spare: list[Workspace] = []
        self._kept = KeptEncodings(dimensions, layout)

    def encode(self, features: Floats, into: dict[str, NDArray[Any]]) -> None:
        self._kept.encode(features, into, lambda: self.encoder.run({"features": features[None]}, into=into))

    def batch_size(self, beams: int) -> int:
        return max(1, self.layout.batch * 3 // (2 + beams))

    def open_batch(self, frames: int, beams: int) -> "CpuBatch":
        self.leave(self.decoder, self.head)
        try:
            workspace = self._spare.pop()
        except IndexError:
            workspace = Workspace()
        batch = CpuBatch(self, workspace, frames // 2, beams)
        if not self.layout.mapped:
            weakref.finalize(batch, self._spare.append, workspace)
        return batch

    def leave(self, *stage: CpuSession) -> None:
        if self.layout.mapped:
            for session in stage:
                session.unload()

    def close(self) -> None:
        for session in (self.encoder, self.decoder, self.head):
            session.interrupt()


class CpuBatch:
    """Windows sit in slots. The last takes a retired one's slot, so the live ones are always each array's front."""

    def __init__(self, network: CpuNetwork, workspace: Workspace, positions: int, beams: int) -> None:
        self._network, self._workspace, self._beams, self._dimensions = network, workspace, beams, network.dimensions
        self._cross = network.encoder.empty_outputs(workspace, windows=network.batch_size(beams), positions=positions)
        self._windows: list[int] = []  # by slot
        self._added = 0
        self._attention: dict[int, list[NDArray[np.float16]]] = {}
        self._binding: Any = None

    def add(self, features: Floats) -> None:
        slot = len(self._windows)
        outputs = {name: array[slot : slot + 1] for name, array in self._cross.items()}
        self._network.encode(features, outputs)
        self._windows.append(slot)
        self._added += 1

    def begin(self, prompts: Ids, watch_at: int, watched: Sequence[int]) -> Floats:
        self._network.leave(self._network.encoder)
        windows, length = prompts.shape
        self._attention = {window: [] for window in self._windows}
        self._cache = SelfCache(self._dimensions, self._workspace, windows, length)
        states = np.empty((windows, self._dimensions.width), np.float32)
        at_once = max(1, _PROMPT_ROWS // length)
        for first in range(0, windows, at_once):
            slots = slice(first, min(first + at_once, windows))
            states[slots] = self._decode(prompts[slots], 0, self._bind(slots, slots), 1)[0][:, watch_at]
        self._cache.branch(self._beams)
        self._binding = None
        return self._logprobs(states, np.zeros(self._dimensions.vocabulary, np.float32))[:, watched]

    def step(self, tokens: Ids, parents: Ids | None, suppress: Floats, count: int) -> tuple[Ids, Floats]:
        live, beams, cache = self._windows, self._beams, self._cache
        if cache.full:
            cache.grow()
            self._binding = None
        if parents is not None:
            cache.follow(parents[live])
        if self._binding is None:
            self._binding = self._bind(slice(len(live)), slice(cache.rows.size))
        by_row = np.empty((cache.rows.size, 1), np.int32)
        by_row[cache.rows, 0] = tokens[live]
        states, alignment = self._decode(by_row, cache.length, self._binding, beams)
        cache.advance()
        for window, weights, rows in zip(live, alignment, cache.rows % beams, strict=True):
            self._attention[window].append(weights[:, rows, 0])
        best, logprobs = _best(self._logprobs(states[:, 0], suppress), count)
        all_ids = np.zeros((self._added, beams, count), np.int32)
        all_logprobs = np.zeros((self._added, beams, count), np.float32)
        all_ids[live], all_logprobs[live] = best[cache.rows], logprobs[cache.rows]
        return all_ids, all_logprobs

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        steps = zip(self._attention[window], beams, strict=False)
        scaled = np.stack([weights[:, beam, :positions] for weights, beam in steps], axis=1, dtype=np.float32)
        return np.multiply(scaled, 2**-15, out=scaled)

    def retire(self, window: int) -> None:
        slot, last = self._windows.index(window), len(self._windows) - 1
        if slot != last:
            for array in self._cross.values():
                array[slot] = array[last]
            self._windows[slot] = self._windows[last]
        self._cache.retire(slot)
        self._windows.pop()
        del self._attention[window]
        self._binding = None

    def _bind(self, slots: slice, rows: slice) -> Any:
        inputs: dict[str, NDArray[Any]] = {name: array[slots] for name, array in self._cross.items()}
        outputs = {}
        for name, part in self._cache.parts.items():
            inputs[f"past_{name}"] = outputs[f"present_{name}"] = part[rows]
        return self._network.decoder.bind(inputs, outputs)

    def _decode(self, tokens: Ids, first: int, binding: Any, beams: int) -> tuple[Floats, NDArray[np.float16]]:
        (rows, steps), sizes = tokens.shape, self._dimensions
        end, windows = first + steps, rows // beams
        inputs = {
            "embedded": self._network.embedding.look_up(tokens),
            "token_positions": np.arange(first, end, dtype=np.int32),
            "last_positions": np.full(rows, end - 1, np.int32),
            "length": np.array(end, np.int32),
            "query_shape": np.array([windows, -1, sizes.decoder_heads, 1, sizes.head_size], np.int64),
            "state_shape": np.array([rows, steps, sizes.width], np.int64),
        }
        positions = self._cross["keys_0"].shape[-1]
        states = np.empty((rows, steps, sizes.width), np.float32)
        shape = windows, len(sizes.alignment_heads), beams * steps, 1, positions
        alignment = self._workspace.array("alignment", shape, np.float16)
        self._network.decoder.run(inputs, into={"states": states, "alignment": alignment}, binding=binding)
        return states, alignment

    def _logprobs(self, states: Floats, suppress: Floats) -> Floats:
        logprobs = self._workspace.array("logprobs", (len(states), self._dimensions.vocabulary), np.float32)
        self._network.head.run({"states": states, "suppress": suppress}, into={"logprobs": logprobs})
        return logprobs


def _best(logprobs: Floats, count: int) -> tuple[Ids, Floats]:
    """Repeated argmax: for a few of 52,000 it is many times as fast as a partition."""
    rows = np.arange(len(logprobs))
    ids, best = np.empty((len(rows), count), np.int32), np.empty((len(rows), count), np.float32)
    for rank in range(count):
        ids[:, rank] = chosen = logprobs.argmax(axis=1)
        best[:, rank] = logprobs[rows, chosen]
        logprobs[rows, chosen] = -np.inf
    return ids, best


class SelfCache:
    """The self-attention cache, which the graph writes in place. Each slot has a row for each beam.

    So that little is copied, a beam stays in its parent's row, unless a sibling has taken that.
    """

    def __init__(self, sizes: Dimensions, workspace: Workspace, slots: int, prompt: int) -> None:
        self._sizes, self._workspace = sizes, workspace
        self._beams, self.length = 1, prompt
        names = (f"{part}_{layer}" for layer in range(sizes.decoder_layers) for part in ("keys", "values"))
        self.parts = {name: self._empty(name, slots) for name in names}  # (rows, heads, room, head size)
        self.rows = np.arange(slots)[:, None]  # (slots, beams)
        self._writers = np.zeros((slots, sizes.text_positions), np.int32)  # the row in which each token was written

    @property
    def full(self) -> bool:
        return bool(self.length == self.parts["keys_0"].shape[2])

    def branch(self, beams: int) -> None:
        """After the prompt, which a slot's beams share."""
        if beams > 1:
            self._rebuild(np.repeat(self.rows, beams))
            self._beams, self.rows = beams, np.arange(self.rows.size * beams).reshape(-1, beams)

    def grow(self) -> None:
        self._rebuild(np.arange(self.rows.size))

    def advance(self) -> None:
        """Every row has had a token written."""
        self._writers[:, self.length] = np.arange(len(self._writers)) % self._beams
        self.length += 1

    def follow(self, parents: Ids) -> None:
        for rows, chosen in zip(self.rows, parents, strict=True):
            sources = rows[chosen].tolist()
            free = [row for row in rows.tolist() if row not in sources]
            for beam, source in enumerate(sources):
                rows[beam] = target = free.pop() if source in sources[:beam] else source
                if target != source:
                    differ = np.flatnonzero(self._writers[source] != self._writers[target])
                    self._copy(source, target, int(differ[0]) if differ.size else self.length)

    def retire(self, slot: int) -> None:
        """The last slot takes its place."""
        shift = (len(self.rows) - 1 - slot) * self._beams
        if shift:
            self.rows[slot] = self.rows[-1] - shift
            for row in self.rows[-1].tolist():
                self._copy(row, row - shift, 0)
        self.rows = self.rows[:-1]

    def _copy(self, source: int, target: int, first: int) -> None:
        for part in self.parts.values():
            part[target, :, first : self.length] = part[source, :, first : self.length]
        self._writers[target] = self._writers[source]

    def _rebuild(self, rows: NDArray[np.intp]) -> None:
        for name, part in self.parts.items():
            filled = part[rows, :, : self.length]
            self.parts[name] = self._empty(name, len(rows))
            self.parts[name][:, :, : self.length] = filled
        self._writers = self._writers[rows]

    def _empty(self, name: str, rows: int) -> Floats:
        room = (self.length // _ROOM_STEP + 1) * _ROOM_STEP
        shape = rows, self._sizes.decoder_heads, room, self._sizes.head_size
        return self._workspace.array(f"past_{name}", shape, np.float32)
