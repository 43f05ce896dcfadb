"""The file that a recording goes to: 16-bit WAV that is valid after every write, so that it survives a crash."""

import os
import struct
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.platform.messages import CaptureCode, CaptureError
from offscribe_recognizer.core.errors import Message

if TYPE_CHECKING:
    from offscribe_recognizer.core.windows import Samples

TWO_SOURCES = "Offscribe channels: microphone, computer"  # the comment of a file with two channels

_MAX_BYTES = 2**32 - 2**20  # the header counts in 32 bits
_SYNC_SECONDS = 5.0  # the most that a power cut can cost


class WavWriter:
    """Writes on a thread of its own, because a slow disk can take seconds. An existing file's name gets a number.

    When the disk or the file is full, `on_failure` is called once, on that thread, and later sound is dropped.
    """

    def __init__(self, path: Path, rate: int, channels: int, on_failure: Callable[[Message], None]) -> None:
        names = (path.with_stem(f"{path.stem} ({copy})") if copy > 1 else path for copy in count(1))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self.path = next(name for name in names if not name.exists())
            self._file = self.path.open("xb", buffering=0)
        except OSError as error:
            raise CaptureError(CaptureCode.CANNOT_CREATE(folder=path.parent, reason=error.strerror)) from error
        layout = struct.pack("<HHIIHH", 1, channels, rate, 2 * channels * rate, 2 * channels, 16)
        notes = _chunk(b"LIST", b"INFO" + _chunk(b"ICMT", TWO_SOURCES.encode() + b"\0")) if channels == 2 else b""
        self._head = b"WAVE" + _chunk(b"fmt ", layout) + notes + b"data"
        self._written, self._failed, self._on_failure = 0, False, on_failure
        self._thread = ThreadPoolExecutor(1, "recording")  # Python waits for its writes before it exits
        self._closed: Future[Path | None] | None = None
        self._stop_syncing = threading.Event()
        self._syncer = threading.Thread(target=self._keep_synced, name="recording sync", daemon=True)
        self._syncer.start()

    def append(self, samples: "Samples") -> Future[None]:
        """For (samples, channels)."""
        data = (samples * 2**15).round().clip(-(2**15), 2**15 - 1).astype("<i2").tobytes()
        return self._thread.submit(self._append, data)

    def close(self) -> Future[Path | None]:
        """Gives the path once all the sound is on the disk. A file without any is deleted, and gives None."""
        if self._closed is None:
            self._closed = self._thread.submit(self._close)
            self._thread.shutdown(wait=False)
        return self._closed

    def _append(self, data: bytes) -> None:
        """The header follows the sound, so it never promises more than is there."""
        if self._failed:
            return
        try:
            self._write(len(self._head) + 12 + self._written, data)
            self._written += len(data)
            size = struct.pack("<I", len(self._head) + 4 + self._written)
            self._write(0, b"RIFF" + size + self._head + struct.pack("<I", self._written))
            failure = CaptureCode.FILE_FULL() if self._written >= _MAX_BYTES else None
        except OSError as error:
            failure = CaptureCode.CANNOT_WRITE(reason=error.strerror)
        if failure:
            self._failed = True
            self._on_failure(failure)

    def _close(self) -> Path | None:
        self._stop_syncing.set()
        self._syncer.join()
        with suppress(OSError), self._file:  # everything that could be written has been
            self._file.truncate(len(self._head) + 12 + self._written)  # a write that failed half-way
            os.fsync(self._file.fileno())
        if self._written:
            return self.path
        with suppress(OSError):
            self.path.unlink()
        return None

    def _write(self, position: int, data: bytes) -> None:
        self._file.seek(position)
        while data:
            data = data[self._file.write(data) :]

    def _keep_synced(self) -> None:
        """Beside the writes, which would otherwise wait for it in memory."""
        while not self._stop_syncing.wait(_SYNC_SECONDS):
            with suppress(OSError):
                os.fsync(self._file.fileno())


def _chunk(name: bytes, content: bytes) -> bytes:
    return name + struct.pack("<I", len(content)) + content + b"\0" * (len(content) % 2)
