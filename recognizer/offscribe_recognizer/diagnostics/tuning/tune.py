"""The door: tune a model, save the winner, and report."""

import math
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.diagnostics.speech import windows_of
from offscribe_recognizer.diagnostics.tuning.search import OUT_OF_TIME, Search
from offscribe_recognizer.diagnostics.tuning.trials import Trial
from offscribe_recognizer.diagnostics.tuning.verdicts import NOISE, Judge
from offscribe_recognizer.diagnostics.watcher import Watcher
from offscribe_recognizer.engine.opening import open_on
from offscribe_recognizer.engine.tunings import Tunings
from offscribe_recognizer.models.store import canonical_name, default_model, fetch_model
from offscribe_recognizer.runtime.devices import best_first, list_gpus

USUAL_BUDGET = 120.0


@dataclass(frozen=True)
class Row:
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
    rejected: str | None


@dataclass(frozen=True)
class Tuned:
    model: str
    speech_seconds: float  # in one pass
    max_loss: float
    candidates: tuple[Row, ...]
    saved: bool
    summary: str


def tune(
    setup: Setup,
    watcher: Watcher,
    recording: Path | None = None,
    budget: float = USUAL_BUDGET,
    max_loss: float | None = None,
) -> Tuned:
    """Of `setup`, only the model and the thread count matter. A download does not count against the budget."""
    if not 0 < budget < math.inf:
        raise UsageError("time_budget must be a number of seconds above 0.")
    if max_loss is not None and not 0 <= max_loss < math.inf:
        raise UsageError("max_loss must be 0 or more points of word error.")
    model = fetch_model(setup.model, setup.model_dir, watcher.listener)
    plain = Setup(model_dir=setup.model_dir, threads=setup.threads)
    with closing(windows_of(recording)) as speech:
        search = Search(model, plain, partial(open_on, model), speech, watcher)
        judge = search.run(best_first(list_gpus()), budget, max_loss, None if recording else "en")
    winner = judge.winner()
    if winner:
        Tunings(setup.model_dir).save(model, winner.candidate.tuning)
    seconds = sum(len(window.samples) for window in search.windows) / SAMPLE_RATE
    rows = tuple(_row(trial, judge, winner) for trial in judge.trials)
    return Tuned(model.name, round(seconds, 1), round(judge.max_loss, 2), rows, bool(winner), _summary(judge, setup))


def forget(setup: Setup) -> str:
    """Returns the model's name."""
    name = canonical_name(setup.model or default_model(setup.model_dir))
    Tunings(setup.model_dir).forget(name)
    return name


def _row(trial: Trial, judge: Judge, winner: Trial | None) -> Row:
    candidate, default, loss = trial.candidate, judge.default, judge.loss(trial)
    ran = trial.layout or candidate
    return Row(
        device=candidate.device,
        precision=candidate.precision,
        threads=None if candidate.gpu else ran.threads,
        workers=None if candidate.gpu else ran.workers,
        batch=ran.batch,
        seconds=round(trial.median, 3) if trial.seconds else None,
        speed_up=round(default.median / trial.median, 2) if default and trial.seconds else None,
        loss=None if loss is None else round(loss, 2),
        memory_bytes=trial.memory_bytes,
        default=trial is default,
        winner=trial is winner,
        rejected=judge.rejection(trial),
    )


def _summary(judge: Judge, setup: Setup) -> str:
    default, winner = judge.default, judge.winner()
    late = any(trial.stopped == OUT_OF_TIME for trial in judge.trials)
    if not (default and winner):
        remedy = "allow more time, or use a smaller model" if late else "`offscribe doctor` may show why"
        return f"No set-up could be confirmed, so nothing was saved: {remedy}."
    gain, name = default.median / winner.median, f"{winner.candidate.device} in {winner.candidate.precision}"
    if winner is default:
        verdict = f"The default, {name}, stays: nothing else was clearly faster and right."
    elif gain > NOISE:
        verdict = f"Saved: {name} is {gain:.2f} times as fast as the default."
    else:
        verdict = f"The default was rejected. Saved: {name}, the fastest that passes, at {gain:.2f} times its speed."
    notes = [" Some set-ups were left for lack of time."] if late else []
    if setup.device != "auto" or setup.precision != "auto" or setup.low_memory:
        notes.append(" It is used only while device and precision are automatic and low memory is off.")
    return "".join([verdict, *notes])
