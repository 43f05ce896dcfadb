"""The job kind that transcribes: one recording's way through the library, and runs of them through the pipeline."""

import os
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Literal

from offscribe_app.library import Entry, Library, Recipe, read_fingerprint
from offscribe_app.library.files import SLOW_TO_READ
from offscribe_app.library.paths import path_key
from offscribe_app.logs import report_fault
from offscribe_app.platform.power import SleepInhibitor
from offscribe_app.services.job_table import Lease
from offscribe_app.services.jobs import TRANSCRIBE, Job, Order, TextRecognised, recipe_for
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.model_host import model_name
from offscribe_app.services.retry import merge_retry, with_speakers
from offscribe_app.services.worker import RETRY_SECONDS, Worker
from offscribe_recognizer.audio.filetypes import is_plain_text
from offscribe_recognizer.audio.messages import AudioCode, system_cause
from offscribe_recognizer.core.errors import AudioError, Cancelled, Message, OffscribeError, OutputError
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.models.catalogue import AUTO
from offscribe_recognizer.models.choice import best_model
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, SPEECH_FAILED, WindowResult
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.pipeline import Pipeline
    from offscribe_recognizer.pipeline.requests import Request, Update, WindowDone

_DUPLICATE_SECONDS = 0.1  # before a job whose copy is being transcribed looks again


def transcribe(worker: Worker, lease: Lease) -> None:
    """Also takes the next jobs that have the same set-up, so that short recordings share batches."""
    setup = lease.order.setup
    with ExitStack() as stack:
        try:
            model = model_name(setup)
            if not (first := _admit(worker, lease, model)):
                return
            worker.table.update(lease, Job.start)
            pipeline = stack.enter_context(worker.host.borrow(replace(setup, model=model), lease.monitor))
        except Exception as error:
            _refuse(worker, lease, error, lambda order: order.setup == setup)
            return
        _PipelineRun(worker, pipeline, first).run()


def find_transcript(library: Library, fingerprint: str, recipe: Recipe, model_dir: Path | None) -> Entry | None:
    """For auto it is one by the model that auto would take now, so a better model makes a new transcript."""
    if recipe.model != AUTO:
        return library.transcripts.find(fingerprint, recipe)
    from offscribe_recognizer.models.store import installed_models

    installed = installed_models(model_dir)
    for name in sorted(installed):
        entry = library.transcripts.find(fingerprint, replace(recipe, model=name))
        if entry and name == best_model(installed, recipe.options, entry.language).name:
            return entry
    return None


def finished_windows(library: Library, fingerprint: str, work: str, revision: str) -> tuple[WindowResult, ...]:
    """Those to resume from. One in which speech failed is tried again."""
    saved = library.windows.load(fingerprint, work, revision)
    return tuple(window for window in saved if all(one.code != SPEECH_FAILED for one in window.warnings))


def _admit(worker: Worker, lease: Lease, model: str) -> "_Transcription | None":
    """None, with the lease released, for a job that does not need the model now."""
    try:
        transcription = _Transcription(worker, lease, recipe_for(lease.order, model))
        if transcription.admit():
            return transcription
        worker.release(lease)
    except Exception as error:
        worker.fail(lease, error)
    return None


def _refuse(worker: Worker, lease: Lease, error: Exception, alike: Callable[[Order], bool]) -> None:
    """Also fail the next jobs that ask for the same: one failed download is enough."""
    if isinstance(error, Cancelled):
        worker.release(lease)
        return
    cause = error if isinstance(error, OffscribeError) else OffscribeError(report_fault(error))
    refused: Lease | None = lease
    while refused:
        worker.table.update(refused, partial(Job.fail, problem=cause.message, setup_error=cause))
        worker.release(refused)
        refused = worker.table.take(TRANSCRIBE, alike)


