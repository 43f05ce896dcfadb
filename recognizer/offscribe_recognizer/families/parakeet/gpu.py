"""Parakeet's encoder on a GPU, in the child process. The weights and the blocks' results stay on the device.

A run is one block, as Windows resets a GPU that is busy with one piece of work for 2 s.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soundfile

from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.families.parakeet.checkpoint import MOST_FRAMES, SUBSAMPLING, ParakeetCheckpoint, Weights
from offscribe_recognizer.families.parakeet.decoder import Encoder
from offscribe_recognizer.families.parakeet.features import normalised_log_mel
from offscribe_recognizer.families.parakeet.static_graphs import Dtype, StaticLayers, masks
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import Arrays
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat, NotFinite
from offscribe_recognizer.runtime.gpu import Buffer, Buffers, GpuDevice

LADDER = (64, 128, 256, MOST_FRAMES)  # the lengths, in frames, that have graphs
# Of the encoder's output, against the CPU's int8. docs/internals/engine.md has what right and wrong models give.
TOLERANCE = 0.25

_DTYPES: dict[str, Dtype] = {"fp16": np.float16, "fp32": np.float32}
_SAMPLE_SECONDS = 4


@dataclass(frozen=True)
class EncoderPart:
    name: str
    describe: Callable[[StaticLayers], bytes]
    shapes: Weights  # without their values, which would keep the whole model in the computer's memory too
    weights: Buffers


class GpuEncoder:
    def __init__(self, checkpoint: ParakeetCheckpoint, gpu: Gpu, precision: str, heartbeat: Heartbeat) -> None:
        self._sizes, self._dtype = checkpoint.dimensions, _DTYPES[precision]
        self._device = GpuDevice(gpu, self._dtype, heartbeat)
        self._graphs: dict[tuple[object, int], tuple[bytes, list[str]]] = {}
        self._parts = [
            self._upload("subsampling", StaticLayers.subsampling_graph, checkpoint.subsampling()),
            *(
                self._upload(f"block {n}", StaticLayers.block_graph, checkpoint.block(n))
                for n in range(self._sizes.blocks)
            ),
            self._upload("projection", StaticLayers.projection_graph, checkpoint.projection()),
        ]

    def encode(self, features: Floats) -> Floats:
        real = -(-len(features) // SUBSAMPLING)
        frames = next(length for length in LADDER if length >= real)
        padding = masks(len(features), frames, self._dtype)
        before = self._device.upload(np.pad(features, ((0, frames * SUBSAMPLING - len(features)), (0, 0)))[None, None])
        between = [self._device.zeros(1, frames, self._sizes.width) for _ in range(2)]
        for at, part in enumerate(self._parts):
            graph, masks_used = self._graph(part, frames)
            after = None if part is self._parts[-1] else between[at % 2]
            fetched = self.run(part, graph, before, {name: padding[name] for name in masks_used}, after)
            before = between[at % 2]
        encoded: Floats = fetched[0][0, :real].astype(np.float32)
        if not np.isfinite(encoded).all():
            raise NotFinite("the encoder's output holds NaN or infinity")
        return encoded

    def run(
        self, part: EncoderPart, graph: bytes, before: Buffer, arrays: Arrays, after: Buffer | None
    ) -> list[Floats]:
        """Without `after`, the result comes back to the CPU."""
        call = self._device.bind(graph, {**part.weights, "before": before}, {} if after is None else {"after": after})
        if after is None:
            return call.fetch(arrays)
        call.finish(arrays)
        return []

    def interrupt(self) -> None:
        """A run on a GPU cannot be interrupted. Its process is ended instead."""

    def _upload(self, name: str, describe: Callable[[StaticLayers], bytes], weights: Weights) -> EncoderPart:
        shapes = {key: np.broadcast_to(np.float32(0), array.shape) for key, array in weights.items()}
        return EncoderPart(name, describe, shapes, {key: self._device.upload(array) for key, array in weights.items()})

    def _graph(self, part: EncoderPart, frames: int) -> tuple[bytes, list[str]]:
        if (key := (part.describe, frames)) not in self._graphs:
            layers = StaticLayers(self._sizes, part.shapes, frames, self._dtype)
            self._graphs[key] = part.describe(layers), layers.masks_used
        return self._graphs[key]


def compare_encoders(reference: Encoder, encoder: Encoder, mels: int) -> None:
    """A GPU against the CPU, on a few words. fp16 and drivers can be wrong without giving any NaN."""
    samples = soundfile.read(asset("sample.ogg"), _SAMPLE_SECONDS * SAMPLE_RATE, dtype="float32")[0]
    expected, encoded = (each.encode(normalised_log_mel(samples, mels)) for each in (reference, encoder))
    if (gap := float(np.linalg.norm(encoded - expected) / np.linalg.norm(expected))) > TOLERANCE:
        raise Fault(Failure.WRONG_RESULT, f"the encoder's output differs from the CPU's by {gap:.0%}")
