"""Whisper for a GPU: every shape is fixed, and the weights are inputs.

No graph runs for long: Windows resets a GPU that is busy with one piece of work for 2 s.
"""

import io
from dataclasses import dataclass

import numpy as np
import onnx

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.architecture import Dtype, WhisperGraph
from offscribe_recognizer.runtime.graph import Array, Graph, element_type

# Finite, because shaders need not honour infinity, and within the range of fp16.
NEVER = -60000.0


@dataclass(frozen=True)
class Weight:
    """Tensors of the checkpoint, one below the other."""

    names: tuple[str, ...]
    rows: int | None = None  # only the first so many

    def shape(self, checkpoint: Checkpoint) -> tuple[int, ...]:
        rows, *rest = checkpoint.shape(self.names[0])
        return (self.rows or rows) * len(self.names), *rest

    def read(self, checkpoint: Checkpoint, dtype: Dtype) -> Array:
        values = np.zeros(self.shape(checkpoint), dtype)
        for name, part in zip(self.names, np.split(values, len(self.names)), strict=True):
            if name in checkpoint or name.endswith(".weight"):  # keys have no bias
                part[:] = checkpoint.tensor(name, slice(self.rows))
        return values


@dataclass(frozen=True)
class StaticGraph:
    model: bytes
    weights: dict[str, Weight]  # by input name

    def with_constants(self, checkpoint: Checkpoint, dtype: Dtype) -> bytes:
        """The graph with its weights inside it. DirectML may repack only those."""
        model = onnx.load_from_string(self.model)
        others = [each for each in model.graph.input if each.name not in self.weights]
        del model.graph.input[:]
        model.graph.input.extend(others)
        for name, weight in self.weights.items():
            model.graph.initializer.append(onnx.numpy_helper.from_array(weight.read(checkpoint, dtype), name))
        return bytes(model.SerializeToString())


@dataclass(frozen=True)
class DecoderShape:
    windows: int
    beams: int
    positions: int  # of the sound
    room: int  # tokens in the self-attention cache
    steps: int = 1  # tokens that each beam is fed at once

    @property
    def rows(self) -> int:
        return self.windows * self.beams


class StaticWhisper(WhisperGraph):
    """Activations are (1, rows, width). Inputs are numbered, not named, so that like layers make the same graph."""

    def __init__(self, checkpoint: Checkpoint, dtype: Dtype) -> None:
        super().__init__(Graph("static", io.BytesIO()), checkpoint, lambda: None, dtype)
        self._inputs: dict[Weight, str] = {}

    def finished(self) -> StaticGraph:
        return StaticGraph(self.graph.serialised(), {name: weight for weight, name in self._inputs.items()})

    def input(self, name: str, *shape: int) -> str:
        return self.graph.input(name, self.dtype, shape)

    def output(self, name: str, value: str, *shape: int) -> None:
        self.graph.output(name, value, self.dtype, shape)

    def weight(self, weight: Weight) -> str:
        if weight not in self._inputs:
            self._inputs[weight] = self.input(f"weight_{len(self._inputs)}", *weight.shape(self.checkpoint))
        return self._inputs[weight]

    def read(self, name: str) -> str:
        return self.weight(Weight((name,)))

    def table(self, name: str) -> str:
        return self.read(name)

    def linear(self, x: str, *names: str) -> str:
        """Gemm takes the matrix as the checkpoint has it, so the token table also serves for the logits."""
        matrix = Weight(tuple(f"{name}.weight" for name in names))
        outputs, inputs = matrix.shape(self.checkpoint)
        operands = [self.graph.reshape(x, -1, inputs), self.weight(matrix)]
        if f"{names[0]}.bias" in self.checkpoint:
            operands.append(self.weight(Weight(tuple(f"{name}.bias" for name in names))))
        return self.graph.reshape(self.graph.op("Gemm", *operands, transB=1), 1, -1, outputs)

    def by_head(self, x: str, groups: int, turned: bool = False) -> str:
        """(groups, heads, rows of a group, head size), or with the last two axes turned, as keys are kept."""
        split = self.graph.reshape(x, groups, -1, self.heads, self.head_size)
        return self.graph.op("Transpose", split, perm=[0, 2, 3, 1] if turned else [0, 2, 1, 3])

    def self_attention(self, layer: int, packed: str) -> str:
        raise NotImplementedError("only the decoder has it")

    def cross_attention(self, layer: int, query: str) -> str:
        raise NotImplementedError("only the decoder has it")


