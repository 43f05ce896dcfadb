"""The self-attention cache on the CPU. The graph writes it in place, and beams copy as little of it as they can."""

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import Dimensions, Floats
from offscribe_recognizer.families.whisper.decoding.network import Ids
from offscribe_recognizer.runtime.workspace import Workspace

_ROOM_STEP = 32  # it grows by this many tokens


class SelfCache:
    """Each slot has a row for each beam. A beam stays in its parent's row, unless a sibling has taken that."""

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
