"""Opens the library that the settings ask for, keeps its list current, and reports what is not saved in it."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner
from offscribe_app.services.queue import JobQueue


class LibraryController(QObject):
    def __init__(self, rows: JobList, preferences: Preferences, client: QueueClient, notice: Banner) -> None:
        super().__init__(rows)
        self._rows, self._preferences, self._client = rows, preferences, client
        self._saver, self._notice = client.saver, notice
        self._keep_history = preferences.settings.keep_history
        self._save_failed = False
        preferences.changed.connect(self._on_settings)
        client.opened.connect(self._on_opened)
        client.saver.saved.connect(self._on_saved)
        client.saver.failed.connect(self._on_save_failed)
        QGuiApplication.instance().applicationStateChanged.connect(self._on_activity)  # type: ignore[union-attr]

    def open(self) -> None:
        self._client.open(persistent=self._keep_history)

    def quit_warning(self) -> str:
        if not self._saver.flush():
            return self.tr("Your last corrections could not be saved, and will be lost.")
        if self._has_text_in_memory():
            return self.tr("No history is kept, so whatever you have not exported will be lost.")
        return ""

    def _has_text_in_memory(self) -> bool:
        client = self._client
        return not client.persistent and any(job.entry or job.state.pending for job in client.jobs.values())

    def _on_opened(self) -> None:
        """Shows the recording that is under way, or else the latest."""
        jobs = self._client.pending()[:1] or self._rows.rows.jobs[-1:]
        if jobs and self._rows.current_job() is None:
            self._rows.go_to(jobs[0].id)

    def _on_settings(self) -> None:
        settings = self._preferences.settings
        if settings.keep_history == self._keep_history:
            return
        self._keep_history = settings.keep_history
        if self._keep_history == self._client.persistent:
            return
        if self._has_text_in_memory():
            text = self.tr("A history is kept from the next start. Export what you need of the present transcripts.")
            self._notice.say(text, tone="warning")
        else:
            self._saver.flush()
            self.open()

    def _on_activity(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:  # a terminal may have transcribed something meanwhile
            self._client.submit(JobQueue.refresh)

    def _on_saved(self, transcript: int) -> None:
        client = self._client
        if self._save_failed:
            self._save_failed = False
            self._notice.say(self.tr("Your corrections are saved now."), brief=True)
        job = next((job for job in client.jobs.values() if job.entry and job.entry.id == transcript), None)
        if job and job.entry and not job.entry.edited:
            client.submit(lambda queue: queue.refresh(job.id))

    def _on_save_failed(self, error: Exception) -> None:
        self._save_failed = True
        sentence = self.tr("Your corrections are not saved yet; Offscribe keeps trying. {0}")
        self._notice.show_error(sentence.format(describe(error)))
