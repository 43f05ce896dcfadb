"""Writing a file so that it is whole or untouched, and finding those that ship with the program."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# A virus scanner or a sync client can hold a file for a moment on Windows.
_BLOCKED_WAITS = (0.05, 0.1, 0.25, 0.5, 1.0, 2.0)


def write_atomically(path: Path, content: bytes) -> None:
    """A file that is replaced keeps its permissions, and a link keeps leading to it."""
    target = Path(os.path.realpath(path)) if path.is_symlink() else path
    replaces = target.exists()
    if replaces and not (target.is_file() or target.is_dir()):  # a folder refuses by itself
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    with draft_beside(target, private=replaces) as draft:
        with draft.open("r+b") as file:
            if replaces:
                _copy_permissions(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        replace_with_retries(draft, target)


@contextmanager
def draft_beside(target: Path, *, private: bool = False) -> Iterator[Path]:
    """A new, empty file, which is deleted at the end unless it has been renamed."""
    draft = target.with_name(f".offscribe-{secrets.token_hex(4)}.tmp")
    draft.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(source: Path, target: Path) -> None:
    """As far as the drive has any: a memory card does not."""
    if sys.platform == "win32":
        import ctypes

        advapi32, access_list, size = ctypes.windll.advapi32, 4, ctypes.c_ulong()
        advapi32.GetFileSecurityW(str(source), access_list, None, 0, ctypes.byref(size))
        descriptor = ctypes.create_string_buffer(size.value)
        if advapi32.GetFileSecurityW(str(source), access_list, descriptor, size, ctypes.byref(size)):
            advapi32.SetFileSecurityW(str(target), access_list, descriptor)
    else:
        import shutil

        with suppress(OSError):
            status = source.stat()
            os.chown(target, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)
        with suppress(OSError):
            shutil.copystat(source, target)  # on Linux, with the access list
            os.utime(target)


def replace_with_retries(source: Path, target: Path) -> None:
    for wait in _BLOCKED_WAITS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    source.replace(target)


_PACKAGE = Path(__file__).parents[1]


def shipped_folder() -> Path:
    """Holds assets/, docs/ and the notices: this package in a wheel, its parent when frozen, else the checkout."""
    places = (_PACKAGE, _PACKAGE.parent)
    return next((place for place in places if (place / "assets").is_dir()), _PACKAGE.parents[1])


def asset(name: str) -> Path:
    return shipped_folder() / "assets" / name
