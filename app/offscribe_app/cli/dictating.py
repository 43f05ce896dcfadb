"""Dictation in a terminal: it prints what was dictated, and says why anything was not typed."""

import sys
from contextlib import closing

from offscribe_app.cli.captions import CaptionPrinter
from offscribe_app.cli.terminal import ProgressDisplay, print_json
from offscribe_app.cli.verbs import INTERRUPTED
from offscribe_app.library.settings import Settings
from offscribe_app.platform.audio_sources import microphones, source_named, start_without_display
from offscribe_app.platform.event_loop import EventLoop
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.messages import CaptureCode
from offscribe_app.services.dictation import DictationState
from offscribe_app.services.dictation.delivery import Undelivered
from offscribe_app.services.dictation.service import Choices, Dictation
from offscribe_app.services.model_host import IDLE_SECONDS, ModelHost
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event
from offscribe_recognizer.pipeline.live import Caption

_A_MONTH = 30 * 86_400.0  # the model stays loaded; a timer on Windows cannot be much longer
_USE_TOGGLE = "Give the command 'offscribe dictate --toggle' a key in the desktop's own settings."


def dictate(settings: Settings, setup: Setup, options: Options, microphone: str | None, *, as_json: bool) -> int:
    start_without_display()
    source = source_named([microphone] if microphone else [])
    with (
        ModelHost(IDLE_SECONDS if setup.low_memory else _A_MONTH) as host,
        ProgressDisplay() as display,
        closing(CaptionPrinter(as_json=as_json)) as printer,
    ):
        _Terminal(printer, display, as_json).run(host, Choices(settings, setup, lambda: options, source))
    return INTERRUPTED


class _Terminal:
    """Its `on_` methods are those of `DictationObserver`."""

    def __init__(self, printer: CaptionPrinter, display: ProgressDisplay, as_json: bool) -> None:
        self._printer, self._display, self._as_json = printer, display, as_json
        self._loop = EventLoop()
        self._ready = self._interrupted = False

    def run(self, host: ModelHost, choices: Choices) -> None:
        with closing(Dictation(host, choices, self, self._loop.post)) as self._dictation:
            refused = self._dictation.choose(choices)
            if problem := refused.pop(Hotkey.parse(choices.settings.dictation_key), None):
                raise KeyboardError(problem)
            for problem in refused.values():
                self._printer.say(f"There is no key to repeat a dictation: {problem}")
            if not microphones():
                self._printer.say(str(CaptureCode.NO_MICROPHONE()))
            self._dictation.load_model(self._on_ready)
            self._loop.run(self._on_interrupt)

    def on_state(self, state: DictationState) -> None:
        if state is DictationState.LISTENING:
            self._printer.say("Listening.")
        elif state is DictationState.IDLE and self._interrupted:
            self._loop.quit()

    def on_level(self, peak: float) -> None:
        """A terminal has no meter."""

    def on_words(self, caption: Caption) -> None:
        self._printer.show(caption)

    def on_dictated(self, caption: Caption, undelivered: Undelivered | None) -> None:
        self._printer.show(caption)
        if undelivered:
            key = self._dictation.choices.settings.dictation_repeat_key
            again = f"press {Hotkey.parse(key)}" if key else "run 'offscribe dictate --repeat'"
            remedy = "It is on the clipboard: paste it." if undelivered.copied else f"It is kept: {again} to type it."
            self._printer.say(f"{undelivered.reason} {remedy}")

    def on_event(self, event: Event) -> None:
        if isinstance(event, Message):
            self._printer.say(f"{event} {_USE_TOGGLE}" if event.code is KeyboardCode.KEYS_DECLINED else str(event))
        elif not self._ready:
            self._display(event)

    def on_failed(self, problem: Message) -> None:
        if not self._ready:
            raise OffscribeError(problem)
        self._printer.say(str(problem))

    def _on_ready(self) -> None:
        self._ready, settings = True, self._dictation.choices.settings
        self._display.clear()
        key = Hotkey.parse(settings.dictation_key)
        if self._dictation.without_keys:
            self._printer.say(f"{self._dictation.without_keys} {_USE_TOGGLE}")
        elif settings.dictation_mode == "hold":
            self._printer.say(f"Hold {key} in any program while you speak. Ctrl+C here quits.")
        else:
            self._printer.say(f"Press {key} in any program, speak, and press it again. Ctrl+C here quits.")
        if self._as_json:
            print_json({"type": "ready"})
            sys.stdout.flush()

    def _on_interrupt(self) -> None:
        """The first one lets a dictation finish."""
        if self._interrupted or self._dictation.state is DictationState.IDLE:
            self._loop.quit()
        self._interrupted = True
        self._dictation.stop()
