"""The models on this computer: finding, fetching, listing and removing them."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.progress import Listener, Progress, Stage, ignore
from offscribe_recognizer.models import names
from offscribe_recognizer.models.catalogue import DEFAULT, MODELS, named_model
from offscribe_recognizer.models.disk import explaining_disk_errors, folder_bytes, locked
from offscribe_recognizer.models.files import USUAL_FILES, checked_files
from offscribe_recognizer.models.messages import ModelCode
from offscribe_recognizer.models.names import Repository
from offscribe_recognizer.models.receipt import RECEIPT, Receipt, drop_damaged_files

GRAPHS = "graphs"
LOCKS = ".locks"
SOURCE_NOTE = "source.txt"  # among the graphs of a user's folder: which folder that is


@dataclass(frozen=True)
class LocalModel:
    name: str
    revision: str
    folder: Path  # the checkpoint
    graphs_folder: Path  # inside the models folder; `prepared` keeps each variant below it


@dataclass(frozen=True)
class ListedModel:
    name: str
    repository: str | None  # None for a user's folder
    good_for: str
    download_bytes: int | None
    installed: bool  # usable without the network
    disk_bytes: int  # what removing it would free: the download, finished or not, and its graphs
    folder: Path | None  # the checkpoint, if installed


def models_folder(model_dir: Path | None) -> Path:
    chosen = model_dir or os.environ.get("OFFSCRIBE_MODELS")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("offscribe", appauthor=False) / "models"


def default_model(model_dir: Path | None) -> str:
    """Small if it is here, else the model that came with the installer, else small."""
    if _usable_folder(_catalogued(DEFAULT), models_folder(model_dir)):
        return DEFAULT
    bundled = (model.name for model in MODELS if _looks_complete(_bundled(_catalogued(model.name))))
    return next(bundled, DEFAULT)


def canonical_name(name: str) -> str:
    """One spelling for each model: its short name, its repository id or its folder's full path."""
    source = names.resolve(name)
    return str(source) if isinstance(source, Path) else source.name


def fetch_model(name: str | None, model_dir: Path | None, listener: Listener = ignore) -> LocalModel:
    """The model's checkpoint, downloaded only if it is absent or damaged."""
    root = models_folder(model_dir)
    source = names.resolve(default_model(model_dir) if name is None else name)
    if isinstance(source, Path):
        return LocalModel(str(source), _fingerprint(source), source, _graphs_folder(source, root))
    with explaining_disk_errors(f"keep the model {source.name}", root):
        for folder in (root / source.key, _bundled(source)):
            if revision := _trusted_revision(folder):
                return LocalModel(source.name, revision, folder, _graphs_folder(source, root))
        with locked(root / LOCKS / source.key, lambda: listener(_progress_elsewhere(source, root / source.key))):
            revision = _complete(source, root / source.key, listener)
    return LocalModel(source.name, revision, root / source.key, _graphs_folder(source, root))


def list_models(model_dir: Path | None) -> list[ListedModel]:
    """Every named model, here or not, then the other repositories and the folders that take room here."""
    root = models_folder(model_dir)
    repositories = {source.key: source for source in (_catalogued(model.name) for model in MODELS)}
    with explaining_disk_errors("list the models", root):
        for source in _repositories_in(root):
            repositories.setdefault(source.key, source)
        return [*(_listed(source, root) for source in repositories.values()), *_listed_folders(root)]


def remove_model(name: str, model_dir: Path | None) -> int:
    """Delete a download and its graphs, or only the graphs of a user's folder. Returns the bytes freed."""
    root = models_folder(model_dir)
    gone = Path(name).resolve()  # a folder may have been deleted before its graphs
    is_gone = not named_model(name) and _graphs_folder(gone, root).exists() and not gone.exists()
    source = gone if is_gone else names.resolve(name)
    label = str(source) if isinstance(source, Path) else source.name
    graphs = _graphs_folder(source, root)
    folders = [graphs] if isinstance(source, Path) else [graphs, root / source.key]
    if not any(folder.exists() for folder in folders):
        raise ModelError(f"There is nothing of {label} in {root}: `offscribe models list` shows what is there.")

    def refuse() -> None:
        raise ModelError(f"{label} is being downloaded or prepared: stop that, or wait, and remove it then.")

    with explaining_disk_errors(f"remove {label}", root), locked(root / LOCKS / graphs.name, refuse):
        if isinstance(source, Repository) and _is_link(root / source.key):
            (root / source.key).unlink()  # what it leads to is the user's own
        before = sum(map(folder_bytes, folders))
        if graphs.exists():
            shutil.rmtree(graphs)
        if isinstance(source, Repository):
            _remove_checkpoint(root / source.key)
        return before - sum(map(folder_bytes, folders))


