import numpy as np
import pytest
import soundfile

from offscribe_app.platform import wav as wav_module
from offscribe_app.platform.messages import CaptureCode, CaptureError
from offscribe_app.platform.wav import TWO_SOURCES, WavWriter
from offscribe_recognizer.audio.recording import open_recording

BLOCK = np.tile(np.float32([0.5, -2]), (3_200, 1))


def test_the_file_is_whole_after_every_write(tmp_path):
    wav = WavWriter(tmp_path / "a.wav", 32_000, 2, pytest.fail)
    for count in (1, 2, 3):
        wav.append(BLOCK).result()
        with soundfile.SoundFile(wav.path) as file:
            assert (file.frames, file.comment, file.read()[-1].tolist()) == (3_200 * count, TWO_SOURCES, [0.5, -1])
    with open_recording(wav.path) as recording:
        assert sum(map(len, recording.blocks())) == 4_800 and not recording.warnings
    assert soundfile.info(wav.close().result()).duration == 0.3


def test_a_full_file_is_reported_once_and_stays_valid(tmp_path, monkeypatch):
    monkeypatch.setattr(wav_module, "_MAX_BYTES", 20_000)
    failures = []
    wav = WavWriter(tmp_path / "a.wav", 32_000, 2, failures.append)
    for _ in range(4):
        wav.append(BLOCK)
    assert soundfile.info(wav.close().result()).duration == 0.2 and failures == [CaptureCode.FILE_FULL()]


def test_no_file_is_overwritten_and_an_empty_one_is_not_kept(tmp_path):
    (taken := tmp_path / "10.30.wav").write_text("mine")
    wav = WavWriter(taken, 32_000, 1, pytest.fail)
    assert wav.path.name == "10.30 (2).wav"
    assert wav.close().result() is None and list(tmp_path.iterdir()) == [taken]
    with pytest.raises(CaptureError, match="cannot be saved in"):
        WavWriter(taken / "a.wav", 32_000, 1, pytest.fail)
