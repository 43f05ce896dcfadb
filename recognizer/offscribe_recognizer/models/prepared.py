"""The graphs built from a checkpoint: built once, whole or not at all, and checked at every start."""

import hashlib
import json
import os
import re
import shutil
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.core.files import replace_with_retries, write_atomically
from offscribe_recognizer.core.progress import Listener, Progress, Stage, ignore
from offscribe_recognizer.models.disk import checksum, drop_damaged_files, explaining_disk_errors, locked, size_text
from offscribe_recognizer.models.messages import DiskAction, ModelCode
from offscribe_recognizer.models.store import LOCKS, SOURCE_NOTE, LocalModel
from offscribe_recognizer.models.weights import download_freed, spare_bytes, weights_are_freed

_CHECKSUMS = "checksums.json"
_DRAFT = "draft"
_UNUSED_SECONDS = 90 * 24 * 3600
_WORTH_FREEING_BYTES = 10**9


def prepared(model: LocalModel, variant: str, build: Callable[[Path], None], listener: Listener = ignore) -> Path:
    """The folder of this variant's graphs, which `build` fills if they are absent or damaged.

    The listener gets progress while another process holds the model, so that the wait can be cancelled.
    """
    folder = _variant_folder(model, variant)
    if not _is_intact(folder):
        with _explaining(model), _locked(model, listener):
            if not _is_intact(folder):
                _check_checkpoint(model, listener)
                _remove_stale(model, folder)
                _build(model, folder, build)
                if (spare := spare_bytes(model)) >= _WORTH_FREEING_BYTES:
                    listener(ModelCode.SPARE_WEIGHTS(model=model.name, size=size_text(spare)))
    with suppress(OSError):  # the models folder may be read-only
        os.utime(folder / _CHECKSUMS)
    return folder


def must_keep_to(model: LocalModel, variant: str, preferred: str) -> bool:
    """Whether it has this variant, and the preferred one would take a download, or a folder that can be written."""
    here, other = ((_variant_folder(model, each) / _CHECKSUMS).exists() for each in (variant, preferred))
    return here and not other and (weights_are_freed(model) or not os.access(model.graphs_folder, os.W_OK))


def discard(model: LocalModel, variant: str) -> None:
    """Have the next `prepared` build this variant again."""
    with _explaining(model):
        (_variant_folder(model, variant) / _CHECKSUMS).unlink(missing_ok=True)


def _revision_prefix(model: LocalModel) -> str:
    return re.sub(r"\W", "_", model.revision[:12]) + "-"


def _variant_folder(model: LocalModel, variant: str) -> Path:
    if not re.fullmatch(r"[a-z0-9_.-]{0,47}[a-z0-9]", variant):  # a name that is safe, and short, on every system
        variant = re.sub(r"[^a-z0-9]", "_", variant.lower())[:32] + hashlib.sha256(variant.encode()).hexdigest()[:12]
    return model.graphs_folder / (_revision_prefix(model) + variant)


def _explaining(model: LocalModel) -> AbstractContextManager[None]:
    return explaining_disk_errors(DiskAction.PREPARE_MODEL(model=model.name), model.graphs_folder.parents[1])


def _locked(model: LocalModel, listener: Listener) -> AbstractContextManager[None]:
    """One lock covers a model's download, builds and removal, so whatever is unfinished under it is a leftover."""
    path = model.graphs_folder.parents[1] / LOCKS / model.graphs_folder.name
    return locked(path, lambda: listener(Progress(Stage.PREPARING, model.name, 0.0, 1.0)))


def _is_intact(folder: Path) -> bool:
    # Every byte is read: a failing disk or a power cut changes neither size nor date, and the runtime is about to
    # read the same bytes, which are then in the system's cache.
    try:
        recorded = json.loads((folder / _CHECKSUMS).read_bytes())
        return bool(recorded) and all(checksum(folder / file) == value for file, value in recorded.items())
    except (OSError, ValueError, AttributeError):
        return False


def _check_checkpoint(model: LocalModel, listener: Listener) -> None:
    """An ordinary start does not read the weights, but graphs built from damaged ones would stay wrong."""
    if weights_are_freed(model):
        listener(ModelCode.WEIGHTS_NEEDED_AGAIN(model=model.name))
        download_freed(model.name, model.folder, listener)
    is_ours = model.folder == model.graphs_folder.parents[1] / model.graphs_folder.name
    if is_ours and (damaged := drop_damaged_files(model.folder)):
        raise ModelError(ModelCode.DAMAGED_ON_DISK(file=damaged[0], model=model.name))


def _remove_stale(model: LocalModel, rebuilt: Path) -> None:
    for folder in model.graphs_folder.glob("*"):
        if folder.is_dir() and (folder == rebuilt or _is_stale(model, folder)):
            with suppress(OSError):
                (folder / _CHECKSUMS).unlink()
            shutil.rmtree(folder, ignore_errors=True)  # Windows keeps what a running program has open


def _is_stale(model: LocalModel, folder: Path) -> bool:
    try:
        unused = time.time() - (folder / _CHECKSUMS).stat().st_mtime
    except OSError:
        return True
    return not folder.name.startswith(_revision_prefix(model)) or unused > _UNUSED_SECONDS


def _build(model: LocalModel, folder: Path, build: Callable[[Path], None]) -> None:
    if folder.exists():
        raise ModelError(ModelCode.GRAPHS_IN_USE(folder=folder))
    draft = model.graphs_folder / _DRAFT
    try:
        with _explaining(model):  # while the draft still shows that the disk is full
            draft.mkdir(parents=True)
            if model.name == str(model.folder):
                write_atomically(model.graphs_folder / SOURCE_NOTE, os.fsencode(model.folder))
            build(draft)
            files = sorted(path for path in draft.rglob("*") if path.is_file())
            recorded = {path.relative_to(draft).as_posix(): checksum(path) for path in files}
            (draft / _CHECKSUMS).write_text(json.dumps(recorded, indent=1), encoding="utf-8")
            replace_with_retries(draft, folder)
    except MemoryError as error:
        raise ModelError(ModelCode.NO_MEMORY(model=model.name)) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
