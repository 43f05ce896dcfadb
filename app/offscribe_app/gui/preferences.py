"""The user's choices: the settings that the command line shares, and how the window looks."""

from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSettings, QTimer, Signal, SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox

from offscribe_app.home import settings_folder
from offscribe_app.library.settings import load_settings, update_settings
from offscribe_recognizer.core.errors import Message, OffscribeError

Value = TypeVar("Value")


class Preferences(QObject):
    changed = Signal()
    failed = Signal(Exception)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = load_settings(self._report_damage)
        self._view = QSettings(str(settings_folder() / "window.ini"), QSettings.Format.IniFormat, self)

    def _report_damage(self, problem: Message) -> None:
        QTimer.singleShot(0, self, lambda: self.failed.emit(OffscribeError(problem)))  # once someone listens

    def update(self, **changes: Any) -> None:
        wanted = replace(self.settings, **changes)
        if wanted == self.settings:
            return
        self.settings = wanted
        try:
            update_settings(**changes)
        except OffscribeError as error:
            self.failed.emit(error)
        self.changed.emit()

    def recall(self, name: str, default: Value) -> Value:
        """An entry of window.ini. One that cannot be read takes its default."""
        value = self._view.value(name, default, type(default))
        return value if isinstance(value, type(default)) else default

    def remember(self, name: str, value: object) -> None:
        self._view.setValue(name, value)
        self._view.setValue("version", 1)

    def bind(self, toggle: QAction | QCheckBox, name: str, default: bool) -> SignalInstance:
        """Keeps the toggle's state in window.ini, and returns its `toggled` signal."""
        toggle.setChecked(self.recall(name, default))
        toggle.toggled.connect(lambda on: self.remember(name, on))
        return toggle.toggled

    def flush(self) -> None:
        self._view.sync()
