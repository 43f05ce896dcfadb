"""The job kind that labels the speakers of a finished transcript."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.library import Entry, Library
from offscribe_app.services.job_table import Lease
from offscribe_app.services.jobs import Job, SpeakersFound
from offscribe_app.services.worker import Worker
from offscribe_recognizer.core.options import Setup, Speakers
from offscribe_recognizer.core.progress import Monitor

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.labelling import Labeller

LABEL = "label"


def label(worker: Worker, lease: Lease) -> None:
    """It leaves the text alone, because the user may be editing it: see `SpeakersFound`."""
    job, order = lease.job, lease.order
    assert job.entry
    worker.table.update(lease, Job.start)
    speakers = order.options.speakers or "auto"
    labeller = find_labeller(worker.library, job.entry, job.path, speakers, order.setup, lease.monitor)
    worker.table.notify(SpeakersFound(job, lambda segments: worker.name_speakers(labeller(segments))), lease)
    worker.finish(lease, job.entry)


def find_labeller(
    library: Library, entry: Entry, path: Path, speakers: Speakers, setup: Setup, monitor: Monitor
) -> "Labeller":
    """Finished windows are saved until the end, so that asking again after a cancel or a crash carries on."""
    from offscribe_recognizer.pipeline.labelling import find_speakers

    options = replace(library.transcripts.recipe(entry.id).options, speakers=speakers)
    work = (entry.fingerprint, f"speakers {options.track or ''}")
    key, windows = (*work, str(setup.speaker_models or "")), library.windows
    labeller = find_speakers(path, options, setup, monitor, windows.load(*key), partial(windows.save, *key))
    windows.discard(*work)
    return labeller
