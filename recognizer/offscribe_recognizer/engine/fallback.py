"""What to try on a GPU, and what to try after each failure. Every route ends, soon, at the CPU."""

import re
from dataclasses import dataclass, replace

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.messages import CoreCode, Message
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.engine.gpu_history import WORKS, History
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.families.whisper.sherpa.model import SherpaModel
from offscribe_recognizer.families.whisper.sizing import MOST_WINDOWS, windows_that_fit
from offscribe_recognizer.models.store import LocalModel, models_folder
from offscribe_recognizer.runtime.cpu import usable_memory
from offscribe_recognizer.runtime.devices import Gpu, best_first, list_gpus, named_gpu
from offscribe_recognizer.runtime.failures import Failure, Fault

GPU_SKIPPED, GPU_FAILED = "gpu_skipped", "gpu_failed"

WHAT_HAPPENED = {
    Failure.OUT_OF_MEMORY: "ran out of memory",
    Failure.DEVICE_LOST: "was reset",
    Failure.CRASHED: "crashed",
    Failure.HUNG: "stopped responding",
    Failure.REJECTED: "could not run the model",
    Failure.OTHER: "could not run the model",
    Failure.NOT_FINITE: "gave invalid numbers",
    Failure.WRONG_RESULT: "gave other results than the CPU",
    Failure.CANNOT_START: "could not be started",
}
_LOSSES = (Failure.DEVICE_LOST, Failure.CRASHED, Failure.HUNG)
_PRECISIONS = ("fp16", "fp32")
_ASSUMED_MEMORY = 4 * 2**30  # where the provider does not say
_LOW_MEMORY_WINDOWS = 2
_LONGEST_CLUE = 120


@dataclass(frozen=True)
class Attempt:
    gpu: Gpu
    precision: str
    windows: int  # in a batch
    compare: bool  # with the CPU, as this model has not been seen to work here


def candidates(setup: Setup) -> list[Gpu]:
    """The GPUs that this set-up may use, or would but for their problem."""
    if setup.device not in ("auto", "cpu"):
        if setup.precision == "int8":
            raise UsageError("int8 runs only on the CPU: use fp16 or fp32 on a GPU.")
        return [named_gpu(setup.device)]
    if setup.device == "cpu" or setup.precision == "int8":
        return []
    gpus = list_gpus()
    return best_first(gpus) or [gpu for gpu in gpus if not gpu.software]


class Route:
    """`attempt` is None once only the CPU is left."""

    def __init__(self, model: LocalModel, setup: Setup) -> None:
        self.attempt: Attempt | None = None
        self._model, self._setup = model, setup
        self._history = History(models_folder(setup.model_dir))
        self._described = read_model(model.folder)
        self._named = setup.device != "auto"
        self._lost_before = False

    def start(self, gpus: list[Gpu]) -> Message | None:
        """Take the first GPU that will do, or say why not."""
        no_fp16 = self._setup.precision == "fp32" or isinstance(self._described, SherpaModel)
        precisions = _PRECISIONS[1:] if no_fp16 else _PRECISIONS
        for gpu in gpus:
            for precision in precisions:
                if self._named and self._has_failed(gpu, precision):  # the user asks again
                    self._history.record(self._model, gpu, precision, None)
                self.attempt = self.attempt or self._plan(gpu, precision)
        if self.attempt or not gpus:
            return None
        gpu, model = gpus[0], self._model.name
        if gpu.problem:
            reason = f"cannot be used ({gpu.problem}), so the CPU does the work."
        elif self._has_failed(gpu, precisions[0]):
            reason = f"has failed with {model} before, so the CPU does the work; choose {gpu.id} to try it again."
        else:
            reason = f"has too little memory for {model}, so the CPU does the work."
        return CoreCode.VERBATIM(text=f"{_subject(gpu)} {reason}")

    def opened(self) -> None:
        if (attempt := self.attempt) and attempt.compare:
            self._history.record(self._model, attempt.gpu, attempt.precision, WORKS)
            self.attempt = replace(attempt, compare=False)

    def failed(self, fault: Fault) -> Message:
        assert self.attempt
        subject = _subject(self.attempt.gpu)
        if fault.after_sleep:
            return CoreCode.VERBATIM(text=f"{subject} was interrupted while the computer slept, and now carries on.")
        self.attempt, remedy = self._after(self.attempt, fault.failure)
        remedy = remedy if self.attempt else "the work continues on the CPU"
        return CoreCode.VERBATIM(text=f"{subject} {WHAT_HAPPENED[fault.failure]}{_clue(fault)}, so {remedy}.")

    def _after(self, attempt: Attempt, failure: Failure) -> tuple[Attempt | None, str]:
        smaller = replace(attempt, windows=max(1, attempt.windows // 2))
        # These two are not remembered: another program may hold the memory, or a remote desktop hide the GPU.
        if failure is Failure.CANNOT_START:
            return None, ""
        if failure is Failure.OUT_OF_MEMORY:
            return smaller if attempt.windows > 1 else None, "the work continues in smaller batches"
        if failure in _LOSSES and not self._lost_before:
            self._lost_before = True  # repeated resets stop Windows altogether
            return smaller, "it is tried once more"
        for precision in _PRECISIONS if failure in _LOSSES else (attempt.precision,):
            self._history.record(self._model, attempt.gpu, precision, failure.value)
        if failure in _LOSSES or attempt.precision == "fp32":
            return None, ""
        return self._plan(attempt.gpu, "fp32", attempt.windows), "the work continues in full precision"

    def _plan(self, gpu: Gpu, precision: str, most: int = MOST_WINDOWS) -> Attempt | None:
        if gpu.problem or self._has_failed(gpu, precision):
            return None
        windows = windows_that_fit(self._described.dimensions, precision, _usable_memory(gpu))
        if not windows and not self._named:
            return None
        most = 1 if isinstance(self._described, SherpaModel) else min(most, self._setup.batch or most)
        windows = min(windows or 1, most, _LOW_MEMORY_WINDOWS if self._setup.low_memory else most)
        return Attempt(gpu, precision, windows, compare=self._history.outcome(self._model, gpu, precision) is None)

    def _has_failed(self, gpu: Gpu, precision: str) -> bool:
        return not gpu.problem and self._history.outcome(self._model, gpu, precision) not in (None, WORKS)


def _usable_memory(gpu: Gpu) -> int:
    """The desktop needs some of a card's own memory. An integrated GPU competes with all other programs."""
    memory = gpu.memory or _ASSUMED_MEMORY
    return (memory if gpu.discrete else min(memory, usable_memory())) * 85 // 100


def _clue(fault: Fault) -> str:
    """Something to search for or to act on. The runtime's own messages are too long, and go to the log."""
    if code := re.search(r"\b8[08][0-9A-F]{6}\b|CUDA failure \d+", fault.detail):
        return f" (error {code[0].removeprefix('CUDA failure ')})"
    is_short = 0 < len(fault.detail) <= _LONGEST_CLUE and "\n" not in fault.detail
    return f" ({fault.detail})" if fault.failure is Failure.CANNOT_START and is_short else ""


def _subject(gpu: Gpu) -> str:
    return "The GPU" if gpu.name == "GPU" else f"The GPU ({gpu.name})"
