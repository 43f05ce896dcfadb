"""Lists every node of a graph with its attributes and its values, whose types and shapes are inferred."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import onnx
import xxhash
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, TensorProto, TypeProto, helper, numpy_helper

from offscribe_recognizer.diagnostics.inspection.graphs import (
    LoadedGraph,
    operator_of,
    subgraphs,
    true_inputs,
    values_read,
)

_MOST_SHOWN_VALUES = 8
_TYPE_NAMES = {"FLOAT": "float32", "DOUBLE": "float64"}
_MOST_KEPT_VALUES = 1024  # a larger constant cannot be a shape
_ACTIVATIONS = {"BiasGelu", "BiasSoftmax", "FastGelu", "Gelu", "QuickGelu"}
_LIKE_FIRST_INPUT = {*_ACTIVATIONS, "RotaryEmbedding", "SkipLayerNormalization", "SkipSimplifiedLayerNormalization"}


@dataclass(frozen=True)
class ListedValue:
    name: str  # empty for an optional one that is left out
    type: str | None
    shape: list[int | str | None] | None  # None for an unknown dimension, or an unknown rank
    weight: bool
    values: Any  # of a small weight
    inference_stopped_at: str | None  # a node, or an input of the graph


@dataclass(frozen=True)
class ListedNode:
    name: str
    operator: str
    inputs: list[ListedValue]
    outputs: list[ListedValue]
    attributes: dict[str, Any]
    inside: str | None  # NODE.ATTRIBUTE, for a node of a subgraph


@dataclass(frozen=True)
class GraphListing:
    name: str
    opsets: dict[str, int]
    inputs: list[ListedValue]
    outputs: list[ListedValue]
    nodes: list[ListedNode]
    operators: dict[str, int]
    weight_bytes: int


def list_graph(loaded: LoadedGraph) -> GraphListing:
    graph, lister = loaded.model.graph, _NodeLister(loaded)
    nodes = list(lister.nodes(graph, None))
    counts = Counter(node.operator for node in nodes)
    return GraphListing(
        name=loaded.name,
        opsets={opset.domain or "ai.onnx": opset.version for opset in loaded.model.opset_import},
        inputs=[lister.value(each.name) for each in true_inputs(graph) if each.name not in loaded.weight_inputs],
        outputs=[lister.value(each.name) for each in graph.output],
        nodes=nodes,
        operators=dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))),
        weight_bytes=sum(map(_byte_size, map(lister.value, lister.weights))),
    )


class _NodeLister:
    def __init__(self, loaded: LoadedGraph) -> None:
        graph = loaded.model.graph
        self._types = _infer_types(loaded.model)
        self.weights: dict[str, Any] = dict.fromkeys(loaded.weight_inputs)
        self._symbols = set(_declared_symbols(graph))  # any other name is one that inference made up for an unknown
        self._stops: dict[str, str] = {}

    def nodes(self, graph: GraphProto, inside: str | None) -> Iterator[ListedNode]:
        self.weights |= {tensor.name: _small_values(tensor) for tensor in graph.initializer}
        self._stops |= {each.name: f"input {each.name}" for each in graph.input if self._is_unknown(each.name)}
        for node in graph.node:
            self._track_unknowns(node)
            inputs, outputs = ([self.value(name) for name in names] for names in (node.input, node.output))
            attributes = {each.name: _attribute(each) for each in sorted(node.attribute, key=lambda each: each.name)}
            yield ListedNode(node.name, operator_of(node), inputs, outputs, attributes, inside)
            for name, inner in subgraphs(node):
                yield from self.nodes(inner, f"{node.name}.{name}")

    def value(self, name: str) -> ListedValue:
        kind = self._types.get(name, TypeProto())
        parts = _type_name(kind), self._shape(kind), name in self.weights, self.weights.get(name)
        return ListedValue(name, *parts, self._stops.get(name))

    def _track_unknowns(self, node: NodeProto) -> None:
        if node.op_type == "Constant" and node.output:
            self.weights[node.output[0]] = None
        stop = next((self._stops[name] for name in values_read(node) if name in self._stops), node.name)
        self._stops |= {name: stop for name in node.output if name and self._is_unknown(name)}

    def _is_unknown(self, name: str) -> bool:
        shape = self._shape(self._types.get(name, TypeProto()))
        return shape is None or None in shape

    def _shape(self, kind: TypeProto) -> list[int | str | None] | None:
        if not kind.tensor_type.HasField("shape"):
            return None
        return [
            axis.dim_value
            if axis.HasField("dim_value") and axis.dim_value >= 0
            else (axis.dim_param if axis.dim_param in self._symbols else None)
            for axis in kind.tensor_type.shape.dim
        ]


def _declared_symbols(graph: GraphProto) -> Iterator[str]:
    for value in (*graph.input, *graph.output, *graph.value_info):
        names = (axis.dim_param for axis in value.type.tensor_type.shape.dim)
        yield from (name for name in names if name and not name.startswith("unk__"))


def _element_name(element: int) -> str | None:
    if not element or element not in TensorProto.DataType.values():
        return None
    name = TensorProto.DataType.Name(element)
    return _TYPE_NAMES.get(name, name.lower())


def _type_name(kind: TypeProto) -> str | None:
    which = kind.WhichOneof("value")
    return _element_name(kind.tensor_type.elem_type) if which in (None, "tensor_type") else which.removesuffix("_type")


def _byte_size(value: ListedValue) -> int:
    bits = "".join(filter(str.isdigit, (value.type or "").partition("e")[0])) or "8"  # float8e4m3 has 8
    count = math.prod(size if isinstance(size, int) else 0 for size in value.shape or [])
    return -(-count * int(bits) // 8)


def _small_values(tensor: TensorProto) -> Any:
    if math.prod(tensor.dims) > _MOST_SHOWN_VALUES or tensor.data_location == TensorProto.EXTERNAL:
        return None
    try:
        return _json_value(numpy_helper.to_array(tensor).tolist())
    except (ValueError, TypeError, KeyError):
        return None


def _attribute(attribute: AttributeProto) -> Any:
    return None if attribute.type == AttributeProto.UNDEFINED else _json_value(helper.get_attribute_value(attribute))


def _json_value(value: Any) -> Any:
    """What strict JSON can hold. A large tensor becomes its checksum, so that a change still shows."""
    if isinstance(value, list):
        return [_json_value(each) for each in value]
    if isinstance(value, float):
        return float(f"{value:.8g}") if math.isfinite(value) else str(value)
    if isinstance(value, TensorProto):
        checksum = f"{_element_name(value.data_type)}{list(value.dims)}#{xxhash.xxh32_hexdigest(value.raw_data)}"
        return checksum if (small := _small_values(value)) is None else small
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value if isinstance(value, int | str) else type(value).__name__.removesuffix("Proto").lower()


def _infer_types(model: ModelProto) -> dict[str, TypeProto]:
    """By value name, those of subgraphs too. It works on a copy that has inputs in place of the large weights."""
    graph = model.graph
    copy = helper.make_model(GraphProto(name="light"), opset_imports=model.opset_import, functions=model.functions)
    copy.graph.node.extend(each for node in graph.node for each in _standard_equivalents(node))
    for field in ("input", "output", "value_info", "sparse_initializer"):
        getattr(copy.graph, field).extend(getattr(graph, field))
    declared = {value.name for value in graph.input}
    for tensor in graph.initializer:
        if tensor.data_location != TensorProto.EXTERNAL and tensor.ByteSize() <= 8 * _MOST_KEPT_VALUES:
            copy.graph.initializer.append(tensor)
        elif tensor.name not in declared:
            copy.graph.input.append(helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims))
    for propagate in (True, False):
        with suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError, RuntimeError, ValueError):
            return dict(_types(onnx.shape_inference.infer_shapes(copy, data_prop=propagate).graph))
    return dict(_types(copy.graph))


def _types(graph: GraphProto) -> Iterator[tuple[str, TypeProto]]:
    for value in (*graph.value_info, *graph.output, *graph.input):
        yield value.name, value.type
    for tensor in graph.initializer:
        yield tensor.name, helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
    for node in graph.node:
        for _, inner in subgraphs(node):
            yield from _types(inner)


def _standard_equivalents(node: NodeProto) -> list[NodeProto]:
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
