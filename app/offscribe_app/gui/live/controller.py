"""Passes the Record commands to the `LiveRecorder`, and shows what that reports on the page and the caption strip."""

from collections import deque
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import language_name, model_name
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.live.options import RecordingOptions, chosen_source, remember_source
from offscribe_app.gui.live.page import LivePage
from offscribe_app.gui.live.strip import CaptionStrip
from offscribe_app.gui.problems import describe, describe_line
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner, Remedy
from offscribe_app.gui.wording import dotted, download_text
from offscribe_app.home import recordings_folder
from offscribe_app.services.jobs import order_from
from offscribe_app.services.live import LiveRecorder, LiveState
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning


class RecordingController(QObject):
    """Its `on_` methods are those of `LiveObserver`."""

    running_changed = Signal(bool)
    recorded = Signal(list)  # files for the queue
    kept = Signal(int)  # the job of a finished live transcript

    def __init__(
        self, commands: Commands, background: Background, inventory: Inventory, client: QueueClient, notice: Banner
    ) -> None:
        super().__init__(notice)
        preferences = inventory.preferences
        self._commands, self._preferences, self._inventory, self._notice = commands, preferences, inventory, notice
        self.recorder = LiveRecorder(inventory.host, client, preferences, self, background.post)
        self.page = LivePage(commands)
        self.strip = CaptionStrip(commands, preferences, self.page.footer)
        self.page_shown = False  # captions stay on the page after they end, to be copied
        self._model = self._language = ""
        self._gaps: deque[TranscriptWarning] = deque()  # waiting for the text before them
        self.destroyed.connect(self.strip.deleteLater)

        def open_options() -> None:
            RecordingOptions(notice.window(), commands, inventory).open()

        # Both import the sound libraries.
        commands.record.triggered.connect(lambda: background.when_ready(self._start_or_stop))
        commands.recording_options.triggered.connect(lambda: background.when_ready(open_options))
        commands.pause_recording.triggered.connect(lambda: self.recorder.toggle_pause())
        commands.pause_recording.setEnabled(False)
        self.page.source.activated.connect(self._switch)
        self.page.closed.connect(self.hide_page)

    def hide_page(self) -> None:
        if self.page_shown and self.recorder.state is LiveState.IDLE:
            self.page_shown = False
            self.running_changed.emit(False)

    def close(self) -> None:
        self.recorder.close()
        self.strip.set_running(False)

    def on_state(self, state: LiveState) -> None:
        commands, page, saving = self._commands, self.page, self.recorder.path is not None
        running, paused = state is not LiveState.IDLE, state is LiveState.PAUSED
        if not running:
            page.text.drop_partial()
            page.progress.hide()
        elif state is LiveState.FINISHING and page.progress.isVisible():
            page.progress.progress(page.progress.label.text(), None, *self._remedies())
        self.page_shown = running or (not saving and bool(page.text.final_text))
        page.show_state(state, saving=saving)
        self.strip.set_running(running)
        self.strip.say(self.tr("Paused") if paused else self.tr("Listening…"))
        commands.record.setText(self.tr("Stop &recording") if running else self.tr("&Record"))
        commands.pause_recording.setText(self.tr("Res&ume recording") if paused else self.tr("Pa&use recording"))
        commands.pause_recording.setEnabled(self.recorder.capturing)
        commands.recording_options.setEnabled(not running)
        self.running_changed.emit(running)

    def on_sound(self, seconds: float, peak: float) -> None:
        self.page.advance(seconds, peak)

    def on_text(self, event: Caption | Event) -> None:
        banner, remedies = self.page.progress, self._remedies()
        match event:
            case Caption():
                self._show_caption(event)
            case Progress(Stage.READY, model):
                self._model = model_name(model)
                banner.hide()
                self._show_facts()
                self._inventory.refresh_models()
            case Progress(Stage.CATCHING_UP, total=seconds) if seconds:
                sentence = self.tr("The text is {0} s behind. Nothing is lost. A faster live quality would keep up.")
                banner.say(sentence.format(round(seconds)), *remedies, tone="neutral", dismissable=False)
            case Progress(Stage.CATCHING_UP):
                banner.hide()
            case Progress(Stage.DOWNLOADING):
                banner.progress(*download_text(event), *remedies)
            case Progress(Stage.PREPARING, model):
                sentence = self.tr("Preparing the model {0} for this computer. What you say meanwhile is not lost.")
                banner.progress(sentence.format(model), event.fraction, *remedies)
            case Message():
                self._notice.say(describe(event), tone="warning")

    def on_trouble(self, trouble: Message | None) -> None:
        self.strip.say(describe(trouble) if trouble else self.tr("Listening…"))
        if trouble:
            self.page.trouble.say(describe(trouble), tone="warning", dismissable=False)
        else:
            self.page.trouble.hide()

    def on_gap(self, gap: TranscriptWarning) -> None:
        self._gaps.append(gap)

    def on_text_failed(self, problem: Message, *, goes_on: bool) -> None:
        if not goes_on:
            self._notice.show_error(problem)
            return
        sentence = self.tr("{0} The sound is still being saved, and is transcribed when you stop.")
        sentence = sentence.format(describe(problem))
        self.page.text.drop_partial()
        self.page.progress.say(sentence, tone="error", dismissable=False)
        self.page.placeholder.say("failed", self.tr("There is no live text."))
        self.strip.say(sentence)

    def on_saving_failed(self, problem: Message) -> None:
        self._notice.say(self.tr("{0} What was said until then is kept.").format(describe(problem)), tone="warning")

    def on_kept(self, job: int) -> None:
        self.kept.emit(job)

    def on_untranscribed(self, path: Path) -> None:
        self.recorded.emit([path])

    def _start_or_stop(self) -> None:
        if self.recorder.state is LiveState.IDLE:
            self._start()
        else:
            self.recorder.stop()

    def _start(self) -> None:
        from offscribe_app.platform.capture import Capture

        preferences, source = self._preferences, chosen_source(self._preferences)
        name = self.tr("Recording {0}").format(f"{datetime.now():%Y-%m-%d %H.%M.%S}")
        path = None if preferences.recall("captions_only", False) else recordings_folder() / f"{name}.wav"
        try:
            order = order_from(replace(preferences.settings, model=preferences.settings.live_model))
            self.recorder.start(partial(Capture, source), order, path)
        except OffscribeError as error:
            options = (self.tr("Recording options…"), self._commands.recording_options.trigger)
            self._notice.say(describe(error), options, tone="error")
            return
        self._notice.hide()
        self._model = self._language = ""
        self._gaps.clear()
        self.page.source.fill(source)
        self.page.begin(min(max(preferences.recall("text_size", 1.25), 0.8), 3))
        self.strip.clear()
        self._show_facts()
        self.page.text.setFocus()

    def _switch(self) -> None:
        source, before = self.page.source.currentData(), chosen_source(self._preferences)
        remember_source(self._preferences, source)
        try:
            self.recorder.switch(source, self._start)
        except OffscribeError as error:
            remember_source(self._preferences, before)
            self.page.source.choose(before)
            self._notice.show_error(error)

    def _remedies(self) -> list[Remedy]:
        """After Stop, whatever delays the text offers not to wait for it."""
        caption = self.tr("Finish later") if self.recorder.path else self.tr("Skip")
        return [(caption, self.recorder.skip_text)] if self.recorder.state is LiveState.FINISHING else []

    def _show_caption(self, caption: Caption) -> None:
        while self._gaps and (self._gaps[0].start or 0) <= caption.start:
            self.page.mark(describe_line(self._gaps.popleft().message))
        self.page.show_caption(caption)
        self.strip.show_caption(caption)
        if any(warning.code == SPEECH_FAILED for warning in caption.warnings):
            self.page.mark(self.tr("Some speech could not be transcribed."))
        if caption.final and caption.language:
            self._language = language_name(caption.language)
            self._show_facts()

    def _show_facts(self) -> None:
        kept = self.tr("The sound is saved as you speak") if self.recorder.path else self.tr("Nothing is saved")
        self.page.facts.setText(dotted(kept, self._language, self._model or self.tr("Loading the model…")))
