"""Borrowing the clipboard for one paste.

What it held comes back once the text has been read. After a fixed delay, a slow program would paste the old content.
"""

import threading
from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from offscribe_app.platform.keyboard.event_thread import EventThread
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError

Content = dict[int, tuple[int, int, bytes]]  # by format; X11 also has a type and an item size for each

_READ_WITHIN = 2.0  # seconds, once the program has shown that it is not busy
_READ_AGAIN_WITHIN = 0.4  # some programs read twice
_LONGEST_LOAN = 30.0


class Clipboard(EventThread):
    def __init__(self) -> None:
        self._saved: Content | None = None  # while the clipboard is borrowed
        self._target: int | None = None  # the program that is to read
        self._read_by_target, self._read_by_anyone = threading.Event(), threading.Event()
        super().__init__("clipboard")

    def paste(self, text: str, target: int | None, press_keys: Callable[[], object]) -> None:
        self._call(partial(self._borrow, text, target))
        press_keys()
        if self._read_by_target.wait(_READ_WITHIN):
            return
        if not self._read_by_anyone.is_set():
            raise KeyboardError(KeyboardCode.NOT_PASTED())
        # A program may read through a helper, and on Windows a clipboard watcher's read hides all later ones.
        self._call(partial(self._after, _READ_WITHIN, self._give_back))

    def copy(self, text: str) -> None:
        self._call(partial(self._keep, text))

    def close(self) -> None:
        if self._saved is not None:
            self._call(self._give_back)
        super().close()

    def _borrow(self, text: str, target: int | None) -> None:
        saved = self._read_all() if self._saved is None else self._saved
        self._read_by_target.clear()
        self._read_by_anyone.clear()
        self._target = target
        self._offer(text, lasting=False)
        self._saved = saved
        self._after(_LONGEST_LOAN, self._give_back)

    def _keep(self, text: str) -> None:
        self._saved = None
        self._offer(text, lasting=True)

    def _on_read(self, reader: int) -> None:
        self._read_by_anyone.set()
        if self._saved is not None and reader == self._target and not self._read_by_target.is_set():
            self._read_by_target.set()
            self._after(_READ_AGAIN_WITHIN, self._give_back)

    def _on_lost(self) -> None:
        """The user has copied something newer."""
        self._saved = None

    def _give_back(self) -> None:
        saved, self._saved = self._saved, None
        if saved is not None:
            self._restore(saved)

    @abstractmethod
    def _read_all(self) -> Content: ...

    @abstractmethod
    def _offer(self, text: str, *, lasting: bool) -> None:
        """Like `_restore`, it marks the content as not for clipboard histories."""

    @abstractmethod
    def _restore(self, content: Content) -> None: ...
