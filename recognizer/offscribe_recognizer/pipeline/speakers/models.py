"""The two speaker models on this computer: finding, fetching and removing them."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.core.progress import Event, Listener, Progress, Stage, ignore
from offscribe_recognizer.models.disk import explaining_disk_errors, folder_bytes, locked
from offscribe_recognizer.models.files import find_flaw
from offscribe_recognizer.models.names import Repository
from offscribe_recognizer.models.receipt import RECEIPT, Receipt, drop_damaged_files
from offscribe_recognizer.models.store import LOCKS, ListedModel, models_folder

NAME = "speakers"
OWN_FILES = ("segmentation.onnx", "embedding.onnx")
_DOWNLOAD_BYTES = 34_000_000


@dataclass(frozen=True)
class _Model:
    part: str
    repository: str
    file: str

    def path(self, root: Path) -> Path:
        return root / NAME / self.part / self.file


_MODELS = (
    _Model("segmentation", "csukuangfj/sherpa-onnx-pyannote-segmentation-3-0", "model.onnx"),
    _Model(
        "embedding",
        "csukuangfj/speaker-embedding-models",
        "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx",
    ),
)


def check_own_folder(folder: Path) -> None:
    with explaining_disk_errors("read the speaker models", folder):
        if missing := [file for file in OWN_FILES if not (folder / file).is_file()]:
            raise UsageError(
                f"There is no {missing[0]} in {folder}: the speaker models' folder must hold {' and '.join(OWN_FILES)}."
            )


def fetch_speaker_models(own_folder: Path | None, model_dir: Path | None, listener: Listener = ignore) -> list[Path]:
    """The segmentation model and the embedding model, downloaded only if they are absent or damaged."""
    if own_folder:
        check_own_folder(own_folder)
        paths = [own_folder.absolute() / file for file in OWN_FILES]
        with explaining_disk_errors("read the speaker models", own_folder):
            for path in paths:
                if flaw := find_flaw(path, path.name):
                    raise ModelError(f"{path} {flaw}.")
        return paths
    root = models_folder(model_dir)
    with explaining_disk_errors("keep the speaker models", root):
        if not all(_is_sound(model.path(root)) for model in _MODELS):
            with locked(root / LOCKS / NAME, lambda: listener(Progress(Stage.DOWNLOADING, NAME, 0, _DOWNLOAD_BYTES))):
                for model in _MODELS:
                    _complete(model, root, listener)
    return [model.path(root) for model in _MODELS]


def listed_speaker_models(model_dir: Path | None) -> ListedModel:
    root = models_folder(model_dir)
    here = all(model.path(root).is_file() for model in _MODELS)
    size, good_for = folder_bytes(root / NAME), "Telling voices apart, beside any model above"
    return ListedModel(NAME, None, good_for, _DOWNLOAD_BYTES, here, size, root / NAME if here else None)


def remove_speaker_models(model_dir: Path | None) -> int:
    """Returns the bytes freed. Whatever else someone keeps in their folders stays."""
    root = models_folder(model_dir)
    if not (before := folder_bytes(root / NAME)):
        raise ModelError(f"There is nothing of {NAME} in {root}: `offscribe models list` shows what is there.")

    def refuse() -> None:
        raise ModelError("The speaker models are being downloaded: stop that, or wait, and remove them then.")

    with explaining_disk_errors("remove the speaker models", root), locked(root / LOCKS / NAME, refuse):
        for path in (model.path(root) for model in _MODELS):
            for file in (path, path.with_name(RECEIPT), *path.parent.glob("*.part")):
                file.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
        return before - folder_bytes(root / NAME)


def _is_sound(path: Path) -> bool:
    """Downloaded and unchanged, or placed by hand."""
    receipt = Receipt.load(path.parent)
    return path.is_file() and not (receipt.damaged_files(path.parent, True) if receipt else find_flaw(path, path.name))


def _complete(model: _Model, root: Path, listener: Listener) -> None:
    from offscribe_recognizer.models.download import download

    path, before = model.path(root), _MODELS[0].path(root)
    done = before.stat().st_size if before != path else 0

    def as_one_download(event: Event) -> None:
        if isinstance(event, Progress) and event.stage is Stage.DOWNLOADING:
            listener(Progress(Stage.DOWNLOADING, NAME, min(done + event.done, _DOWNLOAD_BYTES), _DOWNLOAD_BYTES))

    if not _is_sound(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        drop_damaged_files(path.parent)
        download(Repository(f"{NAME} ({model.part})", model.repository), path.parent, as_one_download, [model.file])
