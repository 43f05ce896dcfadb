"""The queue's data: what a job is asked to do, its state machine, and the events that report changes."""

import re
import time
from collections import Counter, deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from pathlib import Path
from typing import Any

from offscribe_app.library import Entry, Recipe
from offscribe_app.library.settings import Settings
from offscribe_app.services.drives import Anchor
from offscribe_app.services.formats import FORMATS, render
from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.core.errors import Message, OffscribeError, UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event
from offscribe_recognizer.transcript.document_style import Chapter, Document, DocumentStyle
from offscribe_recognizer.transcript.parts import Segment, TranscriptWarning
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.transcript import Transcript

TRANSCRIBE = "transcribe"  # the kind of job that an order asks for unless it names another
ALIGN = "align"
Stamp = tuple[int, int]  # a file's size and date


@dataclass(frozen=True)
class MediaFile:
    """A recording as a scan found it, without opening it."""

    path: Path
    size: int = 0
    modified: int = 0
    anchor: Anchor | None = None
    subfolder: Path = Path()  # where its outputs go under an output folder
    shares_stem: bool = False  # with another recording beside it
    only_found: bool = False  # in a folder, by its suffix: nobody has said that it is a recording

    @property
    def stamp(self) -> Stamp:
        return self.size, self.modified


@dataclass(frozen=True)
class Export:
    formats: tuple[str, ...] = ("txt", "srt")
    folder: Path | None = None  # None is beside the recording
    subtitles: SubtitleStyle = field(default_factory=SubtitleStyle)
    overwrite: bool = False
    clean: bool = False  # leave out fillers
    verbatim_subtitles: bool = False  # even so, because the window's subtitles are exported as they are listed
    name: str = ""  # of the files, without their suffixes; empty takes the recording's
    document: DocumentStyle = field(default_factory=DocumentStyle)

    def __post_init__(self) -> None:
        if unknown := [name for name in self.formats if name not in FORMATS]:
            raise UsageError(ServiceCode.UNKNOWN_FORMAT(name=unknown[0], formats=", ".join(FORMATS)))
        if re.search(r'[\\/:*?"<>|\x00-\x1f]', self.name):
            raise UsageError(ServiceCode.BAD_NAME(name=self.name))

    def cleans(self, format: str) -> bool:
        return self.clean and not (self.verbatim_subtitles and FORMATS[format].is_subtitles)

    def content(self, format: str, *chapters: Chapter, folder: Path | None = None) -> bytes:
        return render(Document(chapters, self.document, folder), format, self.subtitles, clean=self.cleans(format))


@dataclass(frozen=True)
class Order:
    """What a job is asked to do with its recording."""

    setup: Setup = field(default_factory=Setup)
    options: Options = field(default_factory=Options)
    export: Export | None = None
    only_for_export: bool = False  # then a recording none of whose files could be written fails at once
    kind: str = TRANSCRIBE  # a key of `queue.KINDS`
    text_file: Path | None = None  # the script or subtitles to align, unless they were pasted
    pasted_text: str = ""


def subtitle_style(max_line_width: int | None, max_line_count: int | None) -> SubtitleStyle:
    given: dict[str, Any] = {"max_line_width": max_line_width, "max_line_count": max_line_count}
    return SubtitleStyle(**{name: value for name, value in given.items() if value is not None})


def export_from(settings: Settings) -> Export:
    style = settings.subtitle_style()
    return Export(
        settings.export_formats,
        settings.export_folder,
        style,
        clean=settings.clean_text,
        verbatim_subtitles=settings.clean_text,
        document=settings.document_style(),
    )


def order_from(settings: Settings) -> Order:
    """What the window asks for. A faulty vocabulary or format raises `UsageError`."""
    export = export_from(settings) if settings.auto_export else None
    return Order(settings.setup(isolated=True), settings.options(), export)


def recipe_for(order: Order, model: str) -> Recipe:
    return Recipe(model, order.options, model_was_default=order.setup.model is None, precision=order.setup.precision)


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    HELD = "held"  # by a lost drive, a full disk or another process; it carries on by itself
    PAUSED = "paused"
    CANCELLED = "cancelled"
    FAILED = "failed"
    DONE = "done"
    SKIPPED = "skipped"  # a file that was only found in a folder is text; its job is removed next

    @property
    def pending(self) -> bool:
        """Whether the queue will get to it without being asked."""
        return self in _PENDING


_PENDING = frozenset({State.WAITING, State.RUNNING, State.HELD})


