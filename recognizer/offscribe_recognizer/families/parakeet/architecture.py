"""The one description of Parakeet. Each kind of device says how weights, lengths and padding enter its graphs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from offscribe_recognizer.families.parakeet.checkpoint import MOST_FRAMES, ParakeetDimensions, Weights
from offscribe_recognizer.runtime.graph import MICROSOFT, Graph, Operand

STRIDED = {"kernel_shape": [3, 3], "pads": [1, 1, 1, 1], "strides": [2, 2]}


class ParakeetLayers(ABC):
    """Adds the part of the model that these weights belong to. Activations are (1, frames, width)."""

    def __init__(self, graph: Graph, sizes: ParakeetDimensions, weights: Weights) -> None:
        self.graph, self.sizes, self.weights = graph, sizes, weights

    @abstractmethod
    def weight(self, name: str) -> Operand: ...

    @abstractmethod
    def product(self, x: str, name: str) -> str:
        """With a linear layer's matrix, and without its bias."""

    @abstractmethod
    def lengths(self, x: str, times: Sequence[int], plus: Sequence[int]) -> Operand:
        """The number of frames in x, times these and plus those."""

    def without_padding(self, x: str, mask: str) -> str:
        """For a device that pads its windows. `mask` names the place."""
        return x

    def subsampling(self, features: str) -> str:
        """From (1, 1, 8 * frames, mels)."""
        graph, channels = self.graph, self.sizes.channels
        x = graph.op("Relu", self._convolution(self.first_convolutions(features), "pointwise_1", kernel_shape=[1, 1]))
        x = self._convolution(self.without_padding(x, "quarters"), "strided_2", group=channels, **STRIDED)
        x = graph.op("Relu", self._convolution(x, "pointwise_2", kernel_shape=[1, 1]))
        inputs = self.weights["linear.weight"].shape[1]
        return self.linear(graph.reshape(graph.op("Transpose", x, perm=[0, 2, 1, 3]), 1, -1, inputs), "linear")

    def first_convolutions(self, features: str) -> str:
        x = self.without_padding(self.graph.op("Relu", self._convolution(features, "strided_0", **STRIDED)), "halves")
        return self._convolution(x, "strided_1", group=self.sizes.channels, **STRIDED)

    def block(self, x: str) -> str:
        op = self.graph.op
        x = op("Add", x, self.feed_forward(x, "feed_forward1"))
        x = op("Add", x, self._attention(self.norm(x, "norm_self_att")))
        x = op("Add", x, self._convolution_module(self.norm(x, "norm_conv")))
        return self.norm(op("Add", x, self.feed_forward(x, "feed_forward2")), "norm_out")

    def lstm(self, x: str, hidden: str, cell: str, layer: int) -> tuple[str, str]:
        """One step: the new hidden state and cell."""
        op = self.graph.op
        gates = self.linear(op("Concat", x, hidden, axis=-1), f"lstm_{layer}")
        admit, keep, candidate, emit = self.graph.multi(4, "Split", gates, axis=-1)
        cell = op("Add", op("Mul", op("Sigmoid", keep), cell), op("Mul", op("Sigmoid", admit), op("Tanh", candidate)))
        return op("Mul", op("Sigmoid", emit), op("Tanh", cell)), cell

    def linear(self, x: str, name: str) -> str:
        return self.with_bias(self.product(x, name), name)

    def silu_linear(self, x: str, name: str) -> str:
        return self.linear(self.silu(x), name)

    def silu(self, x: str) -> str:
        return self.graph.op("QuickGelu", x, alpha=1.0, domain=MICROSOFT)

    def with_bias(self, product: str, name: str) -> str:
        return self.graph.op("Add", product, self.weight(f"{name}.bias")) if f"{name}.bias" in self.weights else product

    def norm(self, x: str, name: str) -> str:
        return self.graph.op(
            "LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"), axis=-1
        )

    def positions(self, x: str) -> str:
        """(heads, head size, 2 * frames), for the distances from frames - 1 down to -frames."""
        first, end = self.lengths(x, [-1], [MOST_FRAMES]), self.lengths(x, [1], [MOST_FRAMES])
        return self.graph.op("Slice", self.weight("positions"), first, end, np.array([2]))

    def feed_forward(self, x: str, name: str) -> str:
        return self.silu_linear(self.linear(self.norm(x, f"norm_{name}"), f"{name}.linear1"), f"{name}.linear2")

    def _attention(self, x: str) -> str:
        graph, op = self.graph, self.graph.op
        query, keys, values = (
            op("Transpose", graph.reshape(self.linear(x, part), -1, self.sizes.heads, self.sizes.head_size), perm=perm)
            for part, perm in (("q", [1, 0, 2]), ("k", [1, 2, 0]), ("v", [1, 0, 2]))
        )
        by_content = op("MatMul", op("Add", query, self.weight("content_bias")), keys)
        by_distance = op("MatMul", op("Add", query, self.weight("position_bias")), self.positions(x))
        scores = self.without_padding(op("Add", by_content, self._by_key(by_distance, x)), "keys")
        attended = op("Transpose", op("MatMul", op("Softmax", scores, axis=-1), values), perm=[1, 0, 2])
        return self.linear(graph.reshape(attended, 1, -1, self.sizes.width), "o")

    def _by_key(self, by_distance: str, x: str) -> str:
        """Each query's row must move one place further than the last's. Rows read one shorter do that."""
        op, heads = self.graph.op, self.sizes.heads
        flat = self.graph.reshape(by_distance, heads, -1)
        flat = op("Slice", flat, self.lengths(x, [1], [-1]), np.array([-1]), np.array([1]))
        rows = op("Reshape", flat, self.lengths(x, [0, 1, 2], [heads, 0, -1]))
        return op("Slice", rows, np.array([0]), self.lengths(x, [1], [0]), np.array([2]))

    def _convolution_module(self, x: str) -> str:
        gated = self.graph.op("Mul", self.linear(x, "signal"), self.graph.op("Sigmoid", self.linear(x, "gate")))
        return self.silu_linear(self._depthwise(self.without_padding(gated, "frames")), "pointwise")

    def _depthwise(self, x: str) -> str:
        op, kernel = self.graph.op, self.sizes.kernel
        shape = {"kernel_shape": [kernel], "pads": [kernel // 2] * 2, "group": self.sizes.width}
        return op(
            "Transpose", self._convolution(op("Transpose", x, perm=[0, 2, 1]), "depthwise", **shape), perm=[0, 2, 1]
        )

    def _convolution(self, x: str, name: str, **attributes: object) -> str:
        weights = (self.weight(part) for part in (f"{name}.weight", f"{name}.bias") if part in self.weights)
        return self.graph.op("Conv", x, *weights, **attributes)
