"""The CPU's token embeddings, in a file beside its graphs.

A step needs a few rows. Mapped, the whole table soon counts as the program's memory, so the rows are read instead.
"""

import threading
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

_FILE = "embedding.npy"


def write_embedding(folder: Path, parts: Iterable[NDArray[Any]], shape: tuple[int, ...], dtype: str) -> None:
    with (folder / _FILE).open("wb") as file:
        npy.write_array_header_1_0(file, {"descr": dtype, "fortran_order": False, "shape": shape})
        for part in parts:
            file.write(part.astype(dtype).data)


class Embedding:
    def __init__(self, folder: Path) -> None:
        self._file = (folder / _FILE).open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        npy.read_magic(self._file)
        (_, self._width), _, self._dtype = npy.read_array_header_1_0(self._file)
        self._start = self._file.tell()
        self._lock = threading.Lock()

    def look_up(self, tokens: NDArray[np.int32]) -> NDArray[np.float32]:
        rows = np.empty((tokens.size, self._width), self._dtype)
        with self._lock:
            for token, row in zip(tokens.ravel().tolist(), rows, strict=True):
                self._file.seek(self._start + token * row.nbytes)
                self._file.readinto(row.data)
        return rows.astype(np.float32).reshape(*tokens.shape, self._width)
