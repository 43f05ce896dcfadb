"""How loud a recording is from moment to moment, for the waveform. Slow: not for the window's thread."""

from collections.abc import Iterator
from pathlib import Path

PER_SECOND = 50


def read_peaks(path: Path, track: int) -> Iterator[bytes]:
    """Yields the levels of each stretch as it is read: from 0 to 255, `PER_SECOND` of them a second."""
    import numpy as np

    from offscribe_recognizer.audio.reading import open_recording
    from offscribe_recognizer.core.windows import SAMPLE_RATE

    step = SAMPLE_RATE // PER_SECOND
    rest = np.zeros(0, np.float32)
    with open_recording(path, track) as recording:
        for block in recording.blocks():
            samples = np.concatenate([rest, block])
            whole = len(samples) // step * step
            rest = samples[whole:]
            loudness = np.sqrt(np.square(samples[:whole]).reshape(-1, step).mean(axis=1))
            # The root keeps quiet speech visible beside loud speech.
            yield (255 * np.sqrt(loudness.clip(0, 1))).astype(np.uint8).tobytes()


def bar_heights(levels: bytes, total: int, bars: int) -> list[float]:
    """From 0 to 1 for each of `bars` bars that together stand for `total` levels, of which `levels` are the first."""
    heights = []
    for bar in range(bars):
        first, last = bar * total // bars, (bar + 1) * total // bars
        # A spread of samples is as good as all of them to the eye, and ten hours cost the same as one minute.
        some = levels[first : max(last, first + 1) : max(1, (last - first) // 24)]
        heights.append((sum(some) / len(some)) ** 2 if some else 0.0)
    tallest = max([*heights, 100.0])
    return [(height / tallest) ** 0.75 for height in heights]
