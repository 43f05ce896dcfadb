"""A `Model` that computes nothing, and takes a given time on each device: there is no fast GPU to test on."""

import threading
from concurrent.futures import Future

from offscribe_recognizer.engine.protocols import Capabilities, Engine
from offscribe_recognizer.transcript.parts import WindowResult, Word


class Paced:
    capabilities = Capabilities(
        languages=frozenset(["de"]),
        translates=False,
        prompts=False,
        beams=False,
        window_seconds=30,
        constant_weights=True,
    )

    def __init__(self, local, **seconds):
        self.local, self._seconds = local, seconds

    def precisions(self, *, on_gpu):
        return ["fp16" if on_gpu else "fp32"]

    def check(self, setup):
        pass

    def gpu_batch(self, precision, memory):
        return 1

    def open_engine(self, plan, setup, listener, heartbeat):
        device = "cpu" if not plan else "constant" if plan.constant_weights else "gpu"
        return PacedEngine(device, self._seconds[device])


class PacedEngine(Engine):
    workers = batch = 1

    def __init__(self, device, seconds):
        self.device, self._seconds = device, seconds

    def submit(self, window, decoding):
        future = Future()
        result = WindowResult(index=window.index, start=0, end=1, words=(Word(" Hallo", 0, 1, 1.0),), language="de")
        threading.Timer(self._seconds, lambda: future.cancelled() or future.set_result(result)).start()
        return future

    def close(self):
        pass
