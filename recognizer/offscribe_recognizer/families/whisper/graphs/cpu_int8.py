"""Whisper for the CPU with 8-bit products. Integer sums are exact, so a row's result is the same in any batch."""

from collections.abc import Callable

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint, Floats
from offscribe_recognizer.families.whisper.graphs.cpu_float import FloatWhisper
from offscribe_recognizer.runtime.graph import MICROSOFT, Array, Graph, element_type
from offscribe_recognizer.runtime.quantiser import MIDDLE, ONE, SIGNED_STEP, TINY, UNSIGNED_STEP, Channels, Quantiser

_FLOAT = element_type(np.float32)
_SWAP = [0, 1, 3, 2, 4]  # one of the two axes has a length of 1, so nothing moves


def weight_codes(rows: Floats, zero: np.generic) -> tuple[Array, Floats]:
    """With a scale for each row, which is one output of a layer."""
    scales = np.maximum(np.abs(rows).max(axis=1) / 127, TINY)
    return np.asarray(np.rint(rows / scales[:, None]) + zero, zero.dtype), scales


class Int8Whisper(FloatWhisper):
    """Weights have a scale for each output, activations one for each row, the cross cache one for each channel."""

    def __init__(self, graph: Graph, checkpoint: Checkpoint, layer_done: Callable[[], None], *, unsigned: bool) -> None:
        super().__init__(graph, checkpoint, layer_done)
        self.quantiser = Quantiser(graph, unsigned=unsigned)
        self.zero = self.quantiser.zero
        self._rows: dict[str, tuple[str, str]] = {}
        self._columns: dict[str, tuple[str, str]] = {}

    def linear(self, x: str, *names: str) -> str:
        product, bias = self._product(x, names), self.bias(names)
        return product if bias is None else self.graph.op("Add", product, bias)

    def allowed_logits(self, states: str, suppress: str) -> str:
        return self._product(states, (self.output_layer,), suppress)

    def weights(self, names: tuple[str, ...]) -> tuple[str, Floats]:
        """A right side, and its scales."""
        scales: list[Floats] = []

        def quantise(rows: Floats) -> Array:
            codes, row_scales = weight_codes(rows, self.zero)
            scales.append(row_scales)
            return codes

        return self.matrix(names, quantise), np.concatenate(scales)

    def channels(self, x: str, name: str) -> Channels:
        """A layer's result for one window. With the weights on the left, it comes out channels first."""
        graph = self.graph
        if x not in self._columns:
            codes, scales = self.quantiser.long_rows(x)
            self._columns[x] = graph.op("Transpose", codes, perm=[0, 2, 1]), scales
        columns, column_scales = self._columns[x]
        weights, weight_scales = weight_codes(self.checkpoint.tensor(f"{name}.weight"), MIDDLE)
        factors = weights, graph.op("Squeeze", columns, np.array([0])), ONE, column_scales, MIDDLE, self.zero
        product = graph.op("Unsqueeze", graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT), np.array([0]))
        means = graph.op("ReduceMean", product, axes=[-1])
        codes, scales = self.quantiser.long_rows(graph.op("Sub", product, means))
        means, bias = graph.op("Mul", graph.reshape(means, -1), weight_scales), self.bias((name,))
        return Channels(
            codes, graph.op("Mul", scales, weight_scales), means if bias is None else graph.op("Add", means, bias)
        )

    def store_cross_cache(self, layer: int, sound: str) -> None:
        """Softmax ignores the keys' mean. The values' is added back, and stands in for attention too faint to count."""
        graph, name = self.graph, f"decoder.layers.{layer}.encoder_attn"
        keys, values = (self.channels(sound, f"{name}.{part}_proj") for part in "kv")
        key_codes = graph.reshape(keys.codes, 1, self.heads, 1, self.head_size, -1)
        value_codes = graph.op("Transpose", graph.reshape(values.codes, self.heads, self.head_size, -1), perm=[0, 2, 1])
        offsets = graph.op("MatMulInteger", np.full((1, self.head_size), MIDDLE), key_codes, "", self.zero)
        graph.output(f"keys_{layer}", key_codes, self.zero.dtype, self.key_shape)
        graph.output(f"key_offsets_{layer}", offsets, np.int32, self._by_head("positions"))
        value_codes = graph.reshape(value_codes, 1, self.heads, 1, -1, self.head_size)
        graph.output(f"values_{layer}", value_codes, self.zero.dtype, self.value_shape)
        for part, numbers in (
            ("key_scales", graph.op("Mul", keys.scales, SIGNED_STEP * np.float32(self.head_size**-0.5))),
            ("value_scales", graph.op("Mul", values.scales, UNSIGNED_STEP)),
            ("value_means", values.means),
        ):
            by_head = graph.reshape(numbers, 1, self.heads, 1, 1, self.head_size)
            graph.output(f"{part}_{layer}", by_head, np.float32, self._by_head(self.head_size))

    def scores(self, layer: int, query: str) -> str:
        graph = self.graph
        keys = graph.input(f"keys_{layer}", self.zero.dtype, self.key_shape)
        offsets = graph.input(f"key_offsets_{layer}", np.int32, self._by_head("positions"))
        key_scales = graph.input(f"key_scales_{layer}", np.float32, self._by_head(self.head_size))
        codes, peaks = self.quantiser.rows(graph.op("Mul", query, key_scales))
        # The runtime's matrix-vector kernel is three times as fast, but takes no zero point: take that off afterwards.
        sums = graph.op("Sub", graph.op("MatMulInteger", codes, keys, "", self.zero), offsets)
        return graph.op("Mul", graph.op("Cast", sums, to=_FLOAT), peaks)

    def weighted_values(self, layer: int, attention: str) -> str:
        graph = self.graph
        values = graph.input(f"values_{layer}", self.zero.dtype, self.value_shape)
        scales, means = (
            graph.input(f"value_{part}_{layer}", np.float32, self._by_head(self.head_size))
            for part in ("scales", "means")
        )
        peaks = graph.op("ReduceMax", attention, axes=[-1])
        codes = graph.op("QuantizeLinear", graph.op("Div", attention, peaks), UNSIGNED_STEP)
        # A head's queries are the rows of one product here, which is faster for beams and prompts.
        together = graph.op("Transpose", codes, perm=_SWAP)
        sums = graph.op("Transpose", graph.op("MatMulInteger", together, values, "", self.zero), perm=_SWAP)
        sums = graph.op("Cast", sums, to=_FLOAT)
        return graph.op("Add", graph.op("Mul", graph.op("Mul", sums, peaks), scales), means)

    def _product(self, x: str, names: tuple[str, ...], before_row_scale: str = "") -> str:
        if x not in self._rows:
            self._rows[x] = self.quantiser.rows(x)
        (codes, peaks), (weights, scales) = self._rows[x], self.weights(names)
        factors = codes, weights, SIGNED_STEP, scales, MIDDLE, self.zero, before_row_scale
        return self.graph.op("Mul", self.graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT), peaks)

    def _by_head(self, last: int | str) -> tuple[int | str, ...]:
        return "windows", self.heads, 1, 1, last
