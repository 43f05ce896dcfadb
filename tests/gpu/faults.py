"""Opens the real engine in the child, then makes the runtime fail as a GPU's would."""

import os
import signal
import time

import numpy as np
import onnxruntime

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.gpu import GpuBatch
from offscribe_recognizer.families.whisper.graphs.gpu import Weight
from offscribe_recognizer.families.whisper.model import WhisperModel


def _error(code, translated=False):
    def fail():
        text = f"[ONNXRuntimeError] : 1 : FAIL : MemcpyToHost Exception(3) tid(1a4) {code} "
        if translated:  # just what the binding does with the message
            (text + "Der GPU-Geräteinstanz wurde angehalten.").encode("cp1252").decode()
        raise onnxruntime.capi.onnxruntime_pybind11_state.Fail(text)

    return fail


ACTIONS = {
    "memory": _error("8007000E"),
    "rejected": _error("80070057"),
    "unknown": _error("80004005"),
    "lost": _error("887A0006", translated=True),
    "killed": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "stopped": lambda: os.kill(os.getpid(), signal.SIGSTOP),
    "blocked": lambda: time.sleep(600),
}


class Sabotage(WhisperModel):
    """A `Model` whose `faults` strike the first, second, ... GPU process, each at load or at a window.

    A fault is its name, and None or the number of batches that succeed first. `log` gets a line for each process: its
    id, precision and batch.
    """

    def __init__(self, local, log, faults=()):
        super().__init__(local, Checkpoint(local.folder))
        self.log, self.faults = log, faults

    def open_engine(self, plan, setup, listener, heartbeat):
        earlier = len(self.lines())
        with self.log.open("a") as log:
            print(os.getpid(), *((plan.precision, plan.windows) if plan else ("cpu", 0)), file=log)
        if not plan or earlier >= len(self.faults):
            return super().open_engine(plan, setup, listener, heartbeat)
        name, batches = self.faults[earlier]
        if batches is None:
            _break(name, at_load=True)
        engine = super().open_engine(plan, setup, listener, heartbeat)
        _after_batches(batches or 0, lambda: _break(name, at_load=False))
        return engine

    def lines(self):
        return [line.split() for line in self.log.read_text().splitlines()] if self.log.exists() else []


def _after_batches(count, action):
    begin, begun = GpuBatch.__init__, []

    def counting(*arguments):
        if len(begun) == count:
            action()
        begun.append(True)
        begin(*arguments)

    GpuBatch.__init__ = counting


def _break(name, at_load):
    run, read = onnxruntime.InferenceSession.run_with_iobinding, Weight.read
    if name == "nan" and not at_load:
        add = GpuBatch.add
        GpuBatch.add = lambda batch, features: add(batch, features * np.nan)
    elif name in ("nan", "wrong"):
        factor = np.nan if name == "nan" else 0.3
        Weight.read = lambda weight, *rest: read(weight, *rest) * (factor if "encoder.layers" in weight.names[0] else 1)
    else:

        def failing(session, *arguments):
            if any(each.name == "before" for each in session.get_inputs()):  # an encoder layer of the GPU's
                ACTIONS[name]()
            return run(session, *arguments)

        onnxruntime.InferenceSession.run_with_iobinding = failing


class CrashingGpu:
    """Wraps a `Model`."""

    def __init__(self, model):
        self._model, self.local = model, model.local
        self.precisions, self.gpu_batch = model.precisions, model.gpu_batch

    def open_engine(self, plan, setup, listener, heartbeat):
        if plan:
            os._exit(3)
        return self._model.open_engine(plan, setup, listener, heartbeat)
