"""What a decoder gives: chunks of sound as it was recorded, the gaps between them, and a log of the damage."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum

from offscribe_recognizer.audio.messages import AudioCode, Unreadable
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.transcript.parts import TranscriptWarning

_CHUNK_SECONDS = 4
_CHUNK_VALUES = 1 << 21

MAX_HOURS = 240
MAX_CHANNELS = 128
MIN_RATE = 1_000
MAX_RATE = 1_536_000

MAX_WARNINGS_OF_A_KIND = 50


@dataclass(frozen=True, eq=False)
class SoundChunk:
    samples: Samples  # one row for each channel
    rate: int


@dataclass(frozen=True)
class SoundGap:
    seconds: float


Chunks = Generator[SoundChunk | SoundGap, None, None]


def chunk_length(channels: int, rate: int) -> int:
    """Samples of each channel to handle at once: enough to hide Python's cost, and a few megabytes at most."""
    return min(_CHUNK_SECONDS * rate, _CHUNK_VALUES // channels)


def within_limits(channels: int, rate: int) -> bool:
    return 0 < channels <= MAX_CHANNELS and MIN_RATE <= rate <= MAX_RATE


def check_layout(channels: int, rate: int) -> None:
    """Zero stands for a value that is not known until the sound is decoded."""
    if channels > MAX_CHANNELS:
        raise Unreadable(AudioCode.TOO_MANY_CHANNELS(channels=channels, limit=MAX_CHANNELS))
    if rate and not MIN_RATE <= rate <= MAX_RATE:
        raise Unreadable(AudioCode.BAD_RATE(rate=rate, lowest=MIN_RATE, highest=MAX_RATE))


def check_length(seconds: float | None) -> None:
    if seconds is not None and seconds > MAX_HOURS * 3600:
        raise Unreadable(AudioCode.TOO_LONG(hours=MAX_HOURS))


class Loss(StrEnum):
    DAMAGED = "audio_damaged"
    MISSING = "audio_missing"
    CUT_OFF = "audio_cut_off"


# For a moment, and for a span.
_WARNING_CODES = {
    Loss.DAMAGED: (AudioCode.DAMAGED_AT, AudioCode.DAMAGED_BETWEEN),
    Loss.MISSING: (AudioCode.MISSING_AT, AudioCode.MISSING_BETWEEN),
    Loss.CUT_OFF: (AudioCode.CUT_OFF, AudioCode.CUT_OFF),
}


class DamageLog:
    """Collects where sound was lost, as a bounded number of warnings."""

    def __init__(self) -> None:
        self._spans: dict[Loss, list[tuple[float, float]]] = {loss: [] for loss in Loss}
        self._join_within = dict.fromkeys(Loss, 1.0)  # seconds

    def add(self, loss: Loss, start: float, end: float) -> None:
        spans = _merged([*self._spans[loss], (start, end)], self._join_within[loss])
        while len(spans) > MAX_WARNINGS_OF_A_KIND:
            self._join_within[loss] *= 2
            spans = _merged(spans, self._join_within[loss])
        self._spans[loss] = spans

    def warnings(self) -> list[TranscriptWarning]:
        found = sorted((start, end, loss) for loss, spans in self._spans.items() for start, end in spans)
        return [_warning(loss, start, end) for start, end, loss in found]


def _merged(spans: list[tuple[float, float]], within: float) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if merged and start - merged[-1][1] <= within:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _warning(loss: Loss, start: float, end: float) -> TranscriptWarning:
    first, last = clock(round(start)), clock(round(end))
    at, between = _WARNING_CODES[loss]
    message = at(start=first) if first == last else between(start=first, end=last)
    return TranscriptWarning(loss.value, str(message), round(start, 3), round(end, 3))
