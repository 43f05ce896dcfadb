"""The seam between the pipeline and whatever runs the model, in this process or in a child."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

from offscribe_recognizer.core.options import Task
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.transcript.parts import WindowResult


@dataclass(frozen=True, kw_only=True)
class Decoding:
    """How one window is to be decoded."""

    language: str | None = None  # None detects it from this window
    task: Task = "transcribe"
    beam_size: int = 1
    prompt: str = ""
    tail_paddings: int | None = None
    draft: bool = False  # one attempt and no retries, for partial live text


class Engine(Protocol):
    """Batches the windows that it is given as it sees fit. A result never depends on that choice."""

    @property
    def device(self) -> str:
        """The device that runs now, for people to read."""

    @property
    def capacity(self) -> int:
        """How many unfinished windows keep it busy."""

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        """Queue a window, from any thread. Cancelling the future stops its work, also once that has begun.

        Speech that fails after the retries is a warning in the result. The future holds an exception only when
        the engine itself cannot go on.
        """

    def close(self) -> None:
        """Cancel what is unfinished and free the model."""
