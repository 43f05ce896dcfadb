"""Files dropped anywhere on the window."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMainWindow

from offscribe_app.gui.look.widgets import Label


class DropTarget(QObject):
    dropped = Signal(list)

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.veil = Label(self.tr("Drop to transcribe"), size=1.9, bold=True)
        self.veil.setObjectName("dropveil")
        self.veil.setParent(window)
        self.veil.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.veil.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.veil.hide()
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DragLeave, QEvent.Type.Drop):
            self.veil.hide()
        if isinstance(event, QDropEvent) and _offers_files(event):
            # Never a move, whatever keys are held: the sender would then delete the recording.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.veil.setGeometry(self._window.rect().adjusted(8, self._window.menuBar().height() + 4, -8, -8))
            self.veil.setVisible(event.type() != QEvent.Type.Drop)
            self.veil.raise_()
            if event.type() == QEvent.Type.Drop:
                self.dropped.emit([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
            return True
        return False


def _offers_files(event: QDropEvent) -> bool:
    may_copy = bool(event.possibleActions() & Qt.DropAction.CopyAction)
    return may_copy and any(url.isLocalFile() for url in event.mimeData().urls())
