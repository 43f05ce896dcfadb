"""A batch of recordings in a terminal: running the queue, reporting how each one ended, and previewing the work."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import asdict, replace
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from offscribe_app.cli.inputs import display_path
from offscribe_app.cli.terminal import Bar, ProgressDisplay, plain, print_json, say
from offscribe_app.cli.verbs import INTERRUPTED
from offscribe_app.library import Library, Recipe, library_file, read_fingerprint
from offscribe_app.library.paths import plain_path
from offscribe_app.services.exports import Exporter
from offscribe_app.services.jobs import (
    Idle,
    Job,
    JobChanged,
    MediaFile,
    Order,
    QueueEvent,
    State,
    TextRecognised,
    recipe_for,
)
from offscribe_app.services.model_host import ModelHost, model_name
from offscribe_app.services.queue import JobQueue
from offscribe_app.services.transcription import find_transcript
from offscribe_recognizer.audio.messages import system_cause
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import AudioError, Message
from offscribe_recognizer.core.options import LANGUAGES
from offscribe_recognizer.core.progress import Monitor, Progress
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, TranscriptWarning

if TYPE_CHECKING:
    from offscribe_recognizer.audio.tracks import AudioTrack

_NOT_MEDIA = TranscriptWarning("not_media", "This file is text, not a recording.")
_PLANS = {"transcribe": "would be transcribed", "export": "would be written from the library", "skipped": "up to date"}


class TerminalQueue(AbstractContextManager["TerminalQueue"]):
    """The main thread only waits and draws, so that Ctrl+C never lands in the middle of the work.

    Nor does it import the recognizer: the queue's thread and the host's do, and one waits for the other.
    """

    def __init__(self, *, use_library: bool, json: bool, shown_as: Path | None = None) -> None:
        """`shown_as` is what to call the recording, if it is the temporary copy of a pipe."""
        self.library = Library.open() if use_library else Library.in_memory()
        self.display = ProgressDisplay()
        self._json, self._shown_as = json, shown_as
        self._events: SimpleQueue[QueueEvent] = SimpleQueue()
        self._running: Job | None = None
        self._holds: dict[int, str] = {}  # why each held job waits
        self._host = ModelHost()
        self.queue = JobQueue(self.library, self._host, self._events.put)

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        interrupted = kind is KeyboardInterrupt
        if interrupted and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl+C would only cut the clean-up short
        self.display.clear()
        timeout = 0.6 if interrupted else 10.0
        stopped = self.queue.close(timeout) and self._free_model(timeout)
        self.library.close()
        if interrupted:
            say("Stopped. The same command carries on from here." if self.library.persistent else "Stopped.")
            if not stopped:  # a thread is stuck in native code or on a lost drive; all finished work is stored
                sys.stdout.flush()
                os._exit(INTERRUPTED)
            raise SystemExit(INTERRUPTED)

    def check(self, order: Order) -> None:
        """Load the model now, and raise if it, the device or the options cannot work. Call it before `run`."""
        with self._host.borrow(order.setup, Monitor(self.display)) as pipeline:
            pipeline.check(order.options)

    def run(
        self,
        on_end: Callable[[Job], None] = lambda job: None,
        on_text: Callable[[TextRecognised], None] = lambda text: None,
        *,
        forever: bool = False,
    ) -> None:
        """Until the queue is idle. An error of the model, the device or the options is raised."""
        self.queue.start()
        while True:
            match event := Monitor().take(self._events, self._redraw):
                case Idle() if not forever:
                    self.display.clear()
                    return
                case Progress() | Message():
                    self.display(event)
                case TextRecognised():
                    on_text(event)
                case JobChanged(job=job):
                    job = _renamed(job, self._shown_as) if self._shown_as else job
                    self._track(job)
                    if job.state in (State.DONE, State.FAILED, State.SKIPPED):
                        self._report(job)
                        on_end(job)
            self._redraw()

    def _redraw(self) -> None:
        if self.display.due:
            self.display.show(self._bars())

    def _free_model(self, timeout: float) -> bool:
        """False if the engine, which cannot be stopped inside a native call, took longer."""
        thread = threading.Thread(target=self._host.close, args=[None], name="model close", daemon=True)
        thread.start()
        thread.join(timeout)
        return not thread.is_alive()

    def _track(self, job: Job) -> None:
        if job.setup_error:
            raise job.setup_error
        if job.state is State.RUNNING:
            self._running = job
        elif self._running and self._running.id == job.id:
            self._running = None
        if job.state is not State.HELD:
            self._holds.pop(job.id, None)
            return
        if (reason := str(job.problem)) not in self._holds.values():
            self.display.say(f"Paused: {reason} Offscribe carries on by itself; Ctrl+C stops it.")
        self._holds[job.id] = reason

    def _report(self, job: Job) -> None:
        is_text = job.state is State.SKIPPED
        for line in [] if is_text else _lines_for(job):
            self.display.say(line)
        if not self._json:
            return
        if sys.stdout.isatty():
            self.display.clear()
        if is_text:
            _print_status(job.path, "skipped", [], warnings=[asdict(_NOT_MEDIA)])
            return
        entry = job.entry if job.state is State.DONE else None
        _print_status(
            job.path,
            status_of(job),
            [*job.exported.written, *job.exported.unchanged],
            language=entry and entry.language,
            duration=entry and entry.duration,
            warnings=[asdict(warning) for warning in job.warnings],
            error=" ".join(_problems_of(job)) or None,
        )

    def _bars(self) -> list[Bar]:
        if self.display.model_bar:
            return [self.display.model_bar]
        bars = []
        if job := self._running:
            note = _left(job.seconds_left) if job.duration else clock(job.position) if job.position else "starting"
            bars.append(Bar(job.path.name, job.fraction if job.duration else None, note))
        batch = self.queue.progress()
        if batch.total > 1:
            note = "paused" if self._holds and not job else _left(batch.seconds_left)
            bars.append(Bar(f"{batch.finished} of {batch.total} recordings", batch.fraction, note))
        return bars


def _renamed(job: Job, path: Path) -> Job:
    problem = job.problem
    if problem and problem.params.get("name") == job.path.name:
        problem = problem.code(**{**problem.params, "name": path.name})
    return replace(job, source=replace(job.source, path=path), problem=problem)


def _left(seconds: float | None) -> str:
    return "" if seconds is None else f"{clock(seconds + 0.999)} left"


# How each recording ended


def status_of(job: Job) -> str:
    if job.state is not State.DONE or job.exported.problems:
        return "failed"
    if (job.entry and not job.entry.complete) or _lacks_speakers(job):
        return "incomplete"
    return "done" if job.transcribed or job.exported.written or not job.exported.unchanged else "skipped"


def _lacks_speakers(job: Job) -> bool:
    return job.transcribed and any(warning.code == SPEAKERS_FAILED for warning in job.warnings)


def _about(path: Path, line: Message | str) -> str:
    """A line that starts with the recording's path, so that two of one name can be told apart."""
    if isinstance(line, Message) and line.code.value.startswith("{name}: ") and line.params["name"] == path.name:
        return str(line.code(**{**line.params, "name": display_path(path)}))
    return f"{display_path(path)}: {line}"


