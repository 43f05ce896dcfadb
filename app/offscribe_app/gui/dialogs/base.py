"""What the dialogs share. None runs a nested event loop, so the queue's events never arrive in mid-call."""

import os
import sys
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QFrame, QLayout, QScrollArea, QWidget

from offscribe_app.gui.background import Background, Result
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.translation import is_english
from offscribe_app.gui.widgets import STRETCH, Banner, Button, ElidedLabel, Grow, Label, Part, column, row, screen_room
from offscribe_app.gui.wording import download_text, plain_caption
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Event, Monitor, Progress, Stage

translate = QCoreApplication.translate


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = Label(tone="error", wrap=True)
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.problem.hide()
        self._buttons: QLayout | None = None  # while they are in one layout with the content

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
        self._buttons = row(STRETCH, *buttons)
        self.setLayout(column(*parts, self.problem, 4, self._buttons, margins=(22, 20, 22, 18), spacing=12))
        self.setMinimumWidth(width)
        if safe:
            self.cancel.setFocus()

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self._fit_screen()
        super().setVisible(visible)

    def _fit_screen(self) -> None:
        """Where the screen is too low for it, the content scrolls and the buttons stay in sight."""
        self.ensurePolished()
        room, content = screen_room(self), self.layout()
        widest = min(content.totalMinimumSize().width(), room.width()) if content else 0  # translations vary
        self.setMinimumWidth(max(self.minimumWidth(), widest))
        size = self.size() if self.testAttribute(Qt.WidgetAttribute.WA_Resized) else self.sizeHint()
        size = size.expandedTo(self.minimumSize())
        needed = max(content.minimumSize().height(), content.minimumHeightForWidth(size.width())) if content else 0
        if content and self._buttons and needed > room.height():
            buttons, self._buttons, focused = self._buttons, None, self.focusWidget()
            content.removeItem(buttons)
            buttons.setContentsMargins(22, 8, 22, 12)
            scroller, inner = QScrollArea(widgetResizable=True), QWidget()
            scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            scroller.setFrameShape(QFrame.Shape.NoFrame)
            inner.setLayout(content)
            scroller.setWidget(inner)
            self.setLayout(column(Grow(scroller), buttons, spacing=0))
            self.resize(min(size.width() + 20, room.width()), room.height())
            if focused:
                focused.setFocus()
        elif size != size.boundedTo(room):
            self.resize(size.boundedTo(room))

    def show_problem(self, sentence: str) -> None:
        self.problem.setText(sentence)
        self.problem.setVisible(bool(sentence))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


class WorkDialog(Dialog):
    """Runs one piece of work at a time in the background, with its progress and a Cancel button in the banner."""

    def __init__(self, parent: QWidget, background: Background, title: str) -> None:
        super().__init__(parent, title)
        self.banner = Banner(inset=0)
        self._background, self._idle = background, True
        self._idle_only: list[QWidget] = []  # disabled while work runs
        self._closed = threading.Event()  # not a Qt object, because the working thread outlives the dialog
        self.destroyed.connect(self._closed.set)

    def _start(self, text: str, work: Callable[[Monitor], Result], done: Callable[[Result], None]) -> None:
        def show_progress(event: Event | None) -> None:
            if not self._idle:
                self.banner.progress(*_progress_text(text, event), (translate("Dialog", "Cancel"), monitor.cancel.set))

        def finish(result: Result) -> None:
            self._set_idle(True)
            self.banner.hide()
            done(result)

        until_closed = replace(self._background.monitor(partial(self._if_open, show_progress)), cancel=self._closed)
        monitor = Monitor(until_closed, parent=until_closed)
        self._set_idle(False)
        show_progress(None)
        self._background.run(partial(work, monitor), partial(self._if_open, finish), partial(self._if_open, self._fail))

    def _if_open(self, call: Callable[..., None], argument: object) -> None:
        if not self._closed.is_set():
            call(argument)

    def _fail(self, error: Exception) -> None:
        self._set_idle(True)
        self.banner.show_error(error)
        self.banner.setHidden(isinstance(error, Cancelled))

    def _set_idle(self, idle: bool) -> None:
        self._idle = idle
        self._enable()

    def _enable(self) -> None:
        for widget in self._idle_only:
            widget.setEnabled(self._idle)


def _progress_text(text: str, event: Event | None) -> tuple[str, float | None]:
    if isinstance(event, Progress) and event.stage is Stage.DOWNLOADING:
        return download_text(event) if event.subject else (text, event.fraction)
    if isinstance(event, Progress) and event.stage is Stage.DIAGNOSING:
        return f"{text} ({event.subject})" if is_english() else text, event.fraction  # a step has only an English name
    return text, None


def heading(subject: str) -> Label:
    return ElidedLabel(subject, size=1.15, bold=True)


def note(text: str) -> Label:
    return Label(text, tone="muted", wrap=True)


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(10)
    layout.setHorizontalSpacing(16)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return add_rows(layout, *rows)


def add_rows(layout: QFormLayout, *rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    for caption, field in rows:
        label = Label(caption)
        if isinstance(field, QWidget):
            label.setBuddy(field)
            field.setAccessibleName(field.accessibleName() or plain_caption(caption))
        label.setMinimumHeight(label.fontMetrics().height() + 12)
        label.setContentsMargins(0, 0, 2, 0)  # Qt measures with kerning that the access key then undoes
        layout.addRow(label, field)
    return layout


def ask(parent: QWidget, question: str, consequence: str, action: str, agreed: Callable[[], object]) -> None:
    dialog = Dialog(parent, "Offscribe")
    title = Label(question, size=1.15, bold=True, wrap=True)
    dialog.build(title, Label(consequence, wrap=True), STRETCH, action=action, safe=True)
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


def pick_new_file(
    parent: QWidget, title: str, usual: Path, picked: Callable[[Path], object], *, replaces: bool
) -> None:
    """The name gets the suffix of `usual`. If the file `replaces` another, the user has agreed to that."""
    dialog = QFileDialog(parent, title, str(usual.parent), f"*{usual.suffix}")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.selectFile(usual.name)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        path = path if path.suffix.lower() == usual.suffix else path.with_name(path.name + usual.suffix)
        if replaces and os.path.lexists(path):
            question = translate("Dialog", "Replace {0}?").format(path.name)
            effect = translate("Dialog", "A file of that name is there already.")
            ask(parent, question, effect, translate("Dialog", "Replace"), partial(picked, path))
        else:
            picked(path)

    dialog.accepted.connect(chosen)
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
        self.setLayout(row(Grow(self._place), self._button))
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
