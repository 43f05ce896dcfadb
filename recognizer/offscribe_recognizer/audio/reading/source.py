"""The bytes of the file. The decoders see only these: never a path, so never a name to take for an address."""

import os
import stat
from collections.abc import Mapping
from pathlib import Path

from offscribe_recognizer.audio.reading.problems import Unreadable


class Source:
    """A regular file, open for reading."""

    def __init__(self, path: Path) -> None:
        # Asked before opening, which would wait for ever on a pipe.
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise Unreadable("is a folder, not a recording; choose a file in it")
        if not stat.S_ISREG(mode):
            raise Unreadable("is a pipe or a device, not a recording; save the sound to a file first")
        self._file = path.open("rb", buffering=0)
        self.size = os.fstat(self._file.fileno()).st_size
        self.suffix = path.suffix.lower()
        self.failure: OSError | None = None

    def read_at(self, position: int, count: int) -> bytes:
        """Exactly the bytes asked for, as far as the file reached when it was opened."""
        count = min(count, self.size - position)
        if count <= 0:
            return b""
        self._file.seek(position)
        data = self._file.read(count)
        while len(data) < count:
            if not (more := self._file.read(count - len(data))):
                raise OSError("it became shorter while it was being read")
            data += more
        return data

    def check(self) -> None:
        """Raise the error that a decoder was told was the end of the file."""
        if self.failure:
            raise self.failure

    def close(self) -> None:
        self._file.close()


class View:
    """A stretch of the source as a file object for a decoder, with `patches` laid over the bytes at their positions.

    An exception cannot pass through a decoder's C code, so a read error waits in the source for `Source.check`.
    """

    def __init__(self, source: Source, start: int, end: int, patches: Mapping[int, bytes] | None = None) -> None:
        self.source = source
        self.start = start
        self.size = end - start
        # Formats without a header are known by their suffix alone.
        self.name = "recording" + (source.suffix if source.suffix.isascii() and source.suffix[1:].isalnum() else "")
        self._patches = patches or {}
        self._position = 0

    def peek(self, position: int, count: int) -> bytes:
        data = self.source.read_at(self.start + position, min(count, self.size - position))
        for at, patch in self._patches.items():
            first, last = max(at, position), min(at + len(patch), position + len(data))
            if first < last:
                data = data[: first - position] + patch[first - at : last - at] + data[last - position :]
        return data

    def read(self, count: int) -> bytes:
        if self.source.failure:
            return b""
        try:
            data = self.peek(self._position, count)
        except OSError as error:
            self.source.failure = error
            return b""
        self._position += len(data)
        return data

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self.size)[whence])
        return self._position

    def tell(self) -> int:
        return self._position
