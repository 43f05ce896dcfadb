"""`offscribe listen`, without a display: on a pipe, and on PulseAudio's virtual devices."""

import json
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest

from tests import speech
from tests.cli.command import TINY, run, started
from tests.gui import sound

SAID = speech.SENTENCES[5]


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def server(monkeypatch):
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    monkeypatch.setenv("PULSE_SERVER", "")  # so that it is put back afterwards
    with sound.sound_server():
        yield


def told(process, words):
    """Reads standard error up to the line with these words."""
    lines = []
    while words not in (line := process.stderr.readline().decode()):
        assert line, lines
        lines.append(line)
    return line


def test_standard_input_gives_json_lines():
    pcm = (speech.talk([SAID]) * 2**15).astype("<i2").tobytes()
    result = run("listen", "--input", "-", "--json", *TINY, stdin=pcm + b"\0")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 0 and all(list(line) == ["type", "text", "start", "end"] for line in lines)
    (final,) = (line for line in lines if line["type"] == "final")
    assert speech.error_rate(SAID, final["text"]) < 0.2 and 0 <= final["start"] < 0.5 < 2 < final["end"]


def test_a_file_in_another_format_is_refused(tmp_path):
    stereo = speech.write(tmp_path / "cd.wav", np.zeros((100, 2)), 44_100)
    result = run("listen", "--input", "-", *TINY, stdin=stereo.read_bytes())
    assert (result.returncode, result.stdout) == (1, "") and "not 16 kHz mono s16le" in result.stderr


def test_a_missing_microphone_is_named(server):
    result = run("listen", *TINY)
    assert (result.returncode, result.stderr) == (1, "No microphone was found. Plug one in and try again.\n")
    sound.plug_microphone()
    result = run("listen", "--input", "Studio", *TINY)
    assert (result.returncode, result.stderr) == (2, "No microphone matches 'Studio': use one of 'TestMic'.\n")


def test_it_hears_from_the_start_and_carries_on_after_sleep(server, tmp_path):
    sound.plug_microphone()
    said = speech.write(tmp_path / "said.wav", speech.talk([SAID], 0))
    with started("listen", "--input", "testm", *TINY) as process:
        told(process, "Listening to TestMic")
        sound.speak(said).wait()  # while the model loads
        assert speech.error_rate(SAID, process.stdout.readline().decode()) < 0.2
        process.send_signal(signal.SIGSTOP)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(5.2)
        process.send_signal(signal.SIGCONT)
        assert "slept" in told(process, "Nothing was recorded for")
        sound.speak(said).wait()
        process.send_signal(signal.SIGINT)
        assert speech.error_rate(SAID, process.stdout.read().decode()) < 0.3
        assert process.wait() == 130


def test_the_sound_library_works_under_any_command_line(server):
    program = (
        "from offscribe_app.platform.audio_sources import sound_library; print(sound_library().default_speaker().id)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert result.returncode == 0 and result.stdout.strip(), result.stderr
