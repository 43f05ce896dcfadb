"""Finds the first node whose result is NaN, infinite, or far from the CPU's in fp32."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from offscribe_recognizer.diagnostics.inspection.execution import options_for
from offscribe_recognizer.diagnostics.inspection.graphs import Feeds, LoadedGraph, operator_of, subgraphs, values_read
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.sessions import open_session

NAN, INF, FAR = "nan", "inf", "far"
_FAR_SHARE = 0.1  # the error's norm, as a share of the result's
_NEGLIGIBLE = 1e-3
_NODES_AT_ONCE = 24


@dataclass(frozen=True)
class ValueRange:
    name: str
    type: str
    shape: list[int]
    lowest: float | None  # of the finite values
    highest: float | None
    nans: int
    infinities: int


@dataclass(frozen=True)
class Anomaly:
    kind: str  # NAN, INF or FAR
    node: str | None  # None if it shows only when the nodes run together
    operator: str | None
    inputs: list[ValueRange]
    output: ValueRange
    on_cpu: ValueRange  # the same output, in fp32


class StepwiseRunner:
    """Runs a graph a few nodes at a time, so that every value can be seen and few are held.

    With `widened`, whatever is fp16 is computed in fp32.
    """

    def __init__(self, loaded: LoadedGraph, gpu: Gpu | None, feeds: Feeds, *, widened: bool = False) -> None:
        self._loaded, self._gpu, self._widened = loaded, gpu, widened
        self._weights = {tensor.name: tensor for tensor in loaded.model.graph.initializer}
        self.values = {name: _to_fp32(value) if widened else value for name, value in feeds.items()}
        graph = loaded.model.graph
        kinds = [tensor.data_type for tensor in graph.initializer]
        kinds += [value.type.tensor_type.elem_type for value in (*graph.input, *graph.output)]
        kinds += [a.i if a.name == "to" else a.t.data_type for node in graph.node for a in node.attribute]
        self.has_fp16 = TensorProto.FLOAT16 in kinds

    def steps(self) -> Iterator[NodeProto]:
        """Each node in turn, with its inputs and outputs in `values`. The graph's outputs stay there."""
        graph = self._loaded.model.graph
        last_use = {name: at for at, node in enumerate(graph.node) for name in values_read(node)}
        last_use |= {value.name: len(graph.node) for value in graph.output}
        # The CPU computes fp16 in fp32, and rounds only what leaves a session. A GPU rounds after each node.
        at_once = 1 if self.has_fp16 and not self._gpu and not self._widened else _NODES_AT_ONCE
        for first in range(0, len(graph.node), at_once):
            nodes = graph.node[first : first + at_once]
            self._run(nodes)
            yield from nodes
            self.values = {name: v for name, v in self.values.items() if last_use.get(name, -1) >= first + len(nodes)}

    def value(self, name: str) -> Any:
        return self.values[name] if name in self.values else self._array(self._weights[name])

    def _run(self, nodes: Sequence[NodeProto]) -> None:
        made = [name for node in nodes for name in node.output if name]
        needed = dict.fromkeys(name for node in nodes for name in values_read(node) if name not in made)
        feeds = {name: self.values[name] for name in needed if name in self.values}
        weights = [self._weights[name] for name in needed if name not in feeds and name in self._weights]
        inputs, outputs = [_value_info(*feed) for feed in feeds.items()], [ValueInfoProto(name=name) for name in made]
        part, whole = helper.make_graph(nodes, "part", inputs, outputs, weights), self._loaded.model
        if self._widened:
            self._widen(part)
        model = helper.make_model(part, opset_imports=whole.opset_import, functions=whole.functions)
        model.ir_version = max(whole.ir_version, 4)  # before that, weights had to be inputs too
        session = open_session(model.SerializeToString(), self._gpu, options_for(self._loaded, optimised=False))
        self.values |= zip(made, session.run(made, feeds), strict=True)

    def _widen(self, graph: GraphProto) -> None:
        attributes = [attribute for node in graph.node for attribute in node.attribute]
        for tensor in (*graph.initializer, *(attribute.t for attribute in attributes)):
            if tensor.data_type == TensorProto.FLOAT16:
                tensor.CopyFrom(numpy_helper.from_array(_to_fp32(self._array(tensor)), tensor.name))
        for attribute in attributes:
            if attribute.name in ("to", "dtype") and attribute.i == TensorProto.FLOAT16:
                attribute.i = TensorProto.FLOAT
        for value in (*graph.input, *graph.output, *graph.value_info):
            if value.type.tensor_type.elem_type == TensorProto.FLOAT16:
                value.type.tensor_type.elem_type = TensorProto.FLOAT
        for node in graph.node:
            for _, inner in subgraphs(node):
                self._widen(inner)

    def _array(self, tensor: TensorProto) -> Any:
        copy = TensorProto()  # reading loads the data into the tensor
        copy.CopyFrom(tensor)
        return numpy_helper.to_array(copy, str(self._loaded.folder or ""))


