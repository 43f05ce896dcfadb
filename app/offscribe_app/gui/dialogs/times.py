"""When a segment starts and ends."""

import math

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from offscribe_app.gui.dialogs.base import Dialog, form, translate
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.look.widgets import Button, Label, row
from offscribe_app.gui.look.wording import clock, parse_clock
from offscribe_app.gui.playback.player import Player
from offscribe_recognizer.core.errors import UsageError


class TimeField(QDoubleSpinBox):
    def __init__(self, name: str, seconds: float) -> None:
        super().__init__(decimals=3, singleStep=0.1, maximum=1e7)
        self.setAccessibleName(name)
        self.setValue(seconds)

    def textFromValue(self, value: float) -> str:
        return clock(value, 3)

    def valueFromText(self, text: str) -> float:
        return parse_clock(text) or 0.0

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State.Intermediate if parse_clock(text) is None else QValidator.State.Acceptable
        return state, text, position


class TimesDialog(Dialog):
    def __init__(self, parent: QWidget, view: TranscriptView, player: Player, duration: float) -> None:
        super().__init__(parent, translate("Dialog", "Adjust the times"))
        self._view = view
        self._index = view.draft.run_after(view.textCursor().position())
        segment = view.draft.runs[self._index].segment
        earliest, latest = edits.time_limits(view.draft, self._index)
        self._limits = earliest, latest if math.isfinite(latest) else max(duration, segment.end)
        self.start, self.end = TimeField(self.tr("Start"), segment.start), TimeField(self.tr("End"), segment.end)
        rows = []
        for caption, field in ((self.tr("Start"), self.start), (self.tr("End"), self.end)):
            now = Button(self.tr("Player's position"), lambda field=field: field.setValue(player.position))  # type: ignore[misc]
            rows.append((caption, row(field, now)))
        room = self.tr("Its neighbours leave room from {0} to {1}.").format(
            *(clock(limit, 3) for limit in self._limits)
        )
        text = Label(segment.text.strip()[:300], wrap=True, size=1.1)
        self.build(text, form(*rows), Label(room, tone="muted", wrap=True), action=self.tr("Apply"))

    def accept(self) -> None:
        start, end = self.start.value(), self.end.value()
        try:
            if start < self._limits[0] - 0.001 or end > self._limits[1] + 0.001:
                raise UsageError
            self._view.edit(edits.retimed(self._view.draft, self._index, start, end))
        except UsageError:
            self.complain(self.tr("The segment must start before it ends, and stay between its neighbours."))
        else:
            super().accept()
