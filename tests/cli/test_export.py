"""`offscribe export`, in this process: it loads no model."""

import os

import av
import numpy as np
import pypdf
import pytest

from offscribe_app.cli.verbs import run_command
from offscribe_app.platform.lettering import letters_without_font
from offscribe_app.services.video import VideoKind, copying, encoders
from offscribe_app.services.video.saving import save_video
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.transcript.reading import read_transcript
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from tests.cli.command import run
from tests.gui.driving import shelve
from tests.gui.texts import segments
from tests.reading import media

os.environ["QT_QPA_PLATFORM"] = "offscreen"
SRT = "1\n00:00:00,400 --> 00:00:01,000\n<i>Who</i> is there?\n\n2\n00:00:00,800 --> 00:00:01,400\nאף אחד\n\n"


@pytest.fixture
def export(tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "film.en.srt").write_text(SRT, "utf-8")

    def export(*words, status=0):
        assert run_command(["export", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return export


def film(path, picture="mpeg4", sound="aac", start=0, turn=0):
    """Two seconds of grey, ten frames a second."""
    with av.open(str(path), "w") as container:
        video = container.add_stream(picture, 10, width=320, height=240)
        if turn:
            video.set_display_rotation(turn)
        audio = media.add_audio(container, sound)
        for number in range(20):
            frame = av.VideoFrame.from_ndarray(np.full((240, 320, 3), 128, np.uint8))
            frame.pts = 10 * start + number
            container.mux(video.encode(frame))
        container.mux([*video.encode(None), *media.encoded(audio, media.voice(2, 48_000), start)])
    return path


def packets(path, kind):
    with av.open(str(path)) as container:
        return [bytes(packet) for packet in container.demux(**{kind: 0}) if packet.size]


def track_of(path):
    with av.open(str(path)) as container:
        cues = ((packet, packet.decode()) for packet in container.demux(subtitles=0) if packet.size)
        return [(float(packet.pts * packet.time_base), texts[0].dialogue.decode()) for packet, texts in cues if texts]


def lettered_frames(path):
    with av.open(str(path)) as container:
        frames = [frame.to_ndarray(format="gray") for frame in container.decode(video=0)]
    assert len(frames) == 20 and all(np.ptp(frame[: len(frame) // 2]) < 20 for frame in frames)
    return frames[0].shape, [number for number, frame in enumerate(frames) if frame.max() > 190 and frame.min() < 70]


def test_a_file_is_converted_and_only_what_offscribe_wrote_is_replaced(export, tmp_path):
    assert "Wrote film.en.vtt, film.en.json" in export("film.en.srt", "-f", "vtt,srt,json")
    assert export("film.en.json", "-f", "srt", "-o", "-") == SRT
    assert "never changed" in export("film.en.srt", "-f", "srt", "--overwrite", status=1)
    assert "--recut" in export("film.en.json", "-f", "vtt", "--max_line_width", "7")
    export("film.en.json", "-f", "vtt", "--max_line_width", "7", "--recut")
    assert "Who is\nthere?" in (tmp_path / "film.en.vtt").read_text("utf-8")
    (tmp_path / "film.en.vtt").write_text("Mine.")
    assert "left alone" in export("film.en.json", "missing.srt", "-f", "vtt,txt", status=1)
    assert [(tmp_path / name).read_text("utf-8")[:5] for name in ("film.en.vtt", "film.en.txt")] == ["Mine.", "Who i"]
    assert "max_duration must be" in export("film.en.srt", "--max_duration", "nan", status=2)


def test_a_recordings_path_exports_its_transcript_and_those_of_earlier_recordings_there(export, tmp_path):
    path = tmp_path / "REC001.wav"
    assert "transcribe it first" in export(path, status=1)
    for sentence in (" The first interview.", " Another, longer one of today."):
        path.unlink(missing_ok=True)
        shelve(path, segments([sentence]))
    assert "earlier recording" in export(path, "-f", "txt")
    assert [(tmp_path / name).read_text()[:7] for name in ("REC001.txt", "REC001.wav.txt")] == ["Another", "The fir"]
    assert export(path, "-o", "-") == "Another, longer one of today.\n"


@pytest.mark.parametrize(
    ("name", "how", "copy"),
    [
        ("film.mp4", {}, "mp4"),
        ("film.mkv", {"sound": "flac"}, "mkv"),
        ("film.webm", {"picture": "libvpx", "sound": "libopus"}, "webm"),
        ("film.ts", {"sound": "mp2", "start": 30}, "mkv"),
    ],
)
def test_a_track_is_added_and_picture_and_sound_are_copied_bit_for_bit(export, tmp_path, name, how, copy):
    original = film(tmp_path / name, **how)
    before = original.read_bytes()
    export("film.en.srt", "--video", "track")
    saved = tmp_path / f"film.en.subtitled.{copy}"
    assert [packets(saved, kind) for kind in ("video", "audio")] == [packets(original, k) for k in ("video", "audio")]
    track = track_of(saved)
    assert track[0] == (pytest.approx(0.4, abs=0.02), "Who is there?") and track[-1][1] == "אף אחד"
    assert copy != "mp4" or track[1] == (0.8, "Who is there?\nאף אחד")
    assert f"subtitled.2.{copy}" in export("film.en.srt", "--video", "track", "--overwrite")
    assert original.read_bytes() == before


def test_burning_needs_no_display_and_letters_exactly_the_frames_of_the_cues(export, tmp_path):
    film(tmp_path / "phone.mov", sound="pcm_s16le", turn=90)
    words = "export", "film.en.srt", "--video", "burn", "--recording", "phone.mov"
    assert run(*words, cwd=tmp_path, QT_QPA_PLATFORM="xcb", DISPLAY="").returncode == 0
    saved = tmp_path / "film.en.burned-in.mp4"
    assert lettered_frames(saved) == ((320, 240), list(range(4, 14)))
    assert media.time_of(media.read(saved)[0], 0.5) == pytest.approx(0.5, abs=0.01)


def test_the_installed_program_burns_without_x264(export, tmp_path, monkeypatch):
    original = film(tmp_path / "film.mp4")
    monkeypatch.setattr(encoders.sys, "frozen", True, raising=False)
    export("film.en.srt", "--video", "burn")
    saved = tmp_path / "film.en.burned-in.mp4"
    assert b"x264" not in saved.read_bytes() and packets(saved, "audio") == packets(original, "audio")
    assert lettered_frames(saved)[1] == list(range(4, 14))


@pytest.mark.parametrize("kind", VideoKind)
def test_cancelling_leaves_no_file(export, tmp_path, monkeypatch, kind):
    def cancel_halfway(progress):
        if progress.fraction > 0.5:
            raise Cancelled

    monkeypatch.setattr(copying, "_REPORT_SECONDS", 0)
    original, subtitles = film(tmp_path / "film.mp4"), read_transcript("film.en.srt")
    with pytest.raises(Cancelled):
        save_video(original, subtitles, SubtitleStyle(), kind, tmp_path, "film", cancel_halfway)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["film.en.srt", "film.mp4"]


def test_what_cannot_become_a_video_gets_one_line(export, tmp_path):
    assert "--recording" in export("film.en.srt", "--video", "track", status=1)
    media.write(tmp_path / "film.m4a", "aac", 1)
    assert "film.m4a has no picture" in export("film.en.srt", "--video", "burn", status=1)
    (tmp_path / "list.mp4").write_text(f"ffconcat version 1.0\nfile {film(tmp_path / 'film.mp4').name}\n")
    assert "list.mp4" in export("film.en.srt", "--video", "track", "--recording", "list.mp4", status=1)
    (tmp_path / "film.en.srt").write_text(SRT.replace("Who", "\U00012000"), "utf-8")  # cuneiform
    if letters_without_font("\U00012000"):
        assert "No font" in export("film.en.srt", "--video", "burn", status=1)
    assert not list(tmp_path.glob("*.en.*.mp4"))


def test_many_inputs_become_one_pdf_or_none(export, tmp_path):
    shelve(tmp_path / "talk.wav", segments([" It is a long story, and it goes on and on and on and on."] * 90))
    words = "film.en.srt", "talk.wav", "--join", "All", "-f", "pdf", "--times", "none", "--line_numbers"
    export("missing.json", *words, status=1)
    assert not (tmp_path / "All.pdf").exists()
    for _ in range(2):  # its own file gives way
        assert "Wrote All.pdf" in export(*words)
    first, *rest = (" ".join(page.extract_text().split()) for page in pypdf.PdfReader(tmp_path / "All.pdf").pages)
    assert "film.en" in first and "Who is there?" in first
    assert len(rest) > 1 and "talk" in rest[0] and "".join(rest).count("story") == 90


def test_the_copy_of_a_video_that_is_cut_off_comes_with_a_warning(export, tmp_path):
    path = media.write(tmp_path / "film.mkv", "flac", 8, rate=8000, video=0)
    assert "incomplete" not in export("film.en.srt", "--video", "track")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    assert "film.mkv is damaged or incomplete" in export("film.en.srt", "--video", "track")
