"""Makes Python a good host for a window that shares its process with busy threads."""

import gc
import sys

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

_FULL_AFTER, _FULL_AT_LATEST = 120, 3600  # rounds of half a second


class Housekeeper(QObject):
    """Collects garbage on the window's thread: a widget that another thread's collection destroys crashes Qt."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # One repaint takes the interpreter lock hundreds of times, and by default each can wait 5 ms.
        sys.setswitchinterval(0.0005)
        gc.disable()
        gc.freeze()  # what is loaded by now stays, and need not be walked again
        self._rounds = 0
        timer = QTimer(self, interval=500)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        self._rounds += 1
        # With a long transcript open, a full collection is felt, so it waits until the user is elsewhere.
        in_front = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if self._rounds >= (_FULL_AT_LATEST if in_front else _FULL_AFTER):
            self._rounds = 0
        gc.collect(1 if self._rounds else 2)
