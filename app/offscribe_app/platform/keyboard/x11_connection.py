"""A connection to the X server, through python-xlib."""

import io
import select
import socket
from abc import abstractmethod
from contextlib import redirect_stdout
from typing import Any

import Xlib.threaded  # noqa: F401 - it gives connections real locks
from Xlib.display import Display
from Xlib.error import DisplayError

from offscribe_app.platform.keyboard.event_thread import EventThread
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError


def connect() -> Any:
    """The library's replies and events get their fields at run time, so they have no types."""
    try:
        with redirect_stdout(io.StringIO()):  # it prints a warning about an empty .Xauthority
            display = Display()
    except (DisplayError, OSError, OverflowError) as error:
        raise KeyboardError(KeyboardCode.NO_DISPLAY()) from error
    display.set_error_handler(lambda *_: None)  # another program's window can be gone at any moment
    return display


def waiting_events(display: Any) -> list[Any]:
    return [display.next_event() for _ in range(display.pending_events())]


class X11Thread(EventThread):
    def _open(self) -> None:
        self._display = connect()
        self._root = self._display.screen().root
        self._bell, self._bell_push = socket.socketpair()

    def _wake(self) -> None:
        self._bell_push.send(b"\0")

    def _handle_events(self, timeout: float | None) -> None:
        self._display.flush()
        if not self._display.pending_events():
            readable, _, _ = select.select([self._display, self._bell], [], [], timeout)
            if self._bell in readable:
                self._bell.recv(256)
        self._on_events(waiting_events(self._display))

    def _shut(self) -> None:
        for each in (self._display, self._bell, self._bell_push):
            each.close()

    @abstractmethod
    def _on_events(self, events: list[Any]) -> None: ...
