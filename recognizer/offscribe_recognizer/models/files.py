"""Which files make up a model, whether they look whole, and which family they belong to.

A model is a Transformers checkpoint, judged by the same rules in a folder and on the hub, or a folder in sherpa-onnx's
Whisper layout.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from offscribe_recognizer.core.errors import Message, ModelError
from offscribe_recognizer.models.catalogue import MODELS, NamedModel
from offscribe_recognizer.models.messages import ModelCode

CONFIG = "config.json"
GENERATION_CONFIG = "generation_config.json"
PROCESSOR_CONFIG = "processor_config.json"
WEIGHTS = "model.safetensors"
INDEX = "model.safetensors.index.json"
TOKENIZER = "tokenizer.json"
OLD_TOKENIZER = ("vocab.json", "merges.txt")

MAX_JSON_BYTES = 16 << 20

_OTHER_FORMATS = {
    "adapter_config.json": ModelCode.LORA_ADAPTER,
    "model.bin": ModelCode.CTRANSLATE2,
    "pytorch_model.bin": ModelCode.PYTORCH,
    "pytorch_model.bin.index.json": ModelCode.PYTORCH,
    "ggml-model.bin": ModelCode.WHISPER_CPP,
    "weights.npz": ModelCode.MLX,
    "weights.safetensors": ModelCode.MLX,
}
_LFS_POINTER = b"version https://git-lfs"
_DEFAULT_FAMILY = _SHERPA_FAMILY = "whisper"

_SHERPA_GRAPH = re.compile(r"(.*-|)(?:encoder|decoder)(?:\.int8)?\.onnx", re.DOTALL)
_SUFFIXES = {"fp32": ".onnx", "int8": ".int8.onnx"}
_GRAPH_FIELD, _METADATA_FIELD = 7, 14  # of an ONNX ModelProto
_VARINT, _SIZED = 0, 2


def usual_files(model: NamedModel | None) -> tuple[str, ...]:
    """What a checkpoint is expected to consist of, before the hub or its folder has been seen."""
    return CONFIG, model.settings_file if model else GENERATION_CONFIG, TOKENIZER, WEIGHTS


def family_of(folder: Path) -> str:
    """The name of the package in `families` that runs the model in this folder."""
    if sherpa_files(folder):
        return _SHERPA_FAMILY
    with _explaining_read_errors(folder):
        return _family(_FolderFiles(folder), str(folder))


def checked_files(folder: Path) -> list[str]:
    """The needed files of a folder, each of which looks whole."""
    if sherpa := sherpa_files(folder):
        return [path.name for path in sherpa.all]
    with _explaining_read_errors(folder):
        files = needed_files(_FolderFiles(folder), str(folder))
        for file in files:
            if flaw := find_flaw(folder / file):
                raise ModelError(flaw)
    return files


@contextmanager
def _explaining_read_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(ModelCode.FOLDER_UNREADABLE(folder=folder, reason=error.strerror)) from error


def find_flaw(path: Path, name: str | None = None) -> Message | None:
    """What a quick look shows to be wrong with a model's file. `name`, if given, stands for the path."""
    file = name or str(path)
    with path.open("rb") as stream:
        start = stream.read(64)
        if start.startswith(_LFS_POINTER):
            return ModelCode.LFS_POINTER(file=file)
        if start.lstrip().lower().startswith((b"<!doctype", b"<html")):
            return ModelCode.WEB_PAGE(file=file)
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
    return None if whole else ModelCode.FILE_DAMAGED(file=file)


def _tensor_bytes(header: bytes) -> int | None:
    try:
        tensors = json.loads(header)
        return int(max(entry["data_offsets"][1] for name, entry in tensors.items() if name != "__metadata__"))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        return None


# Transformers checkpoints


class CheckpointFiles(Protocol):
    def has(self, file: str) -> bool: ...

    def read(self, file: str) -> bytes:
        """The start of a file: all of it up to `MAX_JSON_BYTES`."""


