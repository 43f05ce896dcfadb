"""A queue followed from a terminal."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Self

from offscribe_app.cli.outcomes import lines_for, print_not_media, print_status
from offscribe_app.cli.terminal import Bar, ProgressDisplay, clock, say
from offscribe_app.library import Library
from offscribe_app.services.events import Event, Idle, Job, JobChanged, ModelReady, NotMedia, SetupFailed, State
from offscribe_app.services.exports import Exporter
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.messages import Message
from offscribe_recognizer.core.progress import Progress

REMEDY = "Use --overwrite to replace it, or -o for another folder."
_TICK_SECONDS = 0.1  # also how soon Ctrl+C is noticed on Windows, where it cannot break into a wait
_CLOSING_SECONDS = 0.6


class Session:
    """The main thread only waits and draws, so that Ctrl+C never lands in the middle of the work."""

    def __init__(self, *, keeps: bool, json: bool) -> None:
        self.library = Library.open() if keeps else Library.in_memory()
        self.meter = ProgressDisplay()
        self.not_media: set[int] = set()  # the jobs that ended because their files are text
        self._json = json
        self._events: SimpleQueue[Event] = SimpleQueue()
        self._running: Job | None = None
        self._holds: dict[int, str] = {}
        self.queue = JobQueue(self.library, self._events.put, exporter=Exporter(self.library, REMEDY))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        interrupted = kind is KeyboardInterrupt
        if interrupted and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl+C would only break off the tidying
        self.meter.clear()
        stopped = self.queue.close(_CLOSING_SECONDS if interrupted else 10.0)
        self.library.close()
        if interrupted:
            say("Stopped. The same command carries on from here." if self.library.lasting else "Stopped.")
            if not stopped:  # it is deep in native code or a dead drive; all that was finished is stored
                sys.stdout.flush()
                os._exit(130)
            raise SystemExit(130)

    def follow(self, on_end: Callable[[Job], None], *, forever: bool = False) -> None:
        """Until the queue is idle. An error of the model, the device or the options is raised."""
        while True:
            try:
                event = self._events.get(timeout=_TICK_SECONDS)
            except Empty:
                pass
            else:
                if isinstance(event, Idle) and not forever:
                    self.meter.clear()
                    return
                self._note(event, on_end)
            if self.meter.due:
                self.meter.show(self._bars())

    def _note(self, event: Event, on_end: Callable[[Job], None]) -> None:
        match event:
            case SetupFailed(error=error):
                raise error
            case Progress() | Message():
                self.meter(event)
            case ModelReady():
                self.meter.model_bar = None
            case NotMedia(job=job):
                self.not_media.add(job.id)
                if self._json:
                    self._make_room_for_json()
                    print_not_media(job.path)
                on_end(job)
            case JobChanged(job=job):
                self._note_hold(job)
                if job.state is State.RUNNING:
                    self._running = job
                elif self._running and self._running.id == job.id:
                    self._running = None
                if job.state in (State.DONE, State.FAILED):
                    self._report(job)
                    on_end(job)

    def _note_hold(self, job: Job) -> None:
        if job.state is not State.HELD:
            self._holds.pop(job.id, None)
            return
        if job.message not in self._holds.values():
            self.meter.say(f"Paused: {job.message} Offscribe carries on by itself; Ctrl+C stops it.")
        self._holds[job.id] = job.message

    def _report(self, job: Job) -> None:
        for line in lines_for(job):
            self.meter.say(line)
        if self._json:
            self._make_room_for_json()
            print_status(job)

    def _make_room_for_json(self) -> None:
        if sys.stdout.isatty():
            self.meter.clear()

    def _bars(self) -> list[Bar]:
        if self.meter.model_bar:
            return [self.meter.model_bar]
        bars = []
        if job := self._running:
            note = _left(job.seconds_left) if job.duration else clock(job.position) if job.position else "starting"
            bars.append(Bar(job.path.name, job.fraction if job.duration else None, note))
        batch = self.queue.progress()
        if batch.total > 1:
            note = "paused" if self._holds and not job else _left(batch.seconds_left)
            bars.append(Bar(f"{batch.finished} of {batch.total} recordings", batch.fraction, note))
        return bars


def _left(seconds: float | None) -> str:
    return "" if seconds is None else f"{clock(seconds + 0.999)} left"
