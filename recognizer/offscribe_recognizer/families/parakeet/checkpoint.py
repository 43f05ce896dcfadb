"""A Hugging Face Parakeet checkpoint: its shape, and its weights a part at a time, with constant factors folded in."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from offscribe_recognizer.core.errors import Code, ModelError
from offscribe_recognizer.models.files import CONFIG
from offscribe_recognizer.models.safetensors import Floats, StoredTensor, TensorCode, list_tensors, read_json

SUBSAMPLING = 8  # frames of features to one of the encoder
MOST_FRAMES = 384  # of the encoder, 30.7 s; relative positions are worked out this far
_BATCH_NORM_EPSILON = 1e-5

Weights = dict[str, Floats]  # a linear layer's are NAME.weight, (outputs, inputs), and NAME.bias if it has one


class ParakeetCode(Code):
    NOT_TDT = "{path} is not that of a Parakeet TDT model ({cause}): use nvidia/parakeet-tdt-0.6b-v3 or a fine-tune."
    TENSOR_DIFFERS = "{folder}: {tensor} is missing or does not fit config.json; take all files from the same model."
    TOKENIZER_DIFFERS = "{path} is damaged or another model's: take all files from the same model."
    NO_EXPORT = "{model} cannot be exported: only Whisper models can be written in sherpa-onnx's layout."


@dataclass(frozen=True)
class ParakeetDimensions:
    mels: int
    channels: int  # of the subsampling
    width: int
    hidden: int  # of the feed-forward layers
    blocks: int
    heads: int
    kernel: int
    joint_width: int  # the predictor's too
    predictor_layers: int
    vocabulary: int  # the blank is the last
    durations: tuple[int, ...]  # in frames, of the joint's outputs after the tokens

    @property
    def head_size(self) -> int:
        return self.width // self.heads

    @property
    def blank(self) -> int:
        return self.vocabulary - 1


class ParakeetCheckpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        config = read_json(folder / CONFIG)
        try:
            self.dimensions = _dimensions(config)
        except ValueError as error:
            raise ModelError(ParakeetCode.NOT_TDT(path=folder / CONFIG, cause=str(error))) from error
        self._scales_input = bool(config["encoder_config"].get("scale_input", True))

    def subsampling(self) -> Weights:
        sizes, channels = self.dimensions, self.dimensions.channels
        read = _Reader(self, "encoder.subsampling")
        for stage, at in enumerate((0, 2, 5)):
            read.layer(f"layers.{at}", channels, 1, 3, 3, called=f"strided_{stage}")
            if stage:
                read.layer(f"layers.{at + 1}", channels, channels, 1, 1, called=f"pointwise_{stage}")
        factor = sizes.width**0.5 if self._scales_input else 1
        read.layer("linear", sizes.width, channels * sizes.mels // SUBSAMPLING, factor=factor)
        return read.weights

    def block(self, number: int) -> Weights:
        sizes, width = self.dimensions, self.dimensions.width
        read, scale = _Reader(self, f"encoder.layers.{number}"), sizes.head_size**-0.5
        for norm in ("feed_forward1", "self_att", "conv", "feed_forward2", "out"):
            read.layer(f"norm_{norm}", width)
        for half in ("feed_forward1", "feed_forward2"):
            read.layer(f"{half}.linear1", sizes.hidden, width)
            read.layer(f"{half}.linear2", width, sizes.hidden, factor=0.5)
        for part in "qkvo":
            read.layer(f"self_attn.{part}_proj", width, width, called=part, factor=scale if part == "q" else 1)
        for name, bias in (("content_bias", "bias_u"), ("position_bias", "bias_v")):
            read.weights[name] = read.tensor(f"self_attn.{bias}", sizes.heads, sizes.head_size)[:, None] * scale
        positions = read.tensor("self_attn.relative_k_proj.weight", width, width) @ _sinusoids(width).T
        read.weights["positions"] = positions.reshape(sizes.heads, sizes.head_size, -1)
        return read.weights | self._convolution(number)

    def projection(self) -> Weights:
        read = _Reader(self)
        read.layer("encoder_projector", self.dimensions.joint_width, self.dimensions.width, called="linear")
        return read.weights

    def predictor(self) -> Weights:
        """Each LSTM layer is one linear layer, of its input and its state side by side."""
        sizes, read, width = self.dimensions, _Reader(self, "decoder"), self.dimensions.joint_width
        read.layer("embedding", sizes.vocabulary, width)
        read.layer("decoder_projector", width, width, called="linear")
        for layer in range(sizes.predictor_layers):
            sides = f"ih_l{layer}", f"hh_l{layer}"
            matrices = [read.tensor(f"lstm.weight_{side}", 4 * width, width) for side in sides]
            read.weights[f"lstm_{layer}.weight"] = np.hstack(matrices)
            read.weights[f"lstm_{layer}.bias"] = np.add(
                *(read.tensor(f"lstm.bias_{side}", 4 * width) for side in sides)
            )
        return read.weights

    def joint(self) -> Weights:
        sizes, read = self.dimensions, _Reader(self, "joint")
        read.layer("head", sizes.vocabulary + len(sizes.durations), sizes.joint_width, called="linear")
        return read.weights

    def _convolution(self, number: int) -> Weights:
        """The pointwise convolutions as linear layers, and the depthwise one with its batch norm."""
        read, width = _Reader(self, f"encoder.layers.{number}.conv"), self.dimensions.width
        read.layer("pointwise_conv1", 2 * width, width, 1, called="gated")
        read.layer("pointwise_conv2", width, width, 1, called="pointwise")
        weights = {name: array.squeeze(2) if array.ndim == 3 else array for name, array in read.weights.items()}
        for part in ("weight", "bias"):
            if (both := weights.pop(f"gated.{part}", None)) is not None:
                weights[f"signal.{part}"], weights[f"gate.{part}"] = np.split(both, 2)
        read.layer("depthwise_conv", width, 1, self.dimensions.kernel)
        gain, shift, mean, variance = (
            read.tensor(f"norm.{part}", width) for part in ("weight", "bias", "running_mean", "running_var")
        )
        gain = gain / np.sqrt(variance + _BATCH_NORM_EPSILON)
        weights["depthwise.weight"] = read.weights["depthwise_conv.weight"] * gain[:, None, None]
        weights["depthwise.bias"] = shift + (read.weights.get("depthwise_conv.bias", 0) - mean) * gain
        return weights

    @cached_property
    def tensors(self) -> dict[str, StoredTensor]:
        tensors = list_tensors(self.folder)
        if any(".lora_" in name for name in tensors):
            raise ModelError(TensorCode.UNMERGED_ADAPTER(folder=self.folder))
        if (extra := f"encoder.layers.{self.dimensions.blocks}.norm_out.weight") in tensors:
            raise ModelError(ParakeetCode.TENSOR_DIFFERS(folder=self.folder, tensor=extra))
        return tensors


class _Reader:
    """Collects the tensors below one prefix, each checked against the shape that config.json gives it."""

    def __init__(self, checkpoint: ParakeetCheckpoint, prefix: str = "") -> None:
        self._checkpoint, self._prefix = checkpoint, f"{prefix}." if prefix else ""
        self.weights: Weights = {}

    def tensor(self, name: str, *shape: int) -> Floats:
        stored = self._checkpoint.tensors.get(self._prefix + name)
        if stored is None or not stored.is_float or stored.shape != shape:
            raise ModelError(ParakeetCode.TENSOR_DIFFERS(folder=self._checkpoint.folder, tensor=self._prefix + name))
        return stored.read()

    def layer(self, name: str, *shape: int, called: str = "", factor: float = 1) -> None:
        self.weights[f"{called or name}.weight"] = self.tensor(f"{name}.weight", *shape) * np.float32(factor)
        if f"{self._prefix}{name}.bias" in self._checkpoint.tensors:
            self.weights[f"{called or name}.bias"] = self.tensor(f"{name}.bias", shape[0]) * np.float32(factor)


def _sinusoids(width: int) -> Floats:
    """A row for each distance from MOST_FRAMES - 1 down to -MOST_FRAMES, with sines and cosines interleaved."""
    angles = np.outer(np.arange(MOST_FRAMES - 1, -MOST_FRAMES - 1, -1), 10_000.0 ** -(np.arange(0, width, 2) / width))
    return np.stack([np.sin(angles), np.cos(angles)], axis=2, dtype=np.float32).reshape(-1, width)


def _dimensions(config: dict[str, Any]) -> ParakeetDimensions:
    if config.get("model_type") != "parakeet_tdt" or not isinstance(encoder := config.get("encoder_config"), dict):
        raise ValueError(f"model_type is {config.get('model_type')!r:.40}")

    def number(settings: dict[str, Any], key: str, multiple_of: int = 1) -> int:
        value = settings.get(key)
        if not isinstance(value, int) or not 0 < value <= 1 << 20 or value % multiple_of:
            raise ValueError(f"{key} is {value!r:.40}")
        return value

    vocabulary, heads = number(config, "vocab_size"), number(encoder, "num_attention_heads")
    for settings, key, usual in (
        (config, "hidden_act", "relu"),
        (config, "blank_token_id", vocabulary - 1),
        (encoder, "hidden_act", "silu"),
        (encoder, "subsampling_factor", SUBSAMPLING),
    ):
        if settings.get(key, usual) != usual:
            raise ValueError(f"{key} is {settings[key]!r:.40}, not {usual}")
    durations = config.get("durations")
    if not isinstance(durations, list) or not durations or not all(isinstance(n, int) and n >= 0 for n in durations):
        raise ValueError(f"durations is {durations!r:.40}")
    return ParakeetDimensions(
        mels=number(encoder, "num_mel_bins", SUBSAMPLING),
        channels=number(encoder, "subsampling_conv_channels"),
        width=number(encoder, "hidden_size", 2 * heads),
        hidden=number(encoder, "intermediate_size"),
        blocks=number(encoder, "num_hidden_layers"),
        heads=heads,
        kernel=number(encoder, "conv_kernel_size"),
        joint_width=number(config, "decoder_hidden_size"),
        predictor_layers=number(config, "num_decoder_layers"),
        vocabulary=vocabulary,
        durations=tuple(durations),
    )
