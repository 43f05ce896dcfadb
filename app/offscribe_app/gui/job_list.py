"""The list of recordings: each job's status line, the model, the view and its painting."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby
from operator import is_
from time import monotonic
from typing import Any, NamedTuple, cast

from PySide6.QtCore import (
    QModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QDropEvent, QFontMetrics, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from offscribe_app.gui.arrangement import Arrangement, filed_as, is_done, natural, project_of
from offscribe_app.gui.choices import language_name
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.stored_lines import message_of
from offscribe_app.gui.theme import colours, paint_icon
from offscribe_app.gui.widgets import DETAIL_SIZE, Index, RowList, paint_line, paint_row_background, scaled
from offscribe_app.gui.wording import day_text, dotted, length_text, plain_tip, time_left, translate
from offscribe_app.services.jobs import ALIGN, Job, JobChanged, JobsAdded, JobsRemoved, JobsReordered, QueueEvent, State
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.core.errors import CoreCode, Message
from offscribe_recognizer.transcript.parts import SUBTITLE_FILE

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ROW_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_SWEEP_SECONDS = 1.6


class JobStatus(NamedTuple):
    text: str
    glyph: str
    colour: str  # a field of `Colours`


def status_of(job: Job) -> JobStatus:
    done = translate("Status", "{0}%").format(int(100 * job.fraction)) if job.fraction else ""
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
    if problem and problem.code is CoreCode.VERBATIM:  # from an earlier run
        problem = message_of(str(problem)) or problem
    text = describe(problem or "")
    if problem and problem.code is AudioCode.IN_FILE:
        text = _capitalised(describe(cast(Message, problem.params["problem"])))
    elif problem and problem.code is CoreCode.VERBATIM and text.startswith(name := f"{job.path.name}: "):
        text = _capitalised(text.removeprefix(name))
    return text if text.endswith((".", "。")) else translate("Status", "{0}.", "Ends a sentence").format(text)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _day(job: Job) -> str:
    if not job.entry or job.state is not State.DONE:
        return ""
    return day_text(job.entry.created, brief=True)


class JobModel(QStringListModel):
    """The strings stay empty. The base class counts the rows in C++, which a view asks for twice a row in a layout."""

    arranged = Signal()

    def __init__(self, client: QueueClient) -> None:
        super().__init__(client)
        self.shown: list[Job] = []  # the rows
        self.arrangement = Arrangement()
        self._jobs: dict[int, Job] = {}
        self._rows: dict[int, int] = {}
        self._later = QTimer(self, singleShot=True, interval=0)  # once for a burst of changes
        self._later.timeout.connect(self.arrange)
        self.rowsRemoved.connect(self._forget)  # connected first, so it runs before any view is updated
        client.received.connect(self._on_event)

    @property
    def jobs(self) -> list[Job]:
        """All, in the queue's order, whatever is shown."""
        return list(self._jobs.values())

    def projects(self) -> list[str]:
        return sorted({project_of(job) for job in self._jobs.values()} - {""}, key=natural)

    def index_of(self, number: int) -> QModelIndex:
        return self.index(self._rows.get(number, -1))

    def is_hidden(self, number: int) -> bool:
        return number in self._jobs and not self.arrangement.shows(self._jobs[number])

    def arrange(self, arrangement: Arrangement | None = None) -> None:
        """Rows are added at the end, put in order and dropped from the end, so a view hears of only three changes."""
        self._later.stop()
        self.arrangement = arrangement or self.arrangement
        if self.arrangement.project and self.arrangement.project not in self.projects() and self._jobs:
            self.arrangement = self.arrangement._replace(project="")
        wanted = self.arrangement.apply(self._jobs.values())
        self._insert(len(self.shown), [job for job in wanted if job.id not in self._rows])
        kept = {job.id for job in wanted}
        self._reorder(wanted + [job for job in self.shown if job.id not in kept])
        if extra := len(self.shown) - len(wanted):
            super().removeRows(len(wanted), extra)
            self._number_rows()
        self.arranged.emit()

    def removeRows(self, row: int, count: int, parent: Index = _ROOT) -> bool:
        """A view asks for this after a drag; only the queue removes rows."""
        return False

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _ROW_FLAGS if index.isValid() else Qt.ItemFlag.ItemIsDropEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        job = self.shown[index.row()]
        if role == _Role.DisplayRole:
            return job.name
        if role == _Role.AccessibleTextRole:
            return f"{job.name}, {status_of(job).text}"
        if role == _Role.AccessibleDescriptionRole:
            return dotted(project_of(job), _day(job))
        if role == _Role.ToolTipRole:
            return plain_tip(f"{job.path}\n{status_of(job).text}")
        return None

    def _on_event(self, event: QueueEvent) -> None:
        match event:
            case JobsAdded(jobs=jobs):
                self._add(jobs)
            case JobChanged(job=job) if job.id in self._jobs:
                old, self._jobs[job.id] = self._jobs[job.id], job
                if job.id in self._rows:
                    self.shown[self._rows[job.id]] = job
                    self.dataChanged.emit(self.index_of(job.id), self.index_of(job.id))
                if filed_as(old) != filed_as(job):
                    self._later.start()
            case JobsRemoved(ids=numbers):
                for number in numbers:
                    self._jobs.pop(number, None)
                self._remove(sorted(self._rows[number] for number in numbers if number in self._rows))
                self._later.start()
            case JobsReordered(ids=numbers):
                self._jobs = {number: self._jobs[number] for number in numbers}
                self.arrange()

    def _add(self, jobs: Sequence[Job]) -> None:
        """A drop of thousands comes in many batches, none of which needs the whole list sorted."""
        self._jobs.update((job.id, job) for job in jobs)
        if self._later.isActive() or any(is_done(job) or not self.arrangement.shows(job) for job in jobs):
            self.arrange()
        else:
            self._insert(bisect_left(self.shown, True, key=is_done), jobs)

    def _insert(self, row: int, jobs: Sequence[Job]) -> None:
        if jobs:
            self.shown[row:row] = jobs
            self._rows.update((job.id, place) for place, job in enumerate(self.shown[row:], row))
            self.insertRows(row, len(jobs))

    def _remove(self, rows: list[int]) -> None:
        stretches = [[row for _, row in run] for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0])]
        for stretch in reversed(stretches):
            super().removeRows(stretch[0], len(stretch))
        self._number_rows()

    def _forget(self, parent: QModelIndex, first: int, last: int) -> None:
        del self.shown[first : last + 1]

    def _reorder(self, jobs: list[Job]) -> None:
        if all(map(is_, jobs, self.shown)):
            return
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        held_numbers = [self.shown[index.row()].id for index in held]
        self.shown = jobs
        self._number_rows()
        self.changePersistentIndexList(held, [self.index_of(number) for number in held_numbers])
        self.layoutChanged.emit()

    def _number_rows(self) -> None:
        self._rows = {job.id: row for row, job in enumerate(self.shown)}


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

    def selected_rows(self) -> list[int]:
        selection = self.selectionModel().selection()
        parts = map(selection.at, range(selection.count()))
        rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}
        return [row for row in sorted(rows) if 0 <= row < len(self.rows.shown)]

    def selected_jobs(self) -> list[Job]:
        """In the list's order, but oldest first where it has the newest first: one document is read that way."""
        jobs = [self.rows.shown[row] for row in self.selected_rows()]
        first_done = bisect_left(jobs, True, key=is_done)
        return jobs[first_done:][::-1] + jobs[:first_done] if self.rows.arrangement.order == "newest" else jobs

    def current_job(self) -> Job | None:
        row = self.currentIndex().row()
        return self.rows.shown[row] if 0 <= row < len(self.rows.shown) else None

    def go_to(self, number: int) -> None:
        if self.rows.is_hidden(number):
            self.rows.arrange(Arrangement(self.rows.arrangement.order))
        if (index := self.rows.index_of(number)).isValid():
            self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)
            self.scrollTo(index)

    def dropEvent(self, event: QDropEvent) -> None:
        below = self.indexAt(event.position().toPoint() + QPoint(0, self.sizeHintForRow(0) // 2))
        self.dragged.emit(below.row() if below.isValid() else len(self.rows.shown))
        self.stopAutoScroll()
        self.setState(QAbstractItemView.State.NoState)
        self.viewport().update()


class _JobDelegate(QStyledItemDelegate):
    def __init__(self, view: JobList) -> None:
        super().__init__(view)
        self._rows = view.rows
        self._sweep = QTimer(self, singleShot=True, interval=120)
        self._sweep.timeout.connect(view.viewport().update)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.height() + 24)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        job, theme = self._rows.shown[index.row()], colours()
        status, whole = status_of(job), option.rect.adjusted(8, 1, -8, -1)
        has_bar = job.state is State.RUNNING or (job.state in (State.PAUSED, State.WAITING) and job.fraction > 0)

        def placed(area: QRect) -> QRect:
            return QStyle.visualRect(option.direction, whole, area)

        painter.save()
        paint_row_background(painter, option, whole)
        glyph = QRect(whole.left() + 10, whole.center().y() - 9, 20, 20)
        paint_icon(painter, status.glyph, getattr(theme, status.colour), QRectF(placed(glyph)))
        text = whole.adjusted(40, 6 if has_bar else 10, -10, 0)
        small, day = scaled(option.font, DETAIL_SIZE), _day(job)
        day_width = QFontMetrics(small).horizontalAdvance(day) + 2
        name = text.adjusted(0, 0, -day_width - 6 if day else 0, 0)
        paint_line(painter, placed(name), job.name, option.font, theme.text, file_name=True)
        paint_line(painter, placed(text.adjusted(text.width() - day_width, 1, 0, 0)), day, small, theme.muted)
        group_of = self._rows.arrangement.group_of
        if index.row() and group_of(self._rows.shown[index.row() - 1]) != group_of(job):
            painter.fillRect(whole.left(), option.rect.top(), whole.width(), 1, QColor(theme.faint))
        text.setTop(text.top() + option.fontMetrics.height() + 1)
        colour = theme.muted if status.colour == "accent" else getattr(theme, status.colour)
        paint_line(painter, placed(text), dotted(project_of(job), status.text), small, colour)
        if has_bar:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for (left, share), fill in (
                ((0.0, 1.0), theme.outline),
                (self._filled(job), getattr(theme, status.colour)),
            ):
                painter.setBrush(QColor(fill))
                bar = QRect(
                    text.left() + round(left * text.width()), whole.bottom() - 9, round(share * text.width()), 3
                )
                painter.drawRoundedRect(QRectF(placed(bar)), 1.5, 1.5)
        painter.restore()

    def _filled(self, job: Job) -> tuple[float, float]:
        """Where the bar's filling starts, and its length. Until the first text is there, a piece sweeps to and fro."""
        if job.fraction:
            return 0.0, job.fraction
        if not self._sweep.isActive():
            self._sweep.start()
        return 0.75 * abs(monotonic() / _SWEEP_SECONDS % 2 - 1), 0.25
