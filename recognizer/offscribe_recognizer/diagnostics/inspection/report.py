"""Inspects an ONNX file or a model's graphs in a child process, and gives the result as lines."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from offscribe_recognizer.core.errors import DeviceError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.diagnostics.inspection import execution, graphs
from offscribe_recognizer.diagnostics.inspection.execution import FusedGroup, NodePlacement, OperatorTime
from offscribe_recognizer.diagnostics.inspection.graphs import LoadedGraph
from offscribe_recognizer.diagnostics.inspection.listing import GraphListing, ListedNode, ListedValue, list_graph
from offscribe_recognizer.diagnostics.inspection.tracing import FAR, INF, NAN, Anomaly, ValueRange, trace
from offscribe_recognizer.diagnostics.messages import InspectCode, fault_message
from offscribe_recognizer.diagnostics.speech import sample_window
from offscribe_recognizer.engine.child import ChildContext
from offscribe_recognizer.engine.fallback import candidate_gpus
from offscribe_recognizer.engine.process import ChildProcess
from offscribe_recognizer.engine.protocols import GraphRun, Model
from offscribe_recognizer.engine.tunings import tuning_for
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Fault

_ANOMALIES = {NAN: "NaN", INF: "Inf", FAR: "a result far from the CPU's"}


@dataclass(frozen=True)
class InspectOptions:
    """What to find out besides the listing."""

    fused: bool = False
    placement: bool = False
    profile: bool = False
    trace: bool = False
    sizes: Mapping[str, int] = field(default_factory=dict, compare=False)  # of named dimensions


@dataclass(frozen=True)
class FileInputs:
    """For a file. A model's graphs get those that the sample gives them."""

    arrays: Path | None = None
    seed: int = 0


@dataclass
class GraphReport:
    """None for what was not asked for, and for a trace that found nothing."""

    listing: GraphListing
    fused: list[FusedGroup] | None = None
    placement: NodePlacement | None = None
    profile: list[OperatorTime] | None = None
    trace: Anomaly | None = None


@dataclass(frozen=True)
class Inspection:
    device: str
    graphs: list[GraphReport]


class _AnomalyFound(Exception):
    """Ends the visit: whatever is wrong in later graphs follows from the first anomaly."""


def inspect_file(path: Path, setup: Setup, options: InspectOptions, inputs: FileInputs, monitor: Monitor) -> Inspection:
    gpu = _usable_gpu(replace(setup, precision="auto")) if options != InspectOptions() else None
    device = gpu.id if gpu else "cpu"
    try:
        with ChildProcess() as child:
            return Inspection(device, [child.call(partial(_file_in_child, path, gpu, options, inputs), monitor)])
    except Fault as fault:
        raise DeviceError(InspectCode.FILE_FAILED(path=path, device=device, failure=fault_message(fault))) from fault


def inspect_model(setup: Setup, options: InspectOptions, monitor: Monitor) -> Inspection:
    local = fetch_model(setup.model, setup.model_dir, monitor)
    gpu, precision = _usable_gpu(setup), setup.precision
    if tuning := tuning_for(local, setup):
        gpu, precision = next(filter(tuning.is_for, candidate_gpus(setup)), None), tuning.precision
    device = gpu.id if gpu else "cpu"
    try:
        return Inspection(device, inspect_graphs(open_model(local), gpu, precision, options, monitor))
    except Fault as fault:
        failed = InspectCode.MODEL_FAILED(model=local.name, device=device, failure=fault_message(fault))
        raise DeviceError(failed) from fault


def inspect_graphs(
    model: Model, gpu: Gpu | None, precision: Precision, options: InspectOptions, monitor: Monitor
) -> list[GraphReport]:
    """Raises `Fault` if the device fails, or the child crashes or hangs."""
    with ChildProcess() as child:
        return child.call(partial(_model_in_child, model, gpu, precision, options), monitor)


def _usable_gpu(setup: Setup) -> Gpu | None:
    return next((gpu for gpu in candidate_gpus(setup) if not gpu.problem), None)


def _file_in_child(
    path: Path, gpu: Gpu | None, options: InspectOptions, inputs: FileInputs, context: ChildContext
) -> GraphReport:
    model = graphs.read_graph(path)
    graphs.check_sizes(options.sizes, graphs.fix_sizes(model.graph, options.sizes))
    feeds = partial(graphs.make_feeds, model.graph, inputs.arrays, inputs.seed)
    loaded = LoadedGraph(path.name, model, feeds, path.absolute().parent)
    with context.heartbeat.calling():
        report = _report_on(loaded, list_graph(loaded), gpu, options)
        report.trace = trace(loaded, gpu) if options.trace else None
    return report


def _model_in_child(
    model: Model, gpu: Gpu | None, precision: Precision, options: InspectOptions, context: ChildContext
) -> list[GraphReport]:
    """Graphs that are alike, as a GPU's layers are, are shown once. Every run is traced."""
    reports: dict[str, GraphReport] = {}
    dimensions: list[str] = []
    read = cache(graphs.read_graph)

    def visit(run: GraphRun) -> None:
        folder = run.graph.parent if isinstance(run.graph, Path) else None
        loaded = LoadedGraph(run.name, read(run.graph), run.inputs, folder, run.optimised, run.weight_inputs)
        with context.heartbeat.calling():
            if (kind := run.name.rstrip("0123456789")) not in reports:
                sized = deepcopy(loaded.model) if options.sizes else loaded.model  # it still runs on the sample
                dimensions.extend(graphs.fix_sizes(sized.graph, options.sizes))
                reports[kind] = _report_on(loaded, list_graph(replace(loaded, model=sized)), gpu, options)
            if options.trace and (anomaly := trace(loaded, gpu)):
                key = kind if reports[kind].listing.name == run.name else run.name
                reports.setdefault(key, GraphReport(list_graph(loaded))).trace = anomaly
                raise _AnomalyFound

    with suppress(_AnomalyFound):
        model.visit_graphs(sample_window().samples, gpu, precision, context.listener, visit)
        graphs.check_sizes(options.sizes, dimensions)
    return list(reports.values())


