"""Keeping files safe on disk: checksums, the receipt of a download, locks, and disk errors."""

import errno
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

import xxhash

from offscribe_recognizer.core.errors import Message, ModelError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.models.messages import ModelCode

RECEIPT = "download.json"
_RECEIPT_VERSION = 1
_ALWAYS_READ_BYTES = 16 << 20
_NEARLY_FULL_BYTES = 4 << 20


def blocks(path: Path) -> Iterator[memoryview]:
    """A file's content. Each block is valid only until the next."""
    buffer = memoryview(bytearray(1 << 20))
    with path.open("rb", buffering=0) as file:
        while count := file.readinto(buffer):
            yield buffer[:count]


def checksum(path: Path) -> str:
    digest = xxhash.xxh3_64()
    for block in blocks(path):
        digest.update(block)
    return digest.hexdigest()


@dataclass(frozen=True)
class FileStamp:
    size: int
    modified_ns: int
    xxh3: str

    @classmethod
    def of(cls, path: Path) -> Self:
        status = path.stat()
        return cls(status.st_size, status.st_mtime_ns, checksum(path))

    def fits(self, path: Path, thorough: bool) -> bool:
        """Unless `thorough`, a large file of the recorded size and date is trusted unread."""
        try:
            status = path.stat()
        except FileNotFoundError:
            return False
        if status.st_size != self.size:
            return False
        trusted = not thorough and self.size > _ALWAYS_READ_BYTES and status.st_mtime_ns == self.modified_ns
        return trusted or checksum(path) == self.xxh3


@dataclass(frozen=True)
class Receipt:
    """The record of a download, kept beside its files, by which damage is noticed without the network."""

    repository: str
    revision: str
    sizes: dict[str, int]  # of every needed file
    stamps: dict[str, FileStamp] = field(default_factory=dict)  # empty until all of them are here

    @property
    def freed(self) -> bool:
        """The user gave the weights up. They are listed, and have no stamps."""
        return bool(self.stamps) and self.stamps.keys() != self.sizes.keys()

    @property
    def weights(self) -> list[str]:
        """Those of a finished download that are here."""
        return [file for file in self.stamps if file.endswith(".safetensors")]

    @property
    def weight_bytes(self) -> int:
        return sum(self.stamps[file].size for file in self.weights)

    def damaged_files(self, folder: Path, thorough: bool) -> list[str]:
        return [file for file, stamp in self.stamps.items() if not stamp.fits(folder / file, thorough)]

    def stamped(self, folder: Path) -> Self:
        return replace(self, stamps={file: FileStamp.of(folder / file) for file in self.sizes})

    def redated(self, folder: Path) -> Self:
        dates = {file: (folder / file).stat().st_mtime_ns for file in self.stamps}
        return replace(self, stamps={file: replace(old, modified_ns=dates[file]) for file, old in self.stamps.items()})

    def save(self, folder: Path) -> None:
        content = {"format_version": _RECEIPT_VERSION, **asdict(self)}
        write_atomically(folder / RECEIPT, json.dumps(content, indent=1).encode())

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        try:
            stored = json.loads((folder / RECEIPT).read_bytes())
            sizes = {file: int(size) for file, size in stored["sizes"].items()}
            stamps = {file: FileStamp(**stamp) for file, stamp in stored["stamps"].items()}
            plain_names = all(Path(file).name == file for file in (*sizes, *stamps))
            if stored["format_version"] == _RECEIPT_VERSION and plain_names:
                return cls(str(stored["repository"]), str(stored["revision"]), sizes, stamps)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        return None


def drop_damaged_files(folder: Path) -> list[str]:
    """Read a finished download through, and delete what has changed, so that it counts as unfinished again."""
    receipt = Receipt.load(folder)
    damaged = receipt.damaged_files(folder, thorough=True) if receipt else []
    for file in damaged:
        (folder / file).unlink(missing_ok=True)
    if receipt and damaged:
        replace(receipt, stamps={}).save(folder)
    return damaged


def folder_bytes(folder: Path) -> int:
    total = 0
    for parent, _, files in os.walk(folder):
        for file in files:
            with suppress(OSError):  # another process may be moving it
                total += Path(parent, file).stat().st_size
    return total


def size_text(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 999_500_000 else f"{max(round(count / 1e6), min(count, 1))} MB"


@contextmanager
def locked(path: Path, waiting: Callable[[], None]) -> Iterator[None]:
    """Hold a lock that the system frees when its process dies. `waiting` may raise to give up."""
    from filelock import FileLock, Timeout  # it imports asyncio and ssl, which an ordinary start does not need

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path)
    timeout = 0.0
    while True:
        try:
            lock.acquire(timeout=timeout)
            break
        except Timeout:
            waiting()
            timeout = 0.25
    try:
        yield
    finally:
        lock.release()


@contextmanager
def explaining_disk_errors(action: Message, folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if _is_full(error, folder):
            raise disk_full(action, folder) from error
        reason = " ".join(str(error.strerror or error).split())
        raise ModelError(ModelCode.DISK_ERROR(action=action, folder=folder, reason=reason)) from error


def disk_full(action: Message, folder: Path, needed: int | None = None) -> ModelError:
    if needed:
        return ModelError(ModelCode.DISK_SHORT(action=action, folder=folder, size=size_text(needed)))
    return ModelError(ModelCode.DISK_FULL(action=action, folder=folder))


def _is_full(error: OSError, folder: Path) -> bool:
    if error.errno is not None:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    try:  # numpy reports a short write without its cause
        return shutil.disk_usage(folder).free < _NEARLY_FULL_BYTES
    except OSError:
        return False
