"""The two graphs of sherpa-onnx's layout, in standard operators only. Its runtime binds them by position."""

from collections.abc import Callable

import numpy as np

from offscribe_recognizer.families.whisper.checkpoint import EMBEDDING, Checkpoint
from offscribe_recognizer.families.whisper.graphs.architecture import WhisperGraph
from offscribe_recognizer.runtime.graph import Array, Graph, element_type

_FLOAT = element_type(np.float32)
_MOST_CODE = 63  # 7 bits, so that sums cannot saturate on a processor without VNNI
_BATCH, _TOKENS, _POSITIONS = "n_audio", "n_tokens", "n_positions"


def _ints(*values: int) -> Array:
    return np.array(values, np.int64)


class SherpaWhisper(WhisperGraph):
    """Both caches are (layers, batch, positions, width), with unscaled keys."""

    def __init__(self, graph: Graph, checkpoint: Checkpoint, layer_done: Callable[[], None]) -> None:
        super().__init__(graph, checkpoint, layer_done)
        self._written: dict[str, list[str]] = {"k": [], "v": []}
        self._mask = self._table = ""

    def describe_encoder(self) -> None:
        graph, sizes = self.graph, self.dimensions
        features = graph.input("mel", np.float32, (_BATCH, sizes.mels, "T"))
        length = graph.op("Div", graph.op("Add", graph.op("Shape", features, start=2), _ints(1)), _ints(2))
        sound = self.encoder(features, length)
        pairs = [self.cross_keys_and_values(layer, sound) for layer in range(sizes.decoder_layers)]
        for part, layers in zip("kv", zip(*pairs, strict=True), strict=True):
            graph.output(f"n_layer_cross_{part}", self._stacked(list(layers)), np.float32, self._cache(_POSITIONS))

    def describe_decoder(self, attention: bool) -> None:
        graph, sizes = self.graph, self.dimensions
        tokens = graph.input("tokens", np.int64, (_BATCH, _TOKENS))
        for part in "kv":
            graph.input(f"in_n_layer_self_{part}_cache", np.float32, self._cache(sizes.text_positions))
        for part in "kv":
            graph.input(f"n_layer_cross_{part}", np.float32, self._cache(_POSITIONS))
        places = self._place(tokens, graph.input("offset", np.int64, (1,)))
        logits = self.logits(self.decoder(self.embed(tokens, places)))
        graph.output("logits", logits, np.float32, (_BATCH, _TOKENS, sizes.vocabulary))
        for part, layers in self._written.items():
            new = self._stacked(layers)
            indices = graph.op("Expand", graph.reshape(places, -1, 1), graph.op("Shape", new))
            cache = graph.op("ScatterElements", f"in_n_layer_self_{part}_cache", indices, new, axis=2)
            graph.output(f"out_n_layer_self_{part}_cache", cache, np.float32, self._cache(sizes.text_positions))
        if attention:
            shape = _BATCH, len(sizes.alignment_heads), _TOKENS, _POSITIONS
            graph.output("cross_attention_weights", graph.op("Concat", *self.alignment, axis=1), np.float32, shape)

    def encoder_attention(self, query: str, key: str, value: str) -> str:
        return self._attend(query, key, value, self.dimensions.encoder_heads)[0]

    def self_attention(self, layer: int, packed: str) -> str:
        graph = self.graph
        query, *new = graph.multi(3, "Split", packed, axis=-1)
        whole = []
        for part, rows in zip("kv", new, strict=True):
            self._written[part].append(rows)
            ends = graph.op("Concat", _ints(layer + 1), "offset", axis=0)
            past = graph.op("Slice", f"in_n_layer_self_{part}_cache", _ints(layer, 0), ends, _ints(0, 2))
            whole.append(graph.op("Concat", graph.op("Squeeze", past, _ints(0)), rows, axis=1))
        return self._attend(query, whole[0], whole[1], self.dimensions.decoder_heads, self._mask)[0]

    def cross_attention(self, layer: int, query: str) -> str:
        graph = self.graph
        keys, values = (graph.op("Gather", f"n_layer_cross_{part}", np.int64(layer)) for part in "kv")
        attended, attention = self._attend(query, keys, values, self.dimensions.decoder_heads)
        if heads := [head for at, head in self.dimensions.alignment_heads if at == layer]:
            self.alignment.append(graph.op("Gather", attention, _ints(*heads), axis=1))
        return attended

    def table(self, name: str) -> str:
        self._table = super().table(name)
        return self._table

    def logits(self, states: str) -> str:
        if "proj_out.weight" in self.checkpoint:
            return super().logits(states)
        graph = self.graph  # Gemm can take the embedding as it is, which saves the file a second copy
        rows = graph.op("Gemm", graph.reshape(states, -1, self.dimensions.width), self._table, transB=1)
        return graph.op("Reshape", rows, graph.op("Concat", graph.op("Shape", "tokens"), _ints(-1), axis=0))

    def gelu(self, x: str) -> str:
        """In the form that the runtime recognises and fuses."""
        op = self.graph.op
        curve = op("Add", op("Erf", op("Div", x, np.float32(2**0.5))), np.float32(1))
        return op("Mul", op("Mul", x, curve), np.float32(0.5))

    def _place(self, tokens: str, offset: str) -> str:
        """The positions of the new tokens. Each may attend up to its own."""
        op = self.graph.op
        end = op("Squeeze", op("Add", offset, op("Shape", tokens, start=1)))
        places = op("Range", op("Squeeze", offset), end, np.int64(1))
        later = op("Greater", op("Range", np.int64(0), end, np.int64(1)), op("Unsqueeze", places, _ints(1)))
        self._mask = op("Where", later, np.float32(-np.inf), np.float32(0))
        return places

    def _attend(self, query: str, keys: str, values: str, heads: int, mask: str = "") -> tuple[str, str]:
        graph, size = self.graph, self.dimensions.width // heads

        def by_head(x: str, *order: int) -> str:
            return graph.op("Transpose", graph.reshape(x, 0, 0, heads, size), perm=order)

        scaled = by_head(graph.op("Mul", query, np.float32(size**-0.5)), 0, 2, 1, 3)
        # The runtime folds the second turn into the product. One turn for both would be a slow, scattered copy.
        turned = graph.op("Transpose", by_head(keys, 0, 2, 1, 3), perm=[0, 1, 3, 2])
        scores = graph.op("MatMul", scaled, turned)
        attention = graph.op("Softmax", graph.op("Add", scores, mask) if mask else scores, axis=-1)
        attended = graph.op("Transpose", graph.op("MatMul", attention, by_head(values, 0, 2, 1, 3)), perm=[0, 2, 1, 3])
        return graph.reshape(attended, 0, 0, self.dimensions.width), attention

    def _stacked(self, layers: list[str]) -> str:
        return self.graph.op("Concat", *(self.graph.op("Unsqueeze", each, _ints(0)) for each in layers), axis=0)

    def _cache(self, positions: int | str) -> tuple[int | str, ...]:
        return self.dimensions.decoder_layers, _BATCH, positions, self.dimensions.width


class Int8SherpaWhisper(SherpaWhisper):
    """Dynamic quantisation in the standard operators, which the runtime fuses into one product."""

    def linear(self, x: str, *names: str) -> str:
        graph = self.graph
        weights, scales = self.quantised_matrix(names, np.int8(0), _MOST_CODE)
        codes, scale, zero = graph.multi(3, "DynamicQuantizeLinear", x)
        sums = graph.op("Cast", graph.op("MatMulInteger", codes, weights, zero, np.int8(0)), to=_FLOAT)
        return self.with_bias(graph.op("Mul", sums, graph.op("Mul", scale, scales)), names)

    def embed(self, tokens: str, positions: str) -> str:
        graph = self.graph
        halves = (rows.astype(np.float16) for rows in self.runs_of_rows(EMBEDDING))
        rows = graph.op("Gather", graph.weight(halves, self.checkpoint.shape(EMBEDDING)), tokens)
        places = graph.op("Gather", self.read("decoder.embed_positions.weight"), positions)
        return graph.op("Add", graph.op("Cast", rows, to=_FLOAT), places)

    def logits(self, states: str) -> str:
        return WhisperGraph.logits(self, states)
