"""Sessions for ONNX files that others wrote: any shapes, any operators, and the CPU for what a GPU lacks."""

import os
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat, device_call
from offscribe_recognizer.runtime.gpu import open_gpu_session


def open_session(graph: Path | bytes, gpu: Gpu | None, options: Any) -> Any:
    source = graph if isinstance(graph, bytes) else os.fspath(graph)
    if gpu is None:
        return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"], enable_fallback=False)
    if gpu.kind == "cuda":
        onnxruntime.preload_dlls()
    return open_gpu_session(source, gpu, options)


class FileSession:
    """Takes and gives tensors by position. Those that are kept stay on the device, and can only be passed on."""

    def __init__(self, path: Path, gpu: Gpu | None, options: Any, heartbeat: Heartbeat) -> None:
        self.path, self._gpu, self._heartbeat = path, gpu, heartbeat
        self._memory = gpu.memory_place if gpu else ("cpu", 0)
        with self._working():
            self._session = open_session(path, gpu, options)
        self.inputs: Mapping[str, list[Any]] = {each.name: each.shape for each in self._session.get_inputs()}
        self.outputs: list[str] = [each.name for each in self._session.get_outputs()]
        self._run_options = onnxruntime.RunOptions()
        self._run_options.log_severity_level = 4

    def run(self, *inputs: Any, keep: Collection[int]) -> list[Any]:
        with self._working():
            binding = self._session.io_binding()
            for name, value in zip(self.inputs, inputs, strict=True):
                (binding.bind_cpu_input if isinstance(value, np.ndarray) else binding.bind_ortvalue_input)(name, value)
            for at, name in enumerate(self.outputs):
                binding.bind_output(name, *(self._memory if at in keep else ("cpu", 0)))
            self._session.run_with_iobinding(binding, self._run_options)
            binding.synchronize_outputs()
            return [value if at in keep else np.array(value.numpy()) for at, value in enumerate(binding.get_outputs())]

    def interrupt(self) -> None:
        self._run_options.terminate = True

    def _working(self) -> AbstractContextManager[None]:
        """More padding may cure an error on the CPU. On a GPU every error is the device's."""
        return device_call(self._heartbeat) if self._gpu else nullcontext()
