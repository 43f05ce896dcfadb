"""A Hugging Face Whisper checkpoint: its shape, and its tensors one at a time."""

import json
import math
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.files import CONFIG, GENERATION_CONFIG, checked_files

Floats = NDArray[np.float32]

# Alignment keeps every chosen head's attention for a whole window, so the fallback choice needs a bound.
_MOST_FALLBACK_HEADS = 40
_STORED_AS = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_SOUND_POSITIONS = 1500
_EMBEDDING, _OUTPUT = "decoder.embed_tokens.weight", "proj_out.weight"
# Transformers' own prefix, and those that torch.compile and distributed training leave.
_PREFIXES = re.compile(r"^((model|module|_orig_mod)\.)+")


@dataclass(frozen=True)
class Dimensions:
    mels: int
    width: int
    vocabulary: int
    encoder_layers: int
    encoder_heads: int
    decoder_layers: int
    decoder_heads: int
    text_positions: int
    alignment_heads: tuple[tuple[int, int], ...]  # (layer, head), sorted

    @property
    def head_size(self) -> int:
        return self.width // self.decoder_heads

    @property
    def up_to_small(self) -> bool:
        """The sizes on which shortcuts have been measured. Larger ones take the careful way."""
        return self.width <= 768


@dataclass(frozen=True)
class _Stored:
    path: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    @property
    def is_float(self) -> bool:
        return self.dtype in _STORED_AS


