"""The window's link to the job queue: commands run on a thread of their own, and events arrive as a signal."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.background import Background, Result, raise_error
from offscribe_app.gui.editor.saver import Saver
from offscribe_app.gui.problems import describe
from offscribe_app.gui.wording import phrases
from offscribe_app.library import Library
from offscribe_app.services.jobs import (
    Job,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    QueueEvent,
    State,
    TextRecognised,
)
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.transcript.parts import Segment

_DRAIN_SECONDS = 0.02  # seconds of events before the window gets to paint


class QueueClient(QObject):
    """`jobs` is the window's copy of the list, so that painting never waits for the queue's lock."""

    opened = Signal()
    closing = Signal()
    received = Signal(object)  # an event of the queue, after `jobs` was updated
    unlisted_changed = Signal(Job)  # such a job has no row, so it is kept out of `jobs` and `received`
    failed = Signal(object)  # an error, or a sentence

    def __init__(self, background: Background, host: ModelHost) -> None:
        super().__init__(background)
        self.jobs: dict[int, Job] = {}
        self.live_text: dict[int, list[Segment]] = {}
        self.persistent = True
        self.saver = Saver(background)
        self.queue: JobQueue | None = None  # None while the library is being opened
        self._background, self._host = background, host
        self._commands = ThreadPoolExecutor(1, "queue commands")
        self._events: deque[QueueEvent | Callable[[], object]] = deque()
        self._draining = False

    def open(self, *, persistent: bool) -> None:
        """Closes the library in use, if any. One that is not `persistent` is kept in memory.

        The list is shown first. Then the commands' thread does the start-up imports, and only then do jobs run.
        """
        self.closing.emit()
        self.persistent = persistent
        self._commands.submit(self._guarded, partial(self._reopen, persistent))
        self._commands.submit(self._guarded, self._background.finish_imports)
        self.submit(JobQueue.start)

    def submit(self, command: Callable[[JobQueue], object], done: Callable[[], object] | None = None) -> None:
        """Commands write to the library, which can take a while, so they run in order on a thread of their own."""

        def run() -> None:
            if self.queue:
                command(self.queue)
                if done:
                    self._background.post(done)

        if not self._background.closing.is_set():
            self._commands.submit(self._guarded, run)

    def submit_after_edits(self, command: Callable[[JobQueue], object]) -> None:
        self.saver.save_now()
        self.submit(lambda _: self.saver.wait())
        self.submit(command)

    def run(
        self, work: Callable[[JobQueue], Result], done: Callable[[Result], object], failed: Callable[[Exception], None]
    ) -> None:
        """For slow work, which must not hold up the commands. See `Background.run`."""
        if self.queue:
            self._background.run(partial(work, self.queue), done, failed)

    def listen(self, event: QueueEvent | Callable[[], object]) -> None:
        """From any thread. Events are delivered in order, a few at a time, so that the window stays responsive."""
        self._events.append(event)
        if not self._draining:
            self._draining = True
            self._background.post(self._drain)

    def after_events(self, call: Callable[[], object]) -> None:
        """From any thread: calls `call` on the GUI thread, after the queue's events so far were delivered."""
        self.listen(call)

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
            self.listen(JobsRemoved(tuple(job.id for job in old.jobs())))
        try:
            library = Library.open() if persistent else Library.in_memory()
        except OffscribeError as error:
            sentence = self.tr("{0} Until that is mended, transcripts last only until you quit, so export them.")
            self._background.post(partial(self.failed.emit, sentence.format(describe(error))))
            library, self.persistent = Library.in_memory(), False
        self.queue = JobQueue(library, self._host, self.listen, history=True, phrases=phrases())
        self.after_events(self.opened.emit)

    def _close_queue(self) -> None:
        queue, self.queue = self.queue, None
        if queue and queue.close():
            queue.library.close()

    def _drain(self) -> None:
        self._draining = False
        deadline = monotonic() + _DRAIN_SECONDS
        while self._events and monotonic() < deadline:
            event = self._events.popleft()
            match event:
                case JobsAdded(jobs=(job,)) | JobChanged(job=job) if not job.listed:
                    self.unlisted_changed.emit(job)
                case _ if callable(event):
                    event()
                case _:
                    self._apply(event)
                    self.received.emit(event)
        if self._events:
            self._background.post(self._drain)

    def _apply(self, event: QueueEvent) -> None:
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
