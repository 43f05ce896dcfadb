"""The Record command: from the first sound to an ordinary item in the list."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from offscribe_app.gui.live.options import RecordingOptions, chosen_source, remember_source
from offscribe_app.gui.live.page import LivePage
from offscribe_app.gui.live.showing import Showing
from offscribe_app.gui.live.writer import Writer
from offscribe_app.gui.shared import Shared
from offscribe_app.home import recordings_folder
from offscribe_app.platform.power import Awake
from offscribe_app.services.orders import Order, order_from
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_app.platform.recorder import Recorder

_UNFINISHED = "unfinished_recording"


class Recording(QObject):
    """Whenever the live text is not whole, the file goes to the queue instead."""

    running_changed = Signal(bool)
    recorded = Signal(list)  # files for the queue
    kept = Signal(int)  # the job of a finished live transcript

    def __init__(self, shared: Shared, page: LivePage) -> None:
        super().__init__(page)
        self._shared, self._page = shared, page
        self.showing = Showing(shared, page)
        self.recorder: Recorder | None = None  # until its text is finished too
        self.on_show = False  # captions stay on the page after they end, to be copied
        self._writer: Writer | None = None
        self._listening = self._start_again = False
        self._awake = Awake()
        commands = shared.commands
        commands.record.triggered.connect(lambda: self._stop() if self.recorder else self._start())
        commands.recording_options.triggered.connect(lambda: RecordingOptions(shared).open())
        commands.pause_recording.triggered.connect(self._toggle_pause)
        commands.pause_recording.setEnabled(False)
        shared.session.opened.connect(self._claim_the_machine)
        page.source.activated.connect(self._switch)
        page.closed.connect(self.put_away)

    def recover(self) -> None:
        """Queues the recording that a crash or a quit cut short."""
        if name := self._shared.preferences.recall(_UNFINISHED, ""):
            self._note_unfinished(None)
            if Path(name).is_file():
                self.recorded.emit([Path(name)])

    def interrupt(self) -> None:
        """For a quit: the file is closed now, and queued at the next start."""
        if self.recorder:
            self.recorder.stop()
        self._drop_writer()
        self.showing.end()
        self._awake.resting()

    def put_away(self) -> None:
        if self.on_show and not self.recorder:
            self.on_show = False
            self.running_changed.emit(False)

    def _start(self) -> None:
        from offscribe_app.platform.recorder import Recorder

        shared, preferences = self._shared, self._shared.preferences
        saving, source = not preferences.recall("captions_only", False), chosen_source(preferences)
        try:
            order = order_from(replace(preferences.settings, model=preferences.settings.live_model))
            self.recorder = recorder = Recorder(source, recordings_folder() if saving else None, self)
        except OffscribeError as error:
            options = (self.tr("Recording options…"), shared.commands.recording_options.trigger)
            shared.notice.say(str(error), options, tone="error")
            return
        self._note_unfinished(recorder.path)
        self._listening = self.on_show = True
        shared.notice.hide()
        self._page.source.fill(source)
        self.showing.begin(saving=saving)
        self._connect(recorder, Writer(shared.background, recorder.inbox, order, keep=saving))
        self._claim_the_machine()
        self._show_state()
        self._page.text.setFocus()

    def _connect(self, recorder: "Recorder", writer: Writer) -> None:
        recorder.advanced.connect(self._advance)
        recorder.cannot_save.connect(self._on_cannot_save, Qt.ConnectionType.QueuedConnection)
        recorder.capture.trouble_changed.connect(self.showing.trouble)
        recorder.capture.gap_ended.connect(self.showing.gap)
        writer.told.connect(self.showing.report)
        writer.ready.connect(self.showing.model_ready)
        writer.finished.connect(self._conclude)
        writer.failed.connect(self._on_text_failed)
        self._writer = writer
        writer.start()

    def _advance(self, seconds: float, peak: float) -> None:
        self._awake.working()
        self._page.advance(seconds, peak)

    def _toggle_pause(self) -> None:
        if self.recorder and self._listening:
            capture = self.recorder.capture
            if capture.paused:
                capture.resume()
            else:
                capture.pause()
                self._awake.resting()
            self._show_state()

    def _switch(self) -> None:
        assert self.recorder
        capture, source = self.recorder.capture, self._page.source.currentData()
        if source.channels != capture.source.channels:  # which one file cannot hold
            self._start_again = True
            remember_source(self._shared.preferences, source)
            self._stop()
        elif source != capture.source:
            try:
                capture.switch(source)
                remember_source(self._shared.preferences, source)
            except OffscribeError as error:
                self._page.source.choose(capture.source)
                self._shared.complain(error)

    def _stop(self) -> None:
        if not (self.recorder and self._listening):
            return
        self._listening = False
        self.recorder.stop()
        self._awake.resting()
        if self._writer is None:
            self._conclude()
            return
        self.showing.finishing(self.tr("Finish later") if self.recorder.path else self.tr("Skip"), self._conclude)
        self._show_state()

    def _on_cannot_save(self, reason: str) -> None:
        self._stop()
        self._shared.notice.say(self.tr("{0} What was said until then is kept.").format(reason), tone="warning")

    def _on_text_failed(self, message: str) -> None:
        self._drop_writer()
        if self.recorder and self.recorder.path and self._listening:
            sentence = self.tr("{0} The sound is still being saved, and is transcribed when you stop.")
            self.showing.text_failed(sentence.format(message))
            return
        if self._listening:
            self._stop()
        else:
            self._conclude()
        self._shared.complain(message)

    def _conclude(self, transcript: Transcript | None = None) -> None:
        recorder, self.recorder, writer = self.recorder, None, self._writer
        assert recorder
        self._drop_writer()
        recorder.deleteLater()
        self.showing.end()
        self.on_show = not recorder.path and bool(self._page.text.final_text)
        self._claim_the_machine()
        self._show_state()
        if recorder.path and transcript and writer:
            warnings = sorted([*transcript.warnings, *recorder.gaps], key=lambda warning: warning.start or 0)
            transcript = replace(transcript, warnings=tuple(warnings))
            self._shared.session.ask(partial(self._keep, recorder.path, transcript, writer.order))
        else:
            self._note_unfinished(None)
            self.recorded.emit([recorder.path] if recorder.path else [])
        if self._start_again:
            self._start_again = False
            self._start()

    def _keep(self, path: Path, transcript: Transcript, order: Order, queue: JobQueue) -> None:
        """On the errands' thread. Until this has succeeded, the next start would queue the file."""
        try:
            job = queue.adopt(path, transcript, order)
        except OffscribeError:  # the queue waits out a full disk, and says so
            self._shared.session.after_events(partial(self.recorded.emit, [path]))
            raise
        self._shared.session.after_events(partial(self._on_kept, job))

    def _on_kept(self, job: int) -> None:
        self._note_unfinished(self.recorder.path if self.recorder else None)
        self.kept.emit(job)

    def _drop_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.cancel()

    def _claim_the_machine(self) -> None:
        live, frugal = self.recorder is not None, self._shared.preferences.settings.low_memory
        self._shared.session.ask(lambda queue: queue.give_way(live))
        if live and frugal:
            self._shared.session.ask(JobQueue.unload_model)

    def _show_state(self) -> None:
        commands, recorder = self._shared.commands, self.recorder
        paused = bool(recorder and self._listening and recorder.capture.paused)
        if recorder is None:
            self._page.show_state(self.tr("Captions have ended"), over=True)
        elif paused or not self._listening:
            self._page.show_state(self.tr("Paused") if paused else self.tr("Finishing the text…"), paused=paused)
        else:
            self._page.show_state(self.tr("Recording") if recorder.path else self.tr("Live captions"), listening=True)
        self.showing.strip.say(self.tr("Paused") if paused else self.tr("Listening…"))
        commands.record.setText(self.tr("Stop &recording") if recorder else self.tr("&Record"))
        commands.pause_recording.setText(self.tr("Res&ume recording") if paused else self.tr("Pa&use recording"))
        commands.pause_recording.setEnabled(self._listening)
        commands.recording_options.setEnabled(recorder is None)
        self.running_changed.emit(recorder is not None)

    def _note_unfinished(self, path: Path | None) -> None:
        self._shared.preferences.remember(_UNFINISHED, str(path or ""))
        self._shared.preferences.flush()
