"""The GPU's graphs. None runs for long: Windows resets a GPU that is busy with one piece of work for 2 s."""

from typing import Any

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.graphs.static_whisper import (
    DecoderShape,
    Dtype,
    StaticDecoder,
    StaticGraph,
    StaticWhisper,
    Weight,
)
from offscribe_recognizer.runtime.graph import element_type

WATCHED = 128  # ids whose probability can be asked for at once: all languages, and a few more
COLLECTED = 16  # steps whose attention comes back in one run
_ANY_SHAPE: Any = None


class StaticGraphs:
    def __init__(self, checkpoint: Checkpoint, dtype: Dtype) -> None:
        self._checkpoint, self._dtype, self._sizes = checkpoint, dtype, checkpoint.dimensions

    def store(self) -> StaticGraph:
        """Puts values on the device. It is the only graph whose shapes are free."""
        whisper = self._new()
        graph = whisper.graph
        values, shape = graph.input("values", self._dtype, _ANY_SHAPE), graph.input("shape", np.int64, ("axes",))
        graph.output("stored", graph.op("Expand", values, shape), self._dtype, _ANY_SHAPE)
        return whisper.finished()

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
