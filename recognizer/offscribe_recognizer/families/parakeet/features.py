"""Parakeet's input: the log-mel spectrogram, 100 steps a second, with each band normalised over the window."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from offscribe_recognizer.audio.mel import mel_energies
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.families.parakeet.checkpoint import SUBSAMPLING
from offscribe_recognizer.models.safetensors import Floats

_FFT, _WINDOW, _HOP = 512, 400, 160
_PRE_EMPHASIS, _FLOOR, _LEAST_DEVIATION = np.float32(0.97), np.float32(2**-24), np.float32(1e-5)
_HANN = np.hanning(_WINDOW).astype(np.float32)

FRAME_SAMPLES = SUBSAMPLING * _HOP  # of the encoder's output


def normalised_log_mel(samples: Samples, mels: int) -> Floats:
    """(steps, mels). Silence is never appended: it would shift the normalisation, which empties short clips."""
    steps = max(len(samples) // _HOP, 2)  # a deviation needs two
    emphasised = np.concatenate([samples[:1], samples[1:] - _PRE_EMPHASIS * samples[:-1]])
    slices = sliding_window_view(np.pad(emphasised, (_WINDOW // 2, _WINDOW)), _WINDOW)[::_HOP][:steps]
    logs = np.log(mel_energies(slices, _HANN, _FFT, mels) + _FLOOR)
    logs -= logs.mean(axis=1, keepdims=True)
    return np.ascontiguousarray((logs / (logs.std(axis=1, ddof=1, keepdims=True) + _LEAST_DEVIATION)).T)
