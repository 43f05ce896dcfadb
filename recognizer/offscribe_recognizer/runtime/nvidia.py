"""NVIDIA's cards, in the order that CUDA numbers them."""

import ctypes
import sys
from ctypes import byref, c_int, c_size_t
from dataclasses import dataclass

_INTEGRATED = 18  # a device attribute


@dataclass(frozen=True)
class Card:
    number: int
    name: str
    memory: int
    discrete: bool
    driver: str


def cards() -> list[Card]:
    try:
        cuda = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return []
    number = c_int()
    if cuda.cuInit(0) or cuda.cuDeviceGetCount(byref(number)):
        return []
    return [_read(cuda, index) for index in range(number.value)]


def _read(cuda: ctypes.CDLL, number: int) -> Card:
    handle, integrated, driver, memory = c_int(), c_int(), c_int(), c_size_t()
    name = ctypes.create_string_buffer(256)
    cuda.cuDeviceGet(byref(handle), number)
    cuda.cuDeviceGetName(name, len(name), handle)
    cuda.cuDeviceTotalMem_v2(byref(memory), handle)
    cuda.cuDeviceGetAttribute(byref(integrated), _INTEGRATED, handle)
    cuda.cuDriverGetVersion(byref(driver))
    version = f"CUDA {driver.value // 1000}.{driver.value % 1000 // 10}"
    return Card(number, name.value.decode(errors="replace"), memory.value, not integrated.value, version)
