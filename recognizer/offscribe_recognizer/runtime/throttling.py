"""Windows runs a process that has no window in front on its slowest cores and clocks, unless it opts out."""

import ctypes
import sys

_THIS_PROCESS, _POWER_THROTTLING = -1, 4
_VERSION, _EXECUTION_SPEED = 1, 0x1


def run_at_full_speed() -> None:
    """For this process. Its priority stays as it is, and a Windows too old to throttle just refuses."""
    if sys.platform == "win32":
        state = (ctypes.c_ulong * 3)(_VERSION, _EXECUTION_SPEED, 0)  # we decide this one, and it is off
        process = ctypes.c_void_p(_THIS_PROCESS)
        ctypes.windll.kernel32.SetProcessInformation(process, _POWER_THROTTLING, state, ctypes.sizeof(state))