class Checkpoint:
    """Reads safetensors directly: the library's numpy side has no bfloat16, and maps whole files into memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = read_json(folder / CONFIG)
        generation = folder / GENERATION_CONFIG
        self.generation = read_json(generation) if generation.exists() else {}
        try:
            self.dimensions = self._dimensions()
        except ValueError as error:
            raise ModelError(f"{folder / CONFIG} is not that of a standard Whisper model: {error}.") from error

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def shape(self, name: str) -> tuple[int, ...]:
        return self._find(name).shape

    def tensor(self, name: str, rows: slice = slice(None)) -> Floats:
        """A tensor, or some of its rows, as float32. Names come without the leading "model."."""
        stored = self._find(name)
        first, last, _ = rows.indices(stored.shape[0])
        dtype, row = np.dtype(_STORED_AS[stored.dtype]), math.prod(stored.shape[1:])
        count = (last - first) * row
        try:
            values = np.fromfile(stored.path, dtype, count, offset=stored.offset + first * row * dtype.itemsize)
        except OSError as error:
            raise ModelError(
                f"{stored.path} cannot be read ({error.strerror}): check that its disk is there."
            ) from error
        if values.size != count:
            raise ModelError(f"{stored.path}: the file is cut off; fetch the model again.")
        if stored.dtype == "BF16":
            values = (values.astype(np.uint32) << 16).view(np.float32)
        floats = values.astype(np.float32, copy=False).reshape(last - first, *stored.shape[1:])
        if not np.isfinite(floats).all():
            raise ModelError(f"{stored.path}: {name} holds NaN or infinity, so the file or its training went wrong.")
        return floats

    def _find(self, name: str) -> _Stored:
        if name not in self._tensors:
            raise self._lacks(name)
        return self._tensors[name]

    def _lacks(self, name: str) -> ModelError:
        return ModelError(f"{self.folder}: the weights lack {name}; use a whole Whisper model and its own {CONFIG}.")

    @cached_property
    def _tensors(self) -> dict[str, _Stored]:
        files = [file for file in checked_files(self.folder) if file.endswith(".safetensors")]
        tensors = {name: stored for file in files for name, stored in _read_header(self.folder / file).items()}
        if _EMBEDDING not in tensors and _OUTPUT in tensors:  # of two tied tensors, either may be the one saved
            tensors[_EMBEDDING] = tensors.pop(_OUTPUT)
        self._check(tensors)
        return tensors

    def _check(self, tensors: dict[str, _Stored]) -> None:
        """Graphs of the wrong shape would fail late and obscurely, or not at all."""
        sizes = self.dimensions
        if odd := next((s for name, s in tensors.items() if name.endswith(".weight") and not s.is_float), None):
            raise ModelError(f"{odd.path} is quantised ({odd.dtype}): use the fp32, fp16 or bf16 model it came from.")
        for name, shape in _expected_shapes(sizes, tensors):
            if name not in tensors or not tensors[name].is_float:
                raise self._lacks(name)
            if tensors[name].shape != shape:
                raise self._mismatch(f"{name} has the shape {tensors[name].shape}, not {shape}")
        for side, layers in (("encoder", sizes.encoder_layers), ("decoder", sizes.decoder_layers)):
            if f"{side}.layers.{layers}.fc1.weight" in tensors:
                raise self._mismatch(f"the {side} has more than {layers} layers")
        if any(".lora_" in name for name in tensors):
            raise ModelError(f"{self.folder} holds a LoRA adapter that is not merged: merge it, and save it again.")

    def _mismatch(self, how: str) -> ModelError:
        return ModelError(f"{self.folder}: the weights do not fit {CONFIG} ({how}); take both from the same model.")

    def _dimensions(self) -> Dimensions:
        config = {"max_target_positions": 448, **self.config}

        def number(key: str, lowest: int = 1, highest: int = 1 << 20) -> int:
            value = config.get(key)
            if not isinstance(value, int) or not lowest <= value <= highest:
                raise ValueError(f"{key} is {value!r:.40}" if key in config else f"it has no {key}")
            return value

        for key, usual in (("activation_function", "gelu"), ("max_source_positions", _SOUND_POSITIONS)):
            if config.get(key, usual) != usual:
                raise ValueError(f"{key} is {config[key]!r:.40}, not {usual}")
        width, layers = number("d_model"), number("decoder_layers", highest=256)
        heads = number("encoder_attention_heads", highest=256), number("decoder_attention_heads", highest=256)
        if any(width % count for count in heads):
            raise ValueError("d_model is not a multiple of the number of heads")
        return Dimensions(
            mels=number("num_mel_bins", highest=256),
            width=width,
            vocabulary=number("vocab_size"),
            encoder_layers=number("encoder_layers", highest=256),
            encoder_heads=heads[0],
            decoder_layers=layers,
            decoder_heads=heads[1],
            text_positions=number("max_target_positions", lowest=448),
            alignment_heads=_alignment_heads(self.generation.get("alignment_heads"), layers, heads[1]),
        )


def _alignment_heads(listed: Any, layers: int, heads: int) -> tuple[tuple[int, int], ...]:
    try:
        chosen = sorted({(int(layer), int(head)) for layer, head in listed})
    except (TypeError, ValueError, OverflowError):
        chosen = []
    # Distilled models often carry their teacher's list, which means nothing for them.
    if chosen and all(0 <= layer < layers and 0 <= head < heads for layer, head in chosen):
        return tuple(chosen)
    upper = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
    return tuple(upper[:: math.ceil(len(upper) / _MOST_FALLBACK_HEADS)])


def _expected_shapes(sizes: Dimensions, tensors: dict[str, _Stored]) -> Iterator[tuple[str, tuple[int, ...]]]:
    width = sizes.width

    def affine(name: str, *shape: int) -> list[tuple[str, tuple[int, ...]]]:
        return [(f"{name}.weight", shape), (f"{name}.bias", shape[:1])]

    yield from affine("encoder.conv1", width, sizes.mels, 3) + affine("encoder.conv2", width, width, 3)
    yield "encoder.embed_positions.weight", (_SOUND_POSITIONS, width)
    yield "decoder.embed_positions.weight", (sizes.text_positions, width)
    yield from ((name, (sizes.vocabulary, width)) for name in (_EMBEDDING, *{_OUTPUT} & tensors.keys()))
    for side, layers, attentions in (
        ("encoder", sizes.encoder_layers, ["self_attn"]),
        ("decoder", sizes.decoder_layers, ["self_attn", "encoder_attn"]),
    ):
        yield from affine(f"{side}.layer_norm", width)
        for layer in (f"{side}.layers.{n}" for n in range(layers)):
            for attention in (f"{layer}.{kind}" for kind in attentions):
                yield f"{attention}.k_proj.weight", (width, width)
                yield from affine(f"{attention}_layer_norm", width)
                for part in ("q", "v", "out"):
                    yield from affine(f"{attention}.{part}_proj", width, width)
            hidden = math.prod(stored.shape) if (stored := tensors.get(f"{layer}.fc1.bias")) else 4 * width
            yield from affine(f"{layer}.fc1", hidden, width) + affine(f"{layer}.fc2", width, hidden)
            yield from affine(f"{layer}.final_layer_norm", width)


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError) as error:
        raise ModelError(f"{path} is missing or damaged: get that file again.") from error


def _read_header(path: Path) -> dict[str, _Stored]:
    try:
        with path.open("rb") as file:
            (size,) = struct.unpack("<Q", file.read(8))
            header = json.loads(file.read(min(size, path.stat().st_size)))
        header.pop("__metadata__", None)
        return {_PREFIXES.sub("", name): _stored(path, 8 + size, entry) for name, entry in header.items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError, struct.error) as error:
        raise ModelError(f"{path} is missing or damaged: get that file again.") from error


def _stored(path: Path, start: int, entry: dict[str, Any]) -> _Stored:
    first, last = map(int, entry["data_offsets"])
    stored = _Stored(path, start + first, str(entry["dtype"]), tuple(map(int, entry["shape"])))
    if stored.is_float:
        length = math.prod(stored.shape) * np.dtype(_STORED_AS[stored.dtype]).itemsize
        if first < 0 or last - first != length:
            raise ValueError("a tensor's place does not fit its shape")
    return stored
