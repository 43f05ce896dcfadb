import av
import numpy as np
import pytest
import soundfile
from pytest import approx

from offscribe_recognizer.audio.frames import PlayerClock
from offscribe_recognizer.audio.recording import open_recording
from tests.reading.media import RATE, add_audio, encoded, id3_tag, join, read, time_of, voice, write


@pytest.mark.parametrize("name", ["a.mkv", "a.mp4", "a.ts"])
@pytest.mark.parametrize("late", [0.4, 70])
def test_late_sound_follows_the_pictures(tmp_path, name, late):
    decoded, warnings = read(write(tmp_path / name, "aac", 3, start=late, video=0))
    assert time_of(decoded, 1) == approx(late + 1, abs=0.03)
    assert not warnings


@pytest.mark.parametrize(("name", "start"), [("a.ts", 1000), ("a.ts", 95_441), ("a.mkv", 1000)])
def test_the_clock_starts_at_the_first_picture_whatever_its_timestamp(tmp_path, name, start):
    path = write(tmp_path / name, "aac", 5, start=start + 1, video=start)
    assert time_of(read(path)[0], 4) == approx(5, abs=0.03)
    with open_recording(path) as recording:
        assert recording.duration == approx(6, abs=0.3)


@pytest.mark.parametrize(("name", "gap"), [("a.mkv", 0.3), ("a.mkv", 90), ("a.mp4", 6), ("a.ts", 20)])
def test_a_hole_in_the_timestamps_stays_a_hole(tmp_path, name, gap):
    decoded, (warning,) = read(
        write(tmp_path / name, "aac", shift=lambda time: gap * (time >= 3), pes_payload_size="0")
    )
    assert time_of(decoded, 1) == approx(1, abs=0.03)
    assert time_of(decoded, 4) == approx(4 + gap, abs=0.03)
    assert not decoded[round(3.1 * RATE) : round((2.9 + gap) * RATE)].any()
    assert (warning.code, warning.start, warning.end) == ("audio_missing", approx(3, abs=0.1), approx(3 + gap, abs=0.1))


@pytest.mark.parametrize("second_start", [0, 100, 5000])
def test_broadcasts_joined_end_to_end_follow_each_other(tmp_path, second_start):
    first = write(tmp_path / "a.ts", "aac", 3, start=100)
    decoded, _ = read(join(tmp_path / "c.ts", first, write(tmp_path / "b.ts", "aac", 3, seed=1, start=second_start)))
    assert time_of(decoded, 1) == approx(1, abs=0.05)
    assert time_of(decoded, 1, seed=1) == approx(4, abs=0.1)


@pytest.mark.parametrize("seconds", [0, 30, 65])
def test_a_few_wrong_timestamps_move_nothing(tmp_path, seconds):
    data = bytearray(write(tmp_path / "a.mkv", "libopus", 8, cluster_time_limit="500").read_bytes())
    at = [at for at in range(len(data)) if data.startswith(b"\x1fC\xb6u", at)][8]
    at = data.index(b"\xe7\x82", at) + 2
    data[at : at + 2] = (1000 * seconds).to_bytes(2)
    decoded, _ = read(join(tmp_path / "b.mkv", bytes(data)))
    assert time_of(decoded, 6) == approx(6, abs=0.02)
    assert len(decoded) / RATE == approx(8, abs=0.05)


@pytest.mark.parametrize("drift", [-0.005, 0.005])
def test_a_sound_card_that_drifts_stays_in_step_with_the_timestamps(tmp_path, drift):
    path = write(tmp_path / "a.mkv", "flac", 80, rate=8000, shift=lambda time: drift * time)
    decoded, warnings = read(path)
    assert len(decoded) / RATE == approx(80 * (1 + drift), abs=0.12)
    assert not warnings


def test_timestamps_that_stand_still_cost_next_to_no_sound():
    clock = PlayerClock(tick=0.001, origin=0, end=None, is_exact=False, restarts=False)
    for _ in range(1000):
        clock.position += clock.correction(0, iter(())) + 0.02
    assert clock.position == approx(20, rel=0.011)


@pytest.mark.parametrize(("suffix", "codec"), [(".mp3", "libmp3lame"), (".aac", "aac"), (".ac3", "ac3")])
@pytest.mark.parametrize("tag", [b"", id3_tag(200_000)], ids=["plain", "tagged"])
def test_rate_and_channels_may_change_midway(tmp_path, suffix, codec, tag):
    first = write(tmp_path / f"a{suffix}", codec, 3, rate=32_000)
    second = write(tmp_path / f"b{suffix}", codec, 3, rate=48_000, layout="stereo", seed=1)
    decoded, warnings = read(join(tmp_path / f"c{suffix}", first, tag, second))
    assert time_of(decoded, 1) == approx(1, abs=0.05)
    assert time_of(decoded, 1, seed=1) == approx(4, abs=0.15)
    assert not warnings


def test_every_link_of_a_chained_ogg_is_read(tmp_path):
    opus = write(tmp_path / "a.opus", "libopus", 2)
    soundfile.write(tmp_path / "b.ogg", np.stack([voice(2, 22_050, seed=1)] * 2, axis=1), 22_050)
    last = write(tmp_path / "c.opus", "libopus", 2, layout="stereo", seed=2)
    path = join(tmp_path / "chain.ogg", opus, tmp_path / "b.ogg", last, last)
    decoded, warnings = read(path)
    assert [time_of(decoded[: 6 * RATE], 0.5, seed) for seed in range(3)] == approx([0.5, 2.5, 4.5], abs=0.02)
    assert len(decoded) / RATE == approx(8, abs=0.02)
    assert not warnings
    with open_recording(path) as recording:
        assert recording.duration == approx(8, abs=0.1)


@pytest.mark.parametrize(("name", "codec"), [("a.mp3", "libmp3lame"), ("a.aac", "aac")])
def test_a_silent_beginning_does_not_mislead_the_estimate_of_length(tmp_path, name, codec):
    with av.open(tmp_path / name, "w", options={"write_xing": "0"}) as container:
        stream = add_audio(container, codec)
        stream.codec_context.options = {"abr": "1"}
        container.mux(encoded(stream, np.concatenate([np.zeros(6 * 48_000), voice(10, 48_000)])))
    with open_recording(tmp_path / name) as recording:
        assert recording.duration == approx(16, rel=0.1)
