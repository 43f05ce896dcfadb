"""An engine that outlives the failures of its child processes: unfinished windows go to the next one."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from offscribe_recognizer.core.errors import Cancelled, DeviceError, OffscribeError
from offscribe_recognizer.core.messages import CoreCode
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Event, Listener, ignore
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.child.engine import ChildEngine
from offscribe_recognizer.engine.child.messages import Opener
from offscribe_recognizer.engine.child.vigil import Patience
from offscribe_recognizer.engine.fallback import WHAT_HAPPENED, Attempt, Route
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.runtime.failures import Failure, Fault
from offscribe_recognizer.runtime.heartbeat import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult

ENGINE_RESTARTED = "engine_restarted"

# Opens the engine for an attempt on a GPU or, without one, on the CPU. It is sent to the child, so it is picklable.
OpenOn = Callable[[Attempt | None, Setup, Listener, Heartbeat], Engine]

log = logging.getLogger(__name__)


@dataclass
class _Job:
    window: Window
    decoding: Decoding
    running: Future[WindowResult] | None = None


class RecoveringEngine:
    """The listener is called on the caller's thread while this opens, and on a thread of its own during a recovery."""

    def __init__(self, open_on: OpenOn, route: Route, setup: Setup, listener: Listener, patience: Patience) -> None:
        self.device = ""
        self.capacity = 0
        self._open_on, self._route, self._setup = open_on, route, setup
        self._listener, self._patience = listener, patience
        self._lock = threading.RLock()
        self._jobs: dict[Future[WindowResult], _Job] = {}
        self._engine: Engine | None = None  # None between one and the next
        self._child: ChildEngine | None = None  # the newest, also while it starts
        self._recovery: threading.Thread | None = None
        self._restarted = False  # on the CPU, since the last finished window
        self._closed = False
        self._adopt(self._open())

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        future: Future[WindowResult] = Future()
        with self._lock:
            if self._closed:
                future.cancel()
                return future
            self._jobs[future] = _Job(window, decoding)
            future.add_done_callback(self._forget)
            if self._engine:
                self._hand_over(self._engine, future)
            elif not self._recovery:  # the last recovery gave up, but this may be another file
                self._start_recovery(None)
        return future

    def close(self) -> None:
        with self._lock:
            self._closed, self._listener = True, ignore
            engine, self._engine = self._engine, None
            futures, child, recovery = list(self._jobs), self._child, self._recovery
        for future in futures:
            future.cancel()
        for each in (engine, child):
            if each:
                each.close()
        if recovery and recovery is not threading.current_thread():
            recovery.join()

    def _forget(self, future: Future[WindowResult]) -> None:
        with self._lock:
            job = self._jobs.pop(future)
        if job.running:
            job.running.cancel()

    def _hand_over(self, engine: Engine, future: Future[WindowResult]) -> None:
        if job := self._jobs.get(future):
            job.running = engine.submit(job.window, job.decoding)
            job.running.add_done_callback(partial(self._finished, engine, future))

    def _finished(self, engine: Engine, future: Future[WindowResult], running: Future[WindowResult]) -> None:
        if running.cancelled():
            return
        error = running.exception()
        with suppress(InvalidStateError):
            if error is None:
                self._restarted = False
                future.set_result(running.result())
            elif not isinstance(engine, ChildEngine):
                future.set_exception(error)
            else:
                with self._lock:
                    if engine is self._engine:
                        self._engine = None
                        self._start_recovery(error)

    def _start_recovery(self, error: BaseException | None) -> None:
        self._recovery = threading.Thread(target=self._recover, args=[error], name="offscribe-recovery", daemon=True)
        self._recovery.start()

    def _recover(self, error: BaseException | None) -> None:
        try:
            if error:
                self._move_on(error)
            self._adopt(self._open())
        except Exception as final:
            with self._lock:
                futures, self._recovery, self._restarted = list(self._jobs), None, False
            for future in futures:
                with suppress(InvalidStateError):
                    future.set_exception(final)

    def _adopt(self, engine: Engine) -> None:
        with self._lock:
            if not self._closed:
                self._engine, self._recovery = engine, None
                self.device, self.capacity = engine.device, engine.capacity
                for future in list(self._jobs):
                    self._hand_over(engine, future)
                return
        engine.close()

    def _open(self) -> Engine:
        while self._route.attempt or self._setup.isolated:
            child = self._start_child(partial(self._open_on, self._route.attempt, self._setup))
            try:
                child.wait_until_ready(self._tell)
            except BaseException as error:
                child.close()
                if not child.has_raised(error):  # the listener's, or an interrupt
                    raise
                self._move_on(error)
            else:
                self._route.opened()
                return child
        return self._open_on(None, self._setup, self._tell, Heartbeat())

    def _start_child(self, opener: Opener) -> ChildEngine:
        with self._lock:
            self._stop_if_closed()
            self._child = ChildEngine(opener, self._patience)
            return self._child

    def _move_on(self, error: BaseException) -> None:
        """Decide what comes after this failure, and tell the user. Raises when nothing does."""
        self._stop_if_closed()
        log.info("The engine failed: %r", error)
        # A model's own error is no fault of the GPU. If it is real, the CPU meets it too.
        fault = error if isinstance(error, Fault) else Fault(Failure.CANNOT_START)
        if self._route.attempt:
            self._tell(self._route.failed(fault))
            return
        if isinstance(error, OffscribeError):
            raise error
        what = f"The speech engine {WHAT_HAPPENED[fault.failure]}"
        if self._restarted:
            raise DeviceError(f"{what} again: close other programs or choose a smaller model.") from error
        self._restarted = True
        self._setup = replace(self._setup, low_memory=True)  # the system ends the largest process when it runs short
        self._tell(CoreCode.VERBATIM(text=f"{what}, so it was started again."))

    def _tell(self, event: Event) -> None:
        self._stop_if_closed()
        self._listener(event)

    def _stop_if_closed(self) -> None:
        if self._closed:
            raise Cancelled("The engine was closed.")
