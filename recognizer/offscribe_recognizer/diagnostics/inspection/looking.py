"""The door: look at an ONNX file or at a model's graphs. All that runs does so in a child process."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from offscribe_recognizer.core.errors import DeviceError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.diagnostics.inspection import running
from offscribe_recognizer.diagnostics.inspection.fusion import Group
from offscribe_recognizer.diagnostics.inspection.inputs import check_sizes, fix_sizes, make_feeds
from offscribe_recognizer.diagnostics.inspection.listing import Listing, list_graph
from offscribe_recognizer.diagnostics.inspection.specimens import Specimen, read_graph
from offscribe_recognizer.diagnostics.inspection.tracing import Trouble, trace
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


@dataclass(frozen=True)
class Wanted:
    fused: bool = False
    placement: bool = False
    profile: bool = False
    trace: bool = False
    sizes: Mapping[str, int] = field(default_factory=dict, compare=False)  # of named dimensions


@dataclass(frozen=True)
class Inputs:
    """For a file. A model's graphs get those that the sample gives them."""

    arrays: Path | None = None
    seed: int = 0


@dataclass
class Inspected:
    """None for what was not asked for, and for a trace that found nothing."""

    listing: Listing
    fused: list[Group] | None = None
    placement: running.Placement | None = None
    profile: list[running.OperatorTime] | None = None
    trace: Trouble | None = None


@dataclass(frozen=True)
class Inspection:
    device: str
    graphs: list[Inspected]


class _Found(Exception):
    """All that follows the first trouble is only its result."""


def inspect_file(path: Path, setup: Setup, options: Wanted, inputs: Inputs, monitor: Monitor) -> Inspection:
    gpu = _usable_gpu(replace(setup, precision="auto")) if options != Wanted() else None
    device = gpu.id if gpu else "cpu"
    try:
        with ChildProcess() as child:
            return Inspection(device, [child.call(partial(_file_in_child, path, gpu, options, inputs), monitor)])
    except Fault as fault:
        raise DeviceError(InspectCode.FILE_FAILED(path=path, device=device, failure=fault_message(fault))) from fault


def inspect_model(setup: Setup, options: Wanted, monitor: Monitor) -> Inspection:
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
    model: Model, gpu: Gpu | None, precision: Precision, options: Wanted, monitor: Monitor
) -> list[Inspected]:
    """Raises `Fault` if the device fails, or the child crashes or hangs."""
    with ChildProcess() as child:
        return child.call(partial(_model_in_child, model, gpu, precision, options), monitor)


def _usable_gpu(setup: Setup) -> Gpu | None:
    return next((gpu for gpu in candidate_gpus(setup) if not gpu.problem), None)


def _file_in_child(path: Path, gpu: Gpu | None, options: Wanted, inputs: Inputs, context: ChildContext) -> Inspected:
    model = read_graph(path)
    check_sizes(options.sizes, fix_sizes(model.graph, options.sizes))
    feeds = partial(make_feeds, model.graph, inputs.arrays, inputs.seed)
    specimen = Specimen(path.name, model, feeds, path.absolute().parent)
    with context.heartbeat.calling():
        report = _report_on(specimen, list_graph(specimen), gpu, options)
        report.trace = trace(specimen, gpu) if options.trace else None
    return report


def _model_in_child(
    model: Model, gpu: Gpu | None, precision: Precision, options: Wanted, context: ChildContext
) -> list[Inspected]:
    """Graphs that are alike, as a GPU's layers are, are shown once. Every run is traced."""
    reports: dict[str, Inspected] = {}
    dimensions: list[str] = []
    read = cache(read_graph)

    def visit(run: GraphRun) -> None:
        folder = run.graph.parent if isinstance(run.graph, Path) else None
        specimen = Specimen(run.name, read(run.graph), run.inputs, folder, run.optimised, run.weight_inputs)
        with context.heartbeat.calling():
            if (kind := run.name.rstrip("0123456789")) not in reports:
                sized = deepcopy(specimen.model) if options.sizes else specimen.model  # it still runs on the sample
                dimensions.extend(fix_sizes(sized.graph, options.sizes))
                reports[kind] = _report_on(specimen, list_graph(replace(specimen, model=sized)), gpu, options)
            if options.trace and (trouble := trace(specimen, gpu)):
                key = kind if reports[kind].listing.name == run.name else run.name
                reports.setdefault(key, Inspected(list_graph(specimen))).trace = trouble
                raise _Found

    with suppress(_Found):
        model.visit_graphs(sample_window().samples, gpu, precision, context.listener, visit)
        check_sizes(options.sizes, dimensions)
    return list(reports.values())


def _report_on(specimen: Specimen, listing: Listing, gpu: Gpu | None, options: Wanted) -> Inspected:
    return Inspected(
        listing,
        running.fused(specimen, gpu) if options.fused else None,
        running.placement(specimen, gpu) if options.placement else None,
        running.profile(specimen, gpu) if options.profile else None,
    )
