"""Which models have worked or failed on which GPUs. It only saves time and resets, so losing it does no harm."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from offscribe_recognizer import __version__
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.devices import Gpu, runtime_version

FILE_NAME = "devices.json"
WORKS = "works"
_VERSION = 1


@dataclass(frozen=True)
class GpuRecord:
    model: str
    revision: str
    provider: str
    gpu: str  # its name, because its number changes with the screens that are plugged in
    precision: str
    software: str  # the driver, the runtime and Offscribe: with another of these, the outcome no longer holds
    outcome: str = ""  # WORKS, or the value of a `Failure`


class GpuHistory:
    def __init__(self, models_folder: Path) -> None:
        self._path = models_folder / FILE_NAME

    def outcome(self, model: LocalModel, gpu: Gpu, precision: str) -> str | None:
        wanted = _record(model, gpu, precision)
        return next((record.outcome for record in self._read() or [] if replace(record, outcome="") == wanted), None)

    def failures(self, gpu: Gpu) -> list[GpuRecord]:
        records = (record for record in self._read() or [] if (record.provider, record.gpu) == (gpu.kind, gpu.name))
        return [record for record in records if record.outcome != WORKS and record.software == _software(gpu)]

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
