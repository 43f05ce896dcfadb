"""Telling how each input ended, to people and to scripts."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from offscribe_app.cli.terminal import clock
from offscribe_app.cli.terminal import print_json as print_json
from offscribe_app.library.paths import shortened
from offscribe_app.services.events import Job, State
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, TranscriptWarning


def shown(path: Path) -> str:
    """From the current folder, if it lies under that."""
    full = Path(shortened(path))
    with suppress(OSError, ValueError):
        return str(full.relative_to(Path.cwd()))
    return str(full)


def status_of(job: Job) -> str:
    if job.state is not State.DONE or job.exported.problems:
        return "failed"
    if (job.entry and not job.entry.complete) or _lacks_speakers(job):
        return "incomplete"
    return "done" if job.transcribed or job.exported.written or not job.exported.unchanged else "skipped"


def _lacks_speakers(job: Job) -> bool:
    return job.transcribed and any(warning.code == SPEAKERS_FAILED for warning in job.warnings)


def about(path: Path, message: str) -> str:
    """A message that starts with the recording, named so that two of one name can be told apart."""
    return f"{shown(path)}: {message.removeprefix(f'{path.name}: ')}"


def problems_of(job: Job) -> list[str]:
    messages = [job.message] if job.state is State.FAILED else job.exported.problems
    return [about(job.path, message) for message in messages]


def lines_for(job: Job) -> list[str]:
    lines = []
    if written := job.exported.written:
        folder = "" if written[0].parent == job.path.parent else f" in {shown(written[0].parent)}"
        names = ", ".join(path.name for path in written)
        silent = " (no speech was found)" if job.entry and not job.entry.language and job.entry.complete else ""
        lines.append(about(job.path, f"wrote {names}{folder}{silent}"))
    if status_of(job) != "skipped":
        lines += (about(job.path, f"warning{_range(warning)}: {warning.message}") for warning in job.warnings)
    return [*lines, *problems_of(job)]


def _range(warning: TranscriptWarning) -> str:
    if warning.start is None:
        return ""
    return f" at {clock(warning.start)}" + ("" if warning.end is None else f"-{clock(warning.end + 0.999)}")


def print_status(job: Job) -> None:
    entry = job.entry if job.state is State.DONE else None
    print_status_line(
        job.path,
        status_of(job),
        [*job.exported.written, *job.exported.unchanged],
        language=entry and entry.language,
        duration=entry and entry.duration,
        warnings=[asdict(warning) for warning in job.warnings],
        error=" ".join(problems_of(job)) or None,
    )


def print_not_media(path: Path) -> None:
    warning = TranscriptWarning("not_media", "This file is text, not a recording.")
    print_status_line(path, "skipped", [], warnings=[asdict(warning)])


def print_status_line(path: Path, status: str, outputs: list[Path], **known: Any) -> None:
    unknown: dict[str, Any] = {"language": None, "duration": None, "warnings": [], "error": None}
    files = sorted(map(shortened, outputs))
    print_json({"path": shortened(path), "status": status, "outputs": files, **unknown, **known})


def summary(jobs: list[Job]) -> list[str]:
    statuses = [status_of(job) for job in jobs]
    words = {"done": "done", "skipped": "up to date", "incomplete": "incomplete", "failed": "failed"}
    counts = ", ".join(f"{statuses.count(status)} {word}" for status, word in words.items() if status in statuses)
    if len(jobs) == 1:
        return [f"{shown(jobs[0].path)}: up to date"] if statuses == ["skipped"] else []
    lines = [f"{len(jobs)} recordings: {counts}."]
    for job, status in zip(jobs, statuses, strict=True):
        if status == "incomplete":
            lack = "the speakers are not labelled" if _lacks_speakers(job) else "some speech could not be transcribed"
            lines.append(f"  {shown(job.path)}: {lack}")
        lines += (f"  {problem}" for problem in problems_of(job))
    return lines
