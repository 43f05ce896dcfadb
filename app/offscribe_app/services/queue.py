"""The queue that the command line and the window share."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from offscribe_app.library import Entry, Library, LibraryError
from offscribe_app.services.board import Attempt, Board
from offscribe_app.services.events import BatchProgress, Exported, Job, Listener, State
from offscribe_app.services.exports import Exporter
from offscribe_app.services.history import History, finished_job
from offscribe_app.services.orders import Export, MediaFile, Order
from offscribe_app.services.scan import source_at
from offscribe_app.services.steps import Steps
from offscribe_app.services.watch import SETTLE_SECONDS, FolderWatcher
from offscribe_app.services.worker import Worker, recipe_for
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.messages import CoreCode
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.transcript import Transcript

_FRESH: dict[str, Any] = {"state": State.WAITING, "message": "", "exported": Exported(), "strikes": 0}


class JobQueue:
    """Any thread may call any method. The listener is called on any thread, in order, and must return quickly.

    With `history`, the list starts with the library's transcripts and the last session's unfinished jobs, and finished
    jobs stay in it. Without, they leave it when the queue falls idle.
    """

    def __init__(
        self, library: Library, listener: Listener, *, history: bool = False, exporter: Exporter | None = None
    ) -> None:
        self.library = library
        self.exporter = exporter or Exporter(library)
        self._board = Board(listener)
        self._history = History(library, self._board)
        self._keeps_history = history
        self._deletions: list[threading.Thread] = []
        steps = Steps(library, self._board, self.exporter, self._on_done)
        self._worker = Worker(self._board, steps, self._history.save, self._on_idle)
        if history:
            self._history.restore()
        self._worker.start()

    def jobs(self) -> list[Job]:
        with self._board.lock:
            return list(self._board.jobs.values())

    def job(self, number: int) -> Job | None:
        return self._board.jobs.get(number)

    def progress(self) -> BatchProgress:
        with self._board.lock:
            return self._board.pace.progress([self._board.jobs[number] for number in self._board.batch])

    def text_so_far(self, number: int) -> tuple[Segment, ...]:
        """An unfinished job's segments, with the ids that `TextRecognised` gives them."""
        from offscribe_recognizer.transcript.channels import segmenter_for

        job = self.job(number)
        if not job or not job.order:
            return ()
        segmenter, windows = segmenter_for(job.order.options), self.library.windows.kept(job.fingerprint, job.work)
        return tuple(segment for window in windows for segment in segmenter.add(window))

    def add(self, sources: Iterable[MediaFile], order: Order) -> list[int]:
        """Returns the jobs' ids. A recording that is in the list keeps its row, and is done again only if need be."""
        unique = {source.path: source for source in sources}
        with self._board.lock:
            rows = {job.path: job for job in self._board.jobs.values() if _can_stand_for(job, order)}
            for job in (rows[path] for path in unique if path in rows):
                source = unique[job.path]
                if not job.state.pending or (job.source.size, job.source.modified) != (source.size, source.modified):
                    self._board.interrupt(job.id, **_FRESH, source=source, order=order, position=0.0)
                elif job.source.only_found and not source.only_found:
                    self._board.change(job.id, source=source)
            new = self._board.add(Job(0, source, order) for path, source in unique.items() if path not in rows)
            rows.update((job.path, job) for job in new)
        self._history.save()
        return [rows[path].id for path in unique]

    def adopt(self, path: Path, transcript: Transcript, order: Order) -> int:
        """Keep a transcript that was made elsewhere, such as live, as a finished job. It reads the whole recording."""
        source = source_at(path.absolute())
        recipe = recipe_for(order, transcript.model.name)
        entry = self.library.transcripts.add(self.library.fingerprint(source.path), source.path, recipe, transcript)
        try:
            exported = self.exporter.export(source, entry, order.export, transcript) if order.export else Exported()
        except OffscribeError as error:
            exported = Exported(problems=(str(error),))
        done: dict[str, Any] = {"source": source, "order": order, "transcribed": True, "warnings": transcript.warnings}
        with self._board.lock:
            twins = [job.id for job in self._board.jobs.values() if job.entry and job.entry.id == entry.id]
            self._board.remove(twins)  # a refresh may have been quicker
            return self._board.add([replace(finished_job(entry), **done, exported=exported)])[0].id

    def watch(self, folder: Path, order: Callable[[], Order], settle_seconds: float = SETTLE_SECONDS) -> FolderWatcher:
        """Add what arrives until the watcher is stopped. With history, a file is added once, even if later removed."""

        def arrived(sources: list[MediaFile]) -> None:
            if self._keeps_history:
                sources = [source for source in sources if not self.library.files.noticed(source.path)]
            self.add(sources, order())
            if self._keeps_history:
                self.library.files.notice([source.path for source in sources])

        watcher = FolderWatcher(folder, arrived, self._board.tell, settle_seconds)
        watcher.start()
        return watcher

    @property
    def paused(self) -> bool:
        return self._board.paused

    def pause_all(self) -> None:
        """Running jobs go back to waiting, and keep their finished windows."""
        self._halt()
        self._history.save()

    def resume_all(self) -> None:
        with self._board.lock:
            self._board.paused = False
            self._board.lock.notify_all()

    def give_way(self, on: bool) -> None:
        """Leave the computer to live text for a while. It is a pause that the user's own does not see."""
        with self._board.lock:
            self._board.giving_way = on
            if on:
                self._put_back()
            self._board.lock.notify_all()
        self._history.save()

    def pause(self, *numbers: int) -> None:
        """The queue goes on with the others."""
        self._change(numbers, lambda job: job.state.pending, state=State.PAUSED, message="")

    def resume(self, *numbers: int) -> None:
        self._change(numbers, lambda job: job.state is State.PAUSED, **_FRESH)

    def cancel(self, *numbers: int) -> None:
        """A job that was being transcribed again goes back to its old transcript, also if that has failed."""
        with self._board.lock:
            for job in filter(None, map(self.job, numbers)):
                if job.state.pending or job.state is State.PAUSED or (job.state is State.FAILED and job.entry):
                    state = State.DONE if job.entry else State.CANCELLED
                    self._board.interrupt(job.id, state=state, message="", afresh=False, discards=None)
        self._history.save()

    def retry(self, *numbers: int, setup: Setup | None = None) -> None:
        """Carry on with failed or cancelled jobs. Of a finished one, try the failed ranges again and keep its edits.

        `setup` is today's, for where the device or the model was at fault. A finished job keeps its model.
        """
        for job in filter(None, map(self.job, numbers)):
            order = job.order or Order()
            if job.state in (State.FAILED, State.CANCELLED):
                order = replace(order, setup=setup or order.setup)
            elif job.state is State.DONE and job.entry and not job.entry.complete:
                recipe = self.library.transcripts.recipe(job.entry.id)
                same = replace(setup or order.setup, model=recipe.model, precision=recipe.precision)
                order = replace(order, setup=same, options=recipe.options)
            else:
                continue
            self._board.interrupt(job.id, **_FRESH, order=order, position=0.0)
        self._history.save()

    def transcribe_again(self, number: int, order: Order, *, discard_edits: bool = False) -> None:
        """The old text stays until the new is complete. An edited transcript then gets a row of its own, unless the
        user agreed to discard it and has not edited it since."""
        if job := self.job(number):
            discards = self.library.transcripts.entry(job.entry.id) if job.entry and discard_edits else None
            changes = {"order": order, "afresh": True, "discards": discards, "position": 0.0}
            self._change([number], lambda job: True, **_FRESH, **changes, source=_looked_at(job.source, job.path))

    def move(self, number: int, index: int) -> None:
        """`index` is its new place in `jobs()`. A job that has begun is not interrupted."""
        with self._board.lock:
            if number in self._board.jobs:
                self._board.move(number, index)
                self._history.moved(number)
        self._history.save()

    def remove(self, *numbers: int) -> None:
        """Take jobs off the list, and delete their text from the library. Recordings and exported files stay."""
        with self._board.lock:
            transcripts = {job.entry.id for job in filter(None, map(self.job, numbers)) if job.entry}
            copies = [job.id for job in self._board.jobs.values() if job.entry and job.entry.id in transcripts]
            removed = self._board.remove([*numbers, *copies])
            self._history.deleting |= transcripts
        self._history.save()
        deletion = threading.Thread(target=self._delete, args=(removed, transcripts), name="deletion")
        self._deletions = [*filter(threading.Thread.is_alive, self._deletions), deletion]
        deletion.start()

    def relocate(self, number: int, path: Path, *, even_if_different: bool = False) -> None:
        """Tell where a moved recording is now. It reads the whole file, and raises `LibraryError` if it is another."""
        if job := self.job(number):
            entry = job.entry and self.library.relocate(job.entry, path, even_if_different=even_if_different)
            again = _FRESH if job.state in (State.FAILED, State.HELD, State.RUNNING) else {}
            self._change(
                [number], lambda job: True, **again, entry=entry, source=_looked_at(job.source, path.absolute())
            )

    def export(self, number: int, export: Export) -> Exported:
        """Write a job's transcript as it is now, on the caller's thread. A full disk raises `OutputError`."""
        job = self.job(number)
        entry = self.library.transcripts.entry(job.entry.id) if job and job.entry else None
        if not job or not entry:
            raise LibraryError("There is no transcript to export yet.")
        return self.exporter.export(job.source, entry, export)

    def refresh(self, number: int | None = None) -> None:
        """Read one job's entry again, as after an edit, or the whole list, which other processes may have added to."""
        if number is None:
            self._history.reconcile()
        elif (job := self.job(number)) and job.entry:
            self._history.reconcile({job.entry.fingerprint})

    def load_model(self, setup: Setup, options: Options | None = None) -> None:
        """Get a model ready ahead of its first job. It is downloaded if it is missing.

        With `options`, `SetupFailed` tells at once if they cannot work. Without, the first job is left to find out.
        """
        self._worker.load(setup, options)

    def unload_model(self) -> None:
        self._worker.load(None)

    def wait(self, timeout: float | None = None) -> bool:
        """Until the queue is idle."""
        with self._board.lock:
            return self._board.lock.wait_for(lambda: not self._board.batch, timeout)

    def close(self, timeout: float | None = 5.0) -> bool:
        """Unfinished jobs carry on next time. False if the worker, which is a daemon, did not stop in time."""
        self._halt()
        self._history.save()
        stopped = self._worker.stop(timeout)
        self._history.release()
        for deletion in self._deletions:
            deletion.join()
        return stopped

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _halt(self) -> None:
        with self._board.lock:
            self._board.paused = True
            self._put_back()

    def _put_back(self) -> None:
        for number, attempt in list(self._board.attempts.items()):
            if not attempt.cancel.is_set():
                self._board.interrupt(number, state=State.WAITING, message="")

    def _change(self, numbers: Iterable[int], applies: Callable[[Job], bool], **changes: Any) -> None:
        with self._board.lock:
            for job in filter(None, map(self.job, numbers)):
                if applies(job):
                    self._board.interrupt(job.id, **changes)
        self._history.save()

    def _on_done(self, attempt: Attempt, entry: Entry) -> None:
        given_up = attempt.job.discards
        now = given_up and self.library.transcripts.entry(given_up.id)
        if given_up and now and now.version == given_up.version and now.id != entry.id:
            self.library.delete([now.id], scrub=False)
        if self._keeps_history:
            old = attempt.job.entry
            self._history.reconcile({entry.fingerprint, old.fingerprint if old else entry.fingerprint})

    def _on_idle(self, batch: list[Job]) -> None:
        with suppress(LibraryError):
            self.library.scrub()  # of the edited transcripts that were given up
        if not self._keeps_history:
            with self._board.lock:
                self._board.remove(job.id for job in batch if job.state is State.DONE and self.job(job.id) is job)

    def _delete(self, removed: list[Job], transcripts: set[int]) -> None:
        with self._board.lock:  # a worker may be about to store one more window
            self._board.lock.wait_for(lambda: all(job.id not in self._board.attempts for job in removed), 10.0)
            in_use = {job.fingerprint for job in self._board.jobs.values()}
        try:
            self.library.delete(transcripts, {job.fingerprint for job in removed if job.fingerprint} - in_use)
        except LibraryError as error:
            self._board.tell(CoreCode.VERBATIM(text=str(error)))
        with self._board.lock:
            self._history.deleting -= transcripts


def _can_stand_for(job: Job, order: Order) -> bool:
    """A translation and its original are two rows."""
    if job.state is State.DONE and job.entry:
        return job.entry.task == order.options.task
    return job.order is not None and job.order.options.task == order.options.task


def _looked_at(source: MediaFile, path: Path) -> MediaFile:
    return replace(source_at(path), subfolder=source.subfolder, shares_stem=source.shares_stem)
