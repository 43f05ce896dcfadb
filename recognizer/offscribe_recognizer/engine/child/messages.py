"""What parent and child say to each other, pickled over the child's standard input and output."""

from collections.abc import Callable
from dataclasses import dataclass

from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.progress import Event, Listener
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.runtime.failures import Fault
from offscribe_recognizer.runtime.heartbeat import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult

# The child's first line. Whatever the interpreter printed before it is skipped.
GREETING = b"offscribe engine\n"

# Makes the engine, in the child. It is the parent's first message, so it must be picklable.
Opener = Callable[[Listener, Heartbeat], Engine]


@dataclass(frozen=True)
class Submit:
    ticket: int
    window: Window
    decoding: Decoding


@dataclass(frozen=True)
class Withdraw:
    ticket: int


@dataclass(frozen=True)
class Alive:
    pid: int  # not always that of the process that was started, which on Windows can be a launcher


@dataclass(frozen=True)
class Ready:
    device: str
    capacity: int


@dataclass(frozen=True)
class Done:
    ticket: int
    result: WindowResult


@dataclass(frozen=True)
class Broken:
    error: OffscribeError | Fault


Order = Submit | Withdraw
Reply = Alive | Event | Ready | Done | Broken
