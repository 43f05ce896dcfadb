"""The one way to run risky work in another process, whose crash or hang then spares the caller."""

import ctypes
import logging
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, InvalidStateError
from contextlib import AbstractContextManager, contextmanager, suppress
from ctypes import byref, c_size_t, c_uint32, c_uint64, c_void_p
from dataclasses import dataclass
from functools import partial
from itertools import count
from queue import Empty, SimpleQueue
from typing import IO, Any, TypeVar

import psutil

from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import POLL_SECONDS, Event, Monitor, Progress
from offscribe_recognizer.engine import CHILD_FLAG, serve_if_child
from offscribe_recognizer.engine.child import GREETING, Call, ChildContext, Reply, Return
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.runtime.failures import Failure, Fault

T = TypeVar("T")

# Not multiprocessing, which would run the caller's script again in the child.
_BOOTSTRAP = "import sys; sys.path[:] = sys.argv[1:]; from offscribe_recognizer.engine.child import serve; serve()"
_EXIT_SECONDS = 5  # a process that is stuck inside a driver can outlast even a kill
_TICK_SECONDS = 0.5
_SLEEP_SECONDS = 10  # a tick that lasts this long means that the computer slept
_WORKING_CPU_SECONDS = 0.1

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HangLimits:
    """Seconds for which the child may be silent. It reports twice a second, except within one call to the device."""

    idle: float = 45  # while it does nothing at all
    busy: float = 300  # while it uses the CPU: compiling shaders, or spinning as it waits for the GPU


