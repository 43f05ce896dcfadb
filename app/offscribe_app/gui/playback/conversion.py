"""Plays what our own reader accepts and Qt's player does not, from a copy that lasts while the recording is shown."""

import threading
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject

from offscribe_app.gui.background import Background
from offscribe_app.gui.playback.player import Player
from offscribe_recognizer.core.progress import Monitor


class PlayableCopy(QObject):
    def __init__(self, player: Player, background: Background) -> None:
        super().__init__(player)
        self._player, self._background = player, background
        self._folder: TemporaryDirectory[str] | None = None
        self._unwanted = threading.Event()
        player.refused.connect(self.make)

    def discard(self) -> None:
        """After the player has let go of it."""
        self._unwanted.set()
        if folder := self._folder:
            self._folder = None
            folder.cleanup()

    def make(self, path: Path, track: int) -> None:
        if self._folder:  # the copy was refused too
            self._give_up(self._unwanted)
            return
        unwanted = self._unwanted = threading.Event()
        work = partial(_copy, path, track, Monitor(cancel=unwanted))
        self._background.run(work, partial(self._play, unwanted), lambda _: self._give_up(unwanted))

    def _play(self, unwanted: threading.Event, folder: "TemporaryDirectory[str]") -> None:
        if unwanted.is_set():
            folder.cleanup()
        else:
            self._folder = folder
            self._player.load(Path(folder.name, "sound.wav"), 1, self._player.position)

    def _give_up(self, unwanted: threading.Event) -> None:
        if not unwanted.is_set():
            self._player.failed.emit(self.tr("This recording cannot be played here."))


def _copy(path: Path, track: int, monitor: Monitor) -> "TemporaryDirectory[str]":
    from offscribe_app.services.clips import save_clip

    folder = TemporaryDirectory(prefix="offscribe-", ignore_cleanup_errors=True)
    try:
        save_clip(path, track, Path(folder.name, "sound.wav"), monitor)
    except BaseException:
        folder.cleanup()
        raise
    return folder
