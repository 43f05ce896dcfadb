"""A run that starts from kept windows."""

from dataclasses import replace

import numpy as np

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from tests.pipelines import tamper, updates_of
from tests.speech import SENTENCES, say, silence


def test_the_vote_holds_when_the_window_that_opened_it_comes_to_no_words(monkeypatch):
    first, second, third = (say(text) for text in SENTENCES[:3])
    samples = np.concatenate([first, silence(25), second, silence(25), third])
    guesses = [{"de": 0.5, "en": 0.45}, {"en": 0.9}, {"fr": 1.0}]

    def voting(attempt, heard):
        place = min(2, attempt.seed[0] // len(silence(25)))
        if not attempt.language:
            return replace(heard, language_odds=guesses[place])
        return replace(heard, words=[]) if place == 0 else heard

    tamper(monkeypatch, voting)
    with Pipeline(Setup(model="tiny", device="cpu")) as pipeline:
        *updates, unbroken = updates_of(pipeline, Request(samples))
        kept = next(update.result for update in updates if isinstance(update, WindowDone))
        *_, resumed = updates_of(pipeline, Request(samples, finished=(kept,)))
    assert not kept.words
    assert unbroken.language == "en"
    assert resumed == unbroken
