from itertools import pairwise

import numpy as np
import pytest
import soxr
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.labelling import find_speakers
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from offscribe_recognizer.pipeline.speakers.channels import Crosstalk
from offscribe_recognizer.transcript.cues import make_cues
from tests import speech
from tests.pipelines import updates_of
from tests.speakers import voices
from tests.speech import RATE, SENTENCES

CHANNELS = Options(language="en", speakers="channels")


@pytest.fixture(scope="module")
def pipeline(tmp_path_factory):
    with Pipeline(Setup(model="tiny", device="cpu", speaker_models=tmp_path_factory.mktemp("no-models"))) as pipeline:
        yield pipeline


def through_a_room(samples, gain, delay):
    tail = np.random.default_rng(0).normal(size=RATE // 3) * np.exp(-np.arange(RATE // 3) / 800)
    response = np.concatenate([np.zeros(round(delay * RATE)), [1], tail / np.linalg.norm(tail)]) * gain / 2**0.5
    size = len(samples) + len(response)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[: len(samples)]


def recorded(kind):
    one, two = voices.call()
    hiss = np.random.default_rng(1).normal(size=(2, len(one))) * 2e-4
    return {
        "call": np.stack([one * 0.05, two]),
        "podcast": hiss + np.stack([one + through_a_room(two, 0.15, 0.004), two + through_a_room(one, 0.15, 0.004)]),
        "loudspeakers": np.stack([hiss[0] + one + through_a_room(two, 0.3, 0.15), two]),
    }[kind] * 0.8


def said_by(segments, speaker):
    return "".join(segment.text for segment in segments if segment.speaker == speaker)


@pytest.mark.parametrize("kind", ["call", "podcast", "loudspeakers"])
def test_each_channel_has_its_own_words_once_even_when_both_talk(pipeline, tmp_path, kind):
    path = speech.write(tmp_path / "call.flac", soxr.resample(recorded(kind).T, RATE, 44100), 44100)
    *_, finished = updates_of(pipeline, Request(path, CHANNELS))
    segments = finished.segments
    assert speech.error_rate(" ".join(SENTENCES[0:5:2]), said_by(segments, "Speaker 1")) < 0.15
    assert speech.error_rate(" ".join(SENTENCES[1:5:2]), said_by(segments, "Speaker 2")) < 0.15
    assert [segment.id for segment in segments] == list(range(len(segments)))
    assert all(before.start <= after.start for before, after in pairwise(segments))
    assert (finished.duration, finished.warnings) == (16, ())
    *_, hers, his = make_cues(segments)
    assert hers.start < his.start < hers.end - 1 and his.end - his.start > 2


def test_segments_stream_in_order_and_a_run_resumes(pipeline, tmp_path):
    rows = np.zeros((3, 60 * RATE), np.float32)
    rows[::2, : 16 * RATE], rows[::2, 44 * RATE :] = voices.call(), voices.call()[::-1]
    path = speech.write(tmp_path / "three.wav", rows.T)
    updates = updates_of(pipeline, Request(path, CHANNELS))
    done, transcript = [update for update in updates if isinstance(update, WindowDone)], updates[-1]
    assert {segment.speaker for segment in transcript.segments} == {"Speaker 1", "Speaker 3"}
    early = tuple(segment for update in done[:-1] for segment in update.segments)
    assert early and early == transcript.segments[: len(early)]
    assert all(before.start <= after.start for before, after in pairwise(transcript.segments))
    again = updates_of(pipeline, Request(path, CHANNELS, tuple(update.result for update in done[:-1])))
    assert [update.reused for update in again if isinstance(update, WindowDone)] == [True, True, True, False]
    assert again[-1] == transcript


@pytest.mark.parametrize("gains", [[1], [1, 1], [1, -0.8], [1, 0]])
def test_one_sound_on_all_channels_is_written_once_with_a_warning(pipeline, tmp_path, gains):
    path = speech.write(tmp_path / "mono.wav", np.outer(speech.talk(SENTENCES[:2]), gains))
    *_, finished = updates_of(pipeline, Request(path, CHANNELS))
    assert speech.error_rate(" ".join(SENTENCES[:2]), finished.text) < 0.2
    assert [warning.code for warning in finished.warnings] == ["one_channel"]
    with pytest.raises(AudioError, match="one channel only"):
        find_speakers(path, CHANNELS, Setup(), Monitor())


def test_channels_label_a_transcript_of_their_mix(pipeline, tmp_path):
    path = speech.write(tmp_path / "call.wav", recorded("loudspeakers").T[: 11 * RATE])
    *_, finished = updates_of(pipeline, Request(path, Options(language="en")))
    segments = find_speakers(path, CHANNELS, Setup(), Monitor())(finished.segments)
    assert [segment.speaker for segment in segments] == ["Speaker 1", "Speaker 2", "Speaker 1"]


@settings(max_examples=25)
@given(st.lists(st.integers(0, 20_000), max_size=4), st.integers(1, 3))
def test_unrelated_channels_come_through_unchanged_in_blocks_of_any_size(sizes, channels):
    samples = np.random.default_rng(0).normal(size=(channels, sum(sizes))).astype(np.float32)
    crosstalk = Crosstalk(channels)
    blocks = [crosstalk.push(block) for block in np.split(samples, np.cumsum(sizes, dtype=int), axis=1)]
    np.testing.assert_allclose(np.hstack([*blocks, crosstalk.finish()]), samples, atol=1e-6)
