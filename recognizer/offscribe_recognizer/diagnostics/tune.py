"""`tune`: times this computer's set-ups within a budget, saves the fastest that is right, and reports."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import psutil

from offscribe_recognizer.core.errors import AudioError, Cancelled, DeviceError, Message, OffscribeError, UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Event, Monitor, Progress, Stage
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.diagnostics.candidates import (
    NOISE,
    CandidateSetup,
    EngineLayout,
    Measurement,
    Ranking,
    batch_sizes,
    devices_and_precisions,
    thread_layouts,
)
from offscribe_recognizer.diagnostics.messages import TuneCode, fault_message
from offscribe_recognizer.diagnostics.speech import speech_windows, words_of
from offscribe_recognizer.engine.fallback import GpuFallback
from offscribe_recognizer.engine.process import ChildProcess
from offscribe_recognizer.engine.protocols import Decoding, GpuPlan, Model
from offscribe_recognizer.engine.recovery import ChildEngine
from offscribe_recognizer.engine.tunings import Tunings
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.disk import size_text
from offscribe_recognizer.models.store import fetch_model, single_model
from offscribe_recognizer.runtime.cpu import usable_cores
from offscribe_recognizer.runtime.devices import Gpu, best_first, list_gpus
from offscribe_recognizer.runtime.failures import Fault
from offscribe_recognizer.transcript.parts import WindowResult

_MEMORY_SAMPLE_SECONDS = 0.05
_PASSES, _LEAST_PASSES = 3, 2
_PASSES_IN_BUDGET, _LEAST_PASSES_IN_BUDGET = 28, 12
_MOST_WINDOWS = 64
_SLOW, _HOPELESS = 1.25, 2.0  # times the best: dropped after a pass, and cut off within one
_OUT_OF_TIME = TuneCode.OUT_OF_TIME()
_HEADINGS = ("Device", "Precision", "Threads", "Workers", "Batch", "Speed-up", "Loss", "Memory", "Result")


def _gpu_plan(model: Model, gpu: Gpu, setup: Setup, constant_weights: bool) -> GpuPlan | None:
    """None if the model does not fit this GPU, or has failed there before: resets must not be provoked again."""
    fallback = GpuFallback(model, setup, constant_weights=constant_weights)
    fallback.start([gpu])
    plan = fallback.plan
    return replace(plan, compare=False) if plan and plan.precision == setup.precision else None


class TimeLimitError(OffscribeError):
    """Its message is the reason that `time_limit` was given."""


@contextmanager
def time_limit(monitor: Monitor, seconds: float, reason: Message) -> Iterator[Monitor]:
    """A child of `monitor` that a timer cancels. That cancel leaves the block as a `TimeLimitError`."""
    limited = Monitor(monitor.listener, parent=monitor)
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), limited.cancel.set)
    timer.daemon = True
    timer.start()
    try:
        yield limited
    except Cancelled:
        if limited.cancelled and not monitor.cancelled:
            raise TimeLimitError(reason) from None
        raise
    finally:
        timer.cancel()


class Benchmark:
    """Loads a candidate in the child, and times it. It samples the child's memory until the child ends."""

    def __init__(self, child: ChildProcess, model: Model, plan: GpuPlan | None, setup: Setup, monitor: Monitor) -> None:
        self._child, self.monitor = child, monitor
        self._engine = ChildEngine(child, model, plan, setup, monitor)
        self.layout = EngineLayout(setup.threads or usable_cores(), self._engine.workers, self._engine.batch)
        self.peak_bytes = 0
        threading.Thread(target=self._sample_memory, name="offscribe-memory", daemon=True).start()

    def run(
        self, windows: Sequence[Window], language: str | None, limit: float = math.inf
    ) -> tuple[float, list[WindowResult]]:
        """The seconds that it took, and the results. After `limit` seconds it raises `TimeLimitError`."""
        with time_limit(self.monitor, limit, TuneCode.CUT_OFF()) as monitor:
            began = time.perf_counter()
            futures = [self._engine.submit(window, Decoding(language=language)) for window in windows]
            for future in futures:
                monitor.wait(future)
            return time.perf_counter() - began, [future.result() for future in futures]

    def _sample_memory(self) -> None:
        with suppress(psutil.Error):
            while self._child.error is None:
                self.peak_bytes = max(self.peak_bytes, psutil.Process(self._child.pid).memory_info().rss)
                time.sleep(_MEMORY_SAMPLE_SECONDS)


