"""Qt's event loop for a command that has no window and waits for hours. Nothing in it polls."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QObject, QSocketNotifier, Qt, Signal


class EventLoop(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._loop = QEventLoop(self)
        self._error: BaseException | None = None
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread. If the call raises, `run` does."""
        self._posted.emit(call)

    def run(self, on_interrupt: Callable[[], object]) -> None:
        """Python handles a signal only while its own code runs, so the signal also wakes a socket."""
        bell, bell_push = socket.socketpair()
        bell_push.setblocking(False)
        notifier = QSocketNotifier(bell.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: bell.recv(64))
        numbers = signal.SIGINT, signal.SIGTERM
        before = {number: signal.signal(number, lambda *_: self.post(on_interrupt)) for number in numbers}
        signal.set_wakeup_fd(bell_push.fileno())
        with bell, bell_push:
            self._loop.exec()
            notifier.setEnabled(False)
            signal.set_wakeup_fd(-1)
        for number, handler in before.items():
            signal.signal(number, handler)
        if self._error:
            raise self._error

    def quit(self) -> None:
        self._loop.quit()

    def _deliver(self, call: Callable[[], object]) -> None:
        try:
            call()
        except BaseException as error:
            self._error = self._error or error
            self.quit()
