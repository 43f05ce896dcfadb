"""`offscribe inspect`: a model's graphs, or any ONNX file."""

import argparse
import re
from dataclasses import asdict, replace
from typing import Any, get_args

from offscribe_app.cli.flags import setup_from, user_path
from offscribe_app.cli.terminal import ProgressDisplay, plain, print_json
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Precision
from offscribe_recognizer.core.progress import Monitor

_EXTRAS = {
    "fused": "the groups of nodes that the runtime merges on this device",
    "placement": "which nodes run on which provider, and the copies between them",
    "profile": "time by operator",
    "trace": "the first node that gives NaN, Inf or a result far from the CPU's",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("target", nargs="?", metavar="FILE|MODEL", help="an ONNX file, or a model (default: the model in use)")
    add("--model", help="a size, a Hugging Face id or a folder")
    add("--model_dir", type=user_path, metavar="DIR", help="where models are kept")
    add("--device", help="auto (default), cpu, directml[:N], cuda[:N] or webgpu")
    add("--precision", type=str.lower, choices=get_args(Precision), help="of a model's graphs (default: auto)")
    for name, job in _EXTRAS.items():
        add(f"--{name}", action="store_true", help=job)
    add("--dim", type=_size, action="append", default=[], metavar="NAME=N", help="the size of a named dimension")
    add("--json", action="store_true", help="print JSON")
    add = parser.add_argument_group("inputs of a file").add_argument
    add("--inputs", type=user_path, metavar="FILE", help="arrays by input name (.npz), or the first input (.npy)")
    add("--seed", type=_seed, default=0, metavar="N", help="for the random inputs (default: 0)")


def run(arguments: argparse.Namespace) -> int:
    from offscribe_recognizer.diagnostics.inspection import report

    setup, target = setup_from(arguments), arguments.target
    options = report.InspectOptions(**{name: getattr(arguments, name) for name in _EXTRAS}, sizes=dict(arguments.dim))
    inputs = report.FileInputs(arguments.inputs, arguments.seed)
    if target and arguments.model:
        raise UsageError("Give a file or --model, not both.")
    with ProgressDisplay(repeats=False) as display:
        if target and _is_file(target):
            inspection = report.inspect_file(user_path(target), setup, options, inputs, Monitor(display))
        elif inputs != report.FileInputs():
            raise UsageError("--inputs and --seed are for an ONNX file: a model runs on the sample.")
        else:
            inspection = report.inspect_model(replace(setup, model=target or setup.model), options, Monitor(display))
    if arguments.json:
        graphs = [_graph_json(asdict(graph), arguments) for graph in inspection.graphs]
        print_json({"device": inspection.device, "graphs": graphs}, indent=1)
    else:
        print("\n".join(map(plain, report.inspection_lines(inspection, options))))
    return int(any(graph.trace for graph in inspection.graphs))


def _is_file(target: str) -> bool:
    from offscribe_recognizer.models.catalogue import named_model

    path = user_path(target)
    return not named_model(target) and (path.is_file() or (path.suffix.lower() == ".onnx" and not path.is_dir()))


def _graph_json(graph: dict[str, Any], arguments: argparse.Namespace) -> dict[str, Any]:
    return {**graph["listing"], **{name: graph[name] for name in _EXTRAS if getattr(arguments, name)}}


def _size(typed: str) -> tuple[str, int]:
    if not (pair := re.fullmatch(r"(.+)=([1-9][0-9]{0,8})", typed)):
        raise argparse.ArgumentTypeError("write a name and a size, as in frames=3000")
    return pair[1], int(pair[2])


def _seed(typed: str) -> int:
    if not typed.isdecimal():
        raise argparse.ArgumentTypeError("use a whole number from 0")
    return int(typed)