class _Transcription:
    """One job's work in the library: before the model sees the recording, as its windows come, and after."""

    def __init__(self, worker: Worker, lease: Lease, recipe: Recipe) -> None:
        self.lease, self.recipe = lease, recipe
        self._worker, self._library, self._table = worker, worker.library, worker.table
        self._path = lease.job.path
        self._status, self._fingerprint = self._identify()
        self._work = recipe.work(self._fingerprint)
        self._incomplete: Entry | None = None  # an earlier transcript with failed ranges
        self._revision = ""  # of the pipeline that has the request
        self._reported = -1  # the index of the last window that came in order

    def admit(self) -> bool:
        """Whether the job needs the model, and is now this process's to do."""
        job, entry = self.lease.job, self._find()
        if job.source.only_found and not (entry or job.entry) and is_plain_text(self._path):
            self._table.update(self.lease, Job.skip)
            return False
        if not (entry and entry.complete):
            if not self._claim():
                return False
            entry = self._find()  # its last owner may just have finished
            if not (entry and entry.complete):
                self._prepare(entry)
                return True
        self._deliver(self._reuse(entry), None)
        return False

    def request(self, pipeline: "Pipeline", keep: Callable[[WindowResult], None]) -> "Request":
        from offscribe_recognizer.pipeline.requests import Request

        options = self.lease.order.options
        pipeline.check(options)
        self._revision = pipeline.revision
        finished = finished_windows(self._library, self._fingerprint, self._work, self._revision)
        self.lease.reached = max((window.end for window in finished), default=0.0)
        return Request(self._path, options, finished, key=self, cancel=self.lease.monitor.cancel, keep=keep)

    def store(self, result: WindowResult) -> None:
        """Also before its turn, so that a crash loses only the windows that have not ended."""
        if result.index > self._reported:
            save = partial(self._library.windows.save, self._fingerprint, self._work, self._revision, result)
            self._worker.write(self.lease, save)
            self._table.update(self.lease, lambda job: replace(job, crashes=0))

    def save_window(self, window: "WindowDone") -> None:
        if not window.reused:
            self.store(window.result)
        self._reported = window.result.index
        if window.segments:
            segments = self._worker.name_speakers(window.segments)
            self._table.notify(TextRecognised(self.lease.job.id, segments), self.lease)
        self.lease.monitor(Progress(Stage.TRANSCRIBING, done=window.result.end))

    def finish(self, transcript: Transcript) -> None:
        library, write = self._library, self._worker.write
        self.lease.monitor(Progress(Stage.TRANSCRIBING, done=transcript.duration))
        if self._file_has_changed():
            library.windows.discard(self._fingerprint, self._work)
            raise self._error(ServiceCode.RECORDING_CHANGED())
        earlier = self._incomplete and library.transcripts.entry(self._incomplete.id)
        if earlier and earlier.edited:
            setup, silent = self.lease.order.setup, Monitor(parent=self.lease.monitor)
            retried = write(self.lease, partial(with_speakers, library, earlier, self._path, transcript, setup, silent))
            entry = write(self.lease, partial(merge_retry, library, earlier, self._named(retried)))
            transcript = library.transcripts.load(entry.id)
        else:
            transcript = self._named(transcript)
            add, recipe = library.transcripts.add, _fulfilled(self.recipe, transcript)
            entry = write(self.lease, partial(add, self._fingerprint, self._path, recipe, transcript))
            if transcript.complete and self.recipe.model == AUTO:  # its windows are not under the model's own name
                write(self.lease, partial(library.windows.discard, self._fingerprint, self._work))
        self._table.update(self.lease, lambda job: replace(job, afresh=False))
        self._deliver(entry, transcript)

    def _named(self, transcript: Transcript) -> Transcript:
        return replace(transcript, segments=self._worker.name_speakers(transcript.segments))

    def _identify(self) -> tuple[os.stat_result, str]:
        path, files = self._path, self._library.files
        try:
            status = path.stat()
            if stat.S_ISDIR(status.st_mode):
                os.scandir(path).close()  # a scan yields a folder only if it could not list it: this raises the cause
                raise self._error(ServiceCode.FOLDER_NOT_LISTED())
            if not stat.S_ISREG(status.st_mode):
                raise self._error(ServiceCode.NOT_A_FILE())
            if known := files.known(path, status):
                return status, known
            if status.st_size > SLOW_TO_READ:
                self._table.update(self.lease, Job.start)
            fingerprint = read_fingerprint(path, self.lease.monitor)
        except OSError as error:
            raise self._error(system_cause(error)) from error
        self._worker.write(self.lease, partial(files.remember, path, status, fingerprint))
        return status, fingerprint

    def _find(self) -> Entry | None:
        if self.lease.job.afresh:
            return None
        return find_transcript(self._library, self._fingerprint, self.recipe, self.lease.order.setup.model_dir)

    def _claim(self) -> bool:
        """If the work has an owner, the job is put off until that may have finished."""
        if self._worker.write(self.lease, partial(self._library.claims.take, self._work)):
            self.lease.resources.callback(self._library.claims.release, self._work)
            return True
        if self._library.claims.holds(self._work):  # a copy of the recording is just ahead in this queue
            self._table.update(self.lease, Job.requeue)
            self._worker.release(self.lease, _DUPLICATE_SECONDS)
        else:
            self._table.update(self.lease, partial(Job.hold, problem=ServiceCode.CLAIMED_ELSEWHERE()))
            self._worker.release(self.lease, RETRY_SECONDS)
        return False

    def _prepare(self, incomplete: Entry | None) -> None:
        order = self.lease.order
        if order.export and order.only_for_export and not incomplete:
            source = self.lease.job.source
            if problem := self._worker.exporter.foresee(source, self._fingerprint, order.options.task, order.export):
                raise OutputError(problem)
        self._incomplete = incomplete
        self._table.update(self.lease, lambda job: replace(job, fingerprint=self._fingerprint, work=self._work))

    def _reuse(self, entry: Entry) -> Entry:
        """The transcript follows its recording, but stays with the original if this is a copy."""
        path = self._path
        if entry.path != path and path_key(entry.path) != path_key(path):
            with suppress(OSError):
                if self._library.files.known(entry.path, entry.path.stat()) == entry.fingerprint:
                    path = entry.path
        if path == entry.path and not entry.superseded:
            return entry
        return self._worker.write(self.lease, partial(self._library.transcripts.reuse, entry, path))

    def _deliver(self, entry: Entry, transcript: Transcript | None) -> None:
        lease, exported = self.lease, None
        if export := lease.order.export:
            write = partial(self._worker.exporter.export, lease.job.source, entry, export, transcript)
            exported = self._worker.write(lease, write)
        lease.resources.close()  # whoever sees that it is done finds the claim free
        self._worker.finish(lease, entry, exported, transcript)

    def _error(self, problem: Message) -> AudioError:
        return AudioError(AudioCode.IN_FILE(name=self._path.name, problem=problem))

    def _file_has_changed(self) -> bool:
        try:
            now = self._path.stat()
        except OSError:
            return False  # it was read to its end before it went
        return (now.st_size, now.st_mtime_ns) != (self._status.st_size, self._status.st_mtime_ns)


