"""Keeping the computer from sleeping through a long job. The screen may still go dark."""

import ctypes
import os
import sys
import time
from contextlib import ExitStack, suppress
from subprocess import DEVNULL, PIPE, Popen

_DELAY = 20.0  # shorter work is over before any idle timer runs out
_WHY = "Transcribing"
_PLAIN_TEXT, _SYSTEM_REQUIRED, _EXECUTION_REQUIRED = 0x1, 1, 3


class SleepInhibitor:
    """Use it from one thread. Its request dies with the process."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._asked = False
        self._held = ExitStack()

    def working(self) -> None:
        """Call it whenever the work advances."""
        self._since = self._since or time.monotonic()
        if not self._asked and time.monotonic() - self._since >= _DELAY:
            self._asked = True
            self._ask()

    def resting(self) -> None:
        self._held.close()
        self._since, self._asked = None, False

    def _ask(self) -> None:
        if sys.platform == "win32":
            _request_power(self._held)
            return
        if sys.platform == "darwin":
            command = ["caffeinate", "-i", "-w", str(os.getpid())]
        else:  # cat ends when this process does, and its input with it
            command = ["systemd-inhibit", "--what=sleep", "--who=Offscribe", f"--why={_WHY}", "cat"]
        with suppress(OSError):
            helper = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
            self._held.enter_context(helper)
            self._held.callback(helper.terminate)


class _Reason(ctypes.Structure):
    """REASON_CONTEXT, with a plain text. `powercfg /requests` shows it."""

    _fields_ = (
        ("version", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("text", ctypes.c_wchar_p),
        ("rest_of_union", ctypes.c_void_p * 2),
    )


def _request_power(held: ExitStack) -> None:
    """Modern Standby suspends desktop programs once the screen is dark, unless one holds the execution request."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.PowerCreateRequest.restype = ctypes.c_void_p
        request = ctypes.c_void_p(kernel.PowerCreateRequest(ctypes.byref(_Reason(0, _PLAIN_TEXT, _WHY))))
        held.callback(kernel.CloseHandle, request)
        for kind in (_SYSTEM_REQUIRED, _EXECUTION_REQUIRED):
            if kernel.PowerSetRequest(request, kind):
                held.callback(kernel.PowerClearRequest, request, kind)
