"""The parts of a transcript. Times are seconds on the player's clock."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class Word:
    word: str  # with its leading space, where the script has spaces, and its punctuation
    start: float
    end: float
    probability: float


@dataclass(frozen=True)
class Scores:
    """How sure the decoder was of a window."""

    temperature: float
    avg_logprob: float
    compression_ratio: float
    no_speech_prob: float


@dataclass(frozen=True)
class Segment:
    """A sentence, or the part of one between pauses."""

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
            "words": tuple(Word(**word) for word in stored["words"]),
            "scores": Scores(**stored["scores"]) if stored["scores"] else None,
            "warnings": tuple(TranscriptWarning(**warning) for warning in stored["warnings"]),
            "turns": None if stored.get("turns") is None else tuple(Turn(**turn) for turn in stored["turns"]),
        }
        return cls(**{**stored, **parts})
