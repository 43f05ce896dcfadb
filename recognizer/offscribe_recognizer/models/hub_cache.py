"""What Hugging Face's own tools have left on this computer: a token, and models that need no second download."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.catalogue import Repository
from offscribe_recognizer.models.disk import Receipt
from offscribe_recognizer.models.files import checked_files


def saved_token() -> str:
    """That of `hf auth login`, or nothing."""
    if is_set("HF_HUB_DISABLE_IMPLICIT_TOKEN"):
        return ""
    try:
        return _path("HF_TOKEN_PATH", _home() / "token").read_text(encoding="utf-8-sig").strip()
    except (OSError, ValueError):
        return ""


def is_set(switch: str) -> bool:
    return os.environ.get(switch, "").strip().lower() in ("1", "on", "yes", "true")


def adopt(source: Repository, folder: Path) -> bool:
    """Fill an empty folder from the cache, if that has the whole checkpoint. The cache is only read.

    Hard links take no space, and leave the models folder whole when the cache is cleared.
    """
    snapshot = _snapshot(source)
    if snapshot is None or (folder.exists() and any(folder.iterdir())):
        return False
    try:
        files = checked_files(snapshot)
    except ModelError:
        return False
    receipt = Receipt(source.id, snapshot.name, {file: (snapshot / file).stat().st_size for file in files})
    folder.mkdir(parents=True, exist_ok=True)
    receipt.save(folder)  # until it is stamped, this is an unfinished download
    for file in files:
        try:
            (folder / file).hardlink_to((snapshot / file).resolve())
        except OSError:  # another drive
            shutil.copyfile(snapshot / file, folder / file)
    receipt.stamped(folder).save(folder)
    return True


def _snapshot(source: Repository) -> Path | None:
    cache = _path("HF_HUB_CACHE", _path("HUGGINGFACE_HUB_CACHE", _home() / "hub"))
    stored = cache / f"models--{source.id.replace('/', '--')}"
    commit = source.revision or source.pinned or "main"
    with suppress(OSError, ValueError):
        if (reference := stored / "refs" / commit).is_file():
            commit = reference.read_text(encoding="ascii").strip()
        if commit.isalnum() and (stored / "snapshots" / commit).is_dir():
            return stored / "snapshots" / commit
    return None


def _home() -> Path:
    return _path("HF_HOME", _path("XDG_CACHE_HOME", Path("~/.cache")) / "huggingface")


def _path(variable: str, default: Path) -> Path:
    return Path(os.path.expanduser(os.environ.get(variable) or default))  # noqa: PTH111 (Path's raises without a home)
