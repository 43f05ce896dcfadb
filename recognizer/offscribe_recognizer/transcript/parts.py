"""What a transcript holds, and its JSON form. Times are seconds on the player's clock."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self, TypeVar

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.messages import TranscriptCode

T = TypeVar("T")

Span = tuple[int, int]  # the offsets of a part of a text

FORMAT_VERSION = 2  # adds set cues. A transcript without any is still written as version 1
_SCORES = ("temperature", "avg_logprob", "compression_ratio", "no_speech_prob")


@dataclass(frozen=True)
class Word:
    word: str  # with its leading space, where the script has spaces, and its punctuation
    start: float
    end: float
    probability: float
    tokens: tuple[int, ...] = field(default=(), compare=False, repr=False)  # only on the way to `Segment.tokens`


def tokens_of(words: Sequence[Word]) -> tuple[int, ...]:
    """None at all if a word was corrected, since the rest would spell another text."""
    return tuple(token for word in words for token in word.tokens) if all(word.tokens for word in words) else ()


@dataclass(frozen=True)
class Scores:
    """How sure the decoder was of a window."""

    temperature: float
    avg_logprob: float
    compression_ratio: float
    no_speech_prob: float


@dataclass(frozen=True)
class CueLayout:
    """How a segment that is one subtitle is shown."""

    text: str  # the segment's text, with line breaks
    italics: tuple[Span, ...] = ()
    top: bool = False  # of the picture
    # A format's name and the text as a file of that format spelt it, colours and all. Any edit to the text drops it.
    markup: tuple[str, str] | None = None

    def to_dict(self) -> dict[str, Any]:
        stored = {"text": self.text, "italics": [list(span) for span in self.italics], "top": self.top}
        return {**stored, "markup": list(self.markup)} if self.markup else stored

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        italics = tuple((int(first), int(last)) for first, last in stored.get("italics") or ())
        format, markup = map(str, stored.get("markup") or ("", ""))
        return cls(_text(stored, "text"), italics, bool(stored.get("top")), (format, markup) if format else None)


@dataclass(frozen=True)
class Segment:
    """A sentence, the part of one between pauses, or a subtitle that someone has set."""

    id: int
    start: float
    end: float
    text: str
    words: tuple[Word, ...]
    speaker: str | None = None
    # These four are None once the segment has been edited.
    temperature: float | None = None
    avg_logprob: float | None = None
    compression_ratio: float | None = None
    no_speech_prob: float | None = None
    starts_paragraph: bool | None = None  # set by an editor; None leaves it to pauses and length
    cue: CueLayout | None = None  # then it is one subtitle, from `start` to `end` exactly, whenever its words are said
    # For programs written for openai-whisper. An edit clears them.
    seek: int = 0  # where the window that it ended in starts, in frames of 10 ms
    tokens: tuple[int, ...] = ()  # the model's own ids for the text


SPEAKER = "Speaker {0}"  # until the user names them
SPEECH_FAILED = "speech_not_transcribed"
SPEAKERS_FAILED = "speakers_not_labelled"


@dataclass(frozen=True)
class TranscriptWarning:
    """Something the reader should know. The code `SPEECH_FAILED` marks speech that the text lacks."""

    code: str
    message: str
    start: float | None = None
    end: float | None = None


@dataclass(frozen=True)
class ModelIdentity:
    name: str
    revision: str


SUBTITLE_FILE = ModelIdentity("subtitles", "")  # stands for the model of a transcript that was read from one


@dataclass(frozen=True)
class Turn:
    """A few seconds of one voice. Its speaker is decided once the whole recording has been processed."""

    start: float
    end: float
    thread: int  # turns of one window that seem to be of one voice share it
    alone: float  # for how many of its seconds nobody else speaks
    voiceprint: str  # signed bytes in Base64; empty if the turn is too short for one


@dataclass(frozen=True, kw_only=True)
class WindowResult:
    """All that is kept of one window. Segments follow from these alone, so a run can resume at any window."""

    index: int
    start: float
    end: float
    words: tuple[Word, ...] = ()
    language: str | None = None  # the one it was decoded in; may be None without speech
    scores: Scores | None = None
    device: str = ""  # the one that really ran
    warnings: tuple[TranscriptWarning, ...] = ()
    language_odds: dict[str, float] = field(default_factory=dict, compare=False)  # the best few, if it was detected
    turns: tuple[Turn, ...] | None = None  # None unless speakers were detected in it
    channel: int | None = None  # from 1, where each channel is a speaker
    settled: float = 0.0  # with a channel: no later window, of any channel, starts before this

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        parts = {
            "words": tuple(Word(**{**word, "tokens": tuple(word.get("tokens", ()))}) for word in stored["words"]),
            "scores": Scores(**stored["scores"]) if stored["scores"] else None,
            "warnings": tuple(TranscriptWarning(**warning) for warning in stored["warnings"]),
            "turns": None if stored.get("turns") is None else tuple(Turn(**turn) for turn in stored["turns"]),
        }
        return cls(**{**stored, **parts})


@dataclass(frozen=True, kw_only=True)
class TranscriptData:
    """What the format writers take. Reading it from JSON checks types, because people edit these files."""

    segments: tuple[Segment, ...]
    language: str | None  # None without speech
    duration: float
    model: ModelIdentity
    options: Options = field(default_factory=Options)
    devices: tuple[str, ...] = ()
    warnings: tuple[TranscriptWarning, ...] = ()

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments).strip()

    @property
    def complete(self) -> bool:
        """False if some speech could not be transcribed; `warnings` says where."""
        return all(warning.code != SPEECH_FAILED for warning in self.warnings)

    def to_dict(self) -> dict[str, Any]:
        """What the JSON file holds."""
        return {
            "format_version": FORMAT_VERSION if any(segment.cue for segment in self.segments) else 1,
            "app_version": __version__,
            "language": self.language,
            "duration": self.duration,
            "model": asdict(self.model),
            "options": _options_to_dict(self.options),
            "devices": list(self.devices),
            "warnings": [asdict(warning) for warning in self.warnings],
            "text": self.text,
            "segments": [_segment_to_dict(segment) for segment in self.segments],
        }

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. Unknown fields are ignored; what cannot be read raises `UsageError`."""
        version = fields.get("format_version") if isinstance(fields, Mapping) else None
        if version is None:
            raise UsageError(TranscriptCode.NO_FORMAT_VERSION())
        if not (isinstance(version, int | float) and version >= 1):
            raise UsageError(TranscriptCode.DAMAGED(cause=TranscriptCode.FIELD_NOT_A_NUMBER(name="format_version")))
        if version > FORMAT_VERSION:
            raise UsageError(TranscriptCode.NEWER_FORMAT(version=version, supported=FORMAT_VERSION))
        try:
            return cls(
                segments=tuple(map(_segment_from_dict, fields["segments"])),
                language=_optional(_text, fields, "language"),
                duration=_number(fields, "duration"),
                model=ModelIdentity(_text(fields["model"], "name"), _text(fields["model"], "revision")),
                options=Options.from_dict(fields.get("options") or {}),
                devices=tuple(map(str, fields.get("devices") or ())),
                warnings=tuple(map(_warning_from_dict, fields.get("warnings") or ())),
            )
        except KeyError as error:
            raise UsageError(TranscriptCode.DAMAGED(cause=TranscriptCode.FIELD_MISSING(name=error.args[0]))) from error
        except _FieldError as error:
            raise UsageError(TranscriptCode.DAMAGED(cause=error.message)) from error
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            raise UsageError(TranscriptCode.DAMAGED(cause=str(error).rstrip("."))) from error


