"""What the runtime does with a graph on one device: which nodes it fuses, where it runs them, and how fast."""

import json
import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import onnxruntime
from onnx import GraphProto, ModelProto, NodeProto

from offscribe_recognizer.diagnostics.inspection.graphs import LoadedGraph, operator_of, read_graph, values_read
from offscribe_recognizer.runtime.cpu import session_options, usable_cores
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.kernels import register_operators
from offscribe_recognizer.runtime.sessions import open_session

T = TypeVar("T", bound=Hashable)

_TIMED_RUNS = 3
_KERNEL = "_kernel_time"
_COPIES = {"MemcpyFromHost": "to the device", "MemcpyToHost": "to the CPU"}
_PASS_THROUGH = ("Identity", "Dropout", "Cast")  # the runtime drops a cast only if it changes nothing
_SMALL_BYTES = 256


@dataclass(frozen=True)
class FusedGroup:
    number: int
    nodes: list[str]
    operators: list[str]  # of those nodes
    into: list[str]  # the operators that run in their place


@dataclass(frozen=True)
class ProviderCopy:
    value: str
    direction: str


@dataclass(frozen=True)
class NodePlacement:
    providers: dict[str, list[str]]  # the nodes of each
    copies: list[ProviderCopy]


@dataclass(frozen=True)
class OperatorTime:
    operator: str
    provider: str
    nodes: int
    milliseconds: float  # in one run


def options_for(loaded: LoadedGraph, *, optimised: bool) -> Any:
    """Without the CPU's change of memory layout, which would merge every chain of convolutions into one group."""
    options, levels = session_options(usable_cores()), onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED if optimised else levels.ORT_DISABLE_ALL
    register_operators(options)
    if loaded.folder:
        folder = str(loaded.folder.absolute())
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", folder)
    return options


def fused(loaded: LoadedGraph, gpu: Gpu | None) -> list[FusedGroup]:
    """The runtime does not say which nodes it merged, so the graph is compared with what it made of it."""
    rewritten = _rewritten(loaded, gpu)[0]
    groups = _rewritten_groups(loaded.model.graph, rewritten.graph)
    if gpu and gpu.kind == "directml":  # it compiles whole parts of a graph, except when the result is to be saved
        ran = {event["name"].removesuffix(_KERNEL) for event in _kernel_events(loaded, gpu, runs=1)}
        groups += compiled_groups(rewritten.graph, ran, len(groups) + 1)
    return groups


def placement(loaded: LoadedGraph, gpu: Gpu | None) -> NodePlacement:
    rewritten, providers = _rewritten(loaded, gpu)
    copies = [
        ProviderCopy(node.input[0] if node.op_type == "MemcpyFromHost" else node.output[0], _COPIES[node.op_type])
        for node in rewritten.graph.node
        if node.op_type in _COPIES
    ]
    return NodePlacement(providers, copies)


def profile(loaded: LoadedGraph, gpu: Gpu | None) -> list[OperatorTime]:
    """The mean of a few runs after a warm-up."""
    microseconds: Counter[tuple[str, str]] = Counter()
    nodes = defaultdict(set)
    for event in _kernel_events(loaded, gpu, _TIMED_RUNS):
        key = event["args"]["op_name"], event["args"]["provider"]
        microseconds[key] += event["dur"]
        nodes[key].add(event["name"])
    slowest_first = microseconds.most_common()
    return [OperatorTime(*key, len(nodes[key]), round(total / _TIMED_RUNS / 1000, 3)) for key, total in slowest_first]


@contextmanager
def _in_scratch_folder() -> Iterator[None]:
    """For relative paths: on Windows the runtime cannot write to a path that the user's code page cannot spell."""
    with tempfile.TemporaryDirectory(prefix="offscribe-", ignore_cleanup_errors=True) as folder, chdir(folder):
        yield


def _rewritten(loaded: LoadedGraph, gpu: Gpu | None) -> tuple[ModelProto, dict[str, list[str]]]:
    options = options_for(loaded, optimised=loaded.optimised)
    options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
    with _in_scratch_folder():
        options.optimized_model_filepath = "rewritten.onnx"
        session = open_session(loaded.model.SerializeToString(), gpu, options)
        providers: dict[str, list[str]] = defaultdict(list)
        for part in session.get_provider_graph_assignment_info():
            providers[part.ep_name] += [node.name for node in part.get_nodes()]
        order = {node.name: at for at, node in enumerate(loaded.model.graph.node)}
        placed = {ep: sorted(names, key=lambda n: (order.get(n, len(order)), n)) for ep, names in providers.items()}
        return read_graph(Path("rewritten.onnx")), placed


def _kernel_events(loaded: LoadedGraph, gpu: Gpu | None, runs: int) -> list[dict[str, Any]]:
    options, feeds = options_for(loaded, optimised=loaded.optimised), loaded.feeds()
    with _in_scratch_folder():
        options.enable_profiling, options.profile_file_prefix = True, "profile"
        session = open_session(loaded.model.SerializeToString(), gpu, options)
        for _ in range(1 + runs):
            session.run(None, feeds)
        # The runtime does not escape names.
        events = json.loads(Path(session.end_profiling()).read_text("utf-8", "replace"), strict=False)
    warm = min(event["ts"] + event["dur"] for event in events if event["name"] == "model_run")
    return [event for event in events if event["name"].endswith(_KERNEL) and event["ts"] >= warm]


