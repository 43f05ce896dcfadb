"""What `tune` found fastest, for each model and hardware. Losing the file only brings the defaults back."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psutil

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import OutputError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.core.options import MAX_THREADS, Precision, Setup
from offscribe_recognizer.engine.listing import processor_name
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.models.store import LocalModel, models_folder
from offscribe_recognizer.runtime.devices import Gpu, list_gpus, runtime_version

FILE_NAME = "tuning.json"
_VERSION = 1


@dataclass(frozen=True)
class Tuning:
    """None leaves a number to the usual choice."""

    provider: str  # cpu, or a kind of GPU
    gpu: str | None  # its name, because its number changes with the screens that are plugged in
    precision: Precision
    threads: int | None = None
    workers: int | None = None
    batch: int | None = None
    constant_weights: bool = False  # see `GpuPlan`

    def __post_init__(self) -> None:
        numbers = [number for number in (self.threads, self.workers, self.batch) if number is not None]
        precisions = ("fp16" if self.gpu else "int8", "fp32")
        if self.precision not in precisions or not all(type(n) is int and 0 < n <= MAX_THREADS for n in numbers):
            raise ValueError("not a set-up")

    def applied(self, setup: Setup) -> Setup:
        """The user's own thread count wins over the whole layout."""
        layout = setup if setup.threads else replace(setup, threads=self.threads, workers=self.workers)
        return replace(layout, precision=self.precision, batch=self.batch)

    def is_for(self, gpu: Gpu) -> bool:
        return (gpu.kind, gpu.name) == (self.provider, self.gpu)


@dataclass(frozen=True)
class _TuningRecord:
    model: str
    revision: str
    hardware: str
    software: str  # the drivers, the runtime and Offscribe: with another of these, the result no longer holds
    tuning: Tuning


class Tunings:
    def __init__(self, model_dir: Path | None) -> None:
        self._path = models_folder(model_dir) / FILE_NAME

    def find(self, model: LocalModel) -> Tuning | None:
        entries = [entry for entry in self._read() or [] if entry.model == model.name]
        wanted = entries and _entry(model, entries[0].tuning)  # the hardware is looked at only if there is an entry
        return next((e.tuning for e in entries if wanted and replace(wanted, tuning=e.tuning) == e), None)

    def save(self, model: LocalModel, tuning: Tuning) -> None:
        """Entries of other computers, which may share the folder, stay."""
        new = _entry(model, tuning)
        self._write([*(old for old in self._own() if (old.model, old.hardware) != (new.model, new.hardware)), new])

    def forget(self, name: str) -> None:
        self._write([old for old in self._own() if old.model != name])

    def _own(self) -> list[_TuningRecord]:
        if (entries := self._read()) is None:
            raise OutputError(EngineCode.TUNING_TOO_NEW(path=self._path))
        return entries

    def _write(self, entries: list[_TuningRecord]) -> None:
        stored = {"version": _VERSION, "tunings": [asdict(entry) for entry in entries]}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(stored, indent=1).encode())
        except OSError as error:
            raise OutputError(EngineCode.TUNING_UNWRITABLE(path=self._path, cause=error.strerror)) from error

    def _read(self) -> list[_TuningRecord] | None:
        """None for the file of a later Offscribe, which is left alone."""
        try:
            stored = json.loads(self._path.read_bytes())
            if stored["version"] > _VERSION:
                return None
            return [_TuningRecord(**{**entry, "tuning": Tuning(**entry["tuning"])}) for entry in stored["tunings"]]
        except (OSError, ValueError, KeyError, TypeError):
            return []


def tuning_for(model: LocalModel, setup: Setup) -> Tuning | None:
    """The saved tuning, if the user has left the choice to `auto`."""
    if setup.device != "auto" or setup.precision != "auto" or setup.low_memory or setup.workers or setup.batch:
        return None
    return Tunings(setup.model_dir).find(model)


def _entry(model: LocalModel, tuning: Tuning) -> _TuningRecord:
    gpus = list_gpus()
    memory = round(psutil.virtual_memory().total / 2**30)
    hardware = [f"{processor_name()}, {psutil.cpu_count()} threads, {memory} GB"]
    hardware += sorted(f"{gpu.kind} {gpu.name}" for gpu in gpus)
    software = [f"Offscribe {__version__}, runtime {runtime_version('cpu')}"]
    software += sorted(f"driver {g.driver}, runtime {runtime_version(g.kind)}" for g in gpus if not g.problem)
    return _TuningRecord(model.name, model.revision, "; ".join(hardware), "; ".join(software), tuning)
