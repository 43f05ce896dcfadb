"""The parent's side: an `Engine` that hands its windows to one child. After a failure it stays failed."""

import threading
import time
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from itertools import count
from queue import Empty, SimpleQueue

from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Event, Listener, Progress, Stage
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.child.messages import (
    Alive,
    Broken,
    Done,
    Opener,
    Order,
    Ready,
    Reply,
    Submit,
    Withdraw,
)
from offscribe_recognizer.engine.child.process import running
from offscribe_recognizer.engine.child.vigil import TICK_SECONDS, Patience, Vigil
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.runtime.failures import Failure, Fault
from offscribe_recognizer.transcript.parts import WindowResult


class ChildEngine:
    def __init__(self, opener: Opener, patience: Patience) -> None:
        self.device = ""
        self.capacity = 0
        self._patience = patience
        self._orders: SimpleQueue[Opener | Order | None] = SimpleQueue()
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        self._start_up: SimpleQueue[Event | Ready | Exception] = SimpleQueue()
        self._lock = threading.Lock()
        self._tickets = count()
        self._futures: dict[int, Future[WindowResult]] = {}
        self._error: Exception | None = None
        self._orders.put(opener)
        self._keeper = threading.Thread(target=self._keep, name="offscribe-child", daemon=True)
        self._keeper.start()

    def wait_until_ready(self, listener: Listener) -> None:
        """The listener hears the child's events on this thread, and progress again now and then, so it can cancel."""
        progress = None
        while True:
            try:
                news = self._start_up.get(timeout=TICK_SECONDS)
            except Empty:
                if progress:
                    listener(progress)
                continue
            if isinstance(news, Exception):
                raise news
            if isinstance(news, Ready):
                self.device, self.capacity = news.device, news.capacity
                return
            progress = news if isinstance(news, Progress) and news.stage is Stage.PREPARING else progress
            listener(news)

    def has_raised(self, error: BaseException) -> bool:
        return error is self._error

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        future: Future[WindowResult] = Future()
        with self._lock:
            if self._error:
                future.set_exception(self._error)
                return future
            ticket = next(self._tickets)
            self._futures[ticket] = future
        self._orders.put(Submit(ticket, window, decoding))
        future.add_done_callback(partial(self._withdraw_if_cancelled, ticket))
        return future

    def close(self) -> None:
        self._replies.put(Broken(Cancelled("The engine was closed.")))
        if threading.current_thread() is not self._keeper:
            self._keeper.join()

    def _withdraw_if_cancelled(self, ticket: int, future: Future[WindowResult]) -> None:
        if future.cancelled() and self._take(ticket):
            self._orders.put(Withdraw(ticket))

    def _take(self, ticket: int) -> Future[WindowResult] | None:
        with self._lock:
            return self._futures.pop(ticket, None)

    def _keep(self) -> None:
        """The child lives exactly as long as this thread. It is gone before anyone hears of its failure."""
        try:
            with running(self._orders, self._replies.put) as pid:
                error = self._attend(Vigil(pid, self._patience))
        except Exception as refusal:
            error = Fault(Failure.CANNOT_START, str(refusal))
        with self._lock:
            self._error = error
            futures, self._futures = self._futures, {}
        self._start_up.put(error)
        for future in futures.values():
            if isinstance(error, Cancelled):
                future.cancel()
            else:
                with suppress(InvalidStateError):
                    future.set_exception(error)

    def _attend(self, vigil: Vigil) -> Exception:
        sleeps_survived = 0
        while True:
            reply = self._next_reply(vigil)
            if isinstance(reply, Broken):
                error = reply.error
                if isinstance(error, Fault) and vigil.sleeps > sleeps_survived:
                    return Fault(error.failure, error.detail, after_sleep=True)
                return error
            if isinstance(reply, Alive):
                vigil.pid = reply.pid
            elif isinstance(reply, Done):
                sleeps_survived = vigil.sleeps
                if future := self._take(reply.ticket):
                    with suppress(InvalidStateError):
                        future.set_result(reply.result)
            else:
                self._start_up.put(reply)

    def _next_reply(self, vigil: Vigil) -> Reply:
        while not vigil.is_hung:
            began, reply = time.time(), None  # the wall clock, as the monotonic one stands still in sleep
            with suppress(Empty):
                reply = self._replies.get(timeout=TICK_SECONDS)
            vigil.waited(max(0.0, time.time() - began), heard=reply is not None)
            if reply:
                return reply
        return Broken(Fault(Failure.HUNG))
