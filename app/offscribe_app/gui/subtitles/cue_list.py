"""The list of cues: their times, their text, and the rules that they break."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QLocale,
    QModelIndex,
    QPointF,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from offscribe_app.gui.subtitles.track import CueTrack
from offscribe_app.gui.theme import colours, paint_icon
from offscribe_app.gui.widgets import DETAIL_SIZE, Index, scaled
from offscribe_app.gui.wording import exact_clock, number, plain_tip
from offscribe_app.platform.lettering import lay_out_cue
from offscribe_recognizer.transcript.cue_checks import CueRule, Violation

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_PADDING = 8
_NARROW = 620  # pixels; a narrower list leaves out the cues' lengths


class Column(IntEnum):
    NUMBER = 0
    START = 1
    END = 2
    LENGTH = 3
    TEXT = 4
    PROBLEM = 5


class CueModel(QAbstractTableModel):
    def __init__(self, track: CueTrack) -> None:
        super().__init__(track)
        self.track = track
        self._count = 0
        self._headings = "#", self.tr("Start"), self.tr("End"), self.tr("Seconds"), self.tr("Text"), self.tr("Problem")
        self._reasons = {
            CueRule.OVERLAP: self.tr("Overlaps the next by {0} s"),
            CueRule.LINE_WIDTH: self.tr("Line too long: {0} characters, at most {1}"),
            CueRule.LINE_COUNT: self.tr("Too many lines: {0}, at most {1}"),
            CueRule.MIN_DURATION: self.tr("Too brief: {0} s, at least {1}"),
            CueRule.MAX_DURATION: self.tr("Shown too long: {0} s, at most {1}"),
            CueRule.READING_SPEED: self.tr("Too fast: {0} characters a second, at most {1}"),
            CueRule.GAP: self.tr("Too close to the next: {0} s, at least {1}"),
        }
        track.changed.connect(self._on_changed)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return (
            self._headings[section] if role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal else None
        )

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = index.row(), Column(max(index.column(), 0))
        if not 0 <= row < len(self.track.cues):
            return None
        if role == _Role.AccessibleTextRole and column is Column.TEXT:  # the focus stays in this column
            return ". ".join(filter(None, (self.text(row, each) for each in Column if each is not Column.LENGTH)))
        if role == _Role.ToolTipRole and column >= Column.TEXT and (reasons := self.text(row, Column.PROBLEM)):
            return plain_tip(reasons)
        return self.text(row, column) if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None

    def text(self, row: int, column: Column) -> str:
        cue = self.track.cues[row]
        match column:
            case Column.NUMBER:
                return str(row + 1)
            case Column.START | Column.END:
                return exact_clock(cue.start if column is Column.START else cue.end)
            case Column.LENGTH:
                return QLocale().toString(cue.end - cue.start, "f", 2)
            case Column.TEXT:
                return cue.text
            case Column.PROBLEM:
                return "\n".join(map(self._reason, self.track.violations[row]))

    def summary(self) -> str:
        count, faulty = number(len(self.track.cues)), sum(map(bool, self.track.violations))
        if faulty:
            return self.tr("Subtitles: {0} · With problems: {1}").format(count, number(faulty))
        return self.tr("Subtitles: {0} · No problems").format(count)

    def _reason(self, broken: Violation) -> str:
        figures = (QLocale().toString(float(figure), "g", 6) for figure in (broken.value, broken.limit))
        return self._reasons[broken.rule].format(*figures)

    def _on_changed(self, first: int, removed: int, added: int) -> None:
        """Rows stay as far as they can, so that the selection and the scroll position do too."""
        if added > removed:
            self.beginInsertRows(_ROOT, first + removed, first + added - 1)
            self._count = len(self.track.cues)
            self.endInsertRows()
        elif added < removed:
            self.beginRemoveRows(_ROOT, first + added, first + removed - 1)
            self._count = len(self.track.cues)
            self.endRemoveRows()


class _CueDelegate(QStyledItemDelegate):
    def __init__(self, cues: "CueList") -> None:
        super().__init__(cues)
        self._list = cues

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, model, row, column = colours(), self._list.rows, index.row(), Column(index.column())
        cue, cell = model.track.cues[row], option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, QColor(theme.accent_soft))
        painter.fillRect(cell.left(), cell.bottom(), cell.width(), 1, QColor(theme.border))
        painter.save()
        painter.setClipRect(cell)
        area = cell.adjusted(_PADDING, 0, -2, -1)
        if column is Column.TEXT:
            layout = lay_out_cue(cue, option.font, area.width() - _PADDING)
            painter.setPen(QColor(theme.text))
            layout.draw(
                painter, QPointF(area.left(), area.top() + (area.height() - layout.boundingRect().height()) / 2)
            )
        elif column is Column.PROBLEM:
            self._paint_problem(painter, area, model.text(row, column))
        else:
            if column is Column.NUMBER and row in self._list.showing:
                painter.fillRect(cell.left(), cell.top(), 3, cell.height(), QColor(theme.accent))
            painter.setPen(QColor(theme.text if cue.is_set and column in (Column.START, Column.END) else theme.muted))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, model.text(row, column))
        painter.restore()

    def _paint_problem(self, painter: QPainter, area: QRect, reasons: str) -> None:
        if not reasons:
            return
        paint_icon(painter, "failed", colours().warning, QRectF(area.left(), area.center().y() - 7, 16, 16))
        painter.setFont(scaled(painter.font(), DETAIL_SIZE))
        painter.setPen(QColor(colours().warning))
        area, lines = area.adjusted(22, 0, 0, 0), reasons.split("\n")
        if len(lines) > 1 or painter.fontMetrics().horizontalAdvance(reasons) > 1.7 * area.width():
            elide = painter.fontMetrics().elidedText
            reasons = "\n".join(elide(line, Qt.TextElideMode.ElideRight, area.width()) for line in lines[:2])
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, reasons)


class CueList(QTableView):
    stepped = Signal(int)  # the user went to this row by a key
    chosen = Signal()  # Enter was pressed

    def __init__(self, track: CueTrack) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.rows = CueModel(track)
        self.showing: Sequence[int] = ()  # the rows that are on the picture
        self.setObjectName("cues")
        self.setAccessibleName(self.tr("Subtitles"))
        self.setModel(self.rows)
        self.setItemDelegate(_CueDelegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumHeight(64)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self._height_for(2))
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(Column.TEXT, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        track.changed.connect(self._on_changed)

    @property
    def current(self) -> int | None:
        row = self.currentIndex().row()
        return row if 0 <= row < len(self.rows.track.cues) else None

    def selected(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def is_selected(self, row: int) -> bool:
        return self.selectionModel().isSelected(self.rows.index(row, Column.TEXT))

    def select(self, rows: Sequence[int]) -> None:
        """The first becomes the current one."""
        flags, chosen = QItemSelectionModel.SelectionFlag, QItemSelection()
        for _, pairs in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):  # Qt is slow with many ranges
            run = [row for _, row in pairs]
            chosen.select(self.rows.index(run[0], 0), self.rows.index(run[-1], len(Column) - 1))
        if rows:
            self.selectionModel().setCurrentIndex(self.rows.index(rows[0], Column.TEXT), flags.NoUpdate)
            self.bring_into_view(rows[0])
        self.selectionModel().select(chosen, flags.ClearAndSelect)

    def in_view(self, row: int) -> bool:
        return 0 <= self.rowViewportPosition(row) <= self.viewport().height() - self.rowHeight(row)

    def bring_into_view(self, row: int) -> None:
        """A row that is far off comes to the middle, so that its neighbours show too."""
        self.executeDelayedItemsLayout()
        near = self.in_view(max(row - 1, 0)) or self.in_view(row + 1)
        hints = QTableView.ScrollHint
        self.scrollTo(self.rows.index(row, Column.TEXT), hints.EnsureVisible if near else hints.PositionAtCenter)

    def mark_showing(self, rows: Sequence[int]) -> None:
        if rows != self.showing:
            self.showing = rows
            self.viewport().update()

    def copy(self) -> None:
        QApplication.clipboard().setText("\n\n".join(self.rows.track.cues[row].text for row in self.selected()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, before = event.key(), self.current
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End) and self.rows.rowCount():
            self.select([0 if key == Qt.Key.Key_Home else self.rows.rowCount() - 1])
        elif (
            event.text().isprintable() and event.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.ignore()  # the space bar plays, and letters are commands
        else:
            super().keyPressEvent(event)
        if self.current not in (before, None) and key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.stepped.emit(self.current)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()  # and no more: the base class would make the first row current

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def _height_for(self, lines: int) -> int:
        return lines * self.fontMetrics().height() + 8

    def _fit_columns(self) -> None:
        cues, advance = self.rows.track.cues, self.fontMetrics().horizontalAdvance
        time = advance(exact_clock(max(cues[-1].end if cues else 0, 600))) + 2 * _PADDING + 6
        widths = {
            Column.NUMBER: advance(str(max(len(cues), 100))) + 2 * _PADDING,
            Column.START: time,
            Column.END: time,
            Column.LENGTH: advance(self.rows.headerData(Column.LENGTH, Qt.Orientation.Horizontal)) + 2 * _PADDING,
            Column.PROBLEM: self.width() * 27 // 100 if self.width() >= _NARROW else 30,
        }
        for column, width in widths.items():
            self.setColumnWidth(column, width)
        self.setColumnHidden(Column.LENGTH, self.width() < _NARROW)

    def _on_changed(self, first: int, removed: int, added: int) -> None:
        cues = self.rows.track.cues
        for row in range(first, first + added):
            if (height := self._height_for(max(len(cues[row].lines), 2))) != self.rowHeight(row):
                self.setRowHeight(row, height)
        self._fit_columns()
        self.viewport().update()
