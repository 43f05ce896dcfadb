"""The devices as users see them."""

import platform
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from offscribe_recognizer.engine.fallback import SLOWER, GpuHistory
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.speed_trial import SpeedCode
from offscribe_recognizer.models.store import models_folder
from offscribe_recognizer.runtime import devices
from offscribe_recognizer.runtime.devices import GPU_KINDS, PROVIDERS, Gpu
from offscribe_recognizer.runtime.failures import Failure


@dataclass(frozen=True)
class ListedDevice:
    device: str  # what `--device` takes
    name: str | None  # None for a provider that finds no GPU
    provider: str
    memory_bytes: int | None
    usable: bool
    automatic: bool  # the choice of `auto`, for a model that fits and has neither failed nor been slower there
    notes: tuple[str, ...]  # why it is unusable, or what has failed on it


def list_devices(model_dir: Path | None = None) -> list[ListedDevice]:
    """The CPU, then each GPU, then each provider that has none."""
    gpus, history = devices.list_gpus(GPU_KINDS), GpuHistory(models_folder(model_dir))
    best = next(iter(devices.best_first(gpus)), None)
    cpu = ListedDevice("cpu", processor_name(), "CPU", psutil.virtual_memory().total, True, best is None, ())
    listed = [
        ListedDevice(
            gpu.id, gpu.name, gpu.provider.title, gpu.memory, not gpu.problem, gpu is best, _notes(gpu, history)
        )
        for gpu in gpus
    ]
    return [cpu, *listed, *(_absent(kind) for kind in GPU_KINDS if all(gpu.kind != kind for gpu in gpus))]


def _notes(gpu: Gpu, history: GpuHistory) -> tuple[str, ...]:
    if gpu.problem:
        return (str(gpu.problem),)
    known = {failure.value: failure.message for failure in Failure}
    notes = [EngineCode.NEVER_AUTOMATIC()] if gpu.software else []
    for record in history.failures(gpu):
        failure = known.get(record.outcome, EngineCode.FAILED())
        code = SpeedCode.SLOWER_WITH if record.outcome == SLOWER else EngineCode.FAILED_WITH
        notes.append(code(failure=failure, model=record.model, precision=record.precision))
    return tuple(map(str, notes))


def _absent(kind: str) -> ListedDevice:
    title = PROVIDERS[kind].title
    reason = EngineCode.NO_GPU_FOUND(provider=title) if devices.is_installed(kind) else devices.not_installed(kind)
    return ListedDevice(kind, None, title, None, usable=False, automatic=False, notes=(str(reason),))


def processor_name() -> str:
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"HARDWARE\DESCRIPTION\System\CentralProcessor\0") as key:
                return str(winreg.QueryValueEx(key, "ProcessorNameString")[0]).strip()
        elif sys.platform == "darwin":
            return subprocess.check_output(["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
        elif found := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.machine()
