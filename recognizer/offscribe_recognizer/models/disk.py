"""Checksums, locks and disk errors, for downloads and builds alike."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import xxhash

from offscribe_recognizer.core.errors import ModelError

_NEARLY_FULL_BYTES = 4 << 20
_ELSEWHERE = "or choose another folder with --model_dir or OFFSCRIBE_MODELS"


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
    patience = 0.0
    while True:
        try:
            lock.acquire(timeout=patience)
            break
        except Timeout:
            waiting()
            patience = 0.25
    try:
        yield
    finally:
        lock.release()


@contextmanager
def explaining_disk_errors(doing: str, folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if _is_full(error, folder):
            raise disk_full(doing, folder) from error
        reason = " ".join(str(error.strerror or error).split())
        raise ModelError(f"Cannot {doing} in {folder} ({reason}): check that folder, {_ELSEWHERE}.") from error


def disk_full(doing: str, folder: Path, needed: int | None = None) -> ModelError:
    amount = size_text(needed) if needed else "some space"
    return ModelError(f"Not enough disk space to {doing} in {folder}: free {amount}, {_ELSEWHERE}.")


def _is_full(error: OSError, folder: Path) -> bool:
    if error.errno is not None:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    try:  # numpy reports a short write without its cause
        return shutil.disk_usage(folder).free < _NEARLY_FULL_BYTES
    except OSError:
        return False
