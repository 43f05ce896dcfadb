"""A thread that owns a connection to the window system, and the bookkeeping of keys that are grabbed on one."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from offscribe_app.logs import report_fault
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.protocols import Binding
from offscribe_recognizer.core.errors import Message

T = TypeVar("T")


class EventThread(ABC):
    """It sleeps until there is an event or a call, or until the time of `_alarm`."""

    def __init__(self, name: str) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._alarm: tuple[float, Callable[[], object]] | None = None
        self._closed = False
        opened: Future[None] = Future()
        self._calls.put((self._open, opened))
        self._thread = threading.Thread(target=self._run, args=(opened,), name=name, daemon=True)
        self._thread.start()
        opened.result()

    def close(self) -> None:
        self._closed = True
        with suppress(OSError):  # it has ended already
            self._wake()
        self._thread.join(5)

    def _call(self, function: Callable[[], T]) -> T:
        if threading.current_thread() is self._thread:
            return function()
        result: Future[T] = Future()
        self._calls.put((function, result))
        with suppress(OSError):
            self._wake()
        while self._thread.is_alive() or result.done():
            with suppress(TimeoutError):
                return result.result(0.5)
        raise KeyboardError(KeyboardCode.NO_DISPLAY())

    def _after(self, seconds: float, function: Callable[[], object]) -> None:
        """There is one alarm, which this replaces."""
        self._alarm = time.monotonic() + seconds, function

    def _run(self, opened: Future[None]) -> None:
        self._answer_calls()
        if opened.exception():
            return
        try:
            while not self._closed:
                self._handle_events(max(0.0, self._alarm[0] - time.monotonic()) if self._alarm else None)
                self._answer_calls()
                if self._alarm and self._alarm[0] <= time.monotonic():
                    (_, due), self._alarm = self._alarm, None
                    due()
            self._shut()
        except Exception as error:  # as when the X server has gone
            report_fault(error)

    def _answer_calls(self) -> None:
        with suppress(Empty):
            while True:
                function, result = self._calls.get_nowait()
                try:
                    result.set_result(function())
                except Exception as error:
                    result.set_exception(error)

    @abstractmethod
    def _open(self) -> None: ...

    @abstractmethod
    def _handle_events(self, timeout: float | None) -> None: ...

    @abstractmethod
    def _wake(self) -> None:
        """From another thread: make `_handle_events` return."""

    @abstractmethod
    def _shut(self) -> None: ...


class GrabbedKeys(EventThread):
    """`Hotkeys` for a system that grants or refuses each key at once."""

    asks_user = False

    def __init__(self) -> None:
        self._bound: dict[Hotkey, Binding] = {}
        self._down: dict[Hotkey, Binding] = {}
        super().__init__("hotkeys")

    def bind(self, bindings: Sequence[Binding]) -> dict[Hotkey, Message]:
        return self._call(partial(self._bind, {binding.key: binding for binding in bindings}))

    def objection(self, key: Hotkey) -> Message | None:
        return self._call(partial(self._try, key))

    def _bind(self, wanted: dict[Hotkey, Binding]) -> dict[Hotkey, Message]:
        for key in self._bound.keys() - wanted.keys():
            self._ungrab(key)
        refused = {key: problem for key in wanted if key not in self._bound and (problem := self._grab(key))}
        self._bound = {key: binding for key, binding in wanted.items() if key not in refused}
        return refused

    def _try(self, key: Hotkey) -> Message | None:
        if key in self._bound:
            return None
        if not (problem := self._grab(key)):
            self._ungrab(key)
        return problem

    def _pressed(self, key: Hotkey) -> None:
        if key in self._bound and key not in self._down:
            self._down[key] = self._bound[key]
            self._down[key].on_press()

    def _released(self, key: Hotkey) -> None:
        if binding := self._down.pop(key, None):
            binding.on_release()

    @abstractmethod
    def _grab(self, key: Hotkey) -> Message | None: ...

    @abstractmethod
    def _ungrab(self, key: Hotkey) -> None: ...