@dataclass(frozen=True)
class CandidateResult:
    """None where it did not get far enough to tell."""

    device: str
    precision: str
    threads: int | None
    workers: int | None
    batch: int | None
    constant_weights: bool
    seconds: float | None  # the median pass
    speed_up: float | None  # over the default
    loss: float | None
    memory_bytes: int | None
    default: bool
    winner: bool
    rejected: Message | None


@dataclass(frozen=True)
class TuneResult:
    model: str
    speech_seconds: float  # in one pass
    max_loss: float
    candidates: tuple[CandidateResult, ...]
    saved: bool
    summary: Message


def tune(
    setup: Setup, monitor: Monitor, recording: Path | None = None, budget: float = 120.0, max_loss: float | None = None
) -> TuneResult:
    """Of `setup`, only the model and the thread count matter. Downloading and preparing are outside the budget."""
    if not 0 < budget < math.inf:
        raise UsageError(TuneCode.BAD_BUDGET())
    if max_loss is not None and not 0 <= max_loss < math.inf:
        raise UsageError(TuneCode.BAD_MAX_LOSS())
    model = open_model(fetch_model(setup.model, setup.model_dir, monitor))
    with closing(speech_windows(recording, model.capabilities.window_seconds)) as speech:
        search = TuningSearch(model, setup, speech, monitor)
        ranking = search.run(best_first(list_gpus()), budget, max_loss, None if recording else "en")
    if winner := ranking.winner():
        Tunings(setup.model_dir).save(model.local, winner.candidate.tuning)
    return TuneResult(
        model=model.local.name,
        speech_seconds=round(sum(len(window.samples) for window in search.windows) / SAMPLE_RATE, 1),
        max_loss=round(ranking.max_loss, 2),
        candidates=tuple(_candidate_result(each, ranking, winner) for each in ranking.measurements),
        saved=winner is not None,
        summary=_summary(ranking, setup),
    )


def forget(setup: Setup) -> str:
    """Delete the model's saved tuning, and return the model's name."""
    name = single_model(setup.model, setup.model_dir)
    Tunings(setup.model_dir).forget(name)
    return name


