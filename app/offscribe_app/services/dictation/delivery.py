"""Putting a dictation's text at the cursor, or deciding not to."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from offscribe_app.library.settings import Settings
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.protocols import Typist
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.transcript.text import space_between

_PIECE = 16  # characters typed between two looks at the focus
_KEYS_UP_WITHIN = 10.0  # seconds
_GOES_ON_WITHIN = 300.0  # seconds, in which a dictation into the same window is taken to continue the last one
_ONLY_BY_HAND = (KeyboardCode.CANNOT_TYPE, KeyboardCode.ELEVATED)  # the repeat key would fare no better


@dataclass(frozen=True)
class Undelivered:
    reason: Message
    copied: bool = False  # the text is on the clipboard


class Delivery:
    """Use it from one thread at a time. `dictating` says that keys are down because the next dictation has begun."""

    def __init__(self, typist: Typist, dictating: Callable[[], bool]) -> None:
        self._typist, self._dictating = typist, dictating
        self._last: tuple[int | None, float, str] | None = None  # the window, when, and the text

    def deliver(self, text: str, window: int | None, settings: Settings, monitor: Monitor) -> Undelivered | None:
        """`window` had the focus when the user asked for the text."""
        last, self._last = self._last, None
        goes_on = last and last[0] == window and time.monotonic() - last[1] < _GOES_ON_WITHIN
        spaced = space_between(last[2], text) + text if last and goes_on else text
        try:
            self._wait_for_turn(window, monitor)
            self._typist.check()
            if self._pastes(text, settings):
                self._typist.paste(spaced, Hotkey.parse(settings.dictation_paste_key))
            else:
                self._typist.type(self._pieces(spaced, window, monitor))
        except KeyboardError as error:
            if error.message.code in _ONLY_BY_HAND:
                with suppress(KeyboardError):
                    self._typist.copy(text)
                    return Undelivered(error.message, copied=True)
            return Undelivered(error.message)
        self._last = window, time.monotonic(), text
        return None

    def _pastes(self, text: str, settings: Settings) -> bool:
        if "\n" in text:  # typed, it is Enter, which may send a message or run a command
            return not settings.dictation_presses_enter
        method = settings.dictation_method
        return method == "paste" or (method == "auto" and not self._typist.types_well(text))

    def _pieces(self, text: str, window: int | None, monitor: Monitor) -> Iterator[str]:
        for first in range(0, len(text), _PIECE):
            self._wait_for_turn(window, monitor)
            yield text[first : first + _PIECE]

    def _wait_for_turn(self, window: int | None, monitor: Monitor) -> None:
        """With Ctrl down, a letter would be a command."""
        since = time.monotonic()
        while self._typist.keys_held() and not monitor.cancel.wait(0.01):
            since = time.monotonic() if self._dictating() else since
            if time.monotonic() - since > _KEYS_UP_WITHIN:
                raise KeyboardError(KeyboardCode.KEYS_HELD())
        monitor.check()
        if window == 0:
            raise KeyboardError(KeyboardCode.NO_FOCUS())
        if self._typist.focus() != window:
            raise KeyboardError(KeyboardCode.FOCUS_MOVED())
