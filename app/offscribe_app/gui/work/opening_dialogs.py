"""The commands that only open a dialog. Each dialog is imported when it is first wanted, to keep the start short."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from offscribe_app.gui.dialogs.help import AboutDialog, ShortcutsDialog
from offscribe_app.gui.dialogs.settings import SettingsDialog
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.system.crash import LOG_NAME
from offscribe_app.gui.system.folders import show_in_folder
from offscribe_app.home import log_folder

if TYPE_CHECKING:
    from offscribe_app.gui.dialogs.models import ModelsDialog


class OpeningDialogs(QObject):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared.window)
        self._shared = shared
        self._models: ModelsDialog | None = None
        commands, window = shared.commands, shared.window
        commands.settings.triggered.connect(lambda: SettingsDialog(window, shared.preferences, commands).open())
        commands.shortcuts.triggered.connect(lambda: ShortcutsDialog(window, commands).open())
        commands.about.triggered.connect(lambda: AboutDialog(window).open())
        commands.show_log.triggered.connect(lambda: show_in_folder(log_folder() / LOG_NAME))
        commands.models.triggered.connect(self._open_models)
        commands.vocabulary.triggered.connect(self._open_vocabulary)
        commands.tune.triggered.connect(self._open_tune)
        commands.doctor.triggered.connect(self._open_doctor)
        commands.inspect.triggered.connect(self._open_inspect)

    def _owner(self) -> QWidget:
        return QApplication.activeModalWidget() or self._shared.window

    def _open_models(self) -> None:
        from offscribe_app.gui.dialogs.models import ModelsDialog

        if owner := QApplication.activeModalWidget():
            owner.close()  # the models' dialog outlives any other, so it cannot be the child of one
        self._models = self._models or ModelsDialog(self._shared)
        self._shared.inventory.refresh_models()
        self._models.open()

    def _open_vocabulary(self) -> None:
        from offscribe_app.gui.dialogs.vocabulary import VocabularyDialog

        VocabularyDialog(self._owner()).open()

    def _open_tune(self) -> None:
        from offscribe_app.gui.diagnostics.tune import TuneDialog

        TuneDialog(self._owner(), self._shared).open()

    def _open_doctor(self) -> None:
        from offscribe_app.gui.diagnostics.doctor import DoctorDialog

        DoctorDialog(self._owner(), self._shared).open()

    def _open_inspect(self) -> None:
        from offscribe_app.gui.diagnostics.inspect import InspectDialog

        InspectDialog(self._owner(), self._shared).open()