class _FolderFiles:
    def __init__(self, path: Path) -> None:
        self._path = path

    def has(self, file: str) -> bool:
        return (self._path / file).is_file()

    def read(self, file: str) -> bytes:
        with (self._path / file).open("rb") as stream:
            return stream.read(MAX_JSON_BYTES)


def needed_files(source: CheckpointFiles, name: str) -> list[str]:
    """The files to read, small ones first, or a ModelError that says why this is not a usable checkpoint."""
    family = _family(source, name)
    weights = _weights(source, name)
    settings = next(model.settings_file for model in MODELS if model.family == family)
    optional = [settings] if source.has(settings) else []
    return [CONFIG, *optional, *_tokenizer(source, name), *weights]


def _family(source: CheckpointFiles, name: str) -> str:
    """The catalogue's family with whose name the `model_type` starts. Of several, the longest."""
    if not source.has(CONFIG):
        _refuse_other_formats(source, name)
        raise ModelError(ModelCode.NO_CONFIG(model=name))
    model_type = _read_object(source, CONFIG, name).get("model_type", _DEFAULT_FAMILY)
    families = [model.family for model in MODELS if model.family and str(model_type).startswith(model.family)]
    if not families:
        raise ModelError(ModelCode.UNKNOWN_FAMILY(model=name, model_type=model_type))
    return max(families, key=len)


def _weights(source: CheckpointFiles, name: str) -> list[str]:
    if source.has(WEIGHTS):
        return [WEIGHTS]
    if not source.has(INDEX):
        _refuse_other_formats(source, name)
        raise ModelError(ModelCode.NO_WEIGHTS(model=name))
    places = _read_object(source, INDEX, name).get("weight_map")
    if not isinstance(places, dict) or not places or not all(map(_is_shard_name, places.values())):
        raise ModelError(ModelCode.BAD_INDEX(model=name, file=INDEX))
    shards = sorted(set(places.values()))
    for shard in shards:
        if not source.has(shard):
            raise ModelError(ModelCode.NO_SHARD(model=name, file=shard))
    return [INDEX, *shards]


def _is_shard_name(value: object) -> bool:
    # The name becomes a path on this computer, so it may not lead out of the folder.
    return isinstance(value, str) and re.fullmatch(r"\w[\w.-]{0,120}\.safetensors", value, re.ASCII) is not None


def _tokenizer(source: CheckpointFiles, name: str) -> list[str]:
    if source.has(TOKENIZER):
        return [TOKENIZER]
    if all(map(source.has, OLD_TOKENIZER)):
        return list(OLD_TOKENIZER)
    raise ModelError(ModelCode.NO_TOKENIZER(model=name))


def _refuse_other_formats(source: CheckpointFiles, name: str) -> None:
    for file, code in _OTHER_FORMATS.items():
        if source.has(file):
            raise ModelError(code(model=name))


def _read_object(source: CheckpointFiles, file: str, name: str) -> dict[str, Any]:
    try:
        content = json.loads(source.read(file))
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise ModelError(ModelCode.NOT_JSON(model=name, file=file))
    return content


# sherpa-onnx's layout


@dataclass(frozen=True)
class SherpaFiles:
    encoders: dict[str, Path]  # by precision; each has at least one
    decoders: dict[str, Path]
    tokens: Path
    weights: tuple[Path, ...]  # those that large graphs keep beside them

    @property
    def all(self) -> list[Path]:
        return [self.tokens, *self.encoders.values(), *self.decoders.values(), *self.weights]

    @property
    def precisions(self) -> list[str]:
        return [precision for precision in _SUFFIXES if precision in self.encoders | self.decoders]

    def graphs(self, precision: str) -> tuple[Path, Path]:
        """The encoder and the decoder, each in this precision if the folder has it so."""
        encoder, decoder = (side.get(precision) or next(iter(side.values())) for side in (self.encoders, self.decoders))
        return encoder, decoder


