"""The public API: recordings in, transcripts out."""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Self, Unpack, cast

from offscribe_recognizer.core.errors import Message, OffscribeError, UsageError
from offscribe_recognizer.core.options import OptionKeywords, Options, Precision, Setup
from offscribe_recognizer.core.progress import Event, Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.pipeline.live.inbox import Chunk, Inbox
from offscribe_recognizer.pipeline.live.session import captions
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.transcript import Transcript

Source = str | os.PathLike[str] | Samples


class IncompleteError(OffscribeError):
    """Some speech could not be transcribed. `transcript` has the rest, and its warnings say where."""

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(PipelineCode.INCOMPLETE())
        self.transcript = transcript


@dataclass(frozen=True, eq=False)
class Outcome:
    """What became of one source of `transcribe_many`: a transcript or an error, never both."""

    source: Source
    transcript: Transcript | None = None
    error: OffscribeError | None = None


class Recognizer:
    """A loaded model. Making one downloads and prepares the model if this computer does not have it yet.

    With "auto", each recording gets the best installed model for its language, which `transcript.model` names.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        device: str = "auto",
        precision: Precision = "auto",
        threads: int | None = None,
        model_dir: str | os.PathLike[str] | None = None,
        low_memory: bool = False,
        speaker_models: str | os.PathLike[str] | None = None,
    ) -> None:
        setup = Setup(
            model=None if model is None else os.fspath(model),
            model_dir=None if model_dir is None else Path(model_dir),
            speaker_models=None if speaker_models is None else Path(speaker_models),
            device=device,
            precision=precision,
            threads=threads,
            low_memory=low_memory,
        )
        self._pipeline = Pipeline(setup, _log_notice)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def device(self) -> str:
        """The device that runs the model now."""
        return self._pipeline.device

    def transcribe(self, source: Source, **options: Unpack[OptionKeywords]) -> Transcript:
        """Transcribe a file, or 16 kHz mono float samples. Speech that failed is in the transcript's `warnings`."""
        (outcome,) = self.transcribe_many([source], **options)
        if outcome.transcript is None:
            raise outcome.error or AssertionError
        return outcome.transcript

    def stream(self, source: Source, **options: Unpack[OptionKeywords]) -> Iterator[Segment]:
        """The segments as they are ready. If some speech failed, `IncompleteError` follows the last one.

        With speakers by voice they all come at the end, because who is who is decided over the whole recording.
        """
        return self._segments(_request(source, self._checked(options)))

    def transcribe_many(self, sources: Iterable[Source], **options: Unpack[OptionKeywords]) -> Iterator[Outcome]:
        """An outcome for each source, in order. Short recordings share batches, and a bad one stops no other."""
        if isinstance(sources, str | os.PathLike):
            raise UsageError(PipelineCode.NOT_A_LIST())
        checked = self._checked(options)
        return self._outcomes(_request(source, checked) for source in sources)

    def align(self, source: Source, text: str | os.PathLike[str], **options: Unpack[OptionKeywords]) -> Transcript:
        """Give a script's words their times, or put subtitles in sync. `text` is a file, or the text itself.

        A passage that only one of the two has is in the `warnings`. Another recording's text raises `AlignmentError`.
        """
        from offscribe_recognizer.pipeline.alignment import aligner, reading

        given, request = reading.file_or_text(text, _log_notice), _request(source, self._checked(options))
        return aligner.align(self._pipeline, request, given, self.transcribe(source, **options), Monitor(_log_notice))

    def listen(
        self, chunks: Iterable[Chunk], *, rate: int = SAMPLE_RATE, **options: Unpack[OptionKeywords]
    ) -> Iterator[Caption]:
        """Partial and final text of live sound: arrays of any length, as (samples,) or (samples, channels).

        `chunks` is read on another thread, so it may wait for a microphone. The captions end when it does.
        """
        return captions(self._pipeline, self._checked(options), chunks, Inbox(rate))

    def close(self) -> None:
        self._pipeline.close()

    def _checked(self, keywords: OptionKeywords) -> Options:
        options = Options(**keywords)
        self._pipeline.check(options)
        return options

    def _outcomes(self, requests: Iterable[Request]) -> Iterator[Outcome]:
        with closing(self._pipeline.run(requests)) as updates:
            for request, update in updates:
                if isinstance(update, Transcript):
                    yield Outcome(cast(Source, request.key), transcript=update)
                elif isinstance(update, OffscribeError):
                    yield Outcome(cast(Source, request.key), error=update)

    def _segments(self, request: Request) -> Iterator[Segment]:
        count, early = 0, request.options.speakers in (None, "channels")
        with closing(self._pipeline.run([request])) as updates:
            for _, update in updates:
                if isinstance(update, WindowDone) and early:
                    yield from update.segments
                    count += len(update.segments)
                elif isinstance(update, OffscribeError):
                    raise update
                elif isinstance(update, Transcript):
                    yield from update.segments[count:]
                    if not update.complete:
                        raise IncompleteError(update)


def _request(source: Source, options: Options) -> Request:
    return Request(Path(source) if isinstance(source, str | os.PathLike) else source, options, key=source)


def _log_notice(event: Event) -> None:
    """A program has no other way to learn why its work moved to the CPU."""
    if isinstance(event, Message):
        level = logging.INFO if event.code is PipelineCode.MODEL_TAKEN else logging.WARNING
        logging.getLogger("offscribe").log(level, str(event))
