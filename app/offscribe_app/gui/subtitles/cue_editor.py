"""The fields that lie over a cue's row while its text or its times are typed."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCharFormat, QTextCursor, QValidator
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QFrame, QMenu, QMenuBar, QTextEdit, QWidget

from offscribe_app.gui.editor.draft import cut
from offscribe_app.gui.subtitles.cue_list import Column, CueList
from offscribe_app.gui.wording import exact_clock, parse_clock
from offscribe_recognizer.transcript.cue_editing import with_end, with_layout, with_start
from offscribe_recognizer.transcript.cue_layout import tidied
from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.parts import CueLayout
from offscribe_recognizer.transcript.text import single_spaced, utf16_length

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TimeField(QDoubleSpinBox):
    def __init__(self, name: str) -> None:
        super().__init__(decimals=3, singleStep=0.1, maximum=1e6)
        self.setAccessibleName(name)
        self.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.setMinimumWidth(60)  # by itself it would make room for its greatest value

    def textFromValue(self, value: float) -> str:
        return exact_clock(value)

    def valueFromText(self, text: str) -> float:
        return parse_clock(text) or 0.0

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State.Intermediate if parse_clock(text) is None else QValidator.State.Acceptable
        return state, text, position


class CueTextField(QTextEdit):
    """Plain text, but for italics."""

    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True, lineWrapMode=QTextEdit.LineWrapMode.NoWrap)
        self.setAccessibleName(self.tr("Text of the subtitle"))
        self.setAcceptDrops(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)

    def show_layout(self, layout: CueLayout) -> None:
        self.setCurrentCharFormat(QTextCharFormat())
        self.setPlainText(layout.text)
        cursor, slanted = self.textCursor(), QTextCharFormat()
        slanted.setFontItalic(True)
        for first, last in layout.italics:
            cursor.setPosition(utf16_length(layout.text[:first]))
            cursor.setPosition(utf16_length(layout.text[:last]), QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(slanted)
        self.document().clearUndoRedoStacks()
        self.document().setModified(False)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def typed(self, *, to_cursor: bool = False) -> CueLayout:
        whole = self.document().toRawText()
        text, cursor = "", QTextCursor(self.document())
        flags: list[bool] = []
        for character in cut(whole, 0, self.textCursor().selectionStart()) if to_cursor else whole:
            cursor.setPosition(cursor.position() + utf16_length(character))
            kept = "\n" if character in "\u2028\u2029" else single_spaced(character)
            text += kept
            flags += [cursor.charFormat().fontItalic()] * len(kept)
        return tidied(text, flags)

    def toggle_italics(self) -> None:
        self.setFontItalic(not self.fontItalic())

    def break_line(self) -> None:
        self.textCursor().insertText("\n")

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(source.text().strip())


class CueEditor(QFrame):
    """Enter or leaving it keeps what was typed, and Escape drops it."""

    typing = Signal()
    finished = Signal(Cue, Cue)  # as it was, and as it should be
    closed = Signal()

    def __init__(self, cues: CueList) -> None:
        super().__init__(cues.viewport())
        self._list = cues
        self.row: int | None = None  # while it is open
        self.start, self.end, self.text = TimeField(self.tr("Start")), TimeField(self.tr("End")), CueTextField()
        self._fields: dict[Column, QWidget] = {Column.START: self.start, Column.END: self.end, Column.TEXT: self.text}
        self.setObjectName("cueeditor")
        for field in self._fields.values():
            field.setParent(self)
            field.installEventFilter(self)
        self.text.textChanged.connect(self._on_typed)
        cues.horizontalHeader().sectionResized.connect(self._place)
        QApplication.instance().focusChanged.connect(self._on_focus)  # type: ignore[union-attr]
        self.hide()

    def open(self, row: int, column: Column) -> None:
        self.finish()
        self._cue = cue = self._list.rows.track.cues[row]
        self.start.setValue(cue.start)
        self.end.setValue(cue.end)
        self.text.show_layout(cue.layout)
        self._list.bring_into_view(row)
        self.row = row
        self._place()
        self.show()
        self._fields.get(column, self.text).setFocus(Qt.FocusReason.TabFocusReason)

    def typed(self) -> Cue:
        cue = old = self._cue
        if self.text.document().isModified():
            cue = with_layout(cue, replace(self.text.typed(), top=cue.top))
            cue = old if cue.layout == old.layout else cue
        if self.start.value() != old.start:
            cue = with_start(cue, self.start.value())
        return cue if self.end.value() == old.end else with_end(cue, self.end.value())

    def finish(self, *, keep: bool = True) -> None:
        if self.row is None:
            return
        self.row = None
        if self.isAncestorOf(self.window().focusWidget()):
            self._list.setFocus()
        self.hide()
        if keep and (typed := self.typed()) != self._cue:
            self.finished.emit(self._cue, typed)
        self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in _ENTER and watched is self.text and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.text.break_line()
        elif event.key() in (*_ENTER, Qt.Key.Key_Escape):
            self.finish(keep=event.key() in _ENTER)
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that a field has no use for must not move the list's selection."""

    def focusNextPrevChild(self, forwards: bool) -> bool:
        fields = list(self._fields.values())
        place = next((place for place, field in enumerate(fields) if field.hasFocus()), 0)
        fields[(place + (1 if forwards else -1)) % len(fields)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _on_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        """It stays open under a menu, and while another program is in front."""
        if (
            self.row is not None
            and focused
            and not (isinstance(focused, QMenu | QMenuBar) or self.isAncestorOf(focused))
        ):
            self.finish()

    def _on_typed(self) -> None:
        if self.row is not None:
            self._place()
            self.typing.emit()

    def _place(self) -> None:
        if self.row is None:
            return
        cues = self._list
        lines = max(self.text.document().blockCount(), 2)
        height = max(cues.rowHeight(self.row), lines * self.fontMetrics().height() + 8)
        top = min(cues.rowViewportPosition(self.row), max(cues.viewport().height() - height, 0))
        left = cues.columnViewportPosition(Column.START)
        self.setGeometry(left, top, cues.columnViewportPosition(Column.PROBLEM) - left, height)
        for column, field in self._fields.items():
            field.setGeometry(cues.columnViewportPosition(column) - left, 1, cues.columnWidth(column) - 2, height - 2)
