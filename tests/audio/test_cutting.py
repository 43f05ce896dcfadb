from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.audio.vad import FRAME, SpeechDetector
from tests.sounds import CONDITIONS, music, noise
from tests.speech import RATE, SENTENCES, say, silence, talk


def cut(samples, vad="normal", block=64_000, longest=29.5):
    cutter = WindowCutter(vad, longest=longest)
    blocks = (samples[at : at + block] for at in range(0, len(samples), block))
    return [*(window for each in blocks for window in cutter.push(each)), *cutter.finish()]


def kept(windows, length):
    mask = np.zeros(length, bool)
    for piece in (piece for window in windows for piece in window.pieces):
        mask[piece.start : piece.start + piece.length] = True
    return mask


@settings(max_examples=8)
@given(
    st.lists(st.tuples(st.sampled_from(SENTENCES), st.sampled_from([0, 0.3, 1, 3, 25])), min_size=1, max_size=12),
    st.integers(3000, 200_000),
    st.sampled_from(["normal", "sensitive", "off"]),
    st.sampled_from([29.5, 29.5, 8]),
)
def test_windows_are_ordered_copies_of_all_the_speech_whatever_the_blocks(script, block, vad, longest):
    samples = np.concatenate([part for text, pause in script for part in (say(text), silence(pause))])
    windows = cut(samples, vad, block, longest)
    pieces = [piece for window in windows for piece in window.pieces]
    assert [window.index for window in windows] == list(range(len(windows)))
    assert all(a.start + a.length <= b.start for a, b in pairwise(pieces))
    for window in windows:
        assert len(window.samples) <= longest * RATE
        assert np.array_equal(window.samples, np.concatenate([samples[p.start :][: p.length] for p in window.pieces]))
    assert kept(windows, len(samples))[np.abs(samples) > 0.02].all()
    assert pieces == [piece for window in cut(samples, vad, longest=longest) for piece in window.pieces]


def test_a_long_talk_is_cut_in_a_pause():
    samples = talk()
    first, second = cut(samples)
    edge = round(second.start * RATE)
    assert first.end > 20
    assert np.abs(samples[edge - 1600 : edge + 1600]).max() < 0.01


def test_a_long_pause_is_left_out():
    (window,) = cut(np.concatenate([say(SENTENCES[0]), silence(12), say(SENTENCES[1])]))
    assert len(window.pieces) == 2
    assert len(window.samples) < 9 * RATE


@pytest.mark.parametrize("condition", CONDITIONS)
def test_hard_to_hear_speech_is_kept(condition):
    clean = talk(SENTENCES[:6], pause=2)
    assert kept(cut(CONDITIONS[condition](clean)), len(clean))[np.abs(clean) > 0.05].mean() > 0.99


@pytest.mark.parametrize("sound", [silence(5), silence(0), noise(10), music(10), noise(10) * 1e-4])
def test_sound_without_speech_gives_no_window(sound):
    assert cut(sound) == []


def test_with_detection_off_all_sound_is_kept():
    sound = noise(40)
    assert kept(cut(sound, "off"), len(sound)).all()


@pytest.mark.parametrize("vad", ["normal", "off"])
@pytest.mark.parametrize("breath_at", range(12, 18))
def test_a_breath_in_a_pause_does_not_join_two_turns(monkeypatch, vad, breath_at):
    odds = np.array([1] * 100 + [0] * 30 + [1] * 100, np.float32)
    odds[100 + breath_at :][:2] = 0.3
    monkeypatch.setattr(SpeechDetector, "probabilities", lambda *_: odds)
    cutter = WindowCutter(vad, longest=29.5, by_turns=True)
    assert len([*cutter.push(np.ones(len(odds) * FRAME, np.float32)), *cutter.finish()]) == 2
