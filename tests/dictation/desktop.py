"""An X server of the tests' own, with a window manager, a keyboard, and another program to type into."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, PIPE

PROGRAMS = ("Xvfb", "openbox", "xdotool", "setxkbmap")


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


class Desktop(ExitStack):
    def __enter__(self):
        server = self._start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", environment=os.environ)
        self.display = f":{server.stdout.readline().strip()}"
        self.environment = {**os.environ, "DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": ""}
        self._start("openbox", "--sm-disable", "--startup", "echo", environment=self.environment).stdout.readline()
        self._field = self._start(sys.executable, Path(__file__).with_name("field.py"), environment=self.environment)
        return self

    def _start(self, *command, environment):
        process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True, env=environment)
        self.enter_context(process)
        self.callback(process.terminate if command[0] == "Xvfb" else process.kill)  # only it has files to remove
        return process

    def ask(self, *command):
        print(json.dumps(command), file=self._field.stdin, flush=True)
        return json.loads(self._field.stdout.readline())

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True, stderr=DEVNULL)

    def keys(self, words):
        self.run("xdotool", *words.split())

    def focus(self, at):
        window = self.ask("window", at)
        until(lambda: self.keys(f"windowactivate {window}") or self.ask("state")["active"] == at)

    def reset(self, *behaviour):
        self.ask("reset", 0, *behaviour)
        self.focus(0)

    def text(self, at=0):
        return self.ask("state")["texts"][at]
