"""`tune`: times this computer's set-ups within a budget, saves the fastest that is right, and reports.

First come the set-ups to try, timing one in a child process, and the ranking. Then the search, and its table.
"""

import math
import statistics
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from pathlib import Path

import psutil

from offscribe_recognizer.core.errors import AudioError, Cancelled, DeviceError, Message, OffscribeError, UsageError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.diagnostics.messages import TuneCode, fault_message
from offscribe_recognizer.diagnostics.speech import WindowWords, speech_windows, word_error, words_of
from offscribe_recognizer.engine.fallback import GpuFallback
from offscribe_recognizer.engine.process import ChildProcess
from offscribe_recognizer.engine.protocols import Decoding, GpuPlan, Model
from offscribe_recognizer.engine.recovery import ChildEngine
from offscribe_recognizer.engine.tunings import Tuning, Tunings
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.disk import size_text
from offscribe_recognizer.models.store import fetch_model, single_model
from offscribe_recognizer.runtime.cpu import usable_cores
from offscribe_recognizer.runtime.devices import Gpu, best_first, list_gpus
from offscribe_recognizer.runtime.failures import Fault
from offscribe_recognizer.transcript.parts import WindowResult

NOISE = 1.05  # a smaller gain is no reason to leave the default
_USUAL_MAX_LOSS = 3.0
_MEMORY_SAMPLE_SECONDS = 0.05
_PASSES, _LEAST_PASSES = 3, 2
_PASSES_IN_BUDGET, _LEAST_PASSES_IN_BUDGET = 28, 12
_MOST_WINDOWS = 64
_SLOW, _HOPELESS = 1.25, 2.0  # times the best: dropped after a pass, and cut off within one
_OUT_OF_TIME = TuneCode.OUT_OF_TIME()
_HEADINGS = ("Device", "Precision", "Threads", "Workers", "Batch", "Speed-up", "Loss", "Memory", "Result")


@dataclass(frozen=True)
class CandidateSetup:
    """None leaves a number to the usual choice."""

    gpu: Gpu | None
    precision: Precision
    threads: int | None = None
    workers: int | None = None
    batch: int | None = None

    @property
    def device(self) -> str:
        return self.gpu.id if self.gpu else "cpu"

    @property
    def title(self) -> str:
        numbers = {"threads": self.threads, "workers": self.workers, "batch": self.batch}
        return ", ".join([f"{self.device} {self.precision}", *(f"{name} {n}" for name, n in numbers.items() if n)])

    @property
    def tuning(self) -> Tuning:
        provider, name = (self.gpu.kind, self.gpu.name) if self.gpu else ("cpu", None)
        return Tuning(provider, name, self.precision, self.threads, self.workers, self.batch)


@dataclass(frozen=True)
class EngineLayout:
    """What a candidate really ran with."""

    threads: int
    workers: int
    batch: int


def _devices_and_precisions(model: Model, gpus: list[Gpu]) -> list[CandidateSetup]:
    """In the order in which `auto` would fall back, so the first that works is the default."""
    devices = [*gpus, None]
    return [CandidateSetup(gpu, each) for gpu in devices for each in model.precisions(on_gpu=gpu is not None)]