class Transition(Enum):
    """The only changes of state there are: from any of `sources` to `target`. From another state, nothing happens."""

    # By the worker that holds the job's lease
    START = _PENDING, State.RUNNING
    HOLD = _PENDING, State.HELD
    FINISH = _PENDING, State.DONE
    FAIL = _PENDING, State.FAILED
    SKIP = _PENDING, State.SKIPPED
    # By the worker or the user
    REQUEUE = _PENDING, State.WAITING
    # By the user, which also cancels the lease
    PAUSE = _PENDING, State.PAUSED
    RESUME = {State.PAUSED}, State.WAITING
    CANCEL = _PENDING | {State.PAUSED}, State.CANCELLED
    REVERT = _PENDING | {State.PAUSED, State.FAILED}, State.DONE  # to the transcript that it had before
    RETRY = {State.FAILED, State.CANCELLED, State.DONE}, State.WAITING
    RESTART = set(State) - {State.SKIPPED}, State.WAITING

    def __init__(self, sources: Collection[State], target: State) -> None:
        self.sources, self.target = sources, target


@dataclass(frozen=True)
class Exported:
    written: tuple[Path, ...] = ()
    unchanged: tuple[Path, ...] = ()  # up to date, though the user may have edited them since
    problems: tuple[Message, ...] = ()  # one for each file that was not written
    notices: tuple[Message, ...] = ()  # about those that were
    in_the_way: tuple[Path, ...] = ()  # someone's own files, which only `overwrite` replaces


@dataclass(frozen=True)
class Job:
    """A snapshot of one job. The id lasts until the process ends.

    Each transition returns the next snapshot, or this very one if `Transition` does not allow it.
    """

    id: int
    source: MediaFile
    order: Order | None  # None for a transcript from an earlier session
    state: State = State.WAITING
    problem: Message | None = None  # why it is held or has failed
    setup_error: OffscribeError | None = None  # set too if the model, the device or the options were at fault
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
    crashes: int = 0  # how often in a row the process has died on it without getting any further
    parent: int | None = None  # the listed job whose transcript it works on

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def name(self) -> str:
        return (self.entry and self.entry.title) or self.path.name

    @property
    def kind(self) -> str:
        return self.order.kind if self.order else TRANSCRIBE

    @property
    def listed(self) -> bool:
        """An unlisted job is not saved, counted, paused or stopped for live work, and is removed once it ends."""
        return self.parent is None

    @property
    def fraction(self) -> float:
        if self.state is State.DONE:
            return 1.0
        return min(self.position / self.duration, 1.0) if self.duration else 0.0

    @staticmethod
    def for_entry(entry: Entry) -> "Job":
        source = MediaFile(entry.path)
        return Job(0, source, None, State.DONE, position=entry.duration, duration=entry.duration, entry=entry)

    def start(self) -> "Job":
        return self._after(Transition.START, self)

    def hold(self, problem: Message) -> "Job":
        return self._after(Transition.HOLD, self, problem)

    def finish(self, entry: Entry) -> "Job":
        done = replace(self, entry=entry, position=entry.duration, duration=entry.duration, discards=None, crashes=0)
        return self._after(Transition.FINISH, done)

    def fail(self, problem: Message, setup_error: OffscribeError | None = None) -> "Job":
        return self._after(Transition.FAIL, self, problem, setup_error)

    def skip(self) -> "Job":
        return self._after(Transition.SKIP, self)

    def requeue(self) -> "Job":
        return self._after(Transition.REQUEUE, self)

    def pause(self) -> "Job":
        return self._after(Transition.PAUSE, self)

    def resume(self) -> "Job":
        return self._after(Transition.RESUME, self._fresh())

    def cancel(self) -> "Job":
        transition = Transition.REVERT if self.entry and self.listed else Transition.CANCEL
        return self._after(transition, replace(self, afresh=False, discards=None))

    def retry(self, order: Order) -> "Job":
        return self._after(Transition.RETRY, replace(self._fresh(), order=order, position=0.0))

    def restart(self, source: MediaFile, order: Order) -> "Job":
        return self._after(Transition.RESTART, replace(self._fresh(), source=source, order=order, position=0.0))

    def relocate(self, source: MediaFile, entry: Entry | None) -> "Job":
        """A job that may have lacked its recording gets another try."""
        moved = replace(self, source=source, entry=entry, duration=entry.duration if entry else self.duration)
        lacked_it = self.state.pending or self.state is State.FAILED
        return self._after(Transition.RESTART, moved._fresh()) if lacked_it else moved

    def _fresh(self) -> "Job":
        return replace(self, exported=Exported(), crashes=0)

    def _after(
        self, transition: Transition, job: "Job", problem: Message | None = None, error: OffscribeError | None = None
    ) -> "Job":
        if self.state not in transition.sources:
            return self
        return replace(job, state=transition.target, problem=problem, setup_error=error, seconds_left=None)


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
    ids: tuple[int, ...]  # of all the listed jobs


