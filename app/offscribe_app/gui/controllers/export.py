"""Exports on request, and keeps automatic exports up to date with the edits."""

from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.controllers.videos import VideoSaver
from offscribe_app.gui.desktop import show_in_folder
from offscribe_app.gui.dialogs.export import ExportDialog
from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner, Remedy
from offscribe_app.library.paths import fold_name
from offscribe_app.services.drives import is_cloud_synced
from offscribe_app.services.formats import FORMATS, format_of
from offscribe_app.services.jobs import Export, Exported, Job, JobsAdded, QueueEvent, export_from
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.output_names import free_stem, output_folder
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.audio.filetypes import VIDEO_SUFFIXES
from offscribe_recognizer.transcript.document_style import Chapter

_REFRESH_MS = 3000  # after the last edit


_Request = tuple[list[Job], Export]  # several jobs make one document


class _Result(NamedTuple):
    jobs: list[Job]
    export: Export
    exported: Exported

    def again(self, *, overwrite: bool) -> _Request:
        """For the files that were in the way: to replace them, or else to write beside them."""
        paths = self.exported.in_the_way
        formats = tuple(filter(None, map(format_of, paths)))
        name = self.export.name if overwrite else free_stem(paths)
        return self.jobs, replace(self.export, formats=formats, overwrite=overwrite, name=name)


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
        self.videos = VideoSaver(client, background)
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
        subject = jobs[0].name if len(jobs) == 1 else self.tr("%Ln transcripts", "", len(jobs))
        videos = [job for job in jobs if job.path.suffix.lower() in VIDEO_SUFFIXES]
        window, preferences = self._rows.window(), self._preferences
        dialog = ExportDialog(window, preferences, subject, one=len(jobs) == 1, has_video=bool(videos))

        def agreed() -> None:
            values = dialog.fields.values()
            formats = values["export_formats"]
            # Saving only a video must not leave the automatic export without a format.
            preferences.update(**values | {"export_formats": formats or preferences.settings.export_formats})
            export = replace(export_from(preferences.settings), formats=formats, name=dialog.typed_name)
            joined = tuple(name for name in formats if dialog.joined and FORMATS[name].is_document)
            each = replace(export, formats=tuple(name for name in formats if name not in joined))
            each = replace(each, name="") if dialog.joined else each
            wanted = [(jobs, replace(export, formats=joined)), *(([job], each) for job in jobs)]
            if self._start([request for request in wanted if request[1].formats]) and dialog.video_kind:
                self.videos.save(videos, each, dialog.video_kind)

        def read_sample(queue: JobQueue) -> tuple[Chapter, str]:
            entry, exporter = jobs[0].entry, queue.exporter
            assert entry
            self._saver.wait()
            return exporter.chapter(entry), exporter.usual_stem(
                jobs[0].source, entry, export_from(preferences.settings)
            )

        def show_sample(sample: tuple[Chapter, str]) -> None:
            if isValid(dialog):
                dialog.show_sample(*sample)

        self._saver.save_now()
        self._client.run(read_sample, show_sample, _ignore)
        dialog.accepted.connect(agreed)
        dialog.open()

    def _start(self, wanted: list[_Request]) -> bool:
        monitor = self._background.monitor()
        if not self._saver.flush():
            self._notice.show_error(self.tr("Nothing was exported, because your last corrections cannot be saved yet."))
            return False

        def work(queue: JobQueue) -> list[_Result]:
            results = []
            taken: set[tuple[Path, str]] = set()
            for done, (jobs, export) in enumerate(wanted):
                if monitor.cancelled:
                    break
                stop = (self.tr("Cancel"), monitor.cancel.set)
                self._background.post(partial(self._notice.progress, self.tr("Exporting…"), done / len(wanted), stop))
                if len(jobs) == 1 < len(wanted):
                    export = _named_apart(queue, jobs[0], export, taken)
                results.append(_Result(jobs, export, _export(queue, jobs, export)))
            return results

        if wanted:
            self._client.run(work, self._report, self._notice.show_error)
        return True

    def _report(self, results: list[_Result]) -> None:
        outcomes = [result.exported for result in results]
        files = [path for outcome in outcomes for path in (*outcome.written, *outcome.unchanged)]
        in_the_way = [path for outcome in outcomes for path in outcome.in_the_way]
        problems = [
            describe(problem)
            for outcome in outcomes
            for problem in outcome.problems
            if problem.code is not ServiceCode.OUTPUT_LEFT_ALONE
        ]
        remedies: list[Remedy] = [(self.tr("Show in folder"), lambda: show_in_folder(files[0]))] if files else []
        lines = [self.tr("Exported {0}.").format(self._named(files))] if files else []
        if in_the_way:
            sentence = self.tr("Not exported: {0}. The file there was edited or is not Offscribe's, and is left alone.")
            lines.append(sentence.format(self._named(in_the_way)))
            blocked = [result for result in results if result.exported.in_the_way]
            remedies = [
                (self.tr("Replace"), lambda: self._start([result.again(overwrite=True) for result in blocked])),
                (self.tr("Keep both"), lambda: self._start([result.again(overwrite=False) for result in blocked])),
            ]
        lines += problems[:2]
        if len(problems) > 2:
            lines.append(self.tr("%Ln other files were not written.", "", len(problems) - 2))
        text = "\n".join(lines) or self.tr("Nothing was exported.")
        self._notice.say(text, *remedies, tone="warning" if problems or in_the_way else "info")

    def _named(self, files: list[Path]) -> str:
        return self.tr("%Ln files", "", len(files)) if len(files) > 3 else ", ".join(f.name for f in files)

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


def _named_apart(queue: JobQueue, job: Job, export: Export, taken: set[tuple[Path, str]]) -> Export:
    """Two transcripts of one recording have the same usual name, and the second would replace the first."""
    assert job.entry
    folder, usual = (
        output_folder(job.source, export),
        export.name or queue.exporter.usual_stem(job.source, job.entry, export),
    )
    stems = chain([usual], (f"{usual} ({number})" for number in count(2)))
    stem = next(stem for stem in stems if (folder, fold_name(stem)) not in taken)
    taken.add((folder, fold_name(stem)))
    return export if stem == usual else replace(export, name=stem)


def _export(queue: JobQueue, jobs: list[Job], export: Export) -> Exported:
    if len(jobs) == 1:
        return queue.export(jobs[0].id, export)
    chapters = [queue.exporter.chapter(job.entry) for job in jobs if job.entry]
    return queue.exporter.join(chapters, export.folder or jobs[0].path.parent, export)


def _ignore(error: Exception) -> None:
    """The export itself reports it."""
