"""Runs the graphs of a folder in sherpa-onnx's layout, on the CPU or, in the child, on a GPU.

Its exporter's graphs are known to be right only for one row, and for several tokens only at the start of the text.
So a batch is one window, and each beam is a run of its own.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from offscribe_recognizer.core.errors import DeviceError, ModelError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Engine, GpuPlan
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Dimensions
from offscribe_recognizer.families.whisper.decoder import WhisperDecoder
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.families.whisper.network import Ids, check_finite, compare_with, read_sample
from offscribe_recognizer.families.whisper.sherpa.checkpoint import SherpaCheckpoint, SherpaTokens
from offscribe_recognizer.families.whisper.timing import first_timestamp, forbid_misplaced
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import layout_for, session_options, signed_products_saturate, usable_memory
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat, classify, one_line_of
from offscribe_recognizer.runtime.sessions import FileSession

_LONGEST_CAUSE = 200


def open_sherpa_engine(
    model: SherpaCheckpoint, plan: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat
) -> Engine:
    tokens, sizes = SherpaTokens(model), model.dimensions
    precision = sherpa_precision(model, setup, on_gpu=plan is not None)
    # Both caches in fp32, and the copies of them that a step makes.
    window = 8 * sizes.decoder_layers * sizes.width * (SOUND_POSITIONS + 3 * sizes.text_positions)
    layout = layout_for(replace(setup, workers=1) if plan else setup, _weight_bytes(model, precision), window)
    aligns = True

    def open_on(gpu: Gpu | None) -> SherpaNetwork:
        return open_sherpa_network(model, tokens, gpu, precision, layout.threads, heartbeat)

    def open_network() -> SherpaNetwork:
        nonlocal aligns
        reference = read_sample(open_on(None), tokens) if plan and plan.compare else None
        network = open_on(plan.gpu if plan else None)
        if reference:
            compare_with(reference, network, tokens)
        aligns = bool(network.dimensions.alignment_heads)
        return network

    engine = WorkerEngine(lambda: WhisperDecoder(open_network(), tokens), layout.workers)
    try:
        if not aligns:
            listener(EngineCode.ESTIMATED_WORD_TIMES())
    except BaseException:
        engine.close()
        raise
    return engine


def sherpa_precision(model: SherpaCheckpoint, setup: Setup, *, on_gpu: bool) -> str:
    """fp32 wherever it fits, because the int8 of sherpa-onnx's own exporter makes many more errors."""
    if on_gpu or setup.precision != "auto":
        return "fp32" if on_gpu else setup.precision
    return "int8" if setup.low_memory or 2 * _weight_bytes(model, "fp32") > usable_memory() else "fp32"


def _weight_bytes(model: SherpaCheckpoint, precision: str) -> int:
    graphs = model.files.graphs(precision)
    beside = [path for path in model.files.weights if path.stem in {graph.stem for graph in graphs}]
    return sum(path.stat().st_size for path in (*graphs, *beside))


def open_sherpa_network(
    model: SherpaCheckpoint, tokens: SherpaTokens, gpu: Gpu | None, precision: str, threads: int, heartbeat: Heartbeat
) -> "SherpaNetwork":
    paths = model.files.graphs(precision)
    encoder, decoder = (_load(path, gpu, threads, heartbeat) for path in paths)
    if (len(encoder.inputs), len(encoder.outputs), len(decoder.inputs)) != (1, 2, 6) or len(decoder.outputs) < 3:
        raise ModelError(WhisperCode.UNUSUAL_LAYOUT(folder=model.folder))
    sizes = model.dimensions
    layers, *_, width = list(decoder.inputs.values())[1] or (None, None)
    if any(isinstance(a, int) and a != b for a, b in ((layers, sizes.decoder_layers), (width, sizes.width))):
        raise ModelError(WhisperCode.MIXED_GRAPHS(decoder=paths[1], encoder=paths[0].name))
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
            raise DeviceError(EngineCode.OUT_OF_MEMORY()) from error
        cause = one_line_of(error)
        if (beside := re.search(r'[^/\\" ]+\.(weights|data)\b', cause)) and not path.with_name(beside[0]).exists():
            raise ModelError(WhisperCode.LACKS_WEIGHTS_FILE(folder=path.parent, file=beside[0])) from error
        raise ModelError(WhisperCode.GRAPH_UNLOADABLE(path=path, cause=cause[-_LONGEST_CAUSE:])) from error


