"""The keys, the microphone, and the way of each dictation from the first sound to the cursor."""

import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from offscribe_app.home import settings_folder
from offscribe_app.library.settings import Settings
from offscribe_app.logs import report_fault
from offscribe_app.platform.audio_sources import AudioSource, microphones
from offscribe_app.platform.capture import Capture
from offscribe_app.platform.keyboard import open_hotkeys, open_typist
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.protocols import Binding, Hotkeys
from offscribe_app.services.dictation import DictationCode, DictationState
from offscribe_app.services.dictation.delivery import Delivery, Undelivered
from offscribe_app.services.dictation.history import recent_dictations, remember_dictation
from offscribe_app.services.dictation.recognition import Recognition
from offscribe_app.services.dictation.remote import RemoteControl
from offscribe_app.services.dictation.text import finished_text
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.errors import Cancelled, Message, OffscribeError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event, Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.transcript.parts import SPEECH_FAILED

_MOST_MINUTES = 30  # for a key that was pressed and forgotten
_CHUNKS_BEFORE = 4  # about 0.3 s of an open microphone, for a word that began before the key was down
_ESCAPE = Hotkey("esc")
_EDITING_KEYS = {*map(Hotkey.parse, ("ctrl+c", "ctrl+x", "ctrl+z", "ctrl+v", "ctrl+shift+v", "shift+insert"))}
_NO_WORDS = Caption(text="", start=0, end=0, final=False)


@dataclass(frozen=True)
class Choices:
    settings: Settings  # for its `dictation_` fields and `keep_history`
    setup: Setup
    options: Callable[[], Options]  # asked for each dictation, since the vocabulary may have changed
    source: AudioSource
    titles: tuple[str, str] = ("Dictate", "Repeat the last dictation")  # of the keys, where the desktop lists them
    practice: bool = False  # the text is shown, and neither typed nor kept


class DictationObserver(Protocol):
    def on_state(self, state: DictationState) -> None: ...

    def on_level(self, peak: float) -> None: ...

    def on_words(self, caption: Caption) -> None:
        """All of this dictation so far. An empty one takes it back."""

    def on_dictated(self, caption: Caption, undelivered: Undelivered | None) -> None: ...

    def on_event(self, event: Event) -> None:
        """The model's progress, and anything that the user should be told."""

    def on_failed(self, problem: Message) -> None: ...


@dataclass(eq=False)
class _Take:
    """One dictation, or one repeat."""

    choices: Choices
    window: int | None
    inbox: Inbox = field(default_factory=Inbox)
    monitor: Monitor = field(default_factory=Monitor)
    hears: bool = False
    over: threading.Event = field(default_factory=threading.Event)

    def cancel(self) -> None:
        self.monitor.cancel.set()
        self.inbox.cancel()


