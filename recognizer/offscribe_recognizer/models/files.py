"""Which files make up a checkpoint. The same rules judge a folder and a repository on the hub."""

import json
import re
from pathlib import Path
from typing import Any, Protocol

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.sherpa_files import SherpaFiles, find_sherpa_files

CONFIG = "config.json"
GENERATION_CONFIG = "generation_config.json"
WEIGHTS = "model.safetensors"
INDEX = "model.safetensors.index.json"
TOKENIZER = "tokenizer.json"
OLD_TOKENIZER = ("vocab.json", "merges.txt")
USUAL_FILES = (CONFIG, GENERATION_CONFIG, TOKENIZER, WEIGHTS)

MAX_JSON_BYTES = 16 << 20

_ORIGINAL = "use the Transformers model that it was made from"
_CONVERT = "save it with Transformers' save_pretrained, which writes model.safetensors"
_OTHER_FORMATS = (
    ("adapter_config.json", "is only a LoRA adapter: merge it into its base model, and use the merged folder"),
    ("model.bin", f"is a CTranslate2 (faster-whisper) model, which Offscribe cannot read: {_ORIGINAL}"),
    ("pytorch_model.bin", f"has its weights only as PyTorch .bin files: {_CONVERT}"),
    ("pytorch_model.bin.index.json", f"has its weights only as PyTorch .bin files: {_CONVERT}"),
    ("ggml-model.bin", f"is a whisper.cpp model, which Offscribe cannot read: {_ORIGINAL}"),
    ("weights.npz", f"is an MLX model, which Offscribe cannot read: {_ORIGINAL}"),
    ("weights.safetensors", f"is an MLX model, which Offscribe cannot read: {_ORIGINAL}"),
)


class Source(Protocol):
    def has(self, file: str) -> bool: ...

    def read(self, file: str) -> bytes:
        """The start of a file: all of it up to `MAX_JSON_BYTES`."""


class MissingConfig(ModelError):
    """There is nothing that looks like a model."""


def needed_files(source: Source, name: str) -> list[str]:
    """The files to read, small ones first, or a ModelError that says why this is not a usable checkpoint."""
    if not source.has(CONFIG):
        _refuse_other_formats(source, name)
        raise MissingConfig(f"{name} has no {CONFIG}: choose the folder that holds {CONFIG} and {WEIGHTS}.")
    kind = _read_object(source, CONFIG, name).get("model_type", "whisper")
    if kind != "whisper":
        raise ModelError(f"{name} is a {kind!r} model, and Offscribe runs only Whisper models: try small.")
    weights = _weights(source, name)
    optional = [GENERATION_CONFIG] if source.has(GENERATION_CONFIG) else []
    return [CONFIG, *optional, *_tokenizer(source, name), *weights]


def _weights(source: Source, name: str) -> list[str]:
    if source.has(WEIGHTS):
        return [WEIGHTS]
    if not source.has(INDEX):
        _refuse_other_formats(source, name)
        raise ModelError(f"{name} has no {WEIGHTS}: use a Whisper model in the Transformers safetensors format.")
    places = _read_object(source, INDEX, name).get("weight_map")
    if not isinstance(places, dict) or not places or not all(map(_is_shard_name, places.values())):
        raise ModelError(f"{name}: {INDEX} does not list the files with the weights; get the model again.")
    shards = sorted(set(places.values()))
    for shard in shards:
        if not source.has(shard):
            raise ModelError(f"{name} lacks {shard}, a part of its weights: get the model again.")
    return [INDEX, *shards]


def _is_shard_name(value: object) -> bool:
    # The name becomes a path on this computer, so it may not lead out of the folder.
    return isinstance(value, str) and re.fullmatch(r"\w[\w.-]{0,120}\.safetensors", value, re.ASCII) is not None


def _tokenizer(source: Source, name: str) -> list[str]:
    if source.has(TOKENIZER):
        return [TOKENIZER]
    if all(map(source.has, OLD_TOKENIZER)):
        return list(OLD_TOKENIZER)
    raise ModelError(
        f"{name} has no {TOKENIZER} (nor vocab.json and merges.txt): "
        f"put its files in a folder with the {TOKENIZER} of the model that it was trained from."
    )


def _refuse_other_formats(source: Source, name: str) -> None:
    for file, verdict in _OTHER_FORMATS:
        if source.has(file):
            raise ModelError(f"{name} {verdict}.")


def _read_object(source: Source, file: str, name: str) -> dict[str, Any]:
    try:
        content = json.loads(source.read(file))
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise ModelError(f"{name}: {file} is damaged (it is not a JSON object); get that file again.")
    return content


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def has(self, file: str) -> bool:
        return (self._path / file).is_file()

    def read(self, file: str) -> bytes:
        with (self._path / file).open("rb") as stream:
            return stream.read(MAX_JSON_BYTES)


def sherpa_files(folder: Path) -> SherpaFiles | None:
    """Those of a folder in sherpa-onnx's layout. A checkpoint wins over graphs that were exported beside it."""
    try:
        return None if any(map(_Folder(folder).has, (WEIGHTS, INDEX))) else find_sherpa_files(folder)
    except OSError:
        return None


def checked_files(folder: Path) -> list[str]:
    """The needed files of a folder, each of which looks whole."""
    if sherpa := sherpa_files(folder):
        return [path.name for path in sherpa.all]
    try:
        files = needed_files(_Folder(folder), str(folder))
        for file in files:
            if flaw := find_flaw(folder / file, file):
                raise ModelError(f"{folder / file} {flaw}.")
    except OSError as error:
        raise ModelError(f"Cannot read the model in {folder}: {error.strerror}.") from error
    return files


def find_flaw(path: Path, file: str) -> str | None:
    """What a glance shows to be wrong with `path` as the checkpoint's `file`, with the remedy."""
    with path.open("rb") as stream:
        start = stream.read(64)
        if start.startswith(b"version https://git-lfs"):
            return "is only a Git LFS pointer: run `git lfs pull` in that folder"
        if start.lstrip().lower().startswith((b"<!doctype", b"<html")):
            return "is a web page, not the file itself: download it with the page's download button"
        size = stream.seek(0, 2)
        if file.endswith(".safetensors"):
            stream.seek(8)
            length = int.from_bytes(start[:8], "little")
            whole = _tensor_bytes(stream.read(min(length, MAX_JSON_BYTES))) == size - 8 - length
        elif file.endswith(".json"):
            stream.seek(max(0, size - 64))
            whole = b"}" in stream.read()[-8:] and b"{" in start
        else:
            whole = size > 0
    return None if whole else "is cut short or damaged: get that file again"


def _tensor_bytes(header: bytes) -> int | None:
    try:
        tensors = json.loads(header)
        return int(max(entry["data_offsets"][1] for name, entry in tensors.items() if name != "__metadata__"))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        return None
