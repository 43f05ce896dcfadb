"""Loads an ONNX graph, with its nodes named and in an order in which they can run, and makes inputs for it."""

import heapq
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import GraphProto, ModelProto, NodeProto, ValueInfoProto, helper

from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.diagnostics.messages import InspectCode

Feeds = Mapping[str, Any]

_FREE_SIZE = 8
_MOST_VALUES = 2**28


@dataclass(frozen=True)
class LoadedGraph:
    name: str
    model: ModelProto  # without the weights that lie in files beside it
    feeds: Callable[[], Feeds]  # inputs to run it on
    folder: Path | None = None
    optimised: bool = True  # whether the runtime may rewrite it, as it does not with Offscribe's own graphs
    weight_inputs: frozenset[str] = frozenset()


def read_graph(source: Path | bytes) -> ModelProto:
    try:
        model = onnx.load_model_from_string(source if isinstance(source, bytes) else source.read_bytes())
        if not model.graph.output:
            raise ValueError("no graph")
    except OSError as error:
        raise ModelError(InspectCode.UNREADABLE(path=source, cause=error.strerror)) from error
    except MemoryError:
        raise
    except Exception as error:  # protobuf has errors of its own
        raise ModelError(InspectCode.NOT_ONNX(path=source)) from error
    _name_and_sort(model.graph, set())
    return model


def subgraphs(node: NodeProto) -> Iterator[tuple[str, GraphProto]]:
    for attribute in node.attribute:
        for graph in (attribute.g,) if attribute.HasField("g") else attribute.graphs:
            yield attribute.name, graph


def values_read(node: NodeProto) -> list[str]:
    """Its inputs, and the outer values that its subgraphs read."""
    names = list(node.input)
    for _, graph in subgraphs(node):
        own = {value.name for value in (*graph.input, *graph.initializer)}
        own.update(name for inner in graph.node for name in inner.output)
        read = [*(name for inner in graph.node for name in values_read(inner)), *(value.name for value in graph.output)]
        names += [name for name in read if name not in own]
    return list(dict.fromkeys(filter(None, names)))


def operator_of(node: NodeProto) -> str:
    return node.op_type if node.domain in ("", "ai.onnx") else f"{node.domain}.{node.op_type}"


def _name_and_sort(graph: GraphProto, taken: set[str]) -> None:
    """A node without a name of its own is called after its first output, so that edits elsewhere do not rename it."""
    nodes = list(graph.node)
    for node in nodes:
        if not node.name or node.name in taken:
            node.name = f"{node.name or node.op_type}:{next(filter(None, node.output), len(taken))}"
        taken.add(node.name)
        for _, inner in subgraphs(node):
            _name_and_sort(inner, taken)
    if (order := _execution_order(nodes)) != sorted(order):
        places = {nodes[at].name: place for place, at in enumerate(order)}
        graph.node.sort(key=lambda node: places[node.name])


def _execution_order(nodes: list[NodeProto]) -> list[int]:
    """A topological order that keeps the file's own wherever it can."""
    producers = {name: at for at, node in enumerate(nodes) for name in node.output}
    waits_for = [{producers[name] for name in values_read(node) if name in producers} for node in nodes]
    consumers = defaultdict(list)
    for at, earlier in enumerate(waits_for):
        for producer in earlier:
            consumers[producer].append(at)
    ready, order = [at for at, earlier in enumerate(waits_for) if not earlier], []
    while ready:
        order.append(done := heapq.heappop(ready))
        for at in consumers[done]:
            waits_for[at].remove(done)
            if not waits_for[at]:
                heapq.heappush(ready, at)
    return order + [at for at, earlier in enumerate(waits_for) if earlier]  # a cycle is still shown


def true_inputs(graph: GraphProto) -> list[ValueInfoProto]:
    """Old files list their weights as inputs too."""
    weights = {tensor.name for tensor in graph.initializer}
    return [value for value in graph.input if value.name not in weights]


def fix_sizes(graph: GraphProto, sizes: Mapping[str, int]) -> list[str]:
    """Returns the names that the inputs' dimensions had."""
    axes = [axis for value in graph.input for axis in value.type.tensor_type.shape.dim if axis.dim_param]
    names = [axis.dim_param for axis in axes]
    for axis in axes:
        if axis.dim_param in sizes:
            axis.dim_value = sizes[axis.dim_param]
    return names


