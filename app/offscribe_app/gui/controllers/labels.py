"""Adds speakers to a finished transcript, behind the window, while the user goes on."""

import threading
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.choices import SpeakersChoice
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, SpeakerModelsField, form, translate
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Run, make_runs, segments_of
from offscribe_app.gui.editor.marks import speakers_in
from offscribe_app.gui.editor.saver import Saver, StoredTranscript
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.look.widgets import ElidedLabel, Label
from offscribe_app.gui.look.wording import download_text, number
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.system.background import Background
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.library import Entry, Library
from offscribe_app.services.events import Job
from offscribe_app.services.orders import order_from
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.options import Setup, Speakers
from offscribe_recognizer.core.progress import Event, Monitor, Progress, Stage
from offscribe_recognizer.transcript.parts import Segment

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.speakers.adding import Labeller

_TICK_SECONDS = 0.1
_AGAIN_MS = 500


@dataclass(eq=False)
class _Task:
    job: Job
    entry: Entry
    library: Library
    speakers: Speakers
    cancel: threading.Event = field(default_factory=threading.Event)
    reported: float = 0.0


class LabelController(QObject):
    """One transcript at a time."""

    def __init__(
        self,
        view: TranscriptView,
        loader: TranscriptLoader,
        saver: Saver,
        commands: Commands,
        preferences: Preferences,
        client: QueueClient,
        background: Background,
        notice: Banner,
    ) -> None:
        super().__init__(view)
        self._view, self._reader, self._saver, self._commands = view, loader, saver, commands
        self._preferences, self._client, self._background, self._notice = preferences, client, background, notice
        self._task: _Task | None = None
        self.banner = Banner()
        self._commands.label_speakers.triggered.connect(self._ask)
        self._client.closing.connect(self.stop)
        view.changed.connect(self._enable)
        self._enable()

    def stop(self) -> None:
        if task := self._task:
            task.cancel.set()
            self._end()

    def after_recording(self, row: int) -> None:
        """Live text has no labels. With the switch on, it gets them once it is in the list."""
        job = self._client.jobs.get(row)
        settings = self._preferences.settings
        if not (job and job.entry and job.entry.language and (speakers := settings.speakers)):
            return

        def label(two_sources: bool) -> None:
            if two_sources:  # only a transcript of each channel has what the two said at once
                by_channel = replace(settings, speakers="channels")
                self._client.submit(lambda queue: queue.transcribe_again(row, order_from(by_channel)))
            else:
                self._start(row, "auto" if speakers == "channels" else speakers)

        self._background.run(partial(_has_two_sources, job.path), label, self._notice.show_error)

    def _enable(self) -> None:
        self._commands.label_speakers.setEnabled(not (self._task or self._view.isReadOnly()))

    def _ask(self) -> None:
        if job := self._reader.job:
            labelled = bool(speakers_in(self._view.draft))
            dialog = LabelDialog(self._view.window(), self._preferences, job.path.name, labelled)
            dialog.accepted.connect(lambda: self._start(job.id, dialog.speakers.currentData()))
            dialog.open()

    def _start(self, row: int, speakers: Speakers) -> None:
        job, queue = self._client.jobs.get(row), self._client.queue
        if job and job.entry and queue and not self._task:
            self._task = task = _Task(job, job.entry, queue.library, speakers)
            self._enable()
            self._show_position(task, 0)
            work = partial(self._listen, task, self._preferences.settings.setup())
            self._background.run(work, partial(self._label, task), partial(self._fail, task))

    def _listen(self, task: _Task, setup: Setup) -> "Labeller":
        from offscribe_app.services.speakers import speakers_of

        post = self._background.post

        def advanced(seconds: float) -> None:
            if monotonic() - task.reported > _TICK_SECONDS:
                task.reported = monotonic()
                post(partial(self._show_position, task, seconds))

        def listener(event: Event) -> None:
            if isinstance(event, Progress) and event.stage is Stage.DOWNLOADING:
                post(partial(self._show, task, *download_text(event)))
            elif isinstance(event, Progress):
                advanced(event.done)

        return speakers_of(
            task.library, task.entry, task.job.path, task.speakers, setup, Monitor(listener, task.cancel)
        )

    def _show_position(self, task: _Task, seconds: float) -> None:
        sentence = self.tr("Listening for the speakers in {0}…").format(task.job.path.name)
        self._show(task, sentence, min(seconds / task.entry.duration, 1) if seconds and task.entry.duration else None)

    def _show(self, task: _Task, sentence: str, fraction: float | None) -> None:
        if task is self._task:
            self.banner.progress(sentence, fraction, (self.tr("Cancel"), self.stop))

    def _is_open(self, task: _Task) -> bool:
        job = self._reader.job
        return bool(job and job.entry and job.entry.id == task.entry.id)

    def _label(self, task: _Task, labeller: "Labeller") -> None:
        """Labels the text as it is now. If that has changed by the time the labels are there, it starts over."""
        if task is not self._task:
            return
        run, failed = self._background.run, partial(self._fail, task)
        if self._is_open(task):
            runs = list(self._view.draft.runs)
            run(lambda: labeller(segments_of(runs)), partial(self._into_view, task, labeller, runs), failed)
        else:
            run(partial(_from_library, task, labeller), partial(self._into_library, task, labeller), failed)

    def _into_view(self, task: _Task, labeller: "Labeller", runs: list[Run], segments: tuple[Segment, ...]) -> None:
        view = self._view
        if task is self._task and self._is_open(task) and not view.isReadOnly() and view.draft.runs == runs:
            view.edit_in_place(edits.rewritten(view.draft, segments))
            self._succeed(task, segments)
        else:
            self._again(task, labeller)

    def _into_library(
        self, task: _Task, labeller: "Labeller", made: tuple[Entry | None, StoredTranscript, list[Run]]
    ) -> None:
        entry, stored, runs = made
        in_use = task is not self._task or self._is_open(task) or task.entry.id in self._saver.unsaved
        if in_use or entry != task.library.transcripts.entry(task.entry.id):
            self._again(task, labeller)
        elif entry is None or entry.superseded:  # transcribed again meanwhile; an edit would bring the old text back
            self._end()
        else:
            self._saver.save(stored, runs)
            self._succeed(task, tuple(run.base for run in runs))

    def _again(self, task: _Task, labeller: "Labeller") -> None:
        QTimer.singleShot(_AGAIN_MS, self, partial(self._label, task, labeller))

    def _succeed(self, task: _Task, segments: tuple[Segment, ...]) -> None:
        self._end()
        count = number(len({segment.speaker for segment in segments}))
        sentence = self.tr("Speakers found in {0}: {1}. Click a name to change it.").format(task.job.path.name, count)
        self.banner.say(sentence)

    def _fail(self, task: _Task, error: Exception) -> None:
        if task is self._task:
            self._end()
            if not isinstance(error, Cancelled):
                retry = (self.tr("Retry"), partial(self._start, task.job.id, task.speakers))
                self.banner.say(self.tr("The speakers are not labelled. {0}").format(error), retry, tone="warning")

    def _end(self) -> None:
        self._task = None
        self.banner.hide()
        self._enable()


