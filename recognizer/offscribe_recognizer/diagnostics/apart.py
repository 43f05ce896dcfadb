"""Work in a child process, which a crash, a hang, the user or the clock can end without harm."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn, TypeVar

from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.messages import CoreCode, Message
from offscribe_recognizer.core.progress import Event, Listener
from offscribe_recognizer.diagnostics.watcher import Watcher
from offscribe_recognizer.engine.child import serve_if_child
from offscribe_recognizer.engine.child.engine import ChildEngine
from offscribe_recognizer.engine.child.messages import Opener
from offscribe_recognizer.engine.child.vigil import HangLimits
from offscribe_recognizer.engine.fallback import WHAT_HAPPENED
from offscribe_recognizer.runtime.failures import Fault, Heartbeat

T = TypeVar("T")
_POLL_SECONDS = 0.05
_LONGEST_DETAIL = 240


class OutOfTime(Exception):
    """The child was ended at its deadline."""


@dataclass(frozen=True)
class Answer(Message):
    """A value from the child, which travels as one of its events."""

    value: Any = None


class Child:
    """`deadline` is on the monotonic clock, and may be moved."""

    def __init__(self, opener: Opener, watcher: Watcher, deadline: float = math.inf) -> None:
        serve_if_child()
        self.deadline, self._watcher = deadline, watcher
        self.engine = ChildEngine(opener, HangLimits())
        self.answer: Any = None
        self._ended = threading.Event()

    @contextmanager
    def running(self, each_tick: Callable[[], None] = lambda: None) -> Iterator[None]:
        guard = threading.Thread(target=self._guard, args=[each_tick], name="offscribe-guard", daemon=True)
        guard.start()
        try:
            self.engine.wait_until_ready(self._hear)
            yield
        except (Cancelled, CancelledError):
            self._watcher.check()
            if time.monotonic() > self.deadline:
                raise OutOfTime from None
            raise
        finally:
            self._ended.set()
            self.engine.close()
            guard.join()

    def _hear(self, event: Event) -> None:
        if isinstance(event, Answer):
            self.answer = event.value
        else:
            self._watcher.listener(event)

    def _guard(self, each_tick: Callable[[], None]) -> None:
        while not self._ended.wait(_POLL_SECONDS):
            each_tick()
            if self._watcher.cancel.is_set() or time.monotonic() > self.deadline:
                self.engine.close()
                return


def in_child(job: Callable[[Listener, Heartbeat], T], watcher: Watcher) -> T:
    """The job and its result must be picklable. A crash or a hang raises `Fault`."""
    child = Child(partial(_answer, job), watcher)
    try:
        with child.running():
            raise AssertionError("the job opens no engine")
    except Cancelled:
        if child.answer is None:
            raise
    result: T = child.answer[0]
    return result


def _answer(job: Callable[[Listener, Heartbeat], object], listener: Listener, heartbeat: Heartbeat) -> NoReturn:
    listener(Answer(CoreCode.VERBATIM, {}, [job(listener, heartbeat)]))
    raise Cancelled


def what_happened(fault: Fault) -> str:
    """Such as "crashed (exit status -11)"."""
    detail = " ".join(fault.detail.split())
    if len(detail) > _LONGEST_DETAIL:
        detail = f"{detail[: _LONGEST_DETAIL // 3]} ... {detail[-_LONGEST_DETAIL * 2 // 3 :]}"
    return WHAT_HAPPENED[fault.failure] + (f" ({detail})" if detail else "")
