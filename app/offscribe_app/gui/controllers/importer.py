"""How recordings and subtitle files get into the list: opened, dropped, passed as arguments, or in a watched folder."""

import shutil
import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import pick
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner, Label
from offscribe_app.gui.wording import number
from offscribe_app.home import recordings_folder
from offscribe_app.services.jobs import MediaFile, Order, order_from
from offscribe_app.services.queue import JobQueue
from offscribe_app.services.scan import FolderWatcher, paced, scan
from offscribe_recognizer.audio.filetypes import MEDIA_SUFFIXES
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.progress import Event
from offscribe_recognizer.transcript.formats import READABLE_SUFFIXES, SCRIPT_SUFFIXES
from offscribe_recognizer.transcript.text_files import TextFileCode

_Pairs = list[tuple[Path, Path | None]]  # subtitle files or JSON transcripts, each with its recording if it has one


class FileImporter(QObject):
    added = Signal(int)  # the first job of what the user asked for
    opened = Signal(int)  # the row of a subtitle file or a JSON transcript
    script_given = Signal(object, object)  # its recording if that came with it, and the script

    def __init__(
        self, commands: Commands, preferences: Preferences, client: QueueClient, background: Background, notice: Banner
    ) -> None:
        super().__init__(notice)
        self._preferences, self._client, self._background, self._notice = preferences, client, background, notice
        self.banner = Banner()
        self._scans: dict[threading.Event, int] = {}  # how many each has found
        self._watchers: dict[Path, FolderWatcher] = {}
        commands.open.triggered.connect(lambda: self._pick(QFileDialog.FileMode.ExistingFiles))
        commands.open_folder.triggered.connect(lambda: self._pick(QFileDialog.FileMode.Directory))
        commands.sample.triggered.connect(lambda: background.run(self._copy_sample, self.add, notice.show_error))
        preferences.changed.connect(lambda: background.when_ready(self._watch))
        client.opened.connect(lambda: background.when_ready(self._watch))
        client.closing.connect(self.stop)

    def add(self, paths: Iterable[Path]) -> None:
        if not paths:
            return
        cancel = threading.Event()
        self._scans[cancel] = 0
        settings = self._preferences.settings

        def failed(error: Exception) -> None:
            self._end(cancel)
            self._notice.show_error(error)

        def found(both: tuple[list[MediaFile], _Pairs]) -> None:
            sources, pairs = both
            self._end(cancel)
            if cancel.is_set():
                return
            if not pairs and (script := _script_among(sources)):
                self.script_given.emit(next((each.path for each in sources if each.path != script), None), script)
                return
            if pairs:  # as a command, it waits for the library to open
                self._client.submit(lambda _: self._background.post(partial(self._open, pairs)))
            if sources:
                self._client.submit(lambda queue: self._enqueue(queue, sources, order_from(settings)))
            elif not pairs:
                self._notice.say(self.tr("There are no recordings in that folder."), tone="warning")

        self._background.run(lambda: _paired(self._scan(paths, cancel)), found, failed)

    def stop(self) -> None:
        self._cancel_scans()
        while self._watchers:
            self._watchers.popitem()[1].stop()

    def _scan(self, paths: Iterable[Path], cancel: threading.Event) -> list[MediaFile]:
        """Nothing is queued before the end, so that cancelling a drive dropped by mistake leaves nothing behind."""
        sources: list[MediaFile] = []
        paths = list(paced(paths))
        if any(path.is_dir() for path in paced(paths)):
            self._background.post(partial(self._show_count, cancel, 0))
        shown_at = monotonic()
        for source in scan(paths, cancel):
            sources.append(source)
            if monotonic() - shown_at > 0.2:
                shown_at = monotonic()
                self._background.post(partial(self._show_count, cancel, len(sources)))
        return sources

    def _enqueue(self, queue: JobQueue, sources: list[MediaFile], order: Order) -> None:
        numbers = queue.add(sources, order)
        self._client.after_events(partial(self.added.emit, numbers[0]))

    def _open(self, pairs: _Pairs) -> None:
        def work(queue: JobQueue) -> tuple[list[int], list[Message]]:
            from offscribe_app.services.opening import open_transcript

            entries: list[int] = []
            problems: list[Message] = []

            def note(event: Event) -> None:  # damaged cues are kept with the transcript, and shown above it
                if isinstance(event, Message) and event.code is TextFileCode.ENCODING_ASSUMED:
                    problems.append(event)

            for path, recording in pairs:
                try:
                    entries.append(open_transcript(queue.library, path, recording, note).id)
                except OffscribeError as error:
                    problems.append(error.message)
            queue.refresh()
            return [job.id for job in queue.jobs() if job.entry and job.entry.id in entries], problems

        def done(result: tuple[list[int], list[Message]]) -> None:
            rows, problems = result
            self.banner.hide()
            if rows:
                self._client.after_events(partial(self.opened.emit, rows[0]))
            if problems:
                self._notice.say("\n".join(map(describe, problems[:3])), tone="warning" if rows else "error")

        def failed(error: Exception) -> None:
            self.banner.hide()
            self._notice.show_error(error)

        self.banner.progress(self.tr("Opening {0}…").format(pairs[0][0].name), None)  # a new film is read whole
        self._client.run(work, done, failed)

    def _show_count(self, cancel: threading.Event, count: int) -> None:
        if cancel in self._scans:
            self._scans[cancel] = count
            text = self.tr("Looking for recordings… {0} so far").format(number(sum(self._scans.values())))
            self.banner.progress(text, None, (self.tr("Cancel"), self._cancel_scans))

    def _cancel_scans(self) -> None:
        while self._scans:
            self._scans.popitem()[0].set()
        self.banner.hide()

    def _end(self, cancel: threading.Event) -> None:
        self._scans.pop(cancel, None)
        if not self._scans:
            self.banner.hide()

    def _pick(self, mode: QFileDialog.FileMode) -> None:
        preferences = self._preferences

        def picked(paths: list[Path]) -> None:
            if self._client.persistent:
                preferences.remember("last_folder", str(paths[0].parent))
            self.add(paths)

        groups = {
            self.tr("Audio, video and subtitles"): {*MEDIA_SUFFIXES, *READABLE_SUFFIXES},
            self.tr("Subtitles and transcripts"): set(READABLE_SUFFIXES),
            self.tr("All files"): {""},
        }
        kinds = ";;".join(f"{name} (*{' *'.join(sorted(suffixes))})" for name, suffixes in groups.items())
        folder = Path(preferences.recall("last_folder", "") or Path.home())
        is_folder = mode == QFileDialog.FileMode.Directory
        title = self.tr("Open a folder") if is_folder else self.tr("Open recordings or subtitles")
        pick(self._notice.window(), title, mode, picked, folder, "" if is_folder else kinds)

    def _copy_sample(self) -> list[Path]:
        """Among the user's recordings, so that its exports do not land inside the program."""
        copy = recordings_folder() / (self.tr("Sample") + ".ogg")
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(asset("sample.ogg"), copy)
        return [copy]

    def _watch(self) -> None:
        preferences, queue = self._preferences, self._client.queue
        wanted = set(preferences.settings.watched_folders)
        for folder in self._watchers.keys() - wanted:
            self._watchers.pop(folder).stop()
        if queue:
            for folder in wanted - self._watchers.keys():
                self._watchers[folder] = queue.watch(folder, lambda: order_from(preferences.settings))


