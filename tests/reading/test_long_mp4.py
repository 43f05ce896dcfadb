"""Short files stand in for long ones: FFmpeg's own reading of the same index is the reference."""

import subprocess
import sys
from fractions import Fraction
from itertools import islice

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from offscribe_recognizer.audio import long_mp4
from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.audio.source import FileView, SourceFile
from offscribe_recognizer.core.errors import AudioError
from tests.reading.media import RATE, add_audio, encoded, join, read, time_of, write

MEMORY_OF_OPENING = """
import pathlib, sys, av, psutil
from offscribe_recognizer.audio import ffmpeg, recording
for opener in (recording.open_recording, av.open):
    before = psutil.Process().memory_info().rss
    with opener(pathlib.Path(sys.argv[1])):
        print(psutil.Process().memory_info().rss - before)
"""


FRAGMENTS = {"movflags": "empty_moov", "frag_duration": "500000"}


@pytest.mark.parametrize("options", [{}, FRAGMENTS])
def test_ffmpeg_alone_holds_the_whole_index_of_an_audiobook_in_memory(tmp_path, options):
    """Why long_mp4.py exists. These two hours take FFmpeg about 13 MB, and ten hours five times that."""
    with av.open(tmp_path / "a.m4b", "w", "ipod", options) as container:
        stream = add_audio(container, "aac")
        silence, tick = bytes(encoded(stream, np.zeros(48_000))[10]), Fraction(1, 48_000)
        for index in range(2 * 3600 * 48_000 // 1024):
            packet = av.Packet(silence + bytes(index % 2))  # of uneven size, as real ones are
            packet.stream, packet.time_base, packet.duration = stream, tick, 1024
            packet.pts = packet.dts = 1024 * index
            container.mux_one(packet)
    ours, alone = map(
        int, subprocess.check_output([sys.executable, "-c", MEMORY_OF_OPENING, tmp_path / "a.m4b"]).split()
    )
    assert ours < alone / 2


def read_as_long(path, expect_own_index=True):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_mp4, "LONG_INDEX_BYTES", 1)
        source = SourceFile(path)
        found = long_mp4.find_long_mp4(FileView(source, 0, source.size))
        source.close()
        assert bool(found) == expect_own_index
        with open_recording(path) as recording:
            return np.concatenate([[], *recording.blocks()]), recording.warnings, recording.duration


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("a.m4a", "aac", {}),
        ("a.m4a", "alac", {"movflags": "+faststart"}),
        ("a.mp4", "libopus", {"video": 0}),
        ("a.mp4", "ac3", {"video": 0}),
        ("a.mov", "aac", {"video": 0, "start": 2}),
        ("a.mp4", "aac", {"video": 5, "start": 7}),
        ("a.mp4", "aac", {"shift": lambda time: 2 * (time > 2)}),
        ("a.m4a", "aac", FRAGMENTS),
        ("a.m4a", "aac", {**FRAGMENTS, "movflags": "frag_custom"}),  # the first fragment is in the index
        ("a.mp4", "libopus", {**FRAGMENTS, "movflags": "dash", "video": 0}),
        ("a.mp4", "aac", {**FRAGMENTS, "movflags": "empty_moov+omit_tfhd_offset", "video": 0}),
        ("a.mp4", "aac", {**FRAGMENTS, "movflags": "delay_moov", "video": 5, "start": 7}),
        ("a.mp4", "aac", {**FRAGMENTS, "movflags": "cmaf+frag_discont", "video": 5, "start": 7}),
        ("a.ismv", "aac", {"video": 0}),  # its fragments state no times
    ],
)
def test_it_reads_what_ffmpeg_reads(tmp_path, monkeypatch, name, codec, options):
    path = write(tmp_path / name, codec, **options)
    with monkeypatch.context() as patch:
        patch.setattr("offscribe_recognizer.audio.ffmpeg.find_long_mp4", lambda view: None)
        expected, expected_warnings = read(path)
    decoded, warnings, duration = read_as_long(path)
    assert time_of(decoded, 4) == approx(time_of(expected, 4), abs=0.001)
    assert np.allclose(decoded[-2 * RATE : -RATE].std(), expected[-2 * RATE : -RATE].std(), rtol=0.05)
    assert [len(decoded) / RATE, duration] == approx([len(expected) / RATE] * 2, abs=0.05)
    # FFmpeg adds the start of late fragments to their length, and so takes them for cut off.
    codes = [warning.code for warning in expected_warnings if warning.code != "audio_cut_off"]
    assert [warning.code for warning in warnings] == codes


@pytest.mark.parametrize(("codec", "options"), [("pcm_s16le", {}), ("aac", {"start": -2})])
def test_anything_unusual_is_left_to_ffmpeg(tmp_path, codec, options):
    path = write(tmp_path / "a.mov", codec, **options)
    assert np.array_equal(read_as_long(path, expect_own_index=False)[0], read(path)[0])


def test_reading_goes_on_after_a_ruined_fragment(tmp_path):
    data = write(tmp_path / "a.m4a", "aac", **FRAGMENTS).read_bytes()
    at = data.index(b"moof", len(data) // 3) - 4
    decoded, warnings, _ = read_as_long(join(tmp_path / "a.m4a", data[:at], bytes(500), data[at + 500 :]))
    assert time_of(decoded, 4) == approx(4, abs=0.03)
    assert [warning.code for warning in warnings] == ["audio_missing"]


@pytest.fixture(scope="module", params=[{"movflags": "+faststart"}, {**FRAGMENTS, "frag_duration": "3000000"}])
def index_first(tmp_path_factory, request):
    return write(tmp_path_factory.mktemp("mp4") / "a.m4a", "aac", 3, **request.param).read_bytes()


def test_damage_and_a_missing_end_are_reported(tmp_path, index_first):
    path = join(tmp_path / "a.m4a", index_first[:6000], bytes(1000), index_first[7000:18_000])
    decoded, warnings, _ = read_as_long(path)
    assert time_of(decoded, 1) == approx(1, abs=0.03)
    assert [warning.code for warning in warnings] == ["audio_damaged", "audio_cut_off"]


@settings(max_examples=60)
@given(st.integers(28, 1400), st.binary(min_size=1, max_size=6))
def test_a_damaged_index_gives_sound_or_a_named_error(tmp_path_factory, index_first, at, junk):
    path = join(tmp_path_factory.getbasetemp() / "a.m4a", index_first[:at], junk, index_first[at + len(junk) :])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_mp4, "LONG_INDEX_BYTES", 1)
        try:
            with open_recording(path) as recording:
                assert all(np.isfinite(block).all() for block in islice(recording.blocks(), 10))
        except AudioError as error:
            assert str(error).startswith("a.m4a: ")
