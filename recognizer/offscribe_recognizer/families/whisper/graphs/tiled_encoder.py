"""The int8 encoder of models up to small, which can be measured: coarser scales, and attention in 8 bits too."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.cpu_int8 import Int8Whisper, weight_codes
from offscribe_recognizer.runtime.graph import MICROSOFT, Graph
from offscribe_recognizer.runtime.quantiser import ONE, UNSIGNED_STEP

# A layer takes its positions in this many parts, so that their numbers stay in the cache. It divides every length.
_TILES = 5
# GELU is never below -0.17, so few codes need lie under zero.
_GELU_DIP, _GELU_ZERO = 0.17, np.uint8(32)


class _Head(NamedTuple):
    keys: str  # (1, size, positions)
    values: str  # (1, positions, size)
    value_scales: str


class TiledEncoder(Int8Whisper):
    """It runs one window at a time, so a product may have one scale for many rows without mixing windows."""

    def __init__(self, graph: Graph, checkpoint: Checkpoint, layer_done: Callable[[], None], *, unsigned: bool) -> None:
        super().__init__(graph, checkpoint, layer_done, unsigned=unsigned)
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
        weights, scales = weight_codes(taps, self.zero)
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
            heard = graph.op("Add", graph.op("Concat", *parts, axis=2), values.means)
            after = graph.op("Add", before, self.linear(heard, f"{name}.self_attn.out_proj"))
            tiles.append(self.feed_forward(name, after))
        self.layer_done()
        return graph.op("Concat", *tiles, axis=1)

    def linear(self, x: str, *names: str) -> str:
        weights, scales, bias = self._layer(names)
        if not names[0].endswith("fc2"):
            return self.graph.op("DynamicQuantizeMatMul", x, weights, scales, self.zero, bias, domain=MICROSOFT)
        # With one scale for all rows, the outliers after GELU would cause most of all int8 error.
        graph, zero = self.graph, int(_GELU_ZERO)
        row_scales = graph.op("Mul", self.quantiser.highest(x), np.float32(1 / (255 - zero)))
        row_scales = graph.op("Max", row_scales, np.float32(_GELU_DIP / zero))
        factors = self.quantiser.by_row(x, row_scales, _GELU_ZERO), weights, ONE, scales, _GELU_ZERO, self.zero
        product = graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT)
        return graph.op("Add", graph.op("Mul", product, graph.reshape(row_scales, -1, 1)), bias)

    def _store_layer(self, names: tuple[str, ...]) -> tuple[str, str, str]:
        (weights, scales), bias = self.weights(names), self.bias(names)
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
