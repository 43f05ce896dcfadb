"""One Wine prefix, standing in for one Windows computer."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from subprocess import DEVNULL

USER = "Zoë Иванова 李"
_OVERRIDES = (
    "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b;"
    # Wine has a Visual C++ runtime of its own, which would hide that the bundle lacks one.
    "msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1,concrt140,vcomp140=n"
)


class Windows:
    def __init__(self, prefix, screen, python=None, offline=True, sound=""):
        self.prefix = prefix
        self._offline, self._network = offline, None
        self._settings = {
            "WINEPREFIX": prefix,
            "WINEPATH": f"Z:{python};Z:{python}/Library/bin" if python else "",
            "DISPLAY": screen.display,
            "USER": USER,
            "PULSE_SERVER": f"unix:{sound}",
        }

    def __enter__(self):
        if self._offline:  # a network with nothing but its loopback, which lasts as long as this `cat`
            holder = ["unshare", "--net", "sh", "-c", "ip link set lo up && echo && exec cat"]
            self._network = subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            if not self._network.stdout.readline():
                sys.exit("FAILED: no network of its own could be made. Is iproute2 installed?")
        if self.prefix.exists():
            self.restart()
        else:
            self.reset()
        return self

    def __exit__(self, *_):
        self.stop()
        if self._network:
            self._network.communicate()

    def joining_network(self):
        return ["nsenter", f"--target={self._network.pid}", "--net"] if self._network else []

    def reset(self):
        if self.prefix.exists():
            self.stop()
            shutil.rmtree(self.prefix)
        subprocess.run(["cp", "-a", "--reflink=auto", self.prefix.with_name("clean"), self.prefix], check=True)
        self.restart()

    def restart(self):
        self.stop()
        self._start(["wineserver", "--persistent"]).wait()

    def stop(self):
        for order in ("--kill", "--wait"):
            self._start(["wineserver", order]).wait()

    def start(self, *command, disabled="", **options):
        """Paths are passed as Windows writes them. `disabled` names a DLL that this computer then lacks."""
        words = [self.name(word) if isinstance(word, Path) else word for word in command]
        overrides = _OVERRIDES + (f";{disabled}=d" if disabled else "")
        return self._start(["wine", *words], WINEDLLOVERRIDES=overrides, **options)

    def run(self, *command, status=0, timeout=1800, **options):
        """What it printed and what it said. Through files, as the server would hold a pipe open."""
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            ended = self.start(*command, output=output, errors=errors, **options).wait(timeout)
            printed, said = (_text_of(file) for file in (output, errors))
        if status not in (ended, None):
            sys.exit(f"FAILED: {' '.join(map(str, command))} ended with {ended}, not {status}:\n{printed}{said}")
        return printed, said

    def name(self, path):
        drive = self.prefix / "drive_c"
        whole = f"C:/{path.relative_to(drive)}" if path.is_relative_to(drive) else f"Z:{path}"
        return whole.replace("/", "\\")

    def registry(self, key):
        """{key: {name: value}} for the key and all below it. Values other than text stay as `reg export` has them."""
        file = self.prefix / "drive_c/exported.reg"
        file.write_bytes(b"")
        self.run("reg", "export", key, file, "/y", "/reg:64", status=None)
        keys = {}
        for block in re.sub(r"\\\n *", "", file.read_text("utf-16")).split("\n\n")[1:]:
            if block.strip():
                name, *lines = block.strip().splitlines()
                keys[name.strip("[]").partition("\\")[2]] = dict(map(_value, lines))
        return keys

    def _start(self, command, folder=None, source=DEVNULL, output=DEVNULL, errors=DEVNULL, **more):
        settings = [f"{name}={value}" for name, value in {**self._settings, **more}.items()]
        bare = {name: os.environ[name] for name in ("PATH", "HOME")}  # Wine would pass on OFFSCRIBE_MODELS, say
        options = {"stdin": source, "stdout": output, "stderr": errors, "cwd": folder or self.prefix / "drive_c"}
        entering = [*self.joining_network(), self.prefix.parents[1] / "run", "env"]
        return subprocess.Popen([*entering, *settings, *command], env=bare, **options)


def _text_of(file):
    file.seek(0)
    return file.read().decode(errors="replace")


def _value(line):
    name, value = re.fullmatch(r'(@|".*?")=(.*)', line).groups()
    if value.startswith("hex(2):"):  # text with %VARIABLES%
        return name.strip('"'), bytes.fromhex(value[7:].replace(",", "")).decode("utf-16-le").rstrip("\0")
    return name.strip('"'), re.sub(r"\\(.)", r"\1", value[1:-1]) if value.startswith('"') else value
