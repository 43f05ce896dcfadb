"""Saves copies of videos with their subtitles, one at a time, while the window stays in use."""

from collections import deque
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject

from offscribe_app.gui.background import Background
from offscribe_app.gui.desktop import show_in_folder
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner, Remedy
from offscribe_app.gui.wording import dotted, time_left
from offscribe_app.services.jobs import Export, Job
from offscribe_app.services.output_names import output_folder
from offscribe_app.services.queue import JobQueue
from offscribe_app.services.video import VideoKind
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Event, Monitor, Progress

_WARM_UP_SECONDS = 3


class VideoSaver(QObject):
    def __init__(self, client: QueueClient, background: Background) -> None:
        super().__init__(client)
        self.banner = Banner()
        self._client, self._background = client, background
        self._waiting: deque[tuple[Job, Export, VideoKind]] = deque()
        self._monitor: Monitor | None = None  # while one is being saved
        self._began = 0.0
        self._saved: list[Path] = []
        self._problems: list[str] = []

    def save(self, jobs: list[Job], export: Export, kind: VideoKind) -> None:
        self._waiting.extend((job, export, kind) for job in jobs)
        if not self._monitor:
            self._next()

    def quit_warning(self) -> str:
        return self.tr("A video is still being saved, and that would stop.") if self._monitor else ""

    def _next(self) -> None:
        if not self._waiting:
            self._monitor = None
            self._report()
            return
        self._monitor, self._began = self._background.monitor(self._on_event), monotonic()
        self.banner.progress(self.tr("Saving the video…"), None, (self.tr("Cancel"), self._cancel))
        self._client.run(partial(_save, *self._waiting.popleft(), self._monitor), self._on_saved, self._on_failed)

    def _on_event(self, event: Event) -> None:
        if not isinstance(event, Progress):
            self._problems.append(describe(event))
            return
        spent, fraction = monotonic() - self._began, event.fraction
        left = time_left(spent * (1 - fraction) / fraction) if fraction and spent > _WARM_UP_SECONDS else ""
        text = dotted(self.tr("Saving {0}").format(event.subject), left)
        self.banner.progress(text, fraction, (self.tr("Cancel"), self._cancel))

    def _cancel(self) -> None:
        self._waiting.clear()
        if self._monitor:
            self._monitor.cancel.set()

    def _on_saved(self, path: Path) -> None:
        self._saved.append(path)
        self._next()

    def _on_failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._problems.append(describe(error))
        self._next()

    def _report(self) -> None:
        saved, problems, self._saved, self._problems = self._saved, self._problems, [], []
        names = ", ".join([path.name for path in saved[:3]] + ["…"] * (len(saved) > 3))
        lines = [self.tr("Saved {0}.").format(names)] * bool(saved) + problems[:3]
        remedies: list[Remedy] = [(self.tr("Show in folder"), lambda: show_in_folder(saved[0]))] if saved else []
        self.banner.say("\n".join(lines), *remedies, tone="warning" if problems else "info")
        self.banner.setVisible(bool(lines))


def _save(job: Job, export: Export, kind: VideoKind, monitor: Monitor, queue: JobQueue) -> Path:
    from offscribe_app.services.video.saving import save_video

    assert job.entry
    transcript, folder = queue.library.transcripts.load(job.entry.id), output_folder(job.source, export)
    stem = export.name or queue.exporter.usual_stem(job.source, job.entry, export)
    path = save_video(job.path, transcript, export.subtitles, kind, folder, stem, monitor)
    queue.library.files.mark_imported([path])  # or a watched folder would transcribe it
    return path
