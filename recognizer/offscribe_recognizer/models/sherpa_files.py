"""The files of a folder in sherpa-onnx's Whisper layout, and a graph's metadata."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from offscribe_recognizer.core.errors import ModelError

_GRAPH = re.compile(r"(.*-|)(?:encoder|decoder)(?:\.int8)?\.onnx", re.DOTALL)
_SUFFIXES = {"fp32": ".onnx", "int8": ".int8.onnx"}
_GRAPH_FIELD, _METADATA_FIELD = 7, 14  # of an ONNX ModelProto
_VARINT, _SIZED = 0, 2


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
    return _GRAPH.fullmatch(file) is not None and not file.startswith("._")  # macOS leaves those in archives


def find_sherpa_files(folder: Path) -> SherpaFiles | None:
    """None if the folder has no such graphs. A damaged graph is passed over if its other precision is whole."""
    files = sorted(path.name for path in folder.iterdir())
    prefixes = sorted({_GRAPH.sub(r"\1", file) for file in files if is_sherpa_graph(file)})
    if not prefixes:
        return None
    if len(prefixes) > 1:
        names = ", ".join(prefix.removesuffix("-") or "one without a name" for prefix in prefixes)
        raise ModelError(f"{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own.")
    encoders, decoders = (_whole_graphs(folder, prefixes[0] + side) for side in ("encoder", "decoder"))
    tokens = next((folder / file for file in (f"{prefixes[0]}tokens.txt", "tokens.txt") if file in files), None)
    if tokens is None:
        raise ModelError(f"{folder} lacks {prefixes[0]}tokens.txt: copy in all of the model's files.")
    weights = (folder / file for file in files if file.startswith(prefixes[0]) and file.endswith((".weights", ".data")))
    return SherpaFiles(encoders, decoders, tokens, tuple(weights))


def read_metadata(path: Path) -> dict[str, str]:
    """Skips over the weights, where the onnx package would load them all."""
    metadata, has_graph = {}, False
    try:
        with path.open("rb") as file:
            if file.read(64).startswith(b"version https://git-lfs"):
                raise ModelError(f"{path} is only a Git LFS pointer: run `git lfs pull` in that folder.")
            for number, length in _fields(file):
                has_graph |= number == _GRAPH_FIELD
                if number == _METADATA_FIELD:
                    entry = BytesIO(file.read(length))
                    texts = {part: entry.read(size).decode(errors="replace") for part, size in _fields(entry)}
                    metadata[texts.get(1, "")] = texts.get(2, "")
    except OSError as error:
        raise ModelError(f"{path} cannot be read ({error.strerror}): check that file.") from error
    except ValueError:
        has_graph = False
    if not has_graph:
        raise ModelError(f"{path} is cut short or damaged: get that file again.")
    return metadata


def _whole_graphs(folder: Path, stem: str) -> dict[str, Path]:
    whole, flaw = {}, ModelError(f"{folder} lacks {stem}.onnx: copy in all of the model's files.")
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