def _catalogued(name: str) -> Repository:
    source = names.repository(name)
    assert source is not None
    return source


def _bundled(source: Repository) -> Path:
    return asset("models") / source.key


def _graphs_folder(source: Repository | Path, root: Path) -> Path:
    if isinstance(source, Repository):
        return root / GRAPHS / source.key
    return root / GRAPHS / f"folder-{hashlib.sha256(os.fsencode(os.path.normcase(source))).hexdigest()[:12]}"


def _fingerprint(folder: Path) -> str:
    """A revision for files without a receipt. Samples catch a change that kept the size and the date."""
    digest = hashlib.sha256()
    for file in checked_files(folder):
        with (folder / file).open("rb") as stream:
            status = os.fstat(stream.fileno())
            digest.update(f"{file} {status.st_size} {status.st_mtime_ns}".encode())
            for position in range(0, status.st_size, max(4096, status.st_size // 32)):
                stream.seek(position)
                digest.update(stream.read(4096))
    return digest.hexdigest()[:16]


def _trusted_revision(folder: Path) -> str | None:
    """The revision of a checkpoint that raises no doubt, downloaded or placed by hand."""
    receipt = Receipt.load(folder)
    if not receipt:
        return _fingerprint(folder) if _looks_complete(folder) else None
    if not receipt.stamps or receipt.damaged_files(folder, thorough=False):
        return None
    if (current := receipt.redated(folder)) != receipt:  # as after a copy: spare the next start the reading
        with suppress(OSError):
            current.save(folder)
    return receipt.revision


def _looks_complete(folder: Path) -> bool:
    try:
        checked_files(folder)
    except ModelError:
        return False
    receipt = Receipt.load(folder)
    return receipt is None or all((folder / file).is_file() for file in receipt.sizes)


def _usable_folder(source: Repository, root: Path) -> Path | None:
    return next(filter(_looks_complete, (root / source.key, _bundled(source))), None)


def _complete(source: Repository, folder: Path, listener: Listener) -> str:
    if (receipt := Receipt.load(folder)) and not receipt.stamps and _looks_complete(folder):  # finished by hand
        _remove_download_notes(folder)
    if revision := _trusted_revision(folder):  # another process has fetched it meanwhile
        return revision
    if damaged := drop_damaged_files(folder):
        listener(ModelCode.FETCHING_AGAIN(file=damaged[0], model=source.name))

    from offscribe_recognizer.models.download import download

    download(source, folder, listener)
    return _trusted_revision(folder) or _fingerprint(folder)


def _progress_elsewhere(source: Repository, folder: Path) -> Progress:
    receipt, named = Receipt.load(folder), named_model(source.name)
    total = max(1, sum(receipt.sizes.values()) if receipt else named.download_bytes if named else 0)
    return Progress(Stage.DOWNLOADING, source.name, min(folder_bytes(folder), total - 1), total)


def _repositories_in(root: Path) -> Iterator[Repository]:
    for folder in sorted(root.glob("*--*")):
        receipt = Receipt.load(folder)
        source = names.repository(receipt.repository if receipt else folder.name.replace("--", "/"))
        if source and source.key == folder.name and (receipt or _looks_complete(folder)):
            yield source


def _listed(source: Repository, root: Path) -> ListedModel:
    named, folder = named_model(source.name), _usable_folder(source, root)
    return ListedModel(
        name=source.name,
        repository=source.id,
        good_for=named.good_for if named else "From Hugging Face",
        download_bytes=named.download_bytes if named else None,
        installed=folder is not None,
        disk_bytes=folder_bytes(root / source.key) + folder_bytes(_graphs_folder(source, root)),
        folder=folder,
    )


def _listed_folders(root: Path) -> Iterator[ListedModel]:
    for note in sorted((root / GRAPHS).glob(f"folder-*/{SOURCE_NOTE}")):
        folder = Path(os.fsdecode(note.read_bytes()))
        here = _looks_complete(folder)
        size = folder_bytes(note.parent)
        yield ListedModel(str(folder), None, "Your own folder", None, here, size, folder if here else None)


def _is_link(folder: Path) -> bool:
    """True for a Windows junction too."""
    return folder.resolve() != folder.parent.resolve() / folder.name


def _remove_checkpoint(folder: Path) -> None:
    """Delete the checkpoint's files by name, and leave whatever else someone keeps there."""
    receipt = Receipt.load(folder)
    files = [*USUAL_FILES, *(receipt.sizes if receipt else ())]
    with suppress(ModelError):
        files += checked_files(folder)
    for file in files:
        (folder / file).unlink(missing_ok=True)
    _remove_download_notes(folder)
    with suppress(OSError):
        folder.rmdir()


def _remove_download_notes(folder: Path) -> None:
    for path in (*folder.glob("*.part"), folder / RECEIPT):
        path.unlink(missing_ok=True)
