"""The earlier versions of a transcript: what has changed since each, and a way back to it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, Signal
from PySide6.QtGui import QColor, QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget
from shiboken6 import isValid

from offscribe_app.gui.background import Background
from offscribe_app.gui.dialogs.base import Dialog, heading, note, translate
from offscribe_app.gui.problems import describe
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import Grow, column, row
from offscribe_app.gui.wording import day_text
from offscribe_app.library.versions import Occasion, Version
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.transcript.comparing import Difference, differences
from offscribe_recognizer.transcript.parts import Segment

_MOST_PASSAGES, _LONGEST_PIECE = 300, 2000


class VersionsDialog(Dialog):
    restored = Signal(object)  # the chosen version's segments

    def __init__(
        self,
        parent: QWidget,
        background: Background,
        subject: str,
        present: Sequence[Segment],
        versions: list[Version],
        read: Callable[[int], Sequence[Segment]],
    ) -> None:
        super().__init__(parent, translate("Dialog", "Earlier versions"))
        self._background, self._present, self._versions, self._read = background, present, versions, read
        self._chosen: Sequence[Segment] = ()
        self.list, self.changes, self.summary = QListWidget(), QPlainTextEdit(readOnly=True), note("")
        self.list.setAccessibleName(self.tr("Versions"))
        self.list.setFixedWidth(250)
        self.list.addItems([self._caption(version) for version in versions])
        self.changes.setAccessibleName(self.tr("Changes since that version"))
        self.changes.setTabChangesFocus(True)
        body = row(self.list, Grow(column(self.summary, Grow(self.changes))), spacing=14)
        self.build(heading(subject), Grow(body), action=self.tr("Restore this version"), width=700)
        self.resize(820, 480)
        self.list.currentRowChanged.connect(self._compare)
        self.accepted.connect(lambda: self.restored.emit(self._chosen))
        self.list.setCurrentRow(0)
        self.list.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.list.doItemsLayout()  # the rows were measured before the style sheet gave them their padding

    def _caption(self, version: Version) -> str:
        if version.occasion is Occasion.ORIGINAL:
            return self.tr("The original\nBefore any correction")
        occasions = {
            Occasion.TIME: self.tr("While you worked"),
            Occasion.LARGE_CHANGE: self.tr("Before a large change"),
            Occasion.RESTORE: self.tr("Before a version was restored"),
        }
        when = QDateTime.fromSecsSinceEpoch(int(version.replaced))
        return f"{day_text(version.replaced)}, {when.toString('HH:mm:ss')}\n{occasions[version.occasion]}"

    def _compare(self, index: int) -> None:
        read, present, version = self._read, self._present, self._versions[index]

        def work() -> tuple[Sequence[Segment], list[Difference]]:
            segments = read(version.id)
            return segments, differences(segments, present)

        def failed(error: Exception) -> None:
            if isValid(self):
                self.show_problem(describe(error))

        self.confirm.setEnabled(False)
        self._background.run(work, partial(self._show, index), failed)

    def _show(self, index: int, compared: tuple[Sequence[Segment], list[Difference]]) -> None:
        if not isValid(self) or index != self.list.currentRow():
            return
        self._chosen, found = compared
        count = sum(difference.words_changed for difference in found)
        changed = self.tr("%Ln words have changed since. Restoring brings back what is struck out.", "", count)
        self.summary.setText(
            changed if found else self.tr("The words are the same as now; times or breaks may differ.")
        )
        self.changes.clear()
        self._write(found[:_MOST_PASSAGES], more=len(found) > _MOST_PASSAGES)
        self.confirm.setEnabled(True)

    def _write(self, found: list[Difference], *, more: bool) -> None:
        plain, time, taken, added = (QTextCharFormat() for _ in range(4))
        time.setForeground(QColor(colours().muted))
        taken.setFontStrikeOut(True)
        taken.setBackground(QColor(colours().danger_soft))
        added.setFontUnderline(True)
        added.setBackground(QColor(colours().accent_soft))
        cursor = QTextCursor(self.changes.document())
        cursor.beginEditBlock()
        for difference in found:
            cursor.insertText(f"{clock(difference.start)} ", time)
            for old, new in difference.pieces:
                for text, look in [(old, plain)] if old == new else [(old, taken), (new, added)]:
                    cursor.insertText(text[:_LONGEST_PIECE] + "…" * (len(text) > _LONGEST_PIECE), look)
            cursor.insertText("\n\n", plain)
        cursor.insertText("…" * more, plain)
        cursor.endEditBlock()
        self.changes.moveCursor(QTextCursor.MoveOperation.Start)
