"""`python -m tests.audio.test_log_mel` renews the reference, with librosa, which is slow to install and to start."""

from pathlib import Path

import numpy as np
import pytest

from offscribe_recognizer.audio.level import levelled
from offscribe_recognizer.families.whisper.features import log_mel
from tests.parakeet.checkpoints import sound
from tests.speech import talk

REFERENCE = Path(__file__).with_name("librosa.npz")
CASES = [(80, 480_000, 3000), (128, 70_001, 1500), (80, 90, 500)]


def kept(features, samples):
    """The frames at both ends of the sound and of the window, and some between."""
    frames = np.arange(features.shape[1])
    near_an_edge = np.min([abs(frames - edge) for edge in (0, samples // 160, frames[-1])], axis=0) < 5
    return features[:, near_an_edge | (frames % 101 == 0)]


def by_librosa(mels, samples, frames):
    import librosa

    padded = np.pad(sound(samples), (0, frames * 160 - samples))
    power = np.abs(librosa.stft(padded, n_fft=400, hop_length=160, pad_mode="reflect"))[:, :-1] ** 2
    logs = np.log10(np.maximum(librosa.filters.mel(sr=16_000, n_fft=400, n_mels=mels) @ power, 1e-10))
    return (np.maximum(logs, logs.max() - 8) + 4) / 4


@pytest.mark.parametrize(("mels", "samples", "frames"), CASES)
def test_agrees_with_librosa(mels, samples, frames):
    with np.load(REFERENCE) as stored:
        np.testing.assert_allclose(
            kept(log_mel(sound(samples), mels, frames), samples), stored[str(samples)], atol=2e-4
        )


@pytest.mark.parametrize("gain", [1e-4, 30, 2.0**31])
def test_level_does_not_depend_on_gain_or_offset(gain):
    speech = talk()[:80_000]
    np.testing.assert_allclose(levelled((speech + 0.2) * np.float32(gain)), levelled(speech), atol=1e-4)


if __name__ == "__main__":
    np.savez_compressed(REFERENCE, **{str(case[1]): kept(by_librosa(*case), case[1]) for case in CASES})
