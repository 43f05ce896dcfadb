"""The queue and the library, as signals on the window's thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.system.background import Background, raise_error
from offscribe_app.library import Library
from offscribe_app.services.events import (
    Event,
    Job,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    State,
    TextRecognised,
)
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.transcript.parts import Segment

_TURN = 0.02  # seconds of events before the window gets to paint


class Session(QObject):
    """`jobs` is the window's copy of the list, so that painting never waits for the queue's lock."""

    opened = Signal()
    closing = Signal()
    told = Signal(object)  # an event of the queue, after `jobs` has taken it in
    failed = Signal(str)

    def __init__(self, background: Background) -> None:
        super().__init__(background)
        self.jobs: dict[int, Job] = {}
        self.live_text: dict[int, list[Segment]] = {}
        self.lasting = True
        self.queue: JobQueue | None = None  # only for `ask`, and for work that is already off the window's thread
        self._background = background
        self._errands = ThreadPoolExecutor(1, "errands")
        self._events: deque[Event | Callable[[], object]] = deque()
        self._draining = False

    def open(self, *, lasting: bool) -> None:
        """Closes the library in use, if any. One that is not `lasting` is kept in memory."""
        self.closing.emit()
        self.lasting = lasting
        self._errands.submit(self._guarded, partial(self._reopen, lasting))

    def ask(self, errand: Callable[[JobQueue], object], done: Callable[[], object] | None = None) -> None:
        """Errands write to the library, which can take a while, so they run in order on a thread of their own."""

        def run() -> None:
            if self.queue:
                errand(self.queue)
                if done:
                    self._background.post(done)

        if not self._background.closing.is_set():
            self._errands.submit(self._guarded, run)

    def after_events(self, call: Callable[[], object]) -> None:
        """From any thread: calls `call` on the window's, once that has heard all that the queue has said so far."""
        self._listen(call)

    def close(self) -> None:
        self._errands.submit(self._guarded, self._shut)
        self._errands.shutdown()

    def pending(self) -> list[Job]:
        return [job for job in self.jobs.values() if job.state.pending]

    def _guarded(self, errand: Callable[[], None]) -> None:
        try:
            errand()
        except OffscribeError as error:
            self._background.post(partial(self.failed.emit, str(error)))
        except Exception as error:
            self._background.post(partial(raise_error, error))

    def _reopen(self, lasting: bool) -> None:
        if old := self.queue:
            self._shut()
            self._listen(JobsRemoved(tuple(job.id for job in old.jobs())))
        try:
            library = Library.open() if lasting else Library.in_memory()
        except OffscribeError as error:
            sentence = self.tr("{0} Until that is mended, transcripts last only until you quit, so export them.")
            self._background.post(partial(self.failed.emit, sentence.format(error)))
            library, self.lasting = Library.in_memory(), False
        self.queue = JobQueue(library, self._listen, history=True)
        self.after_events(self.opened.emit)

    def _shut(self) -> None:
        queue, self.queue = self.queue, None
        if queue and queue.close():
            queue.library.close()

    def _listen(self, event: Event | Callable[[], object]) -> None:
        self._events.append(event)
        if not self._draining:
            self._draining = True
            self._background.post(self._drain)

    def _drain(self) -> None:
        self._draining = False
        deadline = monotonic() + _TURN
        while self._events and monotonic() < deadline:
            event = self._events.popleft()
            if callable(event):
                event()
            else:
                self._take_in(event)
                self.told.emit(event)
        if self._events:
            self._background.post(self._drain)

    def _take_in(self, event: Event) -> None:
        match event:
            case JobsAdded(jobs=jobs):
                self.jobs.update((job.id, job) for job in jobs)
            case JobChanged(job=job):
                self.jobs[job.id] = job
                if job.state in (State.DONE, State.WAITING):
                    self.live_text.pop(job.id, None)
            case JobsRemoved(ids=numbers):
                for number in numbers:
                    self.jobs.pop(number, None)
                    self.live_text.pop(number, None)
            case JobsReordered(ids=numbers):
                self.jobs = {number: self.jobs[number] for number in numbers}
            case TextRecognised(job=number, segments=segments):
                self.live_text.setdefault(number, [])[segments[0].id :] = segments