class Dictation:
    """Use it from the main thread, on which the observer is called too. `post` brings calls there from other threads.

    Making it raises `OffscribeError` if there is no desktop, or if another Offscribe is dictating.
    """

    def __init__(
        self,
        host: ModelHost,
        choices: Choices,
        observer: DictationObserver,
        post: Callable[[Callable[[], object]], None],
        more_commands: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        self.state, self.choices = DictationState.IDLE, choices
        self.without_keys: Message | None = None  # why only `toggle` can start a dictation
        self._observer, self._post, self._closed = observer, post, False
        self.hotkeys: Hotkeys | None = None
        self._capture: Capture | None = None
        self._before: deque[Samples] = deque(maxlen=_CHUNKS_BEFORE)
        self._listening: _Take | None = None
        self._takes: list[_Take] = []  # unfinished, oldest first
        self._loading = Inbox()
        self._last = next((each.text for each in recent_dictations() if choices.settings.keep_history), "")
        self._recognition = Recognition(host, self._later(observer.on_event))
        commands = {"toggle": self.toggle, "cancel": self.cancel, "repeat": self.repeat, **(more_commands or {})}
        with ExitStack() as held:
            held.enter_context(closing(RemoteControl({name: self._later(call) for name, call in commands.items()})))
            self._typist = held.enter_context(closing(open_typist(settings_folder())))
            try:
                self.hotkeys = held.enter_context(closing(open_hotkeys(self._later(self._lose_keys))))
            except KeyboardError as error:
                self.without_keys = error.message
            self._held = held.pop_all()
        self._delivery = Delivery(self._typist, lambda: self._listening is not None)
        microphones()  # Qt's first look at the devices is slow, and would cost the first words

    def choose(self, choices: Choices) -> dict[Hotkey, Message]:
        """Call it once to begin. Returns why, for each key that could not be had."""
        before, self.choices = self.choices, choices
        if not self._listening and (before.source != choices.source or not self._stays_open):
            self._close_microphone()
        if self._stays_open:
            self._open_microphone()
        return self._bind()

    def load_model(self, loaded: Callable[[], object] = lambda: None) -> None:
        """Ahead of the first dictation. A failure goes to the observer."""

        def load(choices: Choices, inbox: Inbox) -> None:
            try:
                self._recognition.run(choices.setup, choices.options(), inbox, lambda caption: None)
                self._later(loaded)()
            except Exception as error:
                self._fail(error)

        self._loading = Inbox()
        self._loading.end()
        threading.Thread(target=load, args=(self.choices, self._loading), name="dictation", daemon=True).start()

    def toggle(self) -> None:
        self.stop() if self._listening else self.start()

    def start(self) -> None:
        """The last dictation need not be finished."""
        if self._listening or not self._open_microphone():
            return
        take = self._listening = _Take(self.choices, self._typist.focus())
        while self._before:
            take.inbox.put(self._before.popleft())
        self._begin(take, self._dictate)

    def stop(self) -> None:
        if take := self._listening:
            if not self._stays_open:
                self._close_microphone()  # which delivers the last sound
            self._listening = None
            take.inbox.end()
            take.window = take.window or self._typist.focus()
            self._show_state()

    def cancel(self) -> None:
        for take in [self._listening] if self._listening else self._takes:
            take.cancel()
        self.stop()

    def repeat(self) -> None:
        if not self._last:
            self._observer.on_event(DictationCode.NOTHING_TO_REPEAT())
        elif not self._takes:
            again = Caption(text=self._last, start=0, end=0, final=True)
            self._begin(_Take(self.choices, self._typist.focus()), lambda take: again)

    def forget(self) -> None:
        self._last = ""

    def close(self) -> None:
        self._closed, self._listening = True, None
        self._close_microphone()
        self._loading.cancel()
        for take in self._takes:
            take.cancel()
        for take in self._takes:
            take.over.wait(2)
        self._held.close()

    @property
    def _stays_open(self) -> bool:
        return self.choices.settings.dictation_keeps_microphone or self.choices.practice

    def _later(self, call: Callable[..., object]) -> Callable[..., None]:
        """The call, as another thread can make it."""
        return lambda *arguments: self._post(lambda: None if self._closed else call(*arguments))

    def _bind(self) -> dict[Hotkey, Message]:
        if not self.hotkeys:
            return {}
        settings, titles, later = self.choices.settings, self.choices.titles, self._later
        key, holds = Hotkey.parse(settings.dictation_key), settings.dictation_mode == "hold"
        calls = (later(self.start), later(self.stop)) if holds else (later(self.toggle),)
        bindings = [Binding(key, titles[0], *calls)]
        if settings.dictation_repeat_key and (again := Hotkey.parse(settings.dictation_repeat_key)) != key:
            bindings.append(Binding(again, titles[1], later(self.repeat)))
        if self._takes and not self.hotkeys.asks_user:  # otherwise Esc is the other programs'
            escapes = {_ESCAPE, replace(_ESCAPE, modifiers=key.modifiers)} - {each.key for each in bindings}
            bindings += [Binding(escape, "", later(self.cancel)) for escape in escapes]
        refused = {each.key: KeyboardCode.TAKEN(key=str(each.key)) for each in bindings if each.key in _EDITING_KEYS}
        refused |= self.hotkeys.bind([each for each in bindings if each.key not in refused])
        return {each.key: refused[each.key] for each in bindings if each.title and each.key in refused}

    def _lose_keys(self, problem: Message) -> None:
        self.without_keys = problem
        self._observer.on_event(problem)

    def _open_microphone(self) -> bool:
        try:
            source, on_gap = self.choices.source, lambda gap: self._later(self.stop)()
            self._capture = self._capture or Capture(source, SAMPLE_RATE, self._on_sound, self._on_trouble, on_gap)
        except OffscribeError as error:
            self._observer.on_failed(error.message)
        return self._capture is not None

    def _close_microphone(self) -> None:
        capture, self._capture = self._capture, None
        if capture:
            capture.close()
            capture.deleteLater()
        self._before.clear()

    def _on_sound(self, samples: Samples) -> None:
        peak = min(1.0, float(abs(samples).max()))
        self._observer.on_level(peak)
        if not (take := self._listening):
            self._before.append(samples)
            return
        take.inbox.put(samples)
        if peak and not take.hears:  # a Bluetooth headset sends zeros until it has switched over
            take.hears = True
            self._show_state()
        if take.inbox.seconds > 60 * _MOST_MINUTES:
            self._later(self.stop)()
            self._observer.on_event(DictationCode.TOO_LONG(minutes=_MOST_MINUTES))

    def _on_trouble(self, trouble: Message | None) -> None:
        if trouble and (self._listening or self.choices.practice):
            self._observer.on_event(trouble)

    def _show_state(self) -> None:
        if self._listening:
            state = DictationState.LISTENING if self._listening.hears else DictationState.OPENING
        else:
            state = DictationState.FINISHING if self._takes else DictationState.IDLE
        if state is not self.state:
            self.state = state
            self._observer.on_state(state)

    def _begin(self, take: _Take, make_text: Callable[[_Take], Caption]) -> None:
        earlier = self._takes[-1].over if self._takes else None
        self._takes.append(take)
        self._bind()
        threading.Thread(target=self._work, args=(take, earlier, make_text), name="dictation", daemon=True).start()
        self._show_state()

    def _work(self, take: _Take, earlier: threading.Event | None, make_text: Callable[[_Take], Caption]) -> None:
        """On a thread of its own, like the next two."""
        try:
            if earlier:
                earlier.wait()
            caption, undelivered = make_text(take), None
            if caption.text and not take.choices.practice:
                undelivered = self._delivery.deliver(caption.text, take.window, take.choices.settings, take.monitor)
            self._later(self._observer.on_dictated)(caption, undelivered)
        except Exception as error:
            self._later(self._observer.on_words)(_NO_WORDS)
            self._fail(error)
        finally:
            take.inbox.cancel()
            take.over.set()
            self._later(self._end)(take)

    def _dictate(self, take: _Take) -> Caption:
        choices, options, heard = take.choices, take.choices.options(), _NO_WORDS

        def show(caption: Caption) -> None:
            nonlocal heard
            heard = caption
            self._later(self._observer.on_words)(replace(caption, final=False))

        try:
            heard = self._recognition.run(choices.setup, options, take.inbox, show)
        finally:  # what was said before a failure is kept too
            settings, language = choices.settings, "en" if options.task == "translate" else heard.language
            rules = {"spoken_breaks": settings.dictation_spoken_breaks, "remove_fillers": settings.dictation_clean}
            text = finished_text(heard.text, language, **rules)
            if text and not choices.practice and not take.monitor.cancelled:
                self._last = text
                if settings.keep_history:
                    remember_dictation(text)
        if any(warning.code == SPEECH_FAILED for warning in heard.warnings):
            self._later(self._observer.on_event)(DictationCode.PART_MISSING())
        elif not text:
            self._later(self._observer.on_event)(DictationCode.NOTHING_HEARD())
        return replace(heard, text=text)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            problem = error.message if isinstance(error, OffscribeError) else report_fault(error)
            self._later(self._observer.on_failed)(problem)

    def _end(self, take: _Take) -> None:
        self._takes.remove(take)
        if take is self._listening:  # it has failed
            self.stop()
        self._bind()
        self._show_state()


def objection_to(key: Hotkey, running: Dictation | None) -> Message | None:
    """Why dictation could not have this key."""
    if key in _EDITING_KEYS:
        return KeyboardCode.TAKEN(key=str(key))
    if running:
        return running.hotkeys.objection(key) if running.hotkeys else None
    with suppress(KeyboardError), closing(open_hotkeys()) as hotkeys:
        return hotkeys.objection(key)
    return None
