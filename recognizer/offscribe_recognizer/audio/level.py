"""Models' features depend on the absolute level, so sound is brought to one before it is encoded."""

from collections.abc import Sequence

import numpy as np

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

_FRAME = 400
_NEAR_SPEECH = SAMPLE_RATE
_TARGET_RMS = 0.12


def levelled(samples: Samples, speech: Sequence[tuple[int, int]] = ()) -> Samples:
    """Without DC, and with its loud stretches at the level of an ordinary recording. A click does not count."""
    if len(samples) < _FRAME:
        return samples
    centred: Samples = samples - samples.mean(dtype=np.float32)
    powers = np.square(centred[: len(centred) // _FRAME * _FRAME].reshape(-1, _FRAME)).mean(axis=1)
    near = np.zeros(len(powers), bool)
    for start, end in speech:
        near[max(0, start - _NEAR_SPEECH) // _FRAME : (end + _NEAR_SPEECH) // _FRAME] = True
    loud = _loud(powers)
    if near.mean() < 0.5:  # with speech detection off, a lone word would count as a click and silence set the level
        loud = max(loud, _loud(powers[near]))
    return centred * np.float32(_TARGET_RMS / loud) if loud > 1e-9 else centred


def _loud(powers: Samples) -> float:
    return float(np.sqrt(np.sort(powers)[len(powers) * 95 // 100])) if len(powers) else 0.0
