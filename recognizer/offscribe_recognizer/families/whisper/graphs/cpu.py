"""The CPU's three graphs: the encoder, one decoder step, and the head that picks the best tokens."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import EMBEDDING, Checkpoint
from offscribe_recognizer.families.whisper.graphs.cpu_float import FloatWhisper
from offscribe_recognizer.families.whisper.graphs.cpu_int8 import Int8Whisper, TiledEncoder
from offscribe_recognizer.families.whisper.graphs.embedding import write_embedding
from offscribe_recognizer.runtime.graph import Graph, element_type, new_graph


def build_cpu_graphs(checkpoint: Checkpoint, folder: Path, numbers: str, progress: Callable[[float], None]) -> None:
    """`numbers` is fp32, int8, or int7 for a processor whose int8 products saturate."""
    layers, done = checkpoint.dimensions.encoder_layers + checkpoint.dimensions.decoder_layers, count(1)

    def layer_done() -> None:
        progress(next(done) / (layers + 1))

    def model(graph: Graph, name: str) -> FloatWhisper:
        if numbers == "fp32":
            return FloatWhisper(graph, checkpoint, layer_done)
        kind = TiledEncoder if name == "encoder" and checkpoint.dimensions.up_to_small else Int8Whisper
        return kind(graph, checkpoint, layer_done, narrow=numbers == "int7")

    for name, describe in (("encoder", _encoder), ("decoder", _decoder), ("head", _head)):
        with new_graph(folder, name) as graph:
            describe(graph, model(graph, name))
    dtype = "<f4" if numbers == "fp32" else "<f2"
    write_embedding(folder, checkpoint.runs_of_rows(EMBEDDING), checkpoint.shape(EMBEDDING), dtype)
    progress(1.0)


def _encoder(graph: Graph, whisper: FloatWhisper) -> None:
    features = graph.input("features", np.float32, (1, whisper.dimensions.mels, "frames"))
    length = graph.op("Div", graph.op("Shape", features, start=2), np.array([2]))
    sound = whisper.encoder(features, length)
    for layer in range(whisper.dimensions.decoder_layers):
        whisper.store_cross_cache(layer, sound)


def _decoder(graph: Graph, whisper: FloatWhisper) -> None:
    embedded = graph.input("embedded", np.float32, ("rows", "steps", whisper.dimensions.width))
    positions = graph.input("token_positions", np.int32, ("steps",))
    graph.input("last_positions", np.int32, ("rows",))
    graph.input("length", np.int32, ())
    graph.input("query_shape", np.int64, (5,))  # windows, queries of each, heads, 1, head size
    graph.input("state_shape", np.int64, (3,))  # rows, steps, width
    places = graph.op("Gather", whisper.read("decoder.embed_positions.weight"), positions)
    states = whisper.decoder(graph.op("Add", embedded, places))
    graph.output("states", states, np.float32, ("rows", "steps", whisper.dimensions.width))
    shape = ("windows", len(whisper.dimensions.alignment_heads), "queries", 1, "positions")
    # Kept for a whole window, so in half precision, and scaled up lest faint attention round to zero.
    alignment = graph.op("Mul", graph.op("Concat", *whisper.alignment, axis=1), np.float32(2**15))
    graph.output("alignment", graph.op("Cast", alignment, to=element_type(np.float16)), np.float16, shape)


def _head(graph: Graph, whisper: FloatWhisper) -> None:
    vocabulary = whisper.dimensions.vocabulary
    states = graph.input("states", np.float32, ("rows", whisper.dimensions.width))
    allowed = whisper.allowed_logits(states, graph.input("suppress", np.float32, (vocabulary,)))
    graph.output("logprobs", graph.op("LogSoftmax", allowed, axis=-1), np.float32, ("rows", vocabulary))
