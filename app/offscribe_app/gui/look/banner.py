"""A strip with one sentence and what can be done about it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from offscribe_app.gui.look.widgets import Button, Glyph, IconButton, Label, column, restyle, row
from offscribe_app.gui.look.wording import describe
from offscribe_recognizer.core.messages import Message

Remedy = tuple[str, Callable[[], object]]
_GLYPHS = {
    "info": ("done", "accent"),
    "neutral": ("waiting", "accent"),
    "warning": ("failed", "warning"),
    "error": ("failed", "danger"),
}


class Banner(QWidget):
    """A strip with one sentence and what can be done about it."""

    dismissed = Signal()  # by the user

    def __init__(self, inset: int = 16) -> None:
        super().__init__()
        self.label = Label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[Button] = []
        self._glyph = Glyph("done", 20)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(self.tr("Progress"))
        dismiss = QAction(self.tr("Dismiss"), self)
        dismiss.triggered.connect(self.hide)
        dismiss.triggered.connect(self.dismissed)
        self._dismiss = IconButton(dismiss, "close", "muted")
        self._fade = QTimer(self, singleShot=True, interval=3000)
        self._fade.timeout.connect(self.hide)
        self._remedies = row()
        self._frame = QFrame()
        self._frame.setObjectName("banner")
        line = row(self._glyph, margins=(12, 8, 8, 8), spacing=10)
        line.addLayout(column(self.label, self._bar, spacing=6), 1)
        line.addLayout(self._remedies)
        line.addWidget(self._dismiss)
        self._frame.setLayout(line)
        self.setLayout(column(self._frame, margins=(inset, min(inset, 10), inset, 0)))
        self.hide()

    def say(
        self, text: str, *remedies: Remedy, tone: str = "info", dismissable: bool = True, brief: bool = False
    ) -> None:
        if self.isHidden() or text != self.label.text():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self._glyph.set_glyph(*_GLYPHS[tone])
        self._bar.hide()
        self._dismiss.setVisible(dismissable)
        self._show(text, tone, remedies)
        if brief:
            self._fade.start()

    def show_error(self, problem: Message | Exception | str) -> None:
        self.say(describe(problem), tone="error")

    def progress(self, text: str, fraction: float | None, *remedies: Remedy) -> None:
        """Work under way; `fraction` is None while its size is not known."""
        self._glyph.set_glyph("waiting", "accent")
        self._bar.setRange(0, 0 if fraction is None else 1000)
        self._bar.setValue(round(1000 * (fraction or 0)))
        self._bar.show()
        self._dismiss.hide()
        self._show(text, "info", remedies)

    def _show(self, text: str, tone: str, remedies: tuple[Remedy, ...]) -> None:
        self._fade.stop()
        self.label.setText(text)
        restyle(self._frame, "tone", tone)
        self._handlers = [handler for _, handler in remedies]
        # The buttons stay while only the text changes, or a click could fall between two of them.
        if [caption for caption, _ in remedies] != [button.text() for button in self.buttons]:
            for button in self.buttons:
                button.hide()
                button.deleteLater()
            self.buttons = [self._button(caption, index) for index, (caption, _) in enumerate(remedies)]
        self.show()

    def _button(self, caption: str, index: int) -> Button:
        button = Button(caption, lambda: self._handlers[index]())
        self._remedies.addWidget(button)
        return button
