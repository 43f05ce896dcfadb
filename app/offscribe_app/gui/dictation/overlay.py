"""What is being dictated, above every other window. It takes neither the focus nor a click."""

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QCursor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.playback.waveform import LevelMeter
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import ElidedLabel, Grow, Label, column, row

_WIDTH = 560
_MOST_SHOWN = 200  # characters; more than fit
_MS_A_CHARACTER, _LEAST_MS = 70, 1800


class Overlay(QWidget):
    """It has no parent, so that it shows while the window is hidden."""

    def __init__(self) -> None:
        kind = Qt.WindowType
        flags = kind.Tool | kind.FramelessWindowHint | kind.WindowStaysOnTopHint | kind.WindowDoesNotAcceptFocus
        super().__init__(None, flags | kind.WindowTransparentForInput | kind.X11BypassWindowManagerHint)
        for name in ("WA_ShowWithoutActivating", "WA_MacAlwaysShowToolWindow"):
            self.setAttribute(getattr(Qt.WidgetAttribute, name))
        self.setWindowTitle(self.tr("Offscribe dictation"))
        self.meter, self.status, self.hint = LevelMeter(), Label(bold=True), Label(tone="muted")
        self.words, self.message = ElidedLabel(size=1.15), Label(wrap=True)
        self.words.elision = Qt.TextElideMode.ElideLeft
        self._work = QWidget()
        self._work.setLayout(column(row(self.meter, Grow(self.status), self.hint, spacing=12), self.words, spacing=2))
        self.setLayout(column(self._work, self.message, margins=(16, 10, 16, 12)))
        self._fade = QTimer(self, singleShot=True)
        self._fade.timeout.connect(lambda: self.say(""))
        self._work.hide()
        self.message.hide()

    def show_status(self, status: str, hint: str = "") -> None:
        """Without one, only a message keeps it on the screen."""
        if status and self._work.isHidden():
            self.meter.clear()
            self.words.clear()
            self.say("")
        self.status.setText(status)
        self.hint.setText(hint)
        self._work.setVisible(bool(status))
        self._place()

    def show_words(self, text: str) -> None:
        self.words.setText(text[-_MOST_SHOWN:])

    def say(self, message: str) -> None:
        self.message.setText(message)
        self.message.setVisible(bool(message))
        self._fade.start(max(_LEAST_MS, _MS_A_CHARACTER * len(message))) if message else self._fade.stop()
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().accent))
            painter.setBrush(QColor(colours().surface))
            painter.drawRect(QRectF(self.rect()).adjusted(0, 0, -1, -1))

    def _place(self) -> None:
        """Low on the screen that the user is working on."""
        wanted = not (self._work.isHidden() and self.message.isHidden())
        if wanted and (layout := self.layout()):
            screen = self.screen() if self.isVisible() else QGuiApplication.screenAt(QCursor.pos()) or self.screen()
            room = screen.availableGeometry()
            layout.activate()
            width = min(max(_WIDTH, self.minimumSizeHint().width()), room.width())
            self.setFixedSize(width, max(layout.totalHeightForWidth(width), layout.totalMinimumSize().height()))
            self.move(QPoint(room.center().x() - width // 2, room.bottom() - self.height() - room.height() // 16))
        self.setVisible(wanted)
