import errno
import io
import os
import signal
import socket
import struct
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile

from offscribe_app.library import read_fingerprint
from offscribe_recognizer.audio.ffmpeg import open_container
from offscribe_recognizer.audio.messages import Unreadable
from offscribe_recognizer.audio.recording import list_tracks, open_recording
from offscribe_recognizer.audio.source import FileView, SourceFile
from offscribe_recognizer.core.errors import AudioError
from tests.reading.media import RATE, id3_tag, join, pictures, read, voice, write

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


def refusal(path, attempt=read):
    with pytest.raises(AudioError) as caught:
        attempt(path)
    name, cause = str(caught.value).split(": ", 1)
    assert name == path.name
    assert "; " in cause
    assert "\n" not in cause
    return cause


@pytest.mark.parametrize("suffix", [".mp3", ".m4a", ".wav", ".flac", ".aac", ".ts"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><html>Sign in</html>", "web page"),
        (b'{"error": "expired"}' * 100, "is not a"),
        (np.random.default_rng(0).bytes(200_000), "is not a"),
        (bytes(100_000), "damaged"),
        (id3_tag(5000)[:3000], "incomplete"),
        (b"RIFF\0\0\0\0WAVEfmt ", "incomplete"),
    ],
    ids=["empty", "page", "text", "noise", "zeros", "tag", "header"],
)
def test_what_is_no_recording_is_named_for_what_it_is(tmp_path, capfd, suffix, content, cause):
    assert cause in refusal(join(tmp_path / f"a{suffix}", content))
    assert capfd.readouterr() == ("", "")


def test_a_video_without_sound(tmp_path):
    with av.open(tmp_path / "a.mp4", "w") as container:
        container.mux(pictures(container, 1))
    assert "no audio" in refusal(tmp_path / "a.mp4")
    assert "no audio" in refusal(tmp_path / "a.mp4", list_tracks)


@pytest.mark.parametrize(
    ("name", "codec", "length"), [("a.m4a", "aac", 9000), ("a.flac", "flac", 200), ("a.webm", "libopus", 560)]
)
def test_a_file_that_ends_before_its_index_or_its_sound(tmp_path, name, codec, length):
    data = write(tmp_path / name, codec, 3).read_bytes()
    cause = refusal(join(tmp_path / name, data[:length]))
    assert "incomplete" in cause


def test_a_folder_and_a_missing_file(tmp_path):
    assert "folder" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / "gone.wav")


@posix_only
def test_a_pipe_is_refused_without_waiting_and_a_loop_of_links_too(tmp_path):
    os.mkfifo(tmp_path / "a.wav")
    assert "pipe" in refusal(tmp_path / "a.wav")
    (tmp_path / "b.wav").symlink_to(tmp_path / "b.wav")
    assert "links" in refusal(tmp_path / "b.wav")


