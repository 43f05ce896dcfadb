"""X11: keys are grabbed on the root window, and text is typed through XTEST."""

import select
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from Xlib import X
from Xlib.error import CatchError, ConnectionClosedError, XError
from Xlib.protocol.event import ClientMessage

from offscribe_app.platform.keyboard.event_thread import GrabbedKeys
from offscribe_app.platform.keyboard.hotkey import Hotkey, keysym_of
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.x11_clipboard import X11Clipboard
from offscribe_app.platform.keyboard.x11_connection import X11Thread, connect, waiting_events
from offscribe_recognizer.core.errors import Message

_MASKS = {"ctrl": X.ControlMask, "alt": X.Mod1Mask, "shift": X.ShiftMask, "super": X.Mod4Mask}
_ANY_MODIFIER = sum(_MASKS.values())
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)  # Caps Lock and Num Lock each need a grab of their own
_SHIFT, _CONTROL, _CAPS_LOCK = 0xFFE1, 0xFFE3, 0xFFE5
_GROUP_SHIFT = 13  # where the state has the layout in use
_BUSY_AT_MOST = 10.0  # seconds
_UNCONFIRMED_WAIT = 0.15  # for a program that cannot say when it has read its keys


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


class X11Typist:
    def __init__(self) -> None:
        self._display, self._looking = connect(), connect()  # the second is for `focus` on other threads
        self._root = self._display.screen().root
        self._clipboard = X11Clipboard()

    def focus(self) -> int | None:
        return _focused_window(self._looking)

    def keys_held(self) -> bool:
        """Any key, since the one that we grabbed would also get what is typed."""
        return any(self._display.query_keymap())

    def check(self) -> None:
        """A lock screen or an open menu holds the keyboard, and would get the text."""
        status = self._root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
        self._display.ungrab_keyboard(X.CurrentTime)
        self._display.sync()
        if status != X.GrabSuccess or not self._display.has_extension("XTEST"):
            raise KeyboardError(KeyboardCode.INPUT_BLOCKED())

    def types_well(self, text: str) -> bool:
        return True

    def type(self, pieces: Iterable[str]) -> None:
        with self._layout() as layout:
            for piece in pieces:
                for character in piece:
                    layout.press(keysym_of(character))
                self._display.sync()

    def paste(self, text: str, keys: Hotkey) -> None:
        def press() -> None:
            with self._layout() as layout:
                modifiers = (("ctrl", _CONTROL), ("shift", _SHIFT))
                layout.press(keys.keysym, *(keysym for name, keysym in modifiers if name in keys.modifiers))
            self._wait_for_program()

        self._clipboard.paste(text, self._clipboard.program_of(_focused_window(self._display)), press)

    def copy(self, text: str) -> None:
        self._clipboard.copy(text)

    def close(self) -> None:
        self._clipboard.close()
        with suppress(ConnectionClosedError):
            self._display.close()
            self._looking.close()

    @contextmanager
    def _layout(self) -> Iterator["_Layout"]:
        layout = _Layout(self._display, self._wait_for_program)
        try:
            yield layout
        finally:
            layout.restore()

    def _wait_for_program(self) -> None:
        """Until it has read the keys so far: it answers a ping only after them."""
        display, mark = self._display, time.monotonic_ns() & 0x7FFFFFFF
        ping, window = display.get_atom("_NET_WM_PING"), display.create_resource_object("window", self.focus())
        protocols = []
        with suppress(XError):
            protocols = window.get_wm_protocols()
        if ping not in protocols:
            time.sleep(_UNCONFIRMED_WAIT)
            return
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask | X.StructureNotifyMask)  # toolkits differ
        data = 32, [ping, mark, window.id, 0, 0]
        window.send_event(ClientMessage(window=window, client_type=display.get_atom("WM_PROTOCOLS"), data=data))
        display.sync()
        deadline = time.monotonic() + _BUSY_AT_MOST
        while (left := deadline - time.monotonic()) > 0:
            if any(event.type == X.ClientMessage and event.data[1][1] == mark for event in waiting_events(display)):
                break
            select.select([display], [], [], left)
        self._root.change_attributes(event_mask=X.NoEventMask)
        display.sync()


class _Layout:
    """The keyboard for one text. A character that it lacks is put on an unused key for the time being."""

    def __init__(self, display: Any, wait_for_program: Callable[[], None]) -> None:
        self._display, self._wait_for_program = display, wait_for_program
        blank = [keycode for keycode, keysyms in self._read() if not any(keysyms)][:1]
        # XTEST is a keyboard with a layout of its own, which the server shows only after one of its keys.
        self._tap(*blank)
        keys, state = self._read(), display.screen().root.query_pointer().mask
        group = state >> _GROUP_SHIFT & 3
        self._unused = [keycode for keycode, keysyms in keys if not any(keysyms) and keycode not in blank]
        self._modifiers = {keysyms[0]: keycode for keycode, keysyms in reversed(keys)}
        self._keys = {  # only the first two layouts have fixed places in this table
            keysyms[2 * group + shifted]: (keycode, bool(shifted))
            for shifted in (1, 0)
            for keycode, keysyms in reversed(keys)
            if group < 2 and len(keysyms) > 2 * group + shifted
        }
        self._borrowed: dict[int, int] = {}  # keycodes by keysym
        self._changed: set[int] = set()
        self._caps_lock = [self._modifiers[_CAPS_LOCK]] if state & X.LockMask and _CAPS_LOCK in self._modifiers else []
        self._tap(*self._caps_lock)

    def press(self, keysym: int, *modifiers: int) -> None:
        keycode, shifted = self._keys.get(keysym) or (self._borrow(keysym), False)
        self._tap(*(self._modifiers[each] for each in {*modifiers, *[_SHIFT] * shifted}), keycode)

    def restore(self) -> None:
        self._tap(*self._caps_lock)
        if self._changed:
            self._wait_for_program()
        for keycode in self._changed:
            self._display.change_keyboard_mapping(keycode, [(X.NoSymbol, X.NoSymbol)])
        self._display.sync()
        waiting_events(self._display)

    def _borrow(self, keysym: int) -> int:
        if keysym not in self._borrowed:
            if not self._unused:
                raise KeyboardError(KeyboardCode.INPUT_BLOCKED())
            if len(self._borrowed) == len(self._unused):
                self._wait_for_program()  # it looks a key up only when it gets to it
                self._borrowed.clear()
            keycode = self._borrowed[keysym] = self._unused[len(self._borrowed)]
            self._changed.add(keycode)
            self._display.change_keyboard_mapping(keycode, [(keysym, keysym)])
        return self._borrowed[keysym]

    def _read(self) -> list[tuple[int, list[int]]]:
        info = self._display.display.info
        first = info.min_keycode + 1  # some toolkits ignore the lowest
        return list(enumerate(self._display.get_keyboard_mapping(first, info.max_keycode - first + 1), first))

    def _tap(self, *keycodes: int) -> None:
        for keycode in keycodes:
            self._display.xtest_fake_input(X.KeyPress, keycode)
        for keycode in reversed(keycodes):
            self._display.xtest_fake_input(X.KeyRelease, keycode)


def _focused_window(display: Any) -> int:
    """The program's own top window, since toolkits move the focus among windows inside it."""
    window = display.get_input_focus().focus
    if isinstance(window, int):  # none, or whichever is under the pointer
        return window
    with suppress(XError):
        while not window.get_wm_state() and (tree := window.query_tree()).parent not in (tree.root, X.NONE):
            window = tree.parent
    return int(window.id)


def _moment(event: Any) -> tuple[int, int]:
    return event.detail, event.time