def _has_two_sources(path: Path) -> bool:
    from offscribe_recognizer.audio.reading import list_tracks

    return list_tracks(path)[0].channels == 2  # a recording of one source is mono


def _from_library(task: _Task, labeller: "Labeller") -> tuple[Entry | None, StoredTranscript, list[Run]]:
    transcripts = task.library.transcripts
    entry, segments = transcripts.entry(task.entry.id), transcripts.load(task.entry.id).segments
    stored = StoredTranscript(task.library, task.entry.id, entry.version if entry else 0, segments)
    return entry, stored, list(make_runs(labeller(segments)))


class LabelDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, subject: str, labelled: bool) -> None:
        super().__init__(parent, translate("Dialog", "Label the speakers"))
        self.speakers = SpeakersChoice(preferences.settings.speakers, optional=False)
        fields = form((self.tr("&Speakers"), self.speakers), (self.tr("&Models"), SpeakerModelsField(preferences)))
        note = self.tr("The text and your corrections stay as they are, and you can go on editing meanwhile.")
        if labelled:
            note += " " + self.tr("Who says what is decided anew; each name stays with its voice.")
        heading = ElidedLabel(subject, size=1.15, bold=True)
        self.build(heading, fields, Label(note, tone="muted", wrap=True), action=self.tr("Label"), width=480)
