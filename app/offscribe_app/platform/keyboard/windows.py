"""Windows: keys are registered, which outlasts sleep and the lock screen as a keyboard hook does not."""

import itertools
import sys
from ctypes import wintypes

from offscribe_app.platform.keyboard import windows_api as api
from offscribe_app.platform.keyboard.event_thread import GrabbedKeys
from offscribe_app.platform.keyboard.hotkey import NAMED_KEYS, Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode
from offscribe_recognizer.core.errors import Message

assert sys.platform == "win32"

_FLAGS = {"alt": 0x1, "ctrl": 0x2, "shift": 0x4, "super": 0x8}
_MOD_NOREPEAT, _WM_HOTKEY, _MOST_IDS = 0x4000, 0x312, 0xC000
_UNASSIGNED_KEY = 0xE8
_POLL_SECONDS = 0.015


class WindowsHotkeys(api.MessageThread, GrabbedKeys):
    def _open(self) -> None:
        super()._open()
        self._ids: dict[Hotkey, int] = {}
        self._numbers = itertools.cycle(range(1, _MOST_IDS))

    def _grab(self, key: Hotkey) -> Message | None:
        if (virtual_key := _virtual_key(key)) is None:
            return KeyboardCode.NOT_ON_KEYBOARD(key=str(Hotkey(key.key)))
        number = next(number for number in self._numbers if number not in self._ids.values())
        flags = sum(_FLAGS[name] for name in key.modifiers) | _MOD_NOREPEAT
        if key == Hotkey("f12") or not api.user32.RegisterHotKey(
            None, number, flags, virtual_key
        ):  # F12 is a debugger's
            return KeyboardCode.TAKEN(key=str(key))
        self._ids[key] = number
        return None

    def _ungrab(self, key: Hotkey) -> None:
        api.user32.UnregisterHotKey(None, self._ids.pop(key))

    def _shut(self) -> None:
        self._bind({})

    def _on_message(self, message: wintypes.MSG) -> None:
        if message.message != _WM_HOTKEY:
            return
        for key in [key for key, number in self._ids.items() if number == message.wParam]:
            if key.modifiers & {"alt", "super"}:  # going up with no key in between, they would open a menu or Start
                api.send_keys([api.KeyInput(_UNASSIGNED_KEY), api.KeyInput(_UNASSIGNED_KEY, 0, api.KEY_UP)])
            self._pressed(key)
            self._poll()

    def _poll(self) -> None:
        """No message tells of a release."""
        for key in [key for key in self._down if not api.is_down(_virtual_key(key) or 0)]:
            self._released(key)
        if self._down:
            self._after(_POLL_SECONDS, self._poll)


def _virtual_key(key: Hotkey) -> int | None:
    if key.key in NAMED_KEYS:
        return NAMED_KEYS[key.key].virtual_key
    if key.key.isascii() and key.key.isalnum():  # these exist on every layout
        return ord(key.key.upper())
    found = api.user32.VkKeyScanW(key.key) if ord(key.key) <= 0xFFFF else -1
    return None if found == -1 else int(found & 0xFF)
