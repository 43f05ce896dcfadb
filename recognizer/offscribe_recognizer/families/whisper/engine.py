"""Whisper in this process: worker threads that share one network, each with a batch of its own."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.tasks import Task, TaskQueue
from offscribe_recognizer.families.whisper.decoding.attempts import Attempt, Hearing
from offscribe_recognizer.families.whisper.decoding.network import Network
from offscribe_recognizer.families.whisper.decoding.padding import FULL, default_tail
from offscribe_recognizer.families.whisper.decoding.results import window_result
from offscribe_recognizer.families.whisper.decoding.retries import MOST_ATTEMPTS, AttemptFailed, WindowRetries
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.runtime.failures import Failure, classify, message_of
from offscribe_recognizer.transcript.parts import WindowResult

_LONGEST_CAUSE = 160


class WhisperEngine:
    """The first worker opens the network and is the last to let go of it: a GPU wants all that on one thread."""

    def __init__(self, open_network: Callable[[], Network], tokens: Tokens, workers: int = 1) -> None:
        self._queue = TaskQueue()
        opened: Future[None] = Future()
        self._others = [threading.Thread(target=self._work, name="engine", daemon=True) for _ in range(workers - 1)]
        self._owner = threading.Thread(
            target=self._own, args=(open_network, tokens, opened), name="engine", daemon=True
        )
        self._owner.start()
        try:
            opened.result()
        except BaseException:
            self._queue.close()
            raise
        self.device = self._network.device
        self.workers, self.batch = workers, self._network.batch_size(1)
        self.capacity = (workers + 1) * self.batch
        self._default_tail = default_tail(self._network.dimensions)
        self._closing = threading.Lock()

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        first = Attempt(window.samples, FULL, decoding.language, decoding.task, decoding.prompt, decoding.beam_size)
        tail = self._default_tail if decoding.tail_paddings is None else decoding.tail_paddings
        retries = WindowRetries(window, first, tail, 1 if decoding.draft else MOST_ATTEMPTS)
        task = Task(retries.run(), lambda found: window_result(window, found, self.device))
        self._queue.put(task)
        return task.future

    def close(self) -> None:
        with self._closing:
            if not self._queue.closed:
                interrupt = self._network.close
                self._queue.close()
                interrupt()
                del interrupt
            # The garbage collector may close a forgotten engine on any thread.
            if threading.current_thread() not in (self._owner, *self._others):
                self._owner.join()

    def _own(self, open_network: Callable[[], Network], tokens: Tokens, opened: Future[None]) -> None:
        try:
            self._network = open_network()
            self._hearing = Hearing(self._network, tokens)
        except BaseException as error:
            opened.set_exception(error)
            return
        for thread in self._others:
            thread.start()
        opened.set_result(None)
        self._work()
        for thread in self._others:
            thread.join()
        del self._hearing, self._network

    def _work(self) -> None:
        while (task := self._queue.wait_for_any()) is not None:
            self._run(task, alone=False)
            del task  # its sound is not kept while this waits

    def _run(self, first: Task, *, alone: bool) -> None:
        tasks, told = [first], set()
        try:
            batch = self._network.open_batch(first.attempt.frames, first.attempt.beams)
            room = 1 if alone else self._network.batch_size(first.attempt.beams)
            self._hearing.encode(batch, first.attempt)
            # Windows are taken one at a time as they are encoded, which shares the last ones fairly among workers.
            while len(tasks) < room and (task := self._queue.take(first.attempt.kind)):
                tasks.append(task)
                self._hearing.encode(batch, task.attempt)
            attempts = [task.attempt for task in tasks]
            for at, heard in self._hearing.decode(batch, attempts, lambda at: self._wanted(tasks[at])):
                if tasks[at].tell(heard):
                    self._queue.put(tasks[at])
                told.add(at)
        except Exception as error:
            self._recover([task for at, task in enumerate(tasks) if at not in told], error, shared=len(tasks) > 1)

    def _wanted(self, task: Task) -> bool:
        if self._queue.closed:
            task.future.cancel()
        return not task.future.done()

    def _recover(self, tasks: list[Task], error: Exception, *, shared: bool) -> None:
        for task in filter(self._wanted, tasks):
            if classify(error) is not Failure.OTHER:
                task.fail(error)
            elif shared:
                self._run(task, alone=True)  # so that one window's fault does not change its neighbours' results
            elif task.tell(AttemptFailed(" ".join(message_of(error).split())[:_LONGEST_CAUSE] or repr(error))):
                self._queue.put(task)
