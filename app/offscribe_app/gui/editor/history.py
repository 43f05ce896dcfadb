"""Undo and redo. Qt's own would restore the text but not its times."""

from time import monotonic

from offscribe_app.gui.editor.draft import Splice

_TYPING_PAUSE = 1.5  # keystrokes closer than this are undone together


class History:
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
        self.undone.append(self.done.pop())
        return self.undone[-1].inverse()

    def redo(self) -> Splice | None:
        if not self.undone:
            return None
        self.done.append(self.undone.pop())
        return self.done[-1]
