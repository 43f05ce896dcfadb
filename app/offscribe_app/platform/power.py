"""Keeping the computer from sleeping through a long job. The screen may still go dark."""

import os
import sys
import time
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

_DELAY = 20.0  # shorter work is over before any idle timer runs out
_CONTINUOUS, _SYSTEM_REQUIRED = 0x80000000, 0x1


class SleepInhibitor:
    """Use it from one thread, because Windows keeps the request with the thread. It dies with the process."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._asked = False
        self._helper: Popen[bytes] | None = None

    def working(self) -> None:
        """Call it whenever the work advances."""
        self._since = self._since or time.monotonic()
        if not self._asked and time.monotonic() - self._since >= _DELAY:
            self._asked = True
            self._ask()

    def resting(self) -> None:
        if self._asked:
            _set_execution_state(_CONTINUOUS)
        if self._helper:
            self._helper.terminate()
            self._helper.communicate()
        self._since, self._asked, self._helper = None, False, None

    def _ask(self) -> None:
        if sys.platform == "win32":
            _set_execution_state(_CONTINUOUS | _SYSTEM_REQUIRED)
            return
        if sys.platform == "darwin":
            command = ["caffeinate", "-i", "-w", str(os.getpid())]
        else:  # cat ends when this process does, and its input with it
            command = ["systemd-inhibit", "--what=sleep", "--who=Offscribe", "--why=Transcribing", "cat"]
        with suppress(OSError):
            self._helper = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def _set_execution_state(flags: int) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(flags))
