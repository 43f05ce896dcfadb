"""The set-ups worth trying: devices and precisions first, then the layouts of the best of them."""

from dataclasses import dataclass, replace

import psutil

from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.engine.fallback import GpuFallback, GpuPlan
from offscribe_recognizer.engine.tunings import Tuning
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.families.whisper.sherpa.checkpoint import SherpaCheckpoint
from offscribe_recognizer.families.whisper.sherpa.network import sherpa_precision
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.cpu import usable_cores
from offscribe_recognizer.runtime.devices import Gpu


@dataclass(frozen=True)
class Candidate:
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
    def tuning(self) -> Tuning:
        provider, name = (self.gpu.kind, self.gpu.name) if self.gpu else ("cpu", None)
        return Tuning(provider, name, self.precision, self.threads, self.workers, self.batch)


@dataclass(frozen=True)
class Layout:
    """What a candidate really ran with."""

    threads: int
    workers: int
    batch: int


def devices_and_precisions(model: LocalModel, gpus: list[Gpu]) -> list[Candidate]:
    """In the order in which `auto` would fall back, so the first that works is the default."""
    described = read_model(model.folder)
    on_gpu: list[Precision] = ["fp16", "fp32"]
    on_cpu: list[Precision] = ["int8", "fp32"]
    if isinstance(described, SherpaCheckpoint):
        usual = sherpa_precision(described, Setup(), on_gpu=False)
        on_gpu, on_cpu = ["fp32"], sorted((p for p in on_cpu if p in described.files.precisions), key=usual.__ne__)
    usable = [Candidate(gpu, precision) for gpu in gpus for precision in on_gpu]
    return [*usable, *(Candidate(None, precision) for precision in on_cpu)]


def attempt_for(candidate: Candidate, model: LocalModel, setup: Setup) -> GpuPlan | None:
    """None if the model does not fit this GPU, or has failed there before: resets must not be provoked again."""
    assert candidate.gpu
    route = GpuFallback(model, replace(candidate.tuning.applied(setup), device="auto"))
    route.start([candidate.gpu])
    fits = route.attempt and route.attempt.precision == candidate.precision
    return replace(route.attempt, compare=False) if route.attempt and fits else None


def thread_layouts(best: Candidate, ran: Layout) -> list[Candidate]:
    """Fewer and more workers; the logical cores too; and half the cores, for processors with slow ones."""
    cores, logical = usable_cores(), psutil.cpu_count() or 1
    layouts = [(cores, workers) for workers in (1, cores // 2, cores)]
    if cores == psutil.cpu_count(logical=False) and cores < logical:
        layouts.append((logical, min(2 * ran.workers, logical)))
    if cores >= 6:
        layouts.append((cores // 2, min(ran.workers, cores // 2)))
    new = [layout for layout in dict.fromkeys(layouts) if layout[1] and layout != (ran.threads, ran.workers)]
    return [replace(best, threads=threads, workers=workers) for threads, workers in new]


def batch_sizes(best: Candidate, ran: Layout, windows: int) -> list[Candidate]:
    """Only those that the test's windows can tell from the batch that ran."""
    share = windows // ran.workers
    sizes = [size for size in (4, 2, 1) if size < min(ran.batch, share)][:2]
    if best.gpu is None and 1 < ran.batch <= share // 2:  # a GPU's batch is already as large as fits
        sizes.append(2 * ran.batch)
    return [replace(best, batch=size) for size in sizes]
