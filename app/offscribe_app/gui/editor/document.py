"""Keeps a draft and a Qt document equal, whichever of them changes, and holds the undo steps.

Qt does the typing, so input methods and screen readers work as in any text field; each change is then carried over
to the draft. Everything else changes the draft first.
"""

from operator import eq
from time import monotonic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCursor, QTextDocument

from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft, Splice, cut
from offscribe_recognizer.core.sequences import common_ends
from offscribe_recognizer.transcript.text import utf16_length

_TYPING_PAUSE = 1.5  # keystrokes closer than this are undone together


class UndoStack:
    """Qt's own undo would restore the text but not its times."""

    def __init__(self) -> None:
        self.done: list[Splice] = []
        self.undone: list[Splice] = []
        self._typed_at: float | None = None

    def record(self, splice: Splice, *, typed: bool = False) -> None:
        goes_on = typed and self._typed_at is not None and monotonic() - self._typed_at < _TYPING_PAUSE
        if goes_on and (self.done[-1].index, self.done[-1].new) == (splice.index, splice.old):
            splice = Splice(splice.index, self.done.pop().old, splice.new)
        self.done.append(splice)
        self.undone.clear()
        self._typed_at = monotonic() if typed else None

    def undo(self) -> Splice | None:
        """The splice that takes the last edit back."""
        self._typed_at = None
        if not self.done:
            return None
        self.undone.append(last := self.done.pop())
        return Splice(last.index, old=last.new, new=last.old)

    def redo(self) -> Splice | None:
        if not self.undone:
            return None
        self.done.append(self.undone.pop())
        return self.done[-1]


class DraftDocument(QObject):
    changed = Signal()
    edited = Signal()  # changed by the user

    def __init__(self, draft: Draft, history: UndoStack, font: QFont, gutter: int, parent: QObject) -> None:
        super().__init__(parent)
        self.draft, self.history = draft, history
        self.text = QTextDocument(self)
        self.text.setUndoRedoEnabled(False)
        self.text.setDefaultFont(font)
        self.set_gutter(gutter)
        block = QTextBlockFormat()
        block.setLineHeight(5, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        block.setBottomMargin(font.pointSizeF() * (0.5 if draft.one_a_line else 1.3))
        cursor = QTextCursor(self.text)
        cursor.setBlockFormat(block)
        cursor.insertText(draft.text)
        self.text.contentsChange.connect(self._on_typed)

    def set_gutter(self, gutter: int) -> None:
        frame = self.text.rootFrame().frameFormat()
        frame.setMargin(18)
        frame.setLeftMargin(gutter)
        self._writing = True
        self.text.rootFrame().setFrameFormat(frame)
        self._writing = False

    def edit(self, splice: Splice | None, *, typed: bool = False) -> int | None:
        """Makes an edit that can be undone. Like `perform`, returns where the changed text ends."""
        if splice:
            self.history.record(splice, typed=typed)
        return self.perform(splice)

    def perform(self, splice: Splice | None) -> int | None:
        """Makes an edit that `history` has already."""
        if splice is None:
            return None
        position = self.write(splice)
        self.edited.emit()
        return position

    def write(self, splice: Splice) -> int:
        """Changes the text, not as the user's edit."""
        old, new = (self.draft.shown(splice.index, runs) for runs in (splice.old, splice.new))
        start, end, text = _difference(self.draft.end(splice.index - 1), old, new)
        self.draft.apply(splice)
        self._writing = True
        try:
            self._selection(start, end).insertText(text)
        finally:
            self._writing = False
        self.changed.emit()
        return start + utf16_length(text)

    def _on_typed(self, position: int, removed: int, added: int) -> None:
        draft = self.draft
        if self._writing or not draft.runs:
            return
        # Qt may report more than changed, even past the end; the two lengths say how much really went.
        length = self.text.characterCount() - 1
        added = min(added, length - position)
        removed = added + draft.end(len(draft.runs) - 1) - length
        first, last = draft.run_before(position), draft.run_before(position + removed)
        origin = draft.end(first - 1)
        around = draft.shown(first, draft.runs[first : last + 1])
        old = cut(around, position - origin, position + removed - origin)
        new = self._selection(position, position + added).selectedText().replace("\u2029", "\n")
        if old != new:
            start, end, text = _difference(position, old, new)
            splice = edits.replaced(draft, [(start, end)], text)
            draft.apply(splice)
            self.history.record(splice, typed=True)
            self.changed.emit()
            self.edited.emit()

    def _selection(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.text)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor


def _difference(position: int, old: str, new: str) -> tuple[int, int, str]:
    """The least range of `old`, which stands at `position`, that must be replaced, and what by."""
    head, tail = common_ends(old, new, eq)
    return (
        position + utf16_length(old[:head]),
        position + utf16_length(old[: len(old) - tail]),
        new[head : len(new) - tail],
    )
