"""An int8 encoder whose later layers take neighbouring positions that are most alike as one.

Silence, padding and long vowels merge first. At the end every position gets its own place back, so the decoder and the
word times see no difference in shape.
"""

import numpy as np

from offscribe_recognizer.families.whisper.graphs.cpu_int8 import TiledEncoder

_WHOLE_LAYERS = 6
_MERGED_FIFTHS = 4  # of the pairs. What is left still divides into tiles, at every window length


class MergingEncoder(TiledEncoder):
    def encoder_layers(self, layers: range, x: str) -> str:
        graph, width = self.graph, self.dimensions.width
        x = super().encoder_layers(layers[:_WHOLE_LAYERS], x)
        earlier, later = self._pairs(x)
        pairs = graph.op("Shape", earlier, end=1)
        count = graph.op("Div", graph.op("Mul", pairs, np.array([_MERGED_FIFTHS])), np.array([5]))
        normed = self.norm(x, f"encoder.layers.{_WHOLE_LAYERS}.self_attn_layer_norm")
        distances = graph.op("ReduceSumSquare", graph.op("Sub", *self._pairs(normed)), axes=[1], keepdims=0)
        order = self._ascending(distances, pairs)
        merged, kept = graph.op("Slice", order, np.array([0]), count), graph.op("Slice", order, count, pairs)
        means = graph.op("Gather", graph.op("Mul", graph.op("Add", earlier, later), np.float32(0.5)), merged)
        rows = graph.op("Concat", means, graph.op("Gather", earlier, kept), graph.op("Gather", later, kept), axis=0)
        before = graph.reshape(rows, 1, -1, width)
        change = graph.op("Sub", super().encoder_layers(layers[_WHOLE_LAYERS:], before), before)

        earlier_rows = self._ascending(order, pairs)
        own_rows = graph.op("Add", earlier_rows, graph.op("Sub", pairs, count))
        later_rows = graph.op("Where", graph.op("Less", earlier_rows, count), earlier_rows, own_rows)
        sources = graph.op("Concat", *(graph.reshape(each, -1, 1) for each in (earlier_rows, later_rows)), axis=1)
        return graph.op("Add", x, graph.op("Gather", change, graph.reshape(sources, -1), axis=1))

    def _pairs(self, x: str) -> list[str]:
        """The even positions and the odd ones, each (pairs, width)."""
        return self.graph.multi(2, "Split", self.graph.reshape(x, -1, 2 * self.dimensions.width), axis=1)

    def _ascending(self, values: str, length: str) -> str:
        """The indices that sort them."""
        return self.graph.multi(2, "TopK", values, length, largest=0)[1]
