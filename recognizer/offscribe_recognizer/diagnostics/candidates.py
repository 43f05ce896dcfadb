"""The set-ups that `tune` tries, and the ranking of their measurements."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import psutil

from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.options import Precision
from offscribe_recognizer.diagnostics.messages import TuneCode
from offscribe_recognizer.diagnostics.speech import WindowWords, word_error
from offscribe_recognizer.engine.protocols import Model
from offscribe_recognizer.engine.tunings import Tuning
from offscribe_recognizer.runtime.cpu import usable_cores
from offscribe_recognizer.runtime.devices import Gpu

NOISE = 1.05  # a smaller gain is no reason to leave the default
_USUAL_MAX_LOSS = 3.0


@dataclass(frozen=True)
class CandidateSetup:
    """None leaves a number to the usual choice."""

    gpu: Gpu | None
    precision: Precision
    threads: int | None = None
    workers: int | None = None
    batch: int | None = None
    constant_weights: bool = False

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
        return Tuning(provider, name, self.precision, self.threads, self.workers, self.batch, self.constant_weights)


@dataclass(frozen=True)
class EngineLayout:
    """What a candidate really ran with."""

    threads: int
    workers: int
    batch: int


def devices_and_precisions(model: Model, gpus: list[Gpu]) -> list[CandidateSetup]:
    """In the order in which `auto` would fall back, so the first that works is the default."""
    devices = [*gpus, None]
    return [CandidateSetup(gpu, each) for gpu in devices for each in model.precisions(on_gpu=gpu is not None)]


def thread_layouts(best: CandidateSetup, ran: EngineLayout) -> list[CandidateSetup]:
    """Fewer and more workers; the logical cores too; and half the cores, for processors with slow ones."""
    cores, logical = usable_cores(), psutil.cpu_count() or 1
    layouts = [(cores, workers) for workers in (1, cores // 2, cores)]
    if cores == psutil.cpu_count(logical=False) and cores < logical:
        layouts.append((logical, min(2 * ran.workers, logical)))
    if cores >= 6:
        layouts.append((cores // 2, min(ran.workers, cores // 2)))
    new = [layout for layout in dict.fromkeys(layouts) if layout[1] and layout != (ran.threads, ran.workers)]
    return [replace(best, threads=threads, workers=workers) for threads, workers in new]


def batch_sizes(best: CandidateSetup, ran: EngineLayout, windows: int) -> list[CandidateSetup]:
    """Only those that the test's windows can tell from the batch that ran."""
    share = windows // ran.workers
    sizes = [size for size in (4, 2, 1) if size < min(ran.batch, share)][:2]
    if best.gpu is None and 1 < ran.batch <= share // 2:  # a GPU's batch is already as large as fits
        sizes.append(2 * ran.batch)
    return [replace(best, batch=size) for size in sizes]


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
