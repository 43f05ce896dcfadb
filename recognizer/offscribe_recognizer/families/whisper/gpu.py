"""Whisper on a GPU's static graphs, in the child process. Weights, caches, logits and attention stay on the device."""

import weakref
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Event, Listener, Progress, Stage
from offscribe_recognizer.engine.protocols import Engine, GpuPlan
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Checkpoint
from offscribe_recognizer.families.whisper.decoder import WhisperDecoder
from offscribe_recognizer.families.whisper.gpu_memory import SHORT_ROOM, windows_with_beams
from offscribe_recognizer.families.whisper.graphs import gpu as graphs
from offscribe_recognizer.families.whisper.graphs.architecture import Dtype
from offscribe_recognizer.families.whisper.graphs.gpu import DecoderShape, StaticGraph, StaticGraphs, Weight
from offscribe_recognizer.families.whisper.loading import open_cpu_network
from offscribe_recognizer.families.whisper.network import Ids, check_finite, compare_with, read_sample
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat
from offscribe_recognizer.runtime.gpu import Buffer, Buffers, GpuCall, GpuDevice

_DTYPES: dict[str, Dtype] = {"fp16": np.float16, "fp32": np.float32}
_PROMPT_STEPS = 8  # tokens of a long prompt that are fed at once

Shape = tuple[int, ...]


