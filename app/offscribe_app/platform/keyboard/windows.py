"""Windows: keys are registered, which outlasts sleep and the lock screen as a keyboard hook does not.

Text is sent as Unicode, so the layout plays no part.
"""

import ctypes
import itertools
import os
import sys
import time
from array import array
from collections.abc import Iterable
from ctypes import wintypes

from offscribe_app.platform.keyboard import windows_api as api
from offscribe_app.platform.keyboard import windows_clipboard
from offscribe_app.platform.keyboard.event_thread import GrabbedKeys
from offscribe_app.platform.keyboard.hotkey import MODIFIERS, NAMED_KEYS, Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_recognizer.core.errors import Message

assert sys.platform == "win32"

_FLAGS = {"alt": 0x1, "ctrl": 0x2, "shift": 0x4, "super": 0x8}
_MOD_NOREPEAT, _WM_HOTKEY, _MOST_IDS = 0x4000, 0x312, 0xC000
_UNASSIGNED_KEY = 0xE8
_POLL_SECONDS = 0.015
_MODIFIER_KEYS = {"ctrl": 0x11, "alt": 0x12, "shift": 0x10, "super": 0x5B}
_RIGHT_WINDOWS_KEY = 0x5C
_BETWEEN_PIECES = 0.005  # seconds
_BUSY_AT_MOST_MS = 10_000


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


class WindowsTypist:
    def __init__(self) -> None:
        self._clipboard = windows_clipboard.WindowsClipboard()

    def focus(self) -> int | None:
        return int(api.user32.GetForegroundWindow() or 0)

    def keys_held(self) -> bool:
        return any(map(api.is_down, (*_MODIFIER_KEYS.values(), _RIGHT_WINDOWS_KEY)))

    def check(self) -> None:
        """SendInput reports no error when Windows drops our keys for this reason."""
        if api.is_elevated(api.process_of(self.focus())) and not api.is_elevated(os.getpid()):
            raise KeyboardError(KeyboardCode.ELEVATED())

    def types_well(self, text: str) -> bool:
        """The Notepad of Windows 11 garbles characters that come quickly."""
        name = ctypes.create_unicode_buffer(64)
        api.user32.GetClassNameW(wintypes.HWND(self.focus()), name, len(name))
        return name.value != "Notepad"

    def type(self, pieces: Iterable[str]) -> None:
        for piece in pieces:
            _send([key for character in piece for key in _keys_for(character)])
            time.sleep(_BETWEEN_PIECES)

    def paste(self, text: str, keys: Hotkey) -> None:
        window = self.focus()
        order = [*(_MODIFIER_KEYS[name] for name in MODIFIERS if name in keys.modifiers), _virtual_key(keys) or 0]

        def press() -> None:
            _send([*(_key(each, 0) for each in order), *(_key(each, api.KEY_UP) for each in reversed(order))])
            api.user32.SendMessageTimeoutW(wintypes.HWND(window), 0, None, None, 0, _BUSY_AT_MOST_MS, None)

        self._clipboard.paste(text, api.process_of(window), press)

    def copy(self, text: str) -> None:
        self._clipboard.copy(text)

    def close(self) -> None:
        self._clipboard.close()


def _send(keys: list[api.KeyInput]) -> None:
    if not api.send_keys(keys):
        raise KeyboardError(KeyboardCode.INPUT_BLOCKED())


def _key(virtual_key: int, flags: int) -> api.KeyInput:
    """Without its flag, Insert is the number pad's 0. Remote desktops go by the scan code."""
    extended = api.KEY_EXTENDED if virtual_key == NAMED_KEYS["insert"].virtual_key else 0
    return api.KeyInput(virtual_key, api.user32.MapVirtualKeyW(virtual_key, 0), flags | extended)


def _keys_for(character: str) -> list[api.KeyInput]:
    if character == "\n":
        return [_key(NAMED_KEYS["enter"].virtual_key, flags) for flags in (0, api.KEY_UP)]
    units = array("H", character.encode("utf-16-le"))
    return [api.KeyInput(0, unit, api.KEY_UNICODE | flags) for unit in units for flags in (0, api.KEY_UP)]


def _virtual_key(key: Hotkey) -> int | None:
    if key.key in NAMED_KEYS:
        return NAMED_KEYS[key.key].virtual_key
    if key.key.isascii() and key.key.isalnum():  # these exist on every layout
        return ord(key.key.upper())
    found = api.user32.VkKeyScanW(key.key) if ord(key.key) <= 0xFFFF else -1
    return None if found == -1 else int(found & 0xFF)
