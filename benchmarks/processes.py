"""Runs a command and measures its whole process tree."""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_SAMPLE_SECONDS = 0.05


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_mb: float
    output: str


def measure(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> Measured:
    """The peak is the sum of each process's own, mapped files included."""
    peaks: dict[int, int] = {}
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = time.perf_counter()
        # Bytecode is cached, as in any installed program.
        variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **(environment or {})}
        process = subprocess.Popen(command, stdout=output, stderr=errors, env=variables)
        while process.poll() is None:
            with suppress(psutil.Error, OSError):
                root = psutil.Process(process.pid)
                for each in (root, *root.children(recursive=True)):
                    peaks[each.pid] = max(peaks.get(each.pid, 0), peak_bytes(each))
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SAMPLE_SECONDS)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{command} failed:\n{errors.read().decode(errors='replace')}")
        return Measured(seconds, sum(peaks.values()) / 1e6, output.read().decode())


def peak_bytes(process: psutil.Process) -> int:
    """The system's own high-water mark where it keeps one, because sampling can miss a spike."""
    if psutil.LINUX:
        status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        return next((int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM")), 0)
    memory = process.memory_info()
    return int(getattr(memory, "peak_wset", memory.rss))
