"""Writes sherpa-onnx's layout: two graphs of standard operators, in fp32 and int8, their metadata, and the tokens."""

import base64
import re
import shutil
import tempfile
from collections.abc import Callable
from itertools import count, product
from pathlib import Path

import numpy as np
import onnx

from offscribe_recognizer.core.errors import ModelError, OutputError
from offscribe_recognizer.core.files import replace_with_retries
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.families.whisper.checkpoint import EMBEDDING, SOUND_POSITIONS, Checkpoint
from offscribe_recognizer.families.whisper.graphs.architecture import WhisperGraph
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.families.whisper.tokens import SPACE, Tokens
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.graph import Array, Graph, element_type, new_graph, weight_codes

# An ONNX file holds 2 GiB at most. Below that, weights stay inside: older sherpa-onnx cannot load them from beside it.
_MOST_INLINE_BYTES = 2**31 - 2**24


def export_sherpa(
    model: LocalModel, folder: Path, listener: Listener, *, overwrite: bool, attention: bool = True
) -> list[Path]:
    """Returns the files written. None appears before all are whole."""
    checkpoint, name = Checkpoint(model.folder), _file_name(model)

    def progress(fraction: float) -> None:
        listener(Progress(Stage.PREPARING, f"{model.name} for sherpa-onnx", fraction, 1.0))

    try:
        if taken := [] if overwrite else _files_named(name, folder):
            raise OutputError(WhisperCode.EXPORT_EXISTS(path=taken[0]))
        folder.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(".tmp", ".offscribe-", folder))
        try:
            _write_all(checkpoint, draft, name, attention, progress)
            written = [folder / file.name for file in sorted(draft.iterdir())]
            for file in written:
                replace_with_retries(draft / file.name, file)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise OutputError(WhisperCode.EXPORT_UNWRITABLE(folder=folder, cause=error.strerror or str(error))) from error
    except MemoryError as error:
        raise ModelError(WhisperCode.EXPORT_OUT_OF_MEMORY(model=model.name)) from error
    return written


def _file_name(model: LocalModel) -> str:
    """In ASCII, because sherpa-onnx cannot open other names on Windows."""
    last = re.split(r"[/\\]", model.name)[-1]
    return re.sub(r"[^\w.-]+", "-", last, flags=re.ASCII).strip("-.") or "whisper"


def _files_named(name: str, folder: Path) -> list[Path]:
    graphs = product(("encoder", "decoder"), _PRECISIONS, (".onnx", ".weights"))
    files = [f"{name}-tokens.txt", *(f"{name}-{side}{precision}{suffix}" for side, precision, suffix in graphs)]
    return [folder / file for file in files if (folder / file).exists()]


def _write_all(
    checkpoint: Checkpoint, folder: Path, name: str, attention: bool, progress: Callable[[float], None]
) -> None:
    sizes, tokens, done = checkpoint.dimensions, Tokens(checkpoint), count(1)
    layers = len(_PRECISIONS) * (sizes.encoder_layers + sizes.decoder_layers)
    # The format has no spelling for an empty token but a lone "=".
    lines = (b"%s %d\n" % (base64.b64encode(tokens.piece(token)) or b"=", token) for token in range(tokens.end))
    (folder / f"{name}-tokens.txt").write_bytes(b"".join(lines))
    for (precision, kind), side in product(_PRECISIONS.items(), ("encoder", "decoder")):
        stem = f"{name}-{side}{precision}"
        with new_graph(folder, stem) as graph:
            whisper = kind(graph, checkpoint, lambda: progress(next(done) / (layers + 1)))
            if side == "encoder":
                whisper.describe_encoder()
            else:
                whisper.describe_decoder(attention)
        _pack(folder, stem, _metadata(checkpoint, tokens, name, attention) if side == "encoder" else {})
    progress(1.0)