def _rewritten_groups(before: GraphProto, after: GraphProto) -> list[FusedGroup]:
    """Nodes belong together if the value between them is gone, or if one new node makes the results of both."""
    made_after = {name: at for at, node in enumerate(after.node) for name in node.output}
    old = _non_constant_nodes(before, {tensor.name for tensor in after.initializer})
    dropped = _dropped_nodes(before, {*made_after, *(value.name for value in after.input)})
    old = {at: node for at, node in old.items() if at not in dropped}
    made_before = {name: at for at, node in old.items() for name in node.output}
    links = [((0, at), (1, made_after[name])) for name, at in made_before.items() if name and name in made_after]
    links += _inner_links(0, old, made_before, made_after)
    links += _inner_links(1, dict(enumerate(after.node)), made_after, made_before)
    groups: list[FusedGroup] = []
    for members in _connected_components([(0, at) for at in old], links):
        merged = [old[at] for side, at in sorted(members) if side == 0]
        into = [after.node[at] for side, at in sorted(members) if side == 1]
        # The runtime adds casts and copies around a node that it otherwise leaves alone.
        into = [node for node in into if node.op_type not in ("Cast", "MemcpyFromHost", "MemcpyToHost")] or into
        if 0 < len(into) < len(merged):
            groups.append(_group(len(groups) + 1, merged, [operator_of(node) for node in into]))
    return groups


def compiled_groups(graph: GraphProto, ran: Collection[str], first_number: int) -> list[FusedGroup]:
    """The connected nodes that never ran under their own names."""
    hidden = {at: node for at, node in enumerate(graph.node) if node.name not in ran and "Memcpy" not in node.op_type}
    producers = {name: at for at, node in hidden.items() for name in node.output}
    links = [(producers[name], at) for at, node in hidden.items() for name in values_read(node) if name in producers]
    if ran and len(set(ran) - {node.name for node in graph.node}) == 1:  # one compiled part, connected or not
        links = [(min(hidden), at) for at in hidden]
    parts = ([hidden[at] for at in sorted(members)] for members in _connected_components(hidden, links))
    return [_group(number, nodes, ["DmlFusedNode"]) for number, nodes in enumerate(parts, first_number)]


def _group(number: int, nodes: list[NodeProto], into: list[str]) -> FusedGroup:
    return FusedGroup(number, [node.name for node in nodes], [operator_of(node) for node in nodes], into)


def _non_constant_nodes(graph: GraphProto, folded: set[str]) -> dict[int, NodeProto]:
    """Without the nodes that only lead to constants, which the runtime works out once."""
    constant = folded | {tensor.name for tensor in graph.initializer}
    for node in graph.node:
        if constant.issuperset(values_read(node)):
            constant.update(node.output)
    needed, nodes = {value.name for value in graph.output}, {}
    for at, node in reversed(list(enumerate(graph.node))):
        if needed.intersection(node.output) - constant:
            needed.update(values_read(node))
            nodes[at] = node
    return dict(sorted(nodes.items()))


def _dropped_nodes(graph: GraphProto, present: set[str]) -> set[int]:
    """The nodes that were left out, not merged: those that change nothing, and repeats of one that stays."""
    meanings: dict[Hashable, int] = {}  # values that are computed alike share a number
    numbers: dict[str, int] = {}

    def number(meaning: Hashable) -> int:
        return meanings.setdefault(meaning, len(meanings))

    for tensor in graph.initializer:
        small = tensor.raw_data if tensor.ByteSize() < _SMALL_BYTES else b""
        numbers[tensor.name] = number((tensor.data_type, tuple(tensor.dims), small or tensor.name))
    numbers |= {value.name: number(value.name) for value in graph.input}
    for node in graph.node:
        inputs = tuple(numbers.get(name) for name in node.input)
        attributes = tuple(attribute.SerializeToString() for attribute in node.attribute)
        passes_on = node.op_type in _PASS_THROUGH and node.input[0] in numbers
        for at, name in enumerate(node.output):
            numbers[name] = numbers[node.input[0]] if passes_on else number((node.op_type, inputs, attributes, at))
    kept = {numbers[name] for name in present if name in numbers}
    gone = ((at, node) for at, node in enumerate(graph.node) if present.isdisjoint(node.output))
    return {at for at, node in gone if all(numbers[name] in kept for name in node.output)}


def _inner_links(
    side: int, nodes: dict[int, NodeProto], producers: dict[str, int], elsewhere: Collection[str]
) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    inner = ((name, at) for at, node in nodes.items() for name in values_read(node) if name not in elsewhere)
    return [((side, producers[name]), (side, at)) for name, at in inner if name in producers]


def _connected_components(starts: Iterable[T], links: Iterable[tuple[T, T]]) -> Iterator[set[T]]:
    neighbours = defaultdict(list)
    for first, second in links:
        neighbours[first].append(second)
        neighbours[second].append(first)
    seen: set[T] = set()
    for start in starts:
        members, waiting = set(), [start]
        while waiting:
            if (member := waiting.pop()) not in seen:
                seen.add(member)
                members.add(member)
                waiting += neighbours[member]
        if members:
            yield members
