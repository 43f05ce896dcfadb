"""A PulseAudio of the tests' own, with speakers that can be listened to and a microphone that can be spoken into."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def sound_server():
    with tempfile.TemporaryDirectory(prefix="pulse") as folder:  # a socket's path must be short
        socket = Path(folder, "socket")
        modules = [
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            # Otherwise an idle null sink answers a new stream only after two seconds.
            "module-null-sink sink_name=speakers norewinds=1",
            "module-null-sink sink_name=feed norewinds=1",
        ]
        flags = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        command = ["pulseaudio", *flags, "--log-level=0", *(f"--load={module}" for module in modules)]
        own = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        with subprocess.Popen(command, env={**os.environ, **own}, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists():
                    assert server.poll() is None, "PulseAudio did not start"
                    time.sleep(0.02)
                os.environ["PULSE_SERVER"] = f"unix:{socket}"
                yield
            finally:
                server.terminate()


def plug_microphone(name="mic"):
    """Returns what `unplug` takes."""
    description = "source_properties=device.description=TestMic"
    module = _control("load-module", "module-remap-source", "master=feed.monitor", f"source_name={name}", description)
    _control("set-default-source", name)
    return module


def plug_headset():
    return _control(
        "load-module",
        "module-null-sink",
        "sink_name=headset",
        "norewinds=1",
        "sink_properties=device.description=Headset",
    )


def unplug(module):
    subprocess.run(["pactl", "unload-module", module], capture_output=True, check=False)


def speak(path):
    return subprocess.Popen(["paplay", "--latency-msec=200", "-d", "feed", path])


def listen(path):
    """Writes what the speakers play to `path`, as 16 kHz mono floats, until the process is ended."""
    flags = ["--format=float32le", "--rate=16000", "--channels=1", "--latency-msec=50"]
    return subprocess.Popen(["parec", "-d", "speakers.monitor", *flags, path])


def _control(*words):
    return subprocess.check_output(["pactl", *words], text=True).strip()