def _metadata(checkpoint: Checkpoint, tokens: Tokens, name: str, attention: bool) -> dict[str, object]:
    sizes, languages = checkpoint.dimensions, tokens.languages
    heads = [f"{layer}:{head}" for layer, head in sizes.alignment_heads]
    return {
        "model_type": f"whisper-{name}",
        "version": 2 if attention else 1,
        "maintainer": "offscribe",
        "n_mels": sizes.mels,
        "n_audio_ctx": SOUND_POSITIONS,
        "n_audio_state": sizes.width,
        "n_audio_head": sizes.encoder_heads,
        "n_audio_layer": sizes.encoder_layers,
        "n_vocab": sizes.vocabulary,
        "n_text_ctx": sizes.text_positions,
        "n_text_state": sizes.width,
        "n_text_head": sizes.decoder_heads,
        "n_text_layer": sizes.decoder_layers,
        "sot_sequence": tokens.start_sequence(),
        "all_language_tokens": list(languages.values()),
        "all_language_codes": list(languages),
        "sot": tokens.start,
        "sot_index": 0,
        "eot": tokens.end,
        "blank_id": SPACE,
        "is_multilingual": int(tokens.multilingual),
        "no_speech": tokens.no_speech,
        "non_speech_tokens": [token for token in tokens.suppressed if token < tokens.end],
        "transcribe": tokens.transcribe,
        "translate": tokens.translate,
        "sot_prev": tokens.previous,
        "sot_lm": tokens.previous - 1,
        "no_timestamps": tokens.no_timestamps,
        **({"n_alignment_heads": len(heads), "alignment_heads": heads} if attention else {}),
    }


def _pack(folder: Path, stem: str, metadata: dict[str, object]) -> None:
    """Turn the builder's NAME.onnx and NAME.data into one file or, past the limit, into NAME.onnx and NAME.weights."""
    path, data = folder / f"{stem}.onnx", folder / f"{stem}.data"
    model = onnx.load_model_from_string(path.read_bytes())
    del model.opset_import[1:]  # the runtime's own operators, which are not used
    texts = {key: ",".join(map(str, v)) if isinstance(v, list) else str(v) for key, v in metadata.items()}
    onnx.helper.set_model_props(model, texts)
    inline = data.stat().st_size <= _MOST_INLINE_BYTES
    with data.open("rb") as weights:
        for tensor in filter(onnx.external_data_helper.uses_external_data, model.graph.initializer):
            place = {entry.key: entry for entry in tensor.external_data}
            place["location"].value = f"{stem}.weights"
            if inline:
                weights.seek(int(place["offset"].value))
                tensor.raw_data = weights.read(int(place["length"].value))
                tensor.ClearField("external_data")
                tensor.ClearField("data_location")
    path.write_bytes(model.SerializeToString())
    if inline:
        data.unlink()
    else:
        data.rename(data.with_suffix(".weights"))


_FLOAT = element_type(np.float32)
_MOST_CODE = 63  # 7 bits, so that sums cannot saturate on a processor without VNNI
_BATCH, _TOKENS, _POSITIONS = "n_audio", "n_tokens", "n_positions"


def _ints(*values: int) -> Array:
    return np.array(values, np.int64)


class SherpaWhisper(WhisperGraph):
    """Its runtime binds by position. Both caches are (layers, batch, positions, width), with unscaled keys."""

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
        weights, scales = self.quantised_matrix(names, lambda rows: weight_codes(rows, np.int8(0), _MOST_CODE))
        codes, scale, zero = graph.multi(3, "DynamicQuantizeLinear", x)
        sums = graph.op("Cast", graph.op("MatMulInteger", codes, weights, zero, np.int8(0)), to=_FLOAT)
        return self.with_bias(graph.op("Mul", sums, graph.op("Mul", scale, scales)), names)

    def embed(self, tokens: str, positions: str) -> str:
        graph = self.graph
        halves = (rows.astype(np.float16) for rows in self.checkpoint.runs_of_rows(EMBEDDING))
        rows = graph.op("Gather", graph.weight(halves, self.checkpoint.shape(EMBEDDING)), tokens)
        places = graph.op("Gather", self.read("decoder.embed_positions.weight"), positions)
        return graph.op("Add", graph.op("Cast", rows, to=_FLOAT), places)

    def logits(self, states: str) -> str:
        return WhisperGraph.logits(self, states)


_PRECISIONS = {"": SherpaWhisper, ".int8": Int8SherpaWhisper}
