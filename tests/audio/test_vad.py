"""The shipped speech detector is Silero's, rewritten for speed."""

import hashlib
from pathlib import Path

import numpy as np

from offscribe_recognizer.audio import vad
from tests.sounds import music, noise
from tests.speech import SENTENCES, talk
from tools.silero_graph import ORIGINAL, rewritten


def test_it_gives_the_probabilities_of_its_makers_file(monkeypatch):
    sound = np.concatenate([noise(2), talk(SENTENCES[:3]), music(3)]).astype(np.float32)
    frames = sound[: len(sound) // vad.FRAME * vad.FRAME].reshape(-1, vad.FRAME)
    ours = vad.SpeechDetector().probabilities(frames)
    monkeypatch.setattr(vad, "GRAPH", ORIGINAL)
    np.testing.assert_allclose(ours, vad.SpeechDetector().probabilities(frames), atol=1e-4)
    assert ours.min() < 0.1 and ours.max() > 0.9


def test_it_is_made_from_the_file_that_the_notices_name():
    notices = (Path(__file__).parents[2] / "THIRD-PARTY-NOTICES.md").read_text("utf-8")
    assert hashlib.sha256(ORIGINAL.read_bytes()).hexdigest() in notices
    assert rewritten(ORIGINAL) == vad.GRAPH.read_bytes()
