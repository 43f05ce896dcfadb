"""Runs a graph a few nodes at a time, so that every value can be seen and few are held."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from offscribe_recognizer.diagnostics.inspection.running import options_for
from offscribe_recognizer.diagnostics.inspection.specimens import Feeds, Specimen, subgraphs, uses
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.sessions import open_session

_NODES_AT_ONCE = 24


class Stepper:
    """With `widened`, whatever is fp16 is computed in fp32."""

    def __init__(self, specimen: Specimen, gpu: Gpu | None, feeds: Feeds, *, widened: bool = False) -> None:
        self._specimen, self._gpu, self._widened = specimen, gpu, widened
        self._weights = {tensor.name: tensor for tensor in specimen.model.graph.initializer}
        self.values = {name: _wide(value) if widened else value for name, value in feeds.items()}
        graph = specimen.model.graph
        kinds = [tensor.data_type for tensor in graph.initializer]
        kinds += [value.type.tensor_type.elem_type for value in (*graph.input, *graph.output)]
        kinds += [a.i if a.name == "to" else a.t.data_type for node in graph.node for a in node.attribute]
        self.has_fp16 = TensorProto.FLOAT16 in kinds

    def steps(self) -> Iterator[NodeProto]:
        """Each node in turn, with its inputs and outputs in `values`. The graph's outputs stay there."""
        graph = self._specimen.model.graph
        last_use = {name: at for at, node in enumerate(graph.node) for name in uses(node)}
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
        needed = dict.fromkeys(name for node in nodes for name in uses(node) if name not in made)
        feeds = {name: self.values[name] for name in needed if name in self.values}
        weights = [self._weights[name] for name in needed if name not in feeds and name in self._weights]
        inputs, outputs = [_declared(*feed) for feed in feeds.items()], [ValueInfoProto(name=name) for name in made]
        part, whole = helper.make_graph(nodes, "part", inputs, outputs, weights), self._specimen.model
        if self._widened:
            self._widen(part)
        model = helper.make_model(part, opset_imports=whole.opset_import, functions=whole.functions)
        model.ir_version = max(whole.ir_version, 4)  # before that, weights had to be inputs too
        session = open_session(model.SerializeToString(), self._gpu, options_for(self._specimen, optimised=False))
        self.values |= zip(made, session.run(made, feeds), strict=True)

    def _widen(self, graph: GraphProto) -> None:
        attributes = [attribute for node in graph.node for attribute in node.attribute]
        for tensor in (*graph.initializer, *(attribute.t for attribute in attributes)):
            if tensor.data_type == TensorProto.FLOAT16:
                tensor.CopyFrom(numpy_helper.from_array(_wide(self._array(tensor)), tensor.name))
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
        return numpy_helper.to_array(copy, str(self._specimen.folder or ""))


def _wide(value: Any) -> Any:
    return value.astype(np.float32) if isinstance(value, np.ndarray) and value.dtype == np.float16 else value


def _declared(name: str, value: Any) -> ValueInfoProto:
    if isinstance(value, list):
        element = helper.np_dtype_to_tensor_dtype(value[0].dtype) if value else TensorProto.FLOAT
        return helper.make_tensor_sequence_value_info(name, element, None)
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(value.dtype), value.shape)
