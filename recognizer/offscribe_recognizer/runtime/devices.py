"""The GPUs of this computer, and which of them to use."""

import ctypes
import platform
import re
import sys
from ctypes import byref, c_int, c_size_t
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import onnxruntime

from offscribe_recognizer.core.errors import DeviceError, Message
from offscribe_recognizer.runtime import dxgi
from offscribe_recognizer.runtime.messages import DeviceCode


@dataclass(frozen=True)
class Provider:
    title: str
    runtime_name: str
    memory_name: str  # what ONNX Runtime calls the device when it binds a tensor


# In order of preference, where several reach one GPU.
PROVIDERS = {
    "cuda": Provider("CUDA", "CUDAExecutionProvider", "cuda"),
    "directml": Provider("DirectML", "DmlExecutionProvider", "dml"),
    "webgpu": Provider("WebGPU", "WebGpuExecutionProvider", "webgpu"),
    # Never listed: the GPU's graphs run here where there is no GPU to try them on.
    "cpu": Provider("CPU", "CPUExecutionProvider", "cpu"),
}
GPU_KINDS = ("cuda", "directml", "webgpu")

# Translation layers show these to Windows programs as if they were hardware.
_SOFTWARE_NAMES = re.compile("llvmpipe|swiftshader", re.IGNORECASE)
_CUDA_INTEGRATED = 18  # a device attribute


@dataclass(frozen=True, kw_only=True)
class Gpu:
    kind: str  # a key of PROVIDERS
    number: int = 0
    name: str
    memory: int | None = None
    discrete: bool = False
    preferred: bool = False  # the system's own choice for demanding work
    software: bool = False
    driver: str = ""
    problem: Message | None = None  # why it cannot be used

    @property
    def id(self) -> str:
        """What `--device` takes."""
        return self.kind if self.kind == "webgpu" else f"{self.kind}:{self.number}"

    @property
    def provider(self) -> Provider:
        return PROVIDERS[self.kind]

    @property
    def memory_place(self) -> tuple[str, int]:
        """Where ONNX Runtime binds a tensor. DirectML calls every adapter's memory 0."""
        return self.provider.memory_name, self.number if self.kind == "cuda" else 0


def is_installed(kind: str) -> bool:
    if kind == "webgpu":
        return find_spec("onnxruntime_ep_webgpu") is not None
    return PROVIDERS[kind].runtime_name in onnxruntime.get_available_providers()


def not_installed(kind: str) -> Message:
    return {"cuda": DeviceCode.NO_CUDA, "directml": DeviceCode.NO_DIRECTML, "webgpu": DeviceCode.NO_WEBGPU}[kind]()


def list_gpus(kinds: tuple[str, ...] | None = None) -> list[Gpu]:
    """Each GPU once for each provider that reaches it. By default only the installed providers are asked."""
    finders = {"cuda": _cuda_gpus, "directml": _directml_gpus, "webgpu": _webgpu_gpus}
    return [gpu for kind in kinds or filter(is_installed, GPU_KINDS) for gpu in finders[kind]()]


def best_first(gpus: list[Gpu]) -> list[Gpu]:
    """Those that `auto` may take."""
    fit = (gpu for gpu in gpus if not gpu.problem and not gpu.software)
    return sorted(fit, key=lambda g: (not g.discrete, GPU_KINDS.index(g.kind), not g.preferred, -(g.memory or 0)))


def named_gpu(device: str) -> Gpu:
    """The GPU that the user asked for. A provider without a number means its best GPU."""
    kind, _, number = device.partition(":")
    if not is_installed(kind):
        raise DeviceError(DeviceCode.PROVIDER_MISSING(problem=not_installed(kind)))
    gpus = list_gpus((kind,))
    matching = [gpu for gpu in gpus if gpu.number == int(number)] if number else best_first(gpus) or gpus
    if not matching:
        others = ", ".join(["cpu", *(gpu.id for gpu in list_gpus() if not gpu.problem)])
        raise DeviceError(DeviceCode.NO_SUCH_DEVICE(device=device, others=others))
    if matching[0].problem:
        raise DeviceError(DeviceCode.UNUSABLE(device=device, problem=matching[0].problem))
    return matching[0]


