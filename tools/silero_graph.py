"""Writes Silero VAD's convolutions as matrix products: the same probabilities in a third of the time.

`python tools/silero_graph.py` writes the graph that ships with the program again, from its makers' file.
"""

import io
import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

from offscribe_recognizer.audio.vad import GRAPH
from offscribe_recognizer.runtime.graph import Array, Graph

ORIGINAL = Path(__file__).parents[1] / "tests/audio/silero_vad_16k_sequence.onnx"
_HOP, _SLICES, _BINS, _STATE = 128, 4, 129, 128


class _WithoutDataFile(Graph):
    _inline_bytes = sys.maxsize


def rewritten(original: Path) -> bytes:
    model = onnx.load(original)
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    graph = _WithoutDataFile("silero", io.BytesIO())
    x, length = _spectrum(graph, weights["stft.forward_basis_buffer"][:, 0]), _SLICES
    for layer, stride in enumerate((1, 2, 2, 1)):
        matrix = _as_matrix(weights[f"encoder.{layer}.weight"], length, stride)
        length = -(-length // stride)
        x = graph.op("Relu", graph.op("Gemm", x, matrix, np.tile(weights[f"encoder.{layer}.bias"], length)))
    (lstm,) = (node for node in model.graph.node if node.op_type == "LSTM")
    before = (graph.input(name, np.float32, (1, 1, _STATE)) for name in "hc")
    gates = (weights[name] for name in lstm.input[1:4])
    x, *after = graph.multi(3, "LSTM", graph.reshape(x, 0, 1, _STATE), *gates, "", *before, hidden_size=_STATE)
    x = graph.op("Relu", graph.reshape(x, 0, _STATE))
    x = graph.op("Sigmoid", graph.op("Gemm", x, weights["output.weight"][0], weights["output.bias"]))
    graph.output("speech_probs", graph.reshape(x, -1), np.float32, ("frames",))
    for name, state in zip(("hn", "cn"), after, strict=True):
        graph.output(name, state, np.float32, (1, 1, _STATE))
    return graph.serialised()


def _spectrum(graph: Graph, basis: Array) -> str:
    """Each frame's magnitudes, slice after slice. Its last slice runs into a mirror image of its end."""
    samples = graph.input("input", np.float32, ("frames", _SLICES * _HOP + _HOP // 2))
    hops = graph.reshape(graph.op("Pad", samples, np.array([0, 0, 0, _HOP // 2]), mode="reflect"), 0, -1, _HOP)
    slices = graph.reshape(graph.op("Gather", hops, np.arange(_SLICES)[:, None] + [0, 1], axis=1), -1, 2 * _HOP)
    real, imaginary = (graph.op("MatMul", slices, half.T) for half in (basis[:_BINS], basis[_BINS:]))
    power = graph.op("Add", graph.op("Mul", real, real), graph.op("Mul", imaginary, imaginary))
    return graph.reshape(graph.op("Sqrt", power), -1, _SLICES * _BINS)


def _as_matrix(kernel: Array, length: int, stride: int) -> Array:
    """A convolution of three taps over so few positions, with the positions' channels side by side."""
    outputs, inputs, taps = kernel.shape
    starts = range(0, length, stride)
    padded = np.zeros((length + 2, inputs, len(starts), outputs), np.float32)
    for at, start in enumerate(starts):
        padded[start : start + taps, :, at] = kernel.T
    return padded[1:-1].reshape(length * inputs, -1)


if __name__ == "__main__":
    GRAPH.write_bytes(rewritten(ORIGINAL))
