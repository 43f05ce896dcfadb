"""Dictation with the installed program: a key, speech from a sound server, and text in Notepad."""

import json
import subprocess
import time
from contextlib import contextmanager

from installer_check.bench import DIST, require, wait_for
from installer_check.using import CLIP, FIRST, require_words

KEY, REPEAT = "ctrl+alt+space", "ctrl+alt+shift+space"
_SCRIPTS = "Größe Запись 録音 🎙"
_DEVICES = r"Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Capture"
_CONTAINER_ID = "{8C7ED206-3F8A-4827-B3AB-AE9E1FAEFC6C},2"


@contextmanager
def _sound_server(bench):
    """What is played into it comes from the default microphone."""
    (folder := bench.work / "pulse").mkdir(exist_ok=True)
    bench.sound_socket.unlink(missing_ok=True)
    modules = (
        f"module-native-protocol-unix socket={bench.sound_socket} auth-anonymous=1",
        "module-null-sink sink_name=room norewinds=1 rate=48000",
        "module-remap-source master=room.monitor source_name=microphone",
    )
    flags = "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"
    command = ["env", f"HOME={folder}", f"XDG_RUNTIME_DIR={folder}", "pulseaudio", *flags]
    with subprocess.Popen([*command, *(f"--load={each}" for each in modules)], stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(bench.sound_socket.exists, "the sound server")
            bench.computer.restart()
            yield
        finally:
            bench.computer.restart()
            server.terminate()


def _complete_devices(bench):
    """Qt lists no device without a container's id, which Wine does not give."""
    bench.offscribe("listen", "--list_inputs")  # Wine notes its devices on first use
    for key in bench.computer.registry(rf"HKLM\{_DEVICES}"):
        if key.endswith("Properties"):
            bench.computer.run("reg", "add", rf"HKLM\{key}", "/v", _CONTAINER_ID, "/d", key.split("\\")[-2], "/f")
    require("(default)" in bench.offscribe("listen", "--list_inputs")[0], "there is no microphone")


class _Notepad:
    def __init__(self, bench, name):
        self._bench, self._file = bench, bench.profile / f"Documents/{name}.txt"
        self._file.write_text("", "utf-16")
        bench.computer.start("notepad", self._file)
        self._window, *_ = wait_for(lambda: bench.screen.windows(f"{name}.* Notepad"), "Notepad")
        self.press("ctrl+End")

    def press(self, keys):
        self._bench.screen.press(self._window, keys)

    def text(self):
        self.press("ctrl+s")
        time.sleep(1)
        return self._file.read_text("utf-16")


def _speak(bench):
    server = f"--server=unix:{bench.sound_socket}"
    listing = ["pactl", server, "list", "short", "source-outputs"]
    wait_for(lambda: b"protocol-native" in subprocess.check_output(listing), "the microphone to open", 60)
    time.sleep(1)
    subprocess.run(["paplay", server, "--latency-msec=200", bench.media / "recordings" / CLIP], check=True)
    time.sleep(0.5)


@contextmanager
def _command(bench, *flags):
    """Gives a function that lists the final texts so far."""
    printed, said = bench.work / "dictate.json", bench.work / "dictate.log"
    with printed.open("wb") as output, said.open("wb") as errors:
        command = bench.program / "offscribe.exe", "dictate", "--json", *flags
        process = bench.computer.start(*command, output=output, errors=errors)

    def lines():
        require(process.poll() is None, f"dictation ended:\n{said.read_text(errors='replace')}")
        return [json.loads(line) for line in printed.read_text().split("\n")[:-1]]

    require(wait_for(lines, "dictation")[0] == {"type": "ready"}, "the first line is not 'ready'")
    yield lambda: [line["text"] for line in lines() if line["type"] == "final"]
    bench.computer.restart()


def dictate(bench):
    words = bench.recordings("dictation") / "words.txt"
    words.write_text(f"recording => {_SCRIPTS}\n", "utf-8")
    with _sound_server(bench):
        _complete_devices(bench)
        _hold_and_type(bench, "--vocabulary", words)
        _toggle_and_paste(bench)
        _from_the_tray(bench)


def _hold_and_type(bench, *flags):
    with _command(bench, "--mode", "hold", "--method", "type", *flags) as finals:
        notepad = _Notepad(bench, "typed")
        bench.screen.keys("keydown", KEY)
        _speak(bench)
        bench.screen.keys("keyup", KEY)
        [text] = wait_for(finals, "the text", 120)
        print(f"  typed: {text}")
        require_words(text, FIRST.removesuffix(" recording"))
        require(_SCRIPTS in text and notepad.text() == text, f"Notepad has {notepad.text()!r}")
        require("already on" in bench.offscribe("dictate", status=1)[1], "a second dictation started")


def _toggle_and_paste(bench):
    with _command(bench) as finals:
        notepad = _Notepad(bench, "pasted")
        for keys in ("o", "l", "d", "ctrl+a", "ctrl+x", KEY):
            notepad.press(keys)
        _speak(bench)
        notepad.press("Escape")
        time.sleep(3)
        notepad.press(KEY)
        _speak(bench)
        bench.offscribe("dictate", "--toggle")
        [text] = wait_for(finals, "the text", 120)
        require_words(text, FIRST)
        time.sleep(3)
        notepad.press("ctrl+v")
        require(notepad.text() == f"{text}old", f"after pasting by hand, Notepad has {notepad.text()!r}")


def _from_the_tray(bench):
    """As at sign-in. The installer must be able to close it."""
    (bench.data / "settings.json").write_text('{"version": 1, "dictation": true}')
    window = bench.computer.start(bench.program / "offscribe-gui.exe", "--tray")
    wait_for(lambda: "not on" not in bench.offscribe("dictate", "--cancel", status=None)[1], "the window's dictation")
    require(not bench.screen.windows("^Offscribe$"), "the window opened")
    notepad = _Notepad(bench, "tray")
    notepad.press(KEY)
    _speak(bench)
    wait_for(lambda: bench.screen.windows("Offscribe dictation"), "the overlay", 30)
    bench.screen.save(DIST / "dictation.png")
    bench.screen.keys("key", KEY)
    wait_for(lambda: not bench.screen.windows("Offscribe dictation"), "the overlay to go", 120)
    require_words(text := notepad.text(), FIRST)
    notepad.press(REPEAT)
    time.sleep(5)
    require(notepad.text() == f"{text} {text}", f"after the repeat key, Notepad has {notepad.text()!r}")
    bench.offscribe("--offscribe-setup", "close")
    require(window.wait(120) == 0, f"the window ended with {window.returncode}")
    (bench.data / "settings.json").unlink()
