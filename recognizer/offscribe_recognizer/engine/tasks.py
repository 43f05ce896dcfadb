"""The windows that an engine has been given, each with the attempt that it wants next."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress

from offscribe_recognizer.families.whisper.decoding.attempts import Attempt, Heard
from offscribe_recognizer.families.whisper.decoding.retries import AttemptFailed, Findings, Tries
from offscribe_recognizer.transcript.parts import WindowResult


class Task:
    """Its future never enters the running state, so that it can be cancelled at any time."""

    def __init__(self, tries: Tries[Findings], conclude: Callable[[Findings], WindowResult]) -> None:
        self._tries, self._conclude = tries, conclude
        self.future: Future[WindowResult] = Future()
        self.attempt: Attempt = next(tries)

    def tell(self, outcome: Heard | AttemptFailed) -> bool:
        """True if it wants another attempt."""
        try:
            return self._advance(outcome)
        except Exception as error:  # the tries cannot go on after it, and someone waits for the future
            self.fail(error)
            return False

    def fail(self, error: BaseException) -> None:
        with suppress(InvalidStateError):
            self.future.set_exception(error)

    def _advance(self, outcome: Heard | AttemptFailed) -> bool:
        try:
            self.attempt = self._tries.throw(outcome) if isinstance(outcome, Exception) else self._tries.send(outcome)
        except StopIteration as stop:
            self.future.set_result(self._conclude(stop.value))
            return False
        return True


class TaskQueue:
    def __init__(self) -> None:
        self._waiting: list[Task] = []
        self._changed = threading.Condition()
        self.closed = False

    def put(self, task: Task) -> None:
        with self._changed:
            if self.closed:
                task.future.cancel()
            else:
                self._waiting.append(task)
                self._changed.notify()

    def wait_for_any(self) -> Task | None:
        """The oldest task, or None once closed."""
        with self._changed:
            while (task := self._pop(lambda _: True)) is None and not self.closed:
                self._changed.wait()
            return task

    def take(self, kind: Hashable) -> Task | None:
        """The oldest task of this kind, if one is waiting."""
        with self._changed:
            return self._pop(lambda task: task.attempt.kind == kind)

    def close(self) -> None:
        with self._changed:
            self.closed, waiting, self._waiting = True, self._waiting, []
            self._changed.notify_all()
        for task in waiting:
            task.future.cancel()

    def _pop(self, fits: Callable[[Task], bool]) -> Task | None:
        self._waiting = [task for task in self._waiting if not task.future.done()]
        task = next(filter(fits, self._waiting), None)
        if task is not None:
            self._waiting.remove(task)
        return task
