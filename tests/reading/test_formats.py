import struct
import subprocess
import sys

import av
import numpy as np
import pytest
import soundfile
from pytest import approx

from offscribe_recognizer.audio.filetypes import MEDIA_SUFFIXES
from offscribe_recognizer.audio.recording import open_recording
from tests.reading.media import RATE, add_audio, encoded, id3_tag, join, likeness, read, time_of, voice, write

CODECS = {
    "a.mp3": "libmp3lame", "a.aac": "aac", "a.m4a": "aac", "a.mov": "alac", "a.opus": "libopus", "a.webm": "libopus",
    "a.flac": "flac", "a.ac3": "ac3", "a.wma": "wmav2", "a.ts": "mp2", "a.wv": "wavpack", "a.wav": "pcm_s64le",
    "a.avi": "libmp3lame", "a.flv": "aac",
}  # fmt: skip


@pytest.mark.parametrize(("name", "codec"), CODECS.items())
def test_a_compressed_file_gives_its_sound_in_time(tmp_path, name, codec):
    path = write(tmp_path / name, codec, layout="stereo")
    decoded, warnings = read(path)
    assert time_of(decoded, 4) == approx(4, abs=0.05)
    assert decoded.std() == approx(voice(6).std(), rel=0.15)
    assert len(decoded) / RATE == approx(6, abs=0.1)
    assert not warnings
    assert path.suffix in MEDIA_SUFFIXES
    with open_recording(path) as recording:
        assert recording.duration == approx(6, abs=0.3)


@pytest.mark.parametrize(
    ("kind", "subtype", "endian", "rate"),
    [
        ("WAV", "PCM_U8", "FILE", 8_000),
        ("WAV", "PCM_16", "BIG", 11_025),
        ("WAV", "PCM_24", "FILE", 44_101),
        ("WAV", "DOUBLE", "BIG", 384_000),
        ("WAV", "NMS_ADPCM_32", "FILE", 16_000),
        ("RF64", "PCM_32", "FILE", 96_000),
        ("AIFF", "DWVW_16", "FILE", 22_050),
        ("AU", "G723_40", "FILE", 16_000),
        ("OGG", "VORBIS", "FILE", 32_000),
        ("MAT5", "FLOAT", "FILE", 16_000),
        ("NIST", "ULAW", "FILE", 8_000),
    ],
)
def test_any_rate_and_sample_format_gives_the_same_samples(tmp_path, kind, subtype, endian, rate):
    soundfile.write(tmp_path / "a", voice(5, rate), rate, subtype, endian, kind)
    decoded, warnings = read(tmp_path / "a")
    assert likeness(decoded, voice(5)) > 0.98
    assert decoded.std() == approx(voice(5).std(), rel=0.05)
    assert len(decoded) == approx(5 * RATE, abs=120 if kind == "AU" else 0)
    assert not warnings


@pytest.mark.parametrize("level", [1e-9, 1, 40, 32_768, 2.0**31])
def test_floats_of_any_level_pass_unchanged(tmp_path, level):
    samples = np.concatenate([np.zeros(round(3.9 * RATE), np.float32), voice(2) * np.float32(level)])
    soundfile.write(tmp_path / "a.wav", samples, RATE, "FLOAT")
    decoded, warnings = read(tmp_path / "a.wav")
    assert np.array_equal(decoded, samples)
    assert not warnings


def test_blocks_are_even_and_the_same_every_time(tmp_path):
    path = write(tmp_path / "a.opus", "libopus", 9, layout="stereo")
    with open_recording(path) as recording:
        blocks = list(recording.blocks())
    assert [(block.dtype, len(block) / RATE) for block in blocks] == [(np.float32, seconds) for seconds in (4, 4, 1)]
    assert np.array_equal(np.concatenate(blocks), read(path)[0])


@pytest.mark.parametrize("kind", ["WAV", "RF64", "AIFF", "CAF", "W64"])
def test_a_header_without_samples_is_an_empty_recording(tmp_path, kind):
    soundfile.write(tmp_path / "a", np.zeros(0), RATE, format=kind)
    decoded, warnings = read(tmp_path / "a")
    assert (len(decoded), warnings) == (0, [])


