"""A recording, or a part of it, as a plain WAV file."""

import math
import wave
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.audio.recording import Recording
from offscribe_recognizer.audio.sound import SoundChunk
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.files import draft_beside, replace_with_retries
from offscribe_recognizer.core.progress import Monitor

_MOST_BYTES = 2**32 - 100  # what a WAV header can count


def save_clip(
    path: Path, track: int | str | None, target: Path, monitor: Monitor, start: float = 0.0, end: float = math.inf
) -> None:
    """With the recording's own rate and channels, in 16 bits. `target` is a new file: none is ever replaced."""
    with Recording(path, track) as recording, draft_beside(target) as draft:
        parts = _between(recording, start, end, monitor)
        if (first := next(parts, None)) is None:
            raise UsageError(ServiceCode.NO_SOUND_THERE(name=path.name))
        rate, channels = first[1].rate, len(first[1].samples)
        with wave.open(str(draft), "wb") as file:
            file.setparams((channels, 2, rate, 0, "NONE", ""))
            for seconds, chunk in chain([first], parts):
                samples, due = _fitted(chunk, rate, channels), round((seconds - start) * rate)
                if 2 * channels * (due + samples.shape[1]) > _MOST_BYTES:
                    raise UsageError(ServiceCode.CLIP_TOO_LONG(name=path.name))
                while (missing := due - file.getnframes()) > 1:  # lost sound keeps its time
                    file.writeframesraw(bytes(2 * channels * min(missing, rate)))
                file.writeframesraw((samples.T * 2**15).round().clip(-(2**15), 2**15 - 1).astype("<i2").tobytes())
        if target.exists():
            raise UsageError(ServiceCode.CLIP_IN_THE_WAY(name=target.name))
        replace_with_retries(draft, target)


def _between(recording: Recording, start: float, end: float, monitor: Monitor) -> Iterator[tuple[float, SoundChunk]]:
    """The sound in that range, each piece with its time."""
    now = 0.0
    for chunk in recording.chunks():
        monitor.check()
        if isinstance(chunk, SoundChunk):
            seconds = chunk.samples.shape[1] / chunk.rate
            first, last = (round(min(max(edge - now, 0), seconds) * chunk.rate) for edge in (start, end))
            if first < last:
                yield now + first / chunk.rate, SoundChunk(chunk.samples[:, first:last], chunk.rate)
            now += seconds
        else:
            now += chunk.seconds
        if now >= end:
            return


def _fitted(chunk: SoundChunk, rate: int, channels: int) -> NDArray[np.floating]:
    """Joined files and broadcasts can change their layout on the way."""
    if (chunk.rate, len(chunk.samples)) == (rate, channels):
        return chunk.samples
    mono = chunk.samples.mean(axis=0)
    return np.tile(np.interp(np.arange(0, len(mono), chunk.rate / rate), np.arange(len(mono)), mono), (channels, 1))