def is_sherpa_graph(file: str) -> bool:
    return _SHERPA_GRAPH.fullmatch(file) is not None and not file.startswith("._")  # macOS leaves those in archives


def sherpa_files(folder: Path) -> SherpaFiles | None:
    """Those of a folder in sherpa-onnx's layout. A checkpoint wins over graphs that were exported beside it."""
    try:
        return None if any(map(_FolderFiles(folder).has, (WEIGHTS, INDEX))) else _find_sherpa_files(folder)
    except OSError:
        return None


def _find_sherpa_files(folder: Path) -> SherpaFiles | None:
    """None if the folder has no such graphs. A damaged graph is passed over if its other precision is whole."""
    files = sorted(path.name for path in folder.iterdir())
    prefixes = sorted({_SHERPA_GRAPH.sub(r"\1", file) for file in files if is_sherpa_graph(file)})
    if not prefixes:
        return None
    if len(prefixes) > 1:
        names = [prefix.removesuffix("-") for prefix in prefixes]
        code = ModelCode.SEVERAL_MODELS if all(names) else ModelCode.SEVERAL_MODELS_ONE_UNNAMED
        raise ModelError(code(folder=folder, names=", ".join(filter(None, names))))
    encoders, decoders = (_whole_graphs(folder, prefixes[0] + side) for side in ("encoder", "decoder"))
    tokens = next((folder / file for file in (f"{prefixes[0]}tokens.txt", "tokens.txt") if file in files), None)
    if tokens is None:
        raise ModelError(ModelCode.NO_FILE(folder=folder, file=f"{prefixes[0]}tokens.txt"))
    weights = (folder / file for file in files if file.startswith(prefixes[0]) and file.endswith((".weights", ".data")))
    return SherpaFiles(encoders, decoders, tokens, tuple(weights))


def read_metadata(path: Path) -> dict[str, str]:
    """A graph's metadata. It skips the weights, which the onnx package would load."""
    metadata, has_graph = {}, False
    try:
        with path.open("rb") as file:
            if file.read(64).startswith(_LFS_POINTER):
                raise ModelError(ModelCode.LFS_POINTER(file=path))
            for number, length in _fields(file):
                has_graph |= number == _GRAPH_FIELD
                if number == _METADATA_FIELD:
                    entry = BytesIO(file.read(length))
                    texts = {part: entry.read(size).decode(errors="replace") for part, size in _fields(entry)}
                    metadata[texts.get(1, "")] = texts.get(2, "")
    except OSError as error:
        raise ModelError(ModelCode.FILE_UNREADABLE(file=path, reason=error.strerror)) from error
    except ValueError:
        has_graph = False
    if not has_graph:
        raise ModelError(ModelCode.FILE_DAMAGED(file=path))
    return metadata


def _whole_graphs(folder: Path, stem: str) -> dict[str, Path]:
    whole, flaw = {}, ModelError(ModelCode.NO_FILE(folder=folder, file=f"{stem}.onnx"))
    for precision, suffix in _SUFFIXES.items():
        if (path := folder / f"{stem}{suffix}").is_file():
            try:
                read_metadata(path)
                whole[precision] = path
            except ModelError as error:
                flaw = error
    if not whole:
        raise flaw
    return whole


def _fields(stream: BinaryIO) -> Iterator[tuple[int, int]]:
    """The number and length of each protobuf field that has one, with the stream at its content."""
    end, at = stream.seek(0, 2), 0
    while stream.seek(at) < end:
        number, kind = divmod(_varint(stream), 8)
        value, at = _varint(stream), stream.tell()
        if kind == _VARINT and number:
            continue
        if kind != _SIZED or at + value > end:
            raise ValueError("not a whole ONNX model")
        yield number, value
        at += value


def _varint(stream: BinaryIO) -> int:
    value = 0
    for shift in range(0, 70, 7):
        (byte,) = stream.read(1)
        value |= (byte & 127) << shift
        if byte < 128:
            return value
    raise ValueError("a number without end")
