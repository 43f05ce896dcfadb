"""Chooses the CPU's graphs, which are built on first use: fused where they can be, and else the stock ones."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.engine.loading import load_prepared
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.engine.stepping import SteppingEngine
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Checkpoint, Dimensions
from offscribe_recognizer.families.whisper.cpu import CpuNetwork
from offscribe_recognizer.families.whisper.decoder import SteppingWhisperDecoder, WhisperDecoder
from offscribe_recognizer.families.whisper.fused import FusedNetwork, can_be_fused, window_bytes
from offscribe_recognizer.families.whisper.graphs import FUSED_GRAPHS_VERSION, GRAPHS_VERSION
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.prepared import must_keep_to
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.cpu import lacks_vnni, layout_for, signed_products_saturate, weight_bytes
from offscribe_recognizer.runtime.kernels import STOCK, instruction_set


def open_cpu_engine(model: LocalModel, setup: Setup, listener: Listener) -> Engine:
    tokens = Tokens(Checkpoint(model.folder))
    network = open_cpu_network(model, setup, listener)
    if isinstance(network, FusedNetwork):
        return SteppingEngine(partial(SteppingWhisperDecoder, network, tokens), network.layout.workers)
    return WorkerEngine(lambda: WhisperDecoder(network, tokens), network.layout.workers)


def open_cpu_network(model: LocalModel, setup: Setup, listener: Listener) -> CpuNetwork | FusedNetwork:
    checkpoint = Checkpoint(model.folder)
    sizes, numbers = checkpoint.dimensions, "int7" if lacks_vnni() else "int8"
    variant = f"cpu-fused-{numbers}-v{FUSED_GRAPHS_VERSION}"
    if (
        instruction_set() == STOCK
        or setup.precision in ("fp16", "fp32")
        or not can_be_fused(sizes)
        or must_keep_to(model, _stock_variant(_stock_numbers("int8")), variant)
    ):
        return open_stock_network(model, setup, listener)

    def build(folder: Path, progress: Callable[[float], None]) -> None:
        from offscribe_recognizer.families.whisper.graphs.fused import build_fused_graphs  # onnx is slow to import

        build_fused_graphs(checkpoint, folder, numbers, progress)

    def load(folder: Path) -> FusedNetwork:
        layout = layout_for(_for_sizes(setup, sizes), weight_bytes(folder), window_bytes(sizes), pooled=True)
        return FusedNetwork(folder, sizes, layout)

    return load_prepared(model, variant, build, load, listener)


def open_stock_network(model: LocalModel, setup: Setup, listener: Listener) -> CpuNetwork:
    checkpoint, numbers = Checkpoint(model.folder), _stock_numbers(setup.precision)
    sizes = checkpoint.dimensions

    def build(folder: Path, progress: Callable[[float], None]) -> None:
        from offscribe_recognizer.families.whisper.graphs.cpu import build_cpu_graphs

        build_cpu_graphs(checkpoint, folder, numbers, progress)

    def load(folder: Path) -> CpuNetwork:
        # The cross cache, and about as much again for the self cache, the attention kept and the encoder's buffers.
        window = 2 * sizes.decoder_layers * SOUND_POSITIONS * sizes.width * (5 if numbers == "fp32" else 2)
        return CpuNetwork(folder, sizes, layout_for(_for_sizes(setup, sizes), weight_bytes(folder), window))

    return load_prepared(model, _stock_variant(numbers), build, load, listener)


def _stock_variant(numbers: str) -> str:
    return f"cpu-{numbers}-v{GRAPHS_VERSION}"


def _stock_numbers(precision: Precision) -> str:
    if precision == "fp16":
        raise UsageError(EngineCode.NO_FP16_ON_CPU())
    if precision == "fp32":
        return "fp32"
    return "int7" if signed_products_saturate() else "int8"


def _for_sizes(setup: Setup, sizes: Dimensions) -> Setup:
    """Turbo's decoder gains little from a batch, and progress would come minutes apart."""
    return replace(setup, batch=setup.batch or 1) if sizes.is_turbo else setup
