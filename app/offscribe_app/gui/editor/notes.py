"""The list of highlights, notes and bookmarks beside the text."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QFrame

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor.draft import Draft
from offscribe_app.gui.editor.quotes import turns_between
from offscribe_app.gui.widgets import DETAIL, STRETCH, IconButton, Label, RowList, TwoLineDelegate, column, row
from offscribe_app.gui.wording import dotted, plain_tip
from offscribe_app.library.notes import PassageNote
from offscribe_recognizer.core.clock import clock


class NotesPanel(QFrame):
    chosen = Signal(object)  # each with a `PassageNote`
    opened = Signal(object)
    deleted = Signal(object)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.notes: Sequence[PassageNote] = ()
        self._in_front, self._filling = True, False
        self.rows = QStandardItemModel(self)
        self.list = RowList(self.tr("Notes"))
        self.list.setModel(self.rows)
        self.list.setItemDelegate(TwoLineDelegate(self.list, inset=6))
        self.list.selectionModel().currentChanged.connect(self._on_chosen)
        self.list.clicked.connect(self._on_chosen)
        self.list.activated.connect(lambda index: self.opened.emit(self.notes[index.row()]))
        delete = QAction(self.tr("Delete the note"), self)
        delete.setShortcut(QKeySequence("Del"))
        delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        delete.triggered.connect(self._delete)
        self.list.addAction(delete)
        tools = IconButton(commands.export_quotes, "export"), IconButton(delete, "bin")
        top = row(Label(self.tr("Notes"), bold=True), STRETCH, *tools, margins=(16, 8, 6, 0), spacing=0)
        self.setLayout(column(top, self.list, spacing=4))
        self.setFixedWidth(self.fontMetrics().averageCharWidth() * 32)
        self.hide()

    def set_in_front(self, in_front: bool) -> None:
        self._in_front = in_front
        self.setVisible(in_front and bool(self.notes))

    def show_notes(self, notes: Sequence[PassageNote], draft: Draft) -> None:
        self.notes, self._filling = notes, True
        self.rows.setRowCount(len(notes))
        for place, note in enumerate(notes):
            turns = turns_between(draft, note.start, note.end)
            said, who = " ".join(text for _, text in turns), turns[0][0] if turns else None
            kind = self.tr("Bookmark") if note.start == note.end else ""
            title, detail = note.comment or said, dotted(clock(note.start), kind, who, said if note.comment else "")
            item = self.rows.item(place) or QStandardItem()
            item.setText(title)
            item.setData(detail, DETAIL)
            item.setAccessibleText(f"{title}, {detail}")
            item.setToolTip(plain_tip(f"{title}\n{detail}"[:600]))
            if item.model() is None:
                self.rows.setItem(place, item)
        self._filling = False
        self.set_in_front(self._in_front)

    def _on_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling:
            self.chosen.emit(self.notes[index.row()])

    def _delete(self) -> None:
        if (index := self.list.currentIndex()).isValid():
            self.deleted.emit(self.notes[index.row()])