class StaticDecoder(StaticWhisper):
    """The place in the cache is data, not a shape, so one compiled graph serves every token."""

    def __init__(self, checkpoint: Checkpoint, dtype: Dtype, shape: DecoderShape) -> None:
        super().__init__(checkpoint, dtype)
        self.shape, graph = shape, self.graph
        self.places = graph.input("places", np.int32, (shape.steps,))
        self._parents = graph.input("parents", np.int32, (shape.rows,)) if shape.beams > 1 else None
        self._mask = self.input("mask", shape.steps, shape.room)
        self._key_places = self._spread(1, shape.steps, to=(self.head_size, shape.steps))
        self._value_places = self._spread(shape.steps, 1, to=(shape.steps, self.head_size))

    def embed(self, tokens: str, positions: str) -> str:
        return self.graph.reshape(super().embed(tokens, positions), 1, -1, self.dimensions.width)

    def self_attention(self, layer: int, packed: str) -> str:
        graph, rows, room = self.graph, self.shape.rows, self.shape.room
        query, key, value = graph.multi(3, "Split", packed, axis=2)
        keys = self._written(f"keys_{layer}", (self.head_size, room), self.by_head(key, rows, turned=True), axis=3)
        values = self._written(f"values_{layer}", (room, self.head_size), self.by_head(value, rows), axis=2)
        scores = graph.op("Add", self._scores(query, keys, rows), self._mask)
        return self._weighted(graph.op("Softmax", scores, axis=-1), values)

    def cross_attention(self, layer: int, query: str) -> str:
        graph, windows, positions = self.graph, self.shape.windows, self.shape.positions
        keys = self.input(f"cross_keys_{layer}", windows, self.heads, self.head_size, positions)
        values = self.input(f"cross_values_{layer}", windows, self.heads, positions, self.head_size)
        attention = graph.op("Softmax", self._scores(query, keys, windows), axis=-1)
        if heads := [head for at, head in self.dimensions.alignment_heads if at == layer]:
            self.alignment.append(graph.op("Gather", attention, np.array(heads, np.int32), axis=1))
        return self._weighted(attention, values)

    def _spread(self, *shape: int, to: tuple[int, int]) -> str:
        whole = np.array([self.shape.rows, self.heads, *to], np.int64)
        return self.graph.op("Expand", self.graph.reshape(self.places, 1, 1, *shape), whole)

    def _written(self, name: str, last_axes: tuple[int, int], new: str, axis: int) -> str:
        shape = self.shape.rows, self.heads, *last_axes
        cache = self.input(f"past_{name}", *shape)
        if self._parents:
            cache = self.graph.op("Gather", cache, self._parents)
        places = self._key_places if axis == 3 else self._value_places
        self.output(f"present_{name}", self.graph.op("ScatterElements", cache, places, new, axis=axis), *shape)
        return f"present_{name}"

    def _scores(self, query: str, keys: str, groups: int) -> str:
        scaled = self.graph.op("Mul", query, self.dtype(self.head_size**-0.5))  # first, to stay within fp16
        return self.graph.op("MatMul", self.by_head(scaled, groups), keys)

    def _weighted(self, attention: str, values: str) -> str:
        attended = self.graph.op("Transpose", self.graph.op("MatMul", attention, values), perm=[0, 2, 1, 3])
        return self.graph.reshape(attended, 1, -1, self.dimensions.width)


WATCHED = 128  # ids whose probability can be asked for at once: all languages, and a few more
COLLECTED = 16  # steps whose attention comes back in one run


