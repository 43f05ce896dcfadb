"""A job in a few words."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from offscribe_app.gui.choices import language_name
from offscribe_app.gui.look.wording import dotted, length_text, time_left
from offscribe_app.services.events import Job, State

translate = QCoreApplication.translate


class Status(NamedTuple):
    text: str
    glyph: str
    colour: str  # a field of `Colours`


def status_of(job: Job) -> Status:
    done = f"{int(100 * job.fraction)}{QLocale().percent()}" if job.fraction else ""
    match job.state:
        case State.WAITING:
            return Status(dotted(translate("Status", "Waiting"), done), "waiting", "muted")
        case State.RUNNING if job.duration is None and not job.position:
            return Status(translate("Status", "Getting ready…"), "working", "accent")
        case State.RUNNING:
            left = time_left(job.seconds_left) if job.seconds_left is not None else ""
            return Status(
                dotted(done, left) if left else dotted(translate("Status", "Transcribing"), done), "working", "accent"
            )
        case State.HELD:
            return Status(sentence_of(job), "paused", "warning")
        case State.PAUSED:
            return Status(dotted(translate("Status", "Paused"), done), "paused", "muted")
        case State.CANCELLED:
            return Status(translate("Status", "Cancelled"), "cancelled", "muted")
        case State.FAILED:
            return Status(sentence_of(job), "failed", "danger")
    return _finished(job)


def _finished(job: Job) -> Status:
    entry, length = job.entry, length_text(job.duration or 0)
    if entry is None:
        return Status(length, "done", "accent")
    if not entry.complete:
        return Status(dotted(length, translate("Status", "Some speech is missing")), "failed", "warning")
    if job.exported.problems:
        return Status(dotted(length, translate("Status", "Not exported")), "failed", "warning")
    language = language_name(entry.language) or translate("Status", "No speech")
    if entry.task == "translate":
        language = translate("Status", "Translated")
    return Status(dotted(length, language, translate("Status", "Edited") if entry.edited else ""), "done", "accent")


def sentence_of(job: Job) -> str:
    """Its message, without the file's name that stands right above it."""
    text = job.message.removeprefix(f"{job.path.name}: ")
    if text != job.message:
        text = text.removeprefix("is ")
        text = text[:1].upper() + text[1:]
    return text if text.endswith(".") else f"{text}."
