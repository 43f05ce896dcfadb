"""Wayland: the desktop owns the keyboard, and lends it through its portals."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

from offscribe_app.platform.keyboard.hotkey import MODIFIERS, NAMED_KEYS, Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.portal import Portal, PortalError
from offscribe_app.platform.keyboard.protocols import Binding
from offscribe_recognizer.core.errors import Message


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


def _trigger(key: Hotkey) -> str:
    """As the XDG shortcuts specification writes it."""
    modifiers = ["LOGO" if name == "super" else name.upper() for name in MODIFIERS if name in key.modifiers]
    character = key.key if key.key.isascii() and key.key.isalnum() else f"U{ord(key.key[0]):04X}"
    return "+".join([*modifiers, NAMED_KEYS[key.key].keysym_name if key.key in NAMED_KEYS else character])
