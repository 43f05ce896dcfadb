"""Transcribes the selected words again, and puts the result into the text, which may be edited meanwhile."""

from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import LanguageChoice, QualityChoice, model_name
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, form, heading, note, translate
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft, same_segment, segments_of
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.gui.widgets import Banner, Label
from offscribe_app.gui.wording import download_text
from offscribe_app.library.settings import Settings
from offscribe_app.services.jobs import Job, JobsRemoved, PassageHeard, QueueEvent, State
from offscribe_app.services.passages import PASSAGE
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.models.catalogue import AUTO
from offscribe_recognizer.transcript.doubts import rule_for
from offscribe_recognizer.transcript.text import one_line, text_of, words_of
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_recognizer.transcript.passages import Selection

_QUOTED_LETTERS = 240


def selected_passage(draft: Draft, start: int, end: int) -> "Selection | None":
    """The words between two positions; if there are none, the whole segment there."""
    from offscribe_recognizer.transcript.passages import Selection

    chosen = [span for span in draft.spans(start, end) if span.first < end and span.last > start and start < end]
    first = draft.run_after(chosen[0].first if chosen else start)
    last = draft.run_before(chosen[-1].last) if chosen else first
    whole = segments_of(draft.runs)
    skipped = sum(bool(run.body.strip()) for run in draft.runs[:first])
    count = sum(bool(run.body.strip()) for run in draft.runs[first : last + 1])
    if not (segments := whole[skipped : skipped + count]):
        return None
    earliest = whole[skipped - 1].end if skipped else 0.0
    latest = whole[skipped + count].start if skipped + count < len(whole) else inf
    before = sum(draft.start(first) + span.first < chosen[0].first for span in draft.runs[first].spans) if chosen else 0
    after = sum(draft.start(last) + span.last > chosen[-1].last for span in draft.runs[last].spans) if chosen else 0
    return Selection(segments, before, sum(len(words_of(each)) for each in segments) - after, earliest, latest)


@dataclass(eq=False)
class _PendingPassage:
    row: int
    transcript: int
    passage: "Selection"
    settings: Settings
    with_context: bool
    job: int | None = None
    heard: Transcript | None = None  # it waits here while another transcript is open


