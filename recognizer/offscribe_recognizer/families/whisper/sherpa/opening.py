"""Opens the engine for a sherpa-onnx folder, on the CPU or, in the child, on a GPU."""

import re
from pathlib import Path

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.engine.fallback import Attempt
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.families.whisper.comparison import TOLERANCE, difference, read_sample
from offscribe_recognizer.families.whisper.cpu import out_of_memory
from offscribe_recognizer.families.whisper.engine import WhisperEngine
from offscribe_recognizer.families.whisper.sherpa.model import SherpaModel, SherpaTokens
from offscribe_recognizer.families.whisper.sherpa.network import SherpaNetwork
from offscribe_recognizer.runtime.cpu import plan_layout, signed_products_saturate, usable_cores, usable_memory
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Failure, Fault, classify, message_of
from offscribe_recognizer.runtime.files import FileSession, session_options
from offscribe_recognizer.runtime.heartbeat import Heartbeat

_POSITIONS = 1500
_LONGEST_CAUSE = 200


def open_sherpa_engine(
    model: SherpaModel, attempt: Attempt | None, setup: Setup, listener: Listener, heartbeat: Heartbeat
) -> Engine:
    tokens, cores = SherpaTokens(model), setup.threads or usable_cores()
    precision = sherpa_precision(model, setup, on_gpu=attempt is not None)
    workers = 1 if attempt or setup.low_memory else min(setup.workers or _workers(model, precision, cores), cores)
    aligns = True

    def open_on(gpu: Gpu | None) -> SherpaNetwork:
        return open_sherpa_network(model, tokens, gpu, precision, cores - workers + 1, heartbeat)

    def open_network() -> SherpaNetwork:
        nonlocal aligns
        reference = read_sample(open_on(None), tokens) if attempt and attempt.compare else None
        network = open_on(attempt.gpu if attempt else None)
        if reference and (gap := difference(network, tokens, reference)) > TOLERANCE:
            raise Fault(Failure.WRONG_RESULT, f"probabilities differ from the CPU's by {gap:.2f}")
        aligns = bool(network.dimensions.alignment_heads)
        return network

    engine = WhisperEngine(open_network, tokens, workers)
    try:
        if not aligns:
            listener(EngineCode.ESTIMATED_WORD_TIMES())
    except BaseException:
        engine.close()
        raise
    return engine


def sherpa_precision(model: SherpaModel, setup: Setup, *, on_gpu: bool) -> str:
    """fp32 wherever it fits, because the int8 of sherpa-onnx's own exporter makes many more errors."""
    if on_gpu or setup.precision != "auto":
        return "fp32" if on_gpu else setup.precision
    return "int8" if setup.low_memory or 2 * _weight_bytes(model, "fp32") > usable_memory() else "fp32"


def _weight_bytes(model: SherpaModel, precision: str) -> int:
    graphs = model.files.graphs(precision)
    beside = [path for path in model.files.weights if path.stem in {graph.stem for graph in graphs}]
    return sum(path.stat().st_size for path in (*graphs, *beside))


def _workers(model: SherpaModel, precision: str, cores: int) -> int:
    sizes = model.dimensions
    # Both caches in fp32, and the copies of them that a step makes.
    window = 8 * sizes.decoder_layers * sizes.width * (_POSITIONS + 3 * sizes.text_positions)
    return plan_layout(cores, usable_memory(), _weight_bytes(model, precision), window).workers


def open_sherpa_network(
    model: SherpaModel, tokens: SherpaTokens, gpu: Gpu | None, precision: str, threads: int, heartbeat: Heartbeat
) -> SherpaNetwork:
    paths = model.files.graphs(precision)
    encoder, decoder = (_load(path, gpu, threads, heartbeat) for path in paths)
    if (len(encoder.inputs), len(encoder.outputs), len(decoder.inputs)) != (1, 2, 6) or len(decoder.outputs) < 3:
        raise ModelError(
            f"{model.folder} is not in sherpa-onnx's usual Whisper layout: use its files for the CPU, not for an NPU."
        )
    sizes = model.dimensions
    layers, *_, width = list(decoder.inputs.values())[1] or (None, None)
    if any(isinstance(a, int) and a != b for a, b in ((layers, sizes.decoder_layers), (width, sizes.width))):
        raise ModelError(f"{paths[1]} does not belong to {paths[0].name}: take both from the same model.")
    numbers = "int8" if any(path.name.endswith(".int8.onnx") for path in paths) else "fp32"
    return SherpaNetwork(encoder, decoder, sizes, tokens, f"{gpu.id} ({gpu.name}, {numbers})" if gpu else "cpu")


def _load(path: Path, gpu: Gpu | None, threads: int, heartbeat: Heartbeat) -> FileSession:
    options = session_options(threads)
    if gpu is None and signed_products_saturate():  # has the runtime store the weights unsigned
        options.add_session_config_entry("session.x64quantprecision", "1")
    try:
        return FileSession(path, gpu, options, heartbeat)
    except Fault:
        raise
    except Exception as error:
        if classify(error) is Failure.OUT_OF_MEMORY:
            raise out_of_memory() from error
        cause = " ".join(message_of(error).split())
        if (beside := re.search(r'[^/\\" ]+\.(weights|data)\b', cause)) and not path.with_name(beside[0]).exists():
            raise ModelError(f"{path.parent} lacks {beside[0]}: copy in all of the model's files.") from error
        raise ModelError(f"{path} does not load ({cause[-_LONGEST_CAUSE:]}): get the model again.") from error
