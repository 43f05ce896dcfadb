"""The level meter."""

import math
from collections import deque

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.look.theme import colours

_BARS, _PITCH = 28, 5
_FLOOR_DECIBELS = 54


class LevelMeter(QWidget):
    """The last few seconds of loudness."""

    def __init__(self) -> None:
        super().__init__()
        self.levels = deque([0.0] * _BARS, maxlen=_BARS)
        self.setFixedSize(_BARS * _PITCH, 36)
        self.setAccessibleName(self.tr("Sound level"))

    def add(self, peak: float) -> None:
        was_flat = not any(self.levels)
        self.levels.append(max(0.0, 1 + 20 * math.log10(max(peak, 1e-6)) / _FLOOR_DECIBELS))
        if self.levels[-1] or not was_flat:
            self.update()

    def clear(self) -> None:
        self.levels.extend([0.0] * _BARS)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for bar, level in enumerate(self.levels):
                colour = colours().accent if level else colours().outline
                painter.setPen(QPen(QColor(colour), 3, c=Qt.PenCapStyle.RoundCap))
                x, reach = (bar + 0.5) * _PITCH, max(0.1, level**2 * (middle - 2))
                painter.drawLine(QLineF(x, middle - reach, x, middle + reach))
