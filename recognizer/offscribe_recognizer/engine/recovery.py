"""Opens a model's engine where it belongs, and keeps it going when its child process fails."""

import logging
import math
import threading
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from offscribe_recognizer.core.errors import Cancelled, DeviceError, OffscribeError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Event, Listener, Monitor, Progress, Stage, ignore
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine import serve_if_child
from offscribe_recognizer.engine.child import ChildContext
from offscribe_recognizer.engine.fallback import GpuFallback, candidate_gpus
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.process import ChildProcess, HangLimits
from offscribe_recognizer.engine.protocols import Decoding, Engine, GpuPlan, Model
from offscribe_recognizer.engine.speed_trial import beats, seconds_taken
from offscribe_recognizer.engine.tunings import tuning_for
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat
from offscribe_recognizer.runtime.throttling import run_at_full_speed
from offscribe_recognizer.transcript.parts import WindowResult

log = logging.getLogger(__name__)


def open_engine(model: Model, setup: Setup, listener: Listener) -> Engine:
    """In a child process for a GPU or an isolated set-up, and otherwise in this one."""
    serve_if_child()  # before someone else's frozen program, started as our child, gets any further
    model.check(setup)
    run_at_full_speed()
    fallback, gpus = GpuFallback(model, setup), candidate_gpus(setup)
    if tuning := tuning_for(model.local, setup):
        fallback = GpuFallback(model, tuning.applied(setup), constant_weights=tuning.constant_weights)
        gpus = list(filter(tuning.is_for, gpus))
        setup = setup if tuning.gpu else tuning.applied(setup)  # after a GPU's failure, the CPU takes its usual set-up
    if notice := fallback.start(gpus):
        listener(notice)
    if gpus and setup.precision == "fp16":  # the fallback has noted it, and the CPU has no fp16
        setup = replace(setup, precision="auto")
    if fallback.plan or setup.isolated:
        return RecoveringEngine(model, fallback, setup, listener)
    return model.open_engine(None, setup, listener, Heartbeat())


class ChildEngine(Engine):
    """A model's engine in a child process. After a failure it stays failed."""

    def __init__(self, child: ChildProcess, model: Model, plan: GpuPlan | None, setup: Setup, monitor: Monitor) -> None:
        self._child = child
        self.device, self.workers, self.batch = child.call(partial(_open_in_child, model, plan, setup), monitor)

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        return self._child.submit(partial(_submit_in_child, window, decoding))

    def close(self) -> None:
        self._child.close()


def _open_in_child(model: Model, plan: GpuPlan | None, setup: Setup, context: ChildContext) -> tuple[str, int, int]:
    context.state = engine = model.open_engine(plan, setup, context.listener, context.heartbeat)
    return engine.device, engine.workers, engine.batch


def _submit_in_child(window: Window, decoding: Decoding, context: ChildContext) -> Future[WindowResult]:
    engine: Engine = context.state
    return engine.submit(window, decoding)


@dataclass
class _PendingWindow:
    window: Window
    decoding: Decoding
    running: Future[WindowResult] | None = None


class RecoveringEngine(Engine):
    """Outlives the failures of its child processes: unfinished windows go to the next one.

    The listener is called on the caller's thread while this opens, and on a thread of its own during a recovery.
    """

    def __init__(
        self, model: Model, fallback: GpuFallback, setup: Setup, listener: Listener, limits: HangLimits | None = None
    ) -> None:
        self._model, self._fallback, self._setup = model, fallback, setup
        self._listener, self._limits = listener, limits
        self._lock = threading.RLock()
        self._pending: dict[Future[WindowResult], _PendingWindow] = {}
        self._engine: Engine | None = None  # None between one and the next
        self._child: ChildProcess | None = None  # the newest, also while it starts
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
            self._pending[future] = _PendingWindow(window, decoding)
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
            futures, child, recovery = list(self._pending), self._child, self._recovery
        for future in futures:
            future.cancel()
        for each in (engine, child):
            if each:
                each.close()
        if recovery and recovery is not threading.current_thread():
            recovery.join()

    def _forget(self, future: Future[WindowResult]) -> None:
        with self._lock:
            pending = self._pending.pop(future)
        if pending.running:
            pending.running.cancel()

    def _hand_over(self, engine: Engine, future: Future[WindowResult]) -> None:
        if pending := self._pending.get(future):
            pending.running = engine.submit(pending.window, pending.decoding)
            pending.running.add_done_callback(partial(self._finished, engine, future))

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
                self._fall_back(error)
            self._adopt(self._open())
        except Exception as final:
            with self._lock:
                futures, self._recovery, self._restarted = list(self._pending), None, False
            for future in futures:
                with suppress(InvalidStateError):
                    future.set_exception(final)

    def _adopt(self, engine: Engine) -> None:
        with self._lock:
            if not self._closed:
                self._engine, self._recovery = engine, None
                self.device, self.workers, self.batch = engine.device, engine.workers, engine.batch
                for future in list(self._pending):
                    self._hand_over(engine, future)
                return
        engine.close()

    def _open(self) -> Engine:
        # Before the GPU's engine is loaded, because the two would share the computer's memory.
        cpu_seconds = self._time_cpu() if self._fallback.needs_timing else None
        while self._fallback.plan or self._setup.isolated:
            child = self._new_child()
            try:
                engine = ChildEngine(child, self._model, self._fallback.plan, self._setup, Monitor(self._report))
                self._fallback.opened()
                if cpu_seconds is None or not self._fallback.needs_timing:
                    return engine
                if not (notice := self._fallback.timed(is_faster=beats(engine, cpu_seconds, self._model, self._tick))):
                    return engine
                child.close()
                self._report(notice)
            except BaseException as error:
                child.close()
                if error is not child.error:  # the listener's, or an interrupt
                    raise
                self._fall_back(error)
        return self._model.open_engine(None, self._setup, self._report, Heartbeat())

    def _new_child(self) -> ChildProcess:
        with self._lock:
            self._stop_if_closed()
            self._child = ChildProcess(self._limits)
            return self._child

    def _time_cpu(self) -> float:
        """With the usual layout, since the outcome is kept for every later run."""
        setup = replace(self._setup, threads=None, workers=None, batch=None)
        with self._new_child() as child, suppress(Fault, DeviceError):
            engine = ChildEngine(child, self._model, None, setup, Monitor(self._report))
            return seconds_taken(engine, self._model, self._tick)
        return math.inf

    def _tick(self) -> None:
        self._report(Progress(Stage.PREPARING, self._model.local.name))

    def _fall_back(self, error: BaseException) -> None:
        """Decide what comes after this failure, and report it. Raises when nothing does."""
        self._stop_if_closed()
        log.info("The engine failed: %r", error)
        # A model's own error is no fault of the GPU. If it is real, the CPU meets it too.
        fault = error if isinstance(error, Fault) else Fault(Failure.CANNOT_START)
        if self._fallback.plan:
            self._report(self._fallback.failed(fault))
            return
        if isinstance(error, OffscribeError):
            raise error
        if self._restarted:
            raise DeviceError(EngineCode.FAILED_AGAIN(failure=fault.failure.message)) from error
        self._restarted = True
        self._setup = replace(self._setup, low_memory=True)  # the system ends the largest process when it runs short
        self._report(EngineCode.RESTARTED(failure=fault.failure.message))

    def _report(self, event: Event) -> None:
        self._stop_if_closed()
        self._listener(event)

    def _stop_if_closed(self) -> None:
        if self._closed:
            raise Cancelled(EngineCode.CLOSED())