def check_sizes(sizes: Mapping[str, int], names: list[str]) -> None:
    if unknown := [name for name in sizes if name not in names]:
        code = InspectCode.UNKNOWN_DIMENSION if names else InspectCode.NO_NAMED_DIMENSIONS
        raise UsageError(code(name=unknown[0], names=", ".join(dict.fromkeys(names))))


def make_feeds(graph: GraphProto, given: Path | None, seed: int) -> Feeds:
    """The user's arrays, and seeded random ones for the other inputs.

    A free dimension is 1 where it comes first in any input, as a batch does, and 8 elsewhere.
    """
    inputs = {value.name: value for value in true_inputs(graph)}
    arrays = _read_arrays(given, list(inputs)) if given else {}
    feeds = {name: _as_declared(array, inputs[name]) for name, array in arrays.items()}
    shapes = {name: value.type.tensor_type.shape.dim for name, value in inputs.items()}
    sizes = {axes[0].dim_param: 1 for axes in shapes.values() if axes}
    for name, array in feeds.items():
        sizes |= {axis.dim_param: size for axis, size in zip(shapes[name], array.shape, strict=False)}
    sizes.pop("", None)
    random = np.random.default_rng(seed)
    for name in [name for name in inputs if name not in feeds]:
        free = [sizes.get(axis.dim_param, _FREE_SIZE if at else 1) for at, axis in enumerate(shapes[name])]
        shape = [axis.dim_value if axis.dim_value > 0 else size for axis, size in zip(shapes[name], free, strict=True)]
        feeds[name] = _random_array(random, inputs[name], shape)
    return feeds


def _dtype(value: ValueInfoProto) -> np.dtype[Any]:
    kind = value.type.tensor_type.elem_type
    if not kind:
        raise UsageError(InspectCode.NOT_A_TENSOR(name=value.name))
    dtype: np.dtype[Any] = helper.tensor_dtype_to_np_dtype(kind)
    return dtype


def _random_array(random: np.random.Generator, value: ValueInfoProto, shape: list[int]) -> NDArray[Any]:
    """Integers are mostly indices, and a single one is mostly an offset, so they stay small."""
    dtype, count = _dtype(value), np.prod(shape, dtype=float)
    if count > _MOST_VALUES:
        raise UsageError(InspectCode.INPUT_TOO_LARGE(name=value.name, count=float(count)))
    if dtype.kind in "iub":
        return np.asarray(random.integers(0, 2 if count > 1 else 1, shape)).astype(dtype)
    return np.asarray(random.standard_normal(shape, np.float32)).astype(dtype)


def _read_arrays(path: Path, names: list[str]) -> dict[str, NDArray[Any]]:
    try:
        with path.open("rb") as file:
            loaded = np.load(file, allow_pickle=False)
            arrays = dict.fromkeys(names[:1], loaded) if isinstance(loaded, np.ndarray) else dict(loaded)
    except OSError as error:
        raise UsageError(InspectCode.UNREADABLE(path=path, cause=error.strerror)) from error
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise UsageError(InspectCode.NO_ARRAYS(path=path)) from error
    if unknown := [name for name in arrays if name not in names]:
        raise UsageError(InspectCode.UNKNOWN_ARRAY(path=path, name=unknown[0], names=", ".join(names)))
    return arrays


def _as_declared(array: NDArray[Any], value: ValueInfoProto) -> NDArray[Any]:
    declared = value.type.tensor_type
    wanted = [axis.dim_value if axis.dim_value > 0 else axis.dim_param or "?" for axis in declared.shape.dim]
    clash = any(isinstance(a, int) and a != b for a, b in zip(wanted, array.shape, strict=False))
    if declared.HasField("shape") and (clash or len(wanted) != array.ndim):
        raise UsageError(InspectCode.WRONG_SHAPE(name=value.name, declared=wanted, given=list(array.shape)))
    try:
        with np.errstate(all="ignore"):
            return array.astype(_dtype(value))
    except (ValueError, TypeError) as error:
        wrong = InspectCode.WRONG_TYPE(name=value.name, declared=str(_dtype(value)), given=str(array.dtype))
        raise UsageError(wrong) from error
