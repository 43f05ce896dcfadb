"""The one description of Whisper. Each kind of device fills in the attention and may change how products are made."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import EMBEDDING, Checkpoint
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.graph import MICROSOFT, Array, Graph, Operand

Dtype = type[np.floating[Any]]


class WhisperGraph(ABC):
    """Adds parts of the model to a graph. Activations are (batch, positions, width) throughout."""

    def __init__(
        self, graph: Graph, checkpoint: Checkpoint, layer_done: Callable[[], None], dtype: Dtype = np.float32
    ) -> None:
        self.graph, self.checkpoint, self.dtype = graph, checkpoint, dtype
        self.dimensions = checkpoint.dimensions
        self.heads, self.head_size = self.dimensions.decoder_heads, self.dimensions.head_size
        self.layer_done = layer_done
        self.alignment: list[str] = []  # the alignment heads' attention, for each layer that has any

    @abstractmethod
    def self_attention(self, layer: int, packed: str) -> str:
        """Causal attention over the cache, for queries, keys and values side by side."""

    @abstractmethod
    def cross_attention(self, layer: int, query: str) -> str:
        """Attention to the sound. The query is not yet scaled."""

    def encoder(self, features: str, length: str) -> str:
        """The whole encoder, for a number of positions that is known only when it runs."""
        positions = self.graph.op("Slice", self.read("encoder.embed_positions.weight"), np.array([0], np.int64), length)
        x = self.encoder_stem(features, positions)
        for layer in range(self.dimensions.encoder_layers):
            x = self.encoder_layer(layer, x)
        return self.encoder_output(x)

    def encoder_stem(self, features: str, positions: str) -> str:
        """(batch, mels, frames) to (batch, frames / 2, width). `positions` is that many rows of the position table."""
        x = self.convolution(self.convolution(features, "encoder.conv1", 1), "encoder.conv2", 2)
        return self.graph.op("Add", self.graph.op("Transpose", x, perm=[0, 2, 1]), positions)

    def convolution(self, x: str, name: str, stride: int) -> str:
        weights = self.read(f"{name}.weight"), self.read(f"{name}.bias")
        return self.gelu(self.graph.op("Conv", x, *weights, kernel_shape=[3], pads=[1, 1], strides=[stride]))

    def encoder_layer(self, layer: int, x: str) -> str:
        name = f"encoder.layers.{layer}"
        normed = self.norm(x, f"{name}.self_attn_layer_norm")
        attended = self.encoder_attention(*(self.linear(normed, f"{name}.self_attn.{part}_proj") for part in "qkv"))
        x = self.feed_forward(name, self.graph.op("Add", x, self.linear(attended, f"{name}.self_attn.out_proj")))
        self.layer_done()
        return x

    def encoder_attention(self, query: str, key: str, value: str) -> str:
        heads = self.dimensions.encoder_heads
        return self.graph.op("MultiHeadAttention", query, key, value, num_heads=heads, domain=MICROSOFT)

    def encoder_output(self, x: str) -> str:
        return self.norm(x, "encoder.layer_norm")

    def cross_keys_and_values(self, layer: int, sound: str) -> tuple[str, str]:
        name = f"decoder.layers.{layer}.encoder_attn"
        return self.linear(sound, f"{name}.k_proj"), self.linear(sound, f"{name}.v_proj")

    def embed(self, tokens: str, positions: str) -> str:
        places = self.graph.op("Gather", self.read("decoder.embed_positions.weight"), positions)
        return self.graph.op("Add", self.graph.op("Gather", self.table(EMBEDDING), tokens), places)

    def decoder(self, x: str) -> str:
        """Embedded tokens to the states that `logits` takes."""
        for layer in range(self.dimensions.decoder_layers):
            name = f"decoder.layers.{layer}"
            normed = self.norm(x, f"{name}.self_attn_layer_norm")
            packed = self.linear(normed, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            x = self.graph.op("Add", x, self.linear(self.self_attention(layer, packed), f"{name}.self_attn.out_proj"))
            query = self.linear(self.norm(x, f"{name}.encoder_attn_layer_norm"), f"{name}.encoder_attn.q_proj")
            attended = self.cross_attention(layer, query)
            x = self.graph.op("Add", x, self.linear(attended, f"{name}.encoder_attn.out_proj"))
            x = self.feed_forward(name, x)
            self.layer_done()
        return self.norm(x, "decoder.layer_norm")

    def feed_forward(self, name: str, x: str) -> str:
        hidden = self.gelu(self.linear(self.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.graph.op("Add", x, self.linear(hidden, f"{name}.fc2"))

    def logits(self, states: str) -> str:
        return self.linear(states, self.checkpoint.output_layer)

    def linear(self, x: str, *names: str) -> str:
        """The results of one or more of the checkpoint's linear layers, side by side."""
        weights = self.matrix(names, lambda rows: rows.astype(self.dtype))
        return self.with_bias(self.graph.op("MatMul", x, weights), names)

    def with_bias(self, product: str, names: tuple[str, ...]) -> str:
        bias = self.bias(names)
        return product if bias is None else self.graph.op("Add", product, bias)

    def norm(self, x: str, name: str) -> str:
        return self.graph.op("LayerNormalization", x, self.read(f"{name}.weight"), self.read(f"{name}.bias"), axis=-1)

    def gelu(self, x: str) -> str:
        return self.graph.op("Gelu", x, domain=MICROSOFT)

    def read(self, name: str) -> Operand:
        return self.checkpoint.tensor(name).astype(self.dtype, copy=False)

    def table(self, name: str) -> str:
        rows = (part.astype(self.dtype, copy=False) for part in self.checkpoint.runs_of_rows(name))
        return self.graph.weight(rows, self.checkpoint.shape(name))

    def matrix(self, names: tuple[str, ...], convert: Callable[[Floats], Array]) -> str:
        """The layers' weights as one (inputs, outputs) constant. `convert` gets them a few outputs at a time."""
        shapes = [self.checkpoint.shape(f"{name}.weight") for name in names]
        parts = [convert(rows) for name in names for rows in self.checkpoint.runs_of_rows(f"{name}.weight")]
        inputs = shapes[0][1]
        strips = (np.concatenate([part[:, at : at + 64] for part in parts]).T for at in range(0, inputs, 64))
        return self.graph.weight(strips, (inputs, sum(shape[0] for shape in shapes)))

    def quantised_matrix(
        self, names: tuple[str, ...], coded: Callable[[Floats], tuple[Array, Floats]]
    ) -> tuple[str, Floats]:
        """As `matrix`, in 8-bit codes, and each output's scale."""
        scales: list[Floats] = []

        def quantise(rows: Floats) -> Array:
            codes, row_scales = coded(rows)
            scales.append(row_scales)
            return codes

        return self.matrix(names, quantise), np.concatenate(scales)

    def bias(self, names: tuple[str, ...]) -> Array | None:
        present = [f"{name}.bias" in self.checkpoint for name in names]
        if not any(present):
            return None
        zeros = np.zeros(self.dimensions.width, np.float32)  # keys have none
        parts = [self.checkpoint.tensor(f"{n}.bias") if has else zeros for n, has in zip(names, present, strict=True)]
        return np.concatenate(parts).astype(self.dtype)