def test_a_file_that_may_not_be_read(tmp_path, monkeypatch):
    def deny(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    path = write(tmp_path / "a.flac", "flac", 1)
    monkeypatch.setattr(Path, "open", deny)  # no mode bits stop an administrator, as tests often run
    assert "permission" in refusal(path)


@pytest.mark.parametrize(
    ("channels", "rate", "cause"), [(129, 8000, "129 channels"), (1, 999, "999 Hz"), (1, 2_000_000, "2,000,000 Hz")]
)
def test_a_layout_past_the_limits_is_refused_on_opening(tmp_path, channels, rate, cause):
    soundfile.write(tmp_path / "a.wav", np.zeros((100, channels)), rate)
    assert cause in refusal(tmp_path / "a.wav", open_recording)


def test_a_length_past_the_limit_is_refused_on_opening(tmp_path):
    path = write(tmp_path / "a.mkv", "flac", 2, shift=lambda time: 241 * 3600 * (time > 1))
    assert "240 hours" in refusal(path, open_recording)


def test_a_timestamp_past_the_limit_in_a_file_of_no_stated_length_adds_no_silence(tmp_path):
    path = write(tmp_path / "a.mkv", "flac", 3, shift=lambda time: 241 * 3600 * (time > 1), live="1")
    assert len(read(path)[0]) == pytest.approx(3 * RATE, abs=100)


def with_fault(monkeypatch, fault, after):
    """Stands in for a drive that fails: calls `fault` on each read that reaches past a position."""

    class Failing(io.FileIO):
        def read(self, count):
            if self.tell() + count > after:
                fault()
            return super().read(count)

    monkeypatch.setattr(Path, "open", lambda path, *_, **__: Failing(path))


@pytest.mark.parametrize("share", [0, 0.8])
@pytest.mark.parametrize("kind", ["WAV", "FLAC", "MP3", "OGG", "MAT5"])
def test_a_read_error_is_never_the_end_of_the_file(tmp_path, monkeypatch, capfd, kind, share):
    error = OSError(errno.EIO, "Input/output error")

    def fail():
        raise error

    path = tmp_path / "a"
    soundfile.write(path, voice(20), RATE, format=kind)
    with_fault(monkeypatch, fail, share * path.stat().st_size)
    with pytest.raises(AudioError, match=r"^a: could not be read \(Input/output error\)") as caught:
        read(path)
    assert caught.value.__cause__ is error
    assert capfd.readouterr() == ("", "")


def test_a_file_that_shrinks_while_it_is_read_is_an_error(tmp_path):
    path = tmp_path / "a.wav"
    soundfile.write(path, voice(30), RATE)
    with open_recording(path) as recording:
        os.truncate(path, 600_000)
        with pytest.raises(AudioError, match="became shorter"):
            list(recording.blocks())


def test_ctrl_c_inside_the_decoder_is_not_lost(tmp_path, monkeypatch):
    path = tmp_path / "a.wav"
    soundfile.write(path, voice(30), RATE)
    with_fault(monkeypatch, lambda: signal.raise_signal(signal.SIGINT), 700_000)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            read(path)
    finally:
        signal.signal(signal.SIGINT, before)


class Listener:
    """A loopback server that counts connections."""

    def __init__(self):
        self.connections = 0
        self._socket = socket.create_server(("127.0.0.1", 0))
        self._socket.settimeout(0.02)
        self.port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/a.ts"
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _serve(self):
        while not self._stop.is_set():
            with suppress(TimeoutError), self._socket.accept()[0]:
                self.connections += 1

    def close(self):
        self._stop.set()
        self._thread.join()
        self._socket.close()


@pytest.fixture
def server():
    with closing(Listener()) as listener:
        yield listener


HLS = "#EXTM3U\n#EXT-X-TARGETDURATION:5\n#EXTINF:5,\n{url}\n#EXT-X-ENDLIST\n"
POINTERS = {
    "hls.m3u8": HLS,
    "hls.mp3": HLS,
    "radio.m3u": "{url}\n",
    "radio.pls": "[playlist]\nFile1={url}\n",
    "list.wav": "ffconcat version 1.0\nfile '{url}'\n",
    "local.wav": "ffconcat version 1.0\nfile other.flac\n",
    "call.sdp": "v=0\nc=IN IP4 127.0.0.1\nm=audio {port} RTP/AVP 0\n",
    "film.mpd": '<?xml version="1.0"?>\n<MPD profiles="urn:mpeg:dash:profile"><BaseURL>{url}</BaseURL></MPD>',
}


def test_the_server_does_see_a_playlist_that_is_followed(tmp_path, server):
    (tmp_path / "a.m3u8").write_text(HLS.format(url=server.url))
    with pytest.raises(av.FFmpegError):
        av.open(tmp_path / "a.m3u8", options={"protocol_whitelist": "file,http,tcp"})
    assert server.connections


@pytest.mark.parametrize("name", POINTERS)
def test_a_file_that_points_elsewhere_opens_nothing(tmp_path, monkeypatch, server, name):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "other.flac", "flac", 1)
    path = join(tmp_path / name, POINTERS[name].format(url=server.url, port=server.port).encode())
    assert "playlist" in refusal(path)
    # Even one that is not recognised leads FFmpeg nowhere.
    with (
        closing(SourceFile(path)) as source,
        suppress(Unreadable),
        open_container(FileView(source, 0, source.size)) as opened,
    ):
        assert not opened.streams.audio
    assert not server.connections


@posix_only
@pytest.mark.parametrize(
    "name", ["http://127.0.0.1:{port}/a.flac", "tcp://127.0.0.1:{port}", "concat:a|b", "pipe:0", "%d.png", "-"]
)
def test_a_name_is_only_a_name(tmp_path, monkeypatch, server, name):
    monkeypatch.chdir(tmp_path)
    path = Path(name.format(port=server.port))
    assert "no such file" in refusal(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    assert len(read(join(path, write(tmp_path / "plain.flac", "flac", 1)))[0]) == RATE
    assert not server.connections


def test_a_recording_past_the_limit_is_refused_before_it_is_hashed(tmp_path, monkeypatch):
    path = tmp_path / "a.au"
    path.write_bytes(b".snd" + struct.pack(">5I", 24, 0xFFFF_FFFF, 2, 1000, 1) + bytes(4_000_000))
    monkeypatch.setattr("offscribe_app.library.files.SLOW_TO_READ", 0)
    assert read_fingerprint(path)
    monkeypatch.setattr("offscribe_recognizer.audio.sound.MAX_HOURS", 1)
    with pytest.raises(AudioError, match="longer than the limit"):
        read_fingerprint(path)
