"""The session's jobs as rows."""

from itertools import groupby
from typing import Any

from PySide6.QtCore import QModelIndex, QStringListModel, Qt

from offscribe_app.gui.look.rows import Index
from offscribe_app.gui.look.wording import plain_tip
from offscribe_app.gui.session import Session
from offscribe_app.gui.sidebar.status import status_of
from offscribe_app.services.events import Event, Job, JobChanged, JobsAdded, JobsRemoved, JobsReordered

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ROW_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


class JobModel(QStringListModel):
    """The strings stay empty. The base class counts the rows in C++, which a view asks for twice a row in a layout."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.jobs: list[Job] = []
        self._rows: dict[int, int] = {}
        self.rowsRemoved.connect(self._forget)  # before any view hears of it
        session.told.connect(self._on_event)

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

    def _on_event(self, event: Event) -> None:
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
