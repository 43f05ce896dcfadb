"""The CPU's graphs: the encoder, whole and in parts, the predictor and the joint."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnx

from offscribe_recognizer.families.parakeet.architecture import STRIDED, ParakeetLayers
from offscribe_recognizer.families.parakeet.checkpoint import ParakeetCheckpoint, ParakeetDimensions, Weights
from offscribe_recognizer.families.parakeet.smoothing import Smoother
from offscribe_recognizer.runtime.fused_graph import Activation, FusedOperators
from offscribe_recognizer.runtime.graph import (
    MICROSOFT,
    ONE,
    Graph,
    Operand,
    Quantiser,
    element_type,
    new_graph,
    paired_codes,
)

_CHANNELS_AT_ONCE = 8
_SILU_DIP = 0.28  # it is never further below zero


class FloatLayers(ParakeetLayers):
    def weight(self, name: str) -> Operand:
        return self.weights[name]

    def product(self, x: str, name: str) -> str:
        return self.graph.op("MatMul", x, self.weights[f"{name}.weight"].T)

    def lengths(self, x: str, times: Sequence[int], plus: Sequence[int]) -> Operand:
        op = self.graph.op
        return op("Add", op("Mul", op("Shape", x, start=1, end=2), np.array(times)), np.array(plus))

    def first_convolutions(self, features: str) -> str:
        """A few channels at a time: between the two, all of them would take 100 MB."""
        op, parts = self.graph.op, []
        for first in range(0, self.sizes.channels, _CHANNELS_AT_ONCE):
            plain, depthwise = (
                [
                    self.weights[f"strided_{stage}.{part}"][first : first + _CHANNELS_AT_ONCE]
                    for part in ("weight", "bias")
                ]
                for stage in (0, 1)
            )
            x = op("Relu", op("Conv", features, *plain, **STRIDED))
            parts.append(op("Conv", x, *depthwise, group=len(depthwise[0]), **STRIDED))
        return op("Concat", *parts, axis=1)


class Int8Layers(FloatLayers):
    """Weights have a scale for each output, in codes that saturate no processor. Activations have one for a window."""

    def __init__(self, graph: Graph, sizes: ParakeetDimensions, weights: Weights) -> None:
        super().__init__(graph, sizes, weights)
        self._quantised = cache(partial(graph.multi, 3, "DynamicQuantizeLinear"))

    def linear(self, x: str, name: str) -> str:
        codes, scale, zero = self._quantised(x)
        return self._product(codes, scale, zero, name, self.weights.get(f"{name}.bias", ""))

    def silu_linear(self, x: str, name: str) -> str:
        """A scale for each frame, as a few frames have peaks far above the others'."""
        codes, scales, zero = Quantiser(self.graph).rectified_rows(self.silu(x), _SILU_DIP)
        return self.with_bias(self.graph.op("Mul", self._product(codes, ONE, zero, name), scales), name)

    def weight(self, name: str) -> Operand:
        return (
            self.weights[name].astype(np.float16) if name in ("positions", "embedding.weight") else self.weights[name]
        )

    def positions(self, x: str) -> str:
        return self.graph.op("Cast", super().positions(x), to=element_type(np.float32))

    def _product(self, codes: str, scale: Operand, zero: Operand, name: str, bias: Operand = "") -> str:
        weights, scales = paired_codes(self.weights[f"{name}.weight"])
        factors = codes, weights.T, scale, scales, zero, np.int8(0), bias
        return self.graph.op("MatMulIntegerToFloat", *factors, domain=MICROSOFT)


class FusedLayers(Int8Layers):
    """A block's products in the fused operators, which give each frame a scale of its own."""

    def __init__(self, graph: Graph, sizes: ParakeetDimensions, weights: Weights, *, narrow: bool) -> None:
        super().__init__(graph, sizes, weights)
        self._fused = FusedOperators(graph, narrow=narrow, hurried=True)

    def linear(self, x: str, name: str) -> str:
        return self._fused.linear(x, self._layer(name))

    def silu_linear(self, x: str, name: str) -> str:
        return self._fused.linear(x, self._layer(name), before=Activation.SILU)

    def feed_forward(self, x: str, name: str) -> str:
        first, second = self._layer(f"{name}.linear1"), self._layer(f"{name}.linear2")
        norm = np.stack([self.weights[f"norm_{name}.{part}"] for part in ("weight", "bias")])
        return self._fused.linear(x, first, norm=norm, after=Activation.SILU, second=second)

    def _layer(self, name: str) -> str:
        weights = self.weights[f"{name}.weight"]
        return self._fused.layer([(weights, self.weights.get(f"{name}.bias"))], *weights.shape)


