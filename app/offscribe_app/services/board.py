"""The queue's state, shared by the caller's threads and the workers'. It touches no disk."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from offscribe_app.services.events import (
    Event,
    Idle,
    Job,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    Listener,
    NotMedia,
    State,
)
from offscribe_app.services.orders import Order
from offscribe_app.services.pace import Pace


@dataclass(eq=False)
class Attempt:
    """A worker's hold on a job. Once it is cancelled, the worker has no more say in the job's state."""

    job: Job  # as it was taken
    order: Order
    cancel: threading.Event = field(default_factory=threading.Event)


class Board:
    """Hold `lock` across calls that belong together. Events go out under it, which keeps them in order."""

    def __init__(self, listener: Listener) -> None:
        self.lock = threading.Condition()
        self.jobs: dict[int, Job] = {}  # in the queue's order
        self.attempts: dict[int, Attempt] = {}
        self.batch: set[int] = set()  # the jobs since the queue was last idle
        self.unsaved: set[int] = set()
        self.pace = Pace()
        self.paused = False  # by the user
        self.giving_way = False  # to other work that needs the computer
        self._listener = listener
        self._ids = count(1)
        self._waiting: dict[int, None] = {}
        self._waiting_in_order = True
        self._held: dict[int, float] = {}  # when to try each again

    @property
    def halted(self) -> bool:
        return self.paused or self.giving_way

    def tell(self, event: Event) -> None:
        with self.lock:
            self._listener(event)

    def add(self, jobs: Iterable[Job]) -> tuple[Job, ...]:
        with self.lock:
            added = tuple(replace(job, id=next(self._ids)) for job in jobs)
            for job in added:
                self._file(job)
            if added:
                self._listener(JobsAdded(added))
            return added

    def change(self, number: int, **changes: Any) -> None:
        with self.lock:
            old = self.jobs[number]
            new = replace(old, **changes)
            if new.state is not State.RUNNING:
                new = replace(new, seconds_left=None)
            if new != old:
                self._waiting_in_order &= new.state is not State.WAITING or number in self._waiting
                self._file(new)
                self._listener(JobChanged(new))

    def interrupt(self, number: int, **changes: Any) -> None:
        """Change a job over its worker's head."""
        with self.lock:
            if attempt := self.attempts.get(number):
                attempt.cancel.set()
            self.change(number, **changes)

    def remove(self, numbers: Iterable[int]) -> list[Job]:
        with self.lock:
            removed = [self.jobs.pop(number) for number in list(numbers) if number in self.jobs]
            for job in removed:
                if attempt := self.attempts.get(job.id):
                    attempt.cancel.set()
                self._waiting.pop(job.id, None)
                self._held.pop(job.id, None)
                self.batch.discard(job.id)
                self.unsaved.add(job.id)
            if removed:
                self._listener(JobsRemoved(tuple(job.id for job in removed)))
            self.lock.notify_all()
            return removed

    def move(self, number: int, index: int) -> None:
        with self.lock:
            ids = [other for other in self.jobs if other != number]
            ids.insert(max(index, 0), number)
            self.jobs = {other: self.jobs[other] for other in ids}
            self._waiting_in_order = False
            self._listener(JobsReordered(tuple(ids)))

    def take(self, fits: Callable[[Order], bool] = lambda order: True) -> Attempt | None:
        """The next job, unless it does not fit. Held jobs come after all the others."""
        with self.lock:
            job = None if self.halted else self._next()
            if job is None or job.order is None or not fits(job.order):
                return None
            self._waiting.pop(job.id, None)
            self._held.pop(job.id, None)
            attempt = self.attempts[job.id] = Attempt(job, job.order)
            return attempt

    def update(self, attempt: Attempt, **changes: Any) -> None:
        with self.lock:
            if not attempt.cancel.is_set():
                self.change(attempt.job.id, **changes)

    def settle(self, attempt: Attempt, *, retry_after: float = 0.0, **changes: Any) -> None:
        """End an attempt. A job that is still pending is taken again, at once or after the others and a wait."""
        with self.lock:
            number = attempt.job.id
            if self.attempts.get(number) is not attempt:
                return
            self.update(attempt, **changes)
            del self.attempts[number]
            if (job := self.jobs.get(number)) and job.state.pending:
                if retry_after and not attempt.cancel.is_set():
                    self._held[number] = time.monotonic() + retry_after
                else:
                    self._waiting[number] = None
                    self._waiting_in_order = False
            self.lock.notify_all()

    def pass_over(self, attempt: Attempt) -> None:
        """End an attempt at what is no recording, and leave no row for it."""
        with self.lock:
            if not attempt.cancel.is_set():
                self._listener(NotMedia(attempt.job))
                self.remove([attempt.job.id])
                if not self.batch:  # no other job is left to end it
                    self._listener(Idle(0, 0))
            self.settle(attempt)

    def wait_for_work(self) -> None:
        with self.lock:
            if (self._waiting and not self.halted) or self._is_batch_over():
                return
            due = None if self.halted else min(self._held.values(), default=None)
            self.lock.wait(None if due is None else max(due - time.monotonic(), 0.0))

    def end_batch(self) -> list[Job]:
        """If nothing is pending, tell so and return the jobs of the batch."""
        with self.lock:
            if not self._is_batch_over():
                return []
            jobs = [self.jobs[number] for number in self.batch]
            self.batch.clear()
            states = [job.state for job in jobs]
            self._listener(Idle(states.count(State.DONE), states.count(State.FAILED)))
            self.lock.notify_all()
            return jobs

    def _is_batch_over(self) -> bool:
        return bool(self.batch) and not (self._waiting or self._held or self.attempts)

    def _next(self) -> Job | None:
        if not self._waiting_in_order:
            self._waiting = {number: None for number in self.jobs if number in self._waiting}
            self._waiting_in_order = True
        if self._waiting:
            return self.jobs[next(iter(self._waiting))]
        now = time.monotonic()
        return next((self.jobs[number] for number, due in self._held.items() if due <= now), None)

    def _file(self, job: Job) -> None:
        old = self.jobs.get(job.id)
        self.jobs[job.id] = job
        if old is None or _lasting(old) != _lasting(job):
            self.unsaved.add(job.id)
        if job.state.pending:
            self.batch.add(job.id)
        if job.id not in self.attempts:
            self._held.pop(job.id, None)
            if job.state.pending:
                self._waiting[job.id] = None
            else:
                self._waiting.pop(job.id, None)
            self.lock.notify_all()


def _lasting(job: Job) -> tuple[object, ...]:
    return job.state, job.order, job.source, job.strikes
