"""What the dialogs share. None runs a nested event loop, so the queue's events never arrive in mid-call."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QLayout, QWidget

from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import STRETCH, Button, ElidedLabel, Label, Part, column, row

translate = QCoreApplication.translate


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = Label(tone="error", wrap=True)
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.problem.hide()

    def build(self, *parts: Part, action: str = "", width: int = 440, safe: bool = False) -> None:
        """Lays out the parts above the buttons: `action` and Cancel, or Close alone. If `safe`, Enter cancels."""
        self.cancel = Button(translate("Dialog", "Cancel") if action else translate("Dialog", "Close"), self.reject)
        buttons = [self.cancel]
        if action:
            self.confirm = Button(action, self.accept, primary=True)
            buttons.insert(0 if sys.platform == "win32" else 1, self.confirm)
            self.confirm.setAutoDefault(True)
            self.cancel.setAutoDefault(True)
            (self.cancel if safe else self.confirm).setDefault(True)
        self.setLayout(column(*parts, self.problem, 4, row(STRETCH, *buttons), margins=(22, 20, 22, 18), spacing=12))
        self.setMinimumWidth(width)
        if safe:
            self.cancel.setFocus()

    def show_problem(self, sentence: str) -> None:
        self.problem.setText(sentence)
        self.problem.setVisible(bool(sentence))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(10)
    layout.setHorizontalSpacing(16)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for caption, field in rows:
        label = Label(caption)
        if isinstance(field, QWidget):
            label.setBuddy(field)
            field.setAccessibleName(field.accessibleName() or caption.replace("&", ""))
        label.setMinimumHeight(label.fontMetrics().height() + 12)
        layout.addRow(label, field)
    return layout


def ask(parent: QWidget, question: str, consequence: str, action: str, agreed: Callable[[], object]) -> None:
    dialog = Dialog(parent, "Offscribe")
    heading = Label(question, size=1.15, bold=True, wrap=True)
    dialog.build(heading, Label(consequence, wrap=True), STRETCH, action=action, safe=True)
    dialog.accepted.connect(agreed)
    dialog.open()


def pick(
    parent: QWidget,
    title: str,
    mode: QFileDialog.FileMode,
    picked: Callable[[list[Path]], object],
    folder: Path | None = None,
    kinds: str = "",
) -> None:
    dialog = QFileDialog(parent, title, str(folder or ""), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, mode == QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.accepted.connect(lambda: picked([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()


def pick_folder(parent: QWidget, title: str, picked: Callable[[Path], object], folder: Path | None = None) -> None:
    pick(parent, title, QFileDialog.FileMode.Directory, lambda paths: picked(paths[0]), folder)


class SpeakerModelsField(QWidget):
    """Where the speaker models come from. A change is saved as it is made."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._place = ElidedLabel(tone="muted")
        self._button = Button("", self._change)
        line = row()
        line.addWidget(self._place, 1)
        line.addWidget(self._button)
        self.setLayout(line)
        self.setFocusProxy(self._button)
        preferences.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        folder = self._preferences.settings.speaker_models
        self._place.setText(str(folder) if folder else self.tr("Downloaded when first needed"))
        self._button.setText(self.tr("Download instead") if folder else self.tr("Use a folder…"))

    def _change(self) -> None:
        update = self._preferences.update
        if self._preferences.settings.speaker_models:
            update(speaker_models=None)
        else:
            title = self.tr("The folder with segmentation.onnx and embedding.onnx")
            pick_folder(self.window(), title, lambda folder: update(speaker_models=folder))
