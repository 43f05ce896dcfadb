"""The recording at a glance, as a slider."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QToolTip

from offscribe_app.gui.look.theme import colours
from offscribe_app.gui.look.wording import clock
from offscribe_app.gui.playback.peaks import PER_SECOND, bar_heights, read_peaks
from offscribe_app.gui.system.background import Background

_PITCH = 4
_REMEMBERED = 12


class Waveform(QSlider):
    """Its value is in milliseconds."""

    sought = Signal(float)

    def __init__(self, background: Background) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.peaks = b""
        self._background = background
        self._known: OrderedDict[object, bytes] = OrderedDict()
        self._abandoned = threading.Event()
        self._gaps: Sequence[tuple[float, float]] = ()
        self._bars: tuple[object, list[QLineF]] = (None, [])
        self.setAccessibleName(self.tr("Position in the recording"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.setFixedHeight(44)
        self.setRange(0, 0)
        self.setSingleStep(5000)
        self.setPageStep(30_000)
        self.actionTriggered.connect(lambda: self.sought.emit(self.sliderPosition() / 1000))

    def load(self, path: Path | None, track: int = 1) -> None:
        self._abandoned.set()
        self._abandoned = threading.Event()
        self._show(self._abandoned, b"")
        if path:
            # A recording that cannot be read keeps a flat line; its row says why.
            self._background.run(partial(self._read, path, track, self._abandoned), failed=lambda _: None)

    def mark_gaps(self, gaps: Sequence[tuple[float, float]]) -> None:
        self._gaps = gaps
        self.update()

    def _read(self, path: Path, track: int, abandoned: threading.Event) -> None:
        key = (path, track, path.stat().st_mtime_ns)
        peaks = self._known.get(key)
        if peaks is None:
            levels, shown_at = bytearray(), monotonic()
            for more in read_peaks(path, track):
                if abandoned.is_set() or self._background.closing.is_set():
                    return
                levels += more
                if monotonic() - shown_at > 0.3:
                    shown_at = monotonic()
                    self._background.post(partial(self._show, abandoned, bytes(levels)))
            peaks = bytes(levels)
        self._background.post(partial(self._remember, key, peaks))
        self._background.post(partial(self._show, abandoned, peaks))

    def _remember(self, key: object, peaks: bytes) -> None:
        self._known[key] = peaks
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)

    def _show(self, abandoned: threading.Event, peaks: bytes) -> None:
        if abandoned.is_set():
            return
        self.peaks = peaks
        self._bars = (None, [])
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.sought.emit(self._time_at(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        QToolTip.showText(event.globalPosition().toPoint(), clock(self._time_at(event)), self)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.sought.emit(self._time_at(event))

    def _time_at(self, event: QMouseEvent) -> float:
        return min(1.0, max(0.0, event.position().x() / self.width())) * self.maximum() / 1000

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        scale = self.width() / max(1, self.maximum())
        head = self.value() * scale
        lines = self._lines()
        played = round(head / _PITCH)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end in self._gaps:
                gap = QRectF(1000 * start * scale, 0, max(3, 1000 * (end - start) * scale), self.height())
                painter.fillRect(gap, QColor(theme.found))
            ahead = theme.faint if self.isEnabled() else theme.outline
            for colour, some in ((theme.accent, lines[:played]), (ahead, lines[played:])):
                painter.setPen(QPen(QColor(colour), 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawLines(some)
            if self.value():
                painter.fillRect(QRectF(min(head, self.width() - 2), 1, 2, self.height() - 2), QColor(theme.accent))
            if self.hasFocus():
                painter.setPen(QColor(theme.accent))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def _lines(self) -> list[QLineF]:
        shape = (self.width(), self.maximum())
        if self._bars[0] != shape:
            total = self.maximum() * PER_SECOND // 1000 or len(self.peaks)
            middle, lines = self.height() / 2, []
            for bar, height in enumerate(bar_heights(self.peaks, total, self.width() // _PITCH)):
                reach = max(0.1, height * (middle - 5))
                lines.append(QLineF(bar * _PITCH + 2, middle - reach, bar * _PITCH + 2, middle + reach))
            self._bars = (shape, lines)
        return self._bars[1]
