"""A checkpoint's tensors, one at a time.

Read directly: the safetensors library's NumPy side has no bfloat16, and maps whole files into memory.
"""

import json
import math
import re
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.errors import Code, ModelError
from offscribe_recognizer.models.disk import Receipt
from offscribe_recognizer.models.files import checked_files
from offscribe_recognizer.models.messages import ModelCode

Floats = NDArray[np.float32]

_STORED_AS = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
# Transformers' own prefix, and those that torch.compile and distributed training leave.
_PREFIXES = re.compile(r"^((model|module|_orig_mod)\.)+")


class TensorCode(Code):
    DAMAGED = "{path} is missing or damaged: get that file again."
    UNREADABLE = "{path} cannot be read ({cause}): check that its disk is there."
    CUT_OFF = "{path}: the file is cut off; fetch the model again."
    NOT_FINITE = "{path}: {tensor} holds NaN or infinity, so the file or its training went wrong."
    QUANTISED = "{path} is quantised ({dtype}): use the fp32, fp16 or bf16 model it came from."
    UNMERGED_ADAPTER = "{folder} holds a LoRA adapter that is not merged: merge it, and save it again."


@dataclass(frozen=True)
class StoredTensor:
    name: str
    path: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    @property
    def is_float(self) -> bool:
        return self.dtype in _STORED_AS

    def read(self, rows: slice = slice(None)) -> Floats:
        first, last, _ = rows.indices(self.shape[0])
        dtype, row = np.dtype(_STORED_AS[self.dtype]), math.prod(self.shape[1:])
        count = (last - first) * row
        try:
            values = np.fromfile(self.path, dtype, count, offset=self.offset + first * row * dtype.itemsize)
        except OSError as error:
            raise ModelError(TensorCode.UNREADABLE(path=self.path, cause=error.strerror)) from error
        if values.size != count:
            raise ModelError(TensorCode.CUT_OFF(path=self.path))
        if self.dtype == "BF16":
            values = (values.astype(np.uint32) << 16).view(np.float32)
        floats = values.astype(np.float32, copy=False).reshape(last - first, *self.shape[1:])
        if not np.isfinite(floats).all():
            raise ModelError(TensorCode.NOT_FINITE(path=self.path, tensor=self.name))
        return floats


def list_tensors(folder: Path) -> dict[str, StoredTensor]:
    """Of all the shards, by their names without the leading "model."."""
    if (receipt := Receipt.load(folder)) and receipt.freed:
        raise ModelError(ModelCode.WEIGHTS_FREED(model=receipt.repository))
    files = [file for file in checked_files(folder) if file.endswith(".safetensors")]
    tensors = {tensor.name: tensor for file in files for tensor in _read_header(folder / file)}
    if odd := next((one for one in tensors.values() if one.name.endswith(".weight") and not one.is_float), None):
        raise ModelError(TensorCode.QUANTISED(path=odd.path, dtype=odd.dtype))
    return tensors


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError) as error:
        raise ModelError(TensorCode.DAMAGED(path=path)) from error


def _read_header(path: Path) -> list[StoredTensor]:
    try:
        with path.open("rb") as file:
            (size,) = struct.unpack("<Q", file.read(8))
            header = json.loads(file.read(min(size, path.stat().st_size)))
        header.pop("__metadata__", None)
        return [_locate(_PREFIXES.sub("", name), path, 8 + size, entry) for name, entry in header.items()]
    except (OSError, ValueError, KeyError, TypeError, AttributeError, struct.error) as error:
        raise ModelError(TensorCode.DAMAGED(path=path)) from error


def _locate(name: str, path: Path, start: int, entry: dict[str, Any]) -> StoredTensor:
    first, last = map(int, entry["data_offsets"])
    tensor = StoredTensor(name, path, start + first, str(entry["dtype"]), tuple(map(int, entry["shape"])))
    if tensor.is_float:
        length = math.prod(tensor.shape) * np.dtype(_STORED_AS[tensor.dtype]).itemsize
        if first < 0 or last - first != length:
            raise ValueError("a tensor's place does not fit its shape")
    return tensor
