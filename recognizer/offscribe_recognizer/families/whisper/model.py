"""Whisper's two kinds of folder, each as a `Model`. Modules that import onnx, which is slow, load only when needed."""

from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.core.options import Options, Precision, Setup, Vocabulary
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.engine.protocols import Capabilities, Engine, GpuPlan, Model, Visit
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.gpu_memory import windows_that_fit
from offscribe_recognizer.families.whisper.loading import open_cpu_engine
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.families.whisper.sherpa.checkpoint import SherpaCheckpoint
from offscribe_recognizer.families.whisper.sherpa.network import open_sherpa_engine, sherpa_precision
from offscribe_recognizer.families.whisper.tokens import Tokens, declared_language
from offscribe_recognizer.models.catalogue import named_model
from offscribe_recognizer.models.files import sherpa_files
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat
from offscribe_recognizer.transcript.text import one_line, width

CheckpointT = TypeVar("CheckpointT", Checkpoint, SherpaCheckpoint)

_WINDOW_SECONDS = 29.5  # of the encoder's 30: the decoder needs a little silence to find the end
_MAX_PROMPT_WIDTH = 1000  # more than the decoder keeps


def open_model(local: LocalModel) -> Model:
    files = sherpa_files(local.folder)
    return SherpaModel(local, SherpaCheckpoint(files)) if files else WhisperModel(local, Checkpoint(local.folder))


class _AnyWhisperModel(Generic[CheckpointT]):
    def __init__(self, local: LocalModel, checkpoint: CheckpointT) -> None:
        self.local = local
        self.checkpoint: CheckpointT = checkpoint

    @cached_property
    def capabilities(self) -> Capabilities:
        named, sizes = named_model(self.local.name), self.checkpoint.dimensions
        languages = frozenset(["en"] if named and named.english_only else Tokens(self.checkpoint).languages or ["en"])
        # Turbo and the distilled models, which have fewer decoder layers, were trained without translation.
        translates = len(languages) > 1 and sizes.decoder_layers >= sizes.encoder_layers
        return Capabilities(
            languages=languages,
            translates=translates,
            prompts=True,
            beams=True,
            times_text=bool(sizes.alignment_heads),
            constant_weights=True,
            window_seconds=min(_WINDOW_SECONDS, (named and named.window_seconds) or _WINDOW_SECONDS),
            declared_language=None if named else declared_language(self.checkpoint),
        )

    @staticmethod
    def prompt(options: Options, language: str | None) -> str:
        """What the decoder reads before each window. It keeps only the end, so what matters most comes last."""
        vocabulary: Vocabulary = options.vocabulary or Vocabulary()
        initial = one_line(options.initial_prompt or "")
        room = _MAX_PROMPT_WIDTH - width(initial)
        favoured = []
        for term in dict.fromkeys((*vocabulary.terms, *(wanted for _, wanted in vocabulary.corrections))):
            room -= width(term) + 2
            if room < 0:
                break
            favoured.append(term)
        if not favoured:
            return initial
        # The model copies the prompt's style, so the list is punctuated as the language is.
        unspaced = language in ("zh", "yue", "ja") and options.task == "transcribe"
        comma, stop = ("、", "。") if unspaced else (", ", ". ")
        return (comma.join(reversed(favoured)).removesuffix(".") + stop + initial).strip()

    def visit_graphs(
        self, samples: Samples, gpu: Gpu | None, precision: Precision, listener: Listener, visit: Visit
    ) -> None:
        from offscribe_recognizer.families.whisper.inspection import visit_graphs

        visit_graphs(self.local, self.checkpoint, samples, gpu, precision, listener, visit)


class WhisperModel(_AnyWhisperModel[Checkpoint]):
    """Runs on graphs that we build from the checkpoint."""

    def precisions(self, *, on_gpu: bool) -> list[Precision]:
        return ["fp16" if on_gpu else "int8", "fp32"]

    def check(self, setup: Setup) -> None:
        """Every precision has a device that runs it."""

    def gpu_batch(self, precision: str, memory: int) -> int:
        return windows_that_fit(self.checkpoint.dimensions, precision, memory)

    def open_engine(self, plan: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
        if plan is None:
            return open_cpu_engine(self.local, setup, listener)
        from offscribe_recognizer.families.whisper.gpu import open_gpu_engine

        return open_gpu_engine(self.local, plan, setup, listener, heartbeat)

    def export(self, folder: Path, listener: Listener, *, overwrite: bool) -> list[Path]:
        from offscribe_recognizer.families.whisper.sherpa.export import export_sherpa

        return export_sherpa(self.local, folder, listener, overwrite=overwrite)


class SherpaModel(_AnyWhisperModel[SherpaCheckpoint]):
    """Runs on the folder's graphs as they are."""

    def precisions(self, *, on_gpu: bool) -> list[Precision]:
        usual = sherpa_precision(self.checkpoint, Setup(), on_gpu=on_gpu)
        both: list[Precision] = ["int8", "fp32"]
        present = [precision for precision in both if precision in self.checkpoint.files.precisions]
        return ["fp32"] if on_gpu else sorted(present, key=lambda precision: precision != usual)

    def check(self, setup: Setup) -> None:
        self.checkpoint.check_precision(setup.precision)

    def gpu_batch(self, precision: str, memory: int) -> int:
        return min(1, windows_that_fit(self.checkpoint.dimensions, precision, memory))

    def open_engine(self, plan: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> Engine:
        return open_sherpa_engine(self.checkpoint, plan, setup, listener, heartbeat)

    def export(self, folder: Path, listener: Listener, *, overwrite: bool) -> list[Path]:
        raise ModelError(WhisperCode.EXPORTED_ALREADY(folder=self.local.folder))
