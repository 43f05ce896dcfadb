"""What a decoder hands on: sound as it was recorded, and the holes in it."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Protocol

from offscribe_recognizer.audio.reading.damage import DamageLog
from offscribe_recognizer.audio.reading.tracks import AudioTrack
from offscribe_recognizer.core.windows import Samples

_CHUNK_SECONDS = 4
_CHUNK_VALUES = 1 << 21


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples  # one row for each channel
    rate: int


@dataclass(frozen=True)
class Hole:
    seconds: float


Stretches = Generator[Sound | Hole, None, None]


class Decoder(Protocol):
    tracks: list[AudioTrack]

    def duration(self, track: AudioTrack) -> float | None: ...

    def read(self, track: AudioTrack, log: DamageLog, start: float) -> Stretches:
        """The track, whose time 0 lies `start` seconds into the recording."""

    def close(self) -> None: ...


def chunk_length(channels: int, rate: int) -> int:
    """Samples of each channel to handle at once: enough to hide Python's cost, and a few megabytes at most."""
    return min(_CHUNK_SECONDS * rate, _CHUNK_VALUES // channels)
