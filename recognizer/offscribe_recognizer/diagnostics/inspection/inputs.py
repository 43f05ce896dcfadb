"""Inputs for any ONNX file: the user's arrays, and seeded random ones for the rest."""

import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, ValueInfoProto, helper

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.diagnostics.inspection.specimens import Feeds

_FREE_SIZE = 8
_MOST_VALUES = 2**28


def true_inputs(graph: GraphProto) -> list[ValueInfoProto]:
    """Old files list their weights as inputs too."""
    weights = {tensor.name for tensor in graph.initializer}
    return [value for value in graph.input if value.name not in weights]


def fix_sizes(graph: GraphProto, sizes: Mapping[str, int]) -> list[str]:
    """Returns the names that the inputs' dimensions had."""
    axes = [axis for value in graph.input for axis in value.type.tensor_type.shape.dim if axis.dim_param]
    names = [axis.dim_param for axis in axes]
    for axis in axes:
        if axis.dim_param in sizes:
            axis.dim_value = sizes[axis.dim_param]
    return names


def check_sizes(sizes: Mapping[str, int], names: list[str]) -> None:
    if unknown := [name for name in sizes if name not in names]:
        named = ", ".join(dict.fromkeys(names)) or "none"
        raise UsageError(f"No input has a dimension {unknown[0]!r}: the named ones are {named}.")


def make_feeds(graph: GraphProto, given: Path | None, seed: int) -> Feeds:
    """A free dimension is 1 where it comes first in any input, as a batch does, and 8 elsewhere."""
    inputs = {value.name: value for value in true_inputs(graph)}
    feeds = {name: _fitted(array, inputs[name]) for name, array in _read(given, list(inputs)).items()} if given else {}
    shapes = {name: value.type.tensor_type.shape.dim for name, value in inputs.items()}
    sizes = {axes[0].dim_param: 1 for axes in shapes.values() if axes}
    for name, array in feeds.items():
        sizes |= {axis.dim_param: size for axis, size in zip(shapes[name], array.shape, strict=False)}
    sizes.pop("", None)
    random = np.random.default_rng(seed)
    for name in [name for name in inputs if name not in feeds]:
        free = [sizes.get(axis.dim_param, _FREE_SIZE if at else 1) for at, axis in enumerate(shapes[name])]
        shape = [axis.dim_value if axis.dim_value > 0 else size for axis, size in zip(shapes[name], free, strict=True)]
        feeds[name] = _random(random, inputs[name], shape)
    return feeds


def _dtype(value: ValueInfoProto) -> np.dtype[Any]:
    kind = value.type.tensor_type.elem_type
    if not kind:
        raise UsageError(f"The input {value.name} is not a tensor, so this graph can be listed but not run.")
    dtype: np.dtype[Any] = helper.tensor_dtype_to_np_dtype(kind)
    return dtype


def _random(random: np.random.Generator, value: ValueInfoProto, shape: list[int]) -> NDArray[Any]:
    """Integers are mostly indices, and a single one is mostly an offset, so they stay small."""
    dtype, count = _dtype(value), np.prod(shape, dtype=float)
    if count > _MOST_VALUES:
        raise UsageError(f"The input {value.name} would hold {count:.3g} values: choose smaller sizes with --dim.")
    if dtype.kind in "iub":
        return np.asarray(random.integers(0, 2 if count > 1 else 1, shape)).astype(dtype)
    return np.asarray(random.standard_normal(shape, np.float32)).astype(dtype)


def _read(path: Path, names: list[str]) -> dict[str, NDArray[Any]]:
    try:
        with path.open("rb") as file:
            loaded = np.load(file, allow_pickle=False)
            arrays = dict.fromkeys(names[:1], loaded) if isinstance(loaded, np.ndarray) else dict(loaded)
    except OSError as error:
        raise UsageError(f"{path} cannot be read ({error.strerror}): check the path.") from error
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise UsageError(f"{path} holds no plain arrays: save them with numpy.savez, by input name.") from error
    if unknown := [name for name in arrays if name not in names]:
        raise UsageError(f"{path} has an array {unknown[0]!r}, but the inputs are {', '.join(names)}.")
    return arrays


def _fitted(array: NDArray[Any], value: ValueInfoProto) -> NDArray[Any]:
    declared = value.type.tensor_type
    wanted = [axis.dim_value if axis.dim_value > 0 else axis.dim_param or "?" for axis in declared.shape.dim]
    clash = any(isinstance(a, int) and a != b for a, b in zip(wanted, array.shape, strict=False))
    if declared.HasField("shape") and (clash or len(wanted) != array.ndim):
        raise UsageError(f"The input {value.name} takes the shape {wanted}, not {list(array.shape)}.")
    try:
        with np.errstate(all="ignore"):
            return array.astype(_dtype(value))
    except (ValueError, TypeError) as error:
        raise UsageError(f"The input {value.name} takes {_dtype(value)}, not {array.dtype}.") from error