class SherpaNetwork:
    def __init__(
        self, encoder: FileSession, decoder: FileSession, sizes: Dimensions, tokens: Tokens, device: str
    ) -> None:
        self.encoder, self.decoder, self.tokens, self.device = encoder, decoder, tokens, device
        # Any fourth output is attention. Which heads it has was the exporter's choice, and does not matter here.
        self.dimensions = replace(sizes, alignment_heads=((0, 0),) if len(decoder.outputs) > 3 else ())

    def batch_size(self, beams: int) -> int:
        return 1

    def open_batch(self, frames: int, beams: int) -> "SherpaBatch":
        return SherpaBatch(self, beams)

    def close(self) -> None:
        self.encoder.interrupt()
        self.decoder.interrupt()


@dataclass(frozen=True)
class _BeamState:
    """A run leaves its input as it was, so beams can share a parent's cache."""

    keys: Any
    values: Any
    length: int = 0
    said: tuple[int, ...] = ()  # since the prompt


class SherpaBatch:
    def __init__(self, network: SherpaNetwork, beams: int) -> None:
        self._network, self._width = network, beams
        self._cross: list[Any] = []
        self._beams: list[_BeamState] = []
        self._attention: list[list[Floats]] = []  # by step and beam

    def add(self, features: Floats) -> None:
        (shape,) = self._network.encoder.inputs.values()
        if isinstance(shape[-1], int):  # early exports take only 30 s. Silence is the lowest value.
            features = np.pad(features, ((0, 0), (0, shape[-1] - features.shape[1])), constant_values=features.min())
        self._cross = self._network.encoder.run(np.ascontiguousarray(features[None]), keep=(0, 1))

    def begin(self, prompts: Ids, watch_at: int, watched: Sequence[int]) -> Floats:
        sizes = self._network.dimensions
        empty = np.zeros((sizes.decoder_layers, 1, sizes.text_positions, sizes.width), np.float32)
        beam, logits, _ = self._feed(_BeamState(empty, empty), prompts[0].tolist())
        self._beams, self._attention = [replace(beam, said=())] * self._width, []
        return _log_softmax(logits[watch_at])[None, list(watched)]

    def step(self, tokens: Ids, parents: Ids | None, suppress: Floats, count: int) -> tuple[Ids, Floats]:
        sources = range(self._width) if parents is None else parents[0].tolist()
        runs = [self._feed(self._beams[at], [token]) for at, token in zip(sources, tokens[0].tolist(), strict=True)]
        self._beams = [beam for beam, _, _ in runs]
        self._attention.append([heads[0, :, -1] for _, _, attention in runs for heads in attention[:1]])
        logprobs = np.stack([self._allowed(beam, logits[-1] + suppress) for beam, logits, _ in runs])
        best = np.argpartition(-logprobs, count - 1, axis=1)[:, :count] if count > 1 else logprobs.argmax(1)[:, None]
        ids = np.take_along_axis(best, np.argsort(-np.take_along_axis(logprobs, best, 1), axis=1), 1)
        return ids[None].astype(np.int32), np.take_along_axis(logprobs, ids, 1)[None]

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        steps = zip(self._attention, beams, strict=False)
        return np.stack([weights[beam][:, :positions] for weights, beam in steps], axis=1)

    def retire(self, window: int) -> None:
        self._cross, self._beams, self._attention = [], [], []

    def _feed(self, beam: _BeamState, tokens: list[int]) -> tuple[_BeamState, Floats, list[Floats]]:
        fed, offset = np.array([tokens], np.int64), np.array([beam.length], np.int64)
        run = self._network.decoder.run
        logits, keys, values, *attention = run(fed, beam.keys, beam.values, *self._cross, offset, keep=(1, 2))
        check_finite(logits)
        return _BeamState(keys, values, beam.length + len(tokens), (*beam.said, *tokens)), logits[0], attention

    def _allowed(self, beam: _BeamState, logits: Floats) -> Floats:
        if beam.said[0] >= first_timestamp(self._network.tokens):
            forbid_misplaced(logits, beam.said, self._network.tokens)
        return _log_softmax(logits)


def _log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max()
    logprobs: Floats = shifted - np.log(np.exp(shifted).sum())
    return logprobs
