"""Parakeet and turbo with their real weights, 4.4 GB to download: python dev.py pytest tests/large"""

import numpy as np
import pytest

from offscribe import Recognizer, Vocabulary
from tests import speech
from tests.speech import RATE, SENTENCES, error_rate, say, silence, talk

pytestmark = pytest.mark.timeout(3600)

NAMES = ("Oyelaran", "Kaczmarek", "Thibodeaux", "Venkataraman", "Ouagadougou", "Szymborska", "Tegucigalpa", "Nakagawa")


@pytest.fixture(scope="module", params=["parakeet", "turbo"])
def recognizer(request):
    with Recognizer(request.param, device="cpu") as loaded:
        yield loaded


def test_speech_gets_its_words_punctuation_times_and_language(recognizer):
    transcript = recognizer.transcribe(np.concatenate([silence(2), talk(SENTENCES[:3])]))
    assert error_rate(" ".join(SENTENCES[:3]), transcript.text) < 0.05
    assert (transcript.language, transcript.warnings, transcript.text.count(".")) == ("en", (), 3)
    assert transcript.segments[0].words[0].start == pytest.approx(2, abs=0.3)


def test_sound_without_speech_gets_no_words_even_without_speech_detection(recognizer):
    seconds = np.arange(3 * RATE) / RATE
    engine = 0.2 * np.sign(np.sin(2 * np.pi * (90 + 10 * seconds) * seconds))
    noise = 0.05 * np.random.default_rng(0).normal(size=len(seconds))
    assert recognizer.transcribe((engine + noise).astype(np.float32), language="en", vad="off").text == ""


def test_a_single_word_is_heard(recognizer):
    assert error_rate("Yes", recognizer.transcribe(say("Yes."), language="en").text) == 0


def test_parakeet_spells_listed_names_right_more_often():
    sound = speech.talk([f"Yesterday we heard from {name} again." for name in NAMES])
    with Recognizer("parakeet", device="cpu") as parakeet:
        texts = [
            parakeet.transcribe(sound, language="en", vocabulary=terms).text for terms in (None, Vocabulary(NAMES))
        ]
    without, listed = (sum(name in text for name in NAMES) for text in texts)
    print(f"Of {len(NAMES)} names, {without} are right without the list and {listed} with it")
    assert listed > without
