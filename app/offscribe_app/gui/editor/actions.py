"""Connects the Edit, Playback and View commands to the transcript."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMenuBar, QTextEdit, QWidget

from offscribe_app.gui.commands import Commands, popup
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import BREAK, without_punctuation
from offscribe_app.gui.editor.spelling import SpellCheck
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import Banner
from offscribe_recognizer.transcript.parts import Word

_NORMAL_SIZE, _SMALLEST, _LARGEST = 1.25, 0.9, 3.0  # of the system's font
_LEAD_IN, _LEAD_OUT = 1.0, 0.6  # seconds
_WINDOW_WIDE = Qt.ShortcutContext.WindowShortcut


class EditActions(QObject):
    def __init__(
        self,
        view: TranscriptView,
        player: Player,
        spelling: SpellCheck,
        commands: Commands,
        preferences: Preferences,
        notice: Banner,
    ) -> None:
        super().__init__(view)
        self._view, self._player, self._spelling = view, player, spelling
        self._commands, self._preferences, self._notice = commands, preferences, notice
        self._in_field = self._in_text = False
        self._in_front = True
        self._previewing = False  # a click started the sound, so typing stops it
        self._size = min(_LARGEST, max(_SMALLEST, preferences.recall("text_size", _NORMAL_SIZE)))
        self._connect_edit_menu()
        self._connect_playback()
        self._connect_view_menu()
        actions = (each for each in commands.findChildren(QAction) if each.shortcutContext() == _WINDOW_WIDE)
        view.reserved = list(actions)
        player.loaded.connect(self._enable)
        view.customContextMenuRequested.connect(self._show_menu)
        view.changed.connect(self._enable)
        QApplication.instance().focusChanged.connect(self._enable)  # type: ignore[union-attr]
        self._present()

    def _connect_edit_menu(self) -> None:
        commands, view = self._commands, self._view
        for name in ("undo", "redo", "cut", "copy", "paste"):
            getattr(commands, name).triggered.connect(partial(self._in_focused_field, name))
        commands.split.triggered.connect(lambda: view.edit(edits.split(view.draft, self._position, paragraph=False)))
        commands.join.triggered.connect(
            lambda: view.edit(edits.joined(view.draft, view.draft.run_after(self._position)))
        )
        commands.next_doubt.triggered.connect(lambda: self._go_to_doubt(backwards=False))
        commands.previous_doubt.triggered.connect(lambda: self._go_to_doubt(backwards=True))
        commands.confirm_word.triggered.connect(self._confirm_word)
        commands.copy_all.triggered.connect(self._copy_all)
        view.times_double_clicked.connect(commands.times.trigger)

    def _connect_playback(self) -> None:
        commands, view, player = self._commands, self._view, self._player
        self._preferences.bind(commands.click_plays, "click_plays", True)
        self._preferences.bind(commands.play_doubts, "play_doubts", True)
        commands.play_here.triggered.connect(self._play_here)
        commands.play.triggered.connect(self._end_preview)
        commands.loop.triggered.connect(self._end_preview)
        view.word_clicked.connect(self._on_word_clicked)
        view.word_chosen.connect(self._hear)
        view.time_clicked.connect(player.play_from)
        view.edited.connect(self._on_edited)
        player.moved.connect(self._follow)
        player.jumped.connect(lambda seconds: view.follow(seconds, jumped=True))

    def _connect_view_menu(self) -> None:
        commands = self._commands
        self._preferences.bind(commands.segments, "one_segment_a_line", False).connect(self._present)
        self._preferences.bind(commands.mark_doubts, "mark_doubts", True).connect(self._mark_doubts)
        commands.larger.triggered.connect(lambda: self._resize(self._size + 0.125))
        commands.smaller.triggered.connect(lambda: self._resize(self._size - 0.125))
        commands.normal_size.triggered.connect(lambda: self._resize(_NORMAL_SIZE))
        self._mark_doubts()

    @property
    def _position(self) -> int:
        return self._view.textCursor().selectionStart()

    def set_in_front(self, in_front: bool) -> None:
        """The subtitle view has other commands on some of the same keys."""
        self._in_front = in_front
        self._enable()

    def _enable(self) -> None:
        commands, view, in_front = self._commands, self._view, self._in_front
        focused = QApplication.focusWidget()
        if not isinstance(focused, QMenuBar | QMenu):  # a menu acts on what had the focus before it
            self._in_field, self._in_text = self._is_field(focused), focused is view
        in_field = self._in_field
        has_text, editable, history = bool(view.draft.runs), not view.isReadOnly(), view.content.history
        for action in (commands.find, commands.find_next, commands.find_previous, commands.copy_all):
            action.setEnabled(has_text)
        for action in (commands.segments, commands.next_doubt, commands.previous_doubt):
            action.setEnabled(has_text and in_front)
        for action in (commands.split, commands.join, commands.times, commands.confirm_word):
            action.setEnabled(editable and in_front)
        commands.play_here.setEnabled(self._player.available and in_front)
        for action in (commands.replace, commands.remove_fillers):
            action.setEnabled(editable)
        commands.undo.setEnabled(in_field or (view.editable and bool(history.done)))
        commands.redo.setEnabled(in_field or (view.editable and bool(history.undone)))
        commands.copy.setEnabled(in_field or has_text)
        for action in (commands.cut, commands.paste):
            action.setEnabled(in_field or (editable and self._in_text))

    def _is_field(self, widget: QWidget | None) -> bool:
        return isinstance(widget, QLineEdit | QTextEdit) and widget is not self._view

    def _in_focused_field(self, name: str) -> None:
        focused = QApplication.focusWidget()
        own = self._is_field(focused) or (name == "copy" and hasattr(focused, name))
        getattr(focused if own else self._view, name)()

    def _show_menu(self, point: QPoint) -> None:
        commands, view = self._commands, self._view
        if not view.textCursor().hasSelection():
            view.setTextCursor(view.cursorForPosition(point))
        clipboard = [commands.cut, commands.copy, commands.paste]
        segment = [commands.split, commands.join, commands.times, commands.passage_again]
        speakers = [commands.said_by, commands.name_speakers]
        quotes = [commands.highlight, commands.add_note, commands.copy_quote, commands.save_clip]
        playing, history = [commands.play_here, commands.loop], [commands.undo, commands.redo]
        popup(view, point, *self._spelling.remedies(), playing, history, clipboard, quotes, segment, speakers)

    def _go_to_doubt(self, *, backwards: bool) -> None:
        position = self._position if backwards else self._view.textCursor().selectionEnd()
        if span := self._view.draft.next_doubt(position, backwards=backwards):
            self._view.select(*without_punctuation(span))
            self._view.setFocus()
            self._hear(span.word)
        else:
            self._notice.say(self.tr("There are no doubtful words."), brief=True)

    def _hear(self, word: Word) -> None:
        """With a little of what is said around it. Sound that the user has started goes on from there."""
        if not (self._commands.play_doubts.isChecked() and self._player.available):
            self._player.seek(word.start)
        elif self._player.playing and not self._previewing:
            self._player.seek(word.start - _LEAD_IN)
        else:
            self._previewing = True
            self._player.play_from(word.start - _LEAD_IN, word.end + _LEAD_OUT)

    def _confirm_word(self) -> None:
        view, cursor = self._view, self._view.textCursor()
        end = cursor.selectionEnd()
        view.content.edit(edits.confirmed(view.draft, cursor.selectionStart(), end))
        view.select(end, end)
        self._go_to_doubt(backwards=False)

    def _copy_all(self) -> None:
        draft = self._view.draft
        speakers = [run.base.speaker for run in draft.runs if draft.one_a_line or run.lead == BREAK]
        lines = (f"{who}: {line}" if who else line for who, line in zip_longest(speakers, draft.text.split(BREAK)))
        QApplication.clipboard().setText(("\n" if draft.one_a_line else "\n\n").join(lines))
        self._notice.say(self.tr("The transcript was copied."), brief=True)

    def _play_here(self) -> None:
        if self._view.draft.runs:
            self._preview(self._view.draft.time_at(self._position))

    def _on_word_clicked(self, seconds: float) -> None:
        if self._commands.click_plays.isChecked():
            self._preview(seconds)

    def _preview(self, seconds: float) -> None:
        self._previewing = True
        self._player.play_from(seconds)

    def _end_preview(self) -> None:
        self._previewing = False

    def _on_edited(self) -> None:
        if self._previewing:
            self._player.pause()

    def _follow(self, seconds: float) -> None:
        if seconds or self._player.playing:
            self._view.follow(seconds)

    def _resize(self, size: float) -> None:
        self._size = min(_LARGEST, max(_SMALLEST, size))
        self._preferences.remember("text_size", self._size)
        self._present()

    def _present(self) -> None:
        self._view.present(one_a_line=self._commands.segments.isChecked(), size=self._size)

    def _mark_doubts(self) -> None:
        self._view.marks.doubts = self._commands.mark_doubts.isChecked()
        self._view.viewport().update()
