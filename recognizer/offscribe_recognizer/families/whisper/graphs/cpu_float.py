"""Whisper for the CPU in fp32: dynamic shapes, and a self-attention cache that is written in place."""

import numpy as np

from offscribe_recognizer.families.whisper.graphs.architecture import WhisperGraph
from offscribe_recognizer.runtime.graph import MICROSOFT


class FloatWhisper(WhisperGraph):
    """The decoder's rows are the beams of each window in turn. A window's beams share its cross cache."""

    def self_attention(self, layer: int, packed: str) -> str:
        shape = ("rows", self.heads, "room", self.head_size)
        past = [self.graph.input(f"past_{part}_{layer}", np.float32, shape) for part in ("keys", "values")]
        operands = packed, "", "", *past, "last_positions", "length"
        attended, keys, values = self.graph.multi(
            3, "GroupQueryAttention", *operands, num_heads=self.heads, kv_num_heads=self.heads, domain=MICROSOFT
        )
        self.graph.output(f"present_keys_{layer}", keys, np.float32, shape)
        self.graph.output(f"present_values_{layer}", values, np.float32, shape)
        return attended

    def cross_attention(self, layer: int, query: str) -> str:
        graph = self.graph
        # Each query is a product of its own, (1, size) by (size, positions), so no neighbour can touch its result.
        by_head = graph.op("Transpose", graph.op("Reshape", query, "query_shape"), perm=[0, 2, 1, 3, 4])
        attention = graph.op("Softmax", self.scores(layer, by_head), axis=-1)
        if heads := [head for at, head in self.dimensions.alignment_heads if at == layer]:
            self.alignment.append(graph.op("Gather", attention, np.array(heads), axis=1))
        attended = graph.op("Transpose", self.weighted_values(layer, attention), perm=[0, 2, 1, 3, 4])
        return graph.op("Reshape", attended, "state_shape")

    def store_cross_cache(self, layer: int, sound: str) -> None:
        """In the encoder. Every output becomes the decoder's input of that name, with windows on the first axis."""
        keys, values = self.cross_keys_and_values(layer, sound)
        scaled = self.graph.op("Mul", keys, np.float32(self.head_size**-0.5))
        self.graph.output(f"keys_{layer}", self.keys_by_head(scaled), np.float32, self.key_shape)
        self.graph.output(f"values_{layer}", self.values_by_head(values), np.float32, self.value_shape)

    def scores(self, layer: int, query: str) -> str:
        return self.graph.op("MatMul", query, self.graph.input(f"keys_{layer}", np.float32, self.key_shape))

    def weighted_values(self, layer: int, attention: str) -> str:
        return self.graph.op("MatMul", attention, self.graph.input(f"values_{layer}", np.float32, self.value_shape))

    def allowed_logits(self, states: str, suppress: str) -> str:
        """`suppress` holds only 0 and minus infinity."""
        return self.graph.op("Add", self.logits(states), suppress)

    @property
    def key_shape(self) -> tuple[int | str, ...]:
        return "windows", self.heads, 1, self.head_size, "positions"

    @property
    def value_shape(self) -> tuple[int | str, ...]:
        return "windows", self.heads, 1, "positions", self.head_size

    def keys_by_head(self, keys: str) -> str:
        turned = self.graph.op("Transpose", keys, perm=[0, 2, 1])
        return self.graph.reshape(turned, 1, self.heads, 1, self.head_size, -1)

    def values_by_head(self, values: str) -> str:
        split = self.graph.reshape(values, 1, -1, self.heads, self.head_size)
        turned = self.graph.op("Transpose", split, perm=[0, 2, 1, 3])
        return self.graph.reshape(turned, 1, self.heads, 1, -1, self.head_size)