def _to_fp32(value: Any) -> Any:
    return value.astype(np.float32) if isinstance(value, np.ndarray) and value.dtype == np.float16 else value


def _value_info(name: str, value: Any) -> ValueInfoProto:
    if isinstance(value, list):
        element = helper.np_dtype_to_tensor_dtype(value[0].dtype) if value else TensorProto.FLOAT
        return helper.make_tensor_sequence_value_info(name, element, None)
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(value.dtype), value.shape)


def trace(loaded: LoadedGraph, gpu: Gpu | None) -> Anomaly | None:
    feeds = loaded.feeds()
    tested, drift = StepwiseRunner(loaded, gpu, feeds), None
    reference = StepwiseRunner(loaded, None, feeds, widened=True) if gpu or tested.has_fp16 else tested
    reference_steps = repeat(None) if reference is tested else reference.steps()
    for node, _ in zip(tested.steps(), reference_steps, strict=False):
        anomaly = _check_node(node, tested, reference, far_too=drift is None)
        if anomaly and anomaly.kind != FAR:
            return drift or anomaly
        drift = drift or anomaly
    results = {value.name: reference.value(value.name) for value in loaded.model.graph.output}
    # A difference that is gone by the outputs did no harm, and one in an index alone may be a tie.
    floats = {name: result for name, result in results.items() if _is_float(result)} or results
    if drift and any(_anomaly_kind(tested.value(name), result, masks=True) for name, result in floats.items()):
        return drift
    return _check_whole_graph(loaded, gpu, feeds, floats)


def _check_node(node: NodeProto, tested: StepwiseRunner, reference: StepwiseRunner, far_too: bool) -> Anomaly | None:
    for name in filter(None, node.output):
        value, expected = tested.value(name), reference.value(name)
        if node.op_type == "Constant" or not (kind := _anomaly_kind(value, expected, masks=False)):
            continue
        if kind == FAR and not far_too:
            continue
        inputs = {each: tested.value(each) for each in values_read(node)}
        passes_a_mask = node.op_type == "ConstantOfShape" or any(map(_holds_mask, inputs.values()))
        if kind := _anomaly_kind(value, expected, masks=passes_a_mask):
            ranges = [_value_range(each, array) for each, array in inputs.items() if isinstance(array, np.ndarray)]
            output, on_cpu = _value_range(name, value), _value_range(name, expected)
            return Anomaly(kind, node.name, operator_of(node), ranges, output, on_cpu)
    return None


def _check_whole_graph(loaded: LoadedGraph, gpu: Gpu | None, feeds: Feeds, expected: Feeds) -> Anomaly | None:
    """Running it in steps keeps the runtime from merging nodes, and that may be what goes wrong."""
    options = options_for(loaded, optimised=loaded.optimised)
    results = open_session(loaded.model.SerializeToString(), gpu, options).run(list(expected), feeds)
    for name, value in zip(expected, results, strict=True):
        if kind := _anomaly_kind(value, expected[name], masks=True):
            return Anomaly(kind, None, None, [], _value_range(name, value), _value_range(name, expected[name]))
    return None


def _anomaly_kind(value: Any, expected: Any, *, masks: bool) -> str | None:
    """With `masks`, minus infinity is right wherever the CPU has it too."""
    if not isinstance(value, np.ndarray) or value.dtype.kind not in "fiub" or not value.size:
        return None
    if np.isnan(value).any():
        return NAN
    if value.shape != expected.shape:
        return FAR
    infinite = np.isinf(value)
    if (infinite & ~(np.isneginf(value) & np.isneginf(expected)) if masks else infinite).any():
        return INF
    if np.array_equal(value, expected):
        return None
    finite = ~infinite & np.isfinite(expected)
    got, wanted = value[finite].astype(np.float64), expected[finite].astype(np.float64)
    limit = _FAR_SHARE * np.linalg.norm(wanted) + _NEGLIGIBLE * np.sqrt(got.size)
    return FAR if np.linalg.norm(got - wanted) > limit else None


def _is_float(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "f"


def _holds_mask(value: Any) -> bool:
    return _is_float(value) and bool(np.isneginf(value).any())


def _value_range(name: str, value: Any) -> ValueRange:
    numbers = value if value.dtype.kind in "fiub" else np.zeros(0)
    finite = numbers[np.isfinite(numbers)]
    lowest, highest = (float(f"{float(end(finite)):.6g}") if finite.size else None for end in (np.min, np.max))
    counts = int(np.isnan(numbers).sum()), int(np.isinf(numbers).sum())
    return ValueRange(name, value.dtype.name, list(value.shape), lowest, highest, *counts)
