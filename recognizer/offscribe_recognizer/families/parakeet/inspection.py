"""A model's graphs as one device gets them, each with the inputs that it is given for the sample.

The model runs on the CPU here, a GPU's graphs too, so that the inputs can be read and do not depend on the device.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.engine.protocols import GraphRun, Visit
from offscribe_recognizer.families.parakeet.checkpoint import ParakeetCheckpoint
from offscribe_recognizer.families.parakeet.cpu import CpuEncoder, CpuTransducer
from offscribe_recognizer.families.parakeet.features import normalised_log_mel
from offscribe_recognizer.families.parakeet.gpu import EncoderPart, GpuEncoder
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import Arrays, CpuSession
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat, NotFinite
from offscribe_recognizer.runtime.gpu import Buffer


def visit_cpu_graphs(checkpoint: ParakeetCheckpoint, folder: Path, samples: Samples, visit: Visit) -> None:
    sizes, tapped = checkpoint.dimensions, partial(_TappedSession, visit)
    frames = CpuEncoder(tapped(folder / "encoder.onnx"), sizes).encode(normalised_log_mel(samples, sizes.mels))
    transducer = CpuTransducer(folder, sizes, tapped)
    transducer.join(frames[0], transducer.predict(sizes.blank, None))


def visit_gpu_graphs(checkpoint: ParakeetCheckpoint, precision: str, samples: Samples, visit: Visit) -> None:
    """Only the encoder runs on a GPU."""
    with suppress(NotFinite):
        _TappedEncoder(checkpoint, precision, visit).encode(normalised_log_mel(samples, checkpoint.dimensions.mels))


class _TappedSession(CpuSession):
    def __init__(self, visit: Visit, path: Path) -> None:
        super().__init__(path, mapped=True)
        self._visit = visit

    def run(self, inputs: Arrays, into: Arrays, binding: Any = None) -> None:
        self._visit(GraphRun(self.path.stem, self.path, lambda: inputs))
        super().run(inputs, into, binding)


class _TappedEncoder(GpuEncoder):
    def __init__(self, checkpoint: ParakeetCheckpoint, precision: str, visit: Visit) -> None:
        super().__init__(checkpoint, Gpu(kind="cpu", name="CPU"), precision, Heartbeat())
        self._visit = visit

    def run(
        self, part: EncoderPart, graph: bytes, before: Buffer, arrays: Arrays, after: Buffer | None
    ) -> list[Floats]:
        def inputs() -> Arrays:
            buffers: dict[str, Any] = {**part.weights, "before": before}
            return {**arrays, **{name: np.array(buffer.numpy()) for name, buffer in buffers.items()}}

        self._visit(GraphRun(part.name, graph, inputs, weight_inputs=frozenset(part.weights)))
        return super().run(part, graph, before, arrays, after)
