"""Windows' display adapters, in the order that DirectML numbers them.

ONNX Runtime's own list lacks the driver's version, the memory budget and the software adapters.
"""

import ctypes
import sys
from contextlib import suppress
from ctypes import Structure, byref, c_size_t, c_uint32, c_uint64, c_void_p, c_wchar
from dataclasses import dataclass
from itertools import count

from offscribe_recognizer.runtime import com

_FACTORY_1 = "770aae78-f26f-4dba-a829-253c83d1b387"
_FACTORY_6 = "c1b6694f-ff09-44a9-b03c-77900a0a1d17"
_ADAPTER_1 = "29038f61-3839-4626-91fd-086879011a05"
_ADAPTER_3 = "645967a4-1392-4310-a798-8053ce3e93fd"
_DEVICE = "54ec77fa-1377-44e6-8c32-88fd5f44c84c"

# Places in the interfaces' tables of methods.
_ENUM_ADAPTERS_1, _ENUM_BY_PREFERENCE = 12, 29
_CHECK_INTERFACE_SUPPORT, _GET_DESC_1, _QUERY_VIDEO_MEMORY = 9, 10, 14

_NOT_FOUND = 0x887A0002
_SOFTWARE_FLAG = 2
_BASIC_RENDER_DRIVER = (0x1414, 0x8C)
_HIGH_PERFORMANCE = 2
_LOCAL, _NON_LOCAL = 0, 1


@dataclass(frozen=True)
class Adapter:
    number: int
    name: str
    memory: int  # bytes that the GPU works in: its own, or its share of the computer's
    discrete: bool
    software: bool
    preferred: bool  # Windows' choice for demanding work
    driver: str


class _Description(Structure):
    _fields_ = (
        ("name", c_wchar * 128),
        *((field, c_uint32) for field in ("vendor", "device", "subsystem", "revision")),
        *((field, c_size_t) for field in ("video_memory", "system_memory", "shared_memory")),
        ("luid", c_uint64),
        ("flags", c_uint32),
    )


def adapters() -> list[Adapter]:
    """Raises OSError where Windows cannot list them."""
    factory = c_void_p()
    if sys.platform == "win32":
        com.check(ctypes.WinDLL("dxgi").CreateDXGIFactory1(com.guid(_FACTORY_1), byref(factory)))
    if not factory:
        return []
    found = []
    with com.released(factory):
        preferred = _preferred_luid(factory)
        for number in count():
            adapter = c_void_p()
            if com.call(factory, _ENUM_ADAPTERS_1, c_uint32(number), byref(adapter), allow=_NOT_FOUND):
                break
            with com.released(adapter):
                found.append(_read(adapter, number, preferred))
    return found


def _read(adapter: c_void_p, number: int, preferred_luid: int | None) -> Adapter:
    description = _describe(adapter)
    memory, discrete = description.video_memory, description.video_memory > 2**30
    with suppress(OSError), com.interface(adapter, _ADAPTER_3) as newer:
        # An integrated GPU has one pool of memory, the computer's, and so no second budget.
        local, discrete = _budget(newer, _LOCAL), _budget(newer, _NON_LOCAL) > 0
        memory = memory if discrete else local
    version = c_uint64()
    with suppress(OSError):
        com.call(adapter, _CHECK_INTERFACE_SUPPORT, com.guid(_DEVICE), byref(version))
    return Adapter(
        number=number,
        name=description.name.strip(),
        memory=memory,
        discrete=discrete,
        software=bool(description.flags & _SOFTWARE_FLAG)
        or (description.vendor, description.device) == _BASIC_RENDER_DRIVER,
        preferred=description.luid == preferred_luid,
        driver=".".join(str(version.value >> shift & 0xFFFF) for shift in (48, 32, 16, 0)),
    )


def _preferred_luid(factory: c_void_p) -> int | None:
    with suppress(OSError), com.interface(factory, _FACTORY_6) as newer:
        adapter = c_void_p()
        com.call(
            newer, _ENUM_BY_PREFERENCE, c_uint32(0), c_uint32(_HIGH_PERFORMANCE), com.guid(_ADAPTER_1), byref(adapter)
        )
        with com.released(adapter):
            return int(_describe(adapter).luid)
    return None


def _describe(adapter: c_void_p) -> _Description:
    description = _Description()
    com.call(adapter, _GET_DESC_1, byref(description))
    return description


def _budget(adapter: c_void_p, segment: int) -> int:
    usage = (c_uint64 * 4)()
    com.call(adapter, _QUERY_VIDEO_MEMORY, c_uint32(0), c_uint32(segment), byref(usage))
    return int(usage[0])
