"""Work away from the window's thread, and the way back to it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from offscribe_recognizer.core.errors import OffscribeError

Result = TypeVar("Result")
_CLOSING_WAIT = 3.0


class Background(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.closing = threading.Event()
        self._threads: list[threading.Thread] = []
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: calls `call` on the window's thread, unless the window has closed by then."""
        if not self.closing.is_set():
            self._posted.emit(call)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """`failed` gets the errors that users can meet. Any other is a fault, and is raised on the window's thread."""

        def attempt() -> None:
            try:
                result = work()
            except Exception as error:
                expected = isinstance(error, OffscribeError | OSError)
                self.post(partial(failed if failed and expected else raise_error, error))
            else:
                if done:
                    self.post(partial(done, result))

        thread = threading.Thread(target=attempt, daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def close(self) -> None:
        self.closing.set()
        for thread in self._threads:
            thread.join(_CLOSING_WAIT)

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self.closing.is_set():
            call()


def raise_error(error: Exception) -> None:
    raise error
