import av
import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from offscribe_recognizer.audio.sound import MAX_WARNINGS_OF_A_KIND, DamageLog, Loss
from offscribe_recognizer.core.errors import AudioError
from tests.reading.media import RATE, join, read, time_of, voice, write

CODECS = {
    "a.mp3": "libmp3lame", "a.aac": "aac", "a.m4a": "aac", "a.opus": "libopus", "a.webm": "libopus", "a.flac": "flac",
    "a.ac3": "ac3", "a.wma": "wmav2", "a.ts": "mp2", "a.wv": "wavpack", "a.wav": "libmp3lame", "a.avi": "libmp3lame",
}  # fmt: skip


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    options = {"movflags": "+faststart", "cluster_time_limit": "1000"}
    return {name: write(folder / name, codec, 10, **options).read_bytes() for name, codec in CODECS.items()}


@pytest.mark.parametrize("junk", [bytes, np.random.default_rng(0).bytes], ids=["zeros", "noise"])
@pytest.mark.parametrize("name", CODECS)
def test_damage_costs_only_its_part_and_is_reported_there(tmp_path, whole, name, junk):
    data = whole[name]
    start, end = len(data) * 45 // 100, len(data) * 55 // 100
    decoded, warnings = read(join(tmp_path / name, data[:start], junk(end - start), data[end:]))
    assert time_of(decoded, 2) == approx(2, abs=0.05)
    assert time_of(decoded, 8) == approx(8, abs=0.15)
    assert warnings
    assert 3 < warnings[0].start < 5 < warnings[-1].end < 7.2


