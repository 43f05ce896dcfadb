"""What goes into `Pipeline.run` and what comes out of it, and what a request's options ask of a model."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from offscribe_recognizer.audio.source import OpenFile
from offscribe_recognizer.core.errors import OffscribeError, UsageError
from offscribe_recognizer.core.options import LANGUAGES, MIXED, Options
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.engine.protocols import Decoding, Model
from offscribe_recognizer.models.choice import best_model
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.transcript.parts import Segment, WindowResult
from offscribe_recognizer.transcript.transcript import Transcript


@dataclass(frozen=True, eq=False)
class Request:
    source: Path | OpenFile | Samples
    options: Options = field(default_factory=Options)
    finished: tuple[WindowResult, ...] = ()  # kept from an earlier run; these windows are not decoded again
    key: object = None  # the caller's own name for this request
    cancel: Event | None = None  # drops this request alone, which then fails as `Cancelled`
    # Given windows as they end, in any order and on any thread, for `finished`. They still come as `WindowDone`.
    keep: Callable[[WindowResult], None] | None = None


@dataclass(frozen=True)
class WindowDone:
    """One more window, in order."""

    result: WindowResult
    segments: tuple[Segment, ...]  # those that are now final; the last sentence may wait for the next window
    reused: bool  # it came from `Request.finished`


# A request's first update is a `Progress` at 0, with the header's length. Its last is a transcript or an error.
Update = Progress | WindowDone | Transcript | OffscribeError


def check_options(model: Model, options: Options) -> None:
    """Refuse what this model would silently ignore."""
    can, name = model.capabilities, model.local.name
    if options.task == "translate" and not can.translates:
        raise UsageError(PipelineCode.CANNOT_TRANSLATE(model=name))
    if options.language == MIXED and len(can.languages) == 1 and can.detects_language:
        raise UsageError(PipelineCode.ENGLISH_ONLY(model=name))
    if options.language and options.language not in (MIXED, *can.languages):
        code = PipelineCode.LANGUAGE_MISSING if len(can.languages) > 1 else PipelineCode.NEEDS_MULTILINGUAL
        instead = best_model((), options).name
        raise UsageError(code(model=name, language=LANGUAGES[options.language], instead=instead))
    if options.initial_prompt and not can.prompts:
        raise UsageError(PipelineCode.NO_PROMPTS(model=name))
    if options.beam_size > 1 and not can.beams:
        raise UsageError(PipelineCode.NO_BEAMS(model=name))


def decoding_for(model: Model, options: Options, language: str | None) -> Decoding:
    return Decoding(
        language=language,
        task=options.task,
        beam_size=options.beam_size,
        prompt=model.prompt(options, language),
        tail_paddings=options.tail_paddings,
        temperature=options.temperature,
    )
