"""A real queue, followed as the window follows it."""

import time
from contextlib import contextmanager
from dataclasses import replace

from offscribe_app.services.jobs import (
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    Order,
)
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.queue import JobQueue
from offscribe_app.services.scan import scan
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Progress, Stage

ORDER = Order(Setup(model="tiny", device="cpu"), Options(language="en"))
OTHER = replace(ORDER, options=Options(language="en", initial_prompt="Hello."))


class QueueClient:
    """Follows a queue by its events alone, as the desktop window does."""

    def __init__(self, library, on_event=lambda event: None):
        self.library, self.on_event = library, on_event
        self.events, self.rows = [], {}
        self.host = ModelHost()
        self.queue = JobQueue(library, self.host, self._note, history=True)
        self.queue.start()

    def _note(self, event):
        self.events.append(event)
        match event:
            case JobsAdded(jobs=jobs):
                self.rows.update((job.id, job) for job in jobs)
            case JobChanged(job=job):
                self.rows[job.id] = job
            case JobsRemoved(ids=ids):
                self.rows = {number: job for number, job in self.rows.items() if number not in ids}
            case JobsReordered(ids=ids):
                self.rows = {number: self.rows[number] for number in ids}
        self.on_event(event)

    def add(self, *paths, order=ORDER):
        return self.queue.add(scan(paths), order)

    def settled(self):
        assert falls_idle(self.queue)
        assert list(self.rows.values()) == self.queue.jobs()
        return self.queue.jobs()

    def text(self, job):
        return self.library.transcripts.load(job.entry.id).text

    def count(self, kind):
        return sum(isinstance(event, kind) for event in self.events)


@contextmanager
def running(queue):
    queue.start()
    try:
        yield queue
    finally:
        queue.close()


def falls_idle(queue, timeout=60):
    """Whether a moment comes at which no job, listed or not, is pending or held by a worker."""
    table = queue._table
    with table._lock:
        return table._lock.wait_for(
            lambda: not (table._batch or table._leases or table._delayed or any(table._ready.values())), timeout
        )


def is_ready(event):
    return isinstance(event, Progress) and event.stage is Stage.READY


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
