"""Names and terms to favour, and corrections."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from offscribe_app.gui.dialogs.base import Dialog, pick, translate
from offscribe_app.gui.look.widgets import STRETCH, Button, Label, row
from offscribe_app.library.settings import vocabulary_file
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.transcript.vocabulary import format_vocabulary, parse_vocabulary, read_vocabulary


class VocabularyDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Dialog", "Vocabulary"))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(self.tr("Vocabulary"))
        self.text.setPlaceholderText(self.tr("Ouagadougou\nphotogrammetry\noff scribe => Offscribe"))
        self.text.setMinimumHeight(220)
        if vocabulary_file().is_file():
            self.text.setPlainText(vocabulary_file().read_text(encoding="utf-8-sig", errors="replace"))
        about = self.tr(
            "Write names and terms that are often misheard, one on each line. To correct something every time, "
            "write what is heard, then =>, then what you want. It applies to recordings that you add from now on."
        )
        add = Button(self.tr("Add from a file…"), self._pick)
        self.build(Label(about, wrap=True), self.text, row(add, STRETCH), action=self.tr("Save"), width=500)

    def accept(self) -> None:
        text = self.text.toPlainText()
        try:
            parse_vocabulary(text)
            vocabulary_file().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(vocabulary_file(), text.encode(errors="replace"))
        except UsageError as error:
            self.complain(str(error))
        except OSError as error:
            self.complain(self.tr("The vocabulary cannot be saved: {0}.").format(error.strerror))
        else:
            super().accept()

    def _pick(self) -> None:
        pick(self, self.tr("Add from a file"), QFileDialog.FileMode.ExistingFile, self._add)

    def _add(self, paths: list[Path]) -> None:
        try:
            self.text.appendPlainText(format_vocabulary(read_vocabulary(paths[0])).rstrip())
            self.complain("")
        except UsageError as error:
            self.complain(str(error))
