"""The models on this computer: finding, fetching, listing, copying and removing them."""

import difflib
import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from offscribe_recognizer.core.errors import Message, ModelError, UsageError
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.options import MIXED, Options
from offscribe_recognizer.core.progress import Event, Listener, Progress, Stage, ignore
from offscribe_recognizer.models import disk, hub_cache
from offscribe_recognizer.models.catalogue import (
    AUTO,
    DEFAULT,
    MODELS,
    SPEAKER_MODELS,
    SPEECH_MODELS,
    ModelPurpose,
    NamedModel,
    Repository,
    named_model,
    purpose_of,
    repository,
)
from offscribe_recognizer.models.choice import best_model, detector_model
from offscribe_recognizer.models.files import (
    CONFIG,
    INDEX,
    WEIGHTS,
    checked_files,
    family_of,
    find_flaw,
    is_sherpa_graph,
    usual_files,
)
from offscribe_recognizer.models.messages import DiskAction, ModelCode

GRAPHS = "graphs"
LOCKS = ".locks"
SOURCE_NOTE = "source.txt"  # among the graphs of a user's folder: which folder that is

_ADDRESS = re.compile(r"https?://(?:www\.)?(?:huggingface|hf)\.co/([^/?#]+/[^/?#]+)(?:/tree/([^/?#]+))?/?(?:\?.*)?")
_CATALOGUED = {row.name: Repository.catalogued(row.name, row.repository) for row in MODELS if row.repository}


@dataclass(frozen=True)
class LocalModel:
    name: str
    revision: str  # empty for a model of several parts
    folder: Path  # the checkpoint, or the parts' folders
    graphs_folder: Path  # inside the models folder; `prepared` keeps each variant below it

    @property
    def is_download(self) -> bool:
        """As against a bundled model, or the user's own folder or a link to it."""
        return self.folder == self.graphs_folder.parents[1] / self.graphs_folder.name and not _is_link(self.folder)


@dataclass(frozen=True)
class ListedModel:
    name: str
    repository: str | None  # None for a user's folder, and for a model of several parts
    good_for: str
    download_bytes: int | None
    installed: bool  # usable without the network
    disk_bytes: int  # what removing it would free: the download, finished or not, and its graphs
    folder: Path | None  # if installed
    purpose: ModelPurpose = ModelPurpose.SPEECH
    spare_bytes: int = 0  # what freeing its weights would give back
    weights_freed: bool = False
    credit: str = ""

    @property
    def is_own_folder(self) -> bool:
        return self.repository is None and self.download_bytes is None


def models_folder(model_dir: Path | None) -> Path:
    chosen = model_dir or os.environ.get("OFFSCRIBE_MODELS")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("offscribe", appauthor=False) / "models"


def default_model(model_dir: Path | None) -> str:
    """Small if it is here, else the model that came with the installer, else small."""
    if _usable_folder(_CATALOGUED[DEFAULT], models_folder(model_dir)):
        return DEFAULT
    return next((name for name, source in _CATALOGUED.items() if _looks_complete(_bundled(source))), DEFAULT)


def installed_models(model_dir: Path | None) -> set[str]:
    """The catalogue's speech models that are usable without the network."""
    root = models_folder(model_dir)
    return {name for name, source in _CATALOGUED.items() if _usable_folder(source, root)}


def is_automatic(name: str | None) -> bool:
    return name is not None and name.strip().lower() == AUTO


def canonical_name(name: str) -> str:
    """One spelling for each value of `--model`: auto, a short name, a repository id or a folder's full path."""
    if is_automatic(name):
        return AUTO
    source = _resolve(name)
    return str(source) if isinstance(source, Path) else source.name


def single_model(name: str | None, model_dir: Path | None) -> str:
    """The canonical name of one real model, for work without a recording. For auto it is the best that is here."""
    if is_automatic(name):
        return best_model(installed_models(model_dir), Options()).name
    return default_model(model_dir) if name is None else canonical_name(name)


def missing_models(name: str | None, model_dir: Path | None, options: Options) -> list[str]:
    """What transcribing with these options would download: the model, and one to detect the language for it."""
    installed, automatic = installed_models(model_dir), is_automatic(name)
    name = best_model(installed, options).name if automatic else single_model(name, model_dir)
    source = _resolve(name)
    folder = source if isinstance(source, Path) else _usable_folder(source, models_folder(model_dir))
    row = named_model(name) or (folder and next(one for one in MODELS if one.family == family_of(folder)))
    cannot_tell = row and (not row.detects_language or (automatic and row.english_only))
    needs_detector = cannot_tell and options.language in (None, MIXED)
    detectors = {detector_model(installed)} - installed if needs_detector else set()
    return [*([] if folder else [name]), *detectors]