class ChildProcess(AbstractContextManager["ChildProcess"]):
    """Runs picklable functions in the order given. No state of the child can block the parent.

    The first failure ends the child and becomes its `error`, which every unfinished and later call gets: the function's
    own `OffscribeError`, or a `Fault` for any other exception, a crash or a hang.
    """

    def __init__(self, limits: HangLimits | None = None) -> None:
        serve_if_child()  # someone else's frozen program would otherwise start itself without end
        self.error: Exception | None = None
        self._watchdog = Watchdog(limits or HangLimits())
        self._calls: SimpleQueue[Call | None] = SimpleQueue()
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        self._events: SimpleQueue[Event | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._numbers = count()
        self._futures: dict[int, Future[Any]] = {}
        self._supervisor = threading.Thread(target=self._supervise, name="offscribe-child", daemon=True)
        self._supervisor.start()

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._watchdog.pid

    def call(self, function: Callable[[ChildContext], T | Future[T]], monitor: Monitor) -> T:
        """Wait for the result, and pass on the child's events on this thread. After a cancel, close the child."""
        future = self.submit(function)
        future.add_done_callback(lambda _: self._events.put(None))
        progress, repeat_at = None, 0.0
        while not (future.done() and self._events.empty()):
            monitor.check()
            try:
                event = self._events.get(timeout=POLL_SECONDS)
            except Empty:  # progress is repeated, because a listener may cancel by raising
                event = progress if time.monotonic() > repeat_at else None
            if event:
                progress = event if isinstance(event, Progress) else progress
                repeat_at = time.monotonic() + _TICK_SECONDS
                monitor(event)
        if future.cancelled():
            raise Cancelled(EngineCode.CLOSED())
        return future.result()

    def submit(self, function: Callable[[ChildContext], T | Future[T]]) -> Future[T]:
        """If the function returns a future, the next call starts at once, and this future stands for that one."""
        future: Future[T] = Future()
        with self._lock:
            if self.error:
                future.set_exception(self.error)
                return future
            number = next(self._numbers)
            self._futures[number] = future
        self._calls.put(Call(number, function))
        future.add_done_callback(partial(self._pass_on_cancel, number))
        return future

    def close(self) -> None:
        """Kill the child, and cancel the unfinished calls. From any thread."""
        self._replies.put(Cancelled(EngineCode.CLOSED()))
        if threading.current_thread() is not self._supervisor:
            self._supervisor.join()

    def _pass_on_cancel(self, number: int, future: Future[Any]) -> None:
        if future.cancelled() and self._take(number):
            self._calls.put(Call(number, None))

    def _take(self, number: int) -> Future[Any] | None:
        with self._lock:
            return self._futures.pop(number, None)

    def _supervise(self) -> None:
        """The child lives exactly as long as this thread. It is gone before anyone learns of its failure."""
        try:
            with _running(self._calls, self._replies.put) as self._watchdog.pid:
                error = self._dispatch()
        except Exception as refusal:
            error = Fault(Failure.CANNOT_START, str(refusal))
        with self._lock:
            self.error = error
            futures, self._futures = self._futures, {}
        for future in futures.values():
            if isinstance(error, Cancelled):
                future.cancel()
            else:
                with suppress(InvalidStateError):
                    future.set_exception(error)

    def _dispatch(self) -> Exception:
        """Hand out the child's replies until it fails."""
        watchdog, sleeps_survived = self._watchdog, 0
        while not isinstance(reply := self._next_reply(), Exception):
            if isinstance(reply, int):
                watchdog.pid = reply
            elif isinstance(reply, Return):
                if reply.number:  # the first call only loads, which does not show that the device still works
                    sleeps_survived = watchdog.sleeps
                if future := self._take(reply.number):
                    with suppress(InvalidStateError):
                        future.set_result(reply.value)
            else:
                self._events.put(reply)
        if isinstance(reply, Fault) and watchdog.sleeps > sleeps_survived:
            return Fault(reply.failure, reply.detail, after_sleep=True)
        return reply

    def _next_reply(self) -> Reply:
        while not self._watchdog.is_hung:
            began, reply = time.time(), None  # the wall clock, as the monotonic one stands still in sleep
            with suppress(Empty):
                reply = self._replies.get(timeout=_TICK_SECONDS)
            self._watchdog.waited(max(0.0, time.time() - began), replied=reply is not None)
            if reply is not None:
                return reply
        return Fault(Failure.HUNG)


class Watchdog:
    """Tells a hung child from a slow one, and from a computer that slept."""

    def __init__(self, limits: HangLimits, pid: int | None = None) -> None:
        self.pid = pid
        self.sleeps = 0
        self._limits = limits
        self._silent = self._idle = self._cpu_seconds = 0.0

    def waited(self, seconds: float, replied: bool) -> None:
        slept = seconds > _SLEEP_SECONDS
        self.sleeps += slept
        if replied or slept:
            self._silent = self._idle = 0.0
        else:
            self._silent += seconds
            self._idle = 0.0 if self._has_worked() else self._idle + seconds

    @property
    def is_hung(self) -> bool:
        return self._idle > self._limits.idle or self._silent > self._limits.busy

    def _has_worked(self) -> bool:
        with suppress(psutil.Error):
            used = sum(psutil.Process(self.pid).cpu_times()[:2])
            if abs(used - self._cpu_seconds) < _WORKING_CPU_SECONDS:
                return False
            self._cpu_seconds = used
        return True


@contextmanager
def _running(calls: SimpleQueue[Call | None], receive: Callable[[Reply], None]) -> Iterator[int]:
    """Run a child for as long as the block lasts, and give its id. Its own end arrives as a `Fault`."""
    frozen, pipe = getattr(sys, "frozen", False), subprocess.PIPE
    command = [sys.executable, *([CHILD_FLAG] if frozen else ["-c", _BOOTSTRAP, *map(str, sys.path)])]
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, **_without_console())
    try:
        with _ending_with_parent(process.pid):
            for job, *arguments in ((_write, process.stdin, calls), (_log, process.stderr), (_read, process, receive)):
                threading.Thread(target=job, args=arguments, name="offscribe-pipe", daemon=True).start()
            yield process.pid
    finally:
        calls.put(None)
        process.kill()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_EXIT_SECONDS)


def _without_console() -> dict[str, Any]:
    """Ctrl+C is for the parent, which then ends the child. No console window appears either."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NO_WINDOW}
    return {"process_group": 0}


def _write(pipe: IO[bytes], calls: SimpleQueue[Call | None]) -> None:
    with suppress(OSError), pipe:
        while call := calls.get():
            pickle.dump(call, pipe)
            pipe.flush()


def _read(process: subprocess.Popen[bytes], receive: Callable[[Reply], None]) -> None:
    assert process.stdout
    with suppress(Exception), process.stdout as pipe:  # a reply that was cut short can fail in any way
        if GREETING in pipe:
            while True:
                receive(pickle.load(pipe))
    with suppress(subprocess.TimeoutExpired):
        process.wait(_EXIT_SECONDS)
    receive(Fault(Failure.CRASHED, f"exit status {process.returncode}"))


def _log(pipe: IO[bytes]) -> None:
    with pipe:
        for line in pipe:
            # On Windows the runtime's own lines are UTF-16.
            log.info("engine: %s", line.replace(b"\0", b"").decode(errors="replace").rstrip())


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


@contextmanager
def _ending_with_parent(pid: int) -> Iterator[None]:
    """Have Windows end even a hung child when the parent is killed, and show no dialog when the child crashes.

    On Linux the child asks for a signal itself. Elsewhere it leaves when its pipes close, and a stopped one gets the
    hang-up signal that goes to an orphaned process group.
    """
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