def open_gpu_engine(model: LocalModel, plan: GpuPlan, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
    checkpoint = Checkpoint(model.folder)
    tokens = Tokens(checkpoint)

    def open_decoder() -> WhisperDecoder:
        network = GpuNetwork(checkpoint, plan.gpu, plan.precision, plan.windows, heartbeat, plan.constant_weights)
        if plan.compare:
            _compare(network, model, tokens, setup.threads, listener)
        return WhisperDecoder(network, tokens)

    return WorkerEngine(open_decoder)


def _compare(network: "GpuNetwork", model: LocalModel, tokens: Tokens, threads: int | None, listener: Listener) -> None:
    """The CPU goes first, and frees its memory before the GPU has taken any. Its graphs stay, ready for a failure."""

    def report(fraction: float) -> None:
        listener(Progress(Stage.PREPARING, model.name, fraction, 1.0))

    def first_half(event: Event) -> None:
        listener(replace(event, done=event.done / 2) if isinstance(event, Progress) else event)

    report(0.0)
    reference = read_sample(open_cpu_network(model, Setup(threads=threads, low_memory=True), first_half), tokens)
    report(0.6)
    compare_with(reference, network, tokens)
    report(1.0)


class GpuNetwork:
    def __init__(
        self,
        checkpoint: Checkpoint,
        gpu: Gpu,
        precision: str,
        windows: int,
        heartbeat: Heartbeat,
        constant_weights: bool = False,
    ) -> None:
        self.dimensions, self.dtype = checkpoint.dimensions, _DTYPES[precision]
        self.device = f"{gpu.id} ({gpu.name}, {precision})"
        self._checkpoint, self._windows = checkpoint, windows
        self._maker = StaticGraphs(checkpoint, self.dtype)
        self._device = GpuDevice(gpu, self.dtype, heartbeat)
        self._graphs: dict[tuple[Any, ...], StaticGraph] = {}
        self._weights: dict[Weight, Buffer] = {}
        self._constant_layers: dict[int, Any] | None = {} if constant_weights else None  # their sessions
        self._suppressions: dict[int, tuple[Floats, Buffer]] = {}
        self._spare: defaultdict[Shape, list[Buffer]] = defaultdict(list)

    def batch_size(self, beams: int) -> int:
        return windows_with_beams(self.dimensions, self._windows, beams)

    def open_batch(self, frames: int, beams: int) -> "GpuBatch":
        return GpuBatch(self, frames // 2, beams)

    def close(self) -> None:
        """A run on a GPU cannot be interrupted. Its process is ended instead."""

    def bind(self, make: Callable[..., StaticGraph], *sizes: Any, inputs: Buffers, outputs: Buffers) -> GpuCall:
        """`make` is a method of `StaticGraphs`. A weight is uploaded when a graph first needs it."""
        if (key := (make, *sizes)) not in self._graphs:
            self._graphs[key] = make(self._maker, *sizes)
        graph = self._graphs[key]
        for weight in graph.weights.values():
            if weight not in self._weights:
                self._weights[weight] = self._device.upload(weight.read(self._checkpoint, self.dtype))
        weights = {name: self._weights[weight] for name, weight in graph.weights.items()}
        return self._device.bind(graph.model, {**weights, **inputs}, outputs)

    def encoder_layer(self, layer: int, positions: int, inputs: Buffers, outputs: Buffers) -> GpuCall:
        """Each session copies its constants, so only the encoder of a whole window, the most work, has that form."""
        if self._constant_layers is None or positions != SOUND_POSITIONS:
            return self.bind(StaticGraphs.encoder_layer, layer, positions, inputs=inputs, outputs=outputs)
        if layer not in self._constant_layers:
            graph = self._maker.encoder_layer(layer, positions).with_constants(self._checkpoint, self.dtype)
            self._constant_layers[layer] = self._device.open(graph)
        return GpuCall(self._device, self._constant_layers[layer], inputs, outputs)

    def suppression(self, suppress: Floats) -> Buffer:
        if id(suppress) not in self._suppressions:
            self._suppressions[id(suppress)] = suppress, self._device.upload(np.maximum(suppress, graphs.NEVER))
        return self._suppressions[id(suppress)][1]

    def lend(self, shape: Shape) -> Buffer:
        """Batches mostly repeat their shapes. When they do not, what the last one left is freed first."""
        if self._spare[shape]:
            return self._spare[shape].pop()
        self._spare.clear()
        return self._device.zeros(*shape)

    def take_back(self, loans: list[tuple[Shape, Buffer]]) -> None:
        for shape, buffer in loans:
            self._spare[shape].append(buffer)


class GpuBatch:
    """Runs at the next power of two of windows. Spare and retired rows are computed along, and ignored."""

    def __init__(self, network: GpuNetwork, positions: int, beams: int) -> None:
        self._network, self._sizes = network, network.dimensions
        self._shape = DecoderShape(windows=0, beams=beams, positions=positions, room=0)
        self._loans: list[tuple[Shape, Buffer]] = []
        weakref.finalize(self, network.take_back, self._loans)
        self._between = self._borrow(1, positions, self._sizes.width)
        self._sounds: list[Buffer] = []
        self._live: list[int] = []
        self._cross: dict[str, Buffer] = {}
        self._caches: list[dict[str, Buffer]] = []  # two, which take turns at being read and written
        self._turn = self._length = self._steps = 0
        self._states: dict[int, Buffer] = {}  # by the number of tokens fed at once
        self._alignments: list[Buffer] = []  # by step
        self._calls: dict[tuple[Any, ...], GpuCall] = {}

    def add(self, features: Floats) -> None:
        network, positions = self._network, self._shape.positions
        pair = self._borrow(1, positions, self._sizes.width), self._between
        before, after = pair[::-1] if self._sizes.encoder_layers % 2 else pair
        stem = network.bind(StaticGraphs.stem, positions, inputs={}, outputs={"after": before})
        stem.finish({"features": np.ascontiguousarray(features[None], network.dtype)})
        for layer in range(self._sizes.encoder_layers):
            network.encoder_layer(layer, positions, {"before": before}, {"after": after}).finish()
            before, after = after, before
        self._live.append(len(self._sounds))
        self._sounds.append(before)

    def begin(self, prompts: Ids, watch_at: int, watched: Sequence[int]) -> Floats:
        if not self._cross:
            self._shape = replace(self._shape, windows=1 << (len(self._sounds) - 1).bit_length())
            self._fill_cross_cache()
        self._length = self._steps = 0
        self._make_room(prompts.shape[1] + _PROMPT_STEPS)
        tokens = np.repeat(self._padded(prompts), self._shape.beams, axis=0)
        self._feed_prompt(tokens[:, :watch_at])
        self._feed_prompt(tokens[:, watch_at : watch_at + 1])
        logprobs = self._watch(watched)
        self._feed_prompt(tokens[:, watch_at + 1 :])
        return logprobs

    def step(self, tokens: Ids, parents: Ids | None, suppress: Floats, count: int) -> tuple[Ids, Floats]:
        self._make_room(self._length + 1)
        self._feed(self._padded(tokens).reshape(-1, 1), parents, self._alignment(self._steps))
        self._length += 1
        self._steps += 1
        shape = self._shape
        if (key := ("best", count, id(suppress))) not in self._calls:
            inputs = {"states": self._states[1], "suppress": self._network.suppression(suppress)}
            self._calls[key] = self._network.bind(StaticGraphs.best, shape.rows, count, inputs=inputs, outputs={})
        logprobs, ids = (part.reshape(-1, shape.beams, count)[: len(tokens)] for part in self._calls[key].fetch())
        check_finite(logprobs[self._live])
        return ids.astype(np.int32), logprobs

    def attention(self, window: int, beams: Sequence[int], positions: int) -> Floats:
        shape, parts = self._shape, []
        beams = beams[: self._steps]
        for first in range(0, len(beams), graphs.COLLECTED):
            steps = np.minimum(np.arange(first, first + graphs.COLLECTED), len(beams) - 1)
            rows = np.arange(graphs.COLLECTED) * shape.rows + window * shape.beams + np.take(beams, steps)
            inputs = {f"step_{n}": self._alignments[step] for n, step in enumerate(steps)}
            call = self._network.bind(StaticGraphs.attention, shape.rows, shape.positions, inputs=inputs, outputs={})
            parts += call.fetch({"rows": rows.astype(np.int32)})
        return np.concatenate(parts)[: len(beams), :, :positions].swapaxes(0, 1).astype(np.float32)

    def retire(self, window: int) -> None:
        self._live.remove(window)

    def _borrow(self, *shape: int) -> Buffer:
        self._loans.append((shape, self._network.lend(shape)))
        return self._loans[-1][1]

    def _padded(self, by_window: Ids) -> Ids:
        return np.pad(by_window, ((0, self._shape.windows - len(by_window)), (0, 0)), "edge")

    def _alignment(self, step: int) -> Buffer:
        if step == len(self._alignments):
            shape = self._shape
            self._alignments.append(self._borrow(shape.rows, len(self._sizes.alignment_heads), shape.positions))
        return self._alignments[step]

    def _cache_shapes(self, tokens: int) -> dict[str, Shape]:
        sizes = self._sizes
        front = self._shape.rows, sizes.decoder_heads
        parts = {"keys": (*front, sizes.head_size, tokens), "values": (*front, tokens, sizes.head_size)}
        return {f"{part}_{layer}": shape for layer in range(sizes.decoder_layers) for part, shape in parts.items()}

    def _fill_cross_cache(self) -> None:
        windows, positions, sizes = self._shape.windows, self._shape.positions, self._sizes
        sounds = {f"sound_{slot}": self._sounds[min(slot, len(self._sounds) - 1)] for slot in range(windows)}
        for layer in range(sizes.decoder_layers):
            parts = {
                "keys": self._borrow(windows, sizes.decoder_heads, sizes.head_size, positions),
                "values": self._borrow(windows, sizes.decoder_heads, positions, sizes.head_size),
            }
            call = self._network.bind(StaticGraphs.cross_cache, layer, windows, positions, inputs=sounds, outputs=parts)
            call.finish()
            self._cross |= {f"cross_{part}_{layer}": buffer for part, buffer in parts.items()}

    def _make_room(self, tokens: int) -> None:
        if tokens <= self._shape.room:
            return
        room = SHORT_ROOM if tokens <= SHORT_ROOM else self._sizes.text_positions
        shapes = self._cache_shapes(room)
        caches = [{name: self._borrow(*shape) for name, shape in shapes.items()} for _ in range(2)]
        if self._length:
            zero = {"zero": np.zeros((1, 1, 1, 1), self._network.dtype)}
            for name, shape in self._cache_shapes(self._shape.room).items():
                sides = {"inputs": {"narrow": self._caches[self._turn][name]}, "outputs": {"wide": caches[0][name]}}
                axis = 3 if name.startswith("keys") else 2
                self._network.bind(StaticGraphs.widened, shape, axis, room, **sides).finish(zero)
        self._shape, self._caches, self._turn, self._calls = replace(self._shape, room=room), caches, 0, {}

    def _feed_prompt(self, tokens: Ids) -> None:
        """The last run is filled up. What the filling writes to the cache is masked until it is overwritten."""
        shape, length = self._shape, tokens.shape[1]
        steps = _PROMPT_STEPS if length > _PROMPT_STEPS // 2 else 1
        heads = len(self._sizes.alignment_heads)
        unused = self._alignment(0) if steps == 1 else self._borrow(shape.rows * steps, heads, shape.positions)
        for first in range(0, length, steps):
            some = tokens[:, first : first + steps]
            self._feed(np.pad(some, ((0, 0), (0, steps - some.shape[1]))), None, unused, wait=True)
            self._length += some.shape[1]

    def _feed(self, tokens: Ids, parents: Ids | None, alignment: Buffer, wait: bool = False) -> None:
        shape = replace(self._shape, steps=tokens.shape[1])
        places = np.arange(self._length, self._length + shape.steps, dtype=np.int32)
        mask = np.where(np.arange(shape.room) > places[:, None], graphs.NEVER, 0).astype(self._network.dtype)
        arrays = {"tokens": np.ascontiguousarray(tokens, np.int32), "places": places, "mask": mask}
        if shape.beams > 1:
            rows = np.arange(shape.rows, dtype=np.int32).reshape(-1, shape.beams)
            if parents is not None:
                rows[self._live] = rows[self._live, :1] + parents[self._live]
            arrays["parents"] = rows.ravel()
        call = self._decoder(shape)
        (call.finish if wait else call.start)(arrays, {"alignment": alignment})
        self._turn = 1 - self._turn

    def _decoder(self, shape: DecoderShape) -> GpuCall:
        if (key := (shape, self._turn)) not in self._calls:
            if shape.steps not in self._states:
                self._states[shape.steps] = self._borrow(1, shape.rows * shape.steps, self._sizes.width)
            past = {f"past_{name}": buffer for name, buffer in self._caches[self._turn].items()}
            present = {f"present_{name}": buffer for name, buffer in self._caches[1 - self._turn].items()}
            outputs = {**present, "states": self._states[shape.steps]}
            inputs = past | self._cross
            self._calls[key] = self._network.bind(StaticGraphs.decoder, shape, inputs=inputs, outputs=outputs)
        return self._calls[key]

    def _watch(self, watched: Sequence[int]) -> Floats:
        shape, ids = self._shape, np.zeros(graphs.WATCHED, np.int32)
        ids[: len(watched)] = watched
        call = self._network.bind(StaticGraphs.watched, shape.rows, inputs={"states": self._states[1]}, outputs={})
        logprobs = call.fetch({"watched": ids})[0][:: shape.beams][: len(self._sounds)]
        check_finite(logprobs)
        return logprobs[:, : len(watched)]
