"""What to try on a GPU, and after each failure, with the record of past runs. A few failures lead to the CPU."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import Message, UsageError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import GpuPlan, Model
from offscribe_recognizer.engine.speed_trial import SpeedCode
from offscribe_recognizer.models.store import LocalModel, models_folder
from offscribe_recognizer.runtime.cpu import usable_memory
from offscribe_recognizer.runtime.devices import Gpu, best_first, list_gpus, named_gpu, runtime_version
from offscribe_recognizer.runtime.failures import Failure, Fault

_PRECISIONS = ("fp16", "fp32")
_ASSUMED_MEMORY = 4 * 2**30  # where the provider does not say
_LOW_MEMORY_WINDOWS = 2
_LONGEST_CLUE = 120


def candidate_gpus(setup: Setup) -> list[Gpu]:
    """The GPUs that this set-up may use, or would but for their problem."""
    if setup.device not in ("auto", "cpu"):
        if setup.precision == "int8":
            raise UsageError(EngineCode.NO_INT8_ON_GPU())
        return [named_gpu(setup.device)]
    if setup.device == "cpu" or setup.precision == "int8":
        return []
    gpus = list_gpus()
    return best_first(gpus) or [gpu for gpu in gpus if not gpu.software]


class GpuFallback:
    """`plan` is what to try now, and None once only the CPU is left."""

    def __init__(self, model: Model, setup: Setup, *, constant_weights: bool = False) -> None:
        self.plan: GpuPlan | None = None
        self._model, self._setup = model, setup
        self._history = GpuHistory(models_folder(setup.model_dir))
        self._named = setup.device != "auto"
        self._by_speed = not self._named and setup.precision == "auto"
        self._constant_weights = constant_weights
        self._lost_before = self._timed = False

    @property
    def needs_timing(self) -> bool:
        """An integrated GPU can be slower than the CPU's int8, so `auto` compares the two once."""
        if not (plan := self.plan) or not self._by_speed or plan.gpu.discrete or self._timed:
            return False
        return self._outcome(plan.gpu, plan.precision) != FASTER

    def start(self, gpus: list[Gpu]) -> Message | None:
        """Take the first GPU that will do, or say why not."""
        precisions = [p for p in self._model.precisions(on_gpu=True) if p == "fp32" or self._setup.precision != "fp32"]
        if self._by_speed:
            gpus = [gpu for gpu in gpus if gpu.problem or all(self._outcome(gpu, p) != SLOWER for p in precisions)]
        for gpu in gpus:
            for precision in precisions:
                if self._named and self._has_failed(gpu, precision):  # the user asks again
                    self._history.record(self._model.local, gpu, precision, None)
                self.plan = self.plan or self._plan(gpu, precision)
        if self.plan or not gpus or not precisions:
            return None
        gpu, model = gpus[0], self._model.local.name
        if gpu.problem:
            return EngineCode.GPU_UNUSABLE(gpu=_subject(gpu), problem=gpu.problem)
        if self._has_failed(gpu, precisions[0]):
            return EngineCode.GPU_FAILED_BEFORE(gpu=_subject(gpu), model=model, id=gpu.id)
        return EngineCode.GPU_TOO_SMALL(gpu=_subject(gpu), model=model)

    def opened(self) -> None:
        if (plan := self.plan) and plan.compare:
            self._history.record(self._model.local, plan.gpu, plan.precision, WORKS)
            self.plan = replace(plan, compare=False)

    def timed(self, *, is_faster: bool) -> Message | None:
        assert self.plan
        gpu, self._timed = self.plan.gpu, True
        self._history.record(self._model.local, gpu, self.plan.precision, FASTER if is_faster else SLOWER)
        if is_faster:
            return None
        self.plan = None
        return SpeedCode.GPU_SLOWER(gpu=_subject(gpu), model=self._model.local.name)

    def failed(self, fault: Fault) -> Message:
        assert self.plan
        gpu = _subject(self.plan.gpu)
        if fault.after_sleep:
            return EngineCode.GPU_SLEPT(gpu=gpu)
        self._constant_weights = False  # that form takes more memory
        self.plan, code = self._after(replace(self.plan, constant_weights=False), fault.failure)
        return (code if self.plan else EngineCode.GPU_TO_CPU)(gpu=gpu, failure=_with_clue(fault))

    def _after(self, plan: GpuPlan, failure: Failure) -> tuple[GpuPlan | None, EngineCode]:
        smaller = replace(plan, windows=max(1, plan.windows // 2))
        # These two are not remembered: another program may hold the memory, or a remote desktop hide the GPU.
        if failure is Failure.CANNOT_START:
            return None, EngineCode.GPU_TO_CPU
        if failure is Failure.OUT_OF_MEMORY:
            return smaller if plan.windows > 1 else None, EngineCode.GPU_SMALLER_BATCHES
        if failure.is_loss and not self._lost_before:
            self._lost_before = True  # repeated resets stop Windows altogether
            return smaller, EngineCode.GPU_ONCE_MORE
        for precision in _PRECISIONS if failure.is_loss else (plan.precision,):
            self._history.record(self._model.local, plan.gpu, precision, failure.value)
        if failure.is_loss or plan.precision == "fp32" or "fp32" not in self._model.precisions(on_gpu=True):
            return None, EngineCode.GPU_TO_CPU
        return self._plan(plan.gpu, "fp32", plan.windows), EngineCode.GPU_FULL_PRECISION

    def _plan(self, gpu: Gpu, precision: str, most: int | None = None) -> GpuPlan | None:
        if gpu.problem or self._has_failed(gpu, precision):
            return None
        fitting = self._model.gpu_batch(precision, _usable_memory(gpu))
        if not fitting and not self._named:
            return None
        limits = fitting or 1, most, self._setup.batch, _LOW_MEMORY_WINDOWS if self._setup.low_memory else None
        untried = self._outcome(gpu, precision) is None
        return GpuPlan(gpu, precision, min(filter(None, limits)), untried, self._constant_weights)

    def _has_failed(self, gpu: Gpu, precision: str) -> bool:
        return not gpu.problem and self._outcome(gpu, precision) not in (None, *_NO_FAILURES)

    def _outcome(self, gpu: Gpu, precision: str) -> str | None:
        return self._history.outcome(self._model.local, gpu, precision)


def _usable_memory(gpu: Gpu) -> int:
    """The desktop needs some of a card's own memory. An integrated GPU competes with all other programs."""
    memory = gpu.memory or _ASSUMED_MEMORY
    return (memory if gpu.discrete else min(memory, usable_memory())) * 85 // 100


def _with_clue(fault: Fault) -> Message:
    """With something to search for or to act on. The runtime's own messages are too long, and go to the log."""
    failure = fault.failure.message
    if code := re.search(r"\b8[08][0-9A-F]{6}\b|CUDA failure \d+", fault.detail):
        return EngineCode.WITH_ERROR_CODE(failure=failure, code=code[0].removeprefix("CUDA failure "))
    if fault.failure is Failure.CANNOT_START and 0 < len(fault.detail) <= _LONGEST_CLUE and "\n" not in fault.detail:
        return EngineCode.WITH_DETAIL(failure=failure, detail=fault.detail)
    return failure


def _subject(gpu: Gpu) -> Message:
    return EngineCode.THE_GPU() if gpu.name == "GPU" else EngineCode.THE_NAMED_GPU(name=gpu.name)


FILE_NAME = "devices.json"
WORKS, FASTER, SLOWER = _NO_FAILURES = "works", "faster", "slower"  # the last two: than the CPU
_VERSION = 1


@dataclass(frozen=True)
class GpuRecord:
    model: str
    revision: str
    provider: str
    gpu: str  # its name, because its number changes with the screens that are plugged in
    precision: str
    software: str  # the driver, the runtime and Offscribe: with another of these, the outcome no longer holds
    outcome: str = ""  # one of `_NO_FAILURES`, or the value of a `Failure`


class GpuHistory:
    """Which models have worked or failed on which GPUs. It only saves time and resets, so losing it does no harm."""

    def __init__(self, models_folder: Path) -> None:
        self._path = models_folder / FILE_NAME

    def outcome(self, model: LocalModel, gpu: Gpu, precision: str) -> str | None:
        wanted = _record(model, gpu, precision)
        return next((record.outcome for record in self._read() or [] if replace(record, outcome="") == wanted), None)

    def failures(self, gpu: Gpu) -> list[GpuRecord]:
        """Being slower than the CPU is one."""
        records = (record for record in self._read() or [] if (record.provider, record.gpu) == (gpu.kind, gpu.name))
        return [one for one in records if one.outcome not in (WORKS, FASTER) and one.software == _software(gpu)]

    def record(self, model: LocalModel, gpu: Gpu, precision: str, outcome: str | None) -> None:
        """None forgets what was known."""
        records, new = self._read(), _record(model, gpu, precision)
        if records is None:
            return
        kept = [old for old in records if replace(old, revision=new.revision, software=new.software, outcome="") != new]
        kept += [replace(new, outcome=outcome)] if outcome else []
        stored = {"version": _VERSION, "trials": [asdict(record) for record in kept]}
        with suppress(OSError):  # the models folder may be read-only
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(stored, indent=1).encode())

    def _read(self) -> list[GpuRecord] | None:
        """None for the file of a later Offscribe, which is left alone."""
        try:
            stored = json.loads(self._path.read_bytes())
            return None if stored["version"] > _VERSION else [GpuRecord(**record) for record in stored["trials"]]
        except (OSError, ValueError, KeyError, TypeError):
            return []


def _record(model: LocalModel, gpu: Gpu, precision: str) -> GpuRecord:
    return GpuRecord(model.name, model.revision, gpu.kind, gpu.name, precision, _software(gpu))


def _software(gpu: Gpu) -> str:
    return f"driver {gpu.driver}, runtime {runtime_version(gpu.kind)}, Offscribe {__version__}"