def _fulfilled(recipe: Recipe, transcript: Transcript) -> Recipe:
    """Without its labels it is a plain transcript. Asking for them again reuses the windows, and only labels."""
    if recipe.model == AUTO:
        recipe = replace(recipe, model=transcript.model.name)
    if any(warning.code == SPEAKERS_FAILED for warning in transcript.warnings):
        return replace(recipe, options=replace(recipe.options, speakers=None))
    return recipe


@dataclass(frozen=True)
class _Ended:
    transcription: _Transcription
    result: WindowResult


class _PipelineRun:
    """The jobs that go through one call of `Pipeline.run`.

    That call blocks, and its feeder asks for requests from another thread. Both only post to `_inbox`, so all the
    work on the library and on files stays on the worker's thread.
    """

    def __init__(self, worker: Worker, pipeline: "Pipeline", first: _Transcription) -> None:
        self._worker, self._pipeline, self._first = worker, pipeline, first
        self._active: list[_Transcription] = []
        self._inbox: SimpleQueue[tuple[Request, Update] | _Ended | Exception | Literal["next", "end"]] = SimpleQueue()
        self._requests: SimpleQueue[Request | None] = SimpleQueue()  # to the feeder; None ends its input
        self._handled: SimpleQueue[None] = SimpleQueue()  # the pipeline waits for it, so a full disk stops it too
        self._ended = Monitor()

    def run(self) -> None:
        worker, awake = self._worker, SleepInhibitor()
        if not self._submit(self._first):
            return
        worker.table.restart_speed()
        collector = threading.Thread(target=self._collect, name="collector", daemon=True)
        collector.start()
        failure: Exception = Cancelled()
        try:
            while (item := worker.shutdown.take(self._inbox)) != "end":
                if item == "next":
                    self._submit_next()
                elif isinstance(item, Exception):
                    raise item
                elif isinstance(item, _Ended):
                    self._store(item)
                else:
                    awake.working()
                    self._handle(*item)
                    self._handled.put(None)
        except Exception as error:
            failure = error
        self._ended.cancel.set()
        collector.join()
        awake.resting()
        if not isinstance(failure, Cancelled):
            worker.host.discard(self._pipeline)
        for transcription in self._active.copy():
            self._end(transcription, failure)
            failure = Cancelled()  # only the first can be blamed; the others wait for a fresh engine

    def _collect(self) -> None:
        try:
            with closing(self._pipeline.run(self._feed(), self._ended.cancel)) as updates:
                for update in updates:
                    self._inbox.put(update)
                    self._ended.take(self._handled)
            self._inbox.put("end")
        except Exception as error:
            self._inbox.put(error)

    def _feed(self) -> Iterator["Request"]:
        """On the feeder's thread. A job is taken only when the feeder is ready, so that the user can still reorder."""
        while request := self._ended.take(self._requests):
            yield request
            self._inbox.put("next")

    def _submit_next(self) -> None:
        """The run ends when no job is ready, so that a pause or another model can take effect."""
        setup = self._first.lease.order.setup
        if not (lease := self._worker.table.take(TRANSCRIBE, lambda order: order.setup == setup)):
            self._requests.put(None)
        elif not ((admitted := _admit(self._worker, lease, self._first.recipe.model)) and self._submit(admitted)):
            self._inbox.put("next")  # behind any update that has come meanwhile

    def _submit(self, transcription: _Transcription) -> bool:
        try:
            self._requests.put(
                transcription.request(self._pipeline, lambda result: self._inbox.put(_Ended(transcription, result)))
            )
        except Exception as error:
            _refuse(self._worker, transcription.lease, error, lambda order: order == transcription.lease.order)
            return False
        self._active.append(transcription)
        return True

    def _store(self, ended: _Ended) -> None:
        if ended.transcription in self._active:
            with suppress(Cancelled):
                ended.transcription.store(ended.result)

    def _handle(self, request: "Request", update: "Update") -> None:
        transcription = request.key
        assert isinstance(transcription, _Transcription)
        with suppress(Cancelled):  # the pipeline drops a cancelled request by itself
            if isinstance(update, Transcript | OffscribeError):
                self._end(transcription, update)
            elif isinstance(update, Progress):
                transcription.lease.monitor(update)
                if not update.done:
                    self._worker.table.update(transcription.lease, Job.start)
            else:
                transcription.save_window(update)
        self._worker.history.save()

    def _end(self, transcription: _Transcription, outcome: Transcript | Exception) -> None:
        self._active.remove(transcription)
        try:
            if isinstance(outcome, Exception):
                raise outcome
            transcription.finish(outcome)
            self._worker.release(transcription.lease)
        except Exception as error:
            self._worker.fail(transcription.lease, error)
