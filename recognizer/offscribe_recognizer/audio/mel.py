"""The mel filter bank, which every family's features start from."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

_FRAMES_AT_ONCE = 256  # small enough to stay in the cache


def mel_energies(slices: Samples, window: Samples, fft_size: int, mels: int) -> NDArray[np.float32]:
    """(mels, frames) for (frames, length) slices of sound. Zeros fill a slice up to the FFT's size."""
    power = np.empty((fft_size // 2 + 1, len(slices)), np.float32)
    scaled = window * fft_size
    for first in range(0, len(slices), _FRAMES_AT_ONCE):
        # Without a norm NumPy works in double precision, three times as slowly. The scaled window undoes it.
        spectrum = np.fft.rfft(slices[first : first + _FRAMES_AT_ONCE] * scaled, fft_size, norm="forward")
        power[:, first : first + _FRAMES_AT_ONCE] = (spectrum.real**2 + spectrum.imag**2).T
    # Each filter covers a few bins. A matrix product would also wake the BLAS threads, which spin.
    filters = _filters(fft_size, mels)
    return np.stack([(power[first : first + len(weights)] * weights).sum(axis=0) for first, weights in filters])


@cache
def _filters(fft_size: int, mels: int) -> list[tuple[int, NDArray[np.float32]]]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz: each one's first bin and weights."""
    step = np.log(6.4) / 27
    scale = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2 / 1000) / step, mels + 2)
    edges = np.where(scale < 15, scale * 200 / 3, 1000 * np.exp(step * (scale - 15)))
    hertz = np.fft.rfftfreq(fft_size, 1 / SAMPLE_RATE)
    filters = []
    for low, peak, high in sliding_window_view(edges, 3):
        weights = np.interp(hertz, [low, peak, high], [0, 2 / (high - low), 0])
        used = np.flatnonzero(weights)
        filters.append((int(used[0]), weights[used[0] : used[-1] + 1, None].astype(np.float32)))
    return filters