def runtime_version(kind: str) -> str:
    plug_in = webgpu_devices()[0].ep_metadata.get("version") if kind == "webgpu" else None
    return f"{onnxruntime.__version__}+{plug_in}" if plug_in else str(onnxruntime.__version__)


def bundled_directml() -> Path:
    return Path(onnxruntime.__file__).parent / "capi" / "DirectML.dll"


@cache
def webgpu_devices() -> list[Any]:
    import onnxruntime_ep_webgpu as plug_in

    onnxruntime.register_execution_provider_library("offscribe-webgpu", plug_in.get_library_path())
    return [device for device in onnxruntime.get_ep_devices() if device.ep_name == PROVIDERS["webgpu"].runtime_name]


def _cuda_gpus() -> list[Gpu]:
    """NVIDIA's cards, in the order that CUDA numbers them."""
    try:
        cuda = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return []
    count = c_int()
    if cuda.cuInit(0) or cuda.cuDeviceGetCount(byref(count)):
        return []
    return [_cuda_gpu(cuda, number) for number in range(count.value)]


def _cuda_gpu(cuda: ctypes.CDLL, number: int) -> Gpu:
    handle, integrated, driver, memory = c_int(), c_int(), c_int(), c_size_t()
    name = ctypes.create_string_buffer(256)
    cuda.cuDeviceGet(byref(handle), number)
    cuda.cuDeviceGetName(name, len(name), handle)
    cuda.cuDeviceTotalMem_v2(byref(memory), handle)
    cuda.cuDeviceGetAttribute(byref(integrated), _CUDA_INTEGRATED, handle)
    cuda.cuDriverGetVersion(byref(driver))
    return Gpu(
        kind="cuda",
        number=number,
        name=name.value.decode(errors="replace"),
        memory=memory.value,
        discrete=not integrated.value,
        driver=f"CUDA {driver.value // 1000}.{driver.value % 1000 // 10}",
        problem=None if is_installed("cuda") else not_installed("cuda"),
    )


def _directml_gpus() -> list[Gpu]:
    try:
        adapters = dxgi.adapters()
    except OSError as error:
        return [Gpu(kind="directml", name="GPU", problem=DeviceCode.NO_ADAPTER_LIST(cause=str(error)))]
    return [
        Gpu(
            kind="directml",
            problem=_directml_problem(adapter),
            **{**vars(adapter), "software": adapter.software or bool(_SOFTWARE_NAMES.search(adapter.name))},
        )
        for adapter in adapters
    ]


def _directml_problem(adapter: dxgi.Adapter) -> Message | None:
    if adapter.software:
        return DeviceCode.SOFTWARE_ADAPTER()
    if not is_installed("directml"):
        return not_installed("directml")
    return None if bundled_directml().is_file() else DeviceCode.NO_DIRECTML_DLL()


def _webgpu_gpus() -> list[Gpu]:
    """One entry, because the plug-in picks the adapter itself."""
    if not is_installed("webgpu"):
        return []
    try:
        hardware = [device.device for device in webgpu_devices()]
    except Exception as error:  # the runtime's errors have no base of their own
        return [Gpu(kind="webgpu", name="GPU", problem=DeviceCode.WEBGPU_UNLOADABLE(cause=str(error)))]
    gpus = [_webgpu_gpu(device) for device in hardware]
    return (best_first(gpus) or gpus)[:1]


def _webgpu_gpu(hardware: Any) -> Gpu:
    facts = hardware.metadata
    software = hardware.type != onnxruntime.OrtHardwareDeviceType.GPU
    discrete = facts.get("Discrete") == "1"
    megabytes = re.match(r"\d+", facts.get("DxgiVideoMemory", ""))
    return Gpu(
        kind="webgpu",
        name="Software renderer" if software else facts.get("Description") or f"{hardware.vendor} GPU".strip(),
        memory=int(megabytes[0]) * 2**20 if megabytes and discrete else None,
        discrete=discrete,
        software=software,
        # Outside Windows, drivers come with the system.
        driver=" ".join(gpu.driver for gpu in _directml_gpus()) if sys.platform == "win32" else platform.release(),
    )
