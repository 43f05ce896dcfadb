"""What the Notes menu does: marking passages, and taking them out as quotes or clips."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, form, note, pick_new_file
from offscribe_app.gui.editor.draft import is_within
from offscribe_app.gui.editor.quotes import quotation, selected_times
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.gui.widgets import Banner
from offscribe_app.library.notes import PassageNote, PassageNotes
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.files import write_atomically

_CLIP_MARGIN = 0.15  # seconds on each side, since the times of words are not exact
_Change = Callable[[PassageNotes, int, PassageNote], None]


class NotesController(QObject):
    def __init__(
        self, loader: TranscriptLoader, commands: Commands, client: QueueClient, background: Background, notice: Banner
    ) -> None:
        super().__init__(loader)
        self._loader, self._commands, self._client = loader, commands, client
        self._background, self._notice = background, notice
        self._view, self._panel = loader.page.view, loader.page.notes
        self._transcript: int | None = None  # whose notes are shown
        self._later = QTimer(self, singleShot=True, interval=500)
        self._later.timeout.connect(lambda: self._panel.show_notes(self._panel.notes, self._view.draft))
        self._view.edited.connect(self._later.start)
        self._view.changed.connect(self._enable)
        loader.page.player.loaded.connect(self._enable)
        loader.page.tabs.currentChanged.connect(self._enable)
        loader.arrived.connect(self._on_arrived)
        loader.leaving.connect(self._on_leaving)
        commands.highlight.triggered.connect(self._toggle)
        commands.add_note.triggered.connect(lambda: self._ask_comment(self._at_cursor()))
        commands.go_to_notes.triggered.connect(self._panel.list.setFocus)
        commands.copy_quote.triggered.connect(self._copy_quote)
        commands.save_clip.triggered.connect(self._ask_clip)
        commands.export_quotes.triggered.connect(self._ask_export)
        self._panel.chosen.connect(self._go_to)
        self._panel.opened.connect(self._ask_comment)
        self._panel.deleted.connect(self._delete)
        self._enable()

    def _enable(self) -> None:
        commands, page = self._commands, self._loader.page
        has_text = self._transcript is not None and bool(self._view.draft.runs) and not page.subtitles_shown
        for action in (commands.highlight, commands.add_note, commands.copy_quote):
            action.setEnabled(has_text)
        commands.save_clip.setEnabled(has_text and page.player.available)
        for action in (commands.go_to_notes, commands.export_quotes):
            action.setEnabled(has_text and bool(self._panel.notes))

    def _on_arrived(self) -> None:
        if (job := self._loader.job) and job.entry:
            self._transcript = job.entry.id
            self._client.submit(partial(self._read, job.entry.id))
            self._enable()

    def _on_leaving(self) -> None:
        self._transcript = None
        self._show(None, [])

    def _read(self, transcript: int, queue: JobQueue) -> None:
        self._background.post(partial(self._show, transcript, queue.library.notes.of(transcript)))

    def _show(self, transcript: int | None, notes: list[PassageNote]) -> None:
        if transcript == self._transcript:
            self._view.marks.notes = notes
            self._view.viewport().update()
            self._panel.show_notes(notes, self._view.draft)
            self._enable()

    def _write(self, change: _Change, transcript: int | None, passage: PassageNote) -> None:
        if transcript is not None:
            self._client.submit(lambda queue: change(queue.library.notes, transcript, passage))
            self._client.submit(partial(self._read, transcript))

    def _at_cursor(self) -> PassageNote:
        """The selected words, or else the moment at the cursor; with its comment, if it is marked already."""
        cursor, times = self._view.textCursor(), selected_times(self._view)
        if not (cursor.hasSelection() and times):
            times = (self._view.draft.time_at(cursor.position()),) * 2
        return next((each for each in self._panel.notes if each[:2] == times), PassageNote(*times))

    def _toggle(self) -> None:
        if (passage := self._at_cursor()) in self._panel.notes:
            self._delete(passage)
        else:
            self._write(PassageNotes.put, self._transcript, passage)

    def _delete(self, passage: PassageNote) -> None:
        transcript = self._transcript

        def undo() -> None:
            self._notice.hide()
            self._write(PassageNotes.put, transcript, passage)

        self._write(PassageNotes.delete, transcript, passage)
        if passage.comment:
            self._notice.say(self.tr("The note was deleted."), (self.tr("Undo"), undo), tone="neutral")

    def _ask_comment(self, passage: PassageNote) -> None:
        dialog, field = Dialog(self._view.window(), self.tr("Note")), QLineEdit(passage.comment)
        quote, transcript = self._quote(passage.start, passage.end), self._transcript
        shown = note(quote if len(quote) < 300 else f"{quote[:280]}…")
        dialog.build(shown, form((self.tr("&Note"), field)), action=self.tr("Save"), width=520)
        put = partial(self._write, PassageNotes.put, transcript)
        dialog.accepted.connect(lambda: put(passage._replace(comment=field.text().strip())))
        dialog.open()

    def _go_to(self, passage: PassageNote) -> None:
        draft = self._view.draft
        first, last = draft.word_near(passage.start), draft.word_near(passage.end)
        if first and last:
            words = [each for each in draft.spans(first.first, last.last) if is_within(each.word, *passage[:2])]
            marked = words and passage.start < passage.end
            self._view.select(*((words[0].first, words[-1].last) if marked else (first.first, first.first)))
        self._loader.page.player.seek(passage.start)

    def _quote(self, start: float, end: float) -> str:
        return quotation(self._view.draft, start, end, self._loader.job.name if self._loader.job else "")

    def _copy_quote(self) -> None:
        if times := selected_times(self._view):
            QApplication.clipboard().setText(self._quote(*times))
            self._notice.say(self.tr("The quote was copied."), brief=True)

    def _ask_export(self) -> None:
        if job := self._loader.job:
            entries = ([self._quote(start, end), comment] for start, end, comment in self._panel.notes)
            content = "\n\n".join("\n".join(filter(None, entry)) for entry in entries) + "\n"
            write = partial(write_atomically, content=content.encode(errors="replace"))
            usual = job.path.with_name(self.tr("{0} quotes").format(job.path.stem) + ".txt")
            title = self.tr("Export the quotes")
            pick_new_file(self._view.window(), title, usual, partial(self._save, write), replaces=True)

    def _ask_clip(self) -> None:
        job, times, track = self._loader.job, selected_times(self._view), self._loader.track
        if not (job and times):
            return
        start, end, monitor = max(0.0, times[0] - _CLIP_MARGIN), times[1] + _CLIP_MARGIN, self._background.monitor()

        def write(target: Path) -> None:
            from offscribe_app.services.clips import save_clip

            save_clip(job.path, track, target, monitor, start, end)

        usual = job.path.with_name(f"{job.path.stem} {clock(times[0]).replace(':', '.')}.wav")
        title = self.tr("Save the sound as a clip")  # it replaces no file, since that could be a recording
        pick_new_file(self._view.window(), title, usual, partial(self._save, write), replaces=False)

    def _save(self, write: Callable[[Path], None], path: Path) -> None:
        def failed(error: Exception) -> None:
            sentence = self.tr("{0} cannot be saved: {1}. Choose another folder.")
            self._notice.show_error(sentence.format(path.name, error.strerror) if isinstance(error, OSError) else error)

        self._notice.progress(self.tr("Saving {0}…").format(path.name), None)
        saved = self.tr("Saved {0}.").format(path.name)
        self._background.run(partial(write, path), lambda _: self._notice.say(saved), failed)
