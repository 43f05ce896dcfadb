"""Every node of the GPU's graphs has a DirectML kernel, fixed shapes, and can be fused."""

import numpy as np
import onnx
import pytest

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.gpu import DecoderShape, StaticGraphs, StaticWhisper
from tests.gpu.directml import KERNELS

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


def objections(serialised):
    model = onnx.load_from_string(serialised)
    opsets = {opset.domain: opset.version for opset in model.opset_import}
    constants, tensors = {each.name for each in model.graph.initializer}, inferred_tensors(model)
    if model.ir_version > 13:
        yield "the runtime cannot load it"
    for node in model.graph.node:
        name = f"{node.domain or 'ai.onnx'}::{node.op_type}"
        version = opsets[node.domain] if node.domain else onnx.defs.get_schema(node.op_type, opsets[""]).since_version
        kernel = KERNELS.get(name)
        if not kernel or kernel.version != version:
            yield f"{name} {version} has no kernel"
            continue
        read_on_cpu = {value for at, value in enumerate(node.input) if at in kernel.constants}
        if not read_on_cpu <= constants:
            yield f"{name} needs a constant"
        for value in {*node.input, *node.output} - read_on_cpu:
            element, shape = tensors.get(value, (0, [0]))
            if onnx.TensorProto.DataType.Name(element).lower() not in kernel.types:
                yield f"{name} has the wrong type"
            if not all(shape):
                yield f"{name} has a free shape"
        if node.op_type == "MultiHeadAttention" and (len(node.input), len(node.attribute)) != (3, 1):
            yield f"{name} has a form that DirectML misreads"


def inferred_tensors(model):
    plain = onnx.load_from_string(model.SerializeToString())
    for node in plain.graph.node:
        if node.domain:  # onnx does not know these, whose result is shaped like their first input
            node.CopyFrom(onnx.helper.make_node("Identity", node.input[:1], node.output))
    graph = onnx.shape_inference.infer_shapes(plain, check_type=True, strict_mode=True).graph
    tensors = {each.name: (each.data_type, each.dims) for each in graph.initializer}
    for value in (*graph.input, *graph.value_info, *graph.output):
        tensor = value.type.tensor_type
        shape = [axis.dim_value for axis in tensor.shape.dim] if tensor.HasField("shape") else [0]
        tensors[value.name] = tensor.elem_type, shape
    return tensors


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_every_node_runs_on_directml(tiny, dtype):
    assert {name for name in vars(StaticGraphs) if name[0] != "_"} == {*SIZES, "store"}
    maker = StaticGraphs(Checkpoint(tiny.folder), dtype)
    graphs = [getattr(maker, name)(*sizes).model for name, listed in SIZES.items() for sizes in listed]
    assert [objection for graph in graphs for objection in objections(graph)] == []
    nodes = [node for graph in graphs for node in onnx.load_from_string(graph).graph.node]
    assert {f"{node.domain or 'ai.onnx'}::{node.op_type}" for node in nodes} == set(KERNELS)
    free = {"ai.onnx::Expand needs a constant", "ai.onnx::Expand has a free shape"}
    assert set(objections(maker.store().model)) == free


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