@pytest.mark.parametrize("stated_seconds", [0, 1])
@pytest.mark.parametrize(
    ("kind", "endian"), [("WAV", "BIG"), *((kind, "FILE") for kind in ("WAV", "RF64", "W64", "AIFF", "CAF", "AU"))]
)
def test_a_recorder_that_died_left_more_sound_than_its_header_says(tmp_path, kind, endian, stated_seconds):
    soundfile.write(tmp_path / "early", voice(stated_seconds), RATE, "PCM_16", endian, kind)
    soundfile.write(tmp_path / "whole", voice(3), RATE, "PCM_16", endian, kind)
    early = (tmp_path / "early").read_bytes()
    decoded, warnings = read(join(tmp_path / "a", early, (tmp_path / "whole").read_bytes()[len(early) :]))
    assert decoded == approx(voice(3), abs=1e-4)
    assert not warnings


@pytest.mark.parametrize("kind", ["WAV", "RF64", "W64", "AIFF", "CAF"])
def test_ffmpeg_alone_stops_at_the_length_in_the_header(tmp_path, kind):
    """Why source.py parses headers."""
    soundfile.write(tmp_path / "a", voice(1), RATE, "PCM_16", format=kind)
    path = join(tmp_path / "a", tmp_path / "a", (voice(2) * 32_767).astype(np.int16).tobytes())
    with av.open(path) as container:
        assert sum(frame.samples for frame in container.decode(audio=0)) == RATE
    assert len(read(path)[0]) == 3 * RATE


@pytest.mark.parametrize("length", [0xFFFF_FFFF, 0x7FFF_FFFF, 0x7FFF_F000])
def test_a_wav_that_was_written_to_a_pipe_is_whole(tmp_path, length):
    soundfile.write(tmp_path / "a.wav", voice(1), RATE)
    data = (tmp_path / "a.wav").read_bytes()
    decoded, warnings = read(join(tmp_path / "b.wav", data[:40], struct.pack("<I", length), data[44:]))
    assert (len(decoded), warnings) == (RATE, [])


@pytest.mark.parametrize("tail", [b"LIST\x04\x01\0\0INFO" + b"x" * 256, id3_tag(5000), b"TAG" + b"x" * 125], ids=len)
def test_tags_after_the_sound_are_not_taken_for_sound(tmp_path, tail):
    soundfile.write(tmp_path / "a.wav", voice(1), RATE)
    assert len(read(join(tmp_path / "b.wav", tmp_path / "a.wav", tail))[0]) == RATE


@pytest.mark.parametrize("name", ["a.mp3", "a.aac", "a.flac"])
def test_a_big_tag_and_a_wrong_suffix_change_nothing(tmp_path, name):
    plain = write(tmp_path / name, CODECS[name], 2)
    decoded, warnings = read(join(tmp_path / "b.m4a", id3_tag(3_000_000), plain))
    assert np.array_equal(decoded, read(plain)[0])
    assert not warnings


def test_cover_art_is_no_video(tmp_path):
    with av.open(tmp_path / "a.m4a", "w", "mp4") as container:
        sound, cover = add_audio(container, "aac"), container.add_stream("mjpeg", width=32, height=32)
        cover.codec_context.pix_fmt, cover.disposition = "yuvj420p", av.stream.Disposition.attached_pic
        container.mux([*cover.encode(av.VideoFrame(32, 32)), *cover.encode(None), *encoded(sound, voice(2, 48_000))])
    assert time_of(read(tmp_path / "a.m4a")[0], 1) == approx(1, abs=0.005)


def test_a_folder_scan_loads_no_decoder_and_a_common_file_only_one(tmp_path):
    script = (
        "import pathlib, sys; import offscribe_recognizer.audio.filetypes;"
        "print('av' in sys.modules or 'numpy' in sys.modules);"
        "from offscribe_recognizer.audio.recording import open_recording;"
        "list(open_recording(pathlib.Path(sys.argv[1])).blocks());"
        "print('soundfile' in sys.modules)"
    )
    path = write(tmp_path / "a.wav", "pcm_s16le", 1)
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True).split() == ["False", "False"]
