"""A graph to look at, with its nodes named and in an order in which they can run."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx
from onnx import GraphProto, ModelProto, NodeProto

from offscribe_recognizer.core.errors import ModelError

Feeds = Mapping[str, Any]


@dataclass(frozen=True)
class Specimen:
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
        raise ModelError(f"{source!s} cannot be read ({error.strerror}): check the path.") from error
    except MemoryError:
        raise
    except Exception as error:  # protobuf has errors of its own
        raise ModelError(f"{source!s} is not an ONNX model, or is cut short: get that file again.") from error
    _tidy(model.graph, set())
    return model


def subgraphs(node: NodeProto) -> Iterator[tuple[str, GraphProto]]:
    for attribute in node.attribute:
        for graph in (attribute.g,) if attribute.HasField("g") else attribute.graphs:
            yield attribute.name, graph


def uses(node: NodeProto) -> list[str]:
    """Its inputs, and the outer values that its subgraphs read."""
    names = list(node.input)
    for _, graph in subgraphs(node):
        own = {value.name for value in (*graph.input, *graph.initializer)}
        own.update(name for inner in graph.node for name in inner.output)
        read = [*(name for inner in graph.node for name in uses(inner)), *(value.name for value in graph.output)]
        names += [name for name in read if name not in own]
    return list(dict.fromkeys(filter(None, names)))


def operator_of(node: NodeProto) -> str:
    return node.op_type if node.domain in ("", "ai.onnx") else f"{node.domain}.{node.op_type}"


def _tidy(graph: GraphProto, taken: set[str]) -> None:
    """A node without a name of its own is called after its first output, so that an edit elsewhere does not move it."""
    nodes = list(graph.node)
    for node in nodes:
        if not node.name or node.name in taken:
            node.name = f"{node.name or node.op_type}:{next(filter(None, node.output), len(taken))}"
        taken.add(node.name)
        for _, inner in subgraphs(node):
            _tidy(inner, taken)
    if (order := _running_order(nodes)) != sorted(order):
        places = {nodes[at].name: place for place, at in enumerate(order)}
        graph.node.sort(key=lambda node: places[node.name])


def _running_order(nodes: list[NodeProto]) -> list[int]:
    """The file's own order, as far as that can run."""
    makers = {name: at for at, node in enumerate(nodes) for name in node.output}
    waits = [{makers[name] for name in uses(node) if name in makers} for node in nodes]
    followers = defaultdict(list)
    for at, earlier in enumerate(waits):
        for maker in earlier:
            followers[maker].append(at)
    ready, order = [at for at, earlier in enumerate(waits) if not earlier], []
    while ready:
        order.append(done := heapq.heappop(ready))
        for at in followers[done]:
            waits[at].remove(done)
            if not waits[at]:
                heapq.heappush(ready, at)
    return order + [at for at, earlier in enumerate(waits) if earlier]  # a cycle is still shown
