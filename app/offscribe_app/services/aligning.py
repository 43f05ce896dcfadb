"""The job kind that times a text which the user has, or puts their subtitles back in sync."""

import hashlib
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from offscribe_app.library import Recipe
from offscribe_app.platform.power import SleepInhibitor
from offscribe_app.services.job_table import Lease
from offscribe_app.services.jobs import Job, recipe_for
from offscribe_app.services.model_host import model_name
from offscribe_app.services.transcription import find_transcript, finished_windows
from offscribe_app.services.worker import Worker
from offscribe_recognizer.core.errors import Cancelled, DeviceError, OffscribeError
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.models.catalogue import AUTO
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.alignment.reading import GivenText
    from offscribe_recognizer.pipeline.pipeline import Pipeline
    from offscribe_recognizer.pipeline.requests import Request


def align(worker: Worker, lease: Lease) -> None:
    from offscribe_recognizer.pipeline.alignment.reading import parse_given, read_given

    order, path, library = lease.order, lease.job.path, worker.library
    worker.table.update(lease, Job.start)
    given = read_given(order.text_file, lease.monitor) if order.text_file else parse_given(order.pasted_text)
    fingerprint = worker.write(lease, partial(library.fingerprint, path, lease.monitor))
    worker.table.update(lease, lambda job: replace(job, fingerprint=fingerprint))
    # A corrected text takes over from the last one of its name.
    plain, transcript = recipe_for(order, model_name(order.setup)), None
    recipe = replace(plain, aligned_text=_digest(given.content), aligned_name=_digest(given.name))
    entry = find_transcript(library, fingerprint, recipe, order.setup.model_dir)
    if entry and entry.complete:
        entry = worker.write(lease, partial(library.transcripts.reuse, entry, path))
    else:
        transcript = _aligned(worker, lease, given, fingerprint, plain)
        recipe = replace(recipe, model=transcript.model.name) if recipe.model == AUTO else recipe
        entry = worker.write(lease, partial(library.transcripts.add, fingerprint, path, recipe, transcript))
    exported = None
    if order.export:
        export = partial(worker.exporter.export, lease.job.source, entry, order.export, transcript, order.text_file)
        exported = worker.write(lease, export)
    worker.finish(lease, entry, exported, transcript)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:32]


def _aligned(worker: Worker, lease: Lease, given: "GivenText", fingerprint: str, recipe: Recipe) -> Transcript:
    from offscribe_recognizer.pipeline.alignment import aligner
    from offscribe_recognizer.pipeline.requests import Request

    request = Request(lease.job.path, lease.order.options)
    try:
        pipeline = lease.resources.enter_context(worker.host.borrow(lease.order.setup, lease.monitor))
        pipeline.check(request.options)
    except OffscribeError as error:
        if not isinstance(error, Cancelled):
            worker.table.update(lease, partial(Job.fail, problem=error.message, setup_error=error))
        raise
    try:
        heard = _heard(worker, lease, pipeline, request, fingerprint, recipe)
        return aligner.align(pipeline, request, given, heard, lease.monitor)
    except DeviceError:
        worker.host.discard(pipeline)
        raise


def _heard(
    worker: Worker, lease: Lease, pipeline: "Pipeline", request: "Request", fingerprint: str, recipe: Recipe
) -> Transcript:
    """The library's transcript, or a new one. Its windows are kept, so that another text costs no second hearing."""
    from offscribe_recognizer.pipeline.requests import WindowDone

    library = worker.library
    entry = find_transcript(library, fingerprint, recipe, lease.order.setup.model_dir)
    if entry and entry.complete and not entry.edited:
        return library.transcripts.load(entry.id)
    key = fingerprint, recipe.work(fingerprint), pipeline.revision
    request = replace(request, finished=finished_windows(library, *key))
    lease.reached = max((window.end for window in request.finished), default=0.0)
    worker.table.restart_speed()
    awake = SleepInhibitor()
    lease.resources.callback(awake.resting)
    with closing(pipeline.run([request], lease.monitor.cancel)) as updates:
        for _, update in updates:
            awake.working()
            if isinstance(update, Transcript):
                return update
            if isinstance(update, OffscribeError):
                raise update
            if isinstance(update, WindowDone) and not update.reused:
                worker.write(lease, partial(library.windows.save, *key, update.result))
            lease.monitor(
                update if isinstance(update, Progress) else Progress(Stage.TRANSCRIBING, done=update.result.end)
            )
    raise AssertionError("a request ends with a transcript or an error")
