"""The one owner of loaded models. The queue and live work borrow them from it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Event, Listener, Monitor, Progress, Stage, ignore

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.pipeline import Pipeline

IDLE_SECONDS = 600.0  # a model that nobody has used for this long is freed


def model_name(setup: Setup) -> str:
    """One spelling for the model that a set-up means."""
    from offscribe_recognizer.models.store import canonical_name, default_model

    return canonical_name(setup.model or default_model(setup.model_dir))


@dataclass(eq=False)
class _Slot:
    """One model, from the start of its load until it is freed."""

    setup: Setup
    loaded: "Future[Pipeline]" = field(default_factory=Future)
    borrowers: list[Monitor] = field(default_factory=list)
    retired: bool = False  # it is lent no more, and is freed once it is idle
    idle_timer: threading.Timer | None = None

    @property
    def pipeline(self) -> "Pipeline | None":
        return self.loaded.result() if self.loaded.done() and not self.loaded.exception() else None

    def report(self, event: Event) -> None:
        """The pipeline's listener. A load goes on for as long as anyone wants it."""
        for borrower in self.borrowers.copy():
            try:
                borrower.listener(event)
            except Cancelled:
                borrower.cancel.set()
        if not self.loaded.done() and all(borrower.cancelled for borrower in self.borrowers.copy()):
            raise Cancelled

    def stop_timer(self) -> None:
        if self.idle_timer:
            self.idle_timer.cancel()
        self.idle_timer = None

    def free(self) -> None:
        self.stop_timer()
        wait([self.loaded])
        if pipeline := self.pipeline:
            pipeline.close()


