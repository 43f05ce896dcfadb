"""What goes into `Pipeline.run` and what comes out of it."""

from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.transcript.parts import Segment, WindowResult
from offscribe_recognizer.transcript.transcript import Transcript


@dataclass(frozen=True, eq=False)
class Request:
    source: Path | Samples
    options: Options = field(default_factory=Options)
    finished: tuple[WindowResult, ...] = ()  # kept from an earlier run; these windows are not decoded again
    key: object = None  # the caller's own name for this request
    cancel: Event | None = None  # drops this request alone, which then fails as `Cancelled`


@dataclass(frozen=True)
class WindowDone:
    """One more window, in order."""

    result: WindowResult
    segments: tuple[Segment, ...]  # those that are now final; the last sentence may wait for the next window
    reused: bool  # it came from `Request.finished`


# A request's first update is a `Progress` at 0 with the length in the file's header. Its last is a transcript or an error.
Update = Progress | WindowDone | Transcript | OffscribeError
