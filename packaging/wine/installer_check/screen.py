"""An X display of the check's own: what is on it, and its keyboard."""

import os
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

_WIDTH, _HEIGHT = 1280, 800


class Screen:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._pixels = Path(self._folder.name, "Xvfb_screen0")
        size = "-screen", "0", f"{_WIDTH}x{_HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", *size, "-fbdir", self._folder.name, "-noreset", "-nolisten", "tcp"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = f":{self._server.stdout.readline().strip()}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.communicate()
        self._folder.cleanup()

    def windows(self, title):
        return self._xdotool("search", "--onlyvisible", "--name", title).split()

    def press(self, window, key):
        self._xdotool("windowfocus", "--sync", window, "sleep", "0.5", "key", key)

    def keys(self, action, keys):
        self._xdotool(action, keys)

    def save(self, path):
        """Writes a PNG, and returns how many colours it has."""
        pixels = self._pixels.read_bytes()[-4 * _WIDTH * _HEIGHT :]  # blue, green, red, unused
        rgb = bytearray(3 * _WIDTH * _HEIGHT)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        rows = b"".join(b"\0" + rgb[start : start + 3 * _WIDTH] for start in range(0, len(rgb), 3 * _WIDTH))
        chunks = b"IHDR" + struct.pack(">II5B", _WIDTH, _HEIGHT, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND"
        framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
        return len(set(memoryview(pixels).cast("I")))

    def _xdotool(self, *arguments):
        environment = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True).stdout
