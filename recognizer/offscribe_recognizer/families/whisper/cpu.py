"""Opens the engine on the CPU, building the graphs on first use."""

from pathlib import Path

from offscribe_recognizer.core.errors import DeviceError, ModelError, UsageError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint, Dimensions
from offscribe_recognizer.families.whisper.cpu_network import CpuNetwork
from offscribe_recognizer.families.whisper.engine import WhisperEngine
from offscribe_recognizer.families.whisper.graphs import GRAPHS_VERSION
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.prepared import discard, prepared
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.cpu import Layout, plan_layout, signed_products_saturate, usable_cores, usable_memory
from offscribe_recognizer.runtime.failures import Failure, classify, message_of

_POSITIONS = 1500


class _Unloadable(ModelError):
    """The runtime refuses the prepared graphs, which building them again may cure."""


def open_cpu_engine(model: LocalModel, setup: Setup, listener: Listener) -> Engine:
    tokens = Tokens(Checkpoint(model.folder))
    network = open_cpu_network(model, setup, listener)
    return WhisperEngine(lambda: network, tokens, network.layout.workers)


def open_cpu_network(model: LocalModel, setup: Setup, listener: Listener) -> CpuNetwork:
    checkpoint, numbers = Checkpoint(model.folder), _numbers(setup.precision)
    variant = f"cpu-{numbers}-v{GRAPHS_VERSION}"

    def build(folder: Path) -> None:
        from offscribe_recognizer.families.whisper.graphs.cpu import (
            build_cpu_graphs,  # onnx is slow to import, and only a build needs it
        )

        build_cpu_graphs(
            checkpoint, folder, numbers, lambda fraction: listener(Progress(Stage.PREPARING, model.name, fraction, 1.0))
        )

    def load() -> CpuNetwork:
        folder = prepared(model, variant, build, listener)
        layout = _layout(setup, checkpoint.dimensions, folder, 4 if numbers == "fp32" else 1)
        try:
            return CpuNetwork(folder, checkpoint.dimensions, layout)
        except Exception as error:
            if classify(error) is Failure.OUT_OF_MEMORY:
                raise out_of_memory() from error
            cause = " ".join(message_of(error).split())
            raise _Unloadable(f"{model.name}: the model does not load ({cause}); use another model.") from error

    try:
        return load()
    except _Unloadable:
        discard(model, variant)
    return load()


def out_of_memory() -> DeviceError:
    return DeviceError("Not enough memory for this model: close other programs, or use a smaller one or --low_memory.")


def _numbers(precision: Precision) -> str:
    if precision == "fp16":
        raise UsageError("The CPU cannot compute in fp16: use --precision int8 or fp32, or a GPU.")
    if precision == "fp32":
        return "fp32"
    return "uint8" if signed_products_saturate() else "int8"


def _layout(setup: Setup, sizes: Dimensions, folder: Path, number_bytes: int) -> Layout:
    cores = setup.threads or usable_cores()
    if setup.low_memory:
        return Layout(workers=1, threads=cores, batch=1, mapped=True)
    weights = sum(path.stat().st_size for path in folder.glob("*.data"))
    # The cross cache, and about as much again for the self cache, the attention kept and the encoder's buffers.
    window = 2 * sizes.decoder_layers * _POSITIONS * sizes.width * (number_bytes + 1)
    planned = plan_layout(cores, usable_memory(), weights, window)
    workers = min(setup.workers or planned.workers, cores)
    return Layout(workers, cores - workers + 1, setup.batch or planned.batch)
