"""The window's link to the job queue: commands run on a thread of their own, and events arrive as a signal."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.look.wording import describe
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

_DRAIN_SECONDS = 0.02  # seconds of events before the window gets to paint


class QueueClient(QObject):
    """`jobs` is the window's copy of the list, so that painting never waits for the queue's lock."""

    opened = Signal()
    closing = Signal()
    received = Signal(object)  # an event of the queue, after `jobs` was updated
    failed = Signal(object)  # an error, or a sentence

    def __init__(self, background: Background) -> None:
        super().__init__(background)
        self.jobs: dict[int, Job] = {}
        self.live_text: dict[int, list[Segment]] = {}
        self.persistent = True
        self.queue: JobQueue | None = None  # only for `submit`, and for work that is on another thread
        self._background = background
        self._commands = ThreadPoolExecutor(1, "queue commands")
        self._events: deque[Event | Callable[[], object]] = deque()
        self._draining = False

    def open(self, *, persistent: bool) -> None:
        """Closes the library in use, if any. One that is not `persistent` is kept in memory."""
        self.closing.emit()
        self.persistent = persistent
        self._commands.submit(self._guarded, partial(self._reopen, persistent))
        self._commands.submit(self._guarded, self._background.finish_imports)

    def submit(self, command: Callable[[JobQueue], object], done: Callable[[], object] | None = None) -> None:
        """Commands write to the library, which can take a while, so they run in order on a thread of their own."""

        def run() -> None:
            if self.queue:
                command(self.queue)
                if done:
                    self._background.post(done)

        if not self._background.closing.is_set():
            self._commands.submit(self._guarded, run)

    ask = submit

    def after_events(self, call: Callable[[], object]) -> None:
        """From any thread: calls `call` on the GUI thread, after the queue's events so far were delivered."""
        self._enqueue(call)

    def close(self) -> None:
        self._commands.submit(self._guarded, self._close_queue)
        self._commands.shutdown()

    def pending(self) -> list[Job]:
        return [job for job in self.jobs.values() if job.state.pending]

    def _guarded(self, command: Callable[[], None]) -> None:
        try:
            command()
        except OffscribeError as error:
            self._background.post(partial(self.failed.emit, error))
        except Exception as error:
            self._background.post(partial(raise_error, error))

    def _reopen(self, persistent: bool) -> None:
        if old := self.queue:
            self._close_queue()
            self._enqueue(JobsRemoved(tuple(job.id for job in old.jobs())))
        try:
            library = Library.open() if persistent else Library.in_memory()
        except OffscribeError as error:
            sentence = self.tr("{0} Until that is mended, transcripts last only until you quit, so export them.")
            self._background.post(partial(self.failed.emit, sentence.format(describe(error))))
            library, self.persistent = Library.in_memory(), False
        self.queue = JobQueue(library, self._enqueue, history=True)
        self.after_events(self.opened.emit)

    def _close_queue(self) -> None:
        queue, self.queue = self.queue, None
        if queue and queue.close():
            queue.library.close()

    def _enqueue(self, event: Event | Callable[[], object]) -> None:
        self._events.append(event)
        if not self._draining:
            self._draining = True
            self._background.post(self._drain)

    def _drain(self) -> None:
        self._draining = False
        deadline = monotonic() + _DRAIN_SECONDS
        while self._events and monotonic() < deadline:
            event = self._events.popleft()
            if callable(event):
                event()
            else:
                self._apply(event)
                self.received.emit(event)
        if self._events:
            self._background.post(self._drain)

    def _apply(self, event: Event) -> None:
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
