"""Silences the samples of a floating-point recording that cannot be sound."""

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import Samples

_PLAUSIBLE = 16.0
_LOUDEST = 2.0**32  # some programs store floats at the scale of integers; past that, squares overflow
_OVER_MEDIAN = 1e5
_OVER_PEAKS = 30
_RUN = 64


def clean(samples: Samples) -> NDArray[np.intp]:
    """Zero, in place, what is not a number or far louder than the sound around it. Returns where that was."""
    if samples.min() >= -_PLAUSIBLE and samples.max() <= _PLAUSIBLE:  # false if any is NaN
        return np.empty(0, np.intp)
    with np.errstate(invalid="ignore", over="ignore"):
        size = np.abs(samples)
        bad = np.stack([~(row <= _limit(row)) for row in size])
    # In a run of random bytes, the values that happen to look plausible are noise too.
    edges = np.arange(0, bad.shape[1], _RUN)
    wrecked = np.add.reduceat(bad, edges, axis=1, dtype=np.intp) > _RUN // 8
    bad |= np.repeat(wrecked, _RUN, axis=1)[:, : bad.shape[1]] & (size != 0)
    samples[bad] = 0
    if (peak := max(samples.max(), -samples.min())) > _LOUDEST:
        samples *= _LOUDEST / peak
    return np.flatnonzero(bad.any(axis=0))


def _limit(size: Samples) -> float:
    sounding = size[np.isfinite(size) & (size > 0)]
    if len(sounding) < _RUN:
        return _PLAUSIBLE
    median, peaks = map(float, np.quantile(sounding, (0.5, 0.999), method="lower"))
    return min(max(_PLAUSIBLE, min(_OVER_MEDIAN * median, _OVER_PEAKS * peaks)), float(np.finfo(np.float32).max))
