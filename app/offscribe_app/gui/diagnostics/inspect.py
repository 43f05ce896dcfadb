"""Looking into the model's graphs, or any ONNX file."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from offscribe_app.gui.diagnostics.base import DiagnosticDialog
from offscribe_app.gui.dialogs.base import pick, translate
from offscribe_app.gui.look.widgets import STRETCH, Button, Choice, row
from offscribe_app.gui.shared import Shared
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.diagnostics.watcher import Watcher


class InspectDialog(DiagnosticDialog):
    def __init__(self, parent: QWidget, shared: Shared) -> None:
        super().__init__(parent, shared, translate("Dialog", "Inspect the model"))
        self._file: Path | None = None
        views = [
            (None, self.tr("Every node")),
            ("fused", self.tr("Merged nodes")),
            ("placement", self.tr("Where nodes run")),
            ("profile", self.tr("Time by operator")),
            ("trace", self.tr("The first wrong node")),
        ]
        self.view = Choice(self.tr("What to show"), views)
        self.view.currentIndexChanged.connect(lambda: self.show_graphs(self._file))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setAccessibleName(self.tr("Graphs"))
        self.text.setCornerWidget(QWidget())  # the style would draw a box there
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        model = Button(self.tr("The &model in use"), lambda: self.show_graphs(None))
        other = Button(self.tr("An ONNX &file…"), self._ask_file)
        self.idle_only = [self.view, model, other]
        self.build(row(self.view, model, other, STRETCH, self.copy), self.text, self.banner, width=680)
        self.resize(900, 600)
        self.show_graphs(None)

    def show_graphs(self, file: Path | None) -> None:
        self._file = file
        self.text.setPlainText(self.keep_report([]))
        work = partial(_inspect, self.shared.preferences.settings.setup(), file, self.view.currentData())
        self.start(self.tr("Reading the graphs…"), work, lambda lines: self.text.setPlainText(self.keep_report(lines)))

    def _ask_file(self) -> None:
        kinds = self.tr("ONNX models (*.onnx)")
        mode = QFileDialog.FileMode.ExistingFile
        pick(self, self.tr("An ONNX file"), mode, lambda paths: self.show_graphs(paths[0]), kinds=kinds)


def _inspect(setup: Setup, file: Path | None, view: str | None, watcher: Watcher) -> list[str]:
    from offscribe_recognizer.diagnostics.inspection.looking import Inputs, Wanted, inspect_file, inspect_model
    from offscribe_recognizer.diagnostics.inspection.text import inspection_lines

    wanted = Wanted(view == "fused", view == "placement", view == "profile", view == "trace")
    if file:
        return list(inspection_lines(inspect_file(file, setup, wanted, Inputs(), watcher), wanted))
    return list(inspection_lines(inspect_model(setup, wanted, watcher), wanted))
