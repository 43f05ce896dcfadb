"""“I have the text”: asks for a recording and its script or subtitles, and queues the job."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, form, note, pick, translate
from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Button, ElidedLabel, Grow, row
from offscribe_app.library.settings import Settings
from offscribe_app.services.jobs import ALIGN, Job, order_from
from offscribe_app.services.queue import JobQueue
from offscribe_app.services.scan import source_at
from offscribe_recognizer.audio.filetypes import MEDIA_SUFFIXES
from offscribe_recognizer.transcript.formats import READABLE_SUFFIXES, SCRIPT_SUFFIXES, SubtitleStyle, render


class AlignController(QObject):
    added = Signal(int)

    def __init__(self, rows: JobList, commands: Commands, preferences: Preferences, client: QueueClient) -> None:
        super().__init__(rows)
        self._rows, self._preferences, self._client = rows, preferences, client
        commands.align.triggered.connect(lambda: self.ask())

    def ask(self, recording: Path | None = None, text: Path | None = None) -> None:
        """What is not given comes from the chosen row: its recording, and its cues if they are from a subtitle file."""
        job = None if recording else self._rows.current_job()
        if job and (not job.entry or job.entry.has_recording):
            recording = job.path
        dialog = AlignDialog(self._rows.window(), recording, text)
        dialog.accepted.connect(lambda: self._add(dialog))
        dialog.open()
        if job and not text:
            self._client.submit_after_edits(partial(self._offer_cues, job, dialog))

    def _offer_cues(self, job: Job, dialog: "AlignDialog", queue: JobQueue) -> None:
        from offscribe_recognizer.transcript.parts import SUBTITLE_FILE

        def offer(cues: str) -> None:
            if dialog in self._rows.window().findChildren(AlignDialog) and not dialog.pasted.toPlainText():
                dialog.pasted.setPlainText(cues)

        if job.entry and job.entry.model == SUBTITLE_FILE.name:
            cues = render(queue.library.transcripts.load(job.entry.id), "srt", SubtitleStyle(speaker_names=False))
            self._client.after_events(partial(offer, cues.decode("utf-8-sig")))

    def _add(self, dialog: "AlignDialog") -> None:
        assert dialog.recording.path
        text = dialog.text.path or dialog.pasted.toPlainText()
        self._client.submit(partial(self._enqueue, dialog.recording.path, text, self._preferences.settings))

    def _enqueue(self, recording: Path, text: Path | str, settings: Settings, queue: JobQueue) -> None:
        order = replace(order_from(replace(settings, task="transcribe")), kind=ALIGN)
        order = replace(order, text_file=text) if isinstance(text, Path) else replace(order, pasted_text=text)
        (number,) = queue.add([source_at(recording)], order)
        self._client.after_events(partial(self.added.emit, number))


class AlignDialog(Dialog):
    def __init__(self, parent: QWidget, recording: Path | None, text: Path | None) -> None:
        super().__init__(parent, translate("Dialog", "I have the text"))
        self.recording = FileField(self.tr("Audio and video"), tuple(MEDIA_SUFFIXES), recording)
        self.text = FileField(self.tr("Scripts and subtitles"), (*SCRIPT_SUFFIXES, *READABLE_SUFFIXES), text)
        self.text.folder = recording and recording.parent
        self.pasted = QPlainTextEdit(placeholderText=self.tr("Or paste the text here"), tabChangesFocus=True)
        self.pasted.setAccessibleName(self.tr("Pasted text"))
        about = self.tr(
            "A script (Word, Markdown or plain text) gets times and keeps its own spelling. Subtitles that are out of "
            "sync are put right. Your file is not changed."
        )
        fields = form((self.tr("&Recording"), self.recording), (self.tr("&Text"), self.text))
        self.build(note(about), fields, Grow(self.pasted), action=self.tr("Align"), width=520)
        self.recording.chosen.connect(self._on_recording)
        self.text.chosen.connect(self.pasted.clear)
        self.text.chosen.connect(self._enable)
        self.pasted.textChanged.connect(self._on_pasted)
        self._enable()

    def _on_recording(self) -> None:
        self.text.folder = self.recording.folder
        self._enable()

    def _on_pasted(self) -> None:
        if not self.pasted.document().isEmpty():
            self.text.show_path(None)
        self._enable()

    def _enable(self) -> None:
        self.confirm.setEnabled(bool(self.recording.path and (self.text.path or not self.pasted.document().isEmpty())))


class FileField(QWidget):
    chosen = Signal()

    def __init__(self, kind: str, suffixes: tuple[str, ...], path: Path | None) -> None:
        super().__init__()
        self.folder: Path | None = None  # where the search starts
        self._name = ElidedLabel()
        others = self.tr("All files")
        kinds = f"{kind} (*{' *'.join(sorted(suffixes))});;{others} (*)"
        mode = QFileDialog.FileMode.ExistingFile
        self.button = Button(self.tr("Choose…"), lambda: pick(self, kind, mode, self._take, self.folder, kinds))
        self.setLayout(row(Grow(self._name), self.button))
        self.setFocusProxy(self.button)
        self.show_path(path)

    def show_path(self, path: Path | None) -> None:
        self.path, self.folder = path, path.parent if path else self.folder
        self._name.setText(path.name if path else self.tr("No file is chosen"))

    def _take(self, paths: list[Path]) -> None:
        self.show_path(paths[0])
        self.chosen.emit()
