"""Copies the downloaded models to another folder. The caller removes the old ones once the new folder is in use."""

import shutil
from collections.abc import Callable
from pathlib import Path

from offscribe_recognizer.models.disk import disk_full, explaining_disk_errors, folder_bytes
from offscribe_recognizer.models.store import list_models, models_folder, remove_model
from offscribe_recognizer.pipeline.speakers.models import NAME, listed_speaker_models, remove_speaker_models


def copy_models(model_dir: Path | None, target: Path, progress: Callable[[float], None]) -> list[str]:
    """Returns the models that were copied. Their graphs are not: they are built again. `progress` may raise."""
    root = models_folder(model_dir)
    folders = {model.name: model.folder for model in list_models(model_dir) if model.folder and model.repository}
    if speakers := listed_speaker_models(model_dir).folder:
        folders[NAME] = speakers
    wanted = {name: at for name, at in folders.items() if at.parent == root and not (target / at.name).exists()}
    total, done = sum(map(folder_bytes, wanted.values())), 0

    def copy(source: str, destination: str) -> None:
        nonlocal done
        with Path(source).open("rb") as old, Path(destination).open("wb") as new:
            while block := old.read(1 << 22):
                done += new.write(block)
                progress(done / max(total, done))
        shutil.copystat(source, destination)

    with explaining_disk_errors("keep the models", target):
        target.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(target).free < total:
            raise disk_full("keep the models", target, total)
        for folder in wanted.values():
            unfinished = target / ".copying"
            try:
                shutil.copytree(folder, unfinished, copy_function=copy, dirs_exist_ok=True)
                unfinished.rename(target / folder.name)
            finally:
                shutil.rmtree(unfinished, ignore_errors=True)
    return list(wanted)


def remove_copied(names: list[str], model_dir: Path | None) -> list[int]:
    return [remove_speaker_models(model_dir) if name == NAME else remove_model(name, model_dir) for name in names]
