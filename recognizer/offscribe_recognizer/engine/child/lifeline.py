"""Has the system end the child when its parent ends, even if the child is stopped or hung and the parent is killed.

Windows: a job object. Linux: a parent-death signal. Elsewhere the child leaves when its pipes close, and a stopped one
gets the hang-up signal that goes to an orphaned process group.
"""

import ctypes
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_size_t, c_uint32, c_uint64, c_void_p

_PR_SET_PDEATHSIG = 1
_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_JOB_CLOSE, _DIE_ON_UNHANDLED_EXCEPTION = 0x2000, 0x400
_SET_QUOTA_AND_TERMINATE = 0x101


class _JobLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", c_uint64 * 2),
        ("flags", c_uint32),
        ("process_limits", c_size_t * 5),
        ("io_counters", c_uint64 * 6),
        ("memory_limits", c_size_t * 4),
    )


def die_with_parent() -> None:
    """The child's part. Linux sends the signal when the *thread* that started the child ends."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


@contextmanager
def holding(pid: int) -> Iterator[None]:
    """The parent's part. It also keeps Windows from showing a dialog when the child crashes."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, byref(limits), ctypes.sizeof(limits))
        process = c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
        try:
            yield
        finally:
            kernel.CloseHandle(job)
    else:
        yield
