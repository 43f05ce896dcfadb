"""The list of recordings: each job's status line, the model, the view and its painting."""

from itertools import groupby
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QLocale, QModelIndex, QPoint, QRect, QRectF, QSize, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from offscribe_app.gui.choices import language_name
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.theme import colours, paint_icon
from offscribe_app.gui.widgets import DETAIL_SIZE, Index, paint_line, paint_row_background, scaled
from offscribe_app.gui.wording import describe, dotted, length_text, plain_tip, time_left, translate
from offscribe_app.services.jobs import ALIGN, Job, JobChanged, JobsAdded, JobsRemoved, JobsReordered, QueueEvent, State
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.core.errors import CoreCode, Message
from offscribe_recognizer.transcript.parts import SUBTITLE_FILE

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ROW_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


class JobStatus(NamedTuple):
    text: str
    glyph: str
    colour: str  # a field of `Colours`


def status_of(job: Job) -> JobStatus:
    done = f"{int(100 * job.fraction)}{QLocale().percent()}" if job.fraction else ""
    match job.state:
        case State.WAITING:
            return JobStatus(dotted(translate("Status", "Waiting"), done), "waiting", "muted")
        case State.RUNNING if job.duration is None and not job.position:
            return JobStatus(translate("Status", "Getting ready…"), "working", "accent")
        case State.RUNNING:
            left = time_left(job.seconds_left) if job.seconds_left is not None else ""
            work = translate("Status", "Aligning") if job.kind == ALIGN else translate("Status", "Transcribing")
            text = dotted(done, left) if left else dotted(work, done)
            return JobStatus(text, "working", "accent")
        case State.HELD:
            return JobStatus(problem_text(job), "paused", "warning")
        case State.PAUSED:
            return JobStatus(dotted(translate("Status", "Paused"), done), "paused", "muted")
        case State.CANCELLED:
            return JobStatus(translate("Status", "Cancelled"), "cancelled", "muted")
        case State.FAILED:
            return JobStatus(problem_text(job), "failed", "danger")
    return _finished_status(job)


def _finished_status(job: Job) -> JobStatus:
    entry, length = job.entry, length_text(job.duration or 0)
    if entry is None:
        return JobStatus(length, "done", "accent")
    if not entry.complete:
        return JobStatus(dotted(length, translate("Status", "Some speech is missing")), "failed", "warning")
    if job.exported.problems:
        return JobStatus(dotted(length, translate("Status", "Not exported")), "failed", "warning")
    language = language_name(entry.language) or translate("Status", "No speech")
    if entry.model == SUBTITLE_FILE.name:
        language = translate("Status", "Subtitles")
    if entry.task == "translate":
        language = translate("Status", "Translated")
    if entry.aligned:
        language = translate("Status", "Your text")
    return JobStatus(dotted(length, language, translate("Status", "Edited") if entry.edited else ""), "done", "accent")


def problem_text(job: Job) -> str:
    """Why it is held or has failed, without the file's name, which stands right above it."""
    problem = job.problem
    text = describe(problem or "")
    if problem and problem.code is AudioCode.IN_FILE:
        text = _capitalised(describe(cast(Message, problem.params["problem"])))
    elif problem and problem.code is CoreCode.VERBATIM and text.startswith(name := f"{job.path.name}: "):
        text = _capitalised(text.removeprefix(name))  # from an earlier run: the library stores only the English line
    return text if text.endswith(".") else f"{text}."


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class JobModel(QStringListModel):
    """The strings stay empty. The base class counts the rows in C++, which a view asks for twice a row in a layout."""

    def __init__(self, client: QueueClient) -> None:
        super().__init__(client)
        self.jobs: list[Job] = []
        self._rows: dict[int, int] = {}
        self.rowsRemoved.connect(self._forget)  # connected first, so it runs before any view is updated
        client.received.connect(self._on_event)

    def index_of(self, number: int) -> QModelIndex:
        return self.index(self._rows.get(number, -1))

    def removeRows(self, row: int, count: int, parent: Index = _ROOT) -> bool:
        """A view asks for this after a drag; only the queue removes rows."""
        return False

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _ROW_FLAGS if index.isValid() else Qt.ItemFlag.ItemIsDropEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        job = self.jobs[index.row()]
        if role == _Role.DisplayRole:
            return job.path.name
        if role == _Role.AccessibleTextRole:
            return f"{job.path.name}, {status_of(job).text}"
        if role == _Role.ToolTipRole:
            return plain_tip(f"{job.path}\n{status_of(job).text}")
        return None

    def _on_event(self, event: QueueEvent) -> None:
        match event:
            case JobsAdded(jobs=jobs):
                self._rows.update((job.id, row) for row, job in enumerate(jobs, len(self.jobs)))
                self.jobs += jobs
                self.insertRows(self.rowCount(), len(jobs))
            case JobChanged(job=job) if job.id in self._rows:
                self.jobs[self._rows[job.id]] = job
                self.dataChanged.emit(self.index_of(job.id), self.index_of(job.id))
            case JobsRemoved(ids=numbers):
                self._remove(sorted(self._rows[number] for number in numbers if number in self._rows))
            case JobsReordered(ids=numbers):
                self._reorder(numbers)

    def _remove(self, rows: list[int]) -> None:
        stretches = [[row for _, row in run] for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0])]
        for stretch in reversed(stretches):
            super().removeRows(stretch[0], len(stretch))
        self._number_rows()

    def _forget(self, parent: QModelIndex, first: int, last: int) -> None:
        del self.jobs[first : last + 1]

    def _reorder(self, numbers: tuple[int, ...]) -> None:
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        held_numbers = [self.jobs[index.row()].id for index in held]
        self.jobs = [self.jobs[self._rows[number]] for number in numbers]
        self._number_rows()
        self.changePersistentIndexList(held, [self.index_of(number) for number in held_numbers])
        self.layoutChanged.emit()

    def _number_rows(self) -> None:
        self._rows = {job.id: row for row, job in enumerate(self.jobs)}


class RowList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName("rows")
        self.setAccessibleName(name)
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
        super().__init__(translate("JobList", "Recordings"))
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
        paint_row_background(painter, option, whole)
        glyph = QRect(whole.left() + 10, whole.center().y() - 9, 20, 20)
        paint_icon(painter, status.glyph, getattr(theme, status.colour), QRectF(placed(glyph)))
        text = whole.adjusted(40, 6 if has_bar else 10, -10, 0)
        paint_line(painter, placed(text), job.path.name, option.font, theme.text, file_name=True)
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
