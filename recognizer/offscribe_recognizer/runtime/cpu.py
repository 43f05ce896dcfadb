"""Sessions on the CPU, and how its cores and memory are shared out."""

import math
import mmap
import os
import timeit
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import psutil
from numpy.typing import DTypeLike, NDArray

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.runtime.kernels import STOCK, WITHOUT_VNNI, instruction_set, machine, register_operators

Arrays = Mapping[str, NDArray[Any]]

_MOST_WORKERS = 8
_CACHE_LINE = 64
_BEST_BATCH = 7  # larger ones gain a few percent for a fifth more memory
_POOLED_BATCH = 3
_DTYPES = {"tensor(float)": np.float32, "tensor(int8)": np.int8, "tensor(uint8)": np.uint8, "tensor(int32)": np.int32}


@dataclass(frozen=True)
class CpuLayout:
    workers: int  # threads that each encode and decode batches of their own
    threads: int  # the caller and its helpers in one run; all workers share the helpers
    batch: int
    mapped: bool = False  # weights stay on disk, and only the stage that runs is loaded

    @property
    def cores(self) -> int:
        return self.workers + self.threads - 1


def layout_for(setup: Setup, weights: int, window_bytes: int, *, pooled: bool = False) -> CpuLayout:
    """What the set-up asks for, and the planned layout where it leaves the choice."""
    cores = setup.threads or usable_cores()
    if setup.low_memory:
        return CpuLayout(workers=1, threads=cores, batch=1, mapped=True)
    planned = plan_layout(cores, usable_memory(), weights, window_bytes, pooled=pooled)
    workers = min(setup.workers or planned.workers, cores)
    return CpuLayout(workers, cores - workers + 1, setup.batch or planned.batch)


