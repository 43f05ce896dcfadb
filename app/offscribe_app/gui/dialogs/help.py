"""The Help menu's dialogs: shortcuts, About and licences."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import QKeySequenceEdit, QLabel, QPlainTextEdit, QTreeWidgetItem, QWidget

from offscribe_app.gui.dialogs.base import Dialog, note, translate
from offscribe_app.gui.keys import KeyBindings
from offscribe_app.gui.theme import application_icon
from offscribe_app.gui.widgets import STRETCH, Button, Grow, Label, Table, column, row
from offscribe_app.gui.wording import plain_caption
from offscribe_recognizer import __version__
from offscribe_recognizer.core.files import shipped_folder


class ShortcutsDialog(Dialog):
    """A change is saved as it is made."""

    def __init__(self, parent: QWidget, bindings: KeyBindings) -> None:
        super().__init__(parent, translate("Dialog", "Keyboard shortcuts"))
        self._bindings, self._actions = bindings, bindings.actions
        self.table = Table(self.windowTitle(), [self.tr("Command"), self.tr("Keys")], wide=0)
        self._items = [QTreeWidgetItem(self.table, [plain_caption(action)]) for action in self._actions]
        self.table.setCurrentItem(self._items[0])
        self.keys = QKeySequenceEdit(maximumSequenceLength=1)
        for part in (self.keys, *self.keys.findChildren(QWidget)):
            part.setAccessibleName(self.tr("New key"))
        self.keys.editingFinished.connect(self._on_typed)
        self.table.itemActivated.connect(lambda: self.keys.setFocus())
        none, reset = (
            Button(self.tr("No key"), lambda: self._change(QKeySequence())),
            Button(self.tr("Reset all"), self._reset),
        )
        about = note(self.tr("To change a key, choose the command, press Enter, and then the new key."))
        self.build(Grow(self.table), about, row(Grow(self.keys), none, reset))
        self._show()
        self.resize(540, 580)

    def _on_typed(self) -> None:
        if not (keys := self.keys.keySequence()).isEmpty():
            self.keys.clear()
            self.table.setFocus()
            if keys != QKeySequence("Esc"):
                self._change(keys)

    def _change(self, keys: QKeySequence) -> None:
        action = self._actions[self.table.currentIndex().row()]
        self.show_problem(objection := self._bindings.objection(action, keys))
        if not objection:
            self._bindings.change(action, keys)
            self._show()

    def _reset(self) -> None:
        self._bindings.reset()
        self.show_problem("")
        self._show()

    def _show(self) -> None:
        for item, action in zip(self._items, self._actions, strict=True):
            item.setText(1, action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Dialog", "About Offscribe"))
        picture = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        picture.setPixmap(application_icon().pixmap(72))
        credit = self.tr(
            "Free software under the MIT licence. It runs OpenAI's Whisper models and NVIDIA's Parakeet (CC BY 4.0) "
            "on ONNX Runtime, and uses Qt and FFmpeg under the LGPL."
        )
        translations = self.tr(
            "Languages other than English are machine translations. "
            "The manual says how to correct one or add a language."
        )
        name = Label(f"Offscribe {__version__}", size=1.5, bold=True)
        purpose = Label(self.tr("Speech to text that never leaves your computer."), wrap=True)
        licences = row(Button(self.tr("&Licences"), lambda: LicencesDialog(self).open()), STRETCH)
        text = column(name, purpose, note(credit), note(translations), STRETCH, licences)
        self.build(row(picture, Grow(text), spacing=18))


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
