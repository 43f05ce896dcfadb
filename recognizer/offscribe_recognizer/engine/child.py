"""The child's side of `ChildProcess`, and what the two send each other, pickled over standard input and output."""

import ctypes
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, BinaryIO, NoReturn

from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.progress import Event, Listener
from offscribe_recognizer.runtime.failures import Fault, Heartbeat, classify, message_of
from offscribe_recognizer.runtime.throttling import run_at_full_speed

GREETING = b"offscribe engine\n"  # the child's first line; whatever the interpreter printed before it is skipped
_BEAT_SECONDS = 0.5
_PR_SET_PDEATHSIG = 1


@dataclass
class ChildContext:
    """What every function that runs in the child is given."""

    listener: Listener  # reaches the parent
    heartbeat: Heartbeat  # wrap each call that could hang in its `calling()`
    state: Any = None  # what one call leaves for the next, such as a loaded model


@dataclass(frozen=True)
class Call:
    number: int
    function: Callable[[ChildContext], object] | None  # None cancels the earlier call of that number


@dataclass(frozen=True)
class Return:
    number: int
    value: Any


# An int is a sign of life, and the child's process id: on Windows, what the parent started can be a launcher.
Reply = int | Event | Return | OffscribeError | Fault


def serve() -> NoReturn:
    try:
        if sys.platform == "linux":  # the signal comes when the parent's *thread* that started this process ends
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        run_at_full_speed()
        _CallServer(*_take_pipes()).run()
    finally:
        os._exit(0)  # an orderly exit would wait for a device that may never answer


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep both pipes from the libraries, whose printing would garble them."""
    calls, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    replies.write(b"\n" + GREETING)
    return calls, replies


class _CallServer:
    def __init__(self, calls: BinaryIO, replies: BinaryIO) -> None:
        self._calls, self._replies = calls, replies
        self._sending = threading.Lock()
        self._context = ChildContext(self._send, Heartbeat())
        self._futures: dict[int, Future[object]] = {}

    def run(self) -> None:
        threading.Thread(target=self._beat, daemon=True).start()
        try:
            while call := self._next_call():
                self._answer(call)
        except Exception as error:
            self._report(error)

    def _next_call(self) -> Call | None:
        try:
            call: Call = pickle.load(self._calls)
        except EOFError:  # the parent has closed the pipe: an ordinary end, which leaves no traceback in the log
            return None
        return call

    def _answer(self, call: Call) -> None:
        if call.function is None:
            if future := self._futures.get(call.number):
                future.cancel()
        elif isinstance(value := call.function(self._context), Future):
            self._futures[call.number] = value
            value.add_done_callback(partial(self._finished, call.number))
        else:
            self._send(Return(call.number, value))

    def _finished(self, number: int, future: Future[object]) -> None:
        del self._futures[number]
        if future.cancelled():
            return
        if error := future.exception():
            self._report(error)
        else:
            self._send(Return(number, future.result()))

    def _report(self, error: BaseException) -> None:
        if not isinstance(error, OffscribeError | Fault):
            traceback.print_exception(error)
            error = Fault(classify(error), message_of(error) or type(error).__name__)
        self._send(error)

    def _beat(self) -> None:
        while True:
            if self._context.heartbeat.is_beating():
                self._send(os.getpid())
            time.sleep(_BEAT_SECONDS)

    def _send(self, reply: Reply) -> None:
        with self._sending:
            try:
                pickle.dump(reply, self._replies)
                self._replies.flush()
            except OSError:
                os._exit(0)  # the parent has gone
