"""From floats to 8-bit codes: weights now, and activations as graph nodes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.runtime.graph import Array, Graph

ONE, MIDDLE, TINY = np.float32(1), np.uint8(128), np.float32(1e-12)
SIGNED_STEP, UNSIGNED_STEP = np.float32(1 / 127), np.float32(1 / 255)


def weight_codes(rows: NDArray[np.float32], zero: np.generic, most: int = 127) -> tuple[Array, NDArray[np.float32]]:
    """Codes within `most` of `zero`, and a scale for each row, which is one output of a layer."""
    scales = np.maximum(np.abs(rows).max(axis=1) / most, TINY)
    return np.asarray(np.rint(rows / scales[:, None]) + zero, zero.dtype), scales


class Quantiser:
    """A product's left side is always uint8. Its right side is int8, or with `unsigned` uint8 around 128.

    That gives the same sums, more slowly, on processors whose uint8 by int8 product saturates.
    """

    def __init__(self, graph: Graph, *, unsigned: bool) -> None:
        self._graph = graph
        self.zero: np.integer[Any] = MIDDLE if unsigned else np.int8(0)

    def rows(self, x: str) -> tuple[str, str]:
        """A left side around 128, and each row's peak, of which a code is one SIGNED_STEP. It takes few nodes."""
        graph = self._graph
        peaks = graph.op("ReduceMax", graph.op("Abs", x), axes=[-1])
        return graph.op("QuantizeLinear", graph.op("Div", x, peaks), SIGNED_STEP, MIDDLE), peaks

    def long_rows(self, x: str) -> tuple[str, str]:
        """For (1, rows, length): a right side and its (rows,) scales. It takes few passes over the numbers."""
        graph = self._graph
        peaks = graph.op("Max", self.highest(x), graph.op("Neg", graph.op("ReduceMin", x, axes=[0, 2], keepdims=0)))
        scales = graph.op("Mul", graph.op("Max", peaks, TINY), SIGNED_STEP)
        return self.by_row(x, scales, self.zero), scales

    def highest(self, x: str) -> str:
        """(1, rows, length) to (rows,). Reducing any axis but the last is five times as slow."""
        return self._graph.op("ReduceMax", x, axes=[0, 2], keepdims=0)

    def by_row(self, x: str, scales: str, zero: np.integer[Any]) -> str:
        zeros = self._graph.op("Expand", zero, self._graph.op("Shape", scales))
        return self._graph.op("QuantizeLinear", x, scales, zeros, axis=1)
