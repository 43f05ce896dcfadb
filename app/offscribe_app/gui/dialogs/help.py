"""The Help menu's two dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel, QTreeWidgetItem, QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, translate
from offscribe_app.gui.dialogs.licences import LicencesDialog
from offscribe_app.gui.look.icons import application_icon
from offscribe_app.gui.look.widgets import STRETCH, Button, Label, Table, column, row
from offscribe_recognizer import __version__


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
        words = column(
            Label(f"Offscribe {__version__}", size=1.5, bold=True),
            Label(self.tr("Speech to text that never leaves your computer."), wrap=True),
            Label(credit, tone="muted", wrap=True),
            STRETCH,
        )
        words.addLayout(row(Button(self.tr("&Licences"), lambda: LicencesDialog(self).open()), STRETCH))
        line = row(picture, spacing=18)
        line.addLayout(words, 1)
        self.build(line)
