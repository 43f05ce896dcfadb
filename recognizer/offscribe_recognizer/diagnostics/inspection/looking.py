"""The door: look at an ONNX file or at a model's graphs. All that runs does so in a child process."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import DeviceError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.diagnostics.apart import in_child, what_happened
from offscribe_recognizer.diagnostics.inspection import running
from offscribe_recognizer.diagnostics.inspection.fusion import Group
from offscribe_recognizer.diagnostics.inspection.inputs import check_sizes, fix_sizes, make_feeds
from offscribe_recognizer.diagnostics.inspection.listing import Listing, list_graph
from offscribe_recognizer.diagnostics.inspection.specimens import Specimen, read_graph
from offscribe_recognizer.diagnostics.inspection.tracing import Trouble, trace
from offscribe_recognizer.diagnostics.watcher import Watcher
from offscribe_recognizer.engine.fallback import candidate_gpus
from offscribe_recognizer.engine.tunings import tuning_for
from offscribe_recognizer.families.whisper.inspection import visit_graphs
from offscribe_recognizer.models.store import LocalModel, fetch_model
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Fault, Heartbeat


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


def inspect_file(path: Path, setup: Setup, wanted: Wanted, inputs: Inputs, watcher: Watcher) -> Inspection:
    gpu = _gpu(replace(setup, precision="auto")) if wanted != Wanted() else None
    try:
        return Inspection(_id(gpu), [in_child(partial(_file, path, gpu, wanted, inputs), watcher)])
    except Fault as fault:
        remedy = "if it needs particular inputs, give --inputs or --dim"
        raise DeviceError(f"{path}: {_id(gpu)} {what_happened(fault)}; {remedy}.") from fault


def inspect_model(setup: Setup, wanted: Wanted, watcher: Watcher) -> Inspection:
    model = fetch_model(setup.model, setup.model_dir, watcher.listener)
    gpu, precision = _gpu(setup), setup.precision
    if tuning := tuning_for(model, setup):
        gpu, precision = next(filter(tuning.is_for, candidate_gpus(setup)), None), tuning.precision
    try:
        return Inspection(_id(gpu), inspect_graphs(model, gpu, precision, wanted, watcher))
    except Fault as fault:
        raise DeviceError(f"{model.name}: {_id(gpu)} {what_happened(fault)}; try `offscribe doctor`.") from fault


def inspect_graphs(
    model: LocalModel, gpu: Gpu | None, precision: Precision, wanted: Wanted, watcher: Watcher
) -> list[Inspected]:
    return in_child(partial(_model, model, gpu, precision, wanted), watcher)


def _gpu(setup: Setup) -> Gpu | None:
    return next((gpu for gpu in candidate_gpus(setup) if not gpu.problem), None)


def _id(gpu: Gpu | None) -> str:
    return gpu.id if gpu else "cpu"


def _file(
    path: Path, gpu: Gpu | None, wanted: Wanted, inputs: Inputs, listener: Listener, heartbeat: Heartbeat
) -> Inspected:
    model = read_graph(path)
    check_sizes(wanted.sizes, fix_sizes(model.graph, wanted.sizes))
    feeds = partial(make_feeds, model.graph, inputs.arrays, inputs.seed)
    specimen = Specimen(path.name, model, feeds, path.absolute().parent)
    with heartbeat.calling():
        inspected = _looked_at(specimen, list_graph(specimen), gpu, wanted)
        inspected.trace = trace(specimen, gpu) if wanted.trace else None
    return inspected


def _model(
    model: LocalModel, gpu: Gpu | None, precision: Precision, wanted: Wanted, listener: Listener, heartbeat: Heartbeat
) -> list[Inspected]:
    """Graphs that are alike, as a GPU's layers are, are shown once. Every run is traced."""
    seen: dict[str, Inspected] = {}
    names: list[str] = []

    def visit(specimen: Specimen) -> None:
        with heartbeat.calling():
            if (kind := specimen.name.rstrip("0123456789")) not in seen:
                sized = deepcopy(specimen.model) if wanted.sizes else specimen.model  # it still runs on the sample
                names.extend(fix_sizes(sized.graph, wanted.sizes))
                seen[kind] = _looked_at(specimen, list_graph(replace(specimen, model=sized)), gpu, wanted)
            if wanted.trace and (trouble := trace(specimen, gpu)):
                key = kind if seen[kind].listing.name == specimen.name else specimen.name
                seen.setdefault(key, Inspected(list_graph(specimen))).trace = trouble
                raise _Found

    with suppress(_Found):
        visit_graphs(model, gpu, precision, listener, visit)
        check_sizes(wanted.sizes, names)
    return list(seen.values())


def _looked_at(specimen: Specimen, listing: Listing, gpu: Gpu | None, wanted: Wanted) -> Inspected:
    return Inspected(
        listing,
        running.fused(specimen, gpu) if wanted.fused else None,
        running.placement(specimen, gpu) if wanted.placement else None,
        running.profile(specimen, gpu) if wanted.profile else None,
    )
