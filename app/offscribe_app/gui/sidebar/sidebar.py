"""The left of the window: a search field, the recordings or what was found, and the queue's state."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from offscribe_app.gui.commands import fill
from offscribe_app.gui.look.widgets import column, row
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.sidebar.footer import QueueFooter
from offscribe_app.gui.sidebar.model import JobModel
from offscribe_app.gui.sidebar.rows import JobList
from offscribe_app.gui.sidebar.search import SearchField, SearchResults


class Sidebar(QWidget):
    def __init__(self, shared: Shared) -> None:
        super().__init__()
        self._commands = shared.commands
        self.field = SearchField()
        self.list = JobList(JobModel(shared.session))
        self.results = SearchResults(shared, self.field)
        self.footer = QueueFooter(shared)
        self._lists = QStackedWidget()
        self._lists.addWidget(self.list)
        self._lists.addWidget(self.results)
        self.setLayout(column(row(self.field, margins=(10, 10, 10, 8)), self._lists, self.footer, spacing=0))
        self.setMinimumWidth(200)
        self.list.addAction(shared.commands.remove)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.activated.connect(shared.commands.go_to_text.trigger)
        self.field.textChanged.connect(lambda text: self._lists.setCurrentIndex(bool(text.strip())))
        self.field.left_downwards.connect(self._focus_rows)
        shared.commands.search.triggered.connect(self._focus_field)
        shared.commands.go_to_list.triggered.connect(self._focus_rows)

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
        menu = fill(QMenu(self), *([action for action in group if action.isEnabled()] for group in groups))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.close() if menu.isEmpty() else menu.popup(self.list.viewport().mapToGlobal(point))
