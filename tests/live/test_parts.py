"""Cutting, converting, steadying, the language and the choice of model: all that needs no decoding."""

import json
from concurrent.futures import Future
from itertools import pairwise

import numpy as np
import pytest
import soxr
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_app.services.live_text import open_live_session
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.audio.cutting import UtteranceCutter
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.core.windows import Piece, Window
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.pipeline.live import model_choice
from offscribe_recognizer.pipeline.live.inbox import BlockConverter, Inbox, as_floats
from offscribe_recognizer.pipeline.live.utterances import LiveLanguage, SteadyText, UtteranceDecoder
from offscribe_recognizer.transcript.parts import WindowResult, Word
from tests import speech


def cut(samples, vad="normal"):
    cutter = UtteranceCutter(vad)
    return [*cutter.push(samples), *cutter.finish()]


@pytest.mark.parametrize("vad", ["normal", "sensitive", "off"])
def test_an_utterance_ends_at_a_pause_and_keeps_sound_from_before_it(vad):
    first, second = speech.say(speech.SENTENCES[0]), speech.say(speech.SENTENCES[1])
    one, two = cut(np.concatenate([speech.silence(2), first, speech.silence(1), second]), vad)[:2]
    assert one.start <= 1.8 and one.end < 2 + len(first) / speech.RATE + 0.5
    assert one.end <= two.start <= 2.8 + len(first) / speech.RATE


