"""The window's log, and the dialog for errors that nothing else catches."""

import faulthandler
import logging
import os
import platform
import sys
import threading
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QObject, Qt, QtMsgType, Signal, qInstallMessageHandler, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from offscribe_app.gui.desktop import show_in_folder
from offscribe_recognizer import __version__

log = logging.getLogger(__name__)
LOG_NAME = "window.log"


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
