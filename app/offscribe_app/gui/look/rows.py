"""Rows of a title and a line of detail, in lists and drop-downs."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from offscribe_app.gui.look.theme import colours
from offscribe_app.gui.look.widgets import scaled

DETAIL = Qt.ItemDataRole.UserRole + 1
Index = QModelIndex | QPersistentModelIndex
DETAIL_SIZE = 0.92


def paint_backing(painter: QPainter, option: QStyleOptionViewItem, area: QRect) -> None:
    """What shows that a row is selected, under the pointer, or where the keyboard is."""
    state, theme = option.state, colours()
    selected = bool(state & QStyle.StateFlag.State_Selected)
    if selected or state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
        keyboard = state & QStyle.StateFlag.State_HasFocus and state & QStyle.StateFlag.State_KeyboardFocusChange
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.accent) if keyboard else QColor(Qt.GlobalColor.transparent))
        painter.setBrush(QColor(theme.accent_soft if selected else theme.hover))
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


def paint_line(
    painter: QPainter,
    area: QRect,
    text: str,
    font: QFont,
    colour: str,
    elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetrics(font).elidedText(" ".join(text.split()), elide, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop, shown)


class TwoLineDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, inset: int = 0) -> None:
        """With an `inset`, rows take the list's width instead of asking for their own."""
        super().__init__(parent)
        self._inset = inset

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        detail = QFontMetrics(scaled(option.font, DETAIL_SIZE)).horizontalAdvance(index.data(DETAIL) or "")
        widest = max(detail, option.fontMetrics.horizontalAdvance(index.data()) + 8)
        return QSize(0 if self._inset else widest + 24, 2 * option.fontMetrics.height() + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        paint_backing(painter, option, option.rect.adjusted(self._inset, 0, -self._inset, 0))
        area = option.rect.adjusted(10 + self._inset, 7, -10 - self._inset, 0)
        paint_line(painter, area, index.data(), option.font, colours().text)
        area.setTop(area.top() + option.fontMetrics.height() + 1)
        paint_line(painter, area, index.data(DETAIL) or "", scaled(option.font, DETAIL_SIZE), colours().muted)
        painter.restore()
