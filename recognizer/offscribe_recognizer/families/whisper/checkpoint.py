"""A Hugging Face Whisper checkpoint: its shape, and its tensors one at a time."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.models.files import CONFIG, GENERATION_CONFIG
from offscribe_recognizer.models.safetensors import Floats, StoredTensor, TensorCode, list_tensors, read_json

# Alignment keeps every chosen head's attention for a whole window, so the fallback choice needs a bound.
_MOST_FALLBACK_HEADS = 40
SOUND_POSITIONS = 1500  # of the encoder, for 30 seconds
EMBEDDING, _OUTPUT = "decoder.embed_tokens.weight", "proj_out.weight"

_ROWS_AT_ONCE = 2048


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
        """The sizes on which the encoder's shortcuts cost no words. Larger ones take the careful way."""
        return self.width <= 768

    @property
    def is_turbo(self) -> bool:
        return (self.mels, self.encoder_layers, self.decoder_layers) == (128, 32, 4)


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = read_json(folder / CONFIG)
        generation = folder / GENERATION_CONFIG
        self.generation = read_json(generation) if generation.exists() else {}
        try:
            self.dimensions = self._dimensions()
        except ValueError as error:
            raise ModelError(WhisperCode.NOT_STANDARD(path=folder / CONFIG, cause=str(error))) from error

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def shape(self, name: str) -> tuple[int, ...]:
        return self._find(name).shape

    def tensor(self, name: str, rows: slice = slice(None)) -> Floats:
        """A tensor, or some of its rows, as float32. Names come without the leading "model."."""
        return self._find(name).read(rows)

    def runs_of_rows(self, name: str) -> Iterator[Floats]:
        for first in range(0, self.shape(name)[0], _ROWS_AT_ONCE):
            yield self.tensor(name, slice(first, first + _ROWS_AT_ONCE))

    @property
    def output_layer(self) -> str:
        return "proj_out" if "proj_out.weight" in self else EMBEDDING.removesuffix(".weight")

    def _find(self, name: str) -> StoredTensor:
        if name not in self._tensors:
            raise self._lacks(name)
        return self._tensors[name]

    def _lacks(self, name: str) -> ModelError:
        return ModelError(WhisperCode.LACKS_TENSOR(folder=self.folder, tensor=name))

    @cached_property
    def _tensors(self) -> dict[str, StoredTensor]:
        tensors = list_tensors(self.folder)
        if EMBEDDING not in tensors and _OUTPUT in tensors:  # of two tied tensors, either may be the one saved
            tensors[EMBEDDING] = tensors.pop(_OUTPUT)
        self._check(tensors)
        return tensors

    def _check(self, tensors: dict[str, StoredTensor]) -> None:
        """Graphs of the wrong shape would fail late and obscurely, or not at all."""
        sizes = self.dimensions
        for name, shape in _expected_shapes(sizes, tensors):
            if name not in tensors or not tensors[name].is_float:
                raise self._lacks(name)
            if tensors[name].shape != shape:
                raise ModelError(
                    WhisperCode.WRONG_SHAPE(folder=self.folder, tensor=name, shape=tensors[name].shape, expected=shape)
                )
        for side, layers in (("encoder", sizes.encoder_layers), ("decoder", sizes.decoder_layers)):
            if f"{side}.layers.{layers}.fc1.weight" in tensors:
                raise ModelError(WhisperCode.EXTRA_LAYERS(folder=self.folder, side=side, layers=layers))
        if any(".lora_" in name for name in tensors):
            raise ModelError(TensorCode.UNMERGED_ADAPTER(folder=self.folder))

    def _dimensions(self) -> Dimensions:
        config = {"max_target_positions": 448, **self.config}

        def number(key: str, lowest: int = 1, highest: int = 1 << 20) -> int:
            value = config.get(key)
            if not isinstance(value, int) or not lowest <= value <= highest:
                raise ValueError(f"{key} is {value!r:.40}" if key in config else f"it has no {key}")
            return value

        for key, usual in (("activation_function", "gelu"), ("max_source_positions", SOUND_POSITIONS)):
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


def _expected_shapes(sizes: Dimensions, tensors: dict[str, StoredTensor]) -> Iterator[tuple[str, tuple[int, ...]]]:
    width = sizes.width

    def affine(name: str, *shape: int) -> list[tuple[str, tuple[int, ...]]]:
        return [(f"{name}.weight", shape), (f"{name}.bias", shape[:1])]

    yield from affine("encoder.conv1", width, sizes.mels, 3) + affine("encoder.conv2", width, width, 3)
    yield "encoder.embed_positions.weight", (SOUND_POSITIONS, width)
    yield "decoder.embed_positions.weight", (sizes.text_positions, width)
    yield from ((name, (sizes.vocabulary, width)) for name in (EMBEDDING, *{_OUTPUT} & tensors.keys()))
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
