"""Whisper for a GPU: every shape is fixed, and the weights are inputs.

A session would keep its own copy of constant weights. As inputs they are uploaded once, and serve every window
length and batch size. The graphs then hold no data, so they are made in memory, when they are needed.
"""

import io
from dataclasses import dataclass
from typing import Any

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.whisper import Whisper
from offscribe_recognizer.runtime.graph import Array, Graph

Dtype = type[np.floating[Any]]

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


class StaticWhisper(Whisper):
    """Activations are (1, rows, width). Inputs are numbered, not named, so that like layers make the same graph."""

    def __init__(self, checkpoint: Checkpoint, dtype: Dtype) -> None:
        super().__init__(Graph("static", io.BytesIO()), checkpoint, dtype, lambda: None)
        self.heads, self.head_size = self.dimensions.decoder_heads, self.dimensions.head_size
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
        self.alignment: list[str] = []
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
        heard = self.graph.op("Transpose", self.graph.op("MatMul", attention, values), perm=[0, 2, 1, 3])
        return self.graph.reshape(heard, 1, -1, self.dimensions.width)
