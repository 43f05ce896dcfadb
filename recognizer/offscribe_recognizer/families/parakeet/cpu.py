"""Parakeet on the CPU's dynamic graphs."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from offscribe_recognizer.families.parakeet.checkpoint import SUBSAMPLING, ParakeetDimensions
from offscribe_recognizer.families.parakeet.search import Prediction
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import Arrays, CpuSession


class CpuEncoder:
    def __init__(self, session: CpuSession, sizes: ParakeetDimensions) -> None:
        self._session, self._width = session, sizes.joint_width
        self._running: set[int] = set()  # the threads that encode now

    def encode(self, features: Floats) -> Floats:
        frames = _empty_frames(features, self._width)
        self._running.add(threading.get_ident())
        try:
            inputs = {"features": features[None, None], **self._session.machine(len(self._running))}
            self._session.run(inputs, into={"frames": frames})
        finally:
            self._running.remove(threading.get_ident())
        return frames.squeeze(0)

    def interrupt(self) -> None:
        self._session.interrupt()


class LowMemoryEncoder:
    """Loads one block at a time, with its weights mapped from the file."""

    def __init__(self, folder: Path, sizes: ParakeetDimensions, threads: int) -> None:
        self._paths = [folder / f"part_{number}.onnx" for number in range(sizes.blocks + 1)]
        self._sizes, self._open = sizes, partial(CpuSession, threads=threads, mapped=True)
        self._interrupted = False

    def encode(self, features: Floats) -> Floats:
        x = features[None, None]
        for path in self._paths:
            if self._interrupted:
                raise InterruptedError
            after = _empty_frames(features, self._sizes.joint_width if path is self._paths[-1] else self._sizes.width)
            session = self._open(path)
            session.run({"before": x, **session.machine()}, into={"after": after})
            del session  # before the next is loaded
            x = after
        return x.squeeze(0)

    def interrupt(self) -> None:
        self._interrupted = True


class CpuTransducer:
    """The predictor and the joint. A step is too small to gain from threads, or from a GPU."""

    def __init__(
        self, folder: Path, sizes: ParakeetDimensions, open_session: Callable[[Path], CpuSession] = CpuSession
    ) -> None:
        self.sizes = sizes
        self._predictor, self._joint = (open_session(folder / f"{name}.onnx") for name in ("predictor", "joint"))

    def predict(self, token: int, before: Prediction | None) -> Prediction:
        sizes = self.sizes
        shape = 2 * sizes.predictor_layers, 1, sizes.joint_width
        after = Prediction(np.empty((1, 1, sizes.joint_width), np.float32), np.empty(shape, np.float32))
        inputs: Arrays = {
            "token": np.array([[token]], np.int64),
            "state": before.state if before else np.zeros_like(after.state),
        }
        self._predictor.run(inputs, into={"prediction": after.output, "next_state": after.state})
        return after

    def join(self, frame: Floats, prediction: Prediction) -> tuple[Floats, int]:
        tokens, durations = (np.empty(size, np.float32) for size in (self.sizes.vocabulary, len(self.sizes.durations)))
        inputs = {"frame": frame[None, None], "prediction": prediction.output}
        self._joint.run(inputs, into={"tokens": tokens, "durations": durations})
        return tokens, self.sizes.durations[durations.argmax()]


def _empty_frames(features: Floats, width: int) -> Floats:
    return np.empty((1, -(-len(features) // SUBSAMPLING), width), np.float32)
