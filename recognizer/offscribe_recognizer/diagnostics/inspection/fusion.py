"""Which nodes the runtime merged. It does not say, so the graph is compared with what the runtime made of it."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from onnx import GraphProto, NodeProto

from offscribe_recognizer.diagnostics.inspection.specimens import operator_of, uses

T = TypeVar("T", bound=Hashable)
_PASSING = ("Identity", "Dropout", "Cast")  # the runtime drops a cast only if it changes nothing
_SMALL_BYTES = 256


@dataclass(frozen=True)
class Group:
    number: int
    nodes: list[str]
    operators: list[str]  # of those nodes
    into: list[str]  # the operators that run in their place


def rewritten_groups(before: GraphProto, after: GraphProto) -> list[Group]:
    """Nodes belong together if the value between them is gone, or if one new node makes the results of both."""
    made_after = {name: at for at, node in enumerate(after.node) for name in node.output}
    old = _computing(before, {tensor.name for tensor in after.initializer})
    dropped = _dropped(before, {*made_after, *(value.name for value in after.input)})
    old = {at: node for at, node in old.items() if at not in dropped}
    made_before = {name: at for at, node in old.items() for name in node.output}
    links = [((0, at), (1, made_after[name])) for name, at in made_before.items() if name and name in made_after]
    links += _inner_links(0, old, made_before, made_after)
    links += _inner_links(1, dict(enumerate(after.node)), made_after, made_before)
    groups: list[Group] = []
    for members in _components([(0, at) for at in old], links):
        merged = [old[at] for side, at in sorted(members) if side == 0]
        into = [after.node[at] for side, at in sorted(members) if side == 1]
        # The runtime adds casts and copies around a node that it otherwise leaves alone.
        into = [node for node in into if node.op_type not in ("Cast", "MemcpyFromHost", "MemcpyToHost")] or into
        if 0 < len(into) < len(merged):
            groups.append(_group(len(groups) + 1, merged, [operator_of(node) for node in into]))
    return groups


def compiled_groups(graph: GraphProto, ran: Collection[str], first_number: int) -> list[Group]:
    """The connected nodes that never ran under their own names."""
    hidden = {at: node for at, node in enumerate(graph.node) if node.name not in ran and "Memcpy" not in node.op_type}
    makers = {name: at for at, node in hidden.items() for name in node.output}
    links = [(makers[name], at) for at, node in hidden.items() for name in uses(node) if name in makers]
    if ran and len(set(ran) - {node.name for node in graph.node}) == 1:  # one compiled part, connected or not
        links = [(min(hidden), at) for at in hidden]
    parts = ([hidden[at] for at in sorted(members)] for members in _components(hidden, links))
    return [_group(number, nodes, ["DmlFusedNode"]) for number, nodes in enumerate(parts, first_number)]


def _group(number: int, nodes: list[NodeProto], into: list[str]) -> Group:
    return Group(number, [node.name for node in nodes], [operator_of(node) for node in nodes], into)


def _computing(graph: GraphProto, folded: set[str]) -> dict[int, NodeProto]:
    """Without the nodes that only lead to constants, which the runtime works out once."""
    constant = folded | {tensor.name for tensor in graph.initializer}
    for node in graph.node:
        if constant.issuperset(uses(node)):
            constant.update(node.output)
    needed, nodes = {value.name for value in graph.output}, {}
    for at, node in reversed(list(enumerate(graph.node))):
        if needed.intersection(node.output) - constant:
            needed.update(uses(node))
            nodes[at] = node
    return dict(sorted(nodes.items()))


def _dropped(graph: GraphProto, present: set[str]) -> set[int]:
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
        passes_on = node.op_type in _PASSING and node.input[0] in numbers
        for at, name in enumerate(node.output):
            numbers[name] = numbers[node.input[0]] if passes_on else number((node.op_type, inputs, attributes, at))
    kept = {numbers[name] for name in present if name in numbers}
    gone = ((at, node) for at, node in enumerate(graph.node) if present.isdisjoint(node.output))
    return {at for at, node in gone if all(numbers[name] in kept for name in node.output)}


def _inner_links(
    side: int, nodes: dict[int, NodeProto], makers: dict[str, int], elsewhere: Collection[str]
) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    inner = ((name, at) for at, node in nodes.items() for name in uses(node) if name not in elsewhere)
    return [((side, makers[name]), (side, at)) for name, at in inner if name in makers]


def _components(starts: Iterable[T], links: Iterable[tuple[T, T]]) -> Iterator[set[T]]:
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
