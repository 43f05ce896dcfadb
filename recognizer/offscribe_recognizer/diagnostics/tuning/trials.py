"""Timing one candidate, in a child process of its own."""

import os
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import psutil

from offscribe_recognizer.core.messages import CoreCode
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.diagnostics.apart import Answer, Child
from offscribe_recognizer.diagnostics.speech import Reading
from offscribe_recognizer.diagnostics.tuning.candidates import Candidate, Layout
from offscribe_recognizer.diagnostics.watcher import Watcher
from offscribe_recognizer.engine.fallback import GpuPlan
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.engine.recovery import OpenOn
from offscribe_recognizer.families.whisper.engine import WhisperEngine
from offscribe_recognizer.runtime.cpu import usable_cores
from offscribe_recognizer.runtime.failures import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult


@dataclass(eq=False)
class Trial:
    candidate: Candidate
    layout: Layout | None = None
    seconds: list[float] = field(default_factory=list)  # of each pass
    readings: list[Reading] = field(default_factory=list)
    memory_bytes: int | None = None
    stopped: str | None = None  # why it has not all of its passes
    cost: float = 0.0  # the seconds that trying it took in all

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)


class Bench:
    """An open candidate."""

    def __init__(self, child: Child) -> None:
        self._child = child
        self.peak_bytes = 0

    @property
    def layout(self) -> Layout:
        layout: Layout = self._child.answer[1]
        return layout

    def run(self, windows: Sequence[Window], language: str | None, limit: float) -> tuple[float, list[WindowResult]]:
        """The seconds that it took. Past `limit` seconds the child is ended."""
        child, began = self._child, time.perf_counter()
        deadline = child.deadline
        child.deadline = min(deadline, time.monotonic() + limit)
        futures = [child.engine.submit(window, Decoding(language=language)) for window in windows]
        results = [_waited(future.result) for future in futures]
        child.deadline = deadline
        self.note_memory()
        return time.perf_counter() - began, results

    def note_memory(self) -> None:
        if self._child.answer:
            with suppress(psutil.Error):
                self.peak_bytes = max(self.peak_bytes, psutil.Process(self._child.answer[0]).memory_info().rss)


@contextmanager
def opened(
    open_on: OpenOn, attempt: GpuPlan | None, setup: Setup, watcher: Watcher, deadline: float
) -> Iterator[Bench]:
    child = Child(partial(_open, open_on, attempt, setup), watcher, deadline)
    bench = Bench(child)
    with child.running(bench.note_memory):
        yield bench


def _open(open_on: OpenOn, attempt: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
    engine = open_on(attempt, setup, listener, heartbeat)
    assert isinstance(engine, WhisperEngine)
    layout = Layout(setup.threads or usable_cores(), engine.workers, engine.batch)
    listener(Answer(CoreCode.VERBATIM, {}, (os.getpid(), layout)))
    return engine


def _waited(result: Callable[[float], WindowResult]) -> WindowResult:
    """In short waits, because Windows delivers Ctrl+C only between them."""
    while True:
        with suppress(TimeoutError):
            return result(0.2)