def _report_on(loaded: LoadedGraph, listing: GraphListing, gpu: Gpu | None, options: InspectOptions) -> GraphReport:
    return GraphReport(
        listing,
        execution.fused(loaded, gpu) if options.fused else None,
        execution.placement(loaded, gpu) if options.placement else None,
        execution.profile(loaded, gpu) if options.profile else None,
    )


def inspection_lines(inspection: Inspection, options: InspectOptions) -> Iterator[str]:
    """The listing, which is the same on every run and computer, or in its place whatever else was asked for."""
    for at, graph in enumerate(inspection.graphs):
        listing = graph.listing
        yield from [""] * (at > 0)
        yield f"graph {listing.name}: {len(listing.nodes)} nodes, {listing.weight_bytes} bytes of weights"
        if options == InspectOptions():
            yield from _listing_lines(listing)
        if graph.fused is not None:
            yield from _fused_lines(graph.fused, inspection.device)
        if graph.placement:
            yield from _placement_lines(graph.placement)
        if graph.profile is not None:
            yield from _profile_lines(graph.profile, inspection.device)
        if graph.trace:
            yield from anomaly_lines(graph.trace, inspection.device)
        elif options.trace:
            yield f"trace on {inspection.device}: all values are finite, and the outputs are close to the CPU's in fp32"


def anomaly_lines(anomaly: Anomaly, device: str) -> Iterator[str]:
    what = f"trace on {device}: {_ANOMALIES[anomaly.kind]}"
    if anomaly.node is None:
        yield f"{what} at an output, but at no node that runs alone, so the fault is in merged nodes (see --fused)"
    else:
        yield f"{what} first appears at node {anomaly.node} ({anomaly.operator})"
    yield from (f"  input  {_range_text(each)}" for each in anomaly.inputs)
    yield f"  output {_range_text(anomaly.output)}"
    if anomaly.on_cpu != anomaly.output:
        yield f"  on CPU {_range_text(anomaly.on_cpu)}"


def _listing_lines(listing: GraphListing) -> Iterator[str]:
    yield "opsets " + ", ".join(f"{domain} {version}" for domain, version in sorted(listing.opsets.items()))
    yield from (f"input {_value_text(each)}" for each in listing.inputs)
    yield from map(_node_line, listing.nodes)
    yield from (f"output {_value_text(each)}" for each in listing.outputs)
    yield from (f"total {operator} {count}" for operator, count in listing.operators.items())


def _node_line(node: ListedNode) -> str:
    inputs, outputs = (", ".join(map(_value_text, values)) for values in (node.inputs, node.outputs))
    parts = [f"node {node.name}: {node.operator}({inputs}) -> {outputs}"]
    parts += [f"{name}={_compact_json(value)}" for name, value in node.attributes.items()]
    parts += [f"(inside {node.inside})"] if node.inside else []
    if stop := next((each.inference_stopped_at for each in node.outputs if each.inference_stopped_at), None):
        parts.append(f"# unknown: inference stopped {'here' if stop == node.name else f'at {stop}'}")
    return " ".join(parts)


def _value_text(value: ListedValue) -> str:
    if not value.name:
        return "-"
    shape = "?..." if value.shape is None else ",".join("?" if size is None else str(size) for size in value.shape)
    content = "" if value.values is None else f"={_compact_json(value.values)}"
    return f"{'weight ' if value.weight else ''}{value.name} {value.type or '?'}[{shape}]{content}"


def _compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _fused_lines(groups: list[FusedGroup], device: str) -> Iterator[str]:
    yield f"fused on {device}: " + (f"{len(groups)} group{'s' * (len(groups) > 1)}" if groups else "nothing")
    for group in groups:
        yield f"  group {group.number}: {len(group.nodes)} nodes into {' + '.join(group.into)}"
        yield from (f"    {name} ({operator})" for name, operator in zip(group.nodes, group.operators, strict=True))


def _placement_lines(placement: NodePlacement) -> Iterator[str]:
    for provider, nodes in placement.providers.items():
        yield f"on {provider}: {len(nodes)} nodes"
        yield from (f"  {name}" for name in nodes)
    yield f"copies between providers: {len(placement.copies)}"
    yield from (f"  {copy.value} {copy.direction}" for copy in placement.copies)


def _profile_lines(times: list[OperatorTime], device: str) -> Iterator[str]:
    total = sum(each.milliseconds for each in times)
    yield f"profile on {device}: {total:.3f} ms a run"
    for each in times:
        share = each.milliseconds / (total or 1)
        yield f"  {each.milliseconds:10.3f} ms {share:6.1%} {each.nodes:5} x {each.operator} ({each.provider})"


def _range_text(values: ValueRange) -> str:
    parts = [] if values.lowest is None else [f"{values.lowest:g} to {values.highest:g}"]
    parts += [f"{count} {kind}" for count, kind in ((values.nans, "NaN"), (values.infinities, "Inf")) if count]
    return f"{values.name} {values.type}[{','.join(map(str, values.shape))}]: {', '.join(parts) or 'no numbers'}"
