"""The one way to follow long work, and to stop it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from offscribe_recognizer.core.errors import Cancelled, Message

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

POLL_SECONDS = 0.05  # a plain wait would see neither a cancel nor, on Windows, Ctrl+C


class Stage(Enum):
    DOWNLOADING = auto()  # bytes of a model; a total of 1 is not known yet
    PREPARING = auto()  # a model's graphs, once for each kind of device
    READY = auto()  # the model is loaded, and any download or preparation is over
    TRANSCRIBING = auto()  # seconds of a recording
    LABELLING = auto()  # seconds of a recording that were searched for speakers
    EXPORTING = auto()  # seconds of a video that were copied
    CATCHING_UP = auto()  # seconds of live sound that still wait; the total is 0 once there are none
    DIAGNOSING = auto()  # a step of tune, doctor or inspect


@dataclass(frozen=True)
class Progress:
    stage: Stage
    subject: str = ""  # such as the model's name
    done: float = 0.0
    total: float | None = None

    @property
    def fraction(self) -> float | None:
        return min(self.done / self.total, 1.0) if self.total else None


Event = Progress | Message
Listener = Callable[[Event], None]  # it may raise `Cancelled` to stop the work


def ignore(event: Event) -> None:
    """The listener of callers that do not care."""


@dataclass(frozen=True)
class Monitor:
    """A listener, and the event that cancels the work. It is a `Listener` itself, which raises once that is set."""

    listener: Listener = ignore
    cancel: threading.Event = field(default_factory=threading.Event)
    parent: "Monitor | None" = None  # cancelling that cancels this too

    def __call__(self, event: Event) -> None:
        self.check()
        self.listener(event)

    @property
    def cancelled(self) -> bool:
        return self.cancel.is_set() or (self.parent is not None and self.parent.cancelled)

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def take(self, queue: SimpleQueue[T], idle: Callable[[], None] = lambda: None) -> T:
        while True:
            self.check()
            try:
                return queue.get(timeout=POLL_SECONDS)
            except Empty:
                idle()

    def wait(self, future: "Future[T]") -> None:
        """Until the future has a result or an exception, or was cancelled."""
        done = threading.Event()
        future.add_done_callback(lambda _: done.set())
        self.check()
        while not done.wait(POLL_SECONDS):
            self.check()
