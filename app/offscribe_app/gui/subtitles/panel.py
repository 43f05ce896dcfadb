"""The panel beside the cues: the style, and the tools that put a whole file in step with its recording."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDoubleSpinBox, QFrame, QLayout, QScrollArea, QTabWidget, QWidget

from offscribe_app.gui.dialogs.base import form, note
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.subtitle_style_form import SubtitleStyleForm
from offscribe_app.gui.subtitles.cue_editor import TimeField
from offscribe_app.gui.subtitles.cue_list import CueList
from offscribe_app.gui.widgets import STRETCH, Button, Choice, Grow, IconButton, Label, Part, column, row
from offscribe_app.library.settings import style_settings
from offscribe_recognizer.transcript.cue_editing import TimeMap, retimed_from, stretch
from offscribe_recognizer.transcript.cues import Cue

_WIDTH = 320  # unless a translation needs more
_AROUND = 42  # margins and a scroll bar
_LONGEST_SHIFT = 36_000


class _RetimingForm(QWidget):
    """What shifting and stretching share."""

    done = Signal()

    def __init__(self, cues: CueList, player: Player) -> None:
        super().__init__()
        self._list, self._track, self._player = cues, cues.rows.track, player
        self.problem = Label(tone="error", wrap=True)
        self.problem.hide()

    def _build(self, *parts: Part, action: str, apply: Callable[[], None]) -> None:
        self.confirm = Button(action, apply, primary=True)
        self.setLayout(column(*parts, self.problem, row(STRETCH, self.confirm), STRETCH))
        self._track.state_changed.connect(
            lambda: self.confirm.setEnabled(self._track.editable and bool(self._track.cues))
        )

    def _selected(self) -> Cue | None:
        return None if self._list.current is None else self._track.cues[self._list.current]

    def _refuse(self, sentence: str) -> None:
        self.problem.setText(sentence)
        self.problem.setVisible(bool(sentence))

    def _retime(self, first: Cue | None, convert: TimeMap) -> bool:
        if round(convert((first or self._track.cues[0]).end), 3) <= 0:
            self._refuse(self.tr("The first subtitle would be over before the recording starts."))
            return False
        self._refuse("")
        self.done.emit()
        self._track.rewrite(retimed_from(self._track.segments, first, convert))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirm.click()
        else:
            super().keyPressEvent(event)


class ShiftForm(_RetimingForm):
    def __init__(self, cues: CueList, player: Player) -> None:
        super().__init__(cues, player)
        scopes = (False, self.tr("All subtitles")), (True, self.tr("From the selected one on"))
        self.onwards = Choice(self.tr("Which subtitles"), scopes)
        self.seconds = QDoubleSpinBox(decimals=3, singleStep=0.1, minimum=-_LONGEST_SHIFT, maximum=_LONGEST_SHIFT)
        self.setFocusProxy(self.seconds)
        measure = Button(self.tr("Measure to the playhead"), self._measure)
        how = self.tr(
            "Type a number, with a minus for earlier. Or select a subtitle, move the playhead to where it should "
            "start, and measure."
        )
        fields = form((self.tr("Move"), self.onwards), (self.tr("Seconds"), self.seconds), ("", measure))
        self._build(note(how), fields, action=self.tr("Shift the times"), apply=self._apply)

    def _measure(self) -> None:
        if cue := self._selected():
            self.seconds.setValue(self._player.position - cue.start)

    def _apply(self) -> None:
        seconds, first = self.seconds.value(), self._selected() if self.onwards.currentData() else None
        if self.onwards.currentData() and not first:
            self._refuse(self.tr("Select a subtitle first."))
        elif seconds:
            self._retime(first, lambda time: time + seconds)


class StretchForm(_RetimingForm):
    def __init__(self, cues: CueList, player: Player) -> None:
        super().__init__(cues, player)
        self.points = (
            (TimeField(self.tr("First point, as it is")), TimeField(self.tr("First point, as it should be"))),
            (TimeField(self.tr("Second point, as it is")), TimeField(self.tr("Second point, as it should be"))),
        )
        self.setFocusProxy(self.points[0][0])
        parts: list[QLayout] = []
        for caption, (old, new) in zip((self.tr("Take 1"), self.tr("Take 2")), self.points, strict=True):
            take = Button(caption, partial(self._take, old, new))
            parts.append(row(Grow(old), Label("→"), Grow(new), take, spacing=4))
        how = self.tr(
            "For subtitles that drift. Select one near the start, move the playhead to where it should start, and "
            "take that point. Then do the same near the end."
        )
        self._build(note(how), *parts, action=self.tr("Stretch the times"), apply=self._apply)

    def _take(self, old: TimeField, new: TimeField) -> None:
        if cue := self._selected():
            old.setValue(cue.start)
            new.setValue(self._player.position)

    def _apply(self) -> None:
        convert = stretch(*((old.value(), new.value()) for old, new in self.points))
        if not convert:
            self._refuse(self.tr("Take two different points, and keep their order."))
        elif self._retime(None, convert):
            for old, new in self.points:  # so that pressing again changes nothing
                old.setValue(new.value())


class SidePanel(QTabWidget):
    closed = Signal()

    def __init__(self, cues: CueList, player: Player, preferences: Preferences) -> None:
        super().__init__()
        self.style_form = SubtitleStyleForm(preferences.settings.subtitle_style())
        self.shift, self.stretch = ShiftForm(cues, player), StretchForm(cues, player)
        self._forms: list[QWidget] = [self.style_form, self.shift, self.stretch]
        for title, each in zip((self.tr("Style"), self.tr("Shift"), self.tr("Stretch")), self._forms, strict=True):
            page = QScrollArea(widgetResizable=True)
            page.setFrameShape(QFrame.Shape.NoFrame)
            page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            page.setWidget(inside := QWidget())
            inside.setLayout(column(each, STRETCH, margins=(14, 12, 14, 8)))
            self.addTab(page, title)
        close = QAction(self.tr("Close the panel"), self)
        close.triggered.connect(self.put_away)
        self.setCornerWidget(IconButton(close, "close", "muted"))
        self.setObjectName("side")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.tabBar().setAccessibleName(self.tr("Tools for all subtitles"))
        self.style_form.changed.connect(lambda style: preferences.update(**style_settings(style)))
        preferences.changed.connect(lambda: self._follow(preferences))
        self.hide()

    @property
    def retiming(self) -> bool:
        """Whether a form is showing that measures from the selected cue to the playhead."""
        return self.shift.isVisible() or self.stretch.isVisible()

    def open(self, wanted: QWidget) -> None:
        self.setCurrentIndex(self._forms.index(wanted))
        self.show()
        self.setFixedWidth(max(_WIDTH, *(form.minimumSizeHint().width() + _AROUND for form in self._forms)))
        (wanted.focusProxy() or self.tabBar()).setFocus(Qt.FocusReason.TabFocusReason)

    def put_away(self) -> None:
        self.hide()
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.put_away() if event.key() == Qt.Key.Key_Escape else super().keyPressEvent(event)

    def _follow(self, preferences: Preferences) -> None:
        """The export dialog changes the style too."""
        if (style := preferences.settings.subtitle_style()) != self.style_form.subtitle_style():
            self.style_form.show_style(style)
