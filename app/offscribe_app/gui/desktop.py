"""What the window needs from the desktop: the file manager, notifications, a single instance, and a crash log."""

import faulthandler
import hashlib
import json
import logging
import os
import platform
import sys
import threading
import time
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QLockFile,
    QMessageLogContext,
    QObject,
    QProcess,
    Qt,
    QTimer,
    QtMsgType,
    QUrl,
    Signal,
    qInstallMessageHandler,
    qVersion,
)
from PySide6.QtGui import QDesktopServices
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QMessageBox, QSystemTrayIcon, QWidget

from offscribe_app.gui.theme import application_icon
from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import OffscribeError

_NOTIFICATION_MS = 10_000
_HANDOVER_SECONDS = 20.0  # the first window may still be starting, or just closing
log = logging.getLogger(__name__)
LOG_NAME = "window.log"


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


def replace_missing_streams() -> None:
    """A program without a console has no stdout or stderr, and any library that prints would fail."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115 - open until the exit


def start_log(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(folder / LOG_NAME, "a", 1_000_000, 1, "utf-8", errors="backslashreplace")
    logging.basicConfig(handlers=[handler], level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.captureWarnings(True)
    # A crash in native code can only write to a file that is already open.
    faulthandler.enable(os.open(folder / "crash.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600))
    qInstallMessageHandler(_log_qt_message)
    log.info("Offscribe %s, Qt %s, Python %s, %s", __version__, qVersion(), platform.python_version(), sys.platform)


def _log_qt_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    harmless = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
    logging.getLogger("qt").log(logging.INFO if harmless else logging.WARNING, "%s", message)


class ErrorReporter(QObject):
    """Takes the uncaught errors of every thread. One dialog shows at a time; the log gets them all."""

    _caught = Signal(str)

    def __init__(self, log_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._log_file = log_folder / LOG_NAME
        self._dialog: QMessageBox | None = None
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch
        threading.excepthook = lambda hook: self._catch(hook.exc_type, hook.exc_value, hook.exc_traceback)

    def report_fatal(self, error: Exception, sentence: str) -> None:
        """For an error that keeps the window from opening. Returns when the user has read it."""
        log.error("Cannot start", exc_info=error)
        details = "".join(traceback.format_exception(error))
        self._make_dialog(self.tr("Offscribe cannot start."), sentence, details).exec()

    def _catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        # The error's message may quote speech, so only the dialog has it.
        log.error("Unexpected %s\n%s", kind.__name__, "".join(traceback.format_tb(trace)))
        self._caught.emit("".join(traceback.format_exception(kind, error, trace)))

    def _show(self, details: str) -> None:
        if self._dialog is None or not self._dialog.isVisible():
            text = self.tr("You can carry on. If it happens again, restart Offscribe and report it with the log file.")
            self._dialog = self._make_dialog(self.tr("Something went wrong."), text, details)
            self._dialog.show()

    def _make_dialog(self, headline: str, advice: str, details: str) -> QMessageBox:
        box = QMessageBox(QApplication.activeWindow())
        box.setIcon(QMessageBox.Icon.Warning)
        box.setWindowTitle("Offscribe")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"{headline}\n\n{advice}")
        box.setDetailedText(details)
        show_log = box.addButton(self.tr("Show the log"), QMessageBox.ButtonRole.ActionRole)
        show_log.clicked.connect(lambda: show_in_folder(self._log_file))
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Close))
        return box
