"""Tries candidates in turn, within a time budget."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from offscribe_recognizer.core.errors import AudioError, DeviceError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.diagnostics.apart import OutOfTime, what_happened
from offscribe_recognizer.diagnostics.speech import reading_of
from offscribe_recognizer.diagnostics.tuning.candidates import (
    Candidate,
    attempt_for,
    batch_sizes,
    devices_and_precisions,
    thread_layouts,
)
from offscribe_recognizer.diagnostics.tuning.trials import Bench, Trial, opened
from offscribe_recognizer.diagnostics.tuning.verdicts import Judge
from offscribe_recognizer.diagnostics.watcher import Watcher
from offscribe_recognizer.engine.recovery import OpenOn
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Failure, Fault

OUT_OF_TIME = "no time left"
_PASSES, _LEAST_PASSES = 3, 2
_PASSES_IN_BUDGET, _LEAST_PASSES_IN_BUDGET = 28, 12
_MOST_WINDOWS = 64
_SLOW, _HOPELESS = 1.25, 2.0  # times the best: dropped after a pass, and cut off within one
_LOSSES = (Failure.DEVICE_LOST, Failure.CRASHED, Failure.HUNG)


class Search:
    def __init__(
        self, model: LocalModel, setup: Setup, open_on: OpenOn, speech: Iterator[Window], watcher: Watcher
    ) -> None:
        self._model, self._setup, self._open_on, self._speech, self._watcher = model, setup, open_on, speech, watcher
        self.windows: list[Window] = []  # those of a pass
        self._cut: list[Window] = []
        self._language: str | None = None
        self._lost: set[Gpu] = set()
        self._budget = self._deadline = 0.0
        self._judge = Judge([], None, None)

    def run(self, gpus: list[Gpu], budget: float, max_loss: float | None, language: str | None) -> Judge:
        self._budget, self._deadline, self._language = budget, time.monotonic() + budget, language
        self._first_windows(1)  # a bad recording shows at once
        first = [Trial(candidate) for candidate in devices_and_precisions(self._model, gpus)]
        reference = next((trial for trial in first if trial.candidate == Candidate(None, "fp32")), first[-1])
        self._judge = Judge(first, reference, max_loss)
        # The default sizes the test. The reference comes next, because no other can be judged without it.
        default = next((trial for trial in first if self._try(trial).seconds), None)
        for trial in (reference, *first):
            if default and not trial.seconds and not trial.stopped:
                self._try(trial)
        on_cpu = self._judge.fastest([trial for trial in first if not trial.candidate.gpu])
        if on_cpu and on_cpu.layout and not self._setup.threads:
            self._add(thread_layouts(on_cpu.candidate, on_cpu.layout))
        if (best := self._judge.fastest()) and best.layout:
            self._add(batch_sizes(best.candidate, best.layout, len(self.windows)))
        self._confirm()
        return self._judge

    def _add(self, candidates: list[Candidate]) -> None:
        for trial in map(Trial, candidates):
            self._judge = replace(self._judge, trials=[*self._judge.trials, trial])
            self._try(trial)

    def _confirm(self) -> None:
        """Time the default and the winner again: the computer may have been busier during one of them."""
        default, winner = self._judge.default, self._judge.winner()
        if not (default and winner) or winner is default or self._judge.rejection(default):
            return
        for trial in (default, winner):
            if time.monotonic() + trial.cost < self._deadline:
                again = self._try(Trial(trial.candidate), may_drop=False)
                trial.seconds += again.seconds
                trial.readings += again.readings
                trial.stopped = None if again.stopped == OUT_OF_TIME else again.stopped

    def _try(self, trial: Trial, *, may_drop: bool = True) -> Trial:
        candidate, began = trial.candidate, time.monotonic()
        attempt = attempt_for(candidate, self._model, self._setup) if candidate.gpu else None
        if candidate.gpu and (attempt is None or candidate.gpu in self._lost):
            trial.stopped = "not tried: the model is too large for it, or has failed there"
        elif began >= self._deadline:
            trial.stopped = OUT_OF_TIME
        else:
            self._watcher.step(_title(candidate), 1 - (self._deadline - began) / self._budget)
            setup = candidate.tuning.applied(self._setup)
            try:
                with opened(self._open_on, attempt, setup, self._watcher, self._deadline) as bench:
                    self._measure(trial, bench, may_drop)
            except OutOfTime:
                late = time.monotonic() >= self._deadline
                enough = len(trial.seconds) >= _LEAST_PASSES
                trial.stopped = None if enough else OUT_OF_TIME if late else "slow: cut off"
            except DeviceError as error:
                trial.stopped = str(error)
            except Fault as fault:
                trial.stopped, trial.seconds = what_happened(fault), []
                self._lost |= {candidate.gpu} if candidate.gpu and fault.failure in _LOSSES else set()
        trial.cost = time.monotonic() - began
        return trial

    def _measure(self, trial: Trial, bench: Bench, may_drop: bool) -> None:
        trial.layout, judge = bench.layout, self._judge
        self._warm_up(bench, on_gpu=trial.candidate.gpu is not None)
        for _ in range(_PASSES):
            best = judge.fastest([other for other in judge.trials if other is not trial]) if may_drop else None
            limit = _HOPELESS * best.median if best else math.inf
            seconds, results = bench.run(self.windows, self._language, limit)
            trial.seconds.append(seconds)
            trial.readings.append(reading_of(results))
            trial.memory_bytes = bench.peak_bytes
            self._watcher.step(_title(trial.candidate), 1 - (self._deadline - time.monotonic()) / self._budget)
            # Again, because the reference's first pass is what lets the others be judged.
            best = judge.fastest([other for other in judge.trials if other is not trial]) if may_drop else None
            if best and min(trial.seconds) > _SLOW * best.median:
                trial.stopped = "slow: dropped early"
            if trial.stopped or (may_drop and judge.fault(trial)):
                return

    def _warm_up(self, bench: Bench, on_gpu: bool) -> None:
        """The first to get here also sizes a pass, so that all candidates fit the budget."""
        layout = bench.layout
        if not self.windows:
            some = self._first_windows(layout.workers)
            seconds, results = bench.run(some, self._language, math.inf)
            if on_gpu:  # the first run compiled its shaders
                seconds, results = bench.run(some, self._language, math.inf)
            self._language = self._language or next((result.language for result in results if result.language), None)
            affordable = self._budget / seconds
            # Two windows for each worker are the fewest that can show what a batch gains.
            rounds = max(int(affordable / _PASSES_IN_BUDGET), min(2, int(affordable / _LEAST_PASSES_IN_BUDGET)))
            rounds = min(rounds, 2 * layout.batch, _MOST_WINDOWS // len(some))
            self.windows = self._first_windows(max(2, len(some) * max(1, rounds)))
        elif not on_gpu:
            bench.run(self.windows[: layout.workers], self._language, math.inf)
        if on_gpu:  # it compiles again for each size of batch
            bench.run(self.windows, self._language, self._budget / 3 if self._judge.default else math.inf)

    def _first_windows(self, count: int) -> list[Window]:
        """A short recording is repeated."""
        self._cut += islice(self._speech, max(0, count - len(self._cut)))
        if not self._cut:
            raise AudioError("No speech was found in that recording: choose another, or none.")
        return list(islice(cycle(self._cut), count))


def _title(candidate: Candidate) -> str:
    numbers = {"threads": candidate.threads, "workers": candidate.workers, "batch": candidate.batch}
    return ", ".join([f"{candidate.device} {candidate.precision}", *(f"{k} {n}" for k, n in numbers.items() if n)])
