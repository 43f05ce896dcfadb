"""Writes one ONNX graph, float or int8. Weights go straight to its data file: a large model never sits in memory."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import DTypeLike, NDArray
from onnx import helper, numpy_helper

# The newest that DirectML runs whole, and that ONNX Runtime 1.24 loads.
OPSET, IR_VERSION = 17, 8
MICROSOFT, FUSED = "com.microsoft", "offscribe"
# Windows maps files at multiples of 64 KiB.
_ALIGNMENT = 65536

Array = NDArray[Any]
Operand = str | Array | np.generic  # a value's name, or a constant
Shape = Sequence[int | str]


class Graph:
    _inline_bytes = 1024  # a larger constant goes to the data file

    def __init__(self, name: str, data: BinaryIO) -> None:
        self._name, self._data = name, data
        self._proto = helper.make_graph([], name, [], [])
        self._constants: dict[tuple[str, tuple[int, ...], bytes], str] = {}

    def input(self, name: str, dtype: DTypeLike, shape: Shape) -> str:
        if all(each.name != name for each in self._proto.input):
            self._proto.input.append(helper.make_tensor_value_info(name, element_type(dtype), shape))
        return name

    def output(self, name: str, value: str, dtype: DTypeLike, shape: Shape) -> None:
        """Make a node's result an output. From here on it goes by the new name."""
        for node in self._proto.node:
            for names in (node.input, node.output):
                names[:] = [name if each == value else each for each in names]
        self._proto.output.append(helper.make_tensor_value_info(name, element_type(dtype), shape))

    def op(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        return self.multi(1, operator, *operands, **attributes)[0]

    def multi(self, count: int, operator: str, *operands: Operand, **attributes: Any) -> list[str]:
        """A node with `count` results. Pass `domain=MICROSOFT` for the runtime's own operators."""
        name = f"{operator}_{len(self._proto.node)}"
        results = [f"{name}_{n}" for n in range(count)]
        inputs = [each if isinstance(each, str) else self.constant(each) for each in operands]
        self._proto.node.append(helper.make_node(operator, inputs, results, name, **attributes))
        return results

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, np.array(shape, np.int64))

    def constant(self, value: Array | np.generic) -> str:
        array = np.asarray(value)
        if array.nbytes > self._inline_bytes:
            return self.weight([array], array.shape)
        key = (array.dtype.str, array.shape, array.tobytes())
        if key not in self._constants:
            self._constants[key] = f"constant_{len(self._proto.initializer)}"
            self._proto.initializer.append(numpy_helper.from_array(array, self._constants[key]))
        return self._constants[key]

    def weight(self, parts: Iterable[Array], shape: Sequence[int]) -> str:
        """A constant in the data file, given as runs of rows."""
        tensor = self._proto.initializer.add()
        tensor.name = f"weight_{len(self._proto.initializer)}"
        tensor.dims.extend(shape)
        if np.prod(shape) >= _ALIGNMENT:
            self._data.write(bytes(-self._data.tell() % _ALIGNMENT))
        self._data.write(bytes(-self._data.tell() % 64))
        offset = self._data.tell()
        for part in parts:
            tensor.data_type = element_type(part.dtype)
            self._data.write(np.ascontiguousarray(part).data)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        place = {"location": f"{self._name}.data", "offset": offset, "length": self._data.tell() - offset}
        tensor.external_data.extend(onnx.StringStringEntryProto(key=k, value=str(v)) for k, v in place.items())
        return str(tensor.name)

    def serialised(self) -> bytes:
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(MICROSOFT, 1)]
        if any(node.domain == FUSED for node in self._proto.node):
            opsets.append(helper.make_opsetid(FUSED, 1))
        model = helper.make_model(self._proto, opset_imports=opsets, ir_version=IR_VERSION, producer_name="offscribe")
        return bytes(model.SerializeToString())


@contextmanager
def new_graph(folder: Path, name: str) -> Iterator[Graph]:
    """Writes NAME.onnx and NAME.data."""
    with (folder / f"{name}.data").open("wb") as data:
        graph = Graph(name, data)
        yield graph
    (folder / f"{name}.onnx").write_bytes(graph.serialised())


def element_type(dtype: DTypeLike) -> int:
    return int(helper.np_dtype_to_tensor_dtype(np.dtype(dtype)))


ONE, MIDDLE, TINY = np.float32(1), np.uint8(128), np.float32(1e-12)
SIGNED_STEP, UNSIGNED_STEP = np.float32(1 / 127), np.float32(1 / 255)


def weight_codes(rows: NDArray[np.float32], zero: np.generic, most: int = 127) -> tuple[Array, NDArray[np.float32]]:
    """Codes within `most` of `zero`, and a scale for each row, which is one output of a layer."""
    return _codes(rows, np.abs(rows).max(axis=1) / most, zero)


