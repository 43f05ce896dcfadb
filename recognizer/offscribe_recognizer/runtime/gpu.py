"""Sessions and memory on one GPU. DirectML needs all of it to happen on one thread."""

import ctypes
import io
import sys
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NewType

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from offscribe_recognizer.runtime.devices import Gpu, bundled_directml, webgpu_devices
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat, device_call

Buffer = NewType("Buffer", object)  # a tensor on the device
Buffers = Mapping[str, Buffer]
Arrays = Mapping[str, NDArray[Any]]

_MOST_SESSIONS = 24  # they hold no weights, but each keeps its working memory


def store_graph(dtype: type[np.floating[Any]]) -> bytes:
    """Puts values on the device. It is the only graph whose shapes are free."""
    from offscribe_recognizer.runtime.graph import Graph  # onnx is slow to import, and the CPU's path does not need it

    graph = Graph("store", io.BytesIO())
    any_shape: Any = None
    values, shape = graph.input("values", dtype, any_shape), graph.input("shape", np.int64, ("axes",))
    graph.output("stored", graph.op("Expand", values, shape), dtype, any_shape)
    return graph.serialised()


class GpuDevice:
    """Every buffer comes from one session, which runs `store_graph`: `stored = Expand(values, shape)`.

    The runtime's own helpers would allocate on the first adapter, whichever one is in use.
    """

    def __init__(self, gpu: Gpu, dtype: type[np.floating[Any]], heartbeat: Heartbeat) -> None:
        self._gpu, self._dtype, self._heartbeat = gpu, dtype, heartbeat
        self._sessions: OrderedDict[bytes, Any] = OrderedDict()
        with self.working(Failure.CANNOT_START):
            if gpu.kind == "cuda":
                onnxruntime.preload_dlls()  # finds the CUDA libraries that pip installed
            self._store = _open_static_session(gpu, store_graph(dtype), exact_sizes=True)

    def upload(self, values: NDArray[Any], shape: Sequence[int] | None = None) -> Buffer:
        """A buffer of these values, repeated to fill `shape`."""
        inputs = {
            "values": np.ascontiguousarray(values, self._dtype),
            "shape": np.array(values.shape if shape is None else shape, np.int64),
        }
        with self.working():
            binding = self._store.io_binding()
            for name, array in inputs.items():
                binding.bind_cpu_input(name, array)
            binding.bind_output("stored", *self._gpu.memory_place)
            self._store.run_with_iobinding(binding)
            binding.synchronize_outputs()
            return Buffer(binding.get_outputs()[0])

    def zeros(self, *shape: int) -> Buffer:
        return self.upload(np.zeros([1] * len(shape)), shape)

    def bind(self, graph: bytes, inputs: Buffers, outputs: Buffers) -> "GpuCall":
        """Graphs that are the same, byte for byte, share a session."""
        with self.working():
            session = self._sessions.pop(graph, None) or _open_static_session(self._gpu, graph)
            self._sessions[graph] = session
            if len(self._sessions) > _MOST_SESSIONS:
                self._sessions.popitem(last=False)
            return GpuCall(self, session, inputs, outputs)

    def open(self, graph: bytes) -> Any:
        """A session for `GpuCall` that the caller keeps, as for a graph that holds its weights."""
        with self.working():
            return _open_static_session(self._gpu, graph)

    def working(self, refusal: Failure = Failure.REJECTED) -> AbstractContextManager[None]:
        return device_call(self._heartbeat, refusal)


class GpuCall:
    """A session with buffers tied to it, for one run or many."""

    def __init__(self, device: GpuDevice, session: Any, inputs: Buffers, outputs: Buffers) -> None:
        self._device, self._session, self._binding = device, session, session.io_binding()
        for name, buffer in inputs.items():
            self._binding.bind_ortvalue_input(name, buffer)
        self._tie(outputs)

    def start(self, arrays: Arrays, outputs: Buffers | None = None) -> None:
        """Queue a run, with these inputs from the CPU and these further outputs."""
        with self._device.working():
            self._tie(outputs or {})
            for name, array in arrays.items():
                self._binding.bind_cpu_input(name, array)
            self._session.run_with_iobinding(self._binding)

    def finish(self, arrays: Arrays | None = None, outputs: Buffers | None = None) -> None:
        """Run and wait, so that long runs never pile up into one stretch that Windows takes for a hang."""
        self.start(arrays or {}, outputs)
        with self._device.working():
            self._binding.synchronize_outputs()

    def fetch(self, arrays: Arrays | None = None) -> list[NDArray[Any]]:
        """Run a graph whose outputs all come back to the CPU."""
        with self._device.working():
            for output in self._session.get_outputs():
                self._binding.bind_output(output.name, "cpu")
        self.start(arrays or {})
        with self._device.working():
            return [np.array(value.numpy()) for value in self._binding.get_outputs()]

    def _tie(self, outputs: Buffers) -> None:
        for name, buffer in outputs.items():
            self._binding.bind_ortvalue_output(name, buffer)


def _open_static_session(gpu: Gpu, graph: bytes, exact_sizes: bool = False) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    # What runs is then exactly what was checked against the table of operators. DirectML still fuses the whole graph.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    if gpu.kind != "cpu":
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    if exact_sizes:  # DirectML's arena rounds up to powers of two
        options.add_session_config_entry("ep.dml.disable_memory_arena", "1")
    return open_gpu_session(graph, gpu, options, exact_sizes)


def open_gpu_session(graph: str | bytes, gpu: Gpu, options: Any, exact_sizes: bool = False) -> Any:
    providers = _select_provider(gpu, options, exact_sizes)
    session = onnxruntime.InferenceSession(graph, options, providers=providers, enable_fallback=False)
    if session.get_providers()[0] != gpu.provider.runtime_name:
        raise Fault(Failure.CANNOT_START, f"ONNX Runtime could not load {gpu.provider.title}")
    # If its own copy fails to load, the runtime silently takes Windows', which is too old for these graphs.
    if gpu.kind == "directml" and (loaded := loaded_directml()) and not loaded.samefile(bundled_directml()):
        raise Fault(Failure.CANNOT_START, f"the wrong DirectML was loaded, {loaded}")
    return session


def _select_provider(gpu: Gpu, options: Any, exact_sizes: bool) -> list[tuple[str, dict[str, Any]]] | None:
    settings: dict[str, Any] = {} if gpu.kind == "cpu" else {"device_id": gpu.number}
    if gpu.kind == "webgpu":
        settings = {"powerPreference": "high-performance", "enableInt64": "1"}
        if exact_sizes:
            settings["storageBufferCacheMode"] = "lazyRelease"
        options.add_provider_for_devices(webgpu_devices()[:1], settings)
        return None
    if gpu.kind == "cuda":
        settings |= {"arena_extend_strategy": "kSameAsRequested", "cudnn_conv_algo_search": "HEURISTIC"}
    return [(gpu.provider.runtime_name, settings)]


def loaded_directml() -> Path | None:
    """The DirectML.dll in this process. It is loaded with the first session that uses it."""
    if sys.platform == "win32":
        kernel, name = ctypes.WinDLL("kernel32"), ctypes.create_unicode_buffer(32768)
        kernel.GetModuleHandleW.restype = ctypes.c_void_p
        if module := kernel.GetModuleHandleW("DirectML.dll"):
            kernel.GetModuleFileNameW(ctypes.c_void_p(module), name, len(name))
            return Path(name.value)
    return None
