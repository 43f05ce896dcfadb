"""The CPU's three graphs in fused operators. They compute what those of cpu.py do, and the tests hold them to that."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import EMBEDDING, Checkpoint
from offscribe_recognizer.families.whisper.graphs.embedding import write_embedding
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.fused_graph import Activation, FusedOperators
from offscribe_recognizer.runtime.graph import Graph, new_graph


def build_fused_graphs(checkpoint: Checkpoint, folder: Path, numbers: str, progress: Callable[[float], None]) -> None:
    """`numbers` is int8, or int7 for a processor without VNNI."""
    layers, done = checkpoint.dimensions.encoder_layers + checkpoint.dimensions.decoder_layers, count(1)

    def layer_done() -> None:
        progress(next(done) / (layers + 1))

    for describe in (FusedWhisper.encoder, FusedWhisper.decoder, FusedWhisper.head):
        with new_graph(folder, describe.__name__) as graph:
            # The decoder waits for memory, not for products, so smaller codes would gain it nothing.
            hurried = describe is FusedWhisper.encoder and checkpoint.dimensions.up_to_small
            fused = FusedOperators(graph, narrow=numbers == "int7", hurried=hurried)
            describe(FusedWhisper(graph, fused, checkpoint, layer_done))
    write_embedding(folder, checkpoint.runs_of_rows(EMBEDDING), checkpoint.shape(EMBEDDING), "<f2")
    progress(1.0)


class FusedWhisper:
    """Activations are (rows, width). In the decoder a row is one token of one beam, of any window at any position."""

    def __init__(
        self, graph: Graph, fused: FusedOperators, checkpoint: Checkpoint, layer_done: Callable[[], None]
    ) -> None:
        self._graph, self._checkpoint, self._layer_done = graph, checkpoint, layer_done
        self._sizes, self._fused = checkpoint.dimensions, fused

    def encoder(self) -> None:
        fused, x = self._fused, self._stem()
        thinning = self._graph.input("thinning", np.int32, (2,))
        for number in range(self._sizes.encoder_layers):
            name = f"encoder.layers.{number}"
            by_head = self._by_head([f"{name}.self_attn"], "kvq")
            attended = fused.attention(x, by_head, self._norm(f"{name}.self_attn_layer_norm"), thinning)
            x = fused.linear(attended, self._layer(f"{name}.self_attn.out_proj"), residual=x)
            first, second = self._layer(f"{name}.fc1"), self._layer(f"{name}.fc2")
            norm = self._norm(f"{name}.final_layer_norm")
            x = fused.linear(x, first, norm=norm, after=Activation.GELU, second=second, residual=x)
            self._layer_done()
        by_head = self._by_head([f"decoder.layers.{n}.encoder_attn" for n in range(self._sizes.decoder_layers)], "kv")
        sound = fused.cross_cache(x, by_head, self._norm("encoder.layer_norm"), thinning)
        self._graph.output("sound", sound, np.uint8, ("heads", "bytes"))

    def decoder(self) -> None:
        graph, fused, sizes = self._graph, self._fused, self._sizes
        embedded = graph.input("embedded", np.float32, ("count", sizes.width))
        positions = graph.input("token_positions", np.int64, ("count",))
        rows = graph.input("rows", np.int64, ("count", 6))  # `Row` of kernels.h
        places = graph.op("Gather", self._checkpoint.tensor("decoder.embed_positions.weight"), positions)
        x = graph.op("Add", embedded, places)
        watched = np.full((sizes.decoder_layers, sizes.decoder_heads), -1, np.int32)
        for place, head in enumerate(sizes.alignment_heads):
            watched[head] = place
        for number in range(sizes.decoder_layers):
            name = f"decoder.layers.{number}"
            packed = self._normed(x, f"{name}.self_attn_layer_norm", *(f"{name}.self_attn.{p}_proj" for p in "qkv"))
            attended = fused.op("SelfAttention", packed, rows, layer=number)
            x = fused.linear(attended, self._layer(f"{name}.self_attn.out_proj"), residual=x)
            query = self._normed(x, f"{name}.encoder_attn_layer_norm", f"{name}.encoder_attn.q_proj")
            attended = fused.op("CrossAttention", query, rows, watched[number], layer=number, layers=len(watched))
            x = fused.linear(attended, self._layer(f"{name}.encoder_attn.out_proj"), residual=x)
            hidden = self._normed(x, f"{name}.final_layer_norm", f"{name}.fc1")
            x = fused.linear(hidden, self._layer(f"{name}.fc2"), before=Activation.GELU, residual=x)
            self._layer_done()
        graph.output("states", x, np.float32, ("count", sizes.width))

    def head(self) -> None:
        graph = self._graph
        states = graph.input("states", np.float32, ("rows", self._sizes.width))
        logits = self._normed(states, "decoder.layer_norm", self._checkpoint.output_layer)
        choice = graph.input("suppress", np.int64, ("rows",)), graph.input("count", np.int32, ())  # addresses
        ids, logprobs = self._fused.both("Best", logits, *choice, vocabulary=self._sizes.vocabulary)
        graph.output("logits", logits, np.float32, ("rows", "padded"))
        graph.output("ids", ids, np.int32, ("rows", "best"))
        graph.output("logprobs", logprobs, np.float32, ("rows", "best"))

    def _stem(self) -> str:
        """Both convolutions are products of three frames side by side. The first is small, and stays in fp32."""
        graph, width = self._graph, self._sizes.width
        first, second = (self._checkpoint.tensor(f"encoder.conv{n}.weight") for n in (1, 2))
        first, second = (weights.transpose(0, 2, 1).reshape(width, -1) for weights in (first, second))
        # Each frame's three, and then a one for the bias. The first row is all zeros, as the second one's padding.
        taps = graph.input("taps", np.float32, ("frames", first.shape[1] + 1))
        x = graph.op("MatMul", taps, np.vstack([first.T, self._checkpoint.tensor("encoder.conv1.bias")]))
        layer = self._fused.layer([(second, self._bias("encoder.conv2"))], *second.shape)
        gelu = Activation.GELU
        x = self._fused.linear(x, layer, before=gelu, after=gelu, step=2 * width)
        # Silence gives the same row wherever it is, so the positions that are kept of it share one.
        rows, positions = (graph.input(name, np.int64, ("positions",)) for name in ("stem_rows", "sound_positions"))
        places = graph.op("Gather", self._checkpoint.tensor("encoder.embed_positions.weight"), positions)
        return graph.op("Add", graph.op("Gather", x, rows), places)

    def _normed(self, x: str, norm: str, *layers: str) -> str:
        return self._fused.linear(x, self._layer(*layers), norm=self._norm(norm))

    def _layer(self, *names: str) -> str:
        def runs() -> Iterator[tuple[Floats, Floats | None]]:
            for name in names:
                bias, done = self._bias(name), 0
                for rows in self._checkpoint.runs_of_rows(f"{name}.weight"):
                    yield rows, None if bias is None else bias[done : done + len(rows)]
                    done += len(rows)

        shapes = [self._checkpoint.shape(f"{name}.weight") for name in names]
        return self._fused.layer(runs(), sum(shape[0] for shape in shapes), shapes[0][1])

    def _by_head(self, attentions: list[str], parts: str) -> str:
        """One layer that has these parts of each head in turn."""
        width, size = self._sizes.width, self._sizes.head_size

        def runs() -> Iterator[tuple[Floats, Floats | None]]:
            for attention in attentions:
                for rows in (slice(first, first + size) for first in range(0, width, size)):
                    for name in (f"{attention}.{part}_proj" for part in parts):
                        bias = self._bias(name)
                        yield self._checkpoint.tensor(f"{name}.weight", rows), None if bias is None else bias[rows]

        return self._fused.layer(runs(), len(attentions) * len(parts) * width, width)

    def _bias(self, name: str) -> Floats | None:
        return self._checkpoint.tensor(f"{name}.bias") if f"{name}.bias" in self._checkpoint else None

    def _norm(self, name: str) -> Floats:
        return np.stack([self._checkpoint.tensor(f"{name}.{part}") for part in ("weight", "bias")])
