from types import SimpleNamespace

import numpy as np
import pytest

from offscribe_recognizer.families.whisper.features import LADDER
from offscribe_recognizer.families.whisper.graphs.merging import MergingEncoder
from offscribe_recognizer.runtime.cpu import CpuSession
from offscribe_recognizer.runtime.graph import new_graph

WIDTH = 4


class Doubling(MergingEncoder):
    """Its last layer doubles each row, in tiles as the real ones do."""

    def __init__(self, graph):
        self.graph, self.dimensions = graph, SimpleNamespace(width=WIDTH)

    def norm(self, x, name):
        return x

    def encoder_layer(self, layer, x):
        tiles = self.graph.multi(5, "Split", x, axis=1)
        return self.graph.op("Add", x, self.graph.op("Concat", *tiles, axis=1)) if layer == 7 else x


@pytest.mark.parametrize("positions", [frames // 2 for frames in LADDER])
def test_the_most_alike_pairs_share_one_change_and_the_rest_get_their_own(tmp_path, positions):
    shape = (1, "positions", WIDTH)
    with new_graph(tmp_path, "merging") as graph:
        graph.output(
            "y", Doubling(graph).encoder_layers(range(8), graph.input("x", np.float32, shape)), np.float32, shape
        )
    x = np.random.default_rng(0).normal(size=(1, positions, WIDTH)).astype(np.float32)
    CpuSession(tmp_path / "merging.onnx").run({"x": x}, into={"y": (y := np.empty_like(x))})
    pairs = x.reshape(-1, 2, WIDTH)
    merged = np.argsort(np.linalg.norm(pairs[:, 0] - pairs[:, 1], axis=1))[: positions * 2 // 5]
    change = pairs.copy()
    change[merged] = pairs[merged].mean(axis=1, keepdims=True)
    np.testing.assert_allclose(y, x + change.reshape(x.shape), atol=1e-5)
