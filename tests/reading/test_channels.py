import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from offscribe_recognizer.audio.conversion import Mixer
from offscribe_recognizer.core.files import asset
from tests.reading.media import RATE, likeness, read, voice

VOICE = voice(6)
HUM = (0.15 * np.sin(2 * np.pi * 100 * np.arange(len(VOICE)) / RATE)).astype(np.float32)


@pytest.fixture
def mixed(tmp_path):
    def mix(*channels):
        soundfile.write(tmp_path / "a.wav", np.stack(channels, axis=1), RATE, "FLOAT")
        return read(tmp_path / "a.wav")[0]

    return mix


def voice_level(decoded, expected=VOICE):
    return abs(decoded @ expected / (expected @ expected))


def test_identical_channels_give_that_channel(mixed):
    assert np.allclose(mixed(VOICE, VOICE), VOICE, atol=1e-6)


@settings(max_examples=40)
@given(st.lists(st.sampled_from([-1, -0.9, -0.3, 0, 0.3, 1]), min_size=2, max_size=12).filter(any))
def test_no_choice_of_polarities_and_levels_loses_the_voice(gains):
    decoded = Mixer().mix(np.outer(gains, VOICE[:RATE]).astype(np.float32), RATE)
    assert likeness(decoded, VOICE) > 0.999
    assert voice_level(decoded, VOICE[:RATE]) == approx(np.abs(gains).max(), rel=0.01)


@pytest.mark.parametrize(("count", "live"), [(2, 1), (6, 2), (6, 3), (8, 7), (32, 17), (128, 100)])
def test_a_voice_in_one_channel_is_not_buried_by_the_hiss_of_the_rest(mixed, count, live):
    channels = np.random.default_rng(0).normal(0, 0.01, (count, 2 * RATE)).astype(np.float32)
    channels[live] += VOICE[: 2 * RATE]
    decoded = mixed(*channels)
    assert likeness(decoded, VOICE) > 0.98
    assert voice_level(decoded, VOICE[: 2 * RATE]) > 0.9


def test_a_loud_tone_in_the_other_channel_is_turned_down(mixed):
    assert likeness(mixed(2 * HUM, VOICE), VOICE) > 0.98


def test_an_inverted_voice_survives_hum_and_offset_that_are_not_inverted(mixed):
    decoded = mixed(VOICE + HUM + 0.2, -VOICE + HUM + 0.2)
    assert voice_level(decoded) > 0.9


@pytest.mark.parametrize("layout", ["mms0mm", "mms", "sm", "m0m00s", "ms" + "0" * 30])
def test_speech_is_kept_and_louder_music_turned_down_wherever_they_are(mixed, layout):
    speech = read(asset("sample.ogg"))[0][: 6 * RATE]
    level, sounds = 5 * speech.std() / VOICE.std(), {"s": speech, "0": 0 * speech}
    decoded = mixed(*(level * voice(6, seed=seed) if kind == "m" else sounds[kind] for seed, kind in enumerate(layout)))
    assert likeness(decoded, speech) > 0.97
    assert voice_level(decoded, speech) > 0.9


def test_two_speakers_are_both_kept_when_the_music_is_turned_down(mixed):
    first, second = np.split(read(asset("reading.ogg"))[0][: 12 * RATE], 2)
    decoded = mixed(first, 4 * VOICE, 0.3 * second, 4 * VOICE)
    assert min(voice_level(decoded, first), voice_level(decoded, 0.3 * second)) > 0.8
    assert voice_level(decoded, 4 * VOICE) < 0.05


def test_an_inverted_voice_survives_music_that_is_not_inverted(mixed):
    music = np.roll(voice(6, seed=1), RATE // 8) * np.repeat([0.3, 1.5] * 6, RATE // 2).astype(np.float32)
    decoded = mixed(VOICE + music, music - VOICE)
    for start in range(0, len(VOICE), RATE // 2):
        part = slice(start, start + RATE // 2)
        assert voice_level(decoded[part], VOICE[part]) > 0.7


def test_two_people_in_a_channel_each_are_both_kept(mixed):
    other = 0.1 * voice(6, seed=1)
    decoded = mixed(VOICE, other)
    assert voice_level(decoded) > 0.7
    assert voice_level(decoded - voice_level(decoded) * VOICE, other) > 0.7


def test_stereo_that_changes_its_nature_keeps_every_part(mixed):
    parts = [(1, 1), (1, -1), (0, 1), (1, 0), (-1, 1)]
    length = round(1.1 * RATE)
    gains = np.repeat(parts, length, axis=0).T
    decoded = mixed(*(gains * VOICE[: gains.shape[1]]).astype(np.float32))
    for start in range(0, len(decoded), length):
        inner = slice(start + RATE // 5, start + length - RATE // 5)
        assert likeness(decoded[inner], VOICE[inner]) > 0.99
        assert voice_level(decoded[inner], VOICE[inner]) > 0.45
