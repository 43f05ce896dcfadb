"""What the runtime makes of a graph on one device: merged nodes, their places, and their times."""

import json
import os
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnxruntime
from onnx import ModelProto

from offscribe_recognizer.diagnostics.inspection.fusion import Group, compiled_groups, rewritten_groups
from offscribe_recognizer.diagnostics.inspection.specimens import Specimen, read_graph
from offscribe_recognizer.runtime.cpu import session_options, usable_cores
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.sessions import open_session

_TIMED_RUNS = 3
_KERNEL = "_kernel_time"
_COPIES = {"MemcpyFromHost": "to the device", "MemcpyToHost": "to the CPU"}


@dataclass(frozen=True)
class Copy:
    value: str
    direction: str


@dataclass(frozen=True)
class Placement:
    providers: dict[str, list[str]]  # the nodes of each
    copies: list[Copy]


@dataclass(frozen=True)
class OperatorTime:
    operator: str
    provider: str
    nodes: int
    milliseconds: float  # in one run


def options_for(specimen: Specimen, *, optimised: bool) -> Any:
    """Without the CPU's change of memory layout, which would merge every chain of convolutions into one group."""
    options, levels = session_options(usable_cores()), onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED if optimised else levels.ORT_DISABLE_ALL
    if specimen.folder:
        folder = str(specimen.folder.absolute())
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", folder)
    return options


def fused(specimen: Specimen, gpu: Gpu | None) -> list[Group]:
    rewritten = _rewritten(specimen, gpu)[0]
    groups = rewritten_groups(specimen.model.graph, rewritten.graph)
    if gpu and gpu.kind == "directml":  # it compiles whole parts of a graph, except when the result is to be saved
        ran = {event["name"].removesuffix(_KERNEL) for event in _kernel_events(specimen, gpu, runs=1)}
        groups += compiled_groups(rewritten.graph, ran, len(groups) + 1)
    return groups


def placement(specimen: Specimen, gpu: Gpu | None) -> Placement:
    rewritten, providers = _rewritten(specimen, gpu)
    copies = [
        Copy(node.input[0] if node.op_type == "MemcpyFromHost" else node.output[0], _COPIES[node.op_type])
        for node in rewritten.graph.node
        if node.op_type in _COPIES
    ]
    return Placement(providers, copies)


def profile(specimen: Specimen, gpu: Gpu | None) -> list[OperatorTime]:
    """The mean of a few runs after a warm-up."""
    microseconds: Counter[tuple[str, str]] = Counter()
    nodes = defaultdict(set)
    for event in _kernel_events(specimen, gpu, _TIMED_RUNS):
        key = event["args"]["op_name"], event["args"]["provider"]
        microseconds[key] += event["dur"]
        nodes[key].add(event["name"])
    return [
        OperatorTime(*key, len(nodes[key]), round(t / _TIMED_RUNS / 1000, 3)) for key, t in microseconds.most_common()
    ]


@contextmanager
def _scratch() -> Iterator[Path]:
    """Relative, because on Windows the runtime cannot write to a path that the user's code page cannot spell."""
    with tempfile.TemporaryDirectory(prefix="offscribe-", ignore_cleanup_errors=True) as folder, chdir(folder):
        yield Path()


def _rewritten(specimen: Specimen, gpu: Gpu | None) -> tuple[ModelProto, dict[str, list[str]]]:
    options = options_for(specimen, optimised=specimen.optimised)
    options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
    with _scratch() as folder:
        options.optimized_model_filepath = os.fspath(folder / "rewritten.onnx")
        session = open_session(specimen.model.SerializeToString(), gpu, options)
        providers: dict[str, list[str]] = defaultdict(list)
        for part in session.get_provider_graph_assignment_info():
            providers[part.ep_name] += [node.name for node in part.get_nodes()]
        order = {node.name: at for at, node in enumerate(specimen.model.graph.node)}
        placed = {ep: sorted(names, key=lambda n: (order.get(n, len(order)), n)) for ep, names in providers.items()}
        return read_graph(folder / "rewritten.onnx"), placed


def _kernel_events(specimen: Specimen, gpu: Gpu | None, runs: int) -> list[dict[str, Any]]:
    options, feeds = options_for(specimen, optimised=specimen.optimised), specimen.feeds()
    with _scratch() as folder:
        options.enable_profiling, options.profile_file_prefix = True, os.fspath(folder / "profile")
        session = open_session(specimen.model.SerializeToString(), gpu, options)
        for _ in range(1 + runs):
            session.run(None, feeds)
        # The runtime does not escape names.
        events = json.loads(Path(session.end_profiling()).read_text("utf-8", "replace"), strict=False)
    warm = min(event["ts"] + event["dur"] for event in events if event["name"] == "model_run")
    return [event for event in events if event["name"].endswith(_KERNEL) and event["ts"] >= warm]
