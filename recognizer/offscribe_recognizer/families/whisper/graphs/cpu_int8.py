"""Whisper for the CPU with 8-bit products. Integer sums are exact, so a row's result is the same in any batch."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.cpu_float import FloatWhisper
from offscribe_recognizer.runtime.graph import (
    MICROSOFT,
    MIDDLE,
    ONE,
    SIGNED_STEP,
    UNSIGNED_STEP,
    Graph,
    Quantiser,
    element_type,
)

_FLOAT = element_type(np.float32)
_SWAP = [0, 1, 3, 2, 4]  # one of the two axes has a length of 1, so nothing moves


class Channels(NamedTuple):
    """A product's right side, channels first: codes times scales plus means."""

    codes: str  # (1, width, positions)
    scales: str  # (width,)
    means: str  # (width,)


class Int8Whisper(FloatWhisper):
    """Weights have a scale for each output, activations one for each row, the cross cache one for each channel."""

    def __init__(self, graph: Graph, checkpoint: Checkpoint, layer_done: Callable[[], None], *, narrow: bool) -> None:
        super().__init__(graph, checkpoint, layer_done)
        self.quantiser = Quantiser(graph, narrow=narrow)
        self.zero = self.quantiser.zero
        self._rows: dict[str, tuple[str, str]] = {}
        self._columns: dict[str, tuple[str, str]] = {}

    def linear(self, x: str, *names: str) -> str:
        return self.with_bias(self._product(x, names), names)

    def allowed_logits(self, states: str, suppress: str) -> str:
        return self._product(states, (self.checkpoint.output_layer,), suppress)

    def channels(self, x: str, name: str) -> Channels:
        """A layer's result for one window. With the weights on the left, it comes out channels first."""
        graph = self.graph
        if x not in self._columns:
            codes, scales = self.quantiser.long_rows(x, most=127)
            self._columns[x] = graph.op("Transpose", codes, perm=[0, 2, 1]), scales
        columns, column_scales = self._columns[x]
        weights, weight_scales, zero = self.quantiser.left_weights(self.checkpoint.tensor(f"{name}.weight"))
        factors = weights, graph.op("Squeeze", columns, np.array([0])), ONE, column_scales, zero, self.zero
        product = graph.op("Unsqueeze", graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT), np.array([0]))
        means = graph.op("ReduceMean", product, axes=[-1])
        codes, scales = self.quantiser.long_rows(graph.op("Sub", product, means))
        means = graph.op("Mul", graph.reshape(means, -1), weight_scales)
        return Channels(codes, graph.op("Mul", scales, weight_scales), self.with_bias(means, (name,)))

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
        (codes, peaks), (weights, scales) = self._rows[x], self.quantised_matrix(names, self.quantiser.weights)
        factors = codes, weights, SIGNED_STEP, scales, MIDDLE, self.zero, before_row_scale
        return self.graph.op("Mul", self.graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT), peaks)

    def _by_head(self, last: int | str) -> tuple[int | str, ...]:
        return "windows", self.heads, 1, 1, last


# A layer takes its positions in this many parts, so that their numbers stay in the cache. It divides every length.
_TILES = 5
_GELU_DIP = 0.17  # GELU is never further below zero


class _Head(NamedTuple):
    keys: str  # (1, size, positions)
    values: str  # (1, positions, size)
    value_scales: str