@dataclass(frozen=True)
class TextRecognised:
    """A segment's id is its index. A job that resumes reports its segments again from 0."""

    job: int
    segments: tuple[Segment, ...]


@dataclass(frozen=True)
class SpeakersFound:
    """An editor that has the transcript open labels its own text with `label`. Otherwise call `apply_labels`."""

    job: Job
    label: Callable[[Sequence[Segment]], tuple[Segment, ...]]


@dataclass(frozen=True)
class PassageHeard:
    """Nothing is stored: whoever asked puts the words into their text."""

    job: Job
    transcript: Transcript


@dataclass(frozen=True)
class Idle:
    """No listed job is pending any more."""

    done: int
    failed: int


QueueEvent = (
    JobsAdded | JobChanged | JobsRemoved | JobsReordered | TextRecognised | SpeakersFound | PassageHeard | Idle | Event
)
QueueListener = Callable[[QueueEvent], None]


@dataclass(frozen=True)
class BatchProgress:
    """Of all the listed jobs since the queue was last idle."""

    finished: int
    total: int
    fraction: float
    seconds_left: float | None


class SpeedEstimate:
    """Measures how fast sound is transcribed, and how many seconds of it a byte of each file type holds."""

    _MEASURED_SECONDS = 120.0
    _WARM_UP_SECONDS = 1.0
    _GUESSED_BYTES_A_SECOND = 16_000

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._marks: deque[tuple[float, float]] = deque()  # when, and the seconds of sound done by then
        self._seen: dict[str | None, tuple[int, float]] = {}  # bytes and seconds by suffix; None is all together

    def restart(self) -> None:
        """Time spent idle, held or loading a model says nothing about the speed."""
        self._marks = deque([(self._clock(), 0.0)])

    def advance(self, seconds: float) -> None:
        now = self._clock()
        self._marks.append((now, seconds + (self._marks[-1][1] if self._marks else 0.0)))
        while len(self._marks) > 2 and self._marks[1][0] < now - self._MEASURED_SECONDS:
            self._marks.popleft()

    def time_for(self, sound: float) -> float | None:
        if len(self._marks) < 2:
            return None
        (began, before), (now, after) = self._marks[0], self._marks[-1]
        if now - began < self._WARM_UP_SECONDS or after <= before:
            return None
        return max(sound, 0.0) * (now - began) / (after - before)

    def learn_duration(self, job: Job) -> None:
        if job.duration and job.source.size:
            for key in (job.path.suffix.lower(), None):
                size, seconds = self._seen.get(key, (0, 0.0))
                self._seen[key] = (size + job.source.size, seconds + job.duration)

    def guess_duration(self, sizes: Counter[str]) -> float:
        """Of unopened files, from their bytes by suffix."""
        usual = self._seen.get(None, (self._GUESSED_BYTES_A_SECOND, 1.0))
        rates = {suffix: self._seen.get(suffix, usual) for suffix in sizes}
        return sum(sizes[suffix] * seconds / size for suffix, (size, seconds) in rates.items())


class JobBatch:
    """The listed jobs since the queue was last idle, with running sums, so that no question has to visit them all."""

    def __init__(self) -> None:
        self.jobs: dict[int, Job] = {}
        self.pending = 0
        self._seconds = self._seconds_left = 0.0
        self._bytes: Counter[str] = Counter()  # by suffix, of the jobs whose duration is unknown
        self._bytes_left: Counter[str] = Counter()

    def put(self, job: Job) -> None:
        self.remove(job.id)
        self.jobs[job.id] = job
        self._count(job, +1)

    def remove(self, number: int) -> None:
        if job := self.jobs.pop(number, None):
            self._count(job, -1)

    def progress(self, speed: SpeedEstimate) -> BatchProgress:
        whole = self._seconds + speed.guess_duration(self._bytes)
        left = max(self._seconds_left + speed.guess_duration(self._bytes_left), 0.0) if self.pending else 0.0
        total, finished = len(self.jobs), len(self.jobs) - self.pending
        fraction = max(1 - left / whole, 0.0) if whole > 0 else finished / max(total, 1)
        return BatchProgress(finished, total, fraction, speed.time_for(left))

    def _count(self, job: Job, sign: int) -> None:
        size = job.source.size if job.duration is None else 0
        suffix = job.path.suffix.lower()
        self._seconds += sign * (job.duration or 0.0)
        self._bytes[suffix] += sign * size
        if job.state.pending:
            self.pending += sign
            left = -job.position if job.duration is None else max(job.duration - job.position, 0.0)
            self._seconds_left += sign * left
            self._bytes_left[suffix] += sign * size
