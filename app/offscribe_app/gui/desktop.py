"""What the window needs from the desktop: the file manager, notifications, and a single instance."""

import hashlib
import json
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QProcess, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from offscribe_app.gui.theme import application_icon
from offscribe_recognizer.core.errors import OffscribeError

_NOTIFICATION_MS = 10_000
_HANDOVER_SECONDS = 20.0  # the first window may still be starting, or just closing


def show_in_folder(path: Path) -> None:
    if sys.platform == "win32" and path.exists():
        QProcess.startDetached("explorer.exe", ["/select,", str(path)])
    elif sys.platform == "darwin" and path.exists():
        QProcess.startDetached("open", ["-R", str(path)])
    else:
        QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))


class Notifier(QObject):
    """Shows a system notification while the window is not in front."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._tray: QSystemTrayIcon | None = None

    def notify(self, text: str) -> None:
        """`text` must hold no file name: some Linux desktops read it as markup, and it shows on a locked screen."""
        if self._window.isActiveWindow():
            return
        QApplication.alert(self._window)
        if not QSystemTrayIcon.isSystemTrayAvailable():
            return
        if self._tray is None:
            self._tray = QSystemTrayIcon(application_icon(), self)
            self._tray.messageClicked.connect(self._window.activateWindow)
        self._tray.show()
        self._tray.showMessage("Offscribe", text, application_icon(), _NOTIFICATION_MS)
        QTimer.singleShot(_NOTIFICATION_MS, self._tray, self._tray.hide)


class SingleInstance(QObject):
    """One window for each library: a second launch hands its files to the first and exits."""

    received = Signal(list)

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        home.mkdir(parents=True, exist_ok=True)
        self._name = "offscribe-" + hashlib.sha256(os.fsencode(home.resolve())).hexdigest()[:16]
        self._lock = QLockFile(str(home / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, paths: list[str]) -> bool:
        """True if this is the first launch. False once the first one has taken the paths."""
        deadline = time.monotonic() + _HANDOVER_SECONDS
        while time.monotonic() < deadline:
            if self._lock.tryLock(0):
                QLocalServer.removeServer(self._name)  # left by a crash
                self._server.listen(self._name)
                return True
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                sentence = self.tr("{0} cannot be written. Check that the drive has room and is not read-only.")
                raise OffscribeError(sentence.format(Path(self._lock.fileName()).parent))
            if self._hand_over(paths):
                return False
            if sys.platform == "win32":
                # After a power cut, the lock's process id may be in use again. A live owner's lock cannot be removed.
                self._lock.removeStaleLockFile()
            time.sleep(0.1)
        raise OffscribeError(self.tr("Offscribe is already open but does not answer. Close it and try again."))

    def stop_listening(self) -> None:
        self._server.close()

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, paths: list[str]) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(1000):
            return False
        socket.write(json.dumps(paths).encode() + b"\n")
        return socket.waitForReadyRead(round(_HANDOVER_SECONDS * 1000))

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            paths = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.received.emit(paths)
