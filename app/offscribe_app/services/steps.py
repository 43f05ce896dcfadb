"""One job's way through the library: before the model sees it, as its windows come, and after."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from offscribe_app.library import Entry, Library, LibraryError, LibraryUnwritable
from offscribe_app.library.files import read_fingerprint
from offscribe_app.library.paths import place, shortened
from offscribe_app.library.recipe import Recipe
from offscribe_app.logs import report_fault
from offscribe_app.services.board import Attempt, Board
from offscribe_app.services.drives import Stalled, is_lost
from offscribe_app.services.events import Exported, State
from offscribe_app.services.exports import Exporter
from offscribe_app.services.mended_speakers import with_voices
from offscribe_app.services.mending import mend
from offscribe_recognizer.audio.filetypes import is_plain_text
from offscribe_recognizer.audio.reading.problems import system_cause
from offscribe_recognizer.core.errors import AudioError, Cancelled, OffscribeError, OutputError
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, SPEECH_FAILED, WindowResult
from offscribe_recognizer.transcript.transcript import Transcript

T = TypeVar("T")

_RETRY_SECONDS = 1.0
_TWIN_SECONDS = 0.1
_SLOW_TO_READ = 1 << 26  # bytes


@dataclass(eq=False)
class Task:
    """A job that needs the model, and is this process's to do."""

    attempt: Attempt
    status: os.stat_result
    fingerprint: str
    recipe: Recipe
    incomplete: Entry | None  # an earlier transcript with failed ranges
    counted: float = 0.0  # the position up to which progress says nothing about the speed

    @property
    def work(self) -> str:
        return self.recipe.work(self.fingerprint)