def paired_codes(rows: NDArray[np.float32]) -> tuple[Array, NDArray[np.float32]]:
    """As `weight_codes` in int8, but no two neighbours add up to more than 128, so no processor's product saturates.

    Large weights are seldom neighbours, so this costs at most about half a bit.
    """
    pairs = np.abs(rows[:, :-1] + rows[:, 1:]).max(axis=1, initial=0)
    return _codes(rows, np.maximum(np.abs(rows).max(axis=1), pairs) / 127, np.int8(0))


def codes_in_fours(rows: NDArray[np.float32]) -> tuple[Array, NDArray[np.float32]]:
    """As `paired_codes`, but for two pairs that lie four places apart. It costs a third of a bit more."""
    groups = rows.reshape(len(rows), -1, 2, 2, 2)
    parts = [groups[:, :, pair, :, place] for pair in (0, 1) for place in (0, 1)]
    one_sign = (sum(map(np.abs, parts)) + np.abs(sum(parts))) / 2  # the sum of the positive or the negative ones
    return _codes(rows, np.max(one_sign, axis=(1, 2)) / 126, np.int8(0))  # rounding may add two


def _codes(
    rows: NDArray[np.float32], steps: NDArray[np.float32], zero: np.generic
) -> tuple[Array, NDArray[np.float32]]:
    scales = np.maximum(steps, TINY)
    return np.asarray(np.rint(rows / scales[:, None]) + zero, zero.dtype), scales


class Quantiser:
    """A product's left side is always uint8, and its right side int8.

    x86 without VNNI adds each two neighbouring products in 16 bits, which saturates. There are two ways round that.
    `narrow` keeps codes so small that it cannot happen. `unsigned` stores the right side as uint8 around 128, which
    keeps every bit but is slower.
    """

    def __init__(self, graph: Graph, *, unsigned: bool = False, narrow: bool = False) -> None:
        self._graph, self._narrow = graph, narrow
        self.zero: np.integer[Any] = MIDDLE if unsigned else np.int8(0)
        self.most = 64 if narrow else 127  # of a right side's codes: twice 255 by 64 fits in 16 bits

    def weights(self, rows: NDArray[np.float32]) -> tuple[Array, NDArray[np.float32]]:
        """For (outputs, inputs), which transposed is a right side: the codes, and each output's scale."""
        return paired_codes(rows) if self._narrow else weight_codes(rows, self.zero)

    def left_weights(self, rows: NDArray[np.float32]) -> tuple[Array, NDArray[np.float32], np.uint8]:
        """A left side, its rows' scales and its zero. The right side may then use all of int8."""
        zero = np.uint8(64) if self._narrow else MIDDLE
        return *weight_codes(rows, zero, self.most), zero

    def rows(self, x: str) -> tuple[str, str]:
        """A left side around 128, and each row's peak, of which a code is one SIGNED_STEP. It takes few nodes."""
        graph = self._graph
        peaks = graph.op("Max", graph.op("ReduceMax", graph.op("Abs", x), axes=[-1]), TINY)
        return graph.op("QuantizeLinear", graph.op("Div", x, peaks), SIGNED_STEP, MIDDLE), peaks

    def long_rows(self, x: str, most: int | None = None) -> tuple[str, str]:
        """For (1, rows, length): a right side and its (rows,) scales. It takes few passes over the numbers."""
        graph = self._graph
        peaks = graph.op("Max", self.highest(x), graph.op("Neg", graph.op("ReduceMin", x, axes=[0, 2], keepdims=0)))
        scales = graph.op("Mul", graph.op("Max", peaks, TINY), np.float32(1 / (most or self.most)))
        return self.by_row(x, scales, self.zero), scales

    def rectified_rows(self, x: str, dip: float) -> tuple[str, str, np.uint8]:
        """For (1, rows, length) that is never below -`dip`, as after GELU: a left side, (rows, 1) scales, its zero."""
        graph, zero = self._graph, 32
        scales = graph.op("Max", graph.op("Mul", self.highest(x), np.float32(1 / (255 - zero))), np.float32(dip / zero))
        return self.by_row(x, scales, np.uint8(zero)), graph.reshape(scales, -1, 1), np.uint8(zero)

    def highest(self, x: str) -> str:
        """(1, rows, length) to (rows,). Reducing any axis but the last is five times as slow."""
        return self._graph.op("ReduceMax", x, axes=[0, 2], keepdims=0)

    def by_row(self, x: str, scales: str, zero: np.integer[Any]) -> str:
        zeros = self._graph.op("Expand", zero, self._graph.op("Shape", scales))
        return self._graph.op("QuantizeLinear", x, scales, zeros, axis=1)
