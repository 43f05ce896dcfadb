"""`offscribe dictate` from the key to the cursor: a real X server, sound server, model and text field."""

import json
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import psutil
import pytest

from offscribe_app.main import main
from offscribe_app.services.dictation.history import recent_dictations
from tests import speech
from tests.dictation.desktop import until
from tests.gui import sound

SAID = speech.SENTENCES[5]


@pytest.fixture
def speak(tmp_path):
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    microphone = sound.plug_microphone()

    def speak(text):
        until(microphone_is_open)
        sound.speak(speech.write(tmp_path / "said.wav", speech.talk([text], 0.1))).wait()

    yield speak
    sound.unplug(microphone)


def microphone_is_open():
    return "protocol-native" in subprocess.check_output(["pactl", "list", "short", "source-outputs"], text=True)


@contextmanager
def dictating(*flags):
    command = [sys.executable, "-m", "offscribe", "dictate", "--model", "tiny", "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.lines, process.said = [], []
        threading.Thread(target=lambda: process.lines.extend(map(json.loads, process.stdout)), daemon=True).start()
        threading.Thread(target=lambda: process.said.extend(process.stderr), daemon=True).start()
        try:
            assert until(lambda: process.lines or process.poll()) == [{"type": "ready"}], process.said
            yield process
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
            assert "Traceback" not in "".join(process.said)
        finally:
            process.kill()


def finals(process):
    return [line["text"] for line in process.lines if line["type"] == "final"]


def told(process, words):
    return until(lambda: words in "".join(process.said))


def test_from_the_key_to_the_cursor(desktop, speak, home, tmp_path, capsys):
    (tmp_path / "words.txt").write_text("clock => Uhrwerk 時計\n", "utf-8")
    with dictating("--mode", "hold", "--vocabulary", tmp_path / "words.txt") as process:
        assert not microphone_is_open()
        desktop.keys("keydown ctrl+alt+space")
        speak(SAID)
        desktop.keys("keyup space sleep 0.5 keyup ctrl+alt")  # the text waits for the modifiers
        [text] = until(lambda: finals(process))
        assert speech.error_rate(SAID.replace("clock", "Uhrwerk 時計"), text) < 0.2 and "Uhrwerk 時計" in text
        until(lambda: desktop.text() == text, 10)
        assert not microphone_is_open()

        # Silence, and then Esc while the key is held
        desktop.keys("keydown ctrl+alt+space sleep 0.5 keyup ctrl+alt+space")
        told(process, "No speech was heard")
        desktop.keys("keydown ctrl+alt+space")
        speak("Never mind.")
        desktop.keys("key Escape")
        until(lambda: not microphone_is_open())
        desktop.keys("keyup ctrl+alt+space")

        # One word, by the command, while another window comes to the front
        assert main(["dictate", "--toggle"]) == 0
        speak("Yes.")
        desktop.focus(1)
        assert main(["dictate", "--toggle"]) == 0
        told(process, "It is kept: press Ctrl+Alt+Shift+Space")
        word = until(lambda: finals(process)[1:])[0]
        assert word.lower().strip(".!") == "yes"
        assert desktop.ask("state")["texts"] == [text, ""]
        desktop.keys("key ctrl+alt+shift+space")
        until(lambda: desktop.text(1) == word, 10)
        assert [each.text for each in recent_dictations()] == [word, text]
        assert not [path for path in home.rglob("*") if path.stat().st_size > 10_000]  # no sound is kept

        main_thread = psutil.Process(process.pid)

        def sleeps():
            before = main_thread.num_ctx_switches().voluntary
            time.sleep(0.6)
            return main_thread.num_ctx_switches().voluntary == before

        until(sleeps, 10)
    assert main(["dictate", "--toggle"]) == 1
    assert "Dictation is not on" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hotkey", "ctrl+alt"], "cannot be used alone"),
        (["--hotkey", "shift+a"], "needed for typing"),
        (["--hotkey", "ctrl+spice"], "is not a key"),
        (["--hotkey", "f9", "--repeat_key", "F9"], "different keys"),
    ],
)
def test_a_key_that_cannot_work_is_refused(flags, cause, capsys):
    assert main(["dictate", *flags]) == 2
    assert cause in capsys.readouterr().err
