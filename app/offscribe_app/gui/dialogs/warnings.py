"""All of a transcript's warnings, where the banner has room for only a few."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from offscribe_app.gui.dialogs.base import Dialog, note, translate
from offscribe_app.gui.problems import describe_line
from offscribe_app.gui.widgets import Grow, Table
from offscribe_app.gui.wording import plain_tip
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.transcript.parts import TranscriptWarning


class WarningsDialog(Dialog):
    """It is not modal, so that each place can be heard and corrected."""

    def __init__(self, parent: QWidget, warnings: Sequence[TranscriptWarning], seek: Callable[[float], None]) -> None:
        super().__init__(parent, translate("Dialog", "Places to check"))
        self.table = Table(self.windowTitle(), [self.tr("Time"), self.tr("What was found")], 1)
        for warning in warnings:
            found = describe_line(warning.message)
            item = QTreeWidgetItem(self.table, ["" if warning.start is None else clock(warning.start), found])
            item.setToolTip(1, plain_tip(found))

        def go(row: int) -> None:
            if row >= 0 and (start := warnings[row].start) is not None:
                seek(start)

        self.table.currentItemChanged.connect(lambda item: go(self.table.indexOfTopLevelItem(item)))
        self.build(note(self.tr("Choose a line to go to its place in the recording.")), Grow(self.table), width=720)
