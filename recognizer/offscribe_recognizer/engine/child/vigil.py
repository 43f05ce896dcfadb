"""Tells a hung child from a slow one, and from a computer that slept."""

from contextlib import suppress
from dataclasses import dataclass

import psutil

TICK_SECONDS = 0.5
_SLEEP_SECONDS = 10  # a tick that lasts this long was not spent waiting
_WORKING_CPU_SECONDS = 0.1


@dataclass(frozen=True)
class Patience:
    """Seconds for which the child may be silent. It speaks twice a second, except within one call to the device."""

    idle: float = 45  # while it does nothing at all
    busy: float = 300  # while it uses the CPU: compiling shaders, or spinning as it waits for the GPU


class Vigil:
    def __init__(self, pid: int, patience: Patience) -> None:
        self.pid = pid
        self.sleeps = 0
        self._patience = patience
        self._silent = self._idle = self._cpu_seconds = 0.0

    def waited(self, seconds: float, heard: bool) -> None:
        slept = seconds > _SLEEP_SECONDS
        self.sleeps += slept
        if heard or slept:
            self._silent = self._idle = 0.0
        else:
            self._silent += seconds
            self._idle = 0.0 if self._has_worked() else self._idle + seconds

    @property
    def is_hung(self) -> bool:
        return self._idle > self._patience.idle or self._silent > self._patience.busy

    def _has_worked(self) -> bool:
        with suppress(psutil.Error):
            used = sum(psutil.Process(self.pid).cpu_times()[:2])
            if abs(used - self._cpu_seconds) < _WORKING_CPU_SECONDS:
                return False
            self._cpu_seconds = used
        return True
