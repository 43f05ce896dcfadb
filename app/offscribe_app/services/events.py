"""Jobs, and what the queue tells about them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from offscribe_app.library import Entry
from offscribe_app.services.orders import MediaFile, Order
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.progress import Event as RecognizerEvent
from offscribe_recognizer.transcript.parts import Segment, TranscriptWarning


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    HELD = "held"  # by a lost drive, a full disk or another process; it carries on by itself
    PAUSED = "paused"
    CANCELLED = "cancelled"
    FAILED = "failed"
    DONE = "done"

    @property
    def pending(self) -> bool:
        """Whether the queue will get to it without being asked."""
        return self in (State.WAITING, State.RUNNING, State.HELD)


@dataclass(frozen=True)
class Exported:
    written: tuple[Path, ...] = ()
    unchanged: tuple[Path, ...] = ()  # up to date, though the user may have edited them since
    problems: tuple[str, ...] = ()  # a sentence for each file that was not written


@dataclass(frozen=True)
class Job:
    """A snapshot of one recording's place in the queue. The id lasts until the process ends."""

    id: int
    source: MediaFile
    order: Order | None  # None for a transcript from an earlier session
    state: State = State.WAITING
    message: str = ""  # why it is held or has failed
    position: float = 0.0
    duration: float | None = None
    seconds_left: float | None = None
    entry: Entry | None = None  # its transcript; while it is transcribed again, the old one
    transcribed: bool = False  # False if it was done from the library
    warnings: tuple[TranscriptWarning, ...] = ()
    exported: Exported = Exported()
    afresh: bool = False  # transcribe, even if the library has a transcript with these choices
    discards: Entry | None = None  # an edited transcript that the user gave up for the new one
    fingerprint: str = ""  # this and `work` name its finished windows in the library
    work: str = ""
    strikes: int = 0  # how often in a row the process has died on it without getting any further

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def fraction(self) -> float:
        if self.state is State.DONE:
            return 1.0
        return min(self.position / self.duration, 1.0) if self.duration else 0.0


@dataclass(frozen=True)
class BatchProgress:
    """Of all the jobs since the queue was last idle."""

    finished: int
    total: int
    fraction: float
    seconds_left: float | None


@dataclass(frozen=True)
class JobsAdded:
    """At the end of the list."""

    jobs: tuple[Job, ...]


@dataclass(frozen=True)
class JobChanged:
    job: Job


@dataclass(frozen=True)
class JobsRemoved:
    ids: tuple[int, ...]


@dataclass(frozen=True)
class JobsReordered:
    ids: tuple[int, ...]


@dataclass(frozen=True)
class NotMedia:
    """A file that was only found in a folder has turned out to be text. Its job is removed next."""

    job: Job


@dataclass(frozen=True)
class TextRecognised:
    """A segment's id is its index. A job that resumes tells its segments again from 0."""

    job: int
    segments: tuple[Segment, ...]


@dataclass(frozen=True)
class ModelReady:
    """Any download or preparation is over."""

    model: str
    device: str


@dataclass(frozen=True)
class SetupFailed:
    """The model, the device or the options cannot work. The jobs that asked for them fail next, with this message."""

    error: OffscribeError


@dataclass(frozen=True)
class Idle:
    """No job is pending any more."""

    done: int
    failed: int


Event = (
    JobsAdded
    | JobChanged
    | JobsRemoved
    | JobsReordered
    | NotMedia
    | TextRecognised
    | ModelReady
    | SetupFailed
    | Idle
    | RecognizerEvent
)
Listener = Callable[[Event], None]