def _thread_layouts(best: CandidateSetup, ran: EngineLayout) -> list[CandidateSetup]:
    """Fewer and more workers; the logical cores too; and half the cores, for processors with slow ones."""
    cores, logical = usable_cores(), psutil.cpu_count() or 1
    layouts = [(cores, workers) for workers in (1, cores // 2, cores)]
    if cores == psutil.cpu_count(logical=False) and cores < logical:
        layouts.append((logical, min(2 * ran.workers, logical)))
    if cores >= 6:
        layouts.append((cores // 2, min(ran.workers, cores // 2)))
    new = [layout for layout in dict.fromkeys(layouts) if layout[1] and layout != (ran.threads, ran.workers)]
    return [replace(best, threads=threads, workers=workers) for threads, workers in new]


def _batch_sizes(best: CandidateSetup, ran: EngineLayout, windows: int) -> list[CandidateSetup]:
    """Only those that the test's windows can tell from the batch that ran."""
    share = windows // ran.workers
    sizes = [size for size in (4, 2, 1) if size < min(ran.batch, share)][:2]
    if best.gpu is None and 1 < ran.batch <= share // 2:  # a GPU's batch is already as large as fits
        sizes.append(2 * ran.batch)
    return [replace(best, batch=size) for size in sizes]


def _gpu_plan(model: Model, gpu: Gpu, setup: Setup) -> GpuPlan | None:
    """None if the model does not fit this GPU, or has failed there before: resets must not be provoked again."""
    fallback = GpuFallback(model, setup)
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
        self._child, self._monitor = child, monitor
        self._engine = ChildEngine(child, model, plan, setup, monitor)
        self.layout = EngineLayout(setup.threads or usable_cores(), self._engine.workers, self._engine.batch)
        self.peak_bytes = 0
        threading.Thread(target=self._sample_memory, name="offscribe-memory", daemon=True).start()

    def run(
        self, windows: Sequence[Window], language: str | None, limit: float = math.inf
    ) -> tuple[float, list[WindowResult]]:
        """The seconds that it took, and the results. After `limit` seconds it raises `TimeLimitError`."""
        with time_limit(self._monitor, limit, TuneCode.CUT_OFF()) as monitor:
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


@dataclass(eq=False)
class Measurement:
    candidate: CandidateSetup
    layout: EngineLayout | None = None
    seconds: list[float] = field(default_factory=list)  # of each pass
    words: list[WindowWords] = field(default_factory=list)  # of each pass
    memory_bytes: int | None = None
    stopped: Message | None = None  # why it lacks some of its passes
    total_seconds: float = 0.0  # with loading and warming up

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    def clearly_beats(self, other: "Measurement") -> bool:
        """Beyond noise in the median, and in every single pass."""
        return bool(self.seconds) and self.median * NOISE < other.median and max(self.seconds) < min(other.seconds)


@dataclass(frozen=True)
class Ranking:
    """Which candidates give the right text, and which of those wins."""

    measurements: list[Measurement]  # in the order of the table
    reference: Measurement | None  # fp32 on the CPU
    chosen_max_loss: float | None

    @property
    def default(self) -> Measurement | None:
        """What `auto` ends up with untuned: the first that runs."""
        return next((each for each in self.measurements if each.seconds), None)

    @property
    def max_loss(self) -> float:
        """Unless the user sets it, the CPU's usual set-up always passes: on a few words, its loss is mostly chance."""
        if self.chosen_max_loss is not None:
            return self.chosen_max_loss
        usual = next((each for each in self.measurements if each.candidate.gpu is None), None)
        return max(_USUAL_MAX_LOSS, (usual and self.loss(usual)) or 0.0)

    def loss(self, measured: Measurement) -> float | None:
        if not (self.reference and self.reference.words and measured.words):
            return None
        return max(word_error(self.reference.words[0], words) for words in set(measured.words))

    def text_problem(self, measured: Measurement) -> Message | None:
        """What is wrong with the text that it has given so far."""
        if len(set(measured.words)) > 1:
            return TuneCode.UNSTEADY()
        if (loss := self.loss(measured)) is None:
            return None
        if loss > self.max_loss:
            return TuneCode.LOSS_TOO_HIGH(limit=self.max_loss)
        if self.max_loss == 0 and self.reference and measured.words[0] != self.reference.words[0]:
            return TuneCode.NOT_EXACT()
        return None

    def rejection(self, measured: Measurement) -> Message | None:
        unchecked = TuneCode.NOT_CHECKED() if self.loss(measured) is None else None
        return self.text_problem(measured) or measured.stopped or unchecked

    def fastest(self, among: Sequence[Measurement]) -> Measurement | None:
        return min((each for each in among if not self.rejection(each)), key=lambda each: each.median, default=None)

    def winner(self) -> Measurement | None:
        """The default, unless it is rejected or another is clearly faster."""
        default = self.default
        if default is None or self.rejection(default):
            return self.fastest(self.measurements)
        return self.fastest([each for each in self.measurements if each.clearly_beats(default)]) or default


@dataclass(frozen=True)
class CandidateResult:
    """None where it did not get far enough to tell."""

    device: str
    precision: str
    threads: int | None
    workers: int | None
    batch: int | None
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
    """Of `setup`, only the model and the thread count matter. A download does not count against the budget."""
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
    """Tries devices and precisions first, then the thread layouts and batch sizes of the best of them."""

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
        first = [Measurement(candidate) for candidate in _devices_and_precisions(self._model, gpus)]
        reference = next((each for each in first if each.candidate == CandidateSetup(None, "fp32")), first[-1])
        self._ranking = ranking = Ranking([*first], reference, max_loss)
        # The default sizes the test. The reference comes next, because no other can be judged without it.
        default = next((each for each in first if self._try(each).seconds), None)
        for each in (reference, *first):
            if default and not each.seconds and not each.stopped:
                self._try(each)
        on_cpu = ranking.fastest([each for each in first if not each.candidate.gpu])
        if on_cpu and on_cpu.layout and not self._setup.threads:
            self._add(_thread_layouts(on_cpu.candidate, on_cpu.layout))
        if (best := ranking.fastest(ranking.measurements)) and best.layout:
            self._add(_batch_sizes(best.candidate, best.layout, len(self.windows)))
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
        plan = _gpu_plan(self._model, gpu, setup) if gpu else None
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
        with time_limit(self._monitor, self._seconds_left, _OUT_OF_TIME) as monitor, ChildProcess() as child:
            benchmark = Benchmark(child, self._model, plan, setup, monitor)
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
    notes = [mark for mark, applies in (("winner", row.winner), ("default", row.default)) if applies]
    notes += [describe(row.rejected)] if row.rejected else []
    return (
        row.device,
        row.precision,
        *(str(number or "-") for number in (row.threads, row.workers, row.batch)),
        "-" if row.speed_up is None else f"{row.speed_up:.2f}",
        "-" if row.loss is None else f"{row.loss:.1f}",
        size_text(row.memory_bytes) if row.memory_bytes else "-",
        ", ".join(notes) or "passes, but is not clearly faster",
    )
