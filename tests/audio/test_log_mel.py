import librosa
import numpy as np
import pytest

from offscribe_recognizer.audio.level import levelled
from offscribe_recognizer.families.whisper.features import log_mel
from tests.speech import talk


@pytest.mark.parametrize(("mels", "samples", "frames"), [(80, 480_000, 3000), (128, 70_001, 1500), (80, 90, 500)])
def test_agrees_with_librosa(mels, samples, frames):
    sound = talk()[8000 : 8000 + samples]
    padded = np.pad(sound, (0, frames * 160 - samples))
    power = np.abs(librosa.stft(padded, n_fft=400, hop_length=160, pad_mode="reflect"))[:, :-1] ** 2
    logs = np.log10(np.maximum(librosa.filters.mel(sr=16_000, n_fft=400, n_mels=mels) @ power, 1e-10))
    expected = (np.maximum(logs, logs.max() - 8) + 4) / 4
    np.testing.assert_allclose(log_mel(sound, mels, frames), expected, atol=2e-4)


@pytest.mark.parametrize("gain", [1e-4, 30, 2.0**31])
def test_level_does_not_depend_on_gain_or_offset(gain):
    sound = talk()[:80_000]
    np.testing.assert_allclose(levelled((sound + 0.2) * np.float32(gain)), levelled(sound), atol=1e-4)
