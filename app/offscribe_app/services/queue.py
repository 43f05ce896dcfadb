"""The job queue, as the command line and the window use it."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from offscribe_app.library import Library, LibraryError
from offscribe_app.library.settings import Settings
from offscribe_app.services.aligning import align
from offscribe_app.services.exports import Exporter
from offscribe_app.services.history import JobHistory
from offscribe_app.services.job_table import Change, JobTable, Suspension
from offscribe_app.services.jobs import (
    ALIGN,
    TRANSCRIBE,
    BatchProgress,
    Export,
    Exported,
    Job,
    MediaFile,
    Order,
    QueueListener,
    SpeakersFound,
    State,
    order_from,
    recipe_for,
)
from offscribe_app.services.labelling import LABEL, label
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.passages import PASSAGE, transcribe_passage
from offscribe_app.services.scan import SETTLE_SECONDS, FolderWatcher, source_at
from offscribe_app.services.transcription import transcribe
from offscribe_app.services.worker import JobKind, Worker
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.options import Options, Setup, Speakers
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.transcript.document_style import ENGLISH_PHRASES, Phrases
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.transcript import Transcript

T = TypeVar("T")

# By `Order.kind`
KINDS: dict[str, JobKind] = {TRANSCRIBE: transcribe, LABEL: label, ALIGN: align, PASSAGE: transcribe_passage}

_CHUNK = 100  # jobs that are added or changed at a time
_REST_SECONDS = 0.004


class JobQueue:
    """Any thread may call any method. The listener is called on any thread, in order, and must return quickly.

    With `history`, the list starts with the library's transcripts and the last session's unfinished jobs, and finished
    jobs stay in it. Without, they leave it when the queue falls idle.
    """

    def __init__(
        self,
        library: Library,
        host: ModelHost,
        listener: QueueListener,
        *,
        history: bool = False,
        phrases: Phrases = ENGLISH_PHRASES,
    ) -> None:
        self.library = library
        self.exporter = Exporter(library, phrases)
        self._table = JobTable(listener, keeps_done=history)
        self._history = JobHistory(library, self._table)
        self._worker = Worker(library, host, self.exporter, self._table, self._history, Monitor())
        self._threads: list[threading.Thread] = []
        if history:
            self._history.restore(KINDS)
        self._stop_watching_live = host.watch_live(partial(self._suspend, Suspension.LIVE))

    def start(self) -> None:
        """Until now no job has run, and nothing heavy has been imported."""
        if not self._threads:
            for name, kind in KINDS.items():
                thread = threading.Thread(target=self._worker.run, args=(name, kind), name=name, daemon=True)
                thread.start()
                self._threads.append(thread)

    def close(self, timeout: float = 5.0) -> bool:
        """Unfinished jobs carry on next time. False if a worker, which is a daemon, did not stop in time."""
        self._stop_watching_live()
        self._suspend(Suspension.CLOSED, True)
        self._worker.shutdown.cancel.set()
        deadline = time.monotonic() + timeout
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0.0))
        self._history.close()
        return not any(thread.is_alive() for thread in self._threads)

    # Questions

    def jobs(self) -> list[Job]:
        """The listed ones, in order."""
        return [job for job in self._table.jobs() if job.listed]

    def job(self, number: int) -> Job | None:
        return self._table.get(number)

    @property
    def paused(self) -> bool:
        return self._table.paused

    def progress(self) -> BatchProgress:
        return self._table.progress()

    def text_so_far(self, number: int) -> tuple[Segment, ...]:
        """An unfinished job's segments, with the ids that `TextRecognised` gives them."""
        from offscribe_recognizer.transcript.segments import segmenter_for

        job = self.job(number)
        if not job or not job.order:
            return ()
        segmenter, windows = segmenter_for(job.order.options), self.library.windows.load(job.fingerprint, job.work)
        unbroken = (window for at, window in enumerate(windows) if window.index == at)  # later ones may end sooner
        return tuple(segment for window in unbroken for segment in segmenter.add(window))

    # Adding jobs

    def add(self, sources: Iterable[MediaFile], order: Order) -> list[int]:
        """Returns the jobs' ids. A recording that is in the list keeps its job, and is done again only if need be."""
        unique = list({source.path: source for source in sources}.values())
        numbers: list[int] = []
        self._in_chunks(unique, lambda chunk: numbers.extend(self._table.add(chunk, order)))
        return numbers

    def adopt(self, path: Path, transcript: Transcript, order: Order) -> int:
        """Keep a transcript that was made elsewhere, such as live, as a finished job. It reads the whole recording."""
        source = source_at(path.absolute())
        recipe = recipe_for(order, transcript.model.name)
        entry = self.library.transcripts.add(self.library.fingerprint(source.path), source.path, recipe, transcript)
        try:
            exported = self.exporter.export(source, entry, order.export, transcript) if order.export else Exported()
        except OffscribeError as error:
            exported = Exported(problems=(error.message,))
        adopted = Job(0, source, order, transcribed=True, warnings=transcript.warnings, exported=exported)
        (number,) = self._table.insert([adopted.finish(entry)])
        # A refresh may have given the transcript a job meanwhile.
        self._table.remove(job.id for job in self.jobs() if job.entry == entry and job.id != number)
        return number

    def watch(self, folder: Path, order: Callable[[], Order], settle_seconds: float = SETTLE_SECONDS) -> FolderWatcher:
        """Add what arrives until the watcher is stopped. With history, a file is added once, even if later removed."""

        def arrived(sources: list[MediaFile]) -> None:
            if self._history.restored:
                sources = [source for source in sources if not self.library.files.was_imported(source.path)]
            self.add(sources, order())
            if self._history.restored:
                self.library.files.mark_imported([source.path for source in sources])

        watcher = FolderWatcher(folder, arrived, self._table.notify, settle_seconds)
        watcher.start()
        return watcher

    # Unlisted jobs, which work on a listed one's transcript

    def transcribe_passage(self, number: int, clip: tuple[float, float], settings: Settings) -> int | None:
        """Like `label_speakers`. The track, the task and the Chinese script stay the transcript's."""
        if not (job := self.job(number)) or not job.entry:
            return None
        made = self.library.transcripts.recipe(job.entry.id).options
        options = replace(settings.options(), track=made.track, task=made.task, chinese_script=made.chinese_script)
        options = replace(options, speakers=None, clip_timestamps=clip)
        return self._add_unlisted(number, Order(settings.setup(isolated=True), options, kind=PASSAGE))

    def cancel_unlisted(self, number: int, kind: str) -> None:
        self.cancel(*(other.id for other in self._table.jobs() if other.parent == number and other.kind == kind))

    def _add_unlisted(self, number: int, order: Order) -> int | None:
        if not (job := self.job(number)) or not job.entry:
            return None
        self.cancel_unlisted(number, order.kind)
        return self._table.insert([Job(0, job.source, order, entry=job.entry, duration=job.duration, parent=number)])[0]

    def label_speakers(self, number: int, speakers: Speakers, setup: Setup) -> int | None:
        """Returns the id of an unlisted job, which replaces any earlier one. None if there is no transcript yet."""
        return self._add_unlisted(number, Order(setup, Options(speakers=speakers), kind=LABEL))

    def label_live_recording(self, number: int, settings: Settings) -> None:
        """Live text has no labels, so add them if the settings ask for any. It opens the recording."""
        from offscribe_recognizer.audio.recording import list_tracks

        job, speakers = self.job(number), settings.speakers
        if not (speakers and job and job.entry and job.entry.language):
            return
        if list_tracks(job.path)[0].channels == 2:  # two sources: only a transcript of each has what both said at once
            self.transcribe_again(number, order_from(replace(settings, speakers="channels")))
        else:
            self.label_speakers(number, "auto" if speakers == "channels" else speakers, settings.setup())

    def apply_labels(self, found: SpeakersFound) -> tuple[Segment, ...] | None:
        """Label a transcript that no editor has open, on the caller's thread. None if it is deleted or superseded."""
        assert found.job.entry
        number, transcripts, labelled = found.job.entry.id, self.library.transcripts, None
        # It starts over if the text changes meanwhile. An edit would bring a superseded transcript back.
        while labelled is None and (entry := transcripts.entry(number)) and not entry.superseded:
            old = transcripts.load(number).segments
            new = found.label(old)
            if new == old or transcripts.splice(number, 0, len(old), new, if_version=entry.version):
                labelled = new
        self._history.sync({found.job.entry.fingerprint})
        return labelled

    # Changing jobs

    def pause_all(self) -> None:
        """Running jobs go back to waiting, and keep their finished windows."""
        self._suspend(Suspension.PAUSED, True)

    def resume_all(self) -> None:
        self._suspend(Suspension.PAUSED, False)

    def pause(self, *numbers: int) -> None:
        """The queue goes on with the others."""
        self._command(numbers, Job.pause)

    def resume(self, *numbers: int) -> None:
        self._command(numbers, Job.resume)

    def cancel(self, *numbers: int) -> None:
        """A job that was being transcribed again goes back to its old transcript, also if that has failed."""
        self._command(numbers, Job.cancel)

    def retry(self, *numbers: int, setup: Setup | None = None) -> None:
        """Carry on with failed or cancelled jobs. Of a finished one, try the failed ranges again and keep its edits.

        `setup` is today's, for where the device or the model was at fault. A finished job keeps its model.
        """
        for job in filter(None, map(self.job, numbers)):
            order = job.order or Order()
            order = replace(order, setup=setup or order.setup)
            if job.state is State.DONE:
                if not job.entry or job.entry.complete or (job.entry.aligned and order.kind != ALIGN):
                    continue  # the text to align is not kept from one session to the next
                recipe = self.library.transcripts.recipe(job.entry.id)
                same_model = replace(order.setup, model=recipe.model, precision=recipe.precision)
                order = replace(order, setup=same_model, options=recipe.options)
            self._table.command([job.id], partial(Job.retry, order=order))
        self._history.save()

    def transcribe_again(self, number: int, order: Order, *, discard_edits: bool = False) -> None:
        """The old text stays until the new is complete. An edited transcript then gets a job of its own, unless the
        user agreed to discard it and has not edited it since."""
        if job := self.job(number):
            discards = self.library.transcripts.entry(job.entry.id) if job.entry and discard_edits else None
            source = _rescanned(job.source, job.path)
            self._command([number], lambda job: replace(job, afresh=True, discards=discards).restart(source, order))

    def move(self, numbers: Iterable[int], before: int | None) -> None:
        """Put jobs, in this order, before another or else at the end. A job that has begun is not interrupted."""
        self._table.move(numbers, before)
        self._history.save()

    def remove(self, *numbers: int, undoable: bool = False) -> None:
        """Take jobs off the list, and delete their text from the library. Recordings and exported files stay."""
        self._history.remove(numbers, undoable=undoable)

    def undo_removal(self) -> list[int]:
        """Bring back what was last removed as `undoable`, unless `finish_removal` has deleted it. Gives the new ids."""
        return self._history.undo_removal()

    def finish_removal(self) -> None:
        self._history.finish_removal()

    def relocate(self, number: int, path: Path, *, even_if_different: bool = False) -> None:
        """Say where a moved recording is now. It reads the whole file, and raises `LibraryError` if it is another."""
        if job := self.job(number):
            entry = job.entry and self.library.relocate(job.entry, path, even_if_different=even_if_different)
            self._command([number], partial(Job.relocate, source=_rescanned(job.source, path.absolute()), entry=entry))

    def export(self, number: int, export: Export) -> Exported:
        """Write a job's transcript as it is now, on the caller's thread. A full disk raises `OutputError`."""
        job = self.job(number)
        entry = self.library.transcripts.entry(job.entry.id) if job and job.entry else None
        if not job or not entry:
            raise LibraryError(ServiceCode.NOTHING_TO_EXPORT())
        return self.exporter.export_on_request(job.source, entry, export)

    def file_under(self, numbers: Iterable[int], *, title: str | None = None, project: str | None = None) -> None:
        """Rename finished jobs' transcripts or put them into a project. No file is touched."""
        entries = [job.entry.id for job in map(self.job, numbers) if job and job.entry]
        self.library.transcripts.file_under(entries, title=title, project=project)
        self._history.sync()

    def refresh(self, number: int | None = None) -> None:
        """Read one job's entry again, as after an edit, or the whole list, which other processes may have added to."""
        if number is None:
            self._history.sync()
        elif (job := self.job(number)) and job.entry:
            self._history.sync({job.entry.fingerprint})

    def _command(self, numbers: Sequence[int], transition: Change) -> None:
        self._in_chunks(numbers, lambda chunk: self._table.command(chunk, transition))

    def _in_chunks(self, items: Sequence[T], change: Callable[[Sequence[T]], None]) -> None:
        """Between the chunks, other threads get the table's lock and the GIL."""
        with self._table.one_batch():
            for first in range(0, len(items), _CHUNK):
                if first:
                    time.sleep(_REST_SECONDS)
                change(items[first : first + _CHUNK])
                self._history.save()

    def _suspend(self, reason: Suspension, on: bool) -> None:
        self._table.suspend(reason, on)
        self._history.save()


def _rescanned(source: MediaFile, path: Path) -> MediaFile:
    return replace(source_at(path), subfolder=source.subfolder, shares_stem=source.shares_stem)
