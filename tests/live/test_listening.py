"""`Recognizer.listen`, with the real model."""

import threading
import time
from functools import cache
from itertools import cycle, pairwise

import numpy as np
import pytest
import soxr
from hypothesis import example, given, settings
from hypothesis import strategies as st

from offscribe import AudioError, UsageError, Vocabulary
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.pipeline.live.session import LiveSession
from tests import speech

SAID = (speech.SENTENCES[5], speech.SENTENCES[8])


def finals(recognizer, chunks, **options):
    return [(each.text, each.start, each.end) for each in recognizer.listen(chunks, **options) if each.final]


def split(samples, sizes):
    first = 0
    for size in cycle(sizes):
        if first >= len(samples):
            return
        yield samples[first : first + size]
        first += size


@cache
def from_a_sound_card():
    spoken = soxr.resample(speech.talk(SAID, 0.5), speech.RATE, 44_100)
    return (np.stack([spoken, 0.5 * spoken], axis=1) * 2**15).astype(np.int16)


@pytest.fixture(scope="module")
def in_one_chunk(recognizer):
    heard = finals(recognizer, [from_a_sound_card()], rate=44_100)
    assert len(heard) == 2
    assert speech.error_rate(" ".join(SAID), " ".join(text for text, *_ in heard)) < 0.2
    return heard


@settings(max_examples=5)
@given(st.lists(st.integers(0, 700) | st.integers(0, 100_000), min_size=1, max_size=8).filter(lambda s: sum(s) > 99))
@example([1, 0, 441])
def test_how_the_sound_is_split_does_not_change_the_final_text(recognizer, in_one_chunk, sizes):
    assert finals(recognizer, split(from_a_sound_card(), sizes), rate=44_100) == in_one_chunk


def test_partial_text_grows_and_does_not_change_the_final_text(recognizer):
    spoken, seen, changed = speech.talk(speech.SENTENCES[3:4], 0.5), [], threading.Event()

    def unhurried():
        for chunk in split(spoken, [8_000]):
            changed.clear()
            yield chunk
            changed.wait(0.6)

    for caption in recognizer.listen(unhurried()):
        seen.append(caption)
        changed.set()
    *partials, final = seen
    assert partials and not any(each.final for each in partials)
    assert all(len(a.text.split()) <= len(b.text.split()) for a, b in pairwise(partials))
    assert partials[-1].text.lower().startswith("please")
    assert [(final.text, final.start, final.end)] == finals(recognizer, [spoken])


def test_a_slow_start_loses_partial_text_but_no_sound_and_says_how_late_it_is(recognizer):
    inbox = Inbox()
    inbox.put(speech.talk(SAID, 0.5))
    inbox.end()
    inbox._began -= 60  # as if the model had taken a minute to load
    session = LiveSession(recognizer._pipeline, Options(), inbox, keep=True)
    reports = list(session.run())
    lags = [each.total for each in reports if isinstance(each, Progress)]
    assert lags[0] == pytest.approx(inbox.seconds - 1, abs=1) and lags[-1] == 0
    assert [each.final for each in reports if not isinstance(each, Progress)] == [True, True]
    transcript = session.transcript()
    assert transcript.text.startswith("Nobody") and transcript.text.endswith("week.")
    assert (transcript.language, transcript.duration) == ("en", inbox.seconds)


def test_the_last_words_come_before_the_error_of_a_failing_source(recognizer):
    def failing():
        yield speech.say(SAID[0])[:-4_000]
        raise OSError("unplugged")

    captions = recognizer.listen(failing(), vocabulary=Vocabulary(corrections=(("clock", "Klok"),)))
    assert "Klok" in next(caption for caption in captions if caption.final).text
    with pytest.raises(OSError, match="unplugged"):
        next(captions)


def test_noise_and_silence_give_nothing(recognizer):
    noise = np.random.default_rng(1).normal(0, 0.05, 5 * speech.RATE)
    assert list(recognizer.listen([noise, speech.silence(5), np.full(100, np.nan)])) == []
    assert list(recognizer.listen([])) == []


def test_a_source_faster_than_speech_is_read_only_a_little_ahead_and_let_go():
    inbox, ended = Inbox(), threading.Event()

    def endless():
        try:
            while True:
                yield speech.silence(1)
        finally:
            ended.set()

    inbox.fill_from(endless())
    while inbox.seconds < 30:
        time.sleep(0.01)
    time.sleep(0.1)
    assert inbox.seconds < 33 + 1.1 * inbox.elapsed
    inbox.cancel()
    assert ended.wait(10)


@pytest.mark.parametrize(
    ("chunks", "options", "error", "cause"),
    [
        ([b"\0\0"], {}, AudioError, "frombuffer"),
        ([np.zeros((2, 500))], {}, AudioError, r"\(samples, channels\)"),
        ([np.zeros((9, 2)), np.zeros(9)], {}, AudioError, "from 2 to 1 channels"),
        ([], {"rate": 16}, UsageError, "rate"),
        ([], {"speakers": 2}, UsageError, "speaker labels"),
    ],
)
def test_wrong_input_is_named(recognizer, chunks, options, error, cause):
    with pytest.raises(error, match=cause):
        list(recognizer.listen(chunks, **options))