class TuningSearch:
    """Tries devices and precisions first, then the best one's thread layouts, form of weights and batch sizes."""

    def __init__(self, model: Model, setup: Setup, speech: Iterator[Window], monitor: Monitor) -> None:
        self._model, self._speech, self._monitor = model, speech, monitor
        self._setup = Setup(model_dir=setup.model_dir, threads=setup.threads)
        self.windows: list[Window] = []  # those of a pass
        self._windows_read: list[Window] = []
        self._language: str | None = None
        self._lost_gpus: set[Gpu] = set()
        self._budget = self._deadline = 0.0
        self._ranking = Ranking([], None, None)

    def run(self, gpus: list[Gpu], budget: float, max_loss: float | None, language: str | None) -> Ranking:
        self._budget, self._deadline, self._language = budget, time.monotonic() + budget, language
        self._first_windows(1)  # a bad recording shows at once
        first = [Measurement(candidate) for candidate in devices_and_precisions(self._model, gpus)]
        reference = next((each for each in first if each.candidate == CandidateSetup(None, "fp32")), first[-1])
        self._ranking = ranking = Ranking([*first], reference, max_loss)
        # The default sizes the test. The reference comes next, because no other can be judged without it.
        default = next((each for each in first if self._try(each).seconds), None)
        for each in (reference, *first):
            if default and not each.seconds and not each.stopped:
                self._try(each)
        on_cpu = ranking.fastest([each for each in first if not each.candidate.gpu])
        if on_cpu and on_cpu.layout and not self._setup.threads:
            self._add(thread_layouts(on_cpu.candidate, on_cpu.layout))
        on_gpu = ranking.fastest([each for each in first if each.candidate.gpu])
        if on_gpu and self._model.capabilities.constant_weights:
            self._add([replace(on_gpu.candidate, constant_weights=True)])
        if (best := ranking.fastest(ranking.measurements)) and best.layout:
            self._add(batch_sizes(best.candidate, best.layout, len(self.windows)))
        self._confirm()
        return ranking

    @property
    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def _add(self, candidates: list[CandidateSetup]) -> None:
        for measured in map(Measurement, candidates):
            self._ranking.measurements.append(measured)
            self._try(measured)

    def _confirm(self) -> None:
        """Time the default and the winner again: the computer may have been busier during one of them."""
        default, winner = self._ranking.default, self._ranking.winner()
        if not (default and winner) or winner is default or self._ranking.rejection(default):
            return
        for measured in (default, winner):
            if measured.total_seconds < self._seconds_left:
                again = self._try(Measurement(measured.candidate), may_drop=False)
                measured.seconds += again.seconds
                measured.words += again.words
                measured.stopped = None if again.stopped == _OUT_OF_TIME else again.stopped

    def _try(self, measured: Measurement, *, may_drop: bool = True) -> Measurement:
        gpu, setup, began = measured.candidate.gpu, measured.candidate.tuning.applied(self._setup), time.monotonic()
        plan = _gpu_plan(self._model, gpu, setup, measured.candidate.constant_weights) if gpu else None
        if gpu and (plan is None or gpu in self._lost_gpus):
            measured.stopped = TuneCode.NOT_TRIED()
        elif self._seconds_left <= 0:
            measured.stopped = _OUT_OF_TIME
        else:
            try:
                self._measure(measured, plan, setup, may_drop)
            except TimeLimitError as error:
                measured.stopped = None if len(measured.seconds) >= _LEAST_PASSES else error.message
            except DeviceError as error:
                measured.stopped = error.message
            except Fault as fault:
                measured.stopped, measured.seconds = fault_message(fault), []
                if gpu and fault.failure.is_loss:
                    self._lost_gpus.add(gpu)
        measured.total_seconds = time.monotonic() - began
        return measured

    def _measure(self, measured: Measurement, plan: GpuPlan | None, setup: Setup, may_drop: bool) -> None:
        def time_to_beat() -> float:
            """Asked again after each pass, because the reference's first pass is what lets the others be judged."""
            others = [each for each in self._ranking.measurements if each is not measured]
            return best.median if may_drop and (best := self._ranking.fastest(others)) else math.inf

        self._report(measured.candidate)
        with ChildProcess() as child, self._loaded(child, plan, setup) as benchmark:
            measured.layout = benchmark.layout
            self._warm_up(benchmark, on_gpu=plan is not None)
            for _ in range(_PASSES):
                seconds, results = benchmark.run(self.windows, self._language, _HOPELESS * time_to_beat())
                measured.seconds.append(seconds)
                measured.words.append(words_of(results))
                measured.memory_bytes = benchmark.peak_bytes
                self._report(measured.candidate)
                if min(measured.seconds) > _SLOW * time_to_beat():
                    measured.stopped = TuneCode.DROPPED()
                if measured.stopped or (may_drop and self._ranking.text_problem(measured)):
                    return

    @contextmanager
    def _loaded(self, child: ChildProcess, plan: GpuPlan | None, setup: Setup) -> Iterator[Benchmark]:
        """Building graphs happens once, and for a large model could take the whole budget, so it does not count."""
        building: list[float] = []

        def listen(event: Event) -> None:
            if isinstance(event, Progress) and event.stage is Stage.PREPARING:
                building.append(time.monotonic())
            self._monitor(event)

        benchmark = Benchmark(child, self._model, plan, setup, Monitor(listen, parent=self._monitor))
        self._deadline += building[-1] - building[0] if building else 0
        with time_limit(self._monitor, self._seconds_left, _OUT_OF_TIME) as benchmark.monitor:
            yield benchmark

    def _warm_up(self, benchmark: Benchmark, on_gpu: bool) -> None:
        """The first to get here also sizes a pass, so that all candidates fit the budget."""
        layout = benchmark.layout
        if not self.windows:
            some = self._first_windows(layout.workers)
            seconds, results = benchmark.run(some, self._language)
            if on_gpu:  # the first run compiled its shaders
                seconds, results = benchmark.run(some, self._language)
            self._language = self._language or next((result.language for result in results if result.language), None)
            affordable = self._budget / seconds
            # Two windows for each worker are the fewest that can show what a batch gains.
            rounds = max(int(affordable / _PASSES_IN_BUDGET), min(2, int(affordable / _LEAST_PASSES_IN_BUDGET)))
            rounds = min(rounds, 2 * layout.batch, _MOST_WINDOWS // len(some))
            self.windows = self._first_windows(max(2, len(some) * max(1, rounds)))
        elif not on_gpu:
            benchmark.run(self.windows[: layout.workers], self._language)
        if on_gpu:  # it compiles again for each size of batch
            benchmark.run(self.windows, self._language, self._budget / 3 if self._ranking.default else math.inf)

    def _first_windows(self, count: int) -> list[Window]:
        """A short recording is repeated."""
        self._windows_read += islice(self._speech, max(0, count - len(self._windows_read)))
        if not self._windows_read:
            raise AudioError(TuneCode.NO_SPEECH())
        return list(islice(cycle(self._windows_read), count))

    def _report(self, candidate: CandidateSetup) -> None:
        self._monitor(Progress(Stage.DIAGNOSING, candidate.title, self._budget - self._seconds_left, self._budget))


def _candidate_result(measured: Measurement, ranking: Ranking, winner: Measurement | None) -> CandidateResult:
    candidate, default, loss = measured.candidate, ranking.default, ranking.loss(measured)
    ran = measured.layout or candidate
    return CandidateResult(
        device=candidate.device,
        precision=candidate.precision,
        threads=None if candidate.gpu else ran.threads,
        workers=None if candidate.gpu else ran.workers,
        batch=ran.batch,
        constant_weights=candidate.constant_weights,
        seconds=round(measured.median, 3) if measured.seconds else None,
        speed_up=round(default.median / measured.median, 2) if default and measured.seconds else None,
        loss=None if loss is None else round(loss, 2),
        memory_bytes=measured.memory_bytes,
        default=measured is default,
        winner=measured is winner,
        rejected=ranking.rejection(measured),
    )


def _summary(ranking: Ranking, setup: Setup) -> Message:
    default, winner = ranking.default, ranking.winner()
    late = any(each.stopped == _OUT_OF_TIME for each in ranking.measurements)
    if not (default and winner):
        return TuneCode.NONE_IN_TIME() if late else TuneCode.NONE_WORKS()
    gain = default.median / winner.median
    if winner is default:
        code = TuneCode.DEFAULT_STAYS
    else:
        code = TuneCode.SAVED_FASTER if gain > NOISE else TuneCode.DEFAULT_REJECTED
    summary = code(device=winner.candidate.device, precision=winner.candidate.precision, gain=gain)
    if late:
        summary = TuneCode.SOME_LEFT_OUT(summary=summary)
    if setup.device != "auto" or setup.precision != "auto" or setup.low_memory:
        summary = TuneCode.ONLY_IF_AUTOMATIC(summary=summary)
    return summary


def table_lines(result: TuneResult) -> Iterator[str]:
    rows = [_HEADINGS, *map(table_cells, result.candidates)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield f"{result.model}, {result.speech_seconds:.0f} s of speech, loss of at most {result.max_loss:g} points"
    yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    yield from ("", str(result.summary))


def table_cells(row: CandidateResult, describe: Callable[[Message], str] = str) -> tuple[str, ...]:
    notes = [describe(TuneCode.WINNER())] * row.winner + [describe(TuneCode.DEFAULT())] * row.default
    notes += [describe(row.rejected)] if row.rejected else []
    return (
        row.device,
        describe(TuneCode.CONSTANT_WEIGHTS(precision=row.precision)) if row.constant_weights else row.precision,
        *(str(number or "-") for number in (row.threads, row.workers, row.batch)),
        "-" if row.speed_up is None else describe(TuneCode.SPEED_UP(ratio=row.speed_up)),
        "-" if row.loss is None else describe(TuneCode.LOSS(points=row.loss)),
        describe(TuneCode.MEMORY(size=size_text(row.memory_bytes))) if row.memory_bytes else "-",
        ", ".join(notes) or describe(TuneCode.NOT_FASTER()),
    )