def test_speech_without_a_pause_is_cut_and_none_of_it_lost():
    talk = speech.talk(speech.SENTENCES[:7], 0)
    talk = talk[np.repeat(np.abs(talk[: len(talk) // 160 * 160]).reshape(-1, 160).max(axis=1) > 0.02, 160).nonzero()]
    windows = cut(np.tile(talk, 3)[: 45 * speech.RATE])
    assert len(windows) >= 3 and max(each.end - each.start for each in windows) <= 20
    assert all(a.end == b.start for a, b in pairwise(windows))
    assert (windows[0].start, windows[-1].end) == (0, 45)


def converted(chunks, rate):
    sound = BlockConverter(rate)
    return [*(block for chunk in chunks for block in sound.push(chunk)), *sound.finish()]


@settings(max_examples=30)
@given(st.sampled_from([8_000, 16_000, 22_050, 48_000]), st.integers(1, 3), st.lists(st.integers(0, 30_000)))
def test_the_detector_gets_the_same_blocks_however_the_sound_is_split(rate, channels, cuts):
    sound = np.random.default_rng(0).normal(0, 0.1, (30_000, channels)).astype(np.float32)
    whole, parts = converted([sound], rate), converted(np.split(sound, sorted(cuts)), rate)
    assert [block.tobytes() for block in whole] == [block.tobytes() for block in parts]
    assert sum(map(len, whole)) == round(30_000 * speech.RATE / rate)


def test_channels_of_opposite_polarity_do_not_cancel():
    spoken = soxr.resample(speech.talk(speech.SENTENCES[:2]), speech.RATE, 48_000)
    mono = np.concatenate(converted([np.stack([spoken, -spoken], axis=1)], 48_000))
    assert mono.std() > 0.8 * spoken.std()


@pytest.mark.parametrize(("kind", "half"), [("u1", 192), ("i2", 2**14), ("i4", 2**30), ("f8", 0.5)])
def test_every_sample_format_has_the_same_scale(kind, half):
    assert as_floats(np.array([half], kind)).tolist() == [[0.5]]


def draft(text, language="en", odds=1.0):
    words = tuple(Word(f" {word}", at / 2, (at + 1) / 2, 1) for at, word in enumerate(text.split()))
    return WindowResult(index=0, start=0, end=99, words=words, language=language, language_odds={language: odds})


def test_words_that_two_drafts_agree_on_stay():
    steady, shown = SteadyText(), []
    for each in (
        draft("Wie", "de", 0.3),
        draft("We walk."),
        draft("We walked along"),
        draft("We walked along the"),
        draft("He"),
        draft("Wir gingen am Strand entlang", "de", 0.7),
        draft("He walked a long the beach and"),
    ):
        steady.add(each)
        shown.append("".join(word.word for word in steady.words).strip())
    assert shown[:3] == ["", "We walk.", "We walked along"]
    assert shown[3:6] == ["We walked along the"] * 3
    assert shown[6].startswith("We walked along") and shown[6].endswith("the beach and")


class Polyglot:
    """A route that hears each window in the language of a script, which the one test voice cannot speak."""

    def __init__(self, script, mixed):
        self._script, self.language, self.mixed = script, None, mixed

    def prompt(self, language):
        return ""

    def submit(self, window, language, draft):
        future, heard = Future(), self._script[window.index][0]
        odds = {} if language else {heard: 0.99 if heard == "ja" else 0.9}
        word = Word(" word", 0, 1, 1)
        language = language or heard
        future.set_result(WindowResult(index=0, start=0, end=1, words=(word,), language=language, language_odds=odds))
        return future


def languages(script, at_once, language=None):
    finals, decoded = UtteranceDecoder(Polyglot(script, language == "mixed"), lambda: None, LiveLanguage()), []
    for index, (_, seconds) in enumerate(script):
        finals.add(Window(index, speech.silence(0), (Piece(0, 1),), ((0, int(seconds * speech.RATE)),)))
        if len(finals) >= at_once or index == len(script) - 1:
            decoded += [result.language for result in finals.ready()]
    return decoded


def test_the_language_ignores_a_greeting_and_a_slip_but_follows_a_lasting_change():
    script = [("en", 0.6), ("de", 5), ("de", 6), ("nl", 0.8), ("en", 5), ("de", 6), *[("fr", 6)] * 4]
    assert languages(script, 1) == ["en", *["de"] * 6, "fr", "fr", "fr"]
    assert languages([("de", 30), ("ja", 3), ("de", 3), ("ja", 3), ("ja", 3)], 1) == [*["de"] * 4, "ja"]
    assert languages(script, 1, "mixed") == [language for language, _ in script]


@given(st.lists(st.tuples(st.sampled_from(["en", "de", "ja"]), st.floats(0.2, 8)), max_size=12), st.integers(2, 12))
def test_the_language_does_not_depend_on_how_far_behind_the_text_is(script, at_once):
    assert languages(script, at_once) == languages(script, 1)


def test_the_best_model_that_keeps_up_is_chosen(tmp_path):
    setup, names = Setup(model_dir=tmp_path), ["tiny", "base", "small", "large-v3"]
    assert model_choice.LiveTimings(setup).best(names) == "tiny"
    model_choice.LiveTimings(setup).note("tiny", 0.1, on_gpu=False)
    assert model_choice.LiveTimings(setup).best(names) == "small"
    model_choice.LiveTimings(setup).note("small", 0.9, on_gpu=False)
    assert model_choice.LiveTimings(setup).best(names) == "base"
    assert model_choice.LiveTimings(Setup(model_dir=tmp_path, threads=1)).best(names) == "tiny"
    (tmp_path / "live-timings.json").write_text("[1")
    assert model_choice.LiveTimings(setup).best(names) == "tiny"


def test_only_models_that_are_here_and_can_do_the_job_are_timed(tmp_path, monkeypatch):
    tiny = fetch_model("tiny", None)
    try:
        for name in ("tiny", "base", "small.en"):
            (tmp_path / f"openai--whisper-{name}").symlink_to(tiny.folder)
        (tmp_path / "graphs").mkdir()
        for name in ("tiny", "base"):
            (tmp_path / "graphs" / f"openai--whisper-{name}").symlink_to(tiny.graphs_folder)
        (tmp_path / "openai--whisper-tiny").stat()  # Wine only pretends to make them
    except OSError:
        pytest.skip("needs symbolic links")
    assert model_choice.live_candidates(tmp_path, Options(language="en")) == ["tiny", "base", "small.en"]
    monkeypatch.setattr(model_choice, "_MOST_SECONDS", 100)
    setup = Setup(model_dir=tmp_path, device="cpu")
    with ModelHost() as host, open_live_session(host, setup, Options(), Inbox(), ignore) as session:
        assert session.pipeline.model.name == "base"
    (timed,) = json.loads((tmp_path / "live-timings.json").read_text()).values()
    assert list(timed) == ["tiny", "base"]
