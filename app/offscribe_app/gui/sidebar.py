"""The left of the window: the search field, the recordings or the search results, and the queue's state."""

import re
from functools import partial
from itertools import islice

from PySide6.QtCore import QModelIndex, QPoint, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QStandardItem,
    QStandardItemModel,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QStackedWidget, QWidget

from offscribe_app.gui.arrangement import FILTERS, Arrangement
from offscribe_app.gui.commands import Commands, popup
from offscribe_app.gui.editor.find import find_all
from offscribe_app.gui.job_list import JobList, JobModel
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import (
    DETAIL,
    Choice,
    ElidedLabel,
    Grow,
    IconButton,
    Label,
    RowList,
    TwoLineDelegate,
    column,
    panel,
    row,
)
from offscribe_app.gui.wording import dotted, number, plain_tip, time_left
from offscribe_app.library import Hit
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.clock import clock

_MAX_HITS = 200
_LEAD = 16  # characters shown before the match


class SearchField(QLineEdit):
    results_wanted = Signal()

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
            self.results_wanted.emit()
        else:
            super().keyPressEvent(event)


class SearchResults(QWidget):
    chosen = Signal(int, float)  # a job, and the moment

    def __init__(self, field: SearchField, client: QueueClient) -> None:
        super().__init__()
        self._field, self._client = field, client
        self._places: list[tuple[int, float]] = []
        self.summary = Label(tone="muted", wrap=True)
        self.summary.setContentsMargins(18, 2, 12, 2)
        self.rows = QStandardItemModel(self)
        self.list = RowList(self.tr("Search results"))
        self.list.setModel(self.rows)
        self.list.setItemDelegate(_MatchDelegate(self.list, field))
        self.list.selectionModel().currentChanged.connect(self._on_chosen)
        self.list.clicked.connect(self._on_chosen)
        self.setLayout(column(self.summary, self.list, spacing=4))
        self._later = QTimer(self, singleShot=True, interval=150)
        self._later.timeout.connect(self.search)
        field.textChanged.connect(lambda: self._later.start())

    def search(self) -> None:
        text = self._field.text().strip()
        show, explain = partial(self._show, text), lambda error: self.summary.setText(describe(error))
        if text:
            self._client.run(lambda queue: queue.library.search(text, _MAX_HITS, prefix=True), show, explain)
        else:
            show([])

    def _show(self, text: str, hits: list[Hit]) -> None:
        if text != self._field.text().strip():
            return
        jobs = self._client.jobs.values()
        by_transcript = {job.entry.id: job for job in jobs if job.entry}
        self.rows.clear()
        self._places = []
        named = (job for job in jobs if text and text.casefold() in f"{job.name}\n{job.path.name}".casefold())
        for job in islice(named, _MAX_HITS // 4):
            self._add(job.id, 0.0, job.name, self.tr("The name matches"))
        for hit in hits:
            if owner := by_transcript.get(hit.transcript):
                where = dotted(clock(hit.start), hit.speaker or "", owner.name)
                self._add(owner.id, hit.start, _around(hit.text, text), where)
        count = len(self._places)
        found = self.tr("The first %Ln found", "", count) if len(hits) == _MAX_HITS else self.tr("%Ln found", "", count)
        none = self.tr("Nothing was found.") if text else ""
        self.summary.setText(found if count else none)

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


class _MatchDelegate(TwoLineDelegate):
    """Marks the searched words in a result's first line."""

    def __init__(self, parent: QWidget, field: QLineEdit) -> None:
        super().__init__(parent, inset=8)
        self._field = field

    def paint_title(self, painter: QPainter, area: QRect, text: str, font: QFont) -> None:
        shown = QFontMetrics(font).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, area.width())
        marks = []
        for first, last in (
            found for word in re.findall(r"\w+", self._field.text()) for found in find_all(shown, word)
        ):
            mark, style = QTextLayout.FormatRange(), QTextCharFormat()
            style.setBackground(QColor(colours().found))
            mark.start, mark.length, mark.format = first, last - first, style
            marks.append(mark)
        layout = QTextLayout(shown, font)
        layout.setFormats(marks)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        painter.setPen(QColor(colours().text))
        layout.draw(painter, QPointF(area.topLeft()))