def _problems_of(job: Job) -> list[str]:
    problems = [job.problem] if job.state is State.FAILED else job.exported.problems
    return [_about(job.path, problem) for problem in problems if problem]


def _lines_for(job: Job) -> list[str]:
    lines = []
    if written := job.exported.written:
        folder = "" if written[0].parent == job.path.parent else f" in {display_path(written[0].parent)}"
        names = ", ".join(path.name for path in written)
        silent = " (no speech was found)" if job.entry and not job.entry.language and job.entry.complete else ""
        lines.append(_about(job.path, f"wrote {names}{folder}{silent}"))
    lines += (_about(job.path, notice) for notice in job.exported.notices)
    if status_of(job) != "skipped":
        lines += (_about(job.path, f"warning{_range(warning)}: {warning.message}") for warning in job.warnings)
    return [*lines, *_problems_of(job)]


def _range(warning: TranscriptWarning) -> str:
    if warning.start is None:
        return ""
    return f" at {clock(warning.start)}" + ("" if warning.end is None else f"-{clock(warning.end + 0.999)}")


def _print_status(path: Path, status: str, outputs: list[Path], **known: Any) -> None:
    unknown: dict[str, Any] = {"language": None, "duration": None, "warnings": [], "error": None}
    files = sorted(map(plain_path, outputs))
    print_json({"path": plain_path(path), "status": status, "outputs": files, **unknown, **known})


