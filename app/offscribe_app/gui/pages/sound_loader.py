"""Gives the player and the waveform the chosen job's recording, or says that it has moved."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from offscribe_app.gui.pages.transcript import TranscriptPage
from offscribe_app.gui.shared import Shared

_SETTLE_MS = 80  # while an arrow key is held in the list, the recordings that fly by are not opened
_Wanted = tuple[Path, int | str | None]


class SoundLoader(QObject):
    def __init__(self, shared: Shared, page: TranscriptPage) -> None:
        super().__init__(page)
        self._shared, self._page = shared, page
        self._wanted: _Wanted | None = None
        self._later = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._later.timeout.connect(self._look)

    def clear(self) -> None:
        self._wanted = None
        self._page.player.load(None)
        self._page.bar.waveform.load(None)
        self._page.sound.hide()

    def want(self, path: Path, track: int | str | None, *, afresh: bool = False) -> None:
        if afresh or self._wanted != (path, track):
            self._wanted = (path, track)
            self._later.start()

    def _look(self) -> None:
        if wanted := self._wanted:
            # Why a file cannot be read is the queue's to say.
            self._shared.background.run(partial(_track_number, *wanted), partial(self._show, wanted), lambda _: None)

    def _show(self, wanted: _Wanted, track: int | None) -> None:
        page, path = self._page, wanted[0]
        if wanted is not self._wanted:
            return
        if track is None:
            sentence = self.tr("The recording is no longer in {0}, so it cannot be played.").format(path.parent)
            locate = (self.tr("Locate…"), self._shared.commands.locate.trigger)
            page.sound.say(sentence, locate, tone="warning", dismissable=False)
        else:
            page.sound.hide()
            page.player.load(path, track, page.player.position)
            page.bar.waveform.load(path, track)


def _track_number(path: Path, track: int | str | None) -> int | None:
    """None if the file has gone. The player gets only what our own reader accepts, so never a playlist."""
    from offscribe_recognizer.audio.reading import list_tracks
    from offscribe_recognizer.audio.reading.problems import Unreadable
    from offscribe_recognizer.audio.reading.tracks import choose_track

    if not path.is_file():
        return None
    tracks = list_tracks(path)
    try:
        return choose_track(tracks, track).number
    except Unreadable:  # another file was located in its place
        return choose_track(tracks, None).number
