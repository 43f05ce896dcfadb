"""What the transcript page says about its job: the heading, and what stands between the user and a whole text."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, QObject

from offscribe_app.gui.choices import language_name, model_name
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.look.wording import clock, dotted, length_text
from offscribe_app.gui.pages.transcript import TranscriptPage
from offscribe_app.gui.sidebar.status import sentence_of, status_of
from offscribe_app.services.events import Job, State
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning
from offscribe_recognizer.transcript.transcript import Transcript

_MOST_RANGES = 6
_LONG = 160


class JobNotes(QObject):
    def __init__(self, page: TranscriptPage, commands: Commands) -> None:
        super().__init__(page)
        self._page, self._commands = page, commands
        self._said: object = None
        self.explained_elsewhere = ""  # a failure that has a banner above the page

    def show(self, job: Job, transcript: Transcript | None) -> None:
        page, warnings = self._page, transcript.warnings if transcript else ()
        gaps = [(gap.start or 0.0, gap.end or 0.0) for gap in warnings if gap.code == SPEECH_FAILED]
        page.title.setText(job.path.name)
        page.facts.setText(self._facts(job, transcript))
        page.bar.expect_duration(job.duration or 0.0)
        page.bar.waveform.mark_gaps(gaps)
        page.placeholder.say(*self._instead_of_text(job, transcript))
        about = (job.id, job.state, job.message, job.exported, warnings, self._is_explained(job))
        if about != self._said:  # or a banner that was dismissed would come back
            self._said = about
            self._explain(job, gaps, warnings)

    def _is_explained(self, job: Job) -> bool:
        return job.state is State.FAILED and job.message == self.explained_elsewhere

    def _facts(self, job: Job, transcript: Transcript | None) -> str:
        if job.state is not State.DONE or not job.entry:
            state = {State.FAILED: self.tr("Failed"), State.HELD: self.tr("Waiting")}.get(job.state)
            return dotted(length_text(job.duration) if job.duration else "", state or status_of(job).text)
        made = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(job.entry.created)).date(), "d MMM yyyy")
        devices = [
            self.tr("Processor") if device == "cpu" else device.partition("(")[2].rpartition(",")[0] or device
            for device in (transcript.devices if transcript else ())
        ]
        return dotted(made, language_name(job.entry.language), model_name(job.entry.model), *dict.fromkeys(devices))

    def _instead_of_text(self, job: Job, transcript: Transcript | None) -> tuple[str, str]:
        if job.entry:
            empty = self.tr("This transcript is empty.") if job.entry.edited or not job.entry.complete else ""
            return "working", (empty or self.tr("No speech was found in this recording.")) if transcript else ""
        if job.state is State.RUNNING:
            return "working", self.tr("The text appears here as it is recognised.")
        if job.state.pending:
            return "waiting", self.tr("This recording is waiting for its turn.")
        if job.state is State.FAILED and (more := _parted(job)[1]):
            return "", sentence_of(job) if self._is_explained(job) else more
        return status_of(job).glyph, self.tr("There is no transcript yet.")

    def _explain(self, job: Job, gaps: list[tuple[float, float]], warnings: Sequence[TranscriptWarning]) -> None:
        banner, commands = self._page.state, self._commands
        retry, resume = (self.tr("Retry"), commands.retry.trigger), (self.tr("Resume"), commands.resume.trigger)
        if self._is_explained(job):
            banner.hide()
        elif job.state is State.FAILED:
            banner.say(_parted(job)[0], retry, tone="error", dismissable=False)
        elif job.state is State.HELD:
            banner.say(sentence_of(job), tone="warning", dismissable=False)
        elif job.state in (State.PAUSED, State.CANCELLED):
            sentence = self.tr("Stopped before the end. It can carry on from where it was.")
            banner.say(sentence, resume if job.state is State.PAUSED else retry, tone="neutral", dismissable=False)
        elif job.state.pending and job.entry:
            sentence = self.tr("Being transcribed again. This text stays until the new one is complete.")
            banner.say(sentence, (self.tr("Cancel"), commands.cancel.trigger), tone="neutral", dismissable=False)
        elif gaps:
            sentence = self.tr("Some speech could not be transcribed: {0}").format(_ranges(gaps))
            banner.say(sentence, retry, tone="warning", dismissable=False)
        elif job.exported.problems:
            banner.say(job.exported.problems[0], (self.tr("Export…"), commands.export.trigger), tone="warning")
        elif warnings:
            banner.say(_in_brief(warnings), tone="warning")
        else:
            banner.hide()


def _parted(job: Job) -> tuple[str, str]:
    """A long failure's first sentence, for the banner, and the rest, for where there is no text."""
    whole = sentence_of(job)
    first, stop, rest = whole.partition(". ")
    return (whole, "") if job.entry or job.position or len(whole) < _LONG else (first + stop.strip(), rest)


def _ranges(ranges: Sequence[tuple[float, float]]) -> str:
    shown = [f"{clock(start)}–{clock(math.ceil(end))}" for start, end in ranges[:_MOST_RANGES]]
    return ", ".join(shown + ["…"] * (len(ranges) > _MOST_RANGES))


def _in_brief(warnings: Sequence[TranscriptWarning]) -> str:
    """One line for each of the first few messages, with where it applies."""
    places: dict[str, list[tuple[float, float]]] = {}
    for warning in warnings:
        ranges = places.setdefault(warning.message, [])
        if warning.start is not None and warning.end is not None:
            ranges.append((warning.start, warning.end))
    lines = [f"{_ranges(ranges)}: {message}" if ranges else message for message, ranges in places.items()]
    return "\n".join(lines[:3] + ["…"] * (len(lines) > 3))
