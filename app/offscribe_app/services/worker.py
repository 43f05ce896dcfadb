"""The thread that owns the model and feeds it one job after another."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from offscribe_app.library.recipe import Recipe
from offscribe_app.logs import report_fault
from offscribe_app.platform.power import Awake
from offscribe_app.services.board import Attempt, Board
from offscribe_app.services.events import Job, ModelReady, SetupFailed, State, TextRecognised
from offscribe_app.services.orders import Order
from offscribe_app.services.steps import Steps, Task
from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.messages import CoreCode
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.pipeline import Pipeline
    from offscribe_recognizer.pipeline.requests import Request, Update, WindowDone


def model_name(setup: Setup) -> str:
    from offscribe_recognizer.models.store import canonical_name, default_model

    return canonical_name(setup.model or default_model(setup.model_dir))


def recipe_for(order: Order, model: str) -> Recipe:
    return Recipe(model, order.options, model_was_default=order.setup.model is None, precision=order.setup.precision)


@dataclass
class _Run:
    """The jobs that go through the pipeline in a row. The pipeline's own thread adds to `tasks`."""

    setup: Setup
    model: str
    tasks: list[Task] = field(default_factory=list)
    over: bool = False


class Worker:
    def __init__(self, board: Board, steps: Steps, save: Callable[[], None], on_idle: Callable[[list[Job]], None]):
        self._board, self._steps, self._save, self._on_idle = board, steps, save, on_idle
        self._stop = threading.Event()
        self._errands: deque[tuple[Setup | None, Options | None]] = deque()
        self._loaded: tuple[Setup, Pipeline] | None = None
        self._fetching = False  # the speaker models, which come only when a job needs them
        self._awake = Awake()
        self._thread = threading.Thread(target=self._work, name="queue", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def load(self, setup: Setup | None, options: Options | None = None) -> None:
        """Once there is no job to do, load this model, or with None free the one that is loaded."""
        with self._board.lock:
            self._errands.append((setup, options))
            self._board.lock.notify_all()

    def stop(self, timeout: float | None) -> bool:
        with self._board.lock:
            self._stop.set()
            self._board.lock.notify_all()
        self._thread.join(timeout)
        return not self._thread.is_alive()

    def _work(self) -> None:
        try:
            while not self._stop.is_set():
                self._take_turn()
        finally:
            self._awake.resting()
            self._unload()

    def _take_turn(self) -> None:
        try:
            if attempt := self._board.take():
                self._begin(attempt)
                self._save()
            else:
                self._rest()
        except Exception as error:  # were this thread to die, its jobs would wait for ever
            message = report_fault(error)
            with self._board.lock:
                self._board.tell(CoreCode.VERBATIM(text=message))
                for stranded in list(self._board.attempts.values()):
                    self._board.settle(stranded, state=State.FAILED, message=message)
            self._stop.wait(1.0)

    def _rest(self) -> None:
        self._awake.resting()
        if batch := self._board.end_batch():
            self._on_idle(batch)
        while self._has_errand() and not self._stop.is_set():
            self._run_errand(*self._errands.popleft())
        with self._board.lock:
            if not (self._stop.is_set() or self._has_errand()):
                self._board.wait_for_work()

    def _has_errand(self) -> bool:
        return bool(self._errands) and not self._board.giving_way

    def _run_errand(self, setup: Setup | None, options: Options | None) -> None:
        try:
            if setup:
                self._pipeline(replace(setup, model=model_name(setup)), self._stop).check(options or Options())
            else:
                self._unload()
        except OffscribeError as error:
            if options and not self._stop.is_set():
                self._board.tell(SetupFailed(error))

    def _begin(self, attempt: Attempt) -> None:
        setup, task = attempt.order.setup, None
        try:
            run = _Run(setup, model_name(setup))
            if not (task := self._admit(attempt, run)):
                return
            self._board.update(attempt, state=State.RUNNING, message="")
            pipeline = self._pipeline(replace(setup, model=run.model), attempt.cancel)
        except Exception as error:
            if task:
                self._steps.release(task)
            self._refuse(attempt, error, lambda order: order.setup == setup)
            return
        self._transcribe(pipeline, run, task)

    def _refuse(self, attempt: Attempt, error: Exception, alike: Callable[[Order], bool]) -> None:
        """Fail the next jobs that ask for the same too: one failed download is enough."""
        if not isinstance(error, OffscribeError):
            error = OffscribeError(report_fault(error))
        if isinstance(error, Cancelled):
            self._steps.fail(attempt, error)
            return
        with self._board.lock:
            self._board.tell(SetupFailed(error))
            doomed: Attempt | None = attempt
            while doomed:
                self._board.settle(doomed, state=State.FAILED, message=str(error))
                doomed = self._board.take(alike)

    def _admit(self, attempt: Attempt, run: _Run) -> Task | None:
        try:
            return self._steps.admit(attempt, recipe_for(attempt.order, run.model))
        except Exception as error:
            self._steps.fail(attempt, error)
            return None

    def _pipeline(self, setup: Setup, cancel: threading.Event) -> "Pipeline":
        if self._loaded and self._loaded[0] == setup:
            return self._loaded[1]
        self._unload()
        from offscribe_recognizer.pipeline.pipeline import Pipeline

        loading = True

        def listen(event: Event) -> None:
            if loading and cancel.is_set():
                raise Cancelled
            self._fetching |= not loading and isinstance(event, Progress) and event.stage is Stage.DOWNLOADING
            self._board.tell(event)

        pipeline = Pipeline(setup, listen)
        loading = False
        self._loaded = (setup, pipeline)
        self._board.tell(ModelReady(pipeline.model.name, pipeline.device))
        return pipeline

    def _unload(self) -> None:
        loaded, self._loaded = self._loaded, None
        if loaded:
            loaded[1].close()

    def _transcribe(self, pipeline: "Pipeline", run: _Run, first: Task) -> None:
        with self._board.lock:
            self._board.pace.restart()
        failure: Exception = Cancelled()
        try:
            if request := self._request(pipeline, run, first):
                with closing(pipeline.run(self._requests(pipeline, run, request), self._stop)) as reports:
                    for asked, report in reports:
                        self._handle(run, asked.key, report, pipeline.model.revision)
        except Exception as error:
            failure = error
        with self._board.lock:
            run.over = True
        for task in run.tasks:  # only the first can be blamed; the others wait for a fresh engine
            self._steps.release(task)
            self._steps.fail(task.attempt, failure if task is run.tasks[0] else Cancelled())
        if not isinstance(failure, Cancelled):
            self._unload()

    def _requests(self, pipeline: "Pipeline", run: _Run, first: "Request") -> Iterator["Request"]:
        """Ends, and never blocks, when no job is ready, so that a pause or another model can take effect."""
        yield first
        while attempt := self._board.take(lambda order: not run.over and order.setup == run.setup):
            if (task := self._admit(attempt, run)) and (request := self._request(pipeline, run, task)):
                yield request

    def _request(self, pipeline: "Pipeline", run: _Run, task: Task) -> "Request | None":
        from offscribe_recognizer.pipeline.requests import Request

        attempt, order = task.attempt, task.attempt.order
        try:
            pipeline.check(order.options)
            finished = self._steps.finished_windows(task, pipeline.model.revision)
            with self._board.lock:
                if run.over:
                    raise Cancelled
                run.tasks.append(task)
        except Exception as error:
            self._steps.release(task)
            self._refuse(attempt, error, lambda other: other == order)
            return None
        task.counted = max((window.end for window in finished), default=0.0)
        return Request(attempt.job.path, order.options, finished, key=task, cancel=attempt.cancel)

    def _handle(self, run: _Run, task: object, report: "Update", revision: str) -> None:
        from offscribe_recognizer.pipeline.requests import WindowDone

        assert isinstance(task, Task)
        self._awake.working()
        if self._fetching and self._loaded:
            self._fetching = False
            self._board.tell(ModelReady(self._loaded[1].model.name, self._loaded[1].device))
        match report:
            case Progress(done=0, total=duration):
                self._board.update(task.attempt, state=State.RUNNING, message="", duration=duration)
                self._learn(task)
                self._save()
            case Progress(done=position):
                self._advance(task, position)
            case WindowDone():
                self._keep(task, report, revision)
            case Transcript() as transcript:
                self._advance(task, transcript.duration)
                self._end(run, task, lambda: self._steps.finish(task, transcript))
            case OffscribeError() as error:
                self._end(run, task, None, error)

    def _keep(self, task: Task, report: "WindowDone", revision: str) -> None:
        try:
            if not report.reused:
                self._steps.keep_window(task, revision, report.result)
                self._board.update(task.attempt, strikes=0)
                self._save()
        except Cancelled:
            return
        with self._board.lock:
            if report.segments and not task.attempt.cancel.is_set():
                self._board.tell(TextRecognised(task.attempt.job.id, report.segments))
        self._advance(task, report.result.end)

    def _end(self, run: _Run, task: Task, finish: Callable[[], None] | None, error: Exception | None = None) -> None:
        with self._board.lock:
            run.tasks.remove(task)
        try:
            if finish:
                finish()
        except Exception as failure:
            error = failure
        if error:
            self._steps.release(task)
            self._steps.fail(task.attempt, error)
        self._save()

    def _learn(self, task: Task) -> None:
        with self._board.lock:
            if job := self._board.jobs.get(task.attempt.job.id):
                self._board.pace.learn(job)

    def _advance(self, task: Task, position: float) -> None:
        with self._board.lock:
            job, pace = self._board.jobs.get(task.attempt.job.id), self._board.pace
            if position > task.counted:
                pace.advance(position - task.counted)
                task.counted = position
            if job and position > job.position:
                left = pace.time_for(job.duration - position) if job.duration else None
                self._board.update(task.attempt, position=position, seconds_left=left)
