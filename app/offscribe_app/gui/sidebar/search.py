"""Searching every transcript."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QLineEdit, QWidget

from offscribe_app.gui.look.rows import DETAIL, TwoLineDelegate
from offscribe_app.gui.look.widgets import Label, column
from offscribe_app.gui.look.wording import clock, dotted, number, plain_tip
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.sidebar.rows import RowList
from offscribe_app.library import Hit

_MOST = 200
_LEAD = 16  # characters shown before the match


class SearchField(QLineEdit):
    left_downwards = Signal()

    def __init__(self) -> None:
        super().__init__(clearButtonEnabled=True)
        self.setPlaceholderText(self.tr("Search all transcripts"))
        self.setAccessibleName(self.tr("Search all transcripts"))
        self.setAcceptDrops(False)
        for button in self.findChildren(QWidget):
            button.setAccessibleName(self.tr("Clear"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.left_downwards.emit()
        else:
            super().keyPressEvent(event)


class SearchResults(QWidget):
    chosen = Signal(int, float)  # a job, and the moment

    def __init__(self, shared: Shared, field: SearchField) -> None:
        super().__init__()
        self._shared, self._field = shared, field
        self._places: list[tuple[int, float]] = []
        self.summary = Label(tone="muted", wrap=True)
        self.summary.setContentsMargins(18, 2, 12, 2)
        self.rows = QStandardItemModel(self)
        self.list = RowList(self.tr("Search results"))
        self.list.setModel(self.rows)
        self.list.setItemDelegate(TwoLineDelegate(self.list, inset=8))
        self.list.selectionModel().currentChanged.connect(self._on_chosen)
        self.list.clicked.connect(self._on_chosen)
        self.setLayout(column(self.summary, self.list, spacing=4))
        self._later = QTimer(self, singleShot=True, interval=150)
        self._later.timeout.connect(self.search)
        field.textChanged.connect(lambda: self._later.start())

    def search(self) -> None:
        text, queue = self._field.text().strip(), self._shared.session.queue
        if not (text and queue):
            self._show(text, [])
            return
        work = partial(queue.library.search, text, _MOST, prefix=True)
        self._shared.background.run(work, partial(self._show, text), lambda error: self.summary.setText(str(error)))

    def _show(self, text: str, hits: list[Hit]) -> None:
        if text != self._field.text().strip():
            return
        jobs = self._shared.session.jobs.values()
        by_transcript = {job.entry.id: job for job in jobs if job.entry}
        self.rows.clear()
        self._places = []
        named = (job for job in jobs if text and text.casefold() in job.path.name.casefold())
        for job in islice(named, _MOST // 4):
            self._add(job.id, 0.0, job.path.name, self.tr("The name matches"))
        for hit in hits:
            if owner := by_transcript.get(hit.transcript):
                where = dotted(clock(hit.start), hit.speaker or "", owner.path.name)
                self._add(owner.id, hit.start, _around(hit.text, text), where)
        count = self.tr("The first {0} found") if len(hits) == _MOST else self.tr("{0} found")
        none = self.tr("Nothing was found.") if text else ""
        self.summary.setText(count.format(number(len(self._places))) if self._places else none)

    def _add(self, job: int, seconds: float, title: str, detail: str) -> None:
        item = QStandardItem(title)
        item.setData(detail, DETAIL)
        item.setAccessibleText(f"{title}, {detail}")
        item.setToolTip(plain_tip(f"{title}\n{detail}"))
        self._places.append((job, seconds))
        self.rows.appendRow(item)

    def _on_chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(*self._places[index.row()])


def _around(text: str, wanted: str) -> str:
    """From shortly before the match, so that a narrow row still shows it."""
    found = text.lower().find(wanted.split()[0].lower())
    if found <= _LEAD:
        return text
    return "…" + text[max(found - _LEAD, text.find(" ", found - _LEAD, found) + 1) :]
