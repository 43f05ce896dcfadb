"""Returns to the transcript, the cursor and the play position that the user left."""

import json
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject

from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.transcript_loader import TranscriptLoader

_MOST_PLACES = 200


class _LeftAt(NamedTuple):
    cursor: int
    seconds: float


class PlaceKeeper(QObject):
    """The places of a library that is kept are in window.ini, as numbers only."""

    def __init__(self, loader: TranscriptLoader, rows: JobList, preferences: Preferences, client: QueueClient) -> None:
        super().__init__(loader)
        self._loader, self._rows, self._preferences, self._client = loader, rows, preferences, client
        self._places: dict[int, _LeftAt] = {}  # by transcript, the latest last
        self._kept = False
        client.opened.connect(self._on_opened)
        loader.leaving.connect(self._remember)
        loader.arrived.connect(self._return)

    def _on_opened(self) -> None:
        self._places, self._kept = {}, self._client.persistent
        with suppress(ValueError, TypeError, OverflowError):
            stored = json.loads(self._preferences.recall("places", "[]")) if self._kept else []
            self._places = {int(number): _LeftAt(int(cursor), float(seconds)) for number, cursor, seconds in stored}
        last = next(reversed(self._places), None)
        job = next((job for job in self._client.jobs.values() if job.entry and job.entry.id == last), None)
        if job and self._rows.current_job() is None and self._rows.rows.index_of(job.id).isValid():
            self._rows.go_to(job.id)

    def _remember(self) -> None:
        job, page = self._loader.job, self._loader.page
        if not (job and job.entry):
            return
        self._places.pop(job.entry.id, None)
        self._places[job.entry.id] = _LeftAt(page.view.textCursor().position(), round(page.player.position, 3))
        if self._kept:
            latest = list(self._places.items())[-_MOST_PLACES:]
            self._preferences.remember("places", json.dumps([(number, *place) for number, place in latest]))

    def _return(self, placed: bool) -> None:
        job, page = self._loader.job, self._loader.page
        if not placed and job and job.entry and (place := self._places.get(job.entry.id)):
            if place.seconds > 0:
                page.player.seek(place.seconds)
                page.subtitles.go_to(place.seconds)
            cursor = max(0, min(place.cursor, page.view.document().characterCount() - 1))
            if cursor:
                page.view.select(cursor, cursor)
