"""The type and shape of each value, as far as they can be inferred."""

from collections.abc import Iterator
from contextlib import suppress

import onnx
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, TypeProto, helper

from offscribe_recognizer.diagnostics.inspection.specimens import subgraphs

_MOST_KEPT_VALUES = 1024  # a larger constant cannot be a shape
_LIKE_FIRST_INPUT = {
    "BiasGelu",
    "BiasSoftmax",
    "FastGelu",
    "Gelu",
    "QuickGelu",
    "RotaryEmbedding",
    "SkipLayerNormalization",
    "SkipSimplifiedLayerNormalization",
}


def infer_types(model: ModelProto) -> dict[str, TypeProto]:
    """By value name, those of subgraphs too."""
    graph = model.graph
    light = helper.make_model(GraphProto(name="light"), opset_imports=model.opset_import, functions=model.functions)
    light.graph.node.extend(each for node in graph.node for each in _stand_ins(node))
    for field in ("input", "output", "value_info", "sparse_initializer"):
        getattr(light.graph, field).extend(getattr(graph, field))
    declared = {value.name for value in graph.input}
    for tensor in graph.initializer:
        if tensor.data_location != TensorProto.EXTERNAL and tensor.ByteSize() <= 8 * _MOST_KEPT_VALUES:
            light.graph.initializer.append(tensor)
        elif tensor.name not in declared:
            light.graph.input.append(helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims))
    for propagate in (True, False):
        with suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError, RuntimeError, ValueError):
            return dict(_types(onnx.shape_inference.infer_shapes(light, data_prop=propagate).graph))
    return dict(_types(light.graph))


def _types(graph: GraphProto) -> Iterator[tuple[str, TypeProto]]:
    for value in (*graph.value_info, *graph.output, *graph.input):
        yield value.name, value.type
    for tensor in graph.initializer:
        yield tensor.name, helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
    for node in graph.node:
        for _, inner in subgraphs(node):
            yield from _types(inner)


def _stand_ins(node: NodeProto) -> list[NodeProto]:
    """The onnx package does not know the runtime's own operators. These standard ones give the same shapes."""
    if node.domain != "com.microsoft" or not node.input or not node.output:
        return [node]
    make, inputs, result = helper.make_node, [*node.input, "", ""], node.output[0]
    spare = [f"{result}#{n}" for n in range(2)]
    numbers = {attribute.name: attribute.i for attribute in node.attribute}
    if node.op_type in _LIKE_FIRST_INPUT:
        return [make("Identity", inputs[:1], [name]) for name in node.output[::3] if name]
    if node.op_type in ("DynamicQuantizeMatMul", "MatMulIntegerToFloat"):
        casts = [make("Cast", [inputs[n]], [spare[n]], to=TensorProto.FLOAT) for n in range(2)]
        return [*casts, make("MatMul", spare, [result])]
    if node.op_type == "MatMulNBits" and 0 < numbers.get("N", 0) < 2**20:
        columns = make("Constant", [], spare[:1], value_ints=[0] * numbers["N"])
        return [columns, make("Gather", [inputs[0], spare[0]], [result], axis=-1)]
    if node.op_type in ("MultiHeadAttention", "GroupQueryAttention") and inputs[1] and inputs[2]:
        return [make("Identity", inputs[:1], [result])]
    if node.op_type == "GroupQueryAttention" and numbers.get("num_heads") == numbers.get("kv_num_heads"):
        return [make("Split", inputs[:1], [result, *spare], axis=2)]
    return [node]
