"""The transcript on the screen: reading, following the player, and typing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QTextEdit

from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.document import DraftDocument, UndoStack
from offscribe_app.gui.editor.draft import BREAK, Draft, Splice
from offscribe_app.gui.editor.marks import Marks
from offscribe_app.gui.widgets import scaled
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import single_spaced, utf16_length

_LINE_LETTERS = 88  # wider lines are hard to read
_STILL_AFTER_TYPING = 3.0
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class TranscriptView(QTextEdit):
    changed = Signal()
    edited = Signal()
    undone = Signal(Splice)  # or done again
    word_clicked = Signal(float)
    word_chosen = Signal(Word)  # by a command that goes from word to word
    vocabulary_changed = Signal()
    escaped = Signal()
    time_clicked = Signal(float)
    times_double_clicked = Signal()
    speaker_clicked = Signal(QPoint)

    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.marks = Marks(self)
        self.reserved: list[QAction] = []  # the window's own, whose keys a text field would otherwise swallow
        self.duration = 0.0
        self.editable = False
        self._gutter = 0
        self._edited_at = 0.0
        self._last_spoken = 0
        self.content = DraftDocument(Draft(), UndoStack(), self.font(), 0, self)
        self.setObjectName("transcript")
        self.setAccessibleName(self.tr("Transcript"))
        self.setAcceptDrops(False)  # dropped files are for the window
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # its appearing would redo the layout
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        self.cursorPositionChanged.connect(self.viewport().update)  # the marks of segments follow the cursor
        bar.rangeChanged.connect(lambda _, highest: bar.setEnabled(highest > 0))
        self.show_draft(Draft(), editable=False)

    @property
    def draft(self) -> Draft:
        return self.content.draft

    def show_draft(
        self, draft: Draft, *, editable: bool, duration: float = 0.0, history: UndoStack | None = None
    ) -> None:
        """Keeps the place, if the new text has it."""
        self.duration, self.editable, place = duration, False, self.place()
        self._install(draft, history or UndoStack())
        self.set_editable(editable)
        self.go_to_place(place)

    def set_editable(self, editable: bool) -> None:
        self.editable = editable
        self._allow_typing()
        self.changed.emit()

    def _allow_typing(self) -> None:
        """Not without a segment to type into. The subtitle view can make the first."""
        self.setReadOnly(not (self.editable and self.draft.runs))
        if self.isReadOnly():
            flags = Qt.TextInteractionFlag
            self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)

    def present(self, *, one_a_line: bool, size: float) -> None:
        """Changes the look, and keeps the place and what can be undone."""
        with self._keeping_place():
            self.setFont(scaled(QApplication.font(), size))
            self.draft.lay_out(one_a_line)
            self._install(self.draft, self.content.history)

    def place(self) -> tuple[float, int] | None:
        """The time of the first visible word and its height on the screen, unless the text is at its start."""
        if not (self.draft.runs and self.verticalScrollBar().value()):
            return None
        position = self.cursorForPosition(QPoint(self._gutter, 20)).position()
        return self.draft.time_at(position), self._top_of(position)

    def go_to_place(self, place: tuple[float, int] | None) -> None:
        if place and (span := self.draft.word_near(place[0])):
            self.select(span.first, span.first)
            self._scroll_to(span.first, place[1] / max(1, self.viewport().height()))

    def extend(self, segments: Sequence[Segment]) -> None:
        bar = self.verticalScrollBar()
        following, cursor = 0 < bar.value() >= bar.maximum() - 4, self.textCursor()
        anchor, position = cursor.anchor(), cursor.position()
        self.content.write(edits.appended(self.draft, segments))
        if following:  # only a reader who has scrolled to the end is kept there
            self._scroll_to(self.draft.end(len(self.draft.runs) - 1))
        elif (anchor, position) != (self.textCursor().anchor(), self.textCursor().position()):
            value = bar.value()
            self.select(anchor, position)
            bar.setValue(value)

    def edit(self, splice: Splice | None) -> None:
        self._go(self.content.edit(splice))

    def edit_in_place(self, splice: Splice | None) -> None:
        """Like `edit`, but the cursor and the scroll position stay where they are."""
        with self._keeping_place():
            self.content.edit(splice)

    @contextmanager
    def _keeping_place(self) -> Iterator[None]:
        """The cursor stays in its word, since the user may be typing. A selection lasts if its text does."""
        place, cursor, length = self.place(), self.textCursor(), self.document().characterCount()
        first, selected = cursor.selectionStart(), cursor.selectedText()
        seconds = self.draft.time_at(first) if self.draft.runs else 0.0
        old = self.draft.word_near(seconds)
        yield
        end = self.document().characterCount() - 1
        if end != length - 1 and old and (new := self.draft.word_near(seconds)):
            first += new.first - old.first
        first = max(0, min(first, end))
        self.select(first, min(first + utf16_length(selected), end))
        if self.textCursor().selectedText() != selected:
            self.select(first, first)
        if place and (span := self.draft.word_near(place[0])):
            self._scroll_to(span.first, place[1] / max(1, self.viewport().height()))
        else:
            self.verticalScrollBar().setValue(0)

    def undo(self) -> None:
        self._go_through(self.content.history.undo())

    def redo(self) -> None:
        self._go_through(self.content.history.redo())

    def _go_through(self, splice: Splice | None) -> None:
        if splice:
            self._go(self.content.perform(splice))
            self.undone.emit(splice)

    def select(self, first: int, last: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(first)
        cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
        if not self._on_screen(first):
            self._scroll_to(first)
        self.setTextCursor(cursor)

    def follow(self, seconds: float, *, jumped: bool = False) -> None:
        """Marks the word of this moment. The text scrolls along unless the user has scrolled away or is typing."""
        span = self.draft.word_spoken(seconds)
        spoken = (span.first, span.last) if span else None
        if jumped and (near := self.draft.word_near(seconds)) and not self._on_screen(near.first):
            self._scroll_to(near.first)
        if spoken == self.marks.spoken:
            return
        self.marks.spoken = spoken
        self.viewport().update()
        if spoken:
            watching = monotonic() - self._edited_at > _STILL_AFTER_TYPING and self._on_screen(self._last_spoken)
            if watching and not self._on_screen(spoken[0]):
                self._scroll_to(spoken[0])
            self._last_spoken = spoken[0]

    def _install(self, draft: Draft, history: UndoStack) -> None:
        previous = self.content
        self.marks.spoken, self.marks.matches, self._last_spoken = None, (), 0
        self._gutter = self.marks.gutter_width(draft, self.duration)
        self.content = DraftDocument(draft, history, self.font(), self._gutter, self)
        self.content.changed.connect(self._on_changed)
        self.content.edited.connect(self._on_edited)
        self._fit_margins()
        self.setDocument(self.content.text)
        previous.deleteLater()
        self.changed.emit()

    def _on_changed(self) -> None:
        if self.editable and self.isReadOnly() == bool(self.draft.runs):
            self._allow_typing()
        names = self.marks.speakers.width
        if change := self.marks.speakers.measure(self.draft, self.font()) - names:
            self._gutter += change
            self.content.set_gutter(self._gutter)
            self._fit_margins()
        self.viewport().update()
        self.changed.emit()

    def _on_edited(self) -> None:
        self._edited_at = monotonic()
        self.marks.spoken, self.marks.matches = None, ()
        self.edited.emit()

    def _go(self, position: int | None) -> None:
        if position is not None:
            self.select(position, position)

    def _top_of(self, position: int) -> int:
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        return self.cursorRect(cursor).top()

    def _on_screen(self, position: int) -> bool:
        return 0 <= self._top_of(position) <= self.viewport().height() - self.fontMetrics().height()

    def _scroll_to(self, position: int, share: float = 0.3) -> None:
        bar = self.verticalScrollBar()
        wanted = bar.value() + self._top_of(position) - round(share * self.viewport().height())
        if wanted > bar.maximum():  # long text is laid out bit by bit, and the bar knows only that much
            bar.setMaximum(max(0, round(self.document().size().height()) - self.viewport().height()))
        bar.setValue(wanted)

    def _fit_margins(self) -> None:
        wanted = self._gutter + round(_LINE_LETTERS * self.fontMetrics().horizontalAdvance("average wording ") / 16)
        spare = max(0, self.width() - self.verticalScrollBar().sizeHint().width() - wanted)
        self.setViewportMargins(spare // 2, 0, spare - spare // 2, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_margins()
        elif event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.viewport().update()
        elif isinstance(event, QWheelEvent):  # over the margins
            self.wheelEvent(event)
            return True
        elif event.type() == QEvent.Type.ShortcutOverride and self._is_reserved(event):
            event.ignore()
            return True
        return super().event(event)

    def _is_reserved(self, event: QEvent) -> bool:
        keys = QKeySequence(event.keyCombination()) if isinstance(event, QKeyEvent) else None
        return any(keys in action.shortcuts() for action in self.reserved)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A strip that appears under the text must not cover the line that is being typed."""
        was_seen = 0 <= self.cursorRect().top() < event.oldSize().height()
        super().resizeEvent(event)
        if was_seen and self.hasFocus() and event.size().height() < event.oldSize().height():
            self.ensureCursorVisible()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.verticalScrollBar(), event)  # without Qt's own zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self.marks.paint(painter, self.draft, self._gutter)
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        if key == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif event.modifiers() & _COMMAND_KEYS and self._is_reserved(event):
            event.ignore()  # its command is disabled. Qt would delete a letter for Ctrl+D, and type one for Alt+3
        elif self.isReadOnly():
            event.ignore() if key == Qt.Key.Key_Space else super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit(edits.split(self.draft, cursor.selectionStart(), paragraph=not self.draft.one_a_line))
        elif key == Qt.Key.Key_Backspace and cursor.atBlockStart() and not cursor.hasSelection():
            self._remove_break(cursor.position(), event)
        elif key == Qt.Key.Key_Delete and cursor.atBlockEnd() and not cursor.hasSelection():
            self._remove_break(cursor.position() + 1, event)
        else:
            super().keyPressEvent(event)

    def _remove_break(self, position: int, event: QKeyEvent) -> None:
        """Joins two lines with a space between their words."""
        draft = self.draft
        index = draft.run_after(position)
        if index == 0 or draft.start(index) != position or not draft.runs[index].body:
            super().keyPressEvent(event)
        elif draft.one_a_line:
            self.edit(edits.joined(draft, index - 1))
        elif draft.runs[index].lead == BREAK:
            self.edit(edits.set_paragraph(draft, index, False))

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(single_spaced(source.text()))

    def createMimeDataFromSelection(self) -> QMimeData:
        copied = QMimeData()
        copied.setText(self.textCursor().selection().toPlainText())
        return copied

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() != Qt.MouseButton.LeftButton or self.textCursor().hasSelection() or not self.draft.runs:
            return
        cursor = self.cursorForPosition(event.position().toPoint())
        if event.position().x() < self.marks.speakers.width:
            self.speaker_clicked.emit(event.position().toPoint())
        elif event.position().x() < self._gutter - 8:
            self.time_clicked.emit(self.draft.time_at(cursor.block().position()))
        elif (start := self._word_under(event.position(), cursor.position())) is not None:
            self.word_clicked.emit(start)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.position().x() < self._gutter - 8:
            self.times_double_clicked.emit()
        else:
            super().mouseDoubleClickEvent(event)

    def _word_under(self, point: QPointF, position: int) -> float | None:
        for span in self.draft.spans(position - 1, position + 1):
            if any(box.adjusted(-2, -3, 2, 3).contains(point) for box in self.marks.boxes(span.first, span.last)):
                return span.word.start
        return None
