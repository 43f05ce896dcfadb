"""The encoder's parts for a GPU: every shape is fixed, padding is masked, and the weights are inputs.

All blocks therefore share one graph for each length.
"""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np

from offscribe_recognizer.families.parakeet.architecture import ParakeetLayers
from offscribe_recognizer.families.parakeet.checkpoint import SUBSAMPLING, ParakeetDimensions, Weights
from offscribe_recognizer.runtime.graph import Array, Graph, element_type

Dtype = type[np.floating[Any]]

_NEVER = -30000.0  # a score can be added to it within the range of fp16


def masks(steps: int, frames: int, dtype: Dtype) -> dict[str, Array]:
    """For so many steps of features, padded to so many frames. Attention adds its mask, and the others multiply."""

    def real(length: int) -> Array:
        return (np.arange(length) * (frames * SUBSAMPLING // length) < steps).astype(dtype)

    return {
        "halves": real(4 * frames)[:, None],
        "quarters": real(2 * frames)[:, None],
        "frames": real(frames)[:, None],
        "keys": (1 - real(frames)) * dtype(_NEVER),
    }


class StaticLayers(ParakeetLayers):
    """One graph, from `before` to `after`. Its other inputs are named as the weights and the masks are."""

    def __init__(self, sizes: ParakeetDimensions, weights: Weights, frames: int, dtype: Dtype) -> None:
        super().__init__(Graph("static", io.BytesIO()), sizes, weights)
        self._frames, self._dtype = frames, dtype
        self._masks = masks(1, frames, dtype)
        self.masks_used: list[str] = []

    def subsampling_graph(self) -> bytes:
        features = self._input("before", 1, 1, SUBSAMPLING * self._frames, self.sizes.mels)
        return self._finished(self.subsampling(features), self.sizes.width)

    def block_graph(self) -> bytes:
        return self._finished(self.block(self._input("before", 1, self._frames, self.sizes.width)), self.sizes.width)

    def projection_graph(self) -> bytes:
        projected = self.linear(self._input("before", 1, self._frames, self.sizes.width), "linear")
        return self._finished(projected, self.sizes.joint_width)

    def weight(self, name: str) -> str:
        return self._input(name, *self.weights[name].shape)

    def product(self, x: str, name: str) -> str:
        rows = self.graph.reshape(x, self._frames, -1)
        return self.graph.reshape(
            self.graph.op("Gemm", rows, self.weight(f"{name}.weight"), transB=1), 1, self._frames, -1
        )

    def lengths(self, x: str, times: Sequence[int], plus: Sequence[int]) -> Array:
        return np.array([self._frames * factor + more for factor, more in zip(times, plus, strict=True)])

    def without_padding(self, x: str, mask: str) -> str:
        self.masks_used.append(mask)
        return self.graph.op("Add" if mask == "keys" else "Mul", x, self._input(mask, *self._masks[mask].shape))

    def norm(self, x: str, name: str) -> str:
        """In fp32: the first block's input passes 5,000, and the squares of all blocks' are beyond fp16."""
        if self._dtype is np.float32:
            return super().norm(x, name)
        op, parts = self.graph.op, (x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))
        normed = op("LayerNormalization", *(op("Cast", part, to=element_type(np.float32)) for part in parts), axis=-1)
        return op("Cast", normed, to=element_type(self._dtype))

    def _input(self, name: str, *shape: int) -> str:
        return self.graph.input(name, self._dtype, shape)

    def _finished(self, after: str, width: int) -> bytes:
        self.graph.output("after", after, self._dtype, (1, self._frames, width))
        return self.graph.serialised()