def _script_among(sources: list[MediaFile]) -> Path | None:
    """One that comes alone, or with one recording."""
    few = sources if len(sources) <= 2 else []
    scripts = [source.path for source in few if source.path.suffix.lower() in SCRIPT_SUFFIXES]
    return scripts[0] if len(scripts) == 1 else None


def _paired(sources: list[MediaFile]) -> tuple[list[MediaFile], _Pairs]:
    """A recording that comes with its subtitles is not transcribed. The only one that was named needs no like name."""
    from offscribe_app.services.opening import recording_beside

    texts = [source.path for source in paced(sources) if source.path.suffix.lower() in READABLE_SUFFIXES]
    if not texts:
        return sources, []
    named = [source.path for source in sources if not source.only_found and source.path not in texts]
    pairs = [(path, named[0] if len(sources) == 2 and named else recording_beside(path)) for path in texts]
    taken = {path for pair in pairs for path in pair}
    return [source for source in sources if source.path not in taken], pairs


class DropTarget(QObject):
    """Accepts files that are dropped anywhere on the window."""

    dropped = Signal(object)  # an iterator of paths

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._has_files = False
        self.overlay = Label(self.tr("Drop to open or transcribe"), size=1.9, bold=True)
        self.overlay.setObjectName("dropveil")
        self.overlay.setParent(window)
        self.overlay.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.overlay.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.overlay.hide()
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.DragLeave, QEvent.Type.Drop):
            self.overlay.hide()
        if kind == QEvent.Type.DragEnter and isinstance(event, QDropEvent):
            self._has_files = bool(_file_urls(event))  # once, not at each move of the pointer
        if not (isinstance(event, QDropEvent) and self._has_files):
            return False
        # Never a move, whatever keys are held: the sender would then delete the recording.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if kind == QEvent.Type.Drop:
            # Some senders make their files only now. A generator, so that the scan's thread makes the paths.
            self.dropped.emit(Path(QUrl.fromEncoded(url).toLocalFile()) for url in _file_urls(event))
        else:
            self.overlay.setGeometry(self._window.rect().adjusted(8, self._window.menuBar().height() + 4, -8, -8))
            self.overlay.show()
            self.overlay.raise_()
        return True


def _file_urls(event: QDropEvent) -> list[bytes]:
    """Still encoded: `QMimeData.urls` would stall the window on a drop of thousands."""
    if not event.possibleActions() & Qt.DropAction.CopyAction:
        return []
    lines = bytes(event.mimeData().data("text/uri-list").data()).rstrip(b"\0").splitlines()
    return [line for line in lines if line[:5].lower() == b"file:"]
