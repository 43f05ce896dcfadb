"""Which library is in use, whether everything is safe in it, and getting the engine ready behind the window."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from offscribe_app.gui.editor.saver import Saver
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.sidebar.rows import JobList
from offscribe_app.services.queue import JobQueue


class Keeping(QObject):
    def __init__(self, shared: Shared, rows: JobList, saver: Saver) -> None:
        super().__init__(shared.window)
        self._shared, self._rows, self._saver = shared, rows, saver
        self._keep_history = shared.preferences.settings.keep_history
        self._model_dir = shared.preferences.settings.model_dir
        self._engine_asked = self._save_failed = False
        shared.preferences.changed.connect(self._on_settings)
        shared.session.opened.connect(self._on_opened)
        shared.inventory.changed.connect(self._load_engine)
        saver.saved.connect(self._on_saved)
        saver.failed.connect(self._on_save_failed)
        QGuiApplication.instance().applicationStateChanged.connect(self._on_activity)  # type: ignore[union-attr]

    def start(self) -> None:
        self._shared.session.open(lasting=self._keep_history)
        self._shared.inventory.refresh_models()
        self._shared.inventory.refresh_devices()

    def what_quitting_loses(self) -> str:
        if not self._saver.flush():
            return self.tr("Your last corrections could not be saved, and will be lost.")
        if self._holds_fleeting_text():
            return self.tr("No history is kept, so whatever you have not exported will be lost.")
        return ""

    def _holds_fleeting_text(self) -> bool:
        session = self._shared.session
        return not session.lasting and any(job.entry or job.state.pending for job in session.jobs.values())

    def _on_opened(self) -> None:
        """Shows the recording that is under way, or else the latest."""
        jobs = self._shared.session.pending()[:1] or self._rows.rows.jobs[-1:]
        if jobs and self._rows.current_job() is None:
            self._rows.go_to(jobs[0].id)

    def _on_settings(self) -> None:
        shared, settings = self._shared, self._shared.preferences.settings
        if settings.model_dir != self._model_dir:
            self._model_dir = settings.model_dir
            shared.inventory.refresh_models()
        if settings.keep_history == self._keep_history:
            return
        self._keep_history = settings.keep_history
        if self._keep_history == shared.session.lasting:
            return
        if self._holds_fleeting_text():
            sentence = self.tr(
                "A history is kept from the next start. Export what you need of the present transcripts."
            )
            shared.notice.say(sentence, tone="warning")
        else:
            self._saver.flush()
            shared.session.open(lasting=self._keep_history)

    def _load_engine(self) -> None:
        """Once, and only a model that is here: nothing is downloaded until there is something to transcribe."""
        inventory, settings = self._shared.inventory, self._shared.preferences.settings
        here = any(model.name == inventory.chosen_model and model.installed for model in inventory.models)
        if here and not (self._engine_asked or settings.low_memory or self._shared.session.pending()):
            self._shared.session.ask(lambda queue: queue.load_model(settings.setup(isolated=True)))
        self._engine_asked = self._engine_asked or bool(inventory.models)

    def _on_activity(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:  # a terminal may have transcribed something meanwhile
            self._shared.session.ask(JobQueue.refresh)

    def _on_saved(self, transcript: int) -> None:
        session = self._shared.session
        if self._save_failed:
            self._save_failed = False
            self._shared.notice.say(self.tr("Your corrections are saved now."), brief=True)
        job = next((job for job in session.jobs.values() if job.entry and job.entry.id == transcript), None)
        if job and job.entry and not job.entry.edited:
            session.ask(lambda queue: queue.refresh(job.id))

    def _on_save_failed(self, message: str) -> None:
        self._save_failed = True
        self._shared.complain(
            self.tr("Your corrections are not saved yet; Offscribe keeps trying. {0}").format(message)
        )