class ArrangeBar(QWidget):
    """Chooses what the list shows and its order, and remembers both."""

    def __init__(self, rows: JobList, preferences: Preferences) -> None:
        super().__init__()
        self._rows, self._model, self._preferences = rows, rows.rows, preferences
        orders = {
            "newest": self.tr("Newest"),
            "oldest": self.tr("Oldest"),
            "name": self.tr("By name"),
            "length": self.tr("Longest"),
            "project": self.tr("By project"),
        }
        self.only = Choice(self.tr("Show"))
        self.order = Choice(self.tr("Order"), orders.items(), preferences.recall("list_order", "newest"))
        self.only.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(Grow(self.only), Grow(self.order), margins=(10, 0, 10, 8), spacing=6))
        self._offered: object = None
        self._model.arrange(Arrangement(self.order.currentData()))  # a filter is not kept: it would hide new work
        self._model.arranged.connect(self._offer)
        self._offer()
        self.only.activated.connect(self._choose)
        self.order.activated.connect(self._choose)

    def _offer(self) -> None:
        projects, (_, only, project) = self._model.projects(), self._model.arrangement
        if self._offered != (projects, only, project):
            self._offered = projects, only, project
            kinds = {
                "all": self.tr("All"),
                "to do": self.tr("To do"),
                "done": self.tr("Done"),
                "edited": self.tr("Edited"),
            }
            named = [(f"project {name}", name) for name in projects]
            self.only.offer([*kinds.items(), *named], f"project {project}" if project else only)

    def _choose(self) -> None:
        only, order = self.only.currentData(), self.order.currentData()
        self._preferences.remember("list_order", order)
        project = "" if only in FILTERS else only.removeprefix("project ")
        self._model.arrange(Arrangement(order, "all" if project else only, project))
        if job := self._rows.current_job() or next(iter(self._model.shown), None):
            self._rows.go_to(job.id)


class QueueFooter(QFrame):
    """How much the queue has left to do, and the button that pauses it."""

    paused_read = Signal(bool)

    def __init__(self, commands: Commands, client: QueueClient) -> None:
        super().__init__()
        self._action, self._client = commands.pause_queue, client
        self._paused = self._asking = False
        self._count = 0
        self._seconds_left: float | None = None
        self.setObjectName("footer")
        self.label = ElidedLabel(tone="muted")
        self.pause = IconButton(commands.pause_queue, "pause")
        self.setLayout(row(Grow(self.label), self.pause, margins=(18, 6, 8, 6)))
        self._later = QTimer(self, singleShot=True, interval=400)
        self._later.timeout.connect(self._ask)
        client.received.connect(self._on_event)
        client.opened.connect(lambda: client.submit(self._read_state, self._show))
        commands.pause_queue.triggered.connect(lambda: client.submit(self._toggle, self._show))
        self._show()

    def _on_event(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def _ask(self) -> None:
        """One question at a time. Behind a long command they would pile up, and their answers stall the window."""
        if self._asking:
            self._later.start()
        else:
            self._asking = True
            self._client.submit(self._read_state, self._show)

    def _toggle(self, queue: JobQueue) -> None:
        queue.resume_all() if queue.paused else queue.pause_all()
        self._read_state(queue)

    def _read_state(self, queue: JobQueue) -> None:
        progress = queue.progress()
        self._paused, self._seconds_left = queue.paused, progress.seconds_left
        self._count = progress.total - progress.finished

    def _show(self) -> None:
        self._asking = False
        self.paused_read.emit(self._paused)
        client, action, count = self._client, self._action, self._count
        waiting = self.tr("{0} to do").format(number(count)) if count else ""
        left = time_left(self._seconds_left) if count and self._seconds_left is not None else ""
        text = dotted(self.tr("Paused"), waiting) if self._paused else dotted(waiting, left)
        self.label.setText(text or ("" if client.persistent else self.tr("No history is kept")))
        action.setText(self.tr("Resume the &queue") if self._paused else self.tr("Pause the &queue"))
        self.pause.set_glyph("play" if self._paused else "pause")
        self.pause.setVisible(bool(text))
        self.setVisible(bool(self.label.text()))


class Sidebar(QWidget):
    def __init__(self, commands: Commands, client: QueueClient, preferences: Preferences) -> None:
        super().__init__()
        self._commands = commands
        self.field = SearchField()
        self.list = JobList(JobModel(client))
        self.results = SearchResults(self.field, client)
        self.footer = QueueFooter(commands, client)
        self._lists = QStackedWidget()
        self.arrange = ArrangeBar(self.list, preferences)
        self._lists.addWidget(panel("recordings", column(self.arrange, self.list, spacing=0)))
        self._lists.addWidget(self.results)
        self.setLayout(column(row(self.field, margins=(10, 10, 10, 8)), self._lists, self.footer, spacing=0))
        self.setMinimumWidth(200)
        self.list.addAction(commands.remove)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.activated.connect(commands.go_to_text.trigger)
        self.field.textChanged.connect(lambda text: self._lists.setCurrentIndex(bool(text.strip())))
        self.field.results_wanted.connect(self._focus_rows)
        commands.search.triggered.connect(self._focus_field)
        commands.go_to_list.triggered.connect(self._focus_rows)

    def _focus_field(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _focus_rows(self) -> None:
        rows = self.results.list if self.results.isVisible() else self.list
        rows.setFocus()
        if not rows.selectionModel().hasSelection():
            rows.setCurrentIndex(rows.model().index(0, 0))

    def _show_menu(self, point: QPoint) -> None:
        groups = [[self._commands.export], *self._commands.for_rows()]
        popup(self.list, point, *([action for action in group if action.isEnabled()] for group in groups))
