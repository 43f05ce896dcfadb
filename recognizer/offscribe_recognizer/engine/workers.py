"""An engine in this process: worker threads that share one network, each with a batch of its own.

A window's retries are a generator that yields attempts and is sent their outcomes. A worker fills its batch with any
waiting attempts of one kind, so one window's retry is batched with other windows' first attempts.
"""

import threading
from collections.abc import Callable, Generator, Hashable, Iterator
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.runtime.failures import Failure, classify, one_line_of
from offscribe_recognizer.transcript.parts import WindowResult

_LONGEST_CAUSE = 160


class Batchable(Protocol):
    @property
    def kind(self) -> Hashable:
        """Attempts of one kind can share a batch."""


AttemptT = TypeVar("AttemptT", bound=Batchable)
OutcomeT = TypeVar("OutcomeT")


class AttemptFailed(Exception):
    """Thrown into a window's generator when the runtime raised, for a reason that another attempt might cure."""


class BatchDecoder(Protocol[AttemptT, OutcomeT]):
    """A family's loaded network. All workers call the one object at once."""

    device: str
    batch: int

    def planner(self) -> Callable[[Window, Decoding], Generator[AttemptT, OutcomeT, WindowResult]]:
        """What makes each window's generator. It outlives the engine, so it must not refer to the network."""

    def decode(self, attempts: Iterator[AttemptT], wanted: Callable[[int], bool]) -> Iterator[tuple[int, OutcomeT]]:
        """Take as many attempts as fit in a batch, and yield each one's place and outcome as it ends.

        Taking them one at a time, as they are encoded, shares the last windows fairly among the workers.
        """

    def interrupt(self) -> None:
        """Make runs in progress end soon, if the device can. Called from any thread."""


class WorkerEngine(Engine):
    """The first worker opens the network and is the last to let go of it: a GPU wants all that on one thread."""

    def __init__(
        self, open_decoder: Callable[[], BatchDecoder[Any, Any]], workers: int = 1, queue: "TaskQueue | None" = None
    ) -> None:
        self._queue = queue or TaskQueue()
        self._closing = threading.Lock()
        opened: Future[None] = Future()
        self._others = [threading.Thread(target=self._work, name="engine", daemon=True) for _ in range(workers - 1)]
        self._owner = threading.Thread(target=self._own, args=(open_decoder, opened), name="engine", daemon=True)
        self._owner.start()
        try:
            opened.result()
        except BaseException:
            self._queue.close()
            raise
        self.device, self.workers, self.batch = self._decoder.device, workers, self._decoder.batch
        self._attempts = self._decoder.planner()

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        task = WindowTask(self._attempts(window, decoding), decoding.urgent)
        self._queue.put(task)
        return task.future

    def close(self) -> None:
        with self._closing:
            if not self._queue.closed:
                interrupt = self._decoder.interrupt  # first, as the owner drops the decoder once the queue is closed
                self._queue.close()
                interrupt()
                del interrupt  # so that it is the owner who frees the network
            # The garbage collector may close a forgotten engine on any thread.
            if threading.current_thread() not in (self._owner, *self._others):
                self._owner.join()

    def _own(self, open_decoder: Callable[[], BatchDecoder[Any, Any]], opened: Future[None]) -> None:
        try:
            self._decoder = open_decoder()
        except BaseException as error:
            opened.set_exception(error)
            return
        for thread in self._others:
            thread.start()
        opened.set_result(None)
        self._work()
        for thread in self._others:
            thread.join()
        del self._decoder

    def _work(self) -> None:
        while (task := self._queue.wait_for_any()) is not None:
            self._run(task, alone=False)
            del task  # its sound is not kept while this waits

    def _run(self, first: "WindowTask", *, alone: bool) -> None:
        tasks, answered = [first], set()

        def attempts() -> Iterator[Batchable]:
            yield first.attempt
            while not alone and (task := self._queue.take(first)):
                tasks.append(task)
                yield task.attempt

        try:
            for at, outcome in self._decoder.decode(attempts(), lambda at: self._wanted(tasks[at])):
                self._advance(tasks[at], outcome)
                answered.add(at)
        except Exception as error:
            self._recover([task for at, task in enumerate(tasks) if at not in answered], error, shared=len(tasks) > 1)

    def _advance(self, task: "WindowTask", outcome: object) -> None:
        if task.advance(outcome):
            self._queue.put(task)

    def _wanted(self, task: "WindowTask") -> bool:
        if self._queue.closed:
            task.future.cancel()
        return not task.future.done()

    def _recover(self, tasks: list["WindowTask"], error: Exception, *, shared: bool) -> None:
        for task in filter(self._wanted, tasks):
            if classify(error) is not Failure.OTHER:
                task.fail(error)
            elif shared:
                self._run(task, alone=True)  # so that one window's fault does not change its neighbours' results
            else:
                self._advance(task, AttemptFailed(one_line_of(error)[:_LONGEST_CAUSE] or repr(error)))


class WindowTask:
    """Its future never enters the running state, so that it can be cancelled at any time."""

    def __init__(self, attempts: Generator[Any, Any, WindowResult], urgent: bool) -> None:
        self._attempts, self.urgent = attempts, urgent
        self.future: Future[WindowResult] = Future()
        self.attempt: Batchable = next(attempts)

    def advance(self, outcome: Any) -> bool:
        """True if it wants another attempt."""
        resume = self._attempts.throw if isinstance(outcome, AttemptFailed) else self._attempts.send
        try:
            self.attempt = resume(outcome)
            return True
        except StopIteration as stop:
            with suppress(InvalidStateError):
                self.future.set_result(stop.value)
        except Exception as error:  # the generator cannot go on after it, and someone waits for the future
            self.fail(error)
        return False

    def fail(self, error: BaseException) -> None:
        with suppress(InvalidStateError):
            self.future.set_exception(error)


class TaskQueue:
    """Urgent tasks first, and otherwise the oldest."""

    def __init__(self) -> None:
        self._waiting: list[WindowTask] = []
        self._changed = threading.Condition()
        self.closed = False

    def put(self, task: WindowTask) -> None:
        with self._changed:
            if self.closed:
                task.future.cancel()
            else:
                self._waiting.append(task)
                self._changed.notify()

    def wait_for_any(self) -> WindowTask | None:
        """None once closed."""
        with self._changed:
            while (task := self.take()) is None and not self.closed:
                self._changed.wait()
            return task

    def take(self, beside: WindowTask | None = None) -> WindowTask | None:
        """The next task that can join this one's batch. No batch grows while that would keep an urgent task waiting."""
        with self._changed:
            self._waiting = [task for task in self._waiting if not task.future.done()]
            due = [task for task in self._waiting if task.urgent] or self._waiting
            if beside:
                due = [task for task in due if (task.urgent, task.attempt.kind) == (beside.urgent, beside.attempt.kind)]
            if not due:
                return None
            task = due[0]
            self._waiting.remove(task)
            return task

    def close(self) -> None:
        with self._changed:
            self.closed, waiting, self._waiting = True, self._waiting, []
            self._changed.notify_all()
        for task in waiting:
            task.future.cancel()
