"""A run that starts from kept windows."""

from dataclasses import replace

import numpy as np

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.families.whisper.decoder import WhisperDecoder
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from tests.pipelines import updates_of
from tests.speech import SENTENCES, say, silence


def test_the_vote_holds_when_the_window_that_opened_it_comes_to_no_words(monkeypatch):
    first, second, third = (say(text) for text in SENTENCES[:3])
    samples = np.concatenate([first, silence(25), second, silence(25), third])
    decode, guesses = WhisperDecoder._search, [{"de": 0.5, "en": 0.45}, {"en": 0.9}, {"fr": 1.0}]

    def voting(self, batch, attempts, wanted):
        for at, heard in decode(self, batch, attempts, wanted):
            place = min(2, attempts[at].seed[0] // len(silence(25)))
            if not attempts[at].language:
                heard = replace(heard, language_odds=guesses[place])
            yield at, replace(heard, words=[]) if attempts[at].language and place == 0 else heard

    monkeypatch.setattr(WhisperDecoder, "_search", voting)
    with Pipeline(Setup(model="tiny", device="cpu")) as pipeline:
        *updates, unbroken = updates_of(pipeline, Request(samples))
        kept = next(update.result for update in updates if isinstance(update, WindowDone))
        *_, resumed = updates_of(pipeline, Request(samples, finished=(kept,)))
    assert not kept.words
    assert unbroken.language == "en"
    assert resumed == unbroken
