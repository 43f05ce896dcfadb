"""The list of recordings."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from offscribe_app.gui.look.icons import paint_icon
from offscribe_app.gui.look.rows import DETAIL_SIZE, Index, paint_backing, paint_line
from offscribe_app.gui.look.theme import colours
from offscribe_app.gui.look.widgets import scaled
from offscribe_app.gui.sidebar.model import JobModel
from offscribe_app.gui.sidebar.status import status_of
from offscribe_app.services.events import Job, State


class RowList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("rows")
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.verticalScrollBar().setSingleStep(24)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.modifiers():
            event.ignore()  # the window plays
        else:
            super().keyPressEvent(event)


class JobList(RowList):
    dragged = Signal(int)  # the selected rows were dropped before this row

    def __init__(self, model: JobModel) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Recordings"))
        self.rows = model
        self.setModel(model)
        self.setItemDelegate(_JobDelegate(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        settled = QTimer(self, singleShot=True, interval=0)
        settled.timeout.connect(self._keep_a_selection)
        self.selectionModel().selectionChanged.connect(lambda: settled.start())
        self.selectionModel().currentChanged.connect(lambda: settled.start())

    def _keep_a_selection(self) -> None:
        """The commands act on the selection, so the row on show stays in it after a removal or a click on nothing."""
        if not self.selectionModel().hasSelection() and (job := self.current_job()):
            self.go_to(job.id)

    def selected_jobs(self) -> list[Job]:
        selection = self.selectionModel().selection()
        parts = map(selection.at, range(selection.count()))
        rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}
        return [self.rows.jobs[row] for row in sorted(rows) if 0 <= row < len(self.rows.jobs)]

    def current_job(self) -> Job | None:
        row = self.currentIndex().row()
        return self.rows.jobs[row] if 0 <= row < len(self.rows.jobs) else None

    def go_to(self, number: int) -> None:
        if (index := self.rows.index_of(number)).isValid():
            self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)
            self.scrollTo(index)

    def dropEvent(self, event: QDropEvent) -> None:
        below = self.indexAt(event.position().toPoint() + QPoint(0, self.sizeHintForRow(0) // 2))
        self.dragged.emit(below.row() if below.isValid() else len(self.rows.jobs))
        self.stopAutoScroll()
        self.setState(QAbstractItemView.State.NoState)
        self.viewport().update()


class _JobDelegate(QStyledItemDelegate):
    def __init__(self, view: JobList) -> None:
        super().__init__(view)
        self._rows = view.rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 24)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        job, theme = self._rows.jobs[index.row()], colours()
        status, whole = status_of(job), option.rect.adjusted(8, 1, -8, -1)
        has_bar = job.state is State.RUNNING or (job.state in (State.PAUSED, State.WAITING) and job.fraction > 0)

        def placed(area: QRect) -> QRect:
            return QStyle.visualRect(option.direction, whole, area)

        painter.save()
        paint_backing(painter, option, whole)
        glyph = QRect(whole.left() + 10, whole.center().y() - 9, 20, 20)
        paint_icon(painter, status.glyph, getattr(theme, status.colour), QRectF(placed(glyph)))
        text = whole.adjusted(40, 6 if has_bar else 10, -10, 0)
        paint_line(painter, placed(text), job.path.name, option.font, theme.text, Qt.TextElideMode.ElideMiddle)
        text.setTop(text.top() + option.fontMetrics.height() + 1)
        colour = theme.muted if status.colour == "accent" else getattr(theme, status.colour)
        paint_line(painter, placed(text), status.text, scaled(option.font, DETAIL_SIZE), colour)
        if has_bar:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, fill in ((1.0, theme.outline), (job.fraction, getattr(theme, status.colour))):
                painter.setBrush(QColor(fill))
                bar = QRect(text.left(), whole.bottom() - 9, round(share * text.width()), 3)
                painter.drawRoundedRect(QRectF(placed(bar)), 1.5, 1.5)
        painter.restore()
