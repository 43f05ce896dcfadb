"""Calls to Windows' COM objects, by the places of their methods. A failure raises OSError."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_uint32, c_void_p
from typing import Any
from uuid import UUID

_QUERY_INTERFACE, _RELEASE = 0, 2


def guid(text: str) -> Any:
    return ctypes.create_string_buffer(UUID(text).bytes_le, 16)


def call(this: c_void_p, method: int, *arguments: Any, allow: int = 0) -> int:
    table = ctypes.cast(this, POINTER(POINTER(c_void_p))).contents
    result: int = ctypes.CFUNCTYPE(c_uint32)(table[method])(this, *arguments)
    if result != allow:
        check(result)
    return result


def check(result: int) -> None:
    if result & 0x80000000:
        raise OSError(f"error {result & 0xFFFFFFFF:08X}")


@contextmanager
def released(this: c_void_p) -> Iterator[c_void_p]:
    try:
        yield this
    finally:
        call(this, _RELEASE)


@contextmanager
def interface(this: c_void_p, name: str) -> Iterator[c_void_p]:
    other = c_void_p()
    call(this, _QUERY_INTERFACE, guid(name), byref(other))
    with released(other):
        yield other
