"""Recording with live text, from the first sound to an ordinary job in the queue."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from offscribe_app.logs import report_fault
from offscribe_app.platform.power import SleepInhibitor
from offscribe_app.platform.wav import WavWriter
from offscribe_app.services.jobs import Order
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.transcript.parts import TranscriptWarning
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_app.platform.audio_sources import AudioSource
    from offscribe_app.platform.capture import Capture
    from offscribe_recognizer.core.windows import Samples
    from offscribe_recognizer.pipeline.live.inbox import Inbox

_RATE = 32_000  # all that a voice has; a WAV file then holds 18 hours of one channel
_UNFINISHED = "unfinished_recording"
_CLOSING_SECONDS = 3.0


class LiveState(Enum):
    IDLE = auto()
    LISTENING = auto()
    PAUSED = auto()
    FINISHING = auto()  # the devices are closed, and the file or the text is not complete yet


_NEXT_STATES = {
    LiveState.IDLE: {LiveState.LISTENING},
    LiveState.LISTENING: {LiveState.PAUSED, LiveState.FINISHING},
    LiveState.PAUSED: {LiveState.LISTENING, LiveState.FINISHING},
    LiveState.FINISHING: {LiveState.IDLE},
}


class LiveObserver(Protocol):
    """What an interface learns of a recording."""

    def on_state(self, state: LiveState) -> None: ...

    def on_sound(self, seconds: float, peak: float) -> None:
        """The length so far, and the latest peak from 0 to 1."""

    def on_text(self, event: Caption | Event) -> None:
        """Also the model's download, its notices, `Stage.READY` and `Stage.CATCHING_UP`."""

    def on_trouble(self, trouble: Message | None) -> None:
        """What keeps sound from coming, and None once that is over."""

    def on_gap(self, gap: TranscriptWarning) -> None: ...

    def on_text_failed(self, problem: Message, *, goes_on: bool) -> None:
        """A recording that is being saved goes on without its text."""

    def on_saving_failed(self, problem: Message) -> None:
        """The recording has stopped."""

    def on_kept(self, job: int) -> None:
        """The recording and its live text are a finished job."""

    def on_untranscribed(self, path: Path) -> None:
        """The live text is not whole, so the file is to be added like any other."""


class QueueAccess(Protocol):
    def submit(self, command: Callable[[JobQueue], object]) -> None:
        """Run a command on another thread."""

    def after_events(self, call: Callable[[], object]) -> None:
        """From any thread: make a call on the recorder's, after the queue's events so far."""


class Notes(Protocol):
    """Small values that outlive a crash."""

    def recall(self, name: str, default: str) -> str: ...

    def remember(self, name: str, value: str) -> None: ...

    def flush(self) -> None: ...


@dataclass
class _ActiveRecording:
    order: Order
    inbox: "Inbox"
    file: WavWriter | None  # None once it is closed, and for captions only
    awaits_text: bool = True
    transcript: Transcript | None = None
    gaps: list[TranscriptWarning] = field(default_factory=list)
    afterwards: Callable[[], None] | None = None
    over: threading.Event = field(default_factory=threading.Event)


