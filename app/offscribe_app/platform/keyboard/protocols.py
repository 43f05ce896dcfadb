"""What each system's module provides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_recognizer.core.errors import Message


@dataclass(frozen=True)
class Binding:
    """The calls come on another thread, and must return at once. A key that is held is pressed only once."""

    key: Hotkey
    title: str  # for a desktop that lists the keys itself
    on_press: Callable[[], object]
    on_release: Callable[[], object] = lambda: None


class Hotkeys(Protocol):
    """Keys that reach us whichever program has the focus, and that this program then does not get."""

    asks_user: bool  # the desktop confirms each `bind` in a dialog, so keys cannot come and go

    def bind(self, bindings: Sequence[Binding]) -> dict[Hotkey, Message]:
        """These replace the earlier ones. Returns why, for each key that could not be had."""

    def objection(self, key: Hotkey) -> Message | None:
        """Why `bind` would refuse this key now."""

    def close(self) -> None: ...


class Typist(Protocol):
    """Puts text into the window that has the focus. It may wait for that window, and raises `KeyboardError`."""

    def focus(self) -> int | None:
        """A number for that window: 0 if there is none, and None where the system does not tell. From any thread."""

    def keys_held(self) -> bool:
        """Whether the user holds a key that would change what is typed."""

    def check(self) -> None:
        """Raises if the window would not get our keys."""

    def types_well(self, text: str) -> bool:
        """False where typing is known to lose characters, and pasting is not."""

    def type(self, pieces: Iterable[str]) -> None:
        """Whatever the keyboard layout. A line break presses Enter."""

    def paste(self, text: str, keys: Hotkey) -> None:
        """The clipboard gets back what it held, and its history gets nothing."""

    def copy(self, text: str) -> None:
        """Leaves the text on the clipboard, for the user to paste."""

    def close(self) -> None: ...