@pytest.mark.parametrize("name", ["a.mp3", "a.m4a", "a.opus", "a.webm", "a.flac", "a.wv", "a.wav", "a.avi"])
def test_a_file_that_is_cut_off_gives_what_it_has_and_says_so(tmp_path, whole, name):
    decoded, warnings = read(join(tmp_path / name, whole[name][: len(whole[name]) * 65 // 100]))
    assert time_of(decoded, 4) == approx(4, abs=0.05)
    assert [warning.start for warning in warnings if warning.code == "audio_cut_off"] == [approx(6.2, abs=0.8)]


@pytest.mark.parametrize("name", ["a.mp3", "a.aac", "a.ac3", "a.ts"])
def test_a_stream_whose_beginning_is_overwritten_is_still_read(tmp_path, whole, name):
    decoded, warnings = read(join(tmp_path / name, bytes(8000), whole[name][8000:]))
    assert [warning.start for warning in warnings] == ([] if name == "a.ts" else [0])
    assert 6 < time_of(decoded, 8) < 8.1


def damaged_matroska(folder, second, **options):
    """Eleven seconds in clusters of six, or fewer with video."""
    path = write(folder / "a.mkv", "libopus", 11, cluster_time_limit="6000", cluster_size_limit="9999999", **options)
    with av.open(path) as container:
        at = next(packet.pos for packet in container.demux(audio=0) if packet.pts >= 1000 * second)
    data = path.read_bytes()
    return join(path, data[:at], bytes(1000), data[at + 1000 :])


@pytest.mark.parametrize("options", [{}, {"video": 0}, {"live": "1"}], ids=str)
def test_damage_in_matroska_costs_only_the_rest_of_its_cluster(tmp_path, options):
    samples, (warning,) = read(damaged_matroska(tmp_path, 1.5, **options))
    assert [time_of(samples, time) for time in (0.25, 6.5, 10)] == approx([0.25, 6.5, 10], abs=0.03)
    assert (warning.code, warning.start) == ("audio_missing", approx(1.5, abs=0.1))
    assert warning.end < 6.1


def test_damage_in_the_last_cluster_of_matroska_is_reported_as_its_end(tmp_path):
    samples, (warning,) = read(damaged_matroska(tmp_path, 7.5))
    assert time_of(samples, 6) == approx(6, abs=0.03)
    assert (warning.code, warning.start, warning.end) == ("audio_cut_off", approx(7.5, abs=0.1), approx(11, abs=0.1))


@pytest.mark.parametrize("options", [{}, {"video": 0}], ids=str)
def test_damage_in_the_last_cluster_is_reported_without_a_stated_length_too(tmp_path, options):
    _, (warning,) = read(damaged_matroska(tmp_path, 10.3, live="1", **options))
    assert (warning.code, warning.start) == ("audio_cut_off", approx(10.3, abs=0.1))


@pytest.mark.parametrize("options", [{}, {"video": 0}], ids=str)
def test_matroska_without_a_stated_length_may_end_anywhere(tmp_path, options):
    data = write(tmp_path / "a.mkv", "libopus", 2, live="1", **options).read_bytes()
    for length in range(len(data), len(data) // 2, -997):
        assert not read(join(tmp_path / "a.mkv", data[:length]))[1]


def test_an_intact_index_over_ruined_sound_is_an_error_not_silence(tmp_path, whole):
    start = whole["a.m4a"].index(b"mdat") + 4
    with pytest.raises(AudioError, match=r"^a\.m4a: .*damaged"):
        read(join(tmp_path / "a.m4a", whole["a.m4a"][:start], bytes(len(whole["a.m4a"]) - start)))


@pytest.mark.parametrize("value", [np.nan, np.inf, -3e38, 1e12, 500])
@pytest.mark.parametrize("rate", [RATE, 48_000])
def test_impossible_float_samples_are_silenced(tmp_path, value, rate):
    samples = np.stack([voice(6, rate)] * 2, axis=1)
    samples[5 * rate : 5 * rate + 3, 0] = value
    soundfile.write(tmp_path / "a.wav", samples, rate, "FLOAT")
    decoded, (warning,) = read(tmp_path / "a.wav")
    assert np.allclose(decoded, voice(6), atol=0.01)
    assert (warning.code, warning.start) == ("audio_damaged", 5)
    assert "at 0:05" in warning.message


def test_random_bytes_in_a_float_file_become_silence(tmp_path):
    samples = voice(3)
    samples[RATE : RATE + 6400] = np.frombuffer(np.random.default_rng(0).bytes(4 * 6400), np.float32)
    soundfile.write(tmp_path / "a.wav", samples, RATE, "FLOAT")
    decoded, (warning,) = read(tmp_path / "a.wav")
    assert not decoded[RATE : RATE + 6400].any()
    assert np.array_equal(decoded[RATE + 6400 :], voice(3)[RATE + 6400 :])
    assert (warning.start, warning.end) == approx((1, 1.4), abs=0.01)


@settings(max_examples=150)
@given(st.sampled_from(list(CODECS)), st.integers(0, 10_000), st.binary(max_size=300), st.integers(0, 30_000))
def test_any_damage_gives_finite_sound_or_a_named_error(tmp_path_factory, whole, name, at, junk, length):
    data = whole[name][:at] + junk + whole[name][at + len(junk) : length]
    try:
        decoded, _ = read(join(tmp_path_factory.getbasetemp() / name, data))
    except AudioError as error:
        assert str(error).startswith(f"{name}: ")
    else:
        assert np.isfinite(decoded).all()


@given(st.lists(st.floats(0, 36_000), max_size=200))
@settings(max_examples=30)
def test_warnings_are_few_and_cover_all_the_damage(starts):
    starts = [*starts, *range(0, 36_000, 300)]
    log = DamageLog()
    for start in starts:
        log.add(Loss.DAMAGED, start, start + 0.5)
    warnings = log.warnings()
    assert len(warnings) <= MAX_WARNINGS_OF_A_KIND
    assert all(any(warning.start <= start + 0.25 <= warning.end for warning in warnings) for start in starts)


@pytest.mark.parametrize(
    ("magic", "speech", "noise"), [(b"#!AMR\n", (7, 31), 8), (b"#!AMR-WB\n", (2, 32), 9)], ids=["narrow", "wide"]
)
def test_the_pauses_of_a_phone_are_silence_and_not_damage(tmp_path, magic, speech, noise):
    random = np.random.default_rng(0)

    def frames(kind, size, count):
        return b"".join(bytes([kind << 3 | 4]) + random.bytes(size) for _ in range(count))

    talk, pause = frames(*speech, 50), (frames(noise, 5, 1) + frames(15, 0, 9)) * 10
    decoded, warnings = read(join(tmp_path / "a.amr", magic, talk, pause, talk, pause))
    assert (len(decoded), warnings) == (6 * RATE, [])
    assert [bool(second[200:-200].any()) for second in decoded.reshape(6, RATE)] == [True, False, False] * 2
    _, warnings = read(join(tmp_path / "a.amr", magic, talk, frames(12, 0, 50), talk))
    assert [warning.code for warning in warnings] == ["audio_damaged"]