class LiveRecorder:
    """Use it from one thread, on which the observer is called too. `post` brings calls there from other threads."""

    def __init__(
        self,
        host: ModelHost,
        queue: QueueAccess,
        notes: Notes,
        observer: LiveObserver,
        post: Callable[[Callable[[], object]], None],
    ) -> None:
        self.state = LiveState.IDLE
        self.capture: Capture | None = None
        self.path: Path | None = None  # of the latest recording; None if nothing of it is saved
        self._host, self._queue, self._notes, self._observer, self._post = host, queue, notes, observer, post
        self._active: _ActiveRecording | None = None
        self._text_thread: threading.Thread | None = None
        self._awake = SleepInhibitor()

    @property
    def capturing(self) -> bool:
        return self.state in (LiveState.LISTENING, LiveState.PAUSED)

    def recover(self) -> None:
        """Hands on the recording that a crash or a quit cut short."""
        if name := self._notes.recall(_UNFINISHED, ""):
            self._note_unfinished(None)
            if Path(name).is_file():
                self._observer.on_untranscribed(Path(name))

    def start(self, open_capture: Callable[..., "Capture"], order: Order, path: Path | None) -> None:
        """`open_capture` is `Capture` with its source given. Without a path nothing is saved. Raises `CaptureError`."""
        from offscribe_recognizer.pipeline.live.inbox import Inbox

        if self.state is not LiveState.IDLE:
            return
        capture = open_capture(_RATE, self._on_sound, self._observer.on_trouble, self._on_gap)
        try:
            file = WavWriter(path, _RATE, capture.source.channels, self._on_saving_failed) if path else None
        except OffscribeError:
            capture.close()
            raise
        order = replace(order, options=replace(order.options, speakers=None, track=None))
        self.capture, self.path = capture, file.path if file else None
        self._active = _ActiveRecording(order, Inbox(_RATE), file)
        self._note_unfinished(self.path)
        transcribe = partial(self._transcribe, self._active, keep=file is not None)
        self._text_thread = threading.Thread(target=transcribe, name="live text", daemon=True)
        self._text_thread.start()
        self._enter(LiveState.LISTENING)

    def toggle_pause(self) -> None:
        if self.capture and self.state is LiveState.LISTENING:
            self.capture.pause()
            self._enter(LiveState.PAUSED)
        elif self.capture and self.state is LiveState.PAUSED:
            self.capture.resume()
            self._enter(LiveState.LISTENING)

    def switch(self, source: "AudioSource", start_again: Callable[[], None]) -> None:
        """A file cannot change its number of channels, so such a source ends this recording and calls `start_again`.

        If the source cannot be opened, this raises `CaptureError` and the old one goes on.
        """
        if not (self.capturing and self.capture and self._active):
            return
        if source.channels != self.capture.source.channels:
            self._active.afterwards = start_again
            self.stop()
        elif source != self.capture.source:
            self.capture.switch(source)

    def stop(self) -> None:
        """The sound so far is still written, and still becomes text."""
        if not (self.capturing and self.capture and (active := self._active)):
            return
        self.capture.close()
        active.inbox.end()
        if active.file:
            closed = active.file.close()
            closed.add_done_callback(lambda _: self._post(lambda: self._on_file_closed(active, closed.result())))
        self._enter(LiveState.FINISHING)
        self._finish_if_complete(active)

    def skip_text(self) -> None:
        """After `stop`: do not wait for the rest of the text."""
        if self._active and self.state is LiveState.FINISHING:
            self._on_text_ended(self._active, None)

    def close(self) -> None:
        """For a quit: the file is completed now, and `recover` finds it at the next start."""
        if active := self._active:
            if self.capture and self.capturing:
                self.capture.close()
            self._active, self.capture, self.state = None, None, LiveState.IDLE
            active.awaits_text = False
            active.inbox.cancel()
            active.over.set()
            self._awake.resting()
            if active.file:
                active.file.close().result()
        if self._text_thread:
            self._text_thread.join(_CLOSING_SECONDS)

    def _enter(self, state: LiveState) -> None:
        assert state in _NEXT_STATES[self.state], (self.state, state)
        self.state = state
        if state is not LiveState.LISTENING:
            self._awake.resting()
        self._observer.on_state(state)

    def _on_sound(self, samples: "Samples") -> None:
        if self.capture and (active := self._active):
            if active.file:
                active.file.append(samples)
            active.inbox.put(samples.sum(axis=1))
            self._awake.working()
            self._observer.on_sound(self.capture.seconds, min(1.0, float(abs(samples).max())))

    def _on_gap(self, gap: TranscriptWarning) -> None:
        if self._active:
            self._active.gaps.append(gap)
            self._observer.on_gap(gap)

    def _on_saving_failed(self, problem: Message) -> None:
        """On the file's thread."""
        self._post(self.stop)
        self._post(partial(self._observer.on_saving_failed, problem))

    def _on_file_closed(self, active: _ActiveRecording, path: Path | None) -> None:
        self.path, active.file = path, None
        self._finish_if_complete(active)

    def _transcribe(self, active: _ActiveRecording, *, keep: bool) -> None:
        """On a thread of its own. Queued files wait until the recording is over, even if its text has failed."""

        def post(call: Callable[..., None], *arguments: object) -> None:
            self._post(lambda: call(*arguments) if active.awaits_text else None)

        report, setup, options = partial(post, self._observer.on_text), active.order.setup, active.order.options
        with self._host.live_work():
            try:
                from offscribe_app.services.live_text import open_live_session  # it fails if a DLL is missing

                with open_live_session(self._host, setup, options, active.inbox, report, keep=keep) as session:
                    report(Progress(Stage.READY, session.pipeline.model.name))
                    for event in session.run():
                        report(event)
                post(self._on_text_ended, active, session.transcript())
            except Exception as error:
                active.inbox.cancel()  # or the sound would pile up in memory
                problem = error.message if isinstance(error, OffscribeError) else report_fault(error)
                post(self._on_text_failed, active, problem)
            active.over.wait()

    def _on_text_failed(self, active: _ActiveRecording, problem: Message) -> None:
        goes_on = self.capturing and self.path is not None
        if not goes_on:
            self.stop()
        self._on_text_ended(active, None)
        self._observer.on_text_failed(problem, goes_on=goes_on)

    def _on_text_ended(self, active: _ActiveRecording, transcript: Transcript | None) -> None:
        if active.awaits_text:
            active.awaits_text, active.transcript = False, transcript
            active.inbox.cancel()
            self._finish_if_complete(active)

    def _finish_if_complete(self, active: _ActiveRecording) -> None:
        if active is not self._active or self.state is not LiveState.FINISHING or active.awaits_text or active.file:
            return
        self._active = self.capture = None
        active.over.set()
        self._enter(LiveState.IDLE)
        if self.path and (transcript := active.transcript):
            warnings = sorted([*transcript.warnings, *active.gaps], key=lambda warning: warning.start or 0)
            transcript = replace(transcript, warnings=tuple(warnings))
            self._queue.submit(partial(self._keep, self.path, transcript, active.order))
        else:
            self._note_unfinished(None)
            if self.path:
                self._observer.on_untranscribed(self.path)
        if active.afterwards:
            active.afterwards()

    def _keep(self, path: Path, transcript: Transcript, order: Order, queue: JobQueue) -> None:
        """On the queue's thread. Until this has succeeded, the next start would recover the file."""
        try:
            job = queue.adopt(path, transcript, order)
        except OffscribeError:  # the queue waits out a full disk, and says so
            self._queue.after_events(partial(self._observer.on_untranscribed, path))
            raise
        self._queue.after_events(partial(self._on_kept, job))

    def _on_kept(self, job: int) -> None:
        self._note_unfinished(self.path if self._active else None)
        self._observer.on_kept(job)

    def _note_unfinished(self, path: Path | None) -> None:
        self._notes.remember(_UNFINISHED, str(path or ""))
        self._notes.flush()
