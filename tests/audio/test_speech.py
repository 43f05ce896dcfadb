"""The shipped speech detector is Silero's, rewritten for speed."""

import hashlib
from pathlib import Path

import numpy as np

from offscribe_recognizer.audio import speech
from offscribe_recognizer.audio.silero_graph import rewritten
from offscribe_recognizer.runtime.cpu import CpuSession
from tests.sounds import music, noise
from tests.speech import SENTENCES, talk

ORIGINAL = Path(__file__).with_name("silero_vad_16k_sequence.onnx")


def test_it_gives_the_probabilities_of_its_makers_file(monkeypatch):
    sound = np.concatenate([noise(2), talk(SENTENCES[:3]), music(3)]).astype(np.float32)
    frames = sound[: len(sound) // speech.FRAME * speech.FRAME].reshape(-1, speech.FRAME)
    ours = speech.SpeechDetector().probabilities(frames)
    monkeypatch.setattr(speech, "_session", lambda: CpuSession(ORIGINAL))
    np.testing.assert_allclose(ours, speech.SpeechDetector().probabilities(frames), atol=1e-4)
    assert ours.min() < 0.1 and ours.max() > 0.9


def test_it_is_made_from_the_file_that_the_notices_name():
    notices = (Path(__file__).parents[2] / "THIRD-PARTY-NOTICES.md").read_text("utf-8")
    assert hashlib.sha256(ORIGINAL.read_bytes()).hexdigest() in notices
    assert rewritten(ORIGINAL) == speech._session().path.read_bytes()
