"""What a kind of job is, and the thread that runs the jobs of one kind."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from offscribe_app.library import Entry, Library, LibraryError, LibraryUnwritable
from offscribe_app.library.paths import plain_path
from offscribe_app.logs import report_fault
from offscribe_app.services.drives import DriveUnavailable, is_lost
from offscribe_app.services.exports import Exporter
from offscribe_app.services.history import JobHistory
from offscribe_app.services.job_table import JobTable, Lease
from offscribe_app.services.jobs import Exported, Job
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.speakers import numbered_as
from offscribe_recognizer.transcript.transcript import Transcript

T = TypeVar("T")

RETRY_SECONDS = 1.0

# Does one job: it begins with `worker.table.update(lease, Job.start)`, and ends with `worker.finish` or an error.
# Progress goes to `lease.monitor`, which raises `Cancelled` once the job is paused, cancelled or removed.
JobKind = Callable[["Worker", Lease], None]


@dataclass(frozen=True)
class Worker:
    """What the jobs work with. Each kind has a thread of its own, so that no kind waits for another."""

    library: Library
    host: ModelHost
    exporter: Exporter
    table: JobTable
    history: JobHistory
    shutdown: Monitor  # cancelled when the queue is closed

    def name_speakers(self, segments: Sequence[Segment]) -> tuple[Segment, ...]:
        return numbered_as(segments, self.exporter.phrases.speaker)

    def run(self, name: str, kind: JobKind) -> None:
        while lease := self.table.wait_and_take(name):
            try:
                kind(self, lease)
                self.release(lease)
            except Exception as error:
                for unfinished in self.table.leases(name):
                    self.fail(unfinished, error)
            try:
                self.history.save()
                if not self.table.progress().total:  # scrubbing is slow, so it is done once for a whole batch
                    with suppress(LibraryError):
                        self.library.scrub()
            except Exception as error:  # were this thread to die, its jobs would wait for ever
                self.table.notify(report_fault(error))

    def finish(
        self, lease: Lease, entry: Entry, exported: Exported | None = None, transcript: Transcript | None = None
    ) -> None:
        """`transcript` is given if the job has just made it."""
        warnings = transcript.warnings if transcript else self.library.transcripts.warnings(entry.id)

        def finished(job: Job) -> Job:
            job = replace(job, exported=exported or Exported(), warnings=warnings, transcribed=transcript is not None)
            return job.finish(entry)

        if self.table.update(lease, finished):
            with suppress(LibraryError):
                self.history.note_finished(lease.job, entry)

    def fail(self, lease: Lease, error: Exception) -> None:
        """End a lease after an error. A cancelled job goes back to waiting, and one whose drive is gone is held."""
        anchor, delay = lease.job.source.anchor, 0.0
        about_a_drive = isinstance(error, DriveUnavailable) or isinstance(error.__cause__, OSError)
        if anchor and about_a_drive and is_lost(anchor):
            problem = ServiceCode.DRIVE_LOST(folder=plain_path(anchor.folder))
            self.table.update(lease, partial(Job.hold, problem=problem))
            delay = RETRY_SECONDS
        elif not isinstance(error, Cancelled):
            problem = error.message if isinstance(error, OffscribeError) else report_fault(error)
            self.table.update(lease, partial(Job.fail, problem=problem))
        self.release(lease, delay)

    def release(self, lease: Lease, delay: float = 0.0) -> None:
        lease.resources.close()
        self.table.release(lease, delay)

    def write(self, lease: Lease, write: Callable[[], T]) -> T:
        """Call `write` until a full disk lets it succeed. The next jobs wait too, since they would fare no better."""
        held = False
        while True:
            lease.monitor.check()
            try:
                result = write()
            except (DriveUnavailable, LibraryUnwritable) as error:
                if isinstance(error, DriveUnavailable) and is_lost(lease.job.source.anchor):
                    raise  # only the jobs on that drive need to wait
                held = True
                self.table.update(lease, partial(Job.hold, problem=error.message))
                lease.monitor.cancel.wait(RETRY_SECONDS)
                continue
            if held:
                self.table.restart_speed()
                self.table.update(lease, Job.start)
            return result