def fetch_model(
    name: str | None, model_dir: Path | None, listener: Listener = ignore, purpose: ModelPurpose = ModelPurpose.SPEECH
) -> LocalModel:
    """The model's files, downloaded only if they are absent or damaged. A row of another purpose is an unknown name."""
    root = models_folder(model_dir)
    name = single_model(name, model_dir) if name is None or is_automatic(name) else name
    if (named := named_model(name, purpose)) and named.parts:
        return _fetch_parts(named, root, listener)
    source = _resolve(name)
    if isinstance(source, Path):
        return LocalModel(str(source), _fingerprint(source), source, _graphs_folder(source, root))
    with disk.explaining_disk_errors(DiskAction.KEEP_MODEL(model=source.name), root):
        for folder in (root / source.key, _bundled(source)):
            if revision := _trusted_revision(folder):
                return LocalModel(source.name, revision, folder, _graphs_folder(source, root))
        with disk.locked(root / LOCKS / source.key, lambda: listener(_progress_elsewhere(source, root / source.key))):
            revision = _complete_checkpoint(source, root / source.key, listener)
    return LocalModel(source.name, revision, root / source.key, _graphs_folder(source, root))


def list_models(model_dir: Path | None, purpose: ModelPurpose | None = ModelPurpose.SPEECH) -> list[ListedModel]:
    """The models of one purpose, or with None of all.

    First come the named checkpoints, here or not, then the other repositories and the user's folders that use space
    here, then the models of several parts.
    """
    root = models_folder(model_dir)
    repositories = {source.key: source for source in _CATALOGUED.values()}
    with disk.explaining_disk_errors(DiskAction.LIST_MODELS(), root):
        for source in _repositories_in(root):
            repositories.setdefault(source.key, source)
        models = [*(_listed_checkpoint(source, root) for source in repositories.values()), *_listed_folders(root)]
        models += [_listed_parts(named, root) for named in MODELS if named.parts]
    return [model for model in models if purpose in (None, model.purpose)]


def remove_model(name: str, model_dir: Path | None) -> int:
    """Delete a download and its graphs, or only the graphs of a user's folder. Returns the bytes freed."""
    root = models_folder(model_dir)
    if (named := named_model(name, purpose_of(name))) and named.parts:
        return _remove_parts(named, root)
    gone = Path(name).resolve()  # a folder may have been deleted before its graphs
    is_gone = not named and _graphs_folder(gone, root).exists() and not gone.exists()
    source = gone if is_gone else _resolve(name)
    label = str(source) if isinstance(source, Path) else source.name
    graphs = _graphs_folder(source, root)
    folders = [graphs] if isinstance(source, Path) else [graphs, root / source.key]
    if not any(folder.exists() for folder in folders):
        raise ModelError(ModelCode.NOTHING_TO_REMOVE(model=label, folder=root))
    with removal(root, graphs.name, DiskAction.REMOVE_MODEL(model=label), ModelCode.BUSY(model=label)):
        if isinstance(source, Repository) and _is_link(root / source.key):
            (root / source.key).unlink()  # what it leads to is the user's own
        before = sum(map(disk.folder_bytes, folders))
        if graphs.exists():
            shutil.rmtree(graphs)
        if isinstance(source, Repository):
            _remove_checkpoint(root / source.key)
        return before - sum(map(disk.folder_bytes, folders))


def copy_models(model_dir: Path | None, target: Path, listener: Listener = ignore) -> list[str]:
    """Copy the downloads that `target` lacks, and return their names. Their graphs are built again there."""
    root = models_folder(model_dir)
    folders = {model.name: model.folder for model in list_models(model_dir, None) if not model.is_own_folder}
    wanted = {name: at for name, at in folders.items() if at and at.parent == root and not (target / at.name).exists()}
    total, done = sum(map(disk.folder_bytes, wanted.values())), 0

    def copy(source: str, destination: str) -> None:
        nonlocal done
        with Path(source).open("rb") as old, Path(destination).open("wb") as new:
            while block := old.read(1 << 22):
                done += new.write(block)
                listener(Progress(Stage.DOWNLOADING, "", done, total))
        shutil.copystat(source, destination)

    with disk.explaining_disk_errors(DiskAction.KEEP_MODELS(), target):
        target.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(target).free < total:
            raise disk.disk_full(DiskAction.KEEP_MODELS(), target, total)
        for folder in wanted.values():
            unfinished = target / ".copying"
            try:
                shutil.copytree(folder, unfinished, copy_function=copy, dirs_exist_ok=True)
                unfinished.rename(target / folder.name)
            finally:
                shutil.rmtree(unfinished, ignore_errors=True)
    return list(wanted)


@contextmanager
def removal(root: Path, lock: str, action: Message, busy: Message) -> Iterator[None]:
    def refuse() -> None:
        raise ModelError(busy)

    with disk.explaining_disk_errors(action, root), disk.locked(root / LOCKS / lock, refuse):
        yield


