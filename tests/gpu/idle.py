"""A `Model` that computes nothing, and names the form that it was opened in. The tests say how long each takes."""

from concurrent.futures import Future

from offscribe_recognizer.engine.protocols import Capabilities, Engine
from offscribe_recognizer.transcript.parts import WindowResult


def form_of(plan):
    return "cpu" if not plan else "constant" if plan.constant_weights else "gpu"


class IdleModel:
    capabilities = Capabilities(
        languages=frozenset(["de"]),
        translates=False,
        prompts=False,
        beams=False,
        window_seconds=30,
        constant_weights=True,
    )

    def __init__(self, local):
        self.local = local

    def precisions(self, *, on_gpu):
        return ["fp16" if on_gpu else "fp32"]

    def check(self, setup):
        pass

    def gpu_batch(self, precision, memory):
        return 1

    def open_engine(self, plan, setup, listener, heartbeat):
        return IdleEngine(form_of(plan))


class IdleEngine(Engine):
    workers = batch = 1

    def __init__(self, device):
        self.device = device

    def submit(self, window, decoding):
        future = Future()
        future.set_result(WindowResult(index=window.index, start=0, end=1))
        return future

    def close(self):
        pass
