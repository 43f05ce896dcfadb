"""The licences of what Offscribe is made from."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from offscribe_app.gui.dialogs.base import Dialog, translate
from offscribe_recognizer.core.files import shipped_folder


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
            self.complain(self.tr("{0} cannot be read. Reinstall Offscribe.").format(error.filename))


def _licences_file() -> Path:
    """The installer brings every licence's text. Otherwise each package has brought its own, and this names them."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).with_name("LICENCES.txt")
    return shipped_folder() / "THIRD-PARTY-NOTICES.md"
