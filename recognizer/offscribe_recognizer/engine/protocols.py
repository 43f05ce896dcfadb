"""The two seams: a `Model` of some family opens an `Engine`, which turns windows into words."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from offscribe_recognizer.core.options import Options, Precision, Setup, Task
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import Samples, Window
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat
from offscribe_recognizer.transcript.parts import WindowResult


@dataclass(frozen=True, kw_only=True)
class Decoding:
    """How one window is to be decoded."""

    language: str | None = None  # None detects it from this window
    task: Task = "transcribe"
    beam_size: int = 1
    prompt: str = ""  # what `Model.prompt` gave
    tail_paddings: int | None = None
    temperature: float = 0.0  # of the first attempt; retries only go higher
    draft: bool = False  # one attempt and no retries, for partial live text
    urgent: bool = False  # someone is speaking now, so it goes before all windows that are not urgent
    hurried: bool = False  # someone waits for this one window: less padding, where the model bears that
    text: str = ""  # if given, it is timed and nothing is recognised; see `Capabilities.times_text`
    language_only: bool = False  # no words: the result has only `language_odds`


class Engine(Protocol):
    """Batches the windows that it is given as it sees fit. A result never depends on that choice."""

    device: str  # the one that runs now, for people to read
    workers: int
    batch: int  # the most windows that a worker takes at once

    @property
    def capacity(self) -> int:
        """How many unfinished windows keep it busy."""
        return (self.workers + 1) * self.batch

    def submit(self, window: Window, decoding: Decoding) -> Future[WindowResult]:
        """Queue a window, from any thread. Cancelling the future stops its work, also once that has begun.

        Speech that fails after the retries is a warning in the result. The future holds an exception only when
        the engine itself cannot go on.
        """

    def close(self) -> None:
        """Cancel what is unfinished and free the model."""


@dataclass(frozen=True, kw_only=True)
class Capabilities:
    """The pipeline refuses options that go beyond these, so that none is silently ignored."""

    languages: frozenset[str]  # codes of `core.options.LANGUAGES`
    translates: bool
    prompts: bool  # takes an initial prompt
    beams: bool
    window_seconds: float  # the most sound in one window
    times_text: bool = False  # finds the times of words that it is told
    constant_weights: bool = False  # it heeds `GpuPlan.constant_weights`
    detects_language: bool = True  # if not, the pipeline names the language of every window
    declared_language: str | None = None  # a fine-tune's own, which stands for a language that was not given


@dataclass(frozen=True)
class GpuPlan:
    gpu: Gpu
    precision: str
    windows: int  # in a batch
    compare: bool  # with the CPU first, as this model has not been seen to work here
    constant_weights: bool = False  # in the graphs, where a driver may repack them, and not as their inputs


@dataclass(frozen=True)
class GraphRun:
    """One run of one ONNX graph, for `inspect` and `doctor`."""

    name: str  # names that differ only in a final number are layers of one kind
    graph: Path | bytes
    inputs: Callable[[], Mapping[str, Any]]  # valid only during the visit
    optimised: bool = False  # whether the runtime may rewrite it, as it does not with Offscribe's own graphs
    weight_inputs: frozenset[str] = frozenset()


Visit = Callable[[GraphRun], None]


class Model(Protocol):
    """A model on disk, as its family reads it. It is cheap to make, and is pickled to reach the child process."""

    @property
    def local(self) -> LocalModel: ...

    @property
    def capabilities(self) -> Capabilities: ...

    def precisions(self, *, on_gpu: bool) -> list[Precision]:
        """Those that it runs in, the default first. With none for a GPU, the CPU does the work."""

    def check(self, setup: Setup) -> None:
        """Raises `UsageError` for a set-up that no device could run it with."""

    def gpu_batch(self, precision: str, memory: int) -> int:
        """How many windows a batch can take in this many bytes, or 0 if the model itself does not fit."""

    def prompt(self, options: Options, language: str | None) -> str:
        """The initial prompt and the vocabulary's terms, in the form that its engine takes."""

    def open_engine(self, plan: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
        """Load it in this process: on the CPU, or on the plan's GPU, where every failure raises `Fault`."""

    def visit_graphs(
        self, samples: Samples, gpu: Gpu | None, precision: Precision, listener: Listener, visit: Visit
    ) -> None:
        """Run that device's graphs on the samples, but on the CPU, and call `visit` before each run."""

    def export(self, folder: Path, listener: Listener, *, overwrite: bool) -> list[Path]:
        """Write it in sherpa-onnx's layout and return the files, or raise `ModelError` if that cannot be done."""
