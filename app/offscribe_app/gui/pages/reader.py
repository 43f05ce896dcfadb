"""Keeps the transcript page on the chosen job: loads its text and sound, follows its progress, saves its edits."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from offscribe_app.gui.editor.draft import Draft
from offscribe_app.gui.editor.runs import segments_of
from offscribe_app.gui.editor.saver import Saver, Stored
from offscribe_app.gui.pages.job_notes import JobNotes
from offscribe_app.gui.pages.sound_loader import SoundLoader
from offscribe_app.gui.pages.transcript import TranscriptPage
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.system.background import Result
from offscribe_app.services.events import Event, Job, JobChanged, State, TextRecognised
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.transcript.transcript import Transcript


class Reader(QObject):
    def __init__(self, shared: Shared, page: TranscriptPage, saver: Saver) -> None:
        super().__init__(page)
        self._shared, self._page, self._saver = shared, page, saver
        self._notes = JobNotes(page, shared.commands)
        self.job: Job | None = None
        self._transcript: Transcript | None = None
        self._stored: Stored | None = None
        self._moment: float | None = None
        self._turn = 0  # counts the loads, so that a slow one cannot overwrite a later one
        self._sound = SoundLoader(shared, page)
        self._catch_up = QTimer(self, singleShot=True, interval=100)  # a resumed job tells all its text in a burst
        self._catch_up.timeout.connect(self._reload_unfinished)
        shared.session.told.connect(self._on_event)
        page.view.edited.connect(self._on_edited)

    def show(self, job: Job | None) -> None:
        if job and self.job and job.id == self.job.id:
            return
        page = self._page
        self._saver.hurry()
        self.job, self._transcript, self._stored, self._moment = job, None, None, None
        self._turn += 1
        page.view.show_draft(self._draft(), editable=False)
        self._sound.clear()
        if job:
            self._notes.show(job, None)
            self._load_text(job)

    def go_to(self, seconds: float) -> None:
        """Now, or as soon as the text and the sound are there."""
        self._moment = seconds
        self._page.player.seek(seconds)

    def leave_unexplained(self, message: str) -> None:
        """Jobs that failed with this message get no banner of their own."""
        if message != self._notes.explained_elsewhere:
            self._notes.explained_elsewhere = message
            if self.job:
                self._notes.show(self.job, self._transcript)

    def _draft(self) -> Draft:
        return Draft(one_a_line=self._shared.commands.segments.isChecked())

    def _in_background(self, work: Callable[[], Result], done: Callable[[Result], None]) -> None:
        turn = self._turn

        def deliver(result: Result) -> None:
            if turn == self._turn:
                done(result)

        self._shared.background.run(work, deliver, self._shared.complain)

    def _load_text(self, job: Job) -> None:
        self._turn += 1
        queue, one_a_line = self._shared.session.queue, self._shared.commands.segments.isChecked()
        if queue and job.entry:
            self._in_background(partial(self._read, queue, job.entry.id, one_a_line), self._show_transcript)
        elif queue:
            told = tuple(self._shared.session.live_text.get(job.id, ()))
            self._in_background(
                lambda: Draft(told or queue.text_so_far(job.id), one_a_line=one_a_line), self._show_unfinished
            )

    def _reload_unfinished(self) -> None:
        if self.job and not self.job.entry:
            self._load_text(self.job)

    def _read(self, queue: JobQueue, number: int, one_a_line: bool) -> tuple[Transcript, Stored, Draft]:
        self._saver.wait()
        entry, transcript = queue.library.transcripts.entry(number), queue.library.transcripts.load(number)
        fresh = Stored(queue.library, number, entry.version if entry else 0, transcript.segments)
        stored = self._saver.unsaved.get(number) or fresh
        waiting = stored.wanted  # edits that a full disk has not let through yet
        return transcript, stored, Draft(segments_of(waiting) if waiting else stored.segments, one_a_line=one_a_line)

    def _show_transcript(self, loaded: tuple[Transcript, Stored, Draft]) -> None:
        assert self.job
        self._transcript, self._stored, draft = loaded
        view = self._page.view
        place = view.place()
        view.show_draft(draft, editable=_is_settled(self.job), duration=self._transcript.duration)
        view.go_to_place(place)
        self._notes.show(self.job, self._transcript)
        self._load_sound(self.job)
        if self._moment is not None:
            view.follow(self._moment, jumped=True)
            self._moment = None

    def _show_unfinished(self, draft: Draft) -> None:
        assert self.job
        view = self._page.view
        place = view.place()
        view.show_draft(draft, editable=False, duration=self.job.duration or 0.0)
        view.go_to_place(place)
        if len(self._shared.session.live_text.get(self.job.id, ())) > len(draft.runs):
            self._catch_up.start()
        self._load_sound(self.job)

    def _load_sound(self, job: Job, *, afresh: bool = False) -> None:
        options = self._transcript.options if self._transcript else job.order and job.order.options
        self._sound.want(job.path, options.track if options else None, afresh=afresh)

    def _on_event(self, event: Event) -> None:
        if self.job and isinstance(event, JobChanged) and event.job.id == self.job.id:
            self._on_changed(self.job, event.job)
        elif self.job and isinstance(event, TextRecognised) and event.job == self.job.id and not self.job.entry:
            if event.segments[0].id == len(self._page.view.draft.runs) > 0:
                self._page.view.extend(event.segments)
            elif not self._catch_up.isActive():
                self._catch_up.start()

    def _on_changed(self, old: Job, job: Job) -> None:
        self.job = job
        another = job.entry and (not old.entry or old.entry.id != job.entry.id)
        if another or self._changed_elsewhere(job) or (job.entry and _is_settled(job) and not _is_settled(old)):
            self._page.view.set_editable(False)
            self._load_text(job)
        elif not _is_settled(job) and not self._page.view.isReadOnly():
            self._saver.hurry()
            self._page.view.set_editable(False)
        if job.source != old.source or (job.duration and not old.duration and not self._page.player.available):
            self._load_sound(job, afresh=True)
        self._notes.show(job, self._transcript)

    def _changed_elsewhere(self, job: Job) -> bool:
        """By the command line, say. Edits are saved by their place in the text, so they must not meet a stale copy."""
        stored = self._stored
        return bool(stored and job.entry and stored.wanted is None and job.entry.version > stored.version)

    def _on_edited(self) -> None:
        if self._stored:
            self._saver.save(self._stored, self._page.view.draft.runs)


def _is_settled(job: Job) -> bool:
    """Whether the queue will leave its text alone."""
    return not job.state.pending and job.state is not State.PAUSED
