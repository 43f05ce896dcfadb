"""The process around the window: one instance, a log, translations, and a dialog for whatever goes wrong."""

import ctypes
import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.desktop import SingleInstance
from offscribe_app.gui.error_log import ErrorReporter, replace_missing_streams, start_log
from offscribe_app.gui.problems import describe
from offscribe_app.gui.theme import Theme, application_icon
from offscribe_app.gui.translation import choose_language, install_language
from offscribe_app.home import data_folder, log_folder
from offscribe_app.library.settings import load_settings
from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import OffscribeError

_FULL_AFTER, _FULL_AT_LATEST = 120, 3600  # rounds of half a second


class Application(QApplication):
    files_opened = Signal(list)

    def __init__(self) -> None:
        replace_missing_streams()
        os.environ["QT_FFMPEG_PROTOCOL_WHITELIST"] = "file"  # a playlist must not send the player to the network
        # Without this id the task bar shows Python's icon. The installed program gets its id from its shortcut.
        if sys.platform == "win32" and not getattr(sys, "frozen", False):
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Offscribe")
        super().__init__(["offscribe"])
        self.setApplicationName("Offscribe")
        self.setApplicationVersion(__version__)
        self.setWindowIcon(application_icon())
        self.reporter = ErrorReporter(log_folder(), self)
        install_language(self, *choose_language(load_settings().window_language, QLocale.system()))

    def run(self, paths: list[str], *, in_tray: bool = False) -> int:
        try:
            instance = SingleInstance(data_folder(), self)
            if not instance.claim(paths):
                return 0
            try:
                return self._show_window(instance, paths, in_tray)
            finally:
                instance.release()
        except Exception as error:
            expected = isinstance(error, OffscribeError | OSError)
            self.reporter.report_fatal(error, describe(error) if expected else self.tr("Reinstalling it may help."))
            return 1

    def _show_window(self, instance: SingleInstance, paths: list[str], in_tray: bool) -> int:
        with suppress(OSError):  # a window without a log is better than none
            start_log(log_folder())
        from offscribe_app.gui.main_window import MainWindow

        window = MainWindow(Theme(self))
        if not in_tray:
            window.show()
        elif not window.dictation.in_tray:
            window.showMinimized()
        GarbageCollector(self)
        sys.setswitchinterval(0.0005)  # one repaint takes the GIL hundreds of times, and by default each can wait 5 ms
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


class GarbageCollector(QObject):
    """Collects garbage on the GUI thread only: Qt crashes if a collection on another thread destroys a widget."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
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
