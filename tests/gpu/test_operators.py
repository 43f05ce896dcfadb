"""Every node of the GPU's graphs has a DirectML kernel, fixed shapes, and can be fused."""

import numpy as np
import pytest

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.gpu import DecoderShape, StaticGraphs, StaticWhisper
from offscribe_recognizer.runtime.gpu import store_graph
from tests.gpu.directml import objections

SIZES = {
    "stem": [(250,), (1500,)],
    "encoder_layer": [(0, 1500)],
    "cross_cache": [(0, 1, 1500), (1, 4, 250)],
    "decoder": [(DecoderShape(1, 1, 1500, 160),), (DecoderShape(4, 5, 250, 448, steps=8),)],
    "best": [(1, 1), (20, 6)],
    "watched": [(4,)],
    "attention": [(4, 1500)],
    "widened": [((2, 6, 64, 160), 3, 448), ((2, 6, 160, 64), 2, 448)],
}


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_every_node_runs_on_directml(tiny, dtype):
    assert {name for name in vars(StaticGraphs) if name[0] != "_"} == set(SIZES)
    maker = StaticGraphs(Checkpoint(tiny.folder), dtype)
    graphs = [getattr(maker, name)(*sizes).model for name, listed in SIZES.items() for sizes in listed]
    assert [objection for graph in graphs for objection in objections(graph)] == []
    free = {"ai.onnx::Expand needs a constant", "ai.onnx::Expand has a free shape"}
    assert set(objections(store_graph(dtype))) == free


@pytest.mark.parametrize(
    ("operator", "dtype", "shape", "objection"),
    [
        ("Erf", np.float32, (2,), "ai.onnx::Erf 13 has no kernel"),
        ("Exp", np.float64, (2,), "ai.onnx::Exp has the wrong type"),
        ("Exp", np.float32, ("n",), "ai.onnx::Exp has a free shape"),
    ],
)
def test_the_check_objects(tiny, operator, dtype, shape, objection):
    graph = StaticWhisper(Checkpoint(tiny.folder), np.float32).graph
    graph.output("y", graph.op(operator, graph.input("x", dtype, shape)), dtype, shape)
    assert set(objections(graph.serialised())) == {objection}
