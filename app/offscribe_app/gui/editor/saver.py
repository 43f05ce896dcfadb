"""Writes edits to the library as they are made, without holding up the typing."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from offscribe_app.gui.background import Background, Result, raise_error
from offscribe_app.gui.editor.draft import Run, same_segment, segments_of
from offscribe_app.library import Library
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.sequences import common_ends
from offscribe_recognizer.transcript.parts import Segment

_GATHER_MS = 200
_RETRY_MS = 2000


@dataclass(eq=False)
class StoredTranscript:
    """A transcript as the library has it, and the text that should take its place."""

    library: Library
    number: int
    version: int
    segments: Sequence[Segment]
    wanted: Sequence[Run] | None = None

    def is_written(self) -> bool:
        new = self.segments if self.wanted is None else segments_of(self.wanted)
        return len(new) == len(self.segments) and all(map(same_segment, self.segments, new))


class Saver(QObject):
    saved = Signal(int)  # the transcript's number
    failed = Signal(Exception)  # the edit is kept, and tried again until it is saved

    def __init__(self, background: Background) -> None:
        super().__init__(background)
        self._background = background
        self._writer = ThreadPoolExecutor(1, "saver")
        self._last: Future[Any] | None = None
        self.unsaved: dict[int, StoredTranscript] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save_now)

    def save(self, stored: StoredTranscript, runs: Sequence[Run]) -> None:
        stored.wanted = tuple(runs)
        self.unsaved[stored.number] = stored
        if not self._timer.isActive():
            self._timer.start(_GATHER_MS)

    def save_now(self) -> None:
        self._timer.stop()
        for stored in self.unsaved.values():
            self.submit(partial(self._write, stored))

    def submit(self, write: Callable[[], Result]) -> Future[Result]:
        """Another change to a stored transcript. It runs in order with the edits, and `wait` covers it too."""
        self._last = future = self._writer.submit(write)
        return future

    def wait(self) -> None:
        """From any thread: until what `save_now` has started is done."""
        if self._last:
            wait([self._last])

    def flush(self) -> bool:
        """Whether everything is saved now."""
        self.save_now()
        self.wait()
        return all(stored.is_written() for stored in self.unsaved.values())

    def forget(self, number: int) -> None:
        self.unsaved.pop(number, None)

    def _write(self, stored: StoredTranscript) -> None:
        runs = stored.wanted
        if runs is None:
            return
        try:
            old, new = stored.segments, segments_of(runs)
            head, tail = common_ends(old, new, same_segment)
            if (count := len(old) - head - tail) or len(new) > head + tail:
                stored.library.transcripts.splice(stored.number, head, count, new[head : len(new) - tail])
                stored.version += 1
            stored.segments = new
        except OffscribeError as error:
            self._background.post(partial(self._on_failed, error))
        except Exception as error:
            self._background.post(partial(raise_error, error))
        else:
            self._background.post(partial(self._on_saved, stored, runs))

    def _on_saved(self, stored: StoredTranscript, runs: Sequence[Run]) -> None:
        if stored.wanted is runs:
            stored.wanted = None
            self.forget(stored.number)
            self.saved.emit(stored.number)

    def _on_failed(self, error: OffscribeError) -> None:
        self._timer.start(_RETRY_MS)
        self.failed.emit(error)