class ModelHost(AbstractContextManager["ModelHost"]):
    """Any thread may call any method.

    It keeps the latest model of file work and the latest of live work, or with `low_memory` only the latest of all.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._lock = threading.Lock()
        self._slots: list[_Slot] = []
        self._latest: dict[bool, _Slot] = {}  # by whether the work was live
        self._closed = False
        self._live_lock = threading.RLock()  # held while watchers are called, so that they see the changes in order
        self._live_count = 0
        self._live_watchers: list[Callable[[bool], None]] = []

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def borrow(self, setup: Setup, monitor: Monitor | None = None, *, live: bool = False) -> Iterator["Pipeline"]:
        """Waits while the model loads, unless the monitor is cancelled. Its listener is called on any thread."""
        borrower = Monitor(monitor.listener if monitor else ignore, parent=monitor)
        setup = replace(setup, model=model_name(setup))
        with self.live_work() if live else nullcontext():
            while True:
                slot = self._lend(setup, borrower, live)
                try:
                    if pipeline := self._wait_for(slot, borrower):
                        yield pipeline
                        return
                finally:
                    with self._lock:
                        slot.borrowers.remove(borrower)
                    self._free_unwanted()

    def preload(self, setup: Setup, listener: Listener = ignore) -> None:
        """Start to load a model, if none is loaded. A failure is left for the first borrower to meet."""

        def load() -> None:
            with suppress(OffscribeError), self.borrow(setup, Monitor(listener)):
                pass

        if not self._slots:
            threading.Thread(target=load, name="preload", daemon=True).start()

    def discard(self, pipeline: "Pipeline") -> None:
        """After a failure of its engine: the next borrower gets a fresh one."""
        self._retire(lambda slot: slot.pipeline is pipeline)

    def unload(self) -> None:
        """Free the idle models now, and the others when they come back."""
        self._retire(lambda slot: True)

    def close(self, timeout: float | None = 5.0) -> bool:
        """Free every model, also those in use. False if a load, whose thread is a daemon, did not stop in time."""
        with self._lock:
            self._closed = True
            slots, self._slots = self._slots, []
            for slot in slots:
                for borrower in slot.borrowers:
                    borrower.cancel.set()
        unfinished = wait([slot.loaded for slot in slots], timeout).not_done
        for slot in slots:
            if slot.loaded not in unfinished:
                slot.free()
        return not unfinished

    @contextmanager
    def live_work(self) -> Iterator[None]:
        """Queued work steps back for as long as any of these is open."""
        try:
            self._count_live(+1)
            yield
        finally:
            self._count_live(-1)

    def watch_live(self, on_change: Callable[[bool], None]) -> Callable[[], None]:
        """Calls `on_change` when live work begins and ends, and now if it is going on. Returns what stops that."""
        with self._live_lock:
            self._live_watchers.append(on_change)
            if self._live_count:
                on_change(True)

        def stop() -> None:
            with self._live_lock, suppress(ValueError):
                self._live_watchers.remove(on_change)

        return stop

    def _count_live(self, change: int) -> None:
        with self._live_lock:
            was_live = self._live_count > 0
            self._live_count += change
            if was_live != (self._live_count > 0):
                for on_change in self._live_watchers.copy():
                    on_change(not was_live)

    def _lend(self, setup: Setup, borrower: Monitor, live: bool) -> _Slot:
        with self._lock:
            borrower.check()
            if self._closed:
                raise Cancelled
            found = next((slot for slot in self._slots if _serves(slot, setup, live)), None)
            slot = found or _Slot(setup)
            slot.stop_timer()
            slot.borrowers.append(borrower)
            if setup.low_memory:
                self._latest.clear()
            self._latest[live] = slot
            if not found:
                for other in self._slots:
                    other.retired |= _identity(other.setup) == _identity(setup)
                unwanted = [other for other in self._slots if self._is_unwanted(other)]
                self._slots = [*(other for other in self._slots if other not in unwanted), slot]
                load = partial(copy_context().run, self._load, slot, unwanted)  # the context may forbid a download
                threading.Thread(target=load, name="model load", daemon=True).start()
        if found:
            self._free_unwanted()
        return slot

    def _load(self, slot: _Slot, free_first: list[_Slot]) -> None:
        try:
            for other in free_first:
                other.free()
            from offscribe_recognizer.pipeline.pipeline import Pipeline

            slot.loaded.set_result(Pipeline(slot.setup, slot.report))
        except BaseException as error:
            slot.retired = True
            slot.loaded.set_exception(error)
        if self._closed:
            slot.free()
        self._free_unwanted()

    def _wait_for(self, slot: _Slot, borrower: Monitor) -> "Pipeline | None":
        """None if the load was given up just before this borrower came."""
        if pipeline := slot.pipeline:
            return pipeline
        borrower.wait(slot.loaded)
        if isinstance(slot.loaded.exception(), Cancelled):
            return None
        pipeline = slot.loaded.result()
        borrower.listener(Progress(Stage.READY, pipeline.model.name))
        return pipeline

    def _is_unwanted(self, slot: _Slot) -> bool:
        return not slot.borrowers and (slot.retired or slot not in self._latest.values())

    def _retire(self, applies: Callable[[_Slot], bool]) -> None:
        with self._lock:
            for slot in filter(applies, self._slots):
                slot.retired = True
        self._free_unwanted()

    def _free_unwanted(self) -> None:
        """Also starts the timer of each model that has become idle. A load that is under way is left to end first."""
        with self._lock:
            unwanted = [slot for slot in self._slots if slot.loaded.done() and self._is_unwanted(slot)]
            self._slots = [slot for slot in self._slots if slot not in unwanted]
            self._latest = {live: slot for live, slot in self._latest.items() if slot in self._slots}
            for slot in self._slots:
                if slot.loaded.done() and not slot.borrowers and not slot.idle_timer:
                    slot.idle_timer = threading.Timer(self._idle_seconds, partial(self._retire, _has_timed_out))
                    slot.idle_timer.daemon = True
                    slot.idle_timer.start()
        for slot in unwanted:
            slot.free()


def _has_timed_out(slot: _Slot) -> bool:
    """Asked on a timer's thread. A model that was borrowed since that timer began has another, or none."""
    return slot.idle_timer is threading.current_thread()


def _identity(setup: Setup) -> Setup:
    """Without what only changes how the work is shared out."""
    return replace(setup, workers=None, batch=None, isolated=False)


def _serves(slot: _Slot, setup: Setup, live: bool) -> bool:
    # Live work opens a model for one window at a time. That would slow files down, so they take it only while in use.
    too_narrow = slot.setup.batch == 1 != setup.batch and not live and not slot.borrowers
    return not slot.retired and not too_narrow and _identity(slot.setup) == _identity(setup)
