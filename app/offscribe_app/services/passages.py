"""The job kind that transcribes a part of a finished transcript's recording again."""

from contextlib import closing

from offscribe_app.services.job_table import Lease
from offscribe_app.services.jobs import Job, PassageHeard
from offscribe_app.services.worker import Worker
from offscribe_recognizer.core.errors import DeviceError, OffscribeError
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.transcript.transcript import Transcript

PASSAGE = "passage"


def transcribe_passage(worker: Worker, lease: Lease) -> None:
    """It leaves the text alone, because the user may be editing it: see `PassageHeard`."""
    from offscribe_recognizer.pipeline.requests import Request

    job, order = lease.job, lease.order
    assert job.entry
    worker.table.update(lease, Job.start)
    pipeline = lease.resources.enter_context(worker.host.borrow(order.setup, lease.monitor))
    pipeline.check(order.options)
    with closing(pipeline.run([Request(job.path, order.options)], lease.monitor.cancel)) as updates:
        for _, update in updates:
            if isinstance(update, DeviceError):
                worker.host.discard(pipeline)
            if isinstance(update, OffscribeError):
                raise update
            if isinstance(update, Progress):
                lease.monitor(update)
            elif isinstance(update, Transcript):
                worker.table.notify(PassageHeard(job, update), lease)
    worker.finish(lease, job.entry)
