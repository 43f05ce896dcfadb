"""A 16-bit WAV file that is valid after every write, so that a crash costs nothing already heard."""

import os
import struct
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np

from offscribe_recognizer.core.windows import Samples

_MAX_BYTES = 2**32 - 2**20  # the header counts in 32 bits
_SYNC_SECONDS = 5.0  # the most that a power cut can cost


class GrowingWav:
    def __init__(self, path: Path, rate: int, channels: int, comment: str = "") -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._bytes_a_second = 2 * channels * rate
        layout = struct.pack("<HHIIHH", 1, channels, rate, self._bytes_a_second, 2 * channels, 16)
        notes = _chunk(b"LIST", b"INFO" + _chunk(b"ICMT", comment.encode() + b"\0")) if comment else b""
        self._head = b"WAVE" + _chunk(b"fmt ", layout) + notes + b"data"
        self._written = 0
        self._file = path.open("xb", buffering=0)
        self._closed = threading.Event()
        self._syncer = threading.Thread(target=self._keep_synced, name="recording", daemon=True)
        self._syncer.start()

    @property
    def seconds(self) -> float:
        return self._written / self._bytes_a_second

    @property
    def full(self) -> bool:
        return self._written >= _MAX_BYTES

    def append(self, samples: Samples) -> None:
        """For (samples, channels). The header follows the sound, so it never promises more than is there."""
        data = np.clip(np.rint(samples * 2**15), -(2**15), 2**15 - 1).astype("<i2").tobytes()
        self._write(len(self._head) + 12 + self._written, data)
        self._written += len(data)
        size = struct.pack("<I", len(self._head) + 4 + self._written)
        self._write(0, b"RIFF" + size + self._head + struct.pack("<I", self._written))

    def close(self) -> None:
        self._closed.set()
        self._syncer.join()
        with suppress(OSError), self._file:  # everything that could be written has been
            self._file.truncate(len(self._head) + 12 + self._written)  # a write that failed half-way
            os.fsync(self._file.fileno())

    def _write(self, position: int, data: bytes) -> None:
        self._file.seek(position)
        while data:
            data = data[self._file.write(data) :]

    def _keep_synced(self) -> None:
        """On a thread of its own, because a slow disk can take seconds."""
        while not self._closed.wait(_SYNC_SECONDS):
            with suppress(OSError):
                os.fsync(self._file.fileno())


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack("<I", len(content)) + content + b"\0" * (len(content) % 2)
