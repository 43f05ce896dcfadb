"""Writing a file so that it is whole or untouched, and finding those that ship with the program."""

import os
import secrets
import time
from pathlib import Path

# A virus scanner or a sync client can hold a file for a moment on Windows.
_BLOCKED_WAITS = (0.05, 0.1, 0.25, 0.5, 1.0, 2.0)


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".offscribe-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        replace_with_retries(draft, path)
    finally:
        draft.unlink(missing_ok=True)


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
    """Holds assets/ and the notices: this package in a wheel, its parent in a frozen program, else the checkout."""
    places = (_PACKAGE, _PACKAGE.parent)
    return next((place for place in places if (place / "assets").is_dir()), _PACKAGE.parents[1])


def asset(name: str) -> Path:
    return shipped_folder() / "assets" / name
