"""Shows the queue's events that belong to no row: downloads, preparation, problems, and the end of the work."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.desktop import Notifier
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner
from offscribe_app.gui.wording import download_text, number
from offscribe_app.services.jobs import Idle, Job, JobChanged, JobsRemoved, QueueEvent, State
from offscribe_recognizer.core.errors import DownloadError, Message, OffscribeError
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.pipeline.messages import PipelineCode


class QueueNotices(QObject):
    failure_shown = Signal(object)  # the problem of the failed jobs that the banner is about, or None
    retry_wanted = Signal(list)  # of these jobs

    def __init__(
        self, parent: QWidget, commands: Commands, inventory: Inventory, client: QueueClient, notice: Banner
    ) -> None:
        super().__init__(parent)
        self._commands, self._inventory, self._client, self._notice = commands, inventory, client, notice
        self.banner = Banner()
        self.notifier = Notifier(parent)
        self._running: set[int] = set()
        self._loading = False
        self._setup_error: OffscribeError | None = None  # many jobs fail with one, and it is shown once
        self._skipped = 0  # text files, since the queue was last idle
        self.banner.dismissed.connect(self._hide)
        client.received.connect(self._on_event)

    def _on_event(self, event: QueueEvent) -> None:
        match event:
            case Progress(Stage.DOWNLOADING):
                self._show_progress(*download_text(event))
            case Progress(Stage.PREPARING, model, fraction):
                sentence = self.tr("Preparing the model {0} for this computer. This is needed only once.")
                self._show_progress(sentence.format(model), fraction)
            case Progress(Stage.READY):
                self._hide()
                self._inventory.refresh_models()
            case Message(code=PipelineCode.MODEL_TAKEN):
                self._notice.say(describe(event), brief=True)
            case Message():
                self._notice.say(describe(event), tone="warning")
            case Idle(done=done, failed=failed):
                self._skipped = 0
                self._notify(done, failed)
            case JobChanged(job=job):
                self._on_job_changed(job)
            case JobsRemoved(ids=numbers):
                self._note_running(self._running - set(numbers))

    def _on_job_changed(self, job: Job) -> None:
        if job.state is State.SKIPPED:
            self._skipped += 1
            self._notice.say(
                self.tr("%Ln files were skipped because they are text, not recordings.", "", self._skipped)
            )
        elif job.state is State.FAILED and job.setup_error and job.setup_error is not self._setup_error:
            self._explain(job.setup_error)
        self._note_running(self._running | {job.id} if job.state is State.RUNNING else self._running - {job.id})

    def _note_running(self, running: set[int]) -> None:
        self._running = running
        if self._loading and not running:
            self._hide()

    def _hide(self) -> None:
        self._loading = False
        self.banner.hide()
        self.failure_shown.emit(None)

    def _show_progress(self, text: str, fraction: float | None) -> None:
        if self._running:  # a model that loads ahead of any job does so quietly
            self._loading = True
            self.banner.progress(text, fraction, (self.tr("Cancel"), self._cancel))
            self.failure_shown.emit(None)

    def _cancel(self) -> None:
        """Every job that wants this model, or the next would start the download again."""
        client = self._client
        models = {job.order.setup.model for job in client.pending() if job.order and job.id in self._running}
        numbers = [job.id for job in client.pending() if job.order and job.order.setup.model in models]
        client.submit(lambda queue: queue.cancel(*numbers))

    def _explain(self, error: OffscribeError) -> None:
        self._loading, self._setup_error = False, error

        def retry() -> None:
            self._hide()
            self.retry_wanted.emit([job.id for job in self._client.jobs.values() if job.problem == error.message])

        if isinstance(error, DownloadError):
            text = self.tr("The model has to be downloaded once. Connect to the internet, or choose another.")
        else:
            text = self.tr("Transcription cannot start. {0}").format(describe(error))
        models = (self.tr("Models…"), self._commands.models.trigger)
        self.banner.say(text, (self.tr("Retry"), retry), models, tone="warning")
        self.failure_shown.emit(error.message)

    def _notify(self, done: int, failed: int) -> None:
        if self._inventory.preferences.settings.notify_at_end and (done or failed):
            mixed = self.tr("Finished. Transcribed: {0}. Failed: {1}.").format(number(done), number(failed))
            self.notifier.notify(mixed if failed else self.tr("Everything is transcribed."))