class StaticGraphs:
    def __init__(self, checkpoint: Checkpoint, dtype: Dtype) -> None:
        self._checkpoint, self._dtype, self._sizes = checkpoint, dtype, checkpoint.dimensions

    def stem(self, positions: int) -> StaticGraph:
        whisper = self._new()
        features = whisper.input("features", 1, self._sizes.mels, 2 * positions)
        places = whisper.weight(Weight(("encoder.embed_positions.weight",), rows=positions))
        whisper.output("after", whisper.encoder_stem(features, places), 1, positions, self._sizes.width)
        return whisper.finished()

    def encoder_layer(self, layer: int, positions: int) -> StaticGraph:
        whisper, shape = self._new(), (1, positions, self._sizes.width)
        whisper.output("after", whisper.encoder_layer(layer, whisper.input("before", *shape)), *shape)
        return whisper.finished()

    def cross_cache(self, layer: int, windows: int, positions: int) -> StaticGraph:
        """One decoder layer's keys and values, for all windows of a batch."""
        whisper, sizes = self._new(), self._sizes
        sounds = [whisper.input(f"sound_{slot}", 1, positions, sizes.width) for slot in range(windows)]
        keys, values = whisper.cross_keys_and_values(layer, whisper.encoder_output(_joined(whisper, sounds, axis=1)))
        front = windows, sizes.decoder_heads
        whisper.output("keys", whisper.by_head(keys, windows, turned=True), *front, sizes.head_size, positions)
        whisper.output("values", whisper.by_head(values, windows), *front, positions, sizes.head_size)
        return whisper.finished()

    def decoder(self, shape: DecoderShape) -> StaticGraph:
        whisper, sizes = StaticDecoder(self._checkpoint, self._dtype, shape), self._sizes
        graph, queries, heads = whisper.graph, shape.rows * shape.steps, len(sizes.alignment_heads)
        tokens = graph.input("tokens", np.int32, (shape.rows, shape.steps))
        whisper.output("states", whisper.decoder(whisper.embed(tokens, whisper.places)), 1, queries, sizes.width)
        alignment = graph.op("Transpose", _joined(whisper, whisper.alignment, axis=1), perm=[0, 2, 1, 3])
        whisper.output("alignment", graph.reshape(alignment, queries, heads, -1), queries, heads, shape.positions)
        return whisper.finished()

    def best(self, rows: int, count: int) -> StaticGraph:
        """The best ids and their log-probabilities: all that comes back for a token."""
        whisper = self._new()
        graph = whisper.graph
        suppress = graph.op("Cast", whisper.input("suppress", self._sizes.vocabulary), to=element_type(np.float32))
        logits = graph.op("Add", self._logits(whisper, rows), suppress)
        if count == 1:
            chosen, ids = graph.op("ReduceMax", logits, axes=[1]), graph.op("ArgMax", logits, axis=1)
        else:
            chosen, ids = graph.multi(2, "TopK", logits, np.array([count], np.int64), axis=1)
        graph.output("logprobs", _normalised(whisper, chosen, logits), np.float32, (rows, count))
        graph.output("ids", ids, np.int64, (rows, count))
        return whisper.finished()

    def watched(self, rows: int) -> StaticGraph:
        whisper = self._new()
        graph, logits = whisper.graph, self._logits(whisper, rows)
        chosen = graph.op("Gather", logits, graph.input("watched", np.int32, (WATCHED,)), axis=1)
        graph.output("logprobs", _normalised(whisper, chosen, logits), np.float32, (rows, WATCHED))
        return whisper.finished()

    def attention(self, rows: int, positions: int) -> StaticGraph:
        """One chosen row from each of several steps' alignment."""
        whisper, row = self._new(), (len(self._sizes.alignment_heads), positions)
        steps = _joined(whisper, [whisper.input(f"step_{n}", rows, *row) for n in range(COLLECTED)], axis=0)
        chosen = whisper.graph.op("Gather", steps, whisper.graph.input("rows", np.int32, (COLLECTED,)))
        whisper.output("attention", chosen, COLLECTED, *row)
        return whisper.finished()

    def widened(self, shape: tuple[int, ...], axis: int, room: int) -> StaticGraph:
        """One tensor of the self-attention cache, with more room."""
        whisper, before, after = self._new(), shape[:axis], shape[axis + 1 :]
        more = np.array([*before, room - shape[axis], *after], np.int64)
        zeros = whisper.graph.op("Expand", whisper.input("zero", 1, 1, 1, 1), more)
        whisper.output("wide", _joined(whisper, [whisper.input("narrow", *shape), zeros], axis), *before, room, *after)
        return whisper.finished()

    def _new(self) -> StaticWhisper:
        return StaticWhisper(self._checkpoint, self._dtype)

    def _logits(self, whisper: StaticWhisper, rows: int) -> str:
        logits = whisper.graph.reshape(whisper.logits(whisper.input("states", 1, rows, self._sizes.width)), rows, -1)
        return whisper.graph.op("Cast", logits, to=element_type(np.float32))


def _joined(whisper: StaticWhisper, parts: list[str], axis: int) -> str:
    return whisper.graph.op("Concat", *parts, axis=axis) if len(parts) > 1 else parts[0]


def _normalised(whisper: StaticWhisper, chosen: str, logits: str) -> str:
    """The sum carries a NaN or an infinity anywhere in a row into its result, where a maximum might pass it over."""
    op = whisper.graph.op
    largest = op("ReduceMax", logits, axes=[1])
    total = op("ReduceSum", op("Exp", op("Sub", logits, largest)), np.array([1], np.int64))
    return op("Sub", op("Sub", chosen, largest), op("Log", total))