def _resolve(name: str) -> Repository | Path:
    """What a value of `--model` means. A short name wins over a folder of that name, and a folder over an id."""
    text = name.strip()
    if address := _ADDRESS.fullmatch(text):
        text = address[1] if address[2] in (None, "main") else f"{address[1]}@{address[2]}"
    if "/" not in text and (short := repository(text)):
        return short
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if text and not address and os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name too long)
        if path.is_dir():
            return path.resolve()
        if path.name in (CONFIG, WEIGHTS, INDEX) or is_sherpa_graph(path.name):
            return path.parent.resolve()
        raise ModelError(ModelCode.NOT_A_FOLDER(path=path))
    if found := repository(text):
        return found
    if "/" in text or "\\" in text:
        raise ModelError(ModelCode.NO_FOLDER(name=text))
    known = [spelling for model in SPEECH_MODELS for spelling in (model.name, *model.aliases)]
    close = difflib.get_close_matches(text.lower().removeprefix("whisper-"), known, 1)
    raise ModelError(ModelCode.MISSPELT(name=text, guess=close[0]) if close else ModelCode.UNKNOWN(name=text))


# Checkpoints: a repository's files in one folder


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
    """The revision of a checkpoint that looks whole, whether downloaded or placed by hand."""
    receipt = disk.Receipt.load(folder)
    if not receipt:
        return _fingerprint(folder) if _looks_complete(folder) else None
    if not receipt.stamps or receipt.damaged_files(folder, thorough=False):
        return None
    if (current := receipt.redated(folder)) != receipt:  # as after a copy: spare the next start the reading
        with suppress(OSError):
            current.save(folder)
    return receipt.revision


def _looks_complete(folder: Path) -> bool:
    receipt = disk.Receipt.load(folder)
    if receipt and receipt.freed:
        return all((folder / file).is_file() for file in receipt.stamps)
    try:
        checked_files(folder)
    except ModelError:
        return False
    return receipt is None or all((folder / file).is_file() for file in receipt.sizes)


def _usable_folder(source: Repository, root: Path) -> Path | None:
    return next(filter(_looks_complete, (root / source.key, _bundled(source))), None)


def _complete_checkpoint(source: Repository, folder: Path, listener: Listener) -> str:
    if (receipt := disk.Receipt.load(folder)) and not receipt.stamps and _looks_complete(folder):  # finished by hand
        _remove_download_notes(folder)
    if revision := _trusted_revision(folder):  # another process has fetched it meanwhile
        return revision
    if damaged := disk.drop_damaged_files(folder):
        listener(ModelCode.FETCHING_AGAIN(file=damaged[0], model=source.name))

    if not hub_cache.adopt(source, folder):
        from offscribe_recognizer.models.download import download

        download(source, folder, listener)
    return _trusted_revision(folder) or _fingerprint(folder)


def _progress_elsewhere(source: Repository, folder: Path) -> Progress:
    receipt, named = disk.Receipt.load(folder), named_model(source.name)
    total = max(1, sum(receipt.sizes.values()) if receipt else named.download_bytes if named else 0)
    return Progress(Stage.DOWNLOADING, source.name, min(disk.folder_bytes(folder), total - 1), total)


def _repositories_in(root: Path) -> Iterator[Repository]:
    for folder in sorted(root.glob("*--*")):
        receipt = disk.Receipt.load(folder)
        owner_and_name, at, revision = folder.name.replace("--", "/").partition("@")
        source = repository((receipt.repository if receipt else owner_and_name) + at + revision)
        if source and source.key == folder.name and (receipt or _looks_complete(folder)):
            yield source


def _listed_checkpoint(source: Repository, root: Path) -> ListedModel:
    named, folder = named_model(source.name), _usable_folder(source, root)
    receipt = disk.Receipt.load(root / source.key)
    return ListedModel(
        name=source.name,
        repository=source.id,
        good_for=named.good_for if named else "From Hugging Face",
        download_bytes=named.download_bytes if named else None,
        installed=folder is not None,
        disk_bytes=disk.folder_bytes(root / source.key) + disk.folder_bytes(_graphs_folder(source, root)),
        folder=folder,
        spare_bytes=receipt.weight_bytes if receipt and not _is_link(root / source.key) else 0,
        weights_freed=bool(receipt and receipt.freed),
        credit=named.credit if named else "",
    )


def _listed_folders(root: Path) -> Iterator[ListedModel]:
    for note in sorted((root / GRAPHS).glob(f"folder-*/{SOURCE_NOTE}")):
        folder = Path(os.fsdecode(note.read_bytes()))
        here = _looks_complete(folder)
        size = disk.folder_bytes(note.parent)
        yield ListedModel(str(folder), None, "Your own folder", None, here, size, folder if here else None)


