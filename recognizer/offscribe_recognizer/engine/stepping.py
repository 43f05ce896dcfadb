"""An engine whose workers share one pool of windows, for a decoder that can step any attempts together.

A worker begins a waiting attempt whenever the pool has room, and otherwise steps those that nobody holds. So a window
takes the place of each that ends, and while one worker encodes, another reads the weights once for all the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from offscribe_recognizer.engine.workers import BatchDecoder, TaskQueue, WindowTask, WorkerEngine

_MOST_TOGETHER = 12  # more in one step would save little reading, and leave other workers without work


class Pass(Protocol):
    """An attempt that has begun."""

    outcome: Any  # None until it has ended

    def drop(self) -> None:
        """Give its memory back, whether it has ended or not."""


class SteppingDecoder(BatchDecoder[Any, Any], Protocol):
    """The pool holds `batch` attempts for each worker."""

    def begin(self, attempt: Any) -> Pass: ...

    def step(self, passes: Sequence[Any]) -> None: ...

    def share_cores(self, workers: int) -> None:
        """So many have work now."""


@dataclass(eq=False)
class _Member:
    task: WindowTask
    begun: Pass | None = None


class SteppingEngine(WorkerEngine):
    _decoder: SteppingDecoder
    _queue: "_Pool"

    def __init__(self, open_decoder: Callable[[], SteppingDecoder], workers: int = 1) -> None:
        super().__init__(open_decoder, workers, _Pool(workers))

    def _work(self) -> None:
        while members := self._queue.wait_for_work(self._decoder.batch):
            self._decoder.share_cores(self._queue.working)
            going_on = self._move_on(members)
            self._queue.give_back(going_on, ended=len(members) - len(going_on))
            del members, going_on  # their sound is not kept while this waits

    def _move_on(self, members: list[_Member]) -> list[_Member]:
        """Begins the one, or steps them all. Returns those that have not ended."""
        wanted = [member for member in members if self._wanted(member.task)]
        try:
            if wanted and wanted[0].begun:
                self._decoder.step([member.begun for member in wanted])
            elif wanted:
                wanted[0].begun = self._decoder.begin(wanted[0].task.attempt)
        except Exception as error:
            self._recover([member.task for member in wanted], error, shared=len(wanted) > 1)
            wanted = []
        going_on = [member for member in wanted if member.begun and member.begun.outcome is None]
        for member in members:
            if member.begun and member not in going_on:
                member.begun.drop()
                if member in wanted:
                    self._advance(member.task, member.begun.outcome)
        return going_on


class _Pool(TaskQueue):
    """Urgent attempts need no room, and are stepped by themselves before all others."""

    def __init__(self, workers: int) -> None:
        super().__init__()
        self._workers, self._idle, self._begun = workers, workers, 0
        self._ready: list[_Member] = []

    @property
    def working(self) -> int:
        """Those that have work, or are about to take some."""
        return min(self._workers, self._workers - self._idle + len(self._ready) + len(self._waiting))

    def wait_for_work(self, batch: int) -> list[_Member]:
        """Nothing once closed."""
        with self._changed:
            while not self.closed:
                if members := self._next(batch * self._workers):
                    self._idle -= 1
                    if self._ready or self._waiting:
                        self._changed.notify()
                    return members
                self._changed.wait()
            return []

    def give_back(self, members: list[_Member], ended: int) -> None:
        with self._changed:
            self._idle, self._begun = self._idle + 1, self._begun - ended
            self._ready += members
        if self.closed:
            self.close()

    def close(self) -> None:
        super().close()
        with self._changed:
            ready, self._ready = self._ready, []
        for member in ready:
            member.task.future.cancel()

    def _next(self, room: int) -> list[_Member]:
        urgent = [member for member in self._ready if member.task.urgent]
        hurried = any(task.urgent for task in self._waiting) and self._begun < room + self._workers
        if (hurried or (self._begun < room and not urgent)) and (task := self.take()):
            self._begun += 1
            return [_Member(task)]
        due = urgent or self._ready
        share = due[: min(_MOST_TOGETHER, -(-len(due) // self._idle))]
        self._ready = [member for member in self._ready if member not in share]
        return share
