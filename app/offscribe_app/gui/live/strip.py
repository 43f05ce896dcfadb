"""Captions above every other window. The strip never takes the focus from the meeting or film under it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QColor,
    QEnterEvent,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QSizeGrip, QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import STRETCH, IconButton, column, panel, row
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.transcript.text import is_right_to_left, space_between, utf16_length

_SIZES = (12, 15, 18, 22, 27, 33, 40, 48)
_LINES, _MARGIN = 2, 14
_STALE_MS = 10_000
_MOST_KEPT = 2_000  # letters, for when the strip is hidden and no painting drops old lines


class _Contrast(NamedTuple):
    back: str
    final: str
    partial: str


_CONTRASTS = (
    _Contrast("#c8000000", "#ffffff", "#b9c0c2"),
    _Contrast("#000000", "#ffffff", "#b9c0c2"),
    _Contrast("#000000", "#ffe600", "#b8a93a"),
    _Contrast("#ffffff", "#000000", "#5f6668"),
)


class CaptionStrip(QWidget):
    """It has no parent, so that it stays when the window is minimised. It never opens over `controls`."""

    def __init__(self, commands: Commands, preferences: Preferences, controls: QWidget) -> None:
        kind = Qt.WindowType
        flags = kind.Tool | kind.FramelessWindowHint | kind.WindowStaysOnTopHint | kind.WindowDoesNotAcceptFocus
        super().__init__(None, flags)
        for name in ("WA_ShowWithoutActivating", "WA_TranslucentBackground", "WA_MacAlwaysShowToolWindow"):
            self.setAttribute(getattr(Qt.WidgetAttribute, name))
        self.setWindowTitle(self.tr("Offscribe captions"))
        self._preferences, self._wanted = preferences, commands.captions
        self._running, self._controls = False, controls
        self.final = self.partial = self.note = ""
        self._size = min(max(self._preferences.recall("caption_size", 3), 0), len(_SIZES) - 1)
        self._contrast = self._preferences.recall("caption_contrast", 0) % len(_CONTRASTS)
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MS)
        self._stale.timeout.connect(self.clear)
        preferences.bind(commands.captions, "captions", False).connect(self._on_wanted)
        commands.larger_captions.triggered.connect(lambda: self._change_size(1))
        commands.smaller_captions.triggered.connect(lambda: self._change_size(-1))
        commands.caption_contrast.triggered.connect(self._next_contrast)
        close = QAction(self.tr("Hide the captions"), self)
        close.triggered.connect(commands.captions.trigger)
        actions = commands.smaller_captions, commands.larger_captions, commands.caption_contrast, close
        buttons = [IconButton(*each) for each in zip(actions, ("minus", "plus", "contrast", "close"), strict=True)]
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tools = panel("banner", row(*buttons, margins=(2, 2, 2, 2), spacing=0))
        self.setLayout(column(row(STRETCH, self.tools), STRETCH, row(STRETCH, QSizeGrip(self)), margins=(4, 4, 4, 2)))
        self.tools.hide()
        self.setMinimumWidth(280)
        self._place()

    def show_caption(self, caption: Caption) -> None:
        self.partial = space_between(self.final, caption.text) + caption.text if self.final else caption.text
        if caption.final:
            self.final, self.partial = (self.final + self.partial)[-_MOST_KEPT:].rstrip(), ""
        self._stale.start()
        self.update()

    def say(self, note: str) -> None:
        """Shown while there are no words, since the window may be out of sight."""
        self.note = note
        self.update()

    def clear(self) -> None:
        self.final = self.partial = ""
        self.update()

    def set_running(self, running: bool) -> None:
        """It is shown only during a recording, and only if the user wants it."""
        self._running = running
        if self.isVisible():
            self._preferences.remember("caption_place", self.geometry())
        self.setVisible(running and self._wanted.isChecked())

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self._controls, self._clear_controls)  # once their page is laid out

    def _clear_controls(self) -> None:
        controls = self._controls
        area = QRect(controls.mapToGlobal(QPoint()), controls.size())
        if self.isVisible() and controls.isVisible() and self.geometry().intersects(area):
            self.move(self.x(), max(area.top() - self.height() - 8, self.screen().availableGeometry().top()))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.tools.show()

    def leaveEvent(self, event: QEvent) -> None:
        self.tools.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.windowHandle().startSystemMove()

    def paintEvent(self, event: QPaintEvent) -> None:
        contrast = _CONTRASTS[self._contrast]
        layout = self._lay_out(contrast)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(contrast.back))
            painter.drawRoundedRect(QRectF(self.rect()), 10, 10)
            painter.setPen(QColor(contrast.final))
            hidden = max(0, layout.lineCount() - _LINES) if self.final or self.partial else 0
            for place, number in enumerate(range(hidden, min(hidden + _LINES, layout.lineCount()))):
                top = _MARGIN + place * QFontMetrics(self._font).lineSpacing()
                layout.lineAt(number).draw(painter, QPointF(_MARGIN + 4, top))
        # Only whole lines go, so that the words being read never move sideways.
        if hidden > _LINES and (cut := layout.lineAt(hidden - _LINES).textStart()) <= utf16_length(self.final):
            self.final = self.final.encode("utf-16-le")[2 * cut :].decode("utf-16-le", "ignore")

    def _lay_out(self, contrast: _Contrast) -> QTextLayout:
        text = self.final + self.partial or self.note
        layout, option, grey = QTextLayout(text, self._font), QTextOption(), QTextLayout.FormatRange()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        if is_right_to_left(text):
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
        style = QTextCharFormat()
        style.setForeground(QColor(contrast.partial))
        grey.start, grey.length, grey.format = (
            utf16_length(self.final),
            utf16_length(text) - utf16_length(self.final),
            style,
        )
        layout.setTextOption(option)
        layout.setFormats([grey])
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width() - 2 * _MARGIN - 8)
        layout.endLayout()
        return layout

    def _on_wanted(self) -> None:
        self.set_running(self._running)

    def _change_size(self, step: int) -> None:
        self._size = min(max(self._size + step, 0), len(_SIZES) - 1)
        self._preferences.remember("caption_size", self._size)
        self._fit()
        self.move(self.x(), min(self.y(), self.screen().availableGeometry().bottom() - self.height()))  # stay on screen

    def _next_contrast(self) -> None:
        self._contrast = (self._contrast + 1) % len(_CONTRASTS)
        self._preferences.remember("caption_contrast", self._contrast)
        self.update()

    def _fit(self) -> None:
        self._font = QGuiApplication.font()  # not the widget's, which a change of theme resets
        self._font.setPointSize(_SIZES[self._size])
        self._font.setWeight(QFont.Weight.Medium)
        self.setFixedHeight(_LINES * QFontMetrics(self._font).lineSpacing() + 2 * _MARGIN)

    def _place(self) -> None:
        """Where it was last, unless that screen has gone."""
        self._fit()
        place = self._preferences.recall("caption_place", QRect())
        if not place.isValid() or QGuiApplication.screenAt(place.center()) is None:
            screen = self.screen().availableGeometry()
            place = QRect(0, 0, screen.width() * 2 // 3, self.height())
            place.moveCenter(screen.center())
            place.moveBottom(screen.bottom() - screen.height() // 16)
        self.setGeometry(place.x(), place.y(), place.width(), self.height())
