"""The model's reported faults, which a small checkpoint cannot be made to commit: a function stands in for it."""

import numpy as np
import pytest

from offscribe_recognizer.core.windows import Piece, Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.results import UNCLEAR_SOUND, TimedWord
from offscribe_recognizer.engine.workers import AttemptFailed
from offscribe_recognizer.families.parakeet.retries import Reading, transcribe_window
from offscribe_recognizer.transcript.parts import SPEECH_FAILED

RATE = 16_000
SENTENCES = [(1, 4), (5, 8), (9, 12)]
ALL = [f" w{second}" for start, end in SENTENCES for second in range(start, end)]


def run(hear, speech=SENTENCES, certain=SENTENCES):
    """`hear` takes an excerpt's first and last second. It gives each word as (second, length, text), and a logprob."""
    spans = [tuple((int(a * RATE), int(b * RATE)) for a, b in each) for each in (speech, certain)]
    samples = np.arange(13 * RATE, dtype=np.float32)  # so that an excerpt shows where it was cut
    plan = transcribe_window("cpu", Window(0, samples, (Piece(0, len(samples)),), *spans), Decoding(language="en"))
    try:
        excerpt = next(plan)
        while True:
            start, end = (excerpt.samples[[0, -1]] + [0, 1]) / RATE
            try:
                heard, logprob = hear(start, end)
            except AttemptFailed as error:
                excerpt = plan.throw(error)
                continue
            words = [
                TimedWord(text, int((at - start) * RATE), int((at + n - start) * RATE), 1) for at, n, text in heard
            ]
            excerpt = plan.send(Reading(words, logprob))
    except StopIteration as stop:
        return [word.word for word in stop.value.words], [(each.code, each.start) for each in stop.value.warnings]


def said(start, end):
    return [(second, 1, f" w{second}") for a, b in SENTENCES for second in range(a, b) if start <= second <= end - 1]


def no_no_no(start, end):
    return [(start + n / 12, 0.08, " no,") for n in range(int(12 * (end - start)))]


def fails(start, end):
    raise AttemptFailed("out of memory")


@pytest.mark.parametrize(
    "hear",
    [
        pytest.param(lambda a, b: (said(a, b) if a else [], 0), id="silence in front empties it"),
        pytest.param(lambda a, b: (said(a, b) if b - a < 9 else [], 0), id="only parts give words"),
        pytest.param(lambda a, b: (said(a, 4) + said(9, b) if b - a > 9 else said(a, b), 0), id="a sentence dropped"),
        pytest.param(lambda a, b: (no_no_no(a, b) if b - a > 9 else said(a, b), 0), id="a loop"),
        pytest.param(lambda a, b: fails(a, b) if b - a > 9 else (said(a, b), 0), id="the runtime fails"),
        pytest.param(lambda a, b: (said(a, b), -2), id="doubt about certain speech"),
    ],
)
def test_every_word_is_found(hear):
    assert run(hear) == (ALL, [])


@pytest.mark.parametrize("hear", [lambda a, b: ([], 0), lambda a, b: (no_no_no(a, b), 0), fails])
def test_speech_that_never_gets_words_is_a_failure(hear):
    words, warnings = run(hear)
    assert not words and {code for code, _ in warnings} == {SPEECH_FAILED}


@pytest.mark.parametrize(("speech", "warnings"), [([], []), ([(1, 4)], [(UNCLEAR_SOUND, 0)])])
def test_doubtful_words_for_doubtful_sound_are_dropped(speech, warnings):
    assert run(lambda a, b: ([(2, 1, " No.")], -1), speech, []) == ([], warnings)
