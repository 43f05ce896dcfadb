"""The Help menu's dialogs: shortcuts, About and licences."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontDatabase, QKeySequence
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QTreeWidgetItem, QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, note, translate
from offscribe_app.gui.theme import application_icon
from offscribe_app.gui.widgets import STRETCH, Button, Grow, Label, Table, column, row
from offscribe_recognizer import __version__
from offscribe_recognizer.core.files import shipped_folder


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        super().__init__(parent, translate("Dialog", "Keyboard shortcuts"))
        tree = Table(self.windowTitle(), [self.tr("Command"), self.tr("Keys")], wide=0)
        for action in commands.findChildren(QAction):
            if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                QTreeWidgetItem(tree, [action.iconText().rstrip("…"), keys])
        self.build(tree)
        self.resize(500, 540)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Dialog", "About Offscribe"))
        picture = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        picture.setPixmap(application_icon().pixmap(72))
        credit = self.tr(
            "Free software under the MIT licence. It runs OpenAI's Whisper models on ONNX Runtime, "
            "and uses Qt and FFmpeg under the LGPL."
        )
        name = Label(f"Offscribe {__version__}", size=1.5, bold=True)
        purpose = Label(self.tr("Speech to text that never leaves your computer."), wrap=True)
        licences = row(Button(self.tr("&Licences"), lambda: LicencesDialog(self).open()), STRETCH)
        self.build(row(picture, Grow(column(name, purpose, note(credit), STRETCH, licences)), spacing=18))


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Dialog", "Licences"))
        self.view = QPlainTextEdit(readOnly=True)
        self.view.setAccessibleName(self.windowTitle())
        self.view.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.build(self.view)
        self.resize(self.screen().availableSize().boundedTo(QSize(900, 600)))
        try:
            self.view.setPlainText(_licences_file().read_text(encoding="utf-8"))
        except OSError as error:
            self.show_problem(self.tr("{0} cannot be read. Reinstall Offscribe.").format(error.filename))


def _licences_file() -> Path:
    """The installer brings every licence's text. Otherwise each package has brought its own, and this names them."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).with_name("LICENCES.txt")
    return shipped_folder() / "THIRD-PARTY-NOTICES.md"