class PassageController(QObject):
    """One passage at a time."""

    def __init__(
        self,
        loader: TranscriptLoader,
        commands: Commands,
        inventory: Inventory,
        client: QueueClient,
        background: Background,
    ) -> None:
        super().__init__(loader)
        self._view, self._loader, self._commands = loader.page.view, loader, commands
        self._inventory, self._client = inventory, client
        self._request: _PendingPassage | None = None
        self._model = AUTO  # the last one chosen here
        self.banner = Banner()
        loader.page.add_below_text(self.banner)
        commands.passage_again.triggered.connect(lambda: background.when_ready(self._ask))
        client.unlisted_changed.connect(self._on_job_changed)
        client.received.connect(self._on_event)
        client.closing.connect(self._end)
        loader.arrived.connect(self._apply)
        for outdated in (loader.leaving, self._view.edited):
            outdated.connect(lambda: self.banner.setVisible(self._request is not None))
        for changed in (self._view.changed, loader.page.tabs.currentChanged):
            changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        job, page = self._loader.job, self._loader.page
        possible = bool(job and job.entry and job.entry.has_recording) and not self._view.isReadOnly()
        self._commands.passage_again.setEnabled(possible and not (self._request or page.subtitles_shown))

    def _ask(self) -> None:
        job, cursor = self._loader.job, self._view.textCursor()
        if not (job and job.entry and self._view.draft.runs):
            return
        if passage := selected_passage(self._view.draft, cursor.selectionStart(), cursor.selectionEnd()):
            entry, inventory = job.entry, self._inventory
            dialog = PassageDialog(self._view.window(), inventory, passage, self._model, entry.language)

            def start() -> None:
                self._model, language = dialog.quality.currentData(), dialog.language.currentData()
                settings = replace(inventory.preferences.settings, model=self._model, language=language)
                self._start(_PendingPassage(job.id, entry.id, passage, settings, language == entry.language))

            dialog.accepted.connect(start)
            dialog.open()

    def _start(self, request: _PendingPassage) -> None:
        def add(queue: JobQueue) -> None:
            try:
                clip = request.passage.clip(with_context=request.with_context)
                queue.transcribe_passage(request.row, clip, request.settings)
            except OffscribeError as error:  # a faulty vocabulary
                self._client.after_events(partial(self._fail, describe(error)))

        self._request = request
        self._enable()
        self._show_progress()
        self._client.submit(add)

    def _show_progress(self, text: str = "", fraction: float | None = None) -> None:
        text = text or self.tr("Transcribing the passage again…")
        self.banner.progress(text, fraction, (self.tr("Cancel"), self._cancel))

    def _cancel(self) -> None:
        if request := self._request:
            self._end()
            self._client.submit(lambda queue: queue.cancel_unlisted(request.row, PASSAGE))

    def _on_job_changed(self, job: Job) -> None:
        if (request := self._request) and job.kind == PASSAGE:
            if request.job is None and job.state is State.WAITING:
                request.job = job.id
            elif job.id == request.job and job.state is State.FAILED and job.problem:
                self._fail(describe(job.problem))

    def _on_event(self, event: QueueEvent) -> None:
        if not (request := self._request):
            return
        match event:
            case PassageHeard(job, transcript) if job.id == request.job:
                request.heard = transcript
                self._apply()
            case JobsRemoved(ids=numbers) if request.row in numbers:
                self._cancel()
            case Progress(Stage.DOWNLOADING) if not request.heard:
                self._show_progress(*download_text(event))
            case Progress(Stage.READY | Stage.PREPARING) if not request.heard:
                self._show_progress()

    def _apply(self) -> None:
        request, shown = self._request, self._loader.job
        if not (request and (heard := request.heard)):
            return
        if not heard.complete:
            self._fail(self.tr("Some of its speech could not be transcribed."))
        elif not heard.segments:
            self._fail(self.tr("No speech was found in it."))
        elif shown and shown.entry and shown.entry.id == request.transcript and not self._view.isReadOnly():
            self._replace(request, heard)
        else:
            sentence = self.tr("The passage is ready. It is put in when you open its transcript again.")
            self.banner.say(sentence, (self.tr("Cancel"), self._end), tone="neutral", dismissable=False)

    def _replace(self, request: _PendingPassage, heard: Transcript) -> None:
        view, old = self._view, request.passage.segments
        now = segments_of(view.draft.runs)
        starts = (index for index in range(len(now) - len(old) + 1) if now[index].start == old[0].start)
        index = next((index for index in starts if all(map(same_segment, now[index : index + len(old)], old))), None)
        adopted = [view.draft.doubt_rule.adopted(each, rule_for(heard.model.name)) for each in heard.segments]
        new = request.passage.rewritten(adopted, with_context=request.with_context)
        model, text = model_name(heard.model.name), _shortened("".join(each.text for each in new))
        self._end()
        if index is None:
            sentence = self.tr("You changed the passage meanwhile, so it stays as it is. {0} heard: “{1}”")
            self.banner.say(sentence.format(model, text), tone="warning")
        elif "".join(each.text for each in new).split() == "".join(each.text for each in old).split():
            self.banner.say(self.tr("{0} heard the same words.").format(model), tone="neutral")
        else:
            view.edit_in_place(edits.rewritten(view.draft, [*now[:index], *new, *now[index + len(old) :]]))
            before = _shortened("".join(each.text for each in old))
            self.banner.say(self.tr("Transcribed again. Undo brings back: “{0}”").format(before))

    def _fail(self, reason: str) -> None:
        self._end()
        self.banner.say(self.tr("The passage stays as it was. {0}").format(reason), tone="warning")

    def _end(self) -> None:
        self._request = None
        self.banner.hide()
        self._enable()


def _shortened(text: str) -> str:
    text, half = one_line(text), _QUOTED_LETTERS // 2
    return text if len(text) <= _QUOTED_LETTERS else f"{text[:half]} … {text[-half:]}"


class PassageDialog(Dialog):
    def __init__(
        self, parent: QWidget, inventory: Inventory, passage: "Selection", model: str, language: str | None
    ) -> None:
        super().__init__(parent, translate("Dialog", "Transcribe the passage again"))
        self.quality, self.language = QualityChoice(inventory, model), LanguageChoice(language)
        words = passage.words[passage.first : passage.last]
        fields = form((self.tr("&Quality"), self.quality), (self.tr("&Language"), self.language))
        effect = self.tr("Only these words are replaced, and you can undo it. You can go on editing meanwhile.")
        times, quote = f"{clock(words[0].start)} – {clock(words[-1].end)}", Label(_shortened(text_of(words)), wrap=True)
        self.build(heading(times), quote, fields, note(effect), action=self.tr("Transcribe"), width=480)