Layers = Callable[[Weights], FloatLayers]


def build_cpu_graphs(
    checkpoint: ParakeetCheckpoint, precision: str, folder: Path, progress: Callable[[float], None]
) -> None:
    """`precision` is fp32, int8, fused-int8, or fused-int7 for a processor without VNNI."""

    def layers(graph: Graph) -> Layers:
        return partial(FloatLayers if precision == "fp32" else Int8Layers, graph, checkpoint.dimensions)

    with new_graph(folder, "encoder") as graph:
        inner = layers(graph)
        if precision.startswith("fused"):
            inner = partial(FusedLayers, graph, checkpoint.dimensions, narrow=precision == "fused-int7")
        between = _encoder(graph, layers(graph), inner, checkpoint, _blocks(checkpoint, precision, progress))
    _write_parts(folder, ["features", *between, "frames"])
    with new_graph(folder, "predictor") as graph:
        _predictor(layers(graph)(checkpoint.predictor()))
    with new_graph(folder, "joint") as graph:
        _joint(layers(graph)(checkpoint.joint()))
    progress(1.0)


def _blocks(checkpoint: ParakeetCheckpoint, precision: str, progress: Callable[[float], None]) -> Iterator[Weights]:
    sizes = checkpoint.dimensions
    adjusted = dict if precision == "fp32" else Smoother(sizes, checkpoint.subsampling()).smoothed
    for number in range(sizes.blocks):
        yield adjusted(checkpoint.block(number))
        progress((number + 1) / (sizes.blocks + 1))


def _encoder(
    graph: Graph, layers: Layers, inner: Layers, checkpoint: ParakeetCheckpoint, blocks: Iterator[Weights]
) -> list[str]:
    """Returns the blocks' inputs."""
    sizes, between = checkpoint.dimensions, []
    x = layers(checkpoint.subsampling()).subsampling(graph.input("features", np.float32, (1, 1, "steps", sizes.mels)))
    for weights in blocks:
        between.append(x)
        x = inner(weights).block(x)
    x = layers(checkpoint.projection()).linear(x, "linear")
    graph.output("frames", x, np.float32, (1, "length", sizes.joint_width))
    return between


def _write_parts(folder: Path, cuts: list[str]) -> None:
    """The encoder again, a block to a file and with the same weights, so that low memory can load one at a time."""
    whole = onnx.load(folder / "encoder.onnx", load_external_data=False)
    whole.graph.value_info.extend(
        onnx.helper.make_tensor_value_info(x, element_type(np.float32), None) for x in cuts[1:-1]
    )
    extractor = onnx.utils.Extractor(whole)
    for number, (before, after) in enumerate(pairwise(cuts)):
        machine = [each.name for each in whole.graph.input[1:] if number]  # of fused blocks
        part, names = extractor.extract_model([before, *machine], [after]), {before: "before", after: "after"}
        part.graph.input[0].name, part.graph.output[0].name = names.values()
        for values in (side for node in part.graph.node for side in (node.input, node.output)):
            values[:] = [names.get(value, value) for value in values]
        (folder / f"part_{number}.onnx").write_bytes(part.SerializeToString())


def _predictor(layers: FloatLayers) -> None:
    """A token and the state before it, to the state after it and what the joint takes."""
    graph, sizes = layers.graph, layers.sizes
    shape = 2 * sizes.predictor_layers, 1, sizes.joint_width
    x = graph.op("Gather", layers.weight("embedding.weight"), graph.input("token", np.int64, (1, 1)))
    x = graph.op("Cast", x, to=element_type(np.float32))
    before, after = graph.multi(shape[0], "Split", graph.input("state", np.float32, shape)), []
    for layer in range(sizes.predictor_layers):
        x, cell = layers.lstm(x, before[2 * layer], before[2 * layer + 1], layer)
        after += [x, cell]
    graph.output("prediction", layers.linear(x, "linear"), np.float32, (1, 1, sizes.joint_width))
    graph.output("next_state", graph.op("Concat", *after, axis=0), np.float32, shape)


def _joint(layers: FloatLayers) -> None:
    graph, sizes = layers.graph, layers.sizes
    both = (graph.input(name, np.float32, (1, 1, sizes.joint_width)) for name in ("frame", "prediction"))
    logits = graph.reshape(layers.linear(graph.op("Relu", graph.op("Add", *both)), "linear"), -1)
    tokens, durations = graph.multi(2, "Split", logits, np.array([sizes.vocabulary, len(sizes.durations)]))
    graph.output("tokens", graph.op("LogSoftmax", tokens), np.float32, (sizes.vocabulary,))
    graph.output("durations", durations, np.float32, (len(sizes.durations),))
