"""Whisper's input: the log-mel spectrogram, 100 frames a second, and how much silence follows the sound.

With too little silence, the decoder does not find the end, and loops.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from offscribe_recognizer.audio.mel import mel_energies
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.families.whisper.checkpoint import Dimensions

# The window lengths, in frames, that every device shares. A GPU needs a graph for each.
LADDER = (500, 1000, 1500, 2000, 3000)
FULL = LADDER[-1]

_FFT, _HOP = 400, 160
_FLOOR, _RANGE = 1e-10, 8.0
_HANN = np.hanning(_FFT + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, mels: int, frames: int) -> NDArray[np.float32]:
    """(mels, frames) for the samples followed by silence."""
    sounding = min(frames, len(samples) // _HOP + 3)
    padded = np.pad(np.pad(samples, (0, min(frames * _HOP - len(samples), 3 * _FFT))), _FFT // 2, "reflect")
    slices = sliding_window_view(padded, _FFT)[::_HOP][:sounding]
    energy = np.zeros((mels, frames), np.float32)
    energy[:, :sounding] = mel_energies(slices, _HANN, _FFT, mels)
    logs = np.log10(np.maximum(energy, _FLOOR, out=energy), out=energy)
    features: NDArray[np.float32] = (np.maximum(logs, logs.max() - _RANGE) + 4) / 4
    return features


def default_tail(dimensions: Dimensions) -> int:
    return 500 if dimensions.is_turbo else 1000 if dimensions.up_to_small else FULL


def padded_frames(samples: int, tail: int) -> int:
    needed = -(-samples // _HOP) + tail
    return next((frames for frames in LADDER if frames >= needed), FULL)


def more_padding(frames: int) -> int:
    """At least twice the length, so that a retry is a real change and there are few of them."""
    return next((longer for longer in LADDER if longer >= 2 * frames), FULL)