class TiledEncoder(Int8Whisper):
    """The int8 encoder of models up to small: coarser scales, and attention in 8 bits too.

    It runs one window at a time, so a product may have one scale for many rows without mixing windows.
    """

    def __init__(self, graph: Graph, checkpoint: Checkpoint, layer_done: Callable[[], None], *, narrow: bool) -> None:
        super().__init__(graph, checkpoint, layer_done, narrow=narrow)
        self._layer = cache(self._store_layer)

    def encoder_stem(self, features: str, positions: str) -> str:
        """The second convolution is one product of each three frames side by side."""
        graph, width = self.graph, self.dimensions.width
        frames, scale, zero = graph.multi(3, "DynamicQuantizeLinear", self.convolution(features, "encoder.conv1", 1))
        frames = graph.op("Pad", graph.op("Transpose", frames, perm=[0, 2, 1]), np.array([0, 1, 0, 0, 1, 0]), zero)
        pairs = graph.reshape(frames, 1, -1, 2 * width)
        earlier = graph.op("Slice", pairs, np.array([0]), np.array([-1]), np.array([1]))
        later = graph.op("Slice", pairs, np.array([0, 1, 0]), np.array([1, 2**31, width]))
        taps = self.checkpoint.tensor("encoder.conv2.weight").transpose(0, 2, 1).reshape(width, -1)
        weights, scales = self.quantiser.weights(taps)
        factors = graph.op("Concat", earlier, later, axis=2), weights.T, scale, scales, zero, self.zero
        x = graph.op("MatMulIntegerToFloat", *factors, self.read("encoder.conv2.bias"), domain=MICROSOFT)
        return graph.op("Add", self.gelu(x), positions)

    def encoder_layer(self, layer: int, x: str) -> str:
        graph, name = self.graph, f"encoder.layers.{layer}"
        count = self.dimensions.encoder_heads
        size = self.dimensions.width // count
        normed = self.norm(x, f"{name}.self_attn_layer_norm")
        keys, values = (self.channels(normed, f"{name}.self_attn.{part}_proj") for part in "kv")
        turned = graph.op("Transpose", graph.reshape(values.codes, count, size, -1), perm=[0, 2, 1])
        by_head = graph.reshape(keys.codes, count, size, -1), turned, values.scales
        heads = [_Head(*parts) for parts in zip(*(graph.multi(count, "Split", each) for each in by_head), strict=True)]
        key_scales = graph.op("Mul", keys.scales, np.float32(size**-0.5))
        queries = graph.op("Mul", self.linear(normed, f"{name}.self_attn.q_proj"), key_scales)
        tiles = []
        for before, query in zip(*(graph.multi(_TILES, "Split", each, axis=1) for each in (x, queries)), strict=True):
            parts = map(self._attend, graph.multi(count, "Split", query, axis=2), heads)
            attended = graph.op("Add", graph.op("Concat", *parts, axis=2), values.means)
            after = graph.op("Add", before, self.linear(attended, f"{name}.self_attn.out_proj"))
            tiles.append(self.feed_forward(name, after))
        self.layer_done()
        return graph.op("Concat", *tiles, axis=1)

    def linear(self, x: str, *names: str) -> str:
        weights, scales, bias = self._layer(names)
        if not names[0].endswith("fc2"):
            return self.graph.op("DynamicQuantizeMatMul", x, weights, scales, self.zero, bias, domain=MICROSOFT)
        # With one scale for all rows, the outliers after GELU would cause most of all int8 error.
        codes, row_scales, zero = self.quantiser.rectified_rows(x, _GELU_DIP)
        product = self.graph.op("MatMulIntegerToFloat", codes, weights, ONE, scales, zero, self.zero, domain=MICROSOFT)
        return self.graph.op("Add", self.graph.op("Mul", product, row_scales), bias)

    def _store_layer(self, names: tuple[str, ...]) -> tuple[str, str, str]:
        (weights, scales), bias = self.quantised_matrix(names, self.quantiser.weights), self.bias(names)
        return weights, self.graph.constant(scales), "" if bias is None else self.graph.constant(bias)

    def _attend(self, query: str, head: _Head) -> str:
        graph = self.graph
        scores = graph.op("DynamicQuantizeMatMul", query, head.keys, ONE, self.zero, domain=MICROSOFT)
        attention = graph.op("Softmax", scores, axis=-1)
        scales = graph.op("Mul", self.quantiser.highest(attention), UNSIGNED_STEP)
        codes = graph.op("QuantizeLinear", attention, scales, axis=1)
        factors = codes, head.values, ONE, head.value_scales, "", self.zero
        sums = graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT)
        return graph.op("Mul", sums, graph.reshape(scales, -1, 1))
