"""What each system's module provides."""

from collections.abc import Callable, Sequence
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
