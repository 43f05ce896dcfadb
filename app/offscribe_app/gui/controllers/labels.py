"""Starts labelling jobs, shows their progress, and puts their labels into the text, which may be edited meanwhile."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.choices import SpeakersChoice
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, SpeakerModelsField, form, heading, note, translate
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Run, segments_of
from offscribe_app.gui.editor.marks import speakers_in
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.gui.widgets import Banner
from offscribe_app.gui.wording import download_text
from offscribe_app.services.jobs import Job, JobsRemoved, QueueEvent, SpeakersFound, State
from offscribe_app.services.labelling import LABEL
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.options import Speakers
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.models.catalogue import ModelPurpose, purpose_of
from offscribe_recognizer.transcript.parts import Segment

_AGAIN_MS = 500


class LabelController(QObject):
    def __init__(
        self, loader: TranscriptLoader, commands: Commands, preferences: Preferences, client: QueueClient
    ) -> None:
        super().__init__(loader)
        self._view, self._loader, self._action = loader.page.view, loader, commands.label_speakers
        self._preferences, self._client = preferences, client
        self._jobs: dict[int, Job] = {}  # from when each is queued until its labels are in the text
        self.banner = Banner()
        self._action.triggered.connect(self._ask)
        client.unlisted_changed.connect(self._on_job_changed)
        client.received.connect(self._on_event)
        client.closing.connect(lambda: self._end(*self._jobs))
        self._view.changed.connect(self._enable)
        self._view.undone.connect(self.banner.dismiss)
        self._enable()

    def label_live_recording(self, row: int) -> None:
        settings = self._preferences.settings
        self._client.submit(lambda queue: queue.label_live_recording(row, settings))

    def _enable(self) -> None:
        under_way = any(map(self._is_open, self._jobs.values()))
        self._action.setEnabled(not (under_way or self._view.isReadOnly()))

    def _is_open(self, job: Job) -> bool:
        shown = self._loader.job
        return bool(shown and shown.entry and job.entry and shown.entry.id == job.entry.id)

    def _ask(self) -> None:
        if job := self._loader.job:
            labelled = bool(speakers_in(self._view.draft))
            dialog = LabelDialog(self._view.window(), self._preferences, job.name, labelled)
            dialog.accepted.connect(lambda: self._start(job.id, dialog.speakers.currentData()))
            dialog.open()

    def _start(self, row: int, speakers: Speakers) -> None:
        setup = self._preferences.settings.setup()
        self._client.submit(lambda queue: queue.label_speakers(row, speakers, setup))

    def _cancel(self, job: Job) -> None:
        self._end(job.id)
        self._client.submit(lambda queue: queue.cancel(job.id))

    def _on_job_changed(self, job: Job) -> None:
        if (job.state is State.WAITING and job.kind == LABEL) or job.id in self._jobs:
            self._jobs[job.id] = job
            self._enable()
            if job.state is State.FAILED and job.problem:
                self._fail(job, job.problem)
            elif job.state is State.CANCELLED:
                self._end(job.id)
            elif job.state.pending:
                self._show_progress()

    def _on_event(self, event: QueueEvent) -> None:
        match event:
            case SpeakersFound():
                self._apply(event)
            case JobsRemoved(ids=numbers):  # with its row; one that is done still has labels to apply
                self._end(*(job.id for job in self._jobs.values() if job.id in numbers and job.state is not State.DONE))
            case Progress(Stage.DOWNLOADING, model) if purpose_of(model) is ModelPurpose.SPEAKERS:
                self._show_progress(event)

    def _show_progress(self, download: Progress | None = None) -> None:
        """Of the job whose turn it is."""
        if job := next((job for job in self._jobs.values() if job.state.pending), None):
            listening = self.tr("Listening for the speakers in {0}…").format(job.name)
            text, fraction = download_text(download) if download else (listening, job.fraction or None)
            self.banner.progress(text, fraction, (self.tr("Cancel"), partial(self._cancel, job)))

    def _apply(self, found: SpeakersFound) -> None:
        """To the text as it is now: as an edit that can be undone if it is open, and otherwise in the library."""
        job, run, saver = self._jobs.get(found.job.id), self._client.run, self._client.saver
        if not (job and job.entry and (queue := self._client.queue)):
            return
        failed = partial(self._fail, job)
        if self._is_open(job):
            runs = list(self._view.draft.runs)
            run(lambda _: found.label(segments_of(runs)), partial(self._edit, job, found, runs), failed)
        elif job.entry.id in saver.unsaved:
            self._apply_later(found)
        else:
            written = saver.submit(partial(queue.apply_labels, found))
            run(lambda _: written.result(), partial(self._succeed, job), failed)

    def _edit(self, job: Job, found: SpeakersFound, runs: list[Run], segments: tuple[Segment, ...]) -> None:
        view = self._view
        if job.id in self._jobs and self._is_open(job) and not view.isReadOnly() and view.draft.runs == runs:
            view.edit_in_place(edits.rewritten(view.draft, segments))
            self._succeed(job, segments)
        else:  # the text has changed meanwhile
            self._apply_later(found)

    def _apply_later(self, found: SpeakersFound) -> None:
        QTimer.singleShot(_AGAIN_MS, self, partial(self._apply, found))

    def _succeed(self, job: Job, segments: tuple[Segment, ...] | None) -> None:
        """`segments` is None if the transcript was replaced or removed meanwhile."""
        self._end(job.id)
        if segments is not None:
            count = len({segment.speaker for segment in segments})
            sentence = self.tr("%Ln speakers were found in {0}. Click a name to change it.", "", count)
            self.banner.say(sentence.format(job.name))

    def _fail(self, job: Job, problem: Message | Exception) -> None:
        assert job.order and job.parent is not None
        self._end(job.id)
        retry = (self.tr("Retry"), partial(self._start, job.parent, job.order.options.speakers or "auto"))
        self.banner.say(self.tr("The speakers are not labelled. {0}").format(describe(problem)), retry, tone="warning")

    def _end(self, *numbers: int) -> None:
        if [self._jobs.pop(number) for number in numbers if number in self._jobs]:
            self.banner.hide()
            self._show_progress()
            self._enable()


class LabelDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, subject: str, labelled: bool) -> None:
        super().__init__(parent, translate("Dialog", "Label the speakers"))
        self.speakers = SpeakersChoice(preferences.settings.speakers, optional=False)
        fields = form((self.tr("&Speakers"), self.speakers), (self.tr("&Models"), SpeakerModelsField(preferences)))
        effect = self.tr("The text and your corrections stay as they are, and you can go on editing meanwhile.")
        if labelled:
            effect += " " + self.tr("Who says what is decided anew; each name stays with its voice.")
        self.build(heading(subject), fields, note(effect), action=self.tr("Label"), width=480)
