"""An inspection as lines. Those of the listing hold nothing that varies between runs or computers."""

import json
from collections.abc import Iterator

from offscribe_recognizer.diagnostics.inspection.fusion import Group
from offscribe_recognizer.diagnostics.inspection.listing import Listing, Node, Value
from offscribe_recognizer.diagnostics.inspection.looking import Inspection, Wanted
from offscribe_recognizer.diagnostics.inspection.running import OperatorTime, Placement
from offscribe_recognizer.diagnostics.inspection.tracing import FAR, INF, NAN, Range, Trouble

_TROUBLES = {NAN: "NaN", INF: "Inf", FAR: "a result far from the CPU's"}


def inspection_lines(inspection: Inspection, wanted: Wanted) -> Iterator[str]:
    """The listing, or in its place whatever else was asked for."""
    for at, graph in enumerate(inspection.graphs):
        listing = graph.listing
        yield from [""] * (at > 0)
        yield f"graph {listing.name}: {len(listing.nodes)} nodes, {listing.weight_bytes} bytes of weights"
        if wanted == Wanted():
            yield from _listing(listing)
        if graph.fused is not None:
            yield from _fused(graph.fused, inspection.device)
        if graph.placement:
            yield from _placement(graph.placement)
        if graph.profile is not None:
            yield from _profile(graph.profile, inspection.device)
        if graph.trace:
            yield from trouble_lines(graph.trace, inspection.device)
        elif wanted.trace:
            yield f"trace on {inspection.device}: all values are finite, and the outputs are close to the CPU's in fp32"


def trouble_lines(trouble: Trouble, device: str) -> Iterator[str]:
    what = f"trace on {device}: {_TROUBLES[trouble.kind]}"
    if trouble.node is None:
        yield f"{what} at an output, but at no node that runs alone, so the fault is in merged nodes (see --fused)"
    else:
        yield f"{what} first appears at node {trouble.node} ({trouble.operator})"
    yield from (f"  input  {_range(each)}" for each in trouble.inputs)
    yield f"  output {_range(trouble.output)}"
    if trouble.on_cpu != trouble.output:
        yield f"  on CPU {_range(trouble.on_cpu)}"


def _listing(listing: Listing) -> Iterator[str]:
    yield "opsets " + ", ".join(f"{domain} {version}" for domain, version in sorted(listing.opsets.items()))
    yield from (f"input {_value(each)}" for each in listing.inputs)
    yield from map(_node, listing.nodes)
    yield from (f"output {_value(each)}" for each in listing.outputs)
    yield from (f"total {operator} {count}" for operator, count in listing.operators.items())


def _node(node: Node) -> str:
    inputs, outputs = (", ".join(map(_value, values)) for values in (node.inputs, node.outputs))
    parts = [f"node {node.name}: {node.operator}({inputs}) -> {outputs}"]
    parts += [f"{name}={_compact(value)}" for name, value in node.attributes.items()]
    parts += [f"(inside {node.inside})"] if node.inside else []
    if stop := next((each.inference_stopped_at for each in node.outputs if each.inference_stopped_at), None):
        parts.append(f"# unknown: inference stopped {'here' if stop == node.name else f'at {stop}'}")
    return " ".join(parts)


def _value(value: Value) -> str:
    if not value.name:
        return "-"
    shape = "?..." if value.shape is None else ",".join("?" if size is None else str(size) for size in value.shape)
    content = "" if value.values is None else f"={_compact(value.values)}"
    return f"{'weight ' if value.weight else ''}{value.name} {value.type or '?'}[{shape}]{content}"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _fused(groups: list[Group], device: str) -> Iterator[str]:
    yield f"fused on {device}: " + (f"{len(groups)} group{'s' * (len(groups) > 1)}" if groups else "nothing")
    for group in groups:
        yield f"  group {group.number}: {len(group.nodes)} nodes into {' + '.join(group.into)}"
        yield from (f"    {name} ({operator})" for name, operator in zip(group.nodes, group.operators, strict=True))


def _placement(placement: Placement) -> Iterator[str]:
    for provider, nodes in placement.providers.items():
        yield f"on {provider}: {len(nodes)} nodes"
        yield from (f"  {name}" for name in nodes)
    yield f"copies between providers: {len(placement.copies)}"
    yield from (f"  {copy.value} {copy.direction}" for copy in placement.copies)


def _profile(times: list[OperatorTime], device: str) -> Iterator[str]:
    total = sum(each.milliseconds for each in times)
    yield f"profile on {device}: {total:.3f} ms a run"
    for each in times:
        share = each.milliseconds / (total or 1)
        yield f"  {each.milliseconds:10.3f} ms {share:6.1%} {each.nodes:5} x {each.operator} ({each.provider})"


def _range(values: Range) -> str:
    parts = [] if values.lowest is None else [f"{values.lowest:g} to {values.highest:g}"]
    parts += [f"{count} {kind}" for count, kind in ((values.nans, "NaN"), (values.infinities, "Inf")) if count]
    return f"{values.name} {values.type}[{','.join(map(str, values.shape))}]: {', '.join(parts) or 'no numbers'}"
