"""X11: keys are grabbed on the root window."""

from collections import deque
from typing import Any

from Xlib import X
from Xlib.error import CatchError

from offscribe_app.platform.keyboard.event_thread import GrabbedKeys
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode
from offscribe_app.platform.keyboard.x11_connection import X11Thread, waiting_events
from offscribe_recognizer.core.errors import Message

_MASKS = {"ctrl": X.ControlMask, "alt": X.Mod1Mask, "shift": X.ShiftMask, "super": X.Mod4Mask}
_ANY_MODIFIER = sum(_MASKS.values())
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)  # Caps Lock and Num Lock each need a grab of their own


class X11Hotkeys(X11Thread, GrabbedKeys):
    def _open(self) -> None:
        super()._open()
        self._grabs: dict[Hotkey, tuple[int, int]] = {}  # keycode and mask
        self._keycodes: dict[Hotkey, int] = {}  # of the keys that are down

    def _grab(self, key: Hotkey) -> Message | None:
        if not (keycode := self._display.keysym_to_keycode(key.keysym)):
            return KeyboardCode.NOT_ON_KEYBOARD(key=str(Hotkey(key.key)))
        mask, refusal = sum(_MASKS[name] for name in key.modifiers), CatchError()
        self._grabs[key] = keycode, mask
        for locks in _LOCKS:
            self._root.grab_key(keycode, mask | locks, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusal)
        self._display.sync()
        if refusal.get_error():
            self._ungrab(key)
            return KeyboardCode.TAKEN(key=str(key))
        return None

    def _ungrab(self, key: Hotkey) -> None:
        if grab := self._grabs.pop(key, None):
            for locks in _LOCKS:
                self._root.ungrab_key(grab[0], grab[1] | locks)
            self._display.sync()

    def _on_events(self, events: list[Any]) -> None:
        waiting = deque(events)
        while waiting:
            event = waiting.popleft()
            if event.type == X.MappingNotify:
                self._follow_layout(event)
            elif event.type == X.KeyPress:
                self._on_press(event.detail, event.state & _ANY_MODIFIER)
            elif event.type == X.KeyRelease:
                self._display.sync()
                waiting += waiting_events(self._display)
                # A key that repeats comes as a release and a press with the same time.
                if waiting and waiting[0].type == X.KeyPress and _moment(waiting[0]) == _moment(event):
                    waiting.popleft()
                else:
                    self._on_release(event.detail)

    def _on_press(self, keycode: int, mask: int) -> None:
        for key in [key for key, grab in self._grabs.items() if grab == (keycode, mask)]:
            self._keycodes[key] = keycode
            self._pressed(key)

    def _on_release(self, keycode: int) -> None:
        """The modifiers may have gone up first. The grab ends with the first key, so no later release would come."""
        if keycode in self._keycodes.values():
            first = next(iter(self._keycodes.values())) == keycode
            for key in [key for key, down in self._keycodes.items() if first or down == keycode]:
                del self._keycodes[key]
                self._released(key)

    def _follow_layout(self, event: Any) -> None:
        """A layout that lacks the key leaves it where it was."""
        self._display.refresh_keyboard_mapping(event)
        for key, (keycode, _) in list(self._grabs.items()):
            if self._display.keysym_to_keycode(key.keysym) not in (0, keycode):
                self._ungrab(key)
                self._grab(key)


def _moment(event: Any) -> tuple[int, int]:
    return event.detail, event.time
