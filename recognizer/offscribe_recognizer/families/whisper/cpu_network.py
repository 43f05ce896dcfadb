"""The decoder step on the CPU's dynamic graphs."""

import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import Dimensions, Floats
from offscribe_recognizer.families.whisper.cpu_cache import SelfCache
from offscribe_recognizer.families.whisper.decoding.network import Ids
from offscribe_recognizer.families.whisper.graphs.embedding import Embedding
from offscribe_recognizer.runtime.cpu import CpuSession, Layout
from offscribe_recognizer.runtime.workspace import Workspace

_PROMPT_ROWS = 256  # how many prompt tokens run at once, which bounds their attention's memory


class CpuNetwork:
    device = "cpu"

    def __init__(self, folder: Path, dimensions: Dimensions, layout: Layout) -> None:
        self.dimensions, self.layout = dimensions, layout
        self.embedding = Embedding(folder)
        self.encoder, self.decoder, self.head = (
            CpuSession(folder / f"{name}.onnx", layout.threads, mapped=layout.mapped)
            for name in ("encoder", "decoder", "head")
        )
        self._spare: list[Workspace] = []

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
        self._network.encoder.run({"features": features[None]}, into=outputs)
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
        for window, heard, rows in zip(live, alignment, cache.rows % beams, strict=True):
            self._attention[window].append(heard[:, rows, 0])
        best, logprobs = _best(self._logprobs(states[:, 0], suppress), count)
        all_ids = np.zeros((self._added, beams, count), np.int32)
        all_logprobs = np.zeros((self._added, beams, count), np.float32)
        all_ids[live], all_logprobs[live] = best[cache.rows], logprobs[cache.rows]
        return all_ids, all_logprobs

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        steps = zip(self._attention[window], beams, strict=False)
        scaled = np.stack([heard[:, beam, :positions] for heard, beam in steps], axis=1, dtype=np.float32)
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
