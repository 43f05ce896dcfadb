"""Exports on request, and keeps automatic exports up to date with the edits."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.desktop import show_in_folder
from offscribe_app.gui.dialogs.export import ExportDialog
from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner, Remedy
from offscribe_app.gui.wording import describe, number
from offscribe_app.services.drives import is_cloud_synced
from offscribe_app.services.jobs import Export, Exported, Job, JobsAdded, QueueEvent, export_from
from offscribe_app.services.queue import JobQueue

_REFRESH_MS = 3000  # after the last edit


class ExportController(QObject):
    def __init__(
        self,
        rows: JobList,
        commands: Commands,
        preferences: Preferences,
        client: QueueClient,
        background: Background,
        notice: Banner,
    ) -> None:
        super().__init__(rows)
        self._rows, self._commands, self._preferences, self._client = rows, commands, preferences, client
        self._background, self._saver, self._notice = background, client.saver, notice
        self._edited: set[int] = set()
        self._checked_folder: Path | None = None
        self._later = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._later.timeout.connect(self.refresh_files)
        commands.export.triggered.connect(self._ask)
        preferences.changed.connect(lambda: self._warn_of_cloud(preferences.settings.export_folder))
        client.received.connect(self._on_event)
        client.saver.saved.connect(self._on_saved)

    def refresh_files(self) -> None:
        edited, self._edited = self._edited | self._saver.unsaved.keys(), set()
        if self._preferences.settings.auto_export:
            for transcript in edited:
                self._client.submit(partial(self._refresh, transcript))

    def _refresh(self, transcript: int, queue: JobQueue) -> None:
        if problems := queue.exporter.refresh(transcript).problems:
            self._background.post(partial(self._notice.show_error, problems[0]))

    def _on_saved(self, transcript: int) -> None:
        self._edited.add(transcript)
        self._later.start()

    def _ask(self) -> None:
        jobs = [job for job in self._rows.selected_jobs() if job.entry]
        subject = jobs[0].path.name if len(jobs) == 1 else self.tr("{0} transcripts").format(number(len(jobs)))
        dialog = ExportDialog(self._rows.window(), self._preferences, subject)

        def agreed() -> None:
            self._preferences.update(**dialog.fields.values())
            self._start(jobs, export_from(self._preferences.settings))

        dialog.accepted.connect(agreed)
        dialog.open()

    def _start(self, jobs: list[Job], export: Export) -> None:
        monitor = self._background.monitor()
        if not self._saver.flush():
            self._notice.show_error(self.tr("Nothing was exported, because your last corrections cannot be saved yet."))
            return

        def work(queue: JobQueue) -> list[Exported]:
            results = []
            for done, job in enumerate(jobs):
                if monitor.cancelled:
                    break
                stop = (self.tr("Cancel"), monitor.cancel.set)
                self._background.post(partial(self._notice.progress, self.tr("Exporting…"), done / len(jobs), stop))
                results.append(queue.export(job.id, export))
            return results

        self._client.run(work, self._report, self._notice.show_error)

    def _report(self, results: list[Exported]) -> None:
        files = [path for result in results for path in (*result.written, *result.unchanged)]
        problems = [describe(problem) for result in results for problem in result.problems]
        remedies: list[Remedy] = [(self.tr("Show in folder"), lambda: show_in_folder(files[0]))] if files else []
        if len(files) > 3:
            lines = [self.tr("Exported {0} files.").format(number(len(files)))]
        else:
            lines = [self.tr("Exported {0}.").format(", ".join(path.name for path in files))] if files else []
        lines += problems[:2]
        if len(problems) > 2:
            lines.append(self.tr("Other files not written: {0}.").format(number(len(problems) - 2)))
        text = "\n".join(lines) or self.tr("Nothing was exported.")
        self._notice.say(text, *remedies, tone="warning" if problems else "info")

    def _on_event(self, event: QueueEvent) -> None:
        if isinstance(event, JobsAdded) and (order := event.jobs[0].order) and order.export:
            self._warn_of_cloud(order.export.folder or event.jobs[0].path.parent)

    def _warn_of_cloud(self, folder: Path | None) -> None:
        due = self._preferences.settings.auto_export and not self._preferences.recall("told_of_cloud", False)
        if not (due and folder) or folder == self._checked_folder:
            return
        self._checked_folder = folder

        def warn(synced: bool) -> None:
            if synced:
                self._preferences.remember("told_of_cloud", True)
                sentence = self.tr("{0} is synced to a cloud, so transcripts exported there leave this computer.")
                settings = (self.tr("Settings…"), self._commands.settings.trigger)
                self._notice.say(sentence.format(folder), settings, tone="warning")

        self._background.run(partial(is_cloud_synced, folder), warn)