def summary(jobs: list[Job]) -> list[str]:
    statuses = [status_of(job) for job in jobs]
    words = {"done": "done", "skipped": "up to date", "incomplete": "incomplete", "failed": "failed"}
    counts = ", ".join(f"{statuses.count(status)} {word}" for status, word in words.items() if status in statuses)
    if len(jobs) == 1:
        return [f"{display_path(jobs[0].path)}: up to date"] if statuses == ["skipped"] else []
    lines = [f"{len(jobs)} recordings: {counts}."]
    for job, status in zip(jobs, statuses, strict=True):
        if status == "incomplete":
            lack = "the speakers are not labelled" if _lacks_speakers(job) else "some speech could not be transcribed"
            lines.append(f"  {display_path(job.path)}: {lack}")
        lines += (f"  {problem}" for problem in _problems_of(job))
    return lines


# `transcribe --dry_run` and `--list_tracks`, which change nothing


def dry_run(sources: list[MediaFile], order: Order, *, use_library: bool, json: bool) -> int:
    """Reads no recording that is new to its path, so one that has moved counts as new."""
    recipe, failures = recipe_for(order, model_name(order.setup)), 0
    taken: set[tuple[Path, str]] = set()
    with Library.open() if use_library and library_file().exists() else Library.in_memory() as library:
        for source in sources:
            status, outputs, error = _plan(library, source, order, recipe, taken)
            failures += error is not None
            if json:
                _print_status(source.path, status, outputs, error=error)
            elif error:
                say(error)
            else:
                files = f": {', '.join(map(display_path, outputs))}" if outputs else ""
                print(plain(_about(source.path, _PLANS[status] + files)))
    return int(failures > 0)


def _plan(
    library: Library, source: MediaFile, order: Order, recipe: Recipe, taken: set[tuple[Path, str]]
) -> tuple[str, list[Path], str | None]:
    try:
        fingerprint = library.files.known(source.path, source.path.stat()) or ""
        if not fingerprint and library.files.was_seen(source.path):  # whether it is the same decides its files' names
            fingerprint = read_fingerprint(source.path)
    except OSError as error:
        return "failed", [], _about(source.path, system_cause(error))
    except AudioError as error:
        return "failed", [], _about(source.path, error.message)
    entry = find_transcript(library, fingerprint, recipe, order.setup.model_dir)
    entry = entry if entry and entry.complete else None
    if not order.export:
        return "export" if entry else "transcribe", [], None
    predicted = Exporter(library).predict(source, fingerprint, order.options.task, order.export, entry, taken)
    outputs = [*predicted.written, *predicted.unchanged]
    if predicted.problems:
        return "failed", outputs, " ".join(_about(source.path, problem) for problem in predicted.problems)
    return "transcribe" if not entry else "export" if predicted.written else "skipped", outputs, None


def list_tracks(sources: list[MediaFile], *, json: bool) -> int:
    from offscribe_recognizer.audio import recording

    failures = 0
    for source in sources:
        try:
            tracks, error = recording.list_tracks(source.path), None
        except AudioError as problem:
            tracks, error = [], _about(source.path, problem.message)
            failures += 1
            say(error)
        if json:
            print_json({"path": plain_path(source.path), "tracks": list(map(asdict, tracks)), "error": error})
        elif tracks:
            print(plain(display_path(source.path)), *(plain(f"  {_described(track)}") for track in tracks), sep="\n")
    return int(failures > 0)


def _described(track: "AudioTrack") -> str:
    language = LANGUAGES.get(track.language or "", track.language)
    channels = {1: "mono", 2: "stereo"}.get(track.channels, f"{track.channels} channels")
    parts = (language, track.title and f'"{track.title}"', track.codec, channels, f"{track.rate} Hz")
    return f"{track.number}: {', '.join(filter(None, parts))}{' (default)' if track.is_default else ''}"
