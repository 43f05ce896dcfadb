"""Noticing the recordings that have finished arriving in a folder.

It lists the folder again and again. Change notifications are lost on network shares and while Offscribe is not
running, and they never say that a file is complete, so the listing would be needed anyway.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from offscribe_app.library.paths import shortened
from offscribe_app.services.orders import MediaFile
from offscribe_app.services.scan import is_media, scan
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.messages import CoreCode
from offscribe_recognizer.core.progress import Listener, ignore

SETTLE_SECONDS = 5.0
_LOOK_SECONDS = 1.0
_REST_FACTOR = 10  # rest this many times as long as a listing takes, to go easy on a big tree or a slow share

_Stamp = tuple[int, int]


class FolderWatcher:
    """Hands each recording over once, and again if it changes. Those that are there already count as arrivals."""

    def __init__(
        self,
        folder: Path,
        on_arrival: Callable[[list[MediaFile]], object],
        listener: Listener = ignore,
        settle_seconds: float = SETTLE_SECONDS,
    ) -> None:
        self.folder = folder.absolute()
        self._on_arrival, self._listener, self._settle = on_arrival, listener, settle_seconds
        self._seen: dict[Path, tuple[_Stamp, float]] = {}  # as it was, and since when
        self._handed: dict[Path, _Stamp] = {}
        self._trouble = ""
        self._stop = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._watch, name="watcher", daemon=True).start()

    def stop(self) -> None:
        """Returns at once, since a listing of a dead share may hang."""
        self._stop.set()

    def look(self, now: float) -> None:
        if not os.path.isdir(self.folder):  # noqa: PTH112 (Path.is_dir can raise)
            self._seen.clear()
            self._tell(f"{shortened(self.folder)} cannot be reached. It is watched again once it is back.")
            return
        found = [source for source in scan([self.folder], self._stop) if source.size and is_media(source.path.name)]
        self._seen = {source.path: self._sighting(source, now) for source in found}
        self._handed = {path: stamp for path, stamp in self._handed.items() if path in self._seen}
        quiet = [
            source
            for source in found
            if now - self._seen[source.path][1] >= self._settle and self._handed.get(source.path) != _stamp(source)
        ]
        busy = open_for_writing([source.path for source in quiet]) if quiet else set()
        if (ready := [source for source in quiet if source.path not in busy]) and not self._stop.is_set():
            self._on_arrival(ready)
            self._handed.update((source.path, _stamp(source)) for source in ready)
        self._trouble = ""

    def _sighting(self, source: MediaFile, now: float) -> tuple[_Stamp, float]:
        """By this computer's clock, because a share's dates may be off and a copy keeps old ones."""
        before = self._seen.get(source.path)
        return before if before and before[0] == _stamp(source) else (_stamp(source), now)

    def _watch(self) -> None:
        while not self._stop.is_set():
            began = time.monotonic()
            try:
                self.look(began)
            except OffscribeError as error:
                self._tell(str(error))
            spent = time.monotonic() - began
            self._stop.wait(max(min(_LOOK_SECONDS, max(self._settle, 0.1)), min(spent * _REST_FACTOR, 60.0)))

    def _tell(self, trouble: str) -> None:
        if trouble != self._trouble and not self._stop.is_set():
            self._listener(CoreCode.VERBATIM(text=trouble))
        self._trouble = trouble


def _stamp(source: MediaFile) -> _Stamp:
    return source.size, source.modified


def open_for_writing(paths: list[Path]) -> set[Path]:
    """Those that a program is still writing, however long it has paused. macOS does not tell."""
    if sys.platform == "win32":
        return set(filter(_is_written_on_windows, paths))
    if sys.platform != "linux":
        return set()
    import psutil

    written: set[str] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            written.update(file.path for file in process.open_files() if file.mode != "r")
    return {path for path in paths if os.path.realpath(path) in written}


def _is_written_on_windows(path: Path) -> bool:
    """Explorer gives a copy its full size at once. Opening it without sharing writes fails while any writer has it."""
    if sys.platform != "win32":
        return False
    import _winapi

    share_read_and_delete, no_recall, sharing_violation = 0x5, 0x00100000, 32  # no_recall leaves a placeholder one
    try:
        handle = _winapi.CreateFile(
            str(path), _winapi.GENERIC_READ, share_read_and_delete, 0, _winapi.OPEN_EXISTING, no_recall, 0
        )
    except OSError as error:
        return error.winerror == sharing_violation
    _winapi.CloseHandle(handle)
    return False