class _FieldError(UsageError):
    """A value of the wrong type."""


def _segment_to_dict(segment: Segment) -> dict[str, Any]:
    words = [
        {"word": word.word, "start": word.start, "end": word.end, "probability": _finite(word.probability) or 0.0}
        for word in segment.words
    ]
    stored = {"id": segment.id, "seek": segment.seek, "start": segment.start, "end": segment.end, "text": segment.text}
    stored["tokens"] = list(segment.tokens)
    if segment.speaker is not None:
        stored["speaker"] = segment.speaker
    if segment.starts_paragraph is not None:
        stored["starts_paragraph"] = segment.starts_paragraph
    if segment.cue:
        stored["cue"] = segment.cue.to_dict()
    return {**stored, **{name: _finite(getattr(segment, name)) for name in _SCORES}, "words": words}


def _segment_from_dict(stored: Mapping[str, Any]) -> Segment:
    words = tuple(
        Word(_text(word, "word"), _number(word, "start"), _number(word, "end"), _number(word, "probability"))
        for word in stored.get("words") or ()
    )
    return Segment(
        int(_number(stored, "id")),
        _number(stored, "start"),
        _number(stored, "end"),
        _text(stored, "text"),
        words,
        _optional(_text, stored, "speaker"),
        starts_paragraph=None if stored.get("starts_paragraph") is None else bool(stored["starts_paragraph"]),
        cue=CueLayout.from_dict(stored["cue"]) if stored.get("cue") else None,
        seek=int(_optional(_number, stored, "seek") or 0),
        tokens=tuple(map(int, stored.get("tokens") or ())),
        **{name: _optional(_number, stored, name) for name in _SCORES},
    )


def _warning_from_dict(stored: Mapping[str, Any]) -> TranscriptWarning:
    times = _optional(_number, stored, "start"), _optional(_number, stored, "end")
    return TranscriptWarning(_text(stored, "code"), _text(stored, "message"), *times)


def _options_to_dict(options: Options) -> dict[str, Any]:
    stored = {name: list(value) if isinstance(value, tuple) else value for name, value in asdict(options).items()}
    if words := options.vocabulary:
        stored["vocabulary"] = {"terms": list(words.terms), "corrections": [list(pair) for pair in words.corrections]}
    return stored


def _number(stored: Mapping[str, Any], name: str) -> float:
    value = stored[name]
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise _FieldError(TranscriptCode.FIELD_NOT_A_NUMBER(name=name))
    return float(value)


def _text(stored: Mapping[str, Any], name: str) -> str:
    value = stored[name]
    if not isinstance(value, str):
        raise _FieldError(TranscriptCode.FIELD_NOT_TEXT(name=name))
    return value


def _optional(read: Callable[[Mapping[str, Any], str], T], stored: Mapping[str, Any], name: str) -> T | None:
    return None if stored.get(name) is None else read(stored, name)


def _finite(value: float | None) -> float | None:
    """JSON has no NaN or infinity."""
    return float(value) if value is not None and math.isfinite(value) else None