def _is_link(folder: Path) -> bool:
    """True for a Windows junction too."""
    return folder.resolve() != folder.parent.resolve() / folder.name


def _remove_checkpoint(folder: Path) -> None:
    """Delete the checkpoint's files by name, and leave whatever else someone keeps there."""
    receipt = disk.Receipt.load(folder)
    files = [*usual_files(None), *(receipt.sizes if receipt else ())]
    with suppress(ModelError):
        files += checked_files(folder)
    for file in files:
        (folder / file).unlink(missing_ok=True)
    _remove_download_notes(folder)
    with suppress(OSError):
        folder.rmdir()


def _remove_download_notes(folder: Path) -> None:
    for path in (*folder.glob("*.part"), folder / disk.RECEIPT):
        path.unlink(missing_ok=True)


# Models of several parts: one file from each of several repositories, each in a folder of its own


def fetch_speaker_models(own_folder: Path | None, model_dir: Path | None, listener: Listener = ignore) -> list[Path]:
    """The segmentation model and the embedding model, from the user's own folder if there is one."""
    if own_folder is None:
        fetch_model(SPEAKER_MODELS.name, model_dir, listener, ModelPurpose.SPEAKERS)
        return _part_files(SPEAKER_MODELS, models_folder(model_dir))
    paths = check_speaker_folder(own_folder)
    with disk.explaining_disk_errors(DiskAction.READ_SPEAKER_MODELS(), own_folder):
        if flaw := next(filter(None, map(find_flaw, paths)), None):
            raise ModelError(flaw)
    return paths


def check_speaker_folder(folder: Path) -> list[Path]:
    """The files of a user's own folder of speaker models, all of which must be there."""
    paths = [folder.absolute() / f"{part.name}.onnx" for part in SPEAKER_MODELS.parts]
    with disk.explaining_disk_errors(DiskAction.READ_SPEAKER_MODELS(), folder):
        if missing := [path.name for path in paths if not path.is_file()]:
            raise UsageError(ModelCode.NO_SPEAKER_FILE(file=missing[0], folder=folder))
    return paths


def _part_files(model: NamedModel, root: Path) -> list[Path]:
    return [root / model.name / part.name / part.file for part in model.parts]


def _fetch_parts(model: NamedModel, root: Path, listener: Listener) -> LocalModel:
    waiting = Progress(Stage.DOWNLOADING, model.name, 0, model.download_bytes)
    with disk.explaining_disk_errors(DiskAction.KEEP_SPEAKER_MODELS(), root):
        if not all(map(_is_whole_part, _part_files(model, root))):
            with disk.locked(root / LOCKS / model.name, lambda: listener(waiting)):
                _complete_parts(model, root, listener)
    return LocalModel(model.name, "", root / model.name, root / GRAPHS / model.name)


def _is_whole_part(path: Path) -> bool:
    """Downloaded and unchanged, or placed by hand."""
    receipt = disk.Receipt.load(path.parent)
    return path.is_file() and not (receipt.damaged_files(path.parent, thorough=True) if receipt else find_flaw(path))


def _complete_parts(model: NamedModel, root: Path, listener: Listener) -> None:
    from offscribe_recognizer.models.download import download

    done, total = 0, model.download_bytes

    def as_one_download(event: Event) -> None:
        if isinstance(event, Progress):
            listener(Progress(Stage.DOWNLOADING, model.name, min(done + event.done, total), total))

    for part, path in zip(model.parts, _part_files(model, root), strict=True):
        if not _is_whole_part(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.drop_damaged_files(path.parent)
            source = Repository.catalogued(f"{model.name} ({part.name})", part.repository)
            download(source, path.parent, as_one_download, [part.file])
        done += path.stat().st_size


def _listed_parts(model: NamedModel, root: Path) -> ListedModel:
    here, folder = all(path.is_file() for path in _part_files(model, root)), root / model.name
    size = disk.folder_bytes(folder)
    return ListedModel(
        model.name, None, model.good_for, model.download_bytes, here, size, folder if here else None, model.purpose
    )


def _remove_parts(model: NamedModel, root: Path) -> int:
    """Whatever else someone keeps in their folders stays."""
    if not (before := disk.folder_bytes(root / model.name)):
        raise ModelError(ModelCode.NOTHING_TO_REMOVE(model=model.name, folder=root))
    with removal(root, model.name, DiskAction.REMOVE_SPEAKER_MODELS(), ModelCode.SPEAKER_MODELS_BUSY()):
        for path in _part_files(model, root):
            path.unlink(missing_ok=True)
            _remove_download_notes(path.parent)
            with suppress(OSError):
                path.parent.rmdir()
        return before - disk.folder_bytes(root / model.name)
