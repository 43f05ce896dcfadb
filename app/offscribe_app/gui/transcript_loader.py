"""Keeps the transcript page on the chosen job: loads its text and sound, follows its progress, saves its edits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from offscribe_app.gui.background import Background, Result
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.document import UndoStack
from offscribe_app.gui.editor.draft import Draft, same_segment, segments_of
from offscribe_app.gui.editor.saver import StoredTranscript
from offscribe_app.gui.playback.conversion import PlayableCopy
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.transcript_page import TranscriptPage
from offscribe_app.gui.widgets import Banner
from offscribe_app.services.jobs import Job, JobChanged, QueueEvent, State, TextRecognised
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.audio.messages import Unreadable
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.transcript.fillers import without_fillers
from offscribe_recognizer.transcript.transcript import Transcript

_SETTLE_MS = 80  # while an arrow key is held in the list, the recordings that fly by are not opened
_MOST_UNDO_STACKS = 10
_Loaded = tuple[Transcript, StoredTranscript, Draft, UndoStack | None]
_TrackOfFile = tuple[Path, int | str | None]


class TranscriptLoader(QObject):
    leaving = Signal()  # the page still shows the transcript
    arrived = Signal(bool)  # a transcript is shown; true if the view has its place already

    def __init__(
        self, page: TranscriptPage, commands: Commands, client: QueueClient, background: Background, notice: Banner
    ) -> None:
        super().__init__(page)
        self.page, self._commands, self._client = page, commands, client
        self._background, self._saver, self._notice = background, client.saver, notice
        self.job: Job | None = None
        self._transcript: Transcript | None = None
        self._stored: StoredTranscript | None = None
        self._edited: dict[int, tuple[Draft, UndoStack]] = {}  # by transcript, the latest last
        self._moment: float | None = None
        self._generation = 0  # counts the loads, so that a slow one cannot overwrite a later one
        self._sound: _TrackOfFile | None = None  # what the player has, or is about to get
        self._copy = PlayableCopy(page.player, background)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._find_track)
        self._catch_up = QTimer(self, singleShot=True, interval=100)  # a resumed job sends all its text in a burst
        self._catch_up.timeout.connect(self._reload_unfinished)
        self._client.received.connect(self._on_event)
        client.closing.connect(self._edited.clear)
        page.view.edited.connect(self._on_edited)
        commands.remove_fillers.triggered.connect(self._remove_fillers)

    def show(self, job: Job | None) -> None:
        if job and self.job and job.id == self.job.id:
            return
        page = self.page
        page.subtitles.editor.finish()
        self._saver.save_now()
        if self._stored:
            self.leaving.emit()
        self.job, self._transcript, self._stored, self._moment, self._sound = job, None, None, None, None
        self._generation += 1
        page.view.show_draft(Draft(one_a_line=self._commands.segments.isChecked()), editable=False)
        page.player.load(None)
        self._copy.discard()
        page.bar.waveform.load(None)
        page.sound.hide()
        if job:
            self.page.show_job(job, None)
            self._load_text(job)

    @property
    def track(self) -> int | str | None:
        return self._sound[1] if self._sound else None

    def go_to(self, seconds: float) -> None:
        """Now, or as soon as the text and the sound are there."""
        self._moment = seconds
        self.page.player.seek(seconds)
        self.page.subtitles.go_to(seconds)

    def show_queue_paused(self, paused: bool) -> None:
        if paused != self.page.queue_paused:
            self.page.queue_paused = paused
            if self.job:
                self.page.show_job(self.job, self._transcript)

    def hide_failure(self, message: Message | None) -> None:
        """Jobs that failed with this message get no banner of their own."""
        if message != self.page.explained_elsewhere:
            self.page.explained_elsewhere = message
            if self.job:
                self.page.show_job(self.job, self._transcript)

    def _in_background(self, work: Callable[[], Result], done: Callable[[Result], None], *, imports: bool) -> None:
        generation = self._generation

        def deliver(result: Result) -> None:
            if generation == self._generation:
                done(result)

        self._background.run(work, deliver, self._notice.show_error, imports=imports)

    def _load_text(self, job: Job) -> None:
        self._generation += 1
        queue, one_a_line = self._client.queue, self._commands.segments.isChecked()
        if queue and job.entry:
            read = partial(self._read, queue, job.entry.id, one_a_line)
            self._in_background(read, self._show_transcript, imports=False)
        elif queue:
            model = job.order.setup.model if job.order else None
            received = tuple(self._client.live_text.get(job.id, ()))

            def read_so_far() -> Draft:
                return Draft(received or queue.text_so_far(job.id), one_a_line=one_a_line, model=model or "")

            self._in_background(read_so_far, self._show_unfinished, imports=True)

    def _reload_unfinished(self) -> None:
        if self.job and not self.job.entry:
            self._load_text(self.job)

    def _read(self, queue: JobQueue, number: int, one_a_line: bool) -> _Loaded:
        self._saver.wait()
        entry, transcript = queue.library.transcripts.entry(number), queue.library.transcripts.load(number)
        fresh = StoredTranscript(queue.library, number, entry.version if entry else 0, transcript.segments)
        stored = self._saver.unsaved.get(number) or fresh
        waiting = stored.wanted  # edits that are not saved yet, as on a full disk
        segments = stored.segments if waiting is None else segments_of(waiting)
        if kept := self._edited.get(number):  # its undo steps hold unless something else has changed the text since
            left = segments_of(kept[0].runs)
            if len(left) == len(segments) and all(map(same_segment, left, segments)):
                return transcript, stored, *kept
        return transcript, stored, Draft(segments, one_a_line=one_a_line, model=transcript.model.name), None

    def _show_transcript(self, loaded: _Loaded) -> None:
        assert self.job
        is_new, asked = self._stored is None and not self.page.view.draft.runs, self._moment is not None
        self._transcript, self._stored, draft, history = loaded
        view = self.page.view
        draft.lay_out(self._commands.segments.isChecked())
        view.show_draft(draft, editable=_is_settled(self.job), duration=self._transcript.duration, history=history)
        self.page.show_job(self.job, self._transcript)
        self._load_sound(self.job)
        if self._moment is not None:
            view.follow(self._moment, jumped=True)
            self._moment = None
        self.arrived.emit(asked or not is_new)
        if self._changed_elsewhere(self.job):  # while it was being read
            self._on_changed(self.job, self.job)

    def _show_unfinished(self, draft: Draft) -> None:
        assert self.job
        self.page.view.show_draft(draft, editable=False, duration=self.job.duration or 0.0)
        if len(self._client.live_text.get(self.job.id, ())) > len(draft.runs):
            self._catch_up.start()
        self._load_sound(self.job)

    def _load_sound(self, job: Job, *, reload: bool = False) -> None:
        options = self._transcript.options if self._transcript else job.order and job.order.options
        wanted = (job.path, options.track if options else None)
        if job.entry and not job.entry.has_recording:
            sentence = self.tr("These subtitles have no recording yet. Choose it to see the picture and the sound.")
            self.page.sound.say(sentence, (self.tr("Choose…"), self._commands.locate.trigger))
        elif reload or wanted != self._sound:
            self._sound = wanted
            self._settle.start()

    def _find_track(self) -> None:
        if wanted := self._sound:
            # The job's row reports a file that cannot be read.
            self._background.run(partial(_playable, *wanted), partial(self._show_sound, wanted), lambda _: None)

    def _show_sound(self, wanted: _TrackOfFile, found: tuple[int, bool] | None) -> None:
        page, path = self.page, wanted[0]
        if wanted is not self._sound:
            return
        if found is None:
            sentence = self.tr("The recording is no longer in {0}, so it cannot be played.").format(path.parent)
            locate = (self.tr("Locate…"), self._commands.locate.trigger)
            page.sound.say(sentence, locate, tone="warning", dismissable=False)
        else:
            page.sound.hide()
            track, as_it_is = found
            page.player.load(path if as_it_is else None, track, page.player.position)
            self._copy.discard()
            if not as_it_is:
                self._copy.make(path, track)
            page.bar.waveform.load(path, track)

    def _on_event(self, event: QueueEvent) -> None:
        if self.job and isinstance(event, JobChanged) and event.job.id == self.job.id:
            self._on_changed(self.job, event.job)
        elif self.job and isinstance(event, TextRecognised) and event.job == self.job.id and not self.job.entry:
            if event.segments[0].id == len(self.page.view.draft.runs) > 0:
                self.page.view.extend(event.segments)
            elif not self._catch_up.isActive():
                self._catch_up.start()

    def _on_changed(self, old: Job, job: Job) -> None:
        self.job = job
        another = job.entry and (not old.entry or old.entry.id != job.entry.id)
        if another or self._changed_elsewhere(job) or (job.entry and _is_settled(job) and not _is_settled(old)):
            self.page.view.set_editable(False)
            self._load_text(job)
        elif not _is_settled(job) and self.page.view.editable:
            self.page.subtitles.editor.finish()
            self._saver.save_now()
            self.page.view.set_editable(False)
        if job.source != old.source or (job.duration and not old.duration and not self.page.player.available):
            self._load_sound(job, reload=True)
        self.page.show_job(job, self._transcript)

    def _changed_elsewhere(self, job: Job) -> bool:
        """By the command line, say. Edits are saved by their place in the text, so they must not meet a stale copy."""
        stored = self._stored
        return bool(stored and job.entry and stored.wanted is None and job.entry.version > stored.version)

    def _remove_fillers(self) -> None:
        view = self.page.view
        self.page.subtitles.editor.finish()
        if self._transcript:
            cleaned = without_fillers(replace(self._transcript, segments=segments_of(view.draft.runs)))
            if splice := edits.rewritten(view.draft, cleaned.segments):
                view.edit_in_place(splice)
            else:
                self._notice.say(self.tr("There is no “uh” or “um” in this transcript."), brief=True)

    def _on_edited(self) -> None:
        if self._stored:
            self._saver.save(self._stored, self.page.view.draft.runs)
            self._edited.pop(self._stored.number, None)
            self._edited[self._stored.number] = self.page.view.draft, self.page.view.content.history
            if len(self._edited) > _MOST_UNDO_STACKS:
                del self._edited[next(iter(self._edited))]


def _is_settled(job: Job) -> bool:
    """Whether the queue will leave its text alone."""
    return not job.state.pending and job.state is not State.PAUSED


def _playable(path: Path, track: int | str | None) -> tuple[int, bool] | None:
    """The track's number and whether the player can be trusted with the file. None if it has gone.

    The player gets only what our own reader accepts, so never a playlist.
    """
    from offscribe_recognizer.audio.recording import ffmpeg_reads, list_tracks
    from offscribe_recognizer.audio.tracks import choose_track

    if not path.is_file():
        return None
    tracks = list_tracks(path)
    try:
        chosen = choose_track(tracks, track)
    except Unreadable:  # another file was located in its place
        chosen = choose_track(tracks, None)
    return chosen.number, ffmpeg_reads(path)
