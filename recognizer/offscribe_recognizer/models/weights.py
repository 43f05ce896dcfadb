"""Freeing a download's weights once the processor's graphs are built from them, and fetching them again."""

from dataclasses import replace
from pathlib import Path

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.models import disk
from offscribe_recognizer.models.catalogue import Repository
from offscribe_recognizer.models.messages import DiskAction, ModelCode
from offscribe_recognizer.models.store import LOCKS, LocalModel, removal


def spare_bytes(model: LocalModel) -> int:
    """What `free_weights` would free. Only our own download is spare: any other file may be the only copy."""
    receipt = disk.Receipt.load(model.folder) if model.is_download else None
    return receipt.weight_bytes if receipt else 0


def weights_are_freed(model: LocalModel) -> bool:
    receipt = disk.Receipt.load(model.folder)
    return bool(receipt and receipt.freed)


def free_weights(model: LocalModel) -> int:
    """Returns the bytes freed. The caller has built the graphs."""
    action, busy = DiskAction.REMOVE_MODEL(model=model.name), ModelCode.BUSY(model=model.name)
    with removal(model.folder.parent, model.folder.name, action, busy):
        if not (spare := spare_bytes(model)) or not (receipt := disk.Receipt.load(model.folder)):
            raise ModelError(ModelCode.NOTHING_TO_FREE(model=model.name))
        kept = {file: stamp for file, stamp in receipt.stamps.items() if file not in receipt.weights}
        replace(receipt, stamps=kept).save(model.folder)  # first, or a crash would leave a damaged model
        for file in receipt.weights:
            (model.folder / file).unlink()
    return spare


def restore_weights(model: LocalModel, listener: Listener) -> None:
    """If they were freed. The model goes on working until they are here."""
    if weights_are_freed(model):
        root, waiting = model.folder.parent, Progress(Stage.DOWNLOADING, model.name, 0, 1)
        with (
            disk.explaining_disk_errors(DiskAction.DOWNLOAD_MODEL(model=model.name), root),
            disk.locked(root / LOCKS / model.folder.name, lambda: listener(waiting)),
        ):
            download_freed(model.name, model.folder, listener)


def download_freed(name: str, folder: Path, listener: Listener) -> None:
    """The caller holds the model's lock."""
    from offscribe_recognizer.models.download import download

    if (receipt := disk.Receipt.load(folder)) and receipt.freed:
        download(Repository(name, receipt.repository, pinned=receipt.revision), folder, listener)
