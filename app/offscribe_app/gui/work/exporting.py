"""Exports on request, and keeps automatic exports up to date with the edits."""

import threading
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from offscribe_app.gui.dialogs.export import ExportDialog
from offscribe_app.gui.editor.saver import Saver
from offscribe_app.gui.look.banner import Remedy
from offscribe_app.gui.look.wording import number
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.sidebar.rows import JobList
from offscribe_app.gui.system.folders import show_in_folder
from offscribe_app.services.drives import is_cloud_synced
from offscribe_app.services.events import Event, Exported, Job, JobsAdded
from offscribe_app.services.orders import Export, export_from
from offscribe_app.services.queue import JobQueue

_REST_MS = 3000  # after the last edit


class Exporting(QObject):
    def __init__(self, shared: Shared, rows: JobList, saver: Saver) -> None:
        super().__init__(rows)
        self._shared, self._rows, self._saver = shared, rows, saver
        self._edited: set[int] = set()
        self._checked_folder: Path | None = None
        self._later = QTimer(self, singleShot=True, interval=_REST_MS)
        self._later.timeout.connect(self.refresh_files)
        shared.commands.export.triggered.connect(self._ask)
        shared.preferences.changed.connect(lambda: self._warn_of_cloud(shared.preferences.settings.export_folder))
        shared.session.told.connect(self._on_event)
        saver.saved.connect(self._on_saved)

    def refresh_files(self) -> None:
        edited, self._edited = self._edited | self._saver.unsaved.keys(), set()
        if self._shared.preferences.settings.auto_export:
            for transcript in edited:
                self._shared.session.ask(partial(self._refresh, transcript))

    def _refresh(self, transcript: int, queue: JobQueue) -> None:
        if problems := queue.exporter.refresh(transcript).problems:
            self._shared.background.post(partial(self._shared.complain, problems[0]))

    def _on_saved(self, transcript: int) -> None:
        self._edited.add(transcript)
        self._later.start()

    def _ask(self) -> None:
        shared, jobs = self._shared, [job for job in self._rows.selected_jobs() if job.entry]
        subject = jobs[0].path.name if len(jobs) == 1 else self.tr("{0} transcripts").format(number(len(jobs)))
        dialog = ExportDialog(shared.window, shared.preferences, subject)

        def agreed() -> None:
            shared.preferences.update(**dialog.fields.values())
            self._start(jobs, export_from(shared.preferences.settings))

        dialog.accepted.connect(agreed)
        dialog.open()

    def _start(self, jobs: list[Job], export: Export) -> None:
        shared, queue, cancel = self._shared, self._shared.session.queue, threading.Event()
        if not queue:
            return
        if not self._saver.flush():
            shared.complain(self.tr("Nothing was exported, because your last corrections cannot be saved yet."))
            return

        def work() -> list[Exported]:
            results = []
            for done, job in enumerate(jobs):
                if cancel.is_set() or shared.background.closing.is_set():
                    break
                stop = (self.tr("Cancel"), cancel.set)
                shared.background.post(partial(shared.notice.progress, self.tr("Exporting…"), done / len(jobs), stop))
                results.append(queue.export(job.id, export))
            return results

        shared.background.run(work, self._report, shared.complain)

    def _report(self, results: list[Exported]) -> None:
        files = [path for result in results for path in (*result.written, *result.unchanged)]
        problems = [problem for result in results for problem in result.problems]
        remedies: list[Remedy] = [(self.tr("Show in folder"), lambda: show_in_folder(files[0]))] if files else []
        if len(files) > 3:
            lines = [self.tr("Exported {0} files.").format(number(len(files)))]
        else:
            lines = [self.tr("Exported {0}.").format(", ".join(path.name for path in files))] if files else []
        lines += problems[:2]
        if len(problems) > 2:
            lines.append(self.tr("Other files not written: {0}.").format(number(len(problems) - 2)))
        text = "\n".join(lines) or self.tr("Nothing was exported.")
        self._shared.notice.say(text, *remedies, tone="warning" if problems else "info")

    def _on_event(self, event: Event) -> None:
        if isinstance(event, JobsAdded) and (order := event.jobs[0].order) and order.export:
            self._warn_of_cloud(order.export.folder or event.jobs[0].path.parent)

    def _warn_of_cloud(self, folder: Path | None) -> None:
        shared = self._shared
        due = shared.preferences.settings.auto_export and not shared.preferences.recall("told_of_cloud", False)
        if not (due and folder) or folder == self._checked_folder:
            return
        self._checked_folder = folder

        def tell(synced: bool) -> None:
            if synced:
                shared.preferences.remember("told_of_cloud", True)
                sentence = self.tr("{0} is synced to a cloud, so transcripts exported there leave this computer.")
                settings = (self.tr("Settings…"), shared.commands.settings.trigger)
                shared.notice.say(sentence.format(folder), settings, tone="warning")

        shared.background.run(partial(is_cloud_synced, folder), tell)