def plan_layout(cores: int, memory: int, weights: int, window_bytes: int, *, pooled: bool = False) -> CpuLayout:
    """As many workers and as large a batch as pay, within half of the memory that the weights leave.

    `pooled` workers share their windows, so each needs few, and every core can have a worker.
    """
    windows = max(1, (memory - weights) // 2 // window_bytes)
    wanted = min(cores, 2 * _MOST_WORKERS) if pooled else min(cores, max(4, cores // 2), _MOST_WORKERS)
    workers = min(wanted, max(1, windows // 4))
    batch = max(_POOLED_BATCH, 2 * _POOLED_BATCH // workers) if pooled else _BEST_BATCH
    return CpuLayout(workers, cores - workers + 1, min(batch, windows // workers))


def weight_bytes(graphs: Path) -> int:
    return sum(path.stat().st_size for path in graphs.glob("*.data"))


def usable_cores() -> int:
    """The physical cores that this process may use, less one for the desktop where there are many."""
    logical = psutil.cpu_count() or 1
    physical = psutil.cpu_count(logical=False) or logical
    allowed = logical
    with suppress(AttributeError, psutil.Error):  # macOS has no affinity
        allowed = len(psutil.Process().cpu_affinity() or range(logical))
    cores = min(physical, allowed)
    if (quota := _container_limit("cpu.max")) and len(quota) == 2:
        cores = min(cores, max(1, quota[0] // quota[1]))
    return cores - 1 if cores >= 6 and cores == logical else cores


def usable_memory() -> int:
    return min([psutil.virtual_memory().available, *_container_limit("memory.max")])


def _container_limit(name: str) -> list[int]:
    try:
        return [int(number) for number in Path("/sys/fs/cgroup", name).read_text().split()]
    except (OSError, ValueError):  # none, or "max"
        return []


# An ONNX model of one node, y = MatMulInteger(a: uint8, b: int8). As bytes, because importing onnx slows the start.
_PRODUCT = (
    b'\x08\x08:B\n\x18\n\x01a\n\x01b\x12\x01y"\rMatMulInteger\x12\x05probe'
    b"Z\t\n\x01a\x12\x04\n\x02\x08\x02Z\t\n\x01b\x12\x04\n\x02\x08\x03b\t\n\x01y\x12\x04\n\x02\x08\x06B\x04\n\x00\x10\x11"
)


def lacks_vnni() -> bool:
    """Or is told to work as if it did."""
    instructions = instruction_set()
    return signed_products_saturate() if instructions == STOCK else instructions in WITHOUT_VNNI


@cache
def signed_products_saturate() -> bool:
    """x86 without VNNI adds pairs of uint8 by int8 products in 16 bits. Trying it is surer than reading CPU flags."""
    session = onnxruntime.InferenceSession(_PRODUCT, _unoptimised(1), providers=["CPUExecutionProvider"])
    weights = np.full((64, 64), 127, np.int8)
    products = (session.run(None, {"a": np.full((rows, 64), 255, np.uint8), "b": weights})[0] for rows in (1, 16))
    return any((product != 64 * 255 * 127).any() for product in products)


def product_rate() -> float:
    """int8 operations a second on one core, at the best of a few tries."""
    session = onnxruntime.InferenceSession(_PRODUCT, _unoptimised(1), providers=["CPUExecutionProvider"])
    factors = {"a": np.ones((512, 1024), np.uint8), "b": np.ones((1024, 1024), np.int8)}
    return 2 * 512 * 1024 * 1024 / min(timeit.repeat(lambda: session.run(None, factors), repeat=16, number=1))


class Workspace:
    """Large arrays that are used again, because fresh memory can cost more to touch than the work done in it."""

    def __init__(self) -> None:
        self._buffers: dict[str, NDArray[np.uint8]] = {}

    def reserve(self, name: str, size: int) -> None:
        """Room for the arrays of that name. Only the pages that they touch count as the program's memory."""
        if name not in self._buffers or self._buffers[name].size < size:
            self._buffers[name] = np.frombuffer(mmap.mmap(-1, size), np.uint8)

    def array(self, name: str, shape: Sequence[int], dtype: DTypeLike) -> NDArray[Any]:
        """It may share its memory with the last array of that name, and hold what that held."""
        size = math.prod(shape) * np.dtype(dtype).itemsize
        if name not in self._buffers or self._buffers[name].size < size:
            memory = np.zeros(size + _CACHE_LINE, np.uint8)
            self._buffers[name] = memory[-memory.ctypes.data % _CACHE_LINE :]
        return self._buffers[name][:size].view(dtype).reshape(shape)


class CpuSession:
    """One graph, which several threads may run at once. Results are written into the caller's arrays."""

    def __init__(self, path: Path, threads: int = 1, *, mapped: bool = False, one_arena: bool = False) -> None:
        self.path, self._options = path, _unoptimised(threads)
        register_operators(self._options)
        if mapped:  # packing is what copies the weights out of the mapped file
            self._options.add_session_config_entry("session.disable_prepacking", "1")
        elif one_arena:
            _register_arena()
            self._options.add_session_config_entry("session.use_env_allocators", "1")
        self._run_options = onnxruntime.RunOptions()
        self._run_options.log_severity_level = 4
        self._run_options.add_run_config_entry("gpu_graph_id", "0")  # or each run raises and catches an exception
        self._loaded: Any = self._load()
        is_fused = any(each.name == "machine" for each in self._loaded.get_inputs())
        self._instructions = instruction_set() if is_fused else None

    def machine(self, sharers: int = 1) -> Arrays:
        """The input that a fused graph needs, for one of so many workers that share the session's threads now."""
        threads = -(-self._options.intra_op_num_threads // max(1, sharers))
        return {"machine": machine(self._instructions, threads)} if self._instructions else {}

    def unload(self) -> None:
        """Give the memory back until the next use. Only for a session that one thread has to itself."""
        self._loaded = None

    def empty_outputs(self, workspace: Workspace, **sizes: int) -> dict[str, NDArray[Any]]:
        """An array for each output, given the sizes of its named axes. The first size given is the first axis's."""
        first = next(iter(sizes.values()))
        return {
            output.name: workspace.array(
                output.name, [first, *(sizes.get(axis, axis) for axis in output.shape[1:])], _DTYPES[output.type]
            )
            for output in self._session.get_outputs()
        }

    def bind(self, inputs: Arrays, outputs: Arrays, binding: Any = None) -> Any:
        """Tie arrays to the graph for many runs. They must be contiguous, and outlive the runs."""
        binding = binding or self._session.io_binding()
        for tie, arrays in ((binding.bind_input, inputs), (binding.bind_output, outputs)):
            for name, array in arrays.items():
                if not array.flags.c_contiguous:
                    raise ValueError(f"{name} is not contiguous")
                tie(name, "cpu", 0, array.dtype, array.shape, array.ctypes.data)
        return binding

    def run(self, inputs: Arrays, into: Arrays, binding: Any = None) -> None:
        self._session.run_with_iobinding(self.bind(inputs, into, binding), self._run_options)

    def results(self, inputs: Arrays) -> Any:
        """All outputs, in new arrays. With few and small ones this takes less Python than `run`."""
        return self._session.run(None, inputs, self._run_options)

    def interrupt(self) -> None:
        """End the runs in progress at their next node, and refuse all later ones."""
        self._run_options.terminate = True

    @property
    def _session(self) -> Any:
        self._loaded = self._loaded or self._load()
        return self._loaded

    def _load(self) -> Any:
        return onnxruntime.InferenceSession(
            os.fspath(self.path), self._options, providers=["CPUExecutionProvider"], enable_fallback=False
        )


@cache
def _register_arena() -> None:
    """In one piece. A session's own grows in many, which arrays of changing sizes fill to twice what they need."""
    kinds = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    sizes = onnxruntime.OrtArenaCfg({"initial_chunk_size_bytes": 64 << 20, "max_dead_bytes_per_chunk": 4096})
    with suppress(RuntimeError):  # the program that embeds us has registered one
        onnxruntime.create_and_register_allocator(onnxruntime.OrtMemoryInfo("Cpu", *kinds), sizes)


def session_options(threads: int) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it keeps a plan for every shape, and the shapes keep changing
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _unoptimised(threads: int) -> Any:
    """Our graphs are already as fused as pays: the runtime's SkipLayerNormalization takes ten times its parts' time."""
    options = session_options(threads)
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return options
