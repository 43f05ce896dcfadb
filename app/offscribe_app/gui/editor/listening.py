"""What helps with typing along: rewinding after a pause, a loop, and sound that waits for the typist."""

from PySide6.QtCore import QObject, QTimer

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor.quotes import selected_times
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.preferences import Preferences

_REWIND_SECONDS = 1.5
_TYPING_ENDED_MS = 1200
_SHORTEST_LOOP = 0.5


class ListeningAids(QObject):
    def __init__(self, view: TranscriptView, player: Player, commands: Commands, preferences: Preferences) -> None:
        super().__init__(view)
        self._view, self._player, self._commands = view, player, commands
        self._in_front = True
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_ENDED_MS)
        self._typing.timeout.connect(player.carry_on)
        preferences.bind(commands.rewinds, "rewinds", True).connect(self._enable)
        preferences.bind(commands.typing_pauses, "typing_pauses", False)
        commands.loop.triggered.connect(self._loop)
        player.looping_changed.connect(commands.loop.setChecked)
        for taken_over in (commands.play.triggered, player.jumped, player.loaded):
            taken_over.connect(self._typing.stop)
        player.loaded.connect(self._enable)
        view.edited.connect(self._on_edited)
        self._enable()

    def set_in_front(self, in_front: bool) -> None:
        """Subtitles are timed from the playhead, so none of this applies to their view."""
        self._in_front = in_front
        if not in_front:
            self._typing.stop()
            self._player.end_loop()
        self._enable()

    def _enable(self) -> None:
        self._player.rewind = _REWIND_SECONDS if self._in_front and self._commands.rewinds.isChecked() else 0.0
        self._commands.loop.setEnabled(self._in_front and self._player.available)

    def _loop(self, wanted: bool) -> None:
        if wanted and (times := selected_times(self._view)):
            self._player.loop(times[0], max(times[1], times[0] + _SHORTEST_LOOP))
        else:
            self._player.end_loop()

    def _on_edited(self) -> None:
        if self._in_front and self._commands.typing_pauses.isChecked():
            if self._player.playing:
                self._player.interrupt()
                self._typing.start()
            elif self._typing.isActive():
                self._typing.start()
