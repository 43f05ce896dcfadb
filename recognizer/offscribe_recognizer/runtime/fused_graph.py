"""Writes the fused operators of runtime/kernels.py into a graph.

Each takes and gives fp32. Inside, it quantises every row by that row's own range, and multiplies in 8 bits.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.runtime.graph import FUSED, Array, Graph, Operand, Quantiser, codes_in_fours
from offscribe_recognizer.runtime.kernels import PANEL

Floats = NDArray[np.float32]

_STRIP = 16
_COLUMN_BYTES = 12  # a scale, the sum of its codes and a bias


class Activation(IntEnum):
    IDENTITY = 0
    GELU = 1
    SILU = 2


class FusedOperators:
    """`narrow` keeps codes so small that processors without VNNI sum them exactly too.

    With `hurried` as well, the weights' codes are smaller still, and those processors multiply a fifth faster.
    """

    def __init__(self, graph: Graph, *, narrow: bool, hurried: bool = False) -> None:
        self._graph, self._quantiser, self._fours = graph, Quantiser(graph, narrow=narrow), int(narrow and hurried)

    def layer(self, parts: Iterable[tuple[Floats, Floats | None]], outputs: int, inputs: int) -> str:
        """Stores weights, given as runs of (outputs, inputs) with their biases. Outputs are padded to whole panels."""
        return self._graph.weight(self._panels(parts), (-(-outputs // PANEL), PANEL * (inputs + _COLUMN_BYTES)))

    def linear(
        self,
        x: str,
        layer: str,
        *,
        norm: Operand = "",
        before: Activation = Activation.IDENTITY,
        after: Activation = Activation.IDENTITY,
        second: str = "",
        residual: Operand = "",
        step: int = 0,
    ) -> str:
        """residual + second(after(layer(before(norm(x))))). `norm` is a layer norm's weights above its biases.

        With `step`, a row begins at every so many numbers of x, and rows overlap. That makes a convolution.
        """
        how = {"fours": self._fours, "before": int(before), "after": int(after), "step": step}
        return self.op("Linear", x, layer, norm, residual, second, **how)

    def attention(self, x: str, layer: str, norm: Operand, thinning: Operand) -> str:
        """Among all rows of norm(x). The layer has each head's keys, values and queries in turn.

        `thinning` is (dense, doublings): each row from `dense` on counts as 2 ** doublings rows.
        """
        return self.op("Attention", x, layer, norm, thinning, fours=self._fours, most=self._quantiser.most)

    def cross_cache(self, x: str, layer: str, norm: Operand, thinning: Operand) -> str:
        """(heads, bytes) for CrossAttention, from a layer that has each head's keys and values in turn."""
        return self.op("CrossCache", x, layer, norm, thinning, fours=self._fours, most=self._quantiser.most)

    def op(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        """The second result is scratch memory."""
        return self.both(operator, *operands, **attributes)[0]

    def both(self, operator: str, *operands: Operand, **attributes: Any) -> list[str]:
        machine = self._graph.input("machine", np.int32, (2,))
        return self._graph.multi(2, operator, machine, *operands, domain=FUSED, **attributes)

    def _panels(self, parts: Iterable[tuple[Floats, Floats | None]]) -> Iterator[Array]:
        for weights, bias in parts:
            codes, scales = codes_in_fours(weights) if self._fours else self._quantiser.weights(weights)
            columns = scales, codes.sum(axis=1), np.zeros_like(scales) if bias is None else bias
            padding = (0, -len(codes) % PANEL), (0, 0)
            strips = np.pad(codes, padding).reshape(-1, _STRIP, codes.shape[1] // 4, 4).transpose(0, 2, 1, 3)
            numbers = np.pad(np.stack(columns, axis=1).astype("<f4"), padding).reshape(-1, PANEL, 3).transpose(0, 2, 1)
            yield np.hstack([each.reshape(len(numbers), -1).view(np.uint8) for each in (strips, numbers)])
