"""The queue's state in memory: which jobs there are, which is next and who is working on each. It touches no disk."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from pathlib import Path

from offscribe_app.library import Entry
from offscribe_app.services.jobs import (
    ALIGN,
    BatchProgress,
    Idle,
    Job,
    JobBatch,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    MediaFile,
    Order,
    QueueEvent,
    QueueListener,
    SpeedEstimate,
    State,
)
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.progress import Event, Monitor, Progress, Stage

_LOADING = (Stage.DOWNLOADING, Stage.PREPARING, Stage.READY)  # these are about a model, and the others about a job
_DELAY_CHECK_SECONDS = 0.1
_MIN_RANK_STEP = 1e-6

Change = Callable[[Job], Job]


class Suspension(Enum):
    PAUSED = auto()  # by the user
    LIVE = auto()  # live work needs the computer
    CLOSED = auto()


@dataclass(eq=False)
class Lease:
    """A worker's right to change one job. Once its monitor is cancelled, whatever it asks for is ignored."""

    job: Job  # as it was taken
    order: Order
    monitor: Monitor  # it takes the job's progress and notices
    reached: float = 0.0  # progress up to here was counted already, or made in an earlier run
    resources: ExitStack = field(default_factory=ExitStack)  # `Worker.release` closes it


class JobTable:
    """Any thread may call any method. The listener is called under the lock, which keeps the events in order.

    Without `keeps_done`, finished jobs are removed when the queue falls idle.
    """

    def __init__(self, listener: QueueListener, *, keeps_done: bool = True) -> None:
        self._listener, self._keeps_done = listener, keeps_done
        self._lock = threading.Condition()
        self._jobs: dict[int, Job] = {}  # in the order of their ranks
        self._ranks: dict[int, float] = {}  # a job's id, until it is moved
        self._next_id = 1
        self._by_path: defaultdict[Path, set[int]] = defaultdict(set)
        self._unsaved: set[int] = set()

        # A pending job is in exactly one of these three.
        self._ready: defaultdict[str, dict[int, None]] = defaultdict(dict)  # by kind
        self._delayed: dict[int, float] = {}  # when each may be taken again
        self._leases: dict[int, Lease] = {}
        self._ready_is_sorted = True

        self._batch: JobBatch | None = None  # None while idle
        self._batch_holds = 0
        self._speed = SpeedEstimate()
        self._downloads: dict[str, str] = {}  # by kind of job: the model whose download has had no READY yet
        self._suspensions: set[Suspension] = set()

    # Questions

    def get(self, number: int) -> Job | None:
        return self._jobs.get(number)

    def jobs(self) -> list[Job]:
        with self._lock:
            return list(self._jobs.values())

    def leases(self, kind: str) -> list[Lease]:
        with self._lock:
            return [lease for lease in self._leases.values() if lease.order.kind == kind]

    @property
    def paused(self) -> bool:
        return Suspension.PAUSED in self._suspensions

    def progress(self) -> BatchProgress:
        with self._lock:
            return (self._batch or JobBatch()).progress(self._speed)

    def wait_until_released(self, numbers: Collection[int], timeout: float) -> None:
        with self._lock:
            self._lock.wait_for(lambda: self._leases.keys().isdisjoint(numbers), timeout)

    def take_unsaved(self) -> dict[int, tuple[float, Job] | None]:
        """The rank and state of each job whose saved record is out of date. None stands for a removed job."""
        with self._lock:
            unsaved, self._unsaved = self._unsaved, set()
            return {one: (self._ranks[one], self._jobs[one]) if one in self._jobs else None for one in unsaved}

    # The user's commands

    def insert(self, jobs: Iterable[Job]) -> list[int]:
        """Add jobs as they are, except for their ids."""
        with self._changing():
            added = tuple(replace(job, id=number) for number, job in enumerate(jobs, self._next_id))
            self._next_id += len(added)
            for job in added:
                self._ranks[job.id] = job.id
                self._store(job)
                self._schedule(job)
            if added:
                self._listener(JobsAdded(added))
            return [job.id for job in added]

    def add(self, sources: Collection[MediaFile], order: Order) -> list[int]:
        """A recording that is in the list keeps its job, which starts over unless it is already doing just this."""
        with self._changing():
            numbers: dict[Path, int] = {}
            for source in sources:
                if not (job := self._job_for(source.path, order)):
                    continue
                numbers[source.path] = job.id
                if not (job.state.pending and job.source.stamp == source.stamp and job.order == order):
                    self.command([job.id], partial(Job.restart, source=source, order=order))
                elif job.source.only_found and not source.only_found:
                    self._change(replace(job, source=source))
            new = [Job(0, source, order) for source in sources if source.path not in numbers]
            numbers.update(zip((job.path for job in new), self.insert(new), strict=True))
            return [numbers[source.path] for source in sources]

    @contextmanager
    def one_batch(self) -> Iterator[None]:
        """The queue does not fall idle between the changes that are made inside this."""
        with self._lock:
            self._batch_holds += 1
        try:
            yield
        finally:
            with self._changing():
                self._batch_holds -= 1

    def command(self, numbers: Iterable[int], transition: Change) -> None:
        """Apply a transition of `Job` for the user. Where it is allowed, it also cancels the worker's lease."""
        with self._changing():
            for job in filter(None, map(self.get, numbers)):
                if (changed := transition(job)) is not job:
                    if lease := self._leases.get(job.id):
                        lease.monitor.cancel.set()
                    self._change(changed)
                    self._schedule(changed)

    def move(self, numbers: Iterable[int], before: int | None) -> None:
        """Only the moved jobs get new ranks, so that the others need not be saved again."""
        with self._changing():
            moved = dict.fromkeys(number for number in numbers if number in self._jobs)
            others = [number for number in self._jobs if number not in moved]
            index = others.index(before) if before is not None and before in others else len(others)
            high = self._ranks[others[index]] if index < len(others) else self._next_id
            low = self._ranks[others[index - 1]] if index else high - 1
            step = (high - low) / (len(moved) + 1)
            self._jobs = {number: self._jobs[number] for number in (*others[:index], *moved, *others[index:])}
            if step < _MIN_RANK_STEP:
                moved, low, step = dict.fromkeys(self._jobs), 0, 1
            self._ranks.update((number, low + step * place) for place, number in enumerate(moved, 1))
            self._unsaved.update(moved)
            self._ready_is_sorted = False
            self._listener(JobsReordered(tuple(job.id for job in self._jobs.values() if job.listed)))

    def remove(self, numbers: Iterable[int]) -> list[Job]:
        with self._changing():
            return self._remove(numbers)

    def suspend(self, reason: Suspension, on: bool = True) -> None:
        """Running jobs go back to waiting, and none is taken until every reason is gone."""
        with self._changing():
            self._suspensions = self._suspensions | {reason} if on else self._suspensions - {reason}
            self.command([one for one, lease in self._leases.items() if self._is_suspended(lease.job)], Job.requeue)

    def sync(self, entries: Iterable[Entry], fingerprints: Collection[str] | None) -> None:
        """Make the finished jobs match the library's `entries` for these fingerprints, or with None for all."""
        current = {entry.id: entry for entry in entries}
        with self._changing():
            showing: defaultdict[int, list[Job]] = defaultdict(list)  # by transcript
            for job in self._jobs.values():
                if job.entry and (fingerprints is None or job.entry.fingerprint in fingerprints) and job.listed:
                    showing[job.entry.id].append(job)
            obsolete = []
            for number, jobs in showing.items():
                entry, done = current.pop(number, None), [job for job in jobs if job.state is State.DONE]
                for job in done:
                    if entry is None or _is_left_behind(job, entry, done):
                        obsolete.append(job.id)
                    elif job.entry != entry:
                        self._change(replace(job, entry=entry))
            self._remove(obsolete)
            running = filter(None, map(self.get, self._leases))
            arriving = {job.fingerprint for job in running if job.state.pending}  # these jobs are about to show them
            self.insert(Job.for_entry(entry) for entry in current.values() if entry.fingerprint not in arriving)

    # The workers' side

    def take(self, kind: str, fits: Callable[[Order], bool] = lambda order: True) -> Lease | None:
        """The next job of this kind, unless it does not fit. Delayed jobs come after all the others."""
        with self._lock:
            job = self._next(kind)
            if job is None or job.order is None or self._is_suspended(job) or not fits(job.order):
                return None
            self._unschedule(job.id)
            lease = self._leases[job.id] = Lease(job, job.order, Monitor())
            lease.monitor = Monitor(partial(self._report, lease))
            return lease

    def wait_and_take(self, kind: str) -> Lease | None:
        """None once the table is closed."""
        with self._lock:
            while Suspension.CLOSED not in self._suspensions:
                if lease := self.take(kind):
                    return lease
                self._lock.wait(_DELAY_CHECK_SECONDS if self._delayed else None)
            return None

    def update(self, lease: Lease, change: Change) -> bool:
        """Apply a transition of `Job`, or a change to its other fields, for the worker. False if it is cancelled."""
        with self._lock:
            if job := self._leased_job(lease):
                self._change(change(job))
            return job is not None

    def release(self, lease: Lease, delay: float = 0.0) -> None:
        """End a lease. A job that is still pending is taken again: at once, or after the others and the delay."""
        with self._changing():
            if self._leases.get(lease.job.id) is not lease:
                return
            if not delay:
                self.update(lease, Job.requeue)
            del self._leases[lease.job.id]
            if (job := self.get(lease.job.id)) and job.state.pending and delay and not lease.monitor.cancelled:
                self._delayed[job.id] = time.monotonic() + delay
            elif job:
                self._schedule(job)

    def notify(self, event: QueueEvent, lease: Lease | None = None) -> None:
        """Pass an event on in its turn. One that belongs to a cancelled lease is dropped."""
        with self._lock:
            if lease is None or self._leased_job(lease):
                self._listener(event)

    def restart_speed(self) -> None:
        with self._lock:
            self._speed.restart()

    # Inside the lock

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
            self._end_batch_if_over()
            self._lock.notify_all()

    def _report(self, lease: Lease, event: Event) -> None:
        kind = lease.order.kind
        with self._lock:
            if isinstance(event, Message):
                self._listener(event)
            elif event.stage in _LOADING:
                self._downloads.pop(kind, None)
                if event.stage is Stage.DOWNLOADING:
                    self._downloads[kind] = event.subject
                self._listener(event)
            else:
                if kind in self._downloads:  # the speaker models, which are fetched in the middle of a job
                    self._listener(Progress(Stage.READY, self._downloads.pop(kind)))
                self._advance(lease, event)

    def _advance(self, lease: Lease, progress: Progress) -> None:
        if not (job := self._leased_job(lease)):
            return
        job = replace(job, duration=job.duration if progress.total is None else progress.total)
        if job.listed and not progress.done:
            self._speed.learn_duration(job)
        if job.listed and progress.done > lease.reached:
            self._speed.advance(progress.done - lease.reached)
            lease.reached = progress.done
        if progress.done > job.position:
            left = self._speed.time_for(job.duration - progress.done) if job.duration and job.listed else None
            job = replace(job, position=progress.done, seconds_left=left)
        self._change(job)

    def _leased_job(self, lease: Lease) -> Job | None:
        valid = self._leases.get(lease.job.id) is lease and not lease.monitor.cancelled
        return self.get(lease.job.id) if valid else None

    def _job_for(self, path: Path, order: Order) -> Job | None:
        jobs = (self._jobs[number] for number in self._by_path.get(path, ()))
        return max((job for job in jobs if _can_take(job, order)), key=lambda job: self._ranks[job.id], default=None)

    def _change(self, job: Job) -> None:
        if job != self._jobs[job.id]:
            self._store(job)
            self._listener(JobChanged(job))

    def _store(self, job: Job) -> None:
        old = self._jobs.get(job.id)
        self._jobs[job.id] = job
        if old and old.path != job.path:
            self._by_path[old.path].discard(job.id)
        self._by_path[job.path].add(job.id)
        if job.listed and (old is None or _worth_saving(old) != _worth_saving(job)):
            self._unsaved.add(job.id)
        if job.listed and (job.state.pending or (self._batch and job.id in self._batch.jobs)):
            self._batch = self._batch or JobBatch()
            self._batch.put(job)

    def _schedule(self, job: Job) -> None:
        """File a job that no worker holds according to its state."""
        if job.id in self._leases:
            return
        self._unschedule(job.id)
        if job.state.pending:
            ready = self._ready[job.kind]
            self._ready_is_sorted &= not ready or self._ranks[next(reversed(ready))] < self._ranks[job.id]
            ready[job.id] = None
        elif job.state is State.SKIPPED or not job.listed:
            self._remove([job.id])

    def _unschedule(self, number: int) -> None:
        self._delayed.pop(number, None)
        for ready in self._ready.values():  # a restart may have changed its kind
            ready.pop(number, None)

    def _remove(self, numbers: Iterable[int]) -> list[Job]:
        removed = [self._jobs.pop(number) for number in list(numbers) if number in self._jobs]
        for job in removed:
            if lease := self._leases.get(job.id):
                lease.monitor.cancel.set()
            if self._batch:
                self._batch.remove(job.id)
            self._unschedule(job.id)
            del self._ranks[job.id]
            self._by_path[job.path].discard(job.id)
            if not self._by_path[job.path]:
                del self._by_path[job.path]
            self._unsaved.add(job.id)
        if removed:
            self._listener(JobsRemoved(tuple(job.id for job in removed)))
        return removed

    def _next(self, kind: str) -> Job | None:
        if not self._ready_is_sorted:
            for name, ready in self._ready.items():
                self._ready[name] = dict.fromkeys(sorted(ready, key=self._ranks.__getitem__))
            self._ready_is_sorted = True
        now = time.monotonic()
        due = (number for number, when in self._delayed.items() if when <= now and self._jobs[number].kind == kind)
        number = next(iter(self._ready[kind]), None) or next(due, None)
        return self._jobs[number] if number else None

    def _is_suspended(self, job: Job) -> bool:
        return bool(self._suspensions) if job.listed else Suspension.CLOSED in self._suspensions

    def _end_batch_if_over(self) -> None:
        batch = self._batch
        if not batch or batch.pending or self._batch_holds or any(lease.job.listed for lease in self._leases.values()):
            return
        self._batch = None
        done = [job.id for job in batch.jobs.values() if job.state is State.DONE]
        self._listener(Idle(len(done), sum(job.state is State.FAILED for job in batch.jobs.values())))
        if not self._keeps_done:
            self._remove(done)


def _worth_saving(job: Job) -> tuple[object, ...]:
    return job.state, job.order, job.source, job.work, job.crashes


def _can_take(job: Job, order: Order) -> bool:
    """A translation and its original are two jobs, and so are an aligned text and what was heard."""
    if job.state is State.DONE and job.entry:
        kind = ALIGN if job.entry.aligned else job.kind
        return (kind, job.entry.task) == (order.kind, order.options.task)
    if job.kind != order.kind or job.state is State.SKIPPED:
        return False
    return job.order is not None and job.order.options.task == order.options.task


def _is_left_behind(job: Job, entry: Entry, twins: list[Job]) -> bool:
    """Whether the job is at its recording's old place, and another shows the same transcript at the new one."""
    has_moved = job.entry is not None and job.path == job.entry.path != entry.path
    return has_moved and any(twin.path == entry.path for twin in twins)
