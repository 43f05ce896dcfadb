"""A pause to think does not end a sentence, in a dictation or in a live recording's saved text."""

import re
from concurrent.futures import wait

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe import Recognizer
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.windows import Piece, Window
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.pipeline.live.joining import CONTEXT_SECONDS, ContextAdder, JoinedText
from offscribe_recognizer.pipeline.live.session import Dictating, LiveSession
from offscribe_recognizer.transcript.parts import WindowResult, Word
from offscribe_recognizer.transcript.text import text_of
from tests import speech

SAID = speech.SENTENCES[3], speech.SENTENCES[4], speech.SENTENCES[9]


@pytest.fixture(scope="module")
def recognizer():
    with Recognizer("tiny", device="cpu", threads=1) as loaded:
        yield loaded


@pytest.fixture(scope="module")
def hesitant(recognizer):
    """With pauses of 1, 2 and 3 s after "folder", "garden" and "beach"."""
    fluent = speech.talk(SAID, 0.6)
    words = [word for segment in recognizer.transcribe(fluent, language="en").segments for word in segment.words]
    cuts = []
    for word in (word for word in words if word.word.strip(" ,") in ("folder", "garden", "beach")):
        first = round((word.end - 0.06) * speech.RATE)
        cuts.append(first + 80 + np.convolve(fluent[first : first + 2400] ** 2, np.ones(160), "valid").argmin())
    assert len(cuts) == 3
    return np.concatenate([np.pad(part, (0, speech.RATE * (at + 1))) for at, part in enumerate(np.split(fluent, cuts))])


@pytest.mark.parametrize("purpose", [{"keep": True}, {"dictating": Dictating()}], ids=["recording", "dictation"])
def test_only_the_sentences_end(recognizer, hesitant, purpose):
    inbox = Inbox()
    inbox.put(hesitant)
    inbox.end()
    session = LiveSession(recognizer._pipeline, Options(), inbox, **purpose)
    assert len(list(session.run())) >= 6  # every pause did end an utterance
    text = session.transcript().text
    assert speech.error_rate(" ".join(SAID), text) < 0.15
    assert re.findall(r"(\w+)[.?!]", text) == ["Friday", "dark", "future"]
    assert re.findall(r"\b[A-Z]\w*", text) == ["Please", "Friday", "The", "We"]


def test_a_long_dictation_is_read_again_in_passages_and_arrives_whole(recognizer):
    inbox = Inbox()
    inbox.put(speech.talk(speech.SENTENCES, 0.6))
    session = LiveSession(recognizer._pipeline, Options(language="en"), inbox, dictating=Dictating())
    for report in session.run():
        if getattr(report, "final", False) and report.end > inbox.seconds - 3:  # a speaker leaves time for passages
            wait([future for future, _ in session._passages._reading])
            inbox.end()
    assert max(each.end - each.start for each in session._passages.results()) > 20
    text = session.whole_caption().text
    assert speech.error_rate(" ".join(speech.SENTENCES), text) < 0.06 and text.endswith("came.")


def result(start, end, text, language="en"):
    """Each word is written with the second in which it is said."""
    words = [Word(f" {word}", float(at), float(at) + 0.5, 1) for word, at in re.findall(r"(\S+)@(\S+)", text)]
    return WindowResult(index=0, start=start, end=end, words=tuple(words), language=language)


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("Yes.@0", "Yes.@0 Yes.@4", "Yes. Yes."),
        ("Yes.@0", "Yes.@4", "Yes. Yes."),  # the model left out what came before
        ("We@0 need@1 to.@2", "We@0 need@1 two@2 more.@4", "We need two more."),
        ("Hi.@0", "I@0 agree.@4", "I agree."),
        ("It@0 ends.@1", "It@0 ends@1", "It ends."),  # the new sound was no speech
    ],
)
def test_no_word_is_lost_or_doubled_at_a_pause(first, second, joined):
    text = JoinedText()
    text.add(result(0, 3, first), 0)
    text.add(result(0, 5, second), 4)
    assert text_of(word for each in text.results for word in each.words).strip() == joined


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 60_000), st.integers(512, 100_000), st.integers(0, 7_000)), max_size=5))
def test_every_sample_of_a_joined_window_keeps_its_time(utterances):
    adder, clock = ContextAdder(), 0
    for pause, length, margin in utterances:
        start, clock = clock + pause, clock + pause + length + 2 * margin
        samples = np.arange(start, clock, dtype=np.float32)
        window = adder.add(Window(0, samples, (Piece(start, len(samples)),), ((margin, margin + length),)))
        times = np.concatenate([np.arange(piece.start, piece.start + piece.length) for piece in window.pieces])
        assert np.array_equal(window.samples, times) and np.all(np.diff(times) > 0)
        assert window.samples[window.speech[-1][0]] == start + margin
        assert len(window.samples) <= len(samples) + CONTEXT_SECONDS * speech.RATE
