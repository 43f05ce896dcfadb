"""The process around the window: one instance, a log, translations, and a dialog for whatever goes wrong."""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QLocale, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.look.icons import application_icon
from offscribe_app.gui.look.theme import Theme
from offscribe_app.gui.system.crash import ErrorReporter, replace_missing_streams, start_log
from offscribe_app.gui.system.instance import SingleInstance
from offscribe_app.gui.system.interpreter import Housekeeper
from offscribe_app.gui.system.translation import install_translations
from offscribe_app.home import data_folder, log_folder
from offscribe_app.imports import import_parents_first
from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.files import asset


class Application(QApplication):
    files_opened = Signal(list)

    def __init__(self) -> None:
        replace_missing_streams()
        import_parents_first()
        _prepare_system()
        super().__init__(["offscribe"])
        self.setApplicationName("Offscribe")
        self.setApplicationVersion(__version__)
        self.setWindowIcon(application_icon())
        self.reporter = ErrorReporter(log_folder(), self)
        install_translations(self, asset("translations"), QLocale())

    def run(self, paths: list[str]) -> int:
        try:
            instance = SingleInstance(data_folder(), self)
            if not instance.claim(paths):
                return 0
            try:
                return self._show_window(instance, paths)
            finally:
                instance.release()
        except Exception as error:
            expected = isinstance(error, OffscribeError | OSError)
            self.reporter.report_fatal(error, str(error) if expected else self.tr("Reinstalling it may help."))
            return 1

    def _show_window(self, instance: SingleInstance, paths: list[str]) -> int:
        with suppress(OSError):  # a window without a log is better than none
            start_log(log_folder())
        from offscribe_app.gui.window import Window

        window = Window(Theme(self))
        window.show()
        Housekeeper(self)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: QTimer.singleShot(0, window.quit_anyway))
        instance.received.connect(window.take_over)
        self.files_opened.connect(window.take_over)
        window.closed.connect(instance.stop_listening)
        window.closed.connect(lambda: self.exit(0))
        window.start([Path(path) for path in paths])
        return self.exec()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # how macOS passes files
            self.files_opened.emit([event.file()])
            return True
        return super().event(event)


def _prepare_system() -> None:
    os.environ["QT_FFMPEG_PROTOCOL_WHITELIST"] = "file"  # a playlist must not send the player to the network
    # Or the task bar shows Python's icon. The installed program has its own, and must match its pinned shortcut.
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Offscribe")
