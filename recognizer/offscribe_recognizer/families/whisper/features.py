"""Whisper's input: the log-mel spectrogram, 100 frames a second, and how much silence follows the sound.

With too little silence, the decoder does not find the end, and loops.
"""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.families.whisper.checkpoint import Dimensions

# The window lengths, in frames, that every device shares. A GPU needs a graph for each.
LADDER = (500, 1000, 1500, 2000, 3000)
FULL = LADDER[-1]

_FFT, _HOP = 400, 160
_FLOOR, _RANGE = 1e-10, 8.0
_FRAMES_AT_ONCE = 256  # small enough to stay in the cache
_HANN = np.hanning(_FFT + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, mels: int, frames: int) -> NDArray[np.float32]:
    """(mels, frames) for the samples followed by silence."""
    sounding = min(frames, len(samples) // _HOP + 3)
    padded = np.pad(np.pad(samples, (0, min(frames * _HOP - len(samples), 3 * _FFT))), _FFT // 2, "reflect")
    slices = sliding_window_view(padded, _FFT)[::_HOP][:sounding]
    power = np.empty((_FFT // 2 + 1, sounding), np.float32)
    for first in range(0, sounding, _FRAMES_AT_ONCE):
        spectrum = np.fft.rfft(slices[first : first + _FRAMES_AT_ONCE] * _HANN)
        power[:, first : first + _FRAMES_AT_ONCE] = (spectrum.real**2 + spectrum.imag**2).T
    energy = np.zeros((mels, frames), np.float32)
    # Each filter covers a few bins. A matrix product would also wake the BLAS threads, which spin.
    for band, (first, weights) in zip(energy, _filters(mels), strict=True):
        band[:sounding] = (power[first : first + len(weights)] * weights).sum(axis=0)
    logs = np.log10(np.maximum(energy, _FLOOR, out=energy), out=energy)
    features: NDArray[np.float32] = (np.maximum(logs, logs.max() - _RANGE) + 4) / 4
    return features


@cache
def _filters(mels: int) -> list[tuple[int, NDArray[np.float32]]]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz: each one's first bin and weights."""
    step = np.log(6.4) / 27
    scale = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2 / 1000) / step, mels + 2)
    edges = np.where(scale < 15, scale * 200 / 3, 1000 * np.exp(step * (scale - 15)))
    hertz = np.fft.rfftfreq(_FFT, 1 / SAMPLE_RATE)
    filters = []
    for low, peak, high in sliding_window_view(edges, 3):
        weights = np.interp(hertz, [low, peak, high], [0, 2 / (high - low), 0])
        used = np.flatnonzero(weights)
        filters.append((int(used[0]), weights[used[0] : used[-1] + 1, None].astype(np.float32)))
    return filters


def default_tail(dimensions: Dimensions) -> int:
    return 1000 if dimensions.up_to_small else FULL


def padded_frames(samples: int, tail: int) -> int:
    needed = -(-samples // _HOP) + tail
    return next((frames for frames in LADDER if frames >= needed), FULL)


def more_padding(frames: int) -> int:
    """At least twice the length, so that a retry is a real change and there are few of them."""
    return next((longer for longer in LADDER if longer >= 2 * frames), FULL)
