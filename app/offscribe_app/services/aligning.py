"""The job kind that times a text which the user has, or puts their subtitles back in sync."""

import hashlib
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.library import Recipe, read_fingerprint
from offscribe_app.platform.power import SleepInhibitor
from offscribe_app.services.job_table import Lease
from offscribe_app.services.jobs import Exported, Job, Order, recipe_for
from offscribe_app.services.model_host import model_name
from offscribe_app.services.transcription import find_transcript
from offscribe_app.services.worker import Worker
from offscribe_recognizer.audio.messages import AudioCode, system_cause
from offscribe_recognizer.core.errors import AudioError, OffscribeError
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.alignment.reading import GivenText
    from offscribe_recognizer.pipeline.pipeline import Pipeline
    from offscribe_recognizer.pipeline.requests import Request


def align(worker: Worker, lease: Lease) -> None:
    from offscribe_recognizer.pipeline.alignment import aligner
    from offscribe_recognizer.pipeline.alignment.reading import parse_given, read_given
    from offscribe_recognizer.pipeline.requests import Request

    order, path, library = lease.order, lease.job.path, worker.library
    worker.table.update(lease, Job.start)
    given = read_given(order.text_file, lease.monitor) if order.text_file else parse_given(order.pasted_text)
    fingerprint = _fingerprint(worker, lease)
    worker.table.update(lease, lambda job: replace(job, fingerprint=fingerprint))
    plain = recipe_for(order, model_name(order.setup))
    recipe, transcript = _recipe(plain, order, given), None
    if not (entry := find_transcript(library, fingerprint, recipe, order.setup.model_dir)):
        with worker.host.borrow(order.setup, lease.monitor) as pipeline:
            pipeline.check(order.options)
            request = Request(path, order.options)
            heard = _heard(worker, lease, pipeline, request, fingerprint, plain)
            transcript = aligner.align(pipeline, request, given, heard, lease.monitor)
        recipe = replace(recipe, model=transcript.model.name)
        entry = worker.write(lease, partial(library.transcripts.add, fingerprint, path, recipe, transcript))
    else:
        entry = worker.write(lease, partial(library.transcripts.reuse, entry, path))
    exported = Exported()
    if order.export:
        export = partial(worker.exporter.export, lease.job.source, entry, order.export, transcript, order.text_file)
        exported = worker.write(lease, export)
    worker.finish(lease, entry, exported, transcript)


def _fingerprint(worker: Worker, lease: Lease) -> str:
    path, files = lease.job.path, worker.library.files
    try:
        status = path.stat()
        fingerprint = files.known(path, status) or read_fingerprint(path, lease.monitor)
    except OSError as error:
        raise AudioError(AudioCode.IN_FILE(name=path.name, problem=system_cause(error))) from error
    worker.write(lease, partial(files.remember, path, status, fingerprint))
    return fingerprint


def _recipe(plain: Recipe, order: Order, given: "GivenText") -> Recipe:
    """A corrected text takes over from the last one of its name."""
    digest = hashlib.sha256(repr(given.content).encode()).hexdigest()
    return replace(plain, aligned_text=digest, aligned_name=(order.text_file or Path()).name)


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
    request = replace(request, finished=library.windows.load(*key))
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
            is_window = isinstance(update, WindowDone)
            lease.monitor(Progress(Stage.TRANSCRIBING, done=update.result.end) if is_window else update)
    raise AssertionError("a request ends with a transcript or an error")