class Steps:
    """`admit`, `finish` and `fail` settle the attempt, unless `admit` returns a task. All may raise, for `fail`."""

    def __init__(
        self, library: Library, board: Board, exporter: Exporter, on_done: Callable[[Attempt, Entry], None]
    ) -> None:
        self._library, self._board, self._exporter, self._on_done = library, board, exporter, on_done

    def admit(self, attempt: Attempt, recipe: Recipe) -> Task | None:
        status, fingerprint = self._identify(attempt)
        task = Task(attempt, status, fingerprint, recipe, None)
        entry, job = self._find(task), attempt.job
        if job.source.only_found and not (entry or job.entry) and is_plain_text(job.path):
            self._board.pass_over(attempt)
            return None
        if not (entry and entry.complete):
            if not self._patiently(attempt, lambda: self._library.claims.take(task.work)):
                self._wait_for_owner(task)
                return None
            try:
                entry = self._find(task)  # its last owner may just have finished
                if not (entry and entry.complete):
                    return self._prepared(task, entry)
            except BaseException:
                self.release(task)
                raise
            self.release(task)
        self._deliver(attempt, self._reuse(attempt, entry), None)
        return None

    def finished_windows(self, task: Task, revision: str) -> tuple[WindowResult, ...]:
        kept = self._library.windows.kept(task.fingerprint, task.work, revision)
        return tuple(window for window in kept if all(one.code != SPEECH_FAILED for one in window.warnings))

    def keep_window(self, task: Task, revision: str, result: WindowResult) -> None:
        self._patiently(task.attempt, lambda: self._library.windows.keep(task.fingerprint, task.work, revision, result))

    def finish(self, task: Task, transcript: Transcript) -> None:
        attempt = task.attempt
        if _has_changed(task):
            self._library.windows.discard(task.fingerprint, task.work)
            raise AudioError(f"{attempt.job.path.name}: changed while it was being transcribed; try again")
        earlier = task.incomplete and self._library.transcripts.entry(task.incomplete.id)
        if earlier and earlier.edited:
            path, setup = attempt.job.path, attempt.order.setup
            retried = self._patiently(
                attempt, lambda: with_voices(self._library, earlier, path, transcript, setup, attempt.cancel)
            )
            entry = self._patiently(attempt, lambda: mend(self._library, earlier.id, retried))
            transcript = self._library.transcripts.load(entry.id)
        else:
            add, recipe = self._library.transcripts.add, _fulfilled(task.recipe, transcript)
            entry = self._patiently(attempt, lambda: add(task.fingerprint, attempt.job.path, recipe, transcript))
        self._board.update(attempt, afresh=False)
        self._deliver(attempt, entry, transcript, lambda: self.release(task))

    def fail(self, attempt: Attempt, error: Exception) -> None:
        source = attempt.job.source
        if isinstance(error, Cancelled):
            self._board.settle(attempt, state=State.WAITING, message="")
        elif source.anchor and _is_about_a_drive(error) and is_lost(source.anchor):
            message = f"{shortened(source.anchor.folder)} cannot be reached. Connect its drive again."
            self._board.settle(attempt, retry_after=_RETRY_SECONDS, state=State.HELD, message=message)
        else:
            message = str(error) if isinstance(error, OffscribeError) else report_fault(error)
            self._board.settle(attempt, state=State.FAILED, message=message)

    def release(self, task: Task) -> None:
        self._library.claims.release(task.work)

    def _identify(self, attempt: Attempt) -> tuple[os.stat_result, str]:
        path = attempt.job.path
        try:
            status = path.stat()
            if stat.S_ISDIR(status.st_mode):
                os.scandir(path).close()  # a scan yields a folder only if it could not list it: this tells why
                raise AudioError(f"{path.name}: this folder could not be listed a moment ago; try again")
            if not stat.S_ISREG(status.st_mode):
                raise AudioError(f"{path.name}: is not an ordinary file; save the recording as one first")
            if known := self._library.files.known(path, status):
                return status, known
            if status.st_size > _SLOW_TO_READ:
                self._board.update(attempt, state=State.RUNNING, message="")
            fingerprint = read_fingerprint(path, attempt.cancel)
        except OSError as error:
            raise AudioError(f"{path.name}: {system_cause(error)}") from error
        self._patiently(attempt, lambda: self._library.files.remember(path, status, fingerprint))
        return status, fingerprint

    def _find(self, task: Task) -> Entry | None:
        return None if task.attempt.job.afresh else self._library.transcripts.find(task.fingerprint, task.recipe)

    def _wait_for_owner(self, task: Task) -> None:
        if self._library.claims.holds(task.work):  # a copy of it is just ahead in this queue
            self._board.settle(task.attempt, retry_after=_TWIN_SECONDS, state=State.WAITING, message="")
        else:
            message = "Another Offscribe is transcribing the same recording."
            self._board.settle(task.attempt, retry_after=_RETRY_SECONDS, state=State.HELD, message=message)

    def _prepared(self, task: Task, incomplete: Entry | None) -> Task:
        attempt, order = task.attempt, task.attempt.order
        if order.export and order.only_for_export and not incomplete:
            foresee = self._exporter.foresee
            if problem := foresee(attempt.job.source, task.fingerprint, order.options.task, order.export):
                raise OutputError(problem)
        self._board.update(attempt, fingerprint=task.fingerprint, work=task.work)
        return replace(task, incomplete=incomplete)

    def _reuse(self, attempt: Attempt, entry: Entry) -> Entry:
        """The transcript follows its recording, but stays with the original if this is a copy."""
        path = attempt.job.path
        if entry.path != path and place(entry.path) != place(path):
            with suppress(OSError):
                if self._library.files.known(entry.path, entry.path.stat()) == entry.fingerprint:
                    path = entry.path
        if path == entry.path and not entry.superseded:
            return entry
        return self._patiently(attempt, lambda: self._library.transcripts.reuse(entry, path))

    def _deliver(
        self, attempt: Attempt, entry: Entry, transcript: Transcript | None, release: Callable[[], None] = lambda: None
    ) -> None:
        export, exported = attempt.order.export, Exported()
        if export:
            source = attempt.job.source
            exported = self._patiently(attempt, lambda: self._exporter.export(source, entry, export, transcript))
        warnings = transcript.warnings if transcript else self._library.transcripts.warnings(entry.id)
        release()
        self._board.settle(
            attempt,
            state=State.DONE,
            message="",
            entry=entry,
            position=entry.duration,
            duration=entry.duration,
            transcribed=transcript is not None,
            warnings=warnings,
            exported=exported,
            discards=None,
            strikes=0,
        )
        if not attempt.cancel.is_set():
            with suppress(LibraryError):
                self._on_done(attempt, entry)

    def _patiently(self, attempt: Attempt, write: Callable[[], T]) -> T:
        """Wait out a full disk, with the work in hand. The whole queue waits: the next job would fare no better."""
        held = False
        while True:
            if attempt.cancel.is_set():
                raise Cancelled
            try:
                result = write()
            except (Stalled, LibraryUnwritable) as error:
                if isinstance(error, Stalled) and is_lost(attempt.job.source.anchor):
                    raise  # only the jobs on that drive need to wait
                held = True
                self._board.update(attempt, state=State.HELD, message=str(error))
                attempt.cancel.wait(_RETRY_SECONDS)
                continue
            if held:
                with self._board.lock:
                    self._board.pace.restart()
                    self._board.update(attempt, state=State.RUNNING, message="")
            return result


def _fulfilled(recipe: Recipe, transcript: Transcript) -> Recipe:
    """Without its labels it is a plain transcript. Asking for them again finds the windows, and only listens."""
    if any(warning.code == SPEAKERS_FAILED for warning in transcript.warnings):
        return replace(recipe, options=replace(recipe.options, speakers=None))
    return recipe


def _has_changed(task: Task) -> bool:
    try:
        now = task.attempt.job.path.stat()
    except OSError:
        return False  # it was read to its end before it went
    return (now.st_size, now.st_mtime_ns) != (task.status.st_size, task.status.st_mtime_ns)


def _is_about_a_drive(error: Exception) -> bool:
    return isinstance(error, Stalled) or isinstance(error.__cause__, OSError)
