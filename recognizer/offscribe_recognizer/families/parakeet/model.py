"""A Parakeet folder as a `Model`. Modules that import onnx, which is slow, load only when needed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.core.options import Options, Precision, Setup, Vocabulary
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.engine.loading import load_prepared
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Capabilities, Engine, GpuPlan, Model, Visit
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.families.parakeet.checkpoint import MOST_FRAMES, ParakeetCheckpoint, ParakeetCode
from offscribe_recognizer.families.parakeet.cpu import CpuEncoder, CpuTransducer, LowMemoryEncoder
from offscribe_recognizer.families.parakeet.decoder import Encoder, ParakeetDecoder
from offscribe_recognizer.families.parakeet.tokens import Pieces
from offscribe_recognizer.models.catalogue import MODELS
from offscribe_recognizer.models.prepared import must_keep_to
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.cpu import CpuSession, lacks_vnni, layout_for, usable_cores, weight_bytes
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat
from offscribe_recognizer.runtime.kernels import PANEL, STOCK, instruction_set
from offscribe_recognizer.transcript.text import one_line

T = TypeVar("T")

_GRAPHS_VERSION = 1  # raise it with any change to the CPU's graphs
_LANGUAGES = next(model.languages for model in MODELS if model.name == "parakeet")
_WINDOW_SECONDS = 30
_GPU_RUNTIME_BYTES = 250 * 2**20
_WORK_BYTES = 25 * 2**20  # a quarter of a worker's, as the layout reckons with four windows to each


def open_model(local: LocalModel) -> Model:
    return ParakeetModel(local)


def _variant(numbers: str) -> str:
    return f"cpu-{numbers}-v{_GRAPHS_VERSION}"


class ParakeetModel:
    def __init__(self, local: LocalModel) -> None:
        self.local, self._checkpoint = local, ParakeetCheckpoint(local.folder)
        self._sizes = self._checkpoint.dimensions
        self._pieces = Pieces(local.folder, self._sizes.vocabulary)
        self.capabilities = Capabilities(
            # The releases before v3 are English, and have no other script among their tokens.
            languages=_LANGUAGES if self._pieces.foreign("en").any() else frozenset({"en"}),
            translates=False,
            prompts=False,
            beams=False,
            window_seconds=_WINDOW_SECONDS,
            detects_language=False,
        )

    def precisions(self, *, on_gpu: bool) -> list[Precision]:
        return ["fp16" if on_gpu else "int8", "fp32"]

    def check(self, setup: Setup) -> None:
        """Every precision has a device that runs it."""

    def gpu_batch(self, precision: str, memory: int) -> int:
        sizes = self._sizes
        block = sizes.width * (4 * sizes.hidden + 7 * sizes.width + 2 * MOST_FRAMES)
        work = 4 * sizes.channels * MOST_FRAMES * 2 * sizes.mels  # the first convolution's output, a few times over
        return int((sizes.blocks * block + work) * (2 if precision == "fp16" else 4) + _GPU_RUNTIME_BYTES <= memory)

    def prompt(self, options: Options, language: str | None) -> str:
        """The terms to favour, one to a line."""
        vocabulary = options.vocabulary or Vocabulary()
        return "\n".join(map(one_line, (*vocabulary.terms, *(wanted for _, wanted in vocabulary.corrections))))

    def open_engine(self, plan: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
        if plan:
            return self._open_on_gpu(plan, setup, listener, heartbeat)
        return self.load_graphs(setup.precision, partial(self._open_on_cpu, setup), listener)

    def visit_graphs(
        self, samples: Samples, gpu: Gpu | None, precision: Precision, listener: Listener, visit: Visit
    ) -> None:
        from offscribe_recognizer.families.parakeet.inspection import visit_cpu_graphs, visit_gpu_graphs

        if gpu:
            visit_gpu_graphs(self._checkpoint, "fp32" if precision == "fp32" else "fp16", samples, visit)
        else:
            visit_cpu_graphs(self._checkpoint, self.load_graphs(precision, Path, listener), samples, visit)

    def export(self, folder: Path, listener: Listener, *, overwrite: bool) -> list[Path]:
        raise ModelError(ParakeetCode.NO_EXPORT(model=self.local.name))

    def load_graphs(self, precision: Precision, load: Callable[[Path], T], listener: Listener) -> T:
        """The CPU's graphs, which are built on first use."""
        if precision == "fp16":
            raise UsageError(EngineCode.NO_FP16_ON_CPU())
        numbers = "fp32" if precision == "fp32" else "int8"
        can_be_fused = instruction_set() != STOCK and not self._sizes.width % PANEL and not self._sizes.hidden % PANEL
        fused = "fused-int7" if lacks_vnni() else "fused-int8"
        if numbers == "int8" and can_be_fused and not must_keep_to(self.local, _variant(numbers), _variant(fused)):
            numbers = fused

        def build(folder: Path, progress: Callable[[float], None]) -> None:
            from offscribe_recognizer.families.parakeet.cpu_graphs import build_cpu_graphs

            build_cpu_graphs(self._checkpoint, numbers, folder, progress)

        return load_prepared(self.local, _variant(numbers), build, load, listener)

    def _open_on_cpu(self, setup: Setup, folder: Path) -> Engine:
        layout = layout_for(setup, weight_bytes(folder), _WORK_BYTES)
        encoder: Encoder
        if layout.mapped:
            encoder = LowMemoryEncoder(folder, self._sizes, layout.threads)
        else:
            threads = layout.cores if "-fused-" in folder.name else layout.threads
            encoder = CpuEncoder(CpuSession(folder / "encoder.onnx", threads), self._sizes)
        decoder = ParakeetDecoder(encoder, CpuTransducer(folder, self._sizes), self._pieces, "cpu")
        return WorkerEngine(lambda: decoder, layout.workers)

    def _open_on_gpu(self, plan: GpuPlan, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
        from offscribe_recognizer.families.parakeet.gpu import GpuEncoder, compare_encoders

        sizes, pieces = self._sizes, self._pieces
        folder, transducer = self.load_graphs("int8", lambda folder: (folder, CpuTransducer(folder, sizes)), listener)

        def open_decoder() -> ParakeetDecoder:
            encoder = GpuEncoder(self._checkpoint, plan.gpu, plan.precision, heartbeat)
            if plan.compare:
                compare_encoders(LowMemoryEncoder(folder, sizes, setup.threads or usable_cores()), encoder, sizes.mels)
            return ParakeetDecoder(encoder, transducer, pieces, f"{plan.gpu.id} ({plan.gpu.name}, {plan.precision})")

        return WorkerEngine(open_decoder)
