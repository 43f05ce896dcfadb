"""Wayland: the desktop owns the keyboard, and lends it through its portals."""

import shutil
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from offscribe_app.platform.keyboard.copying import CopyingTypist
from offscribe_app.platform.keyboard.hotkey import MODIFIERS, NAMED_KEYS, Hotkey, keysym_of
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.portal import Portal, PortalError
from offscribe_app.platform.keyboard.protocols import Binding
from offscribe_app.platform.keyboard.x11_clipboard import X11Clipboard
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.files import write_atomically

_KEYBOARD, _UNTIL_REVOKED = 1, 2
_MODIFIER_KEYSYMS = {"ctrl": 0xFFE3, "shift": 0xFFE1}
_KEYS_UP_WITHIN = 0.4  # seconds


class PortalHotkeys:
    """Our keys are only suggestions, which the user confirms or changes in the desktop's dialog."""

    asks_user = True

    def __init__(self, on_trouble: Callable[[Message], object]) -> None:
        self._on_trouble = on_trouble
        self._bound: dict[str, Binding] = {}
        self._down: set[str] = set()
        self._portal: Portal | None = self._connect()

    def bind(self, bindings: Sequence[Binding]) -> dict[Hotkey, Message]:
        before, self._bound = self._bound, {_trigger(binding.key): binding for binding in bindings}
        if before.keys() != self._bound.keys():
            if before:  # a session binds only once
                self.close()
            if self._bound:
                self._portal = self._portal or self._connect()
                threading.Thread(target=self._ask, args=(self._portal, self._bound), name="portal", daemon=True).start()
        return {}

    def objection(self, key: Hotkey) -> Message | None:
        return None

    def close(self) -> None:
        portal, self._portal = self._portal, None
        if portal:
            portal.close()

    def _connect(self) -> Portal:
        try:
            return Portal("GlobalShortcuts", self._on_signal)
        except PortalError as error:
            raise KeyboardError(KeyboardCode.NO_KEYS_PORTAL()) from error

    def _ask(self, portal: Portal, bindings: dict[str, Binding]) -> None:
        shortcuts = [
            (trigger, {"description": ("s", binding.title), "preferred_trigger": ("s", trigger)})
            for trigger, binding in bindings.items()
        ]
        try:
            portal.create_session()
            portal.request("BindShortcuts", "oa(sa{sv})sa{sv}", portal.session, shortcuts, "", {})
        except PortalError:
            if portal is self._portal:
                self._on_trouble(KeyboardCode.KEYS_DECLINED())

    def _on_signal(self, name: str, body: tuple[Any, ...]) -> None:
        if name not in ("Activated", "Deactivated") or not (binding := self._bound.get(body[1])):
            return
        if name == "Deactivated":
            self._down.discard(body[1])
            binding.on_release()
        elif body[1] not in self._down:
            self._down.add(body[1])
            binding.on_press()


class PortalTypist(CopyingTypist):
    """It types once the user has agreed. Until then, and without the portal, it copies."""

    def __init__(self, consent: Path) -> None:
        super().__init__(["wl-copy"])
        self._consent, self._agreed = consent, False
        self._portal: Portal | None = None
        self._clipboard: X11Clipboard | None = None
        with suppress(KeyboardError):  # the desktop passes XWayland's clipboard on to every program
            self._clipboard = X11Clipboard()
        with suppress(PortalError):
            self._portal = Portal("RemoteDesktop")
            threading.Thread(target=self._ask, args=(self._portal,), name="portal", daemon=True).start()

    def check(self) -> None:
        if not self._agreed:
            super().check()
        time.sleep(_KEYS_UP_WITHIN)  # nothing tells whether the user still holds Ctrl

    def types_well(self, text: str) -> bool:
        """Some desktops drop a character that the layout lacks."""
        return self._clipboard is None

    def type(self, pieces: Iterable[str]) -> None:
        for piece in pieces:
            for character in piece:
                self._tap(keysym_of(character))

    def paste(self, text: str, keys: Hotkey) -> None:
        if self._clipboard is None:
            raise KeyboardError(KeyboardCode.CANNOT_TYPE())
        modifiers = [keysym for name, keysym in _MODIFIER_KEYSYMS.items() if name in keys.modifiers]
        self._clipboard.paste(text, None, partial(self._tap, *modifiers, keys.keysym))

    def copy(self, text: str) -> None:
        if self._clipboard and not shutil.which("wl-copy"):
            self._clipboard.copy(text)
        else:
            super().copy(text)

    def close(self) -> None:
        for each in (self._portal, self._clipboard):
            if each:
                each.close()

    def _ask(self, portal: Portal) -> None:
        options: dict[str, tuple[str, object]] = {"types": ("u", _KEYBOARD), "persist_mode": ("u", _UNTIL_REVOKED)}
        with suppress(OSError, ValueError):
            options["restore_token"] = "s", self._consent.read_text("ascii")
        with suppress(PortalError, OSError):
            portal.create_session()
            portal.request("SelectDevices", "oa{sv}", portal.session, options)
            started = portal.request("Start", "osa{sv}", portal.session, "", {})
            self._agreed = bool(started.get("devices", 0) & _KEYBOARD)
            if token := started.get("restore_token"):  # each works once
                self._consent.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._consent, token.encode())

    def _tap(self, *keysyms: int) -> None:
        assert self._portal
        try:
            for keysym, down in (*((each, 1) for each in keysyms), *((each, 0) for each in reversed(keysyms))):
                self._portal.call("NotifyKeyboardKeysym", "oa{sv}iu", self._portal.session, {}, keysym, down)
        except PortalError as error:  # the user has ended the session
            raise KeyboardError(KeyboardCode.CANNOT_TYPE()) from error


def _trigger(key: Hotkey) -> str:
    """As the XDG shortcuts specification writes it."""
    modifiers = ["LOGO" if name == "super" else name.upper() for name in MODIFIERS if name in key.modifiers]
    character = key.key if key.key.isascii() and key.key.isalnum() else f"U{ord(key.key[0]):04X}"
    return "+".join([*modifiers, NAMED_KEYS[key.key].keysym_name if key.key in NAMED_KEYS else character])
