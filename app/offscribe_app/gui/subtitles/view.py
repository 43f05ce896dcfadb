"""The subtitle view's parts, laid out and kept in step with each other and with the player."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QBoxLayout

from offscribe_app.gui.commands import SubtitleCommands, popup
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.subtitles.cue_editor import CueEditor
from offscribe_app.gui.subtitles.cue_list import Column, CueList
from offscribe_app.gui.subtitles.panel import SidePanel
from offscribe_app.gui.subtitles.timeline import ZOOM_STEP, Timeline
from offscribe_app.gui.subtitles.track import CueTrack
from offscribe_app.gui.widgets import Button, ElidedLabel, Grow, IconButton, column, panel, row
from offscribe_app.platform.lettering import Lit
from offscribe_recognizer.transcript.cue_editing import FrameGrid
from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.subtitle_writers import highlight_at

_SETTLE_MS = 60  # while an arrow key is held in the list, the player does not go to each cue that flies by


class SubtitleView(QObject):
    """The page places `list` under the picture, `panel` beside both, and `bottom` under all three."""

    picture_changed = Signal()  # `on_picture` may give something else

    def __init__(self, track: CueTrack, player: Player, commands: SubtitleCommands, preferences: Preferences) -> None:
        super().__init__(track)
        self.track, self._player, self._commands = track, player, commands
        self.holding = False  # the user is setting times while it plays, so the list does not follow the player
        self.list = CueList(track)
        self.editor = CueEditor(self.list)
        self.timeline = Timeline(track, self.list.is_selected)
        self.timeline.setFocusProxy(self.list)  # the list's keys do all that the mouse does on the timeline
        self.panel = SidePanel(self.list, player, preferences)
        self.status = ElidedLabel(tone="muted")
        self.status.elision = Qt.TextElideMode.ElideRight
        self.bottom = panel("timeline", column(self._make_tools(), Grow(self.timeline), spacing=0))
        self._wanted_time: float | None = None
        self._last_shown: Sequence[int] = ()
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._seek_selected)
        self._connect_parts()
        self._connect_player()
        preferences.bind(commands.snap, "snap_cues", True).connect(self._set_snapping)
        self._set_snapping(commands.snap.isChecked())

    def _make_tools(self) -> QBoxLayout:
        commands = self._commands
        groups = (
            ((commands.set_start, "set_start"), (commands.set_end, "set_end")),
            ((commands.split, "split"), (commands.merge, "merge"), (commands.insert, "plus"), (commands.delete, "bin")),
            ((commands.next_problem, "failed"),),
        )
        left = (row(*(IconButton(*tool) for tool in group), 8, spacing=0) for group in groups)
        tools = (commands.snap, "magnet"), (commands.zoom_out, "zoom_out"), (commands.zoom_in, "zoom_in")
        right = row(*(IconButton(*tool) for tool in (*tools, (commands.full_screen, "full_screen"))), spacing=0)
        more = Button(self.tr("Style and timing"), self._toggle_panel)
        more.setProperty("slim", True)
        return row(*left, Grow(self.status), right, 6, more, margins=(10, 3, 12, 1), spacing=0)

    def _connect_parts(self) -> None:
        cues, timeline, commands, side = self.list, self.timeline, self._commands, self.panel
        self.track.changed.connect(self._on_cues_changed)
        self.track.state_changed.connect(self._describe)
        cues.selectionModel().selectionChanged.connect(self._on_selected)
        cues.stepped.connect(self._on_stepped)
        cues.clicked.connect(self._on_clicked)
        cues.addActions(commands.for_list())
        timeline.cue_pressed.connect(lambda row: cues.select([row]))
        for area in (cues, timeline):
            area.customContextMenuRequested.connect(partial(self._show_menu, area))
        for changed in (self.editor.typing, self.editor.closed):
            changed.connect(self.picture_changed)
            changed.connect(self._describe)
        commands.zoom_in.triggered.connect(lambda: timeline.zoom(ZOOM_STEP))
        commands.zoom_out.triggered.connect(lambda: timeline.zoom(1 / ZOOM_STEP))
        for action, form in (
            (commands.style, side.style_form),
            (commands.shift, side.shift),
            (commands.stretch, side.stretch),
        ):
            action.triggered.connect(lambda *_, form=form: side.open(form))
        for done in (side.closed, side.shift.done, side.stretch.done):
            done.connect(cues.setFocus)

    def _connect_player(self) -> None:
        player = self._player
        self.timeline.sought.connect(player.seek)
        player.loaded.connect(self._on_loaded)
        player.moved.connect(self._follow)
        player.jumped.connect(lambda seconds: self._follow(seconds, jumped=True))
        player.playing_changed.connect(lambda: setattr(self, "holding", False))

    def selected(self) -> list[Cue]:
        return [self.track.cues[row] for row in self.list.selected()]

    def on_picture(self) -> Sequence[Lit]:
        """The cues of the player's moment, with what is being typed."""
        rows = self.track.rows_at(self._player.position)
        cues = [self.editor.typed() if row == self.editor.row else self.track.cues[row] for row in rows]
        lit = self.track.style.highlight_words and self.editor.row is None
        return [(cue, highlight_at(cue, self._player.position) if lit else None) for cue in cues]

    def go_to(self, seconds: float) -> None:
        """Selects the cue of that moment, now or as soon as the cues are there."""
        self._wanted_time = None if self.track.cues else seconds
        if self.track.cues:
            self.list.select([self.track.row_near(seconds)])

    def edit(self, column: Column = Column.TEXT) -> None:
        """Opens the fields of the current cue."""
        self.editor.finish()
        if self.track.editable and (row := self.list.current) is not None:
            self.editor.open(row, column)
            self._describe()

    def tell(self, sentence: str) -> None:
        """In the status line, until the next change. A banner would move the whole view."""
        self.status.setText(sentence)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.status, sentence))

    def _on_cues_changed(self) -> None:
        self.editor.finish(keep=False)  # its cue may be gone
        if self.list.current is None or self._wanted_time is not None:
            self.go_to(self._wanted_time or self._player.position)
        self.list.mark_showing(self.track.rows_at(self._player.position))
        self.picture_changed.emit()

    def _on_selected(self) -> None:
        if (row := self.list.current) is not None and not self._player.playing:
            self.timeline.reveal(self.track.cues[row])
        self.timeline.viewport().update()
        self._describe()

    def _on_stepped(self) -> None:
        if self._player.playing:
            self.holding = True
        else:
            self._settle.start()

    def _on_clicked(self) -> None:
        if QApplication.keyboardModifiers() == Qt.KeyboardModifier.NoModifier:
            self._seek_selected()

    def _seek_selected(self) -> None:
        if (row := self.list.current) is not None:
            self._player.seek(self.track.cues[row].start)

    def _on_loaded(self) -> None:
        self.timeline.grid = FrameGrid(self._player.frame_rate)

    def _follow(self, seconds: float, *, jumped: bool = False) -> None:
        """The selection stays where the user put it, until the list has moved on so far that it is out of sight."""
        cues, rows = self.list, self.track.rows_at(seconds)
        if cues.isVisible():
            self.timeline.follow(seconds, jumped=jumped)
            watched = jumped or any(map(cues.in_view, self._last_shown))
            if rows and watched and not (self.holding or self.editor.row is not None or self.panel.retiming):
                cues.bring_into_view(rows[0])
                if cues.current is None or not cues.in_view(cues.current):
                    cues.select(rows[:1])
        self._last_shown = rows or self._last_shown
        cues.mark_showing(rows)

    def _describe(self) -> None:
        if self.editor.row is not None:
            self.status.setText(self.tr("Enter: done · Shift+Enter: new line · Ctrl+K: split here · Esc: cancel"))
        elif self.track.busy:
            self.status.setText(self.tr("Making the subtitles…"))
        else:
            self.status.setText(self.list.rows.summary())

    def _set_snapping(self, on: bool) -> None:
        self.timeline.snapping = on

    def _toggle_panel(self) -> None:
        self.panel.put_away() if self.panel.isVisible() else self.panel.show()

    def _show_menu(self, area: QAbstractScrollArea, point: QPoint) -> None:
        popup(area, point, *self._commands.for_cues())
