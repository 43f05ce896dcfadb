"""Find and replace in one transcript."""

import re
from bisect import bisect_left
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLineEdit

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.marks import Range
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.widgets import STRETCH, Button, IconButton, Label, restyle, row
from offscribe_app.gui.wording import number
from offscribe_recognizer.transcript.text import single_spaced, utf16_length


def find_all(text: str, wanted: str, *, match_case: bool = False, whole_words: bool = False) -> list[Range]:
    pattern = rf"(?<!\w){re.escape(wanted)}(?!\w)" if whole_words else re.escape(wanted)
    ranges = [found.span() for found in re.finditer(pattern, text, 0 if match_case else re.I)] if wanted else []
    if utf16_length(text) == len(text):
        return ranges
    wide = [found.start() for found in re.finditer("[\U00010000-\U0010ffff]", text)]
    return [(first + bisect_left(wide, first), last + bisect_left(wide, last)) for first, last in ranges]


class FindBar(QFrame):
    found = Signal()  # a match was selected in the text
    closed = Signal()

    def __init__(self, view: TranscriptView, commands: Commands) -> None:
        super().__init__()
        self._view = view
        self.setObjectName("header")
        self.wanted, self.replacement = self._field(self.tr("Find")), self._field(self.tr("Replace with"))
        self.match_case, self.whole_words = QCheckBox(self.tr("Match case")), QCheckBox(self.tr("Whole words"))
        self.count = Label(tone="muted")
        self.replace_one = Button(self.tr("Replace"), self._replace_one)
        self.replace_all = Button(self.tr("Replace all"), self._replace_all)
        close = QAction(self.tr("Close the search"), self)
        close.triggered.connect(self.close_bar)
        steps = IconButton(commands.find_previous, "up"), IconButton(commands.find_next, "down")
        grid = QGridLayout(self)
        grid.setContentsMargins(20, 10, 12, 10)
        grid.addWidget(self.wanted, 0, 0)
        grid.addWidget(self.replacement, 1, 0)
        grid.addLayout(row(*steps, 6, self.count, STRETCH, IconButton(close, "close", "muted"), spacing=0), 0, 1)
        grid.addLayout(row(self.replace_one, self.replace_all, STRETCH), 1, 1)
        grid.addLayout(row(self.match_case, self.whole_words, STRETCH, spacing=16), 2, 0, 1, 2)
        for before, after in pairwise((self.wanted, self.replacement, self.replace_one, self.replace_all)):
            self.setTabOrder(before, after)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self._later = QTimer(self, singleShot=True, interval=150)
        self._later.timeout.connect(self._search)
        view.changed.connect(self._later.start)
        self.wanted.textChanged.connect(self._search_from_here)
        self.match_case.toggled.connect(self._search_from_here)
        self.whole_words.toggled.connect(self._search_from_here)
        commands.find.triggered.connect(lambda: self.open_bar(self.wanted))
        commands.replace.triggered.connect(lambda: self.open_bar(self.replacement))
        commands.find_next.triggered.connect(lambda: self.step(backwards=False))
        commands.find_previous.triggered.connect(lambda: self.step(backwards=True))
        self.hide()

    def open_bar(self, focused: QLineEdit) -> None:
        selected = self._view.textCursor().selectedText()
        was_hidden = self.isHidden()
        self.show()
        if 0 < len(selected) < 80 and "\u2029" not in selected:
            self.wanted.setText(selected)
        elif was_hidden or not self.wanted.text():  # an old search is rarely what is to be replaced
            focused = self.wanted
        focused.setFocus()
        focused.selectAll()
        self._search()

    def close_bar(self) -> None:
        self.hide()
        self._search()
        self.closed.emit()

    def step(self, *, backwards: bool) -> None:
        if self.isHidden():
            self.open_bar(self.wanted)
        self._search()
        cursor = self._view.textCursor()
        self._go_to(cursor.selectionStart() if backwards else cursor.selectionEnd(), -backwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close_bar()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self.replace_one.click()
        elif isinstance(focused := self.focusWidget(), Button | IconButton):
            focused.click()
        else:
            self.step(backwards=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(placeholderText=name)
        field.setAccessibleName(name)
        field.setAcceptDrops(False)
        return field

    def _search(self) -> None:
        view, wanted = self._view, "" if self.isHidden() else self.wanted.text()
        if wanted or view.marks.matches:
            rules = {"match_case": self.match_case.isChecked(), "whole_words": self.whole_words.isChecked()}
            view.marks.matches = find_all(view.draft.text, wanted, **rules)
            view.viewport().update()
        self._describe()

    def _search_from_here(self) -> None:
        self._search()
        start = self._view.textCursor().selectionStart()
        if self.isVisible() and not self._view.marks.matches:  # or what its first letters matched would stay selected
            self._view.select(start, start)
        self._go_to(start)

    def _go_to(self, position: int, offset: int = 0) -> None:
        if matches := self._view.marks.matches:
            self._view.select(*matches[(bisect_left(matches, (position, 0)) + offset) % len(matches)])
            self.found.emit()
        self._describe()

    def _current(self) -> int | None:
        cursor, matches = self._view.textCursor(), self._view.marks.matches
        selected = (cursor.selectionStart(), cursor.selectionEnd())
        index = bisect_left(matches, selected)
        return index if selected in matches[index : index + 1] else None

    def _describe(self) -> None:
        total, current = len(self._view.marks.matches), self._current()
        if current is not None:
            self.count.setText(self.tr("{0} of {1}").format(number(current + 1), number(total)))
        elif total:
            self.count.setText(self.tr("%Ln found", "", total))
        else:
            self.count.setText(self.tr("Not found") if self.wanted.text() else "")
        restyle(self.count, "tone", "muted" if total else "error")
        for button in (self.replace_one, self.replace_all):
            button.setEnabled(total > 0 and not self._view.isReadOnly())

    def _replace_one(self) -> None:
        self._search()
        if (current := self._current()) is not None:
            first, last = self._view.marks.matches[current]
            after = first + utf16_length(self._replace([(first, last)]))
            self._view.select(after, after)
        self.step(backwards=False)

    def _replace_all(self) -> None:
        self._search()
        if matches := list(self._view.marks.matches):
            self.wanted.setFocus()  # for the next word, and since the button is about to be disabled
            self.wanted.selectAll()
            self._replace(matches)
            self._search()
            self._later.stop()
            self.count.setText(self.tr("%Ln replaced", "", len(matches)))
            restyle(self.count, "tone", "muted")

    def _replace(self, ranges: list[Range]) -> str:
        text = single_spaced(self.replacement.text())
        self._view.content.edit(edits.replaced(self._view.draft, ranges, text))
        return text
