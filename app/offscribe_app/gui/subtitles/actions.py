"""Connects the Subtitles menu, and what is done with the mouse, to the cues."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from offscribe_app.gui.commands import SubtitleCommands
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.subtitles.cue_list import Column
from offscribe_app.gui.subtitles.view import SubtitleView
from offscribe_recognizer.transcript import cue_editing
from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.set_cues import release_cues


class CueActions(QObject):
    def __init__(self, view: SubtitleView, player: Player, commands: SubtitleCommands) -> None:
        super().__init__(view)
        self._view, self._player, self._commands = view, player, commands
        self._track, self._list, self._editor = view.track, view.list, view.editor
        self._in_front = False
        self._on_selection: dict[QAction, Callable[[list[Cue]], object]] = {
            commands.merge: self._merge,
            commands.delete: self._delete,
            commands.set_start: self._set_start,
            commands.set_end: self._set_end,
            commands.top: self._toggle_top,
            commands.release: self._release,
            commands.earlier: partial(self._nudge, -1),
            commands.later: partial(self._nudge, 1),
            commands.start_earlier: partial(self._nudge_start, -1),
            commands.start_later: partial(self._nudge_start, 1),
            commands.end_earlier: partial(self._nudge_end, -1),
            commands.end_later: partial(self._nudge_end, 1),
        }
        self._connect_menu()
        self._connect_mouse()
        self._track.state_changed.connect(self._enable)
        self._enable()

    def set_in_front(self, in_front: bool) -> None:
        """The text view has other commands on some of the same keys."""
        self._in_front = in_front
        self._enable()

    def _connect_menu(self) -> None:
        commands, view = self._commands, self._view
        for action, command in self._on_selection.items():
            action.triggered.connect(partial(self._run, command))
        commands.edit_text.triggered.connect(lambda: view.edit())
        commands.edit_times.triggered.connect(lambda: view.edit(Column.START))
        commands.split.triggered.connect(self._split)
        commands.insert.triggered.connect(lambda: self._insert(self._now()))
        commands.italics.triggered.connect(self._toggle_italics)
        commands.play_cue.triggered.connect(self._play)
        commands.frame_back.triggered.connect(lambda: self._step(-1))
        commands.frame_forward.triggered.connect(lambda: self._step(1))
        commands.next_problem.triggered.connect(lambda: self._go_to_problem(1))
        commands.previous_problem.triggered.connect(lambda: self._go_to_problem(-1))

    def _connect_mouse(self) -> None:
        view = self._view
        self._list.chosen.connect(view.edit)
        self._list.doubleClicked.connect(lambda index: view.edit(Column(index.column())))
        self._editor.finished.connect(lambda old, new: self._replace([old], [new]))
        view.timeline.cue_dragged.connect(lambda row, cue: self._replace([self._track.cues[row]], [cue]))
        view.timeline.double_clicked.connect(lambda seconds, on_cue: view.edit() if on_cue else self._insert(seconds))

    def _enable(self) -> None:
        commands, has_cues, editable = self._commands, bool(self._track.cues), self._track.editable
        changing = {*self._on_selection, commands.edit_text, commands.edit_times, commands.split, commands.italics}
        for action in commands.findChildren(QAction):
            possible = editable and has_cues if action in changing else editable if action is commands.insert else True
            action.setEnabled(self._in_front and possible)

    def _run(self, command: Callable[[list[Cue]], object]) -> None:
        self._editor.finish()
        if self._track.editable and (cues := self._view.selected()):
            command(cues)

    def _replace(self, old: Sequence[Cue], new: Sequence[Cue], *, repeated: bool = False) -> None:
        """Then selects the new cues, or else the one that has moved up into the place of the old."""
        track, row = self._track, self._list.current or 0
        track.replace(old, new, repeated=repeated)
        times = {(cue.start, cue.end) for cue in new}
        near = track.rows_between(min(times)[0], max(times)[0]) if times else []
        rows = [row for row in near if (track.cues[row].start, track.cues[row].end) in times]
        if track.cues and not track.busy:
            self._list.select(rows or [min(row, len(track.cues) - 1)])

    def _now(self) -> float:
        return self._view.timeline.grid.nearest(self._player.now())

    # Text

    def _split(self) -> None:
        """At the cursor while typing. Otherwise the cue under the playhead, or the selected one in its middle."""
        track, editor, now = self._track, self._editor, self._now()
        offset = len(editor.text.typed(to_cursor=True).text) if editor.text.hasFocus() else None
        editor.finish()
        under = [row for row in track.rows_at(now) if now > track.cues[row].start + cue_editing.SHORTEST]
        row = self._list.current if offset is not None or not under or self._list.current in under else under[0]
        if row is None:
            return
        cue = track.cues[row]
        if offset is not None:
            halves = cue_editing.split_at_offset(cue, offset, track.style)
        elif under:
            halves = cue_editing.split_at_time(cue, now, track.style)
        else:
            halves = cue_editing.split_in_half(cue, track.style)
        if halves:
            self._replace([cue], halves)
            self._list.select(self._list.selected()[-1:])
        else:
            self._view.tell(self.tr("It cannot be split here: each half needs some text and some time."))

    def _merge(self, selected: list[Cue]) -> None:
        rows = self._list.selected()
        cues = self._track.cues[rows[0] : max(rows[-1], rows[0] + 1) + 1]
        if len(cues) > 1:
            self._replace(cues, [cue_editing.merged(cues, self._track.style)])

    def _insert(self, seconds: float) -> None:
        self._editor.finish()
        if self._track.editable:
            self._replace([], [cue_editing.inserted(self._track.cues, seconds, self._track.style)])
            if not self._player.playing:  # while it plays, the keys go on setting times
                self._view.edit()
                self._editor.text.selectAll()

    def _delete(self, selected: list[Cue]) -> None:
        self._list.select(self._list.selected()[:1])
        self._replace(selected, [])

    def _toggle_italics(self) -> None:
        if self._editor.text.hasFocus():
            self._editor.text.toggle_italics()
        else:
            self._run(lambda cues: self._replace(cues, cue_editing.italicised(cues)))

    def _toggle_top(self, selected: list[Cue]) -> None:
        top = not all(cue.top for cue in selected)
        self._replace(selected, [replace(cue, top=top) for cue in selected])

    def _release(self, selected: list[Cue]) -> None:
        self._track.rewrite(release_cues(self._track.segments, selected))

    # Times

    def _set_start(self, selected: list[Cue]) -> None:
        self._view.holding = self._player.playing
        self._replace(selected[:1], [cue_editing.with_start(selected[0], self._now())])

    def _set_end(self, selected: list[Cue]) -> None:
        """While it plays, the next cue is selected, so that a whole scene can be timed with two keys."""
        self._view.holding = self._player.playing
        self._replace(selected[:1], [cue_editing.with_end(selected[0], self._now())])
        if self._player.playing and (row := self._list.current) is not None and row + 1 < len(self._track.cues):
            self._list.select([row + 1])

    def _nudge(self, frames: int, selected: list[Cue]) -> None:
        seconds = self._view.timeline.grid.step(selected[0].start, frames) - selected[0].start
        self._replace(selected, cue_editing.moved(selected, seconds), repeated=True)

    def _nudge_start(self, frames: int, selected: list[Cue]) -> None:
        step = self._view.timeline.grid.step
        self._replace(
            selected, [cue_editing.with_start(cue, step(cue.start, frames)) for cue in selected], repeated=True
        )

    def _nudge_end(self, frames: int, selected: list[Cue]) -> None:
        step = self._view.timeline.grid.step
        self._replace(selected, [cue_editing.with_end(cue, step(cue.end, frames)) for cue in selected], repeated=True)

    # Looking and listening

    def _play(self) -> None:
        if cues := self._view.selected():
            self._player.play_from(cues[0].start, until=cues[-1].end)

    def _step(self, frames: int) -> None:
        self._player.pause()
        self._player.seek(self._view.timeline.grid.step(self._player.position, frames))

    def _go_to_problem(self, step: int) -> None:
        self._editor.finish()
        count, here = len(self._track.cues), self._list.current or 0
        rows = ((here + step * distance) % count for distance in range(1, count + 1))
        if (row := next((row for row in rows if self._track.violations[row]), None)) is None:
            self._view.tell(self.tr("No subtitle breaks a rule of the style."))
            return
        self._list.select([row])
        self._list.setFocus()
        self._player.seek(self._track.cues[row].start)
        self._view.tell(self._list.rows.text(row, Column.PROBLEM).replace("\n", " · "))
