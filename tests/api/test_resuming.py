"""A run that starts from kept windows."""

from dataclasses import replace

import numpy as np

from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from tests.pipelines import tamper, updates_of
from tests.speech import SENTENCES, say, silence, talk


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


def test_windows_are_offered_for_keeping_as_they_end_and_any_of_them_serve_a_resumed_run():
    samples = np.concatenate([talk(SENTENCES[:5]), silence(25), say(SENTENCES[0])])
    english, kept = Options(language="en"), []
    with Pipeline(Setup(model="tiny", device="cpu")) as pipeline:
        *_, unbroken = updates_of(pipeline, Request(samples, english, keep=kept.append))
        *updates, resumed = updates_of(pipeline, Request(samples, english, finished=tuple(w for w in kept if w.index)))
    assert [update.reused for update in updates if isinstance(update, WindowDone)] == [False, True]
    assert resumed == unbroken
