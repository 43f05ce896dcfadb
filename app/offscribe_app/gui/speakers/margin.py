"""Speakers' names and colours, beside the text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap

from offscribe_app.gui.editor.draft import Draft
from offscribe_app.gui.look.theme import colours
from offscribe_app.gui.look.widgets import scaled
from offscribe_recognizer.transcript.text import one_line

# Each has a contrast of at least 4.5 with its theme's page. The name is always there too, so colour never stands alone.
_COLOURS = {
    "light": ("#1f62b8", "#b4480d", "#7a3fb5", "#26752f", "#b52e6e", "#7c6500", "#0b7285", "#5b6472"),
    "dark": ("#7fb4f7", "#f5a066", "#c5a3f5", "#7fd086", "#f595c0", "#dcc558", "#62cfe3", "#b3bcc9"),
}
_SIZE = 0.8
_WIDEST = "Bartholomew Smith"
_GAP = 12


def speakers_in(draft: Draft) -> list[str]:
    """In the order in which they first speak, which also gives them their colours."""
    return [name for name in dict.fromkeys(run.base.speaker for run in draft.runs) if name]


def colour_of(place: int) -> QColor:
    choice = _COLOURS[colours().scheme]
    return QColor(choice[place % len(choice)])


def swatch(place: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(12 * ratio), round(12 * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(place))
        painter.drawEllipse(1, 1, 10, 10)
    return pixmap


class Margin:
    def __init__(self) -> None:
        self.width = 0
        self._places: dict[str, int] = {}
        self._font = QFont()

    def measure(self, draft: Draft, font: QFont) -> int:
        self._places = {name: place for place, name in enumerate(speakers_in(draft))}
        self._font = scaled(font, _SIZE, bold=True)
        advance = QFontMetrics(self._font).horizontalAdvance
        widest = max((advance(one_line(name)) for name in self._places), default=0)
        self.width = widest and min(widest, advance(_WIDEST)) + _GAP + 2
        return self.width

    def paint(self, painter: QPainter, name: str | None, area: QRectF, baseline: int) -> None:
        """`area` lies beside the paragraph, up to its text's left edge."""
        if name is None or name not in self._places:
            return
        colour = colour_of(self._places[name])
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(QRectF(area.right() - 11, area.top() + 2, 3, area.height() - 4), 1.5, 1.5)
        painter.setPen(colour)
        painter.setFont(self._font)
        shown = painter.fontMetrics().elidedText(one_line(name), Qt.TextElideMode.ElideRight, self.width - _GAP)
        painter.drawText(self.width - painter.fontMetrics().horizontalAdvance(shown), baseline, shown)
        painter.restore()
