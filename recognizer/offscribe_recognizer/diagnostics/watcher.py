"""How a caller follows and stops long work."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Listener, ignore


@dataclass(frozen=True)
class Watcher:
    listener: Listener = ignore
    step: Callable[[str, float | None], None] = lambda what, fraction: None  # what is under way, and how far all is
    cancel: threading.Event = field(default_factory=threading.Event)

    def check(self) -> None:
        if self.cancel.is_set():
            raise Cancelled("Cancelled.")
