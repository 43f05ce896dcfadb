import numpy as np
import soundfile

from offscribe_app.platform.wav import GrowingWav
from offscribe_recognizer.audio.reading import open_recording


def test_the_file_is_whole_after_every_write(tmp_path):
    wav, block = GrowingWav(tmp_path / "a.wav", 32_000, 2, "odd!"), np.tile(np.float32([0.5, -2]), (3_200, 1))
    for count in (1, 2, 3):
        wav.append(block)
        with soundfile.SoundFile(wav.path) as file:
            assert (file.frames, file.comment, file.read()[-1].tolist()) == (3_200 * count, "odd!", [0.5, -1])
    with open_recording(wav.path) as recording:
        assert sum(map(len, recording.blocks())) == 4_800 and not recording.warnings
    wav.close()
    assert soundfile.info(wav.path).duration == wav.seconds == 0.3
