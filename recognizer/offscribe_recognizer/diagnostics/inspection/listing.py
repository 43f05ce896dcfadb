"""Every node of a graph with its values and attributes, and the totals."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import xxhash
from onnx import AttributeProto, GraphProto, NodeProto, TensorProto, TypeProto, helper, numpy_helper

from offscribe_recognizer.diagnostics.inspection.inputs import true_inputs
from offscribe_recognizer.diagnostics.inspection.shapes import infer_types
from offscribe_recognizer.diagnostics.inspection.specimens import Specimen, operator_of, subgraphs, uses

_MOST_SHOWN_VALUES = 8
_TYPE_NAMES = {"FLOAT": "float32", "DOUBLE": "float64"}


@dataclass(frozen=True)
class Value:
    name: str  # empty for an optional one that is left out
    type: str | None
    shape: list[int | str | None] | None  # None for an unknown dimension, or an unknown rank
    weight: bool
    values: Any  # of a small weight
    inference_stopped_at: str | None  # a node, or an input of the graph


@dataclass(frozen=True)
class Node:
    name: str
    operator: str
    inputs: list[Value]
    outputs: list[Value]
    attributes: dict[str, Any]
    inside: str | None  # NODE.ATTRIBUTE, for a node of a subgraph


@dataclass(frozen=True)
class Listing:
    name: str
    opsets: dict[str, int]
    inputs: list[Value]
    outputs: list[Value]
    nodes: list[Node]
    operators: dict[str, int]
    weight_bytes: int


def list_graph(specimen: Specimen) -> Listing:
    graph, lister = specimen.model.graph, _Lister(specimen)
    nodes = list(lister.nodes(graph, None))
    counts = Counter(node.operator for node in nodes)
    return Listing(
        name=specimen.name,
        opsets={opset.domain or "ai.onnx": opset.version for opset in specimen.model.opset_import},
        inputs=[lister.value(each.name) for each in true_inputs(graph) if each.name not in specimen.weight_inputs],
        outputs=[lister.value(each.name) for each in graph.output],
        nodes=nodes,
        operators=dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))),
        weight_bytes=sum(map(_bytes, map(lister.value, lister.weights))),
    )


class _Lister:
    def __init__(self, specimen: Specimen) -> None:
        graph = specimen.model.graph
        self._types = infer_types(specimen.model)
        self.weights: dict[str, Any] = dict.fromkeys(specimen.weight_inputs)
        self._symbols = set(_declared_symbols(graph))  # any other name is one that inference made up for an unknown
        self._stops: dict[str, str] = {}

    def nodes(self, graph: GraphProto, inside: str | None) -> Iterator[Node]:
        self.weights |= {tensor.name: _small_values(tensor) for tensor in graph.initializer}
        self._stops |= {each.name: f"input {each.name}" for each in graph.input if self._is_unknown(each.name)}
        for node in graph.node:
            self._note(node)
            inputs, outputs = ([self.value(name) for name in names] for names in (node.input, node.output))
            attributes = {each.name: _attribute(each) for each in sorted(node.attribute, key=lambda each: each.name)}
            yield Node(node.name, operator_of(node), inputs, outputs, attributes, inside)
            for name, inner in subgraphs(node):
                yield from self.nodes(inner, f"{node.name}.{name}")

    def value(self, name: str) -> Value:
        kind = self._types.get(name, TypeProto())
        parts = _type_name(kind), self._shape(kind), name in self.weights, self.weights.get(name)
        return Value(name, *parts, self._stops.get(name))

    def _note(self, node: NodeProto) -> None:
        if node.op_type == "Constant" and node.output:
            self.weights[node.output[0]] = None
        stop = next((self._stops[name] for name in uses(node) if name in self._stops), node.name)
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


def _bytes(value: Value) -> int:
    bits = "".join(filter(str.isdigit, (value.type or "").partition("e")[0])) or "8"  # float8e4m3 has 8
    count = math.prod(size if isinstance(size, int) else 0 for size in value.shape or [])
    return -(-count * int(bits) // 8)


def _small_values(tensor: TensorProto) -> Any:
    if math.prod(tensor.dims) > _MOST_SHOWN_VALUES or tensor.data_location == TensorProto.EXTERNAL:
        return None
    try:
        return _plain(numpy_helper.to_array(tensor).tolist())
    except (ValueError, TypeError, KeyError):
        return None


def _attribute(attribute: AttributeProto) -> Any:
    if attribute.type == AttributeProto.UNDEFINED:
        return None
    return _plain(helper.get_attribute_value(attribute))


def _plain(value: Any) -> Any:
    """What strict JSON can hold. A large tensor becomes its checksum, so that a change still shows."""
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, float):
        return float(f"{value:.8g}") if math.isfinite(value) else str(value)
    if isinstance(value, TensorProto):
        checksum = f"{_element_name(value.data_type)}{list(value.dims)}#{xxhash.xxh32_hexdigest(value.raw_data)}"
        return checksum if (small := _small_values(value)) is None else small
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value if isinstance(value, int | str) else type(value).__name__.removesuffix("Proto").lower()
