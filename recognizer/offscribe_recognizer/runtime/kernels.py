"""The library of fused operators, whose sources are in recognizer/kernels, and the instruction set that it runs on."""

import ctypes
import os
import platform
import sys
import threading
from functools import cache
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from offscribe_recognizer.core.errors import Code, UsageError
from offscribe_recognizer.core.files import asset

INSTRUCTION_SETS = ("avx2", "avx512", "avx_vnni", "avx512_vnni", "amx")  # slowest first, as in processor.h
WITHOUT_VNNI = INSTRUCTION_SETS[:2]
STOCK = "stock"  # none of the library, only the runtime's own operators
VARIABLE = "OFFSCRIBE_CPU"
PANEL = 64  # the library takes layers, and heads, in whole panels of this many columns

_LIBRARIES = {"linux": "offscribe_kernels.so", "win32": "offscribe_kernels.dll"}
_registering = threading.Lock()


class KernelCode(Code):
    NO_SUCH_INSTRUCTIONS = "OFFSCRIBE_CPU is {value}, but this computer can only use {choices}."


def instruction_set() -> str:
    """The fastest here, unless the environment names another."""
    choices = STOCK, *usable_instruction_sets()
    chosen = os.environ.get(VARIABLE, "").strip().lower() or choices[-1]
    if chosen not in choices:
        raise UsageError(KernelCode.NO_SUCH_INSTRUCTIONS(value=chosen, choices=", ".join(choices)))
    return chosen


@cache
def usable_instruction_sets() -> tuple[str, ...]:
    bits = library.offscribe_instruction_sets() if (library := _library()) else 0
    return tuple(name for bit, name in enumerate(INSTRUCTION_SETS) if bits >> bit & 1)


def machine(instructions: str, threads: int) -> NDArray[np.int32]:
    """A fused graph's input of that name. The session must have that many threads; results do not depend on them."""
    return np.array([INSTRUCTION_SETS.index(instructions), threads], np.int32)


def register_operators(options: Any) -> None:
    if usable_instruction_sets():
        with _registering:
            options.register_custom_ops_library(_path())


@cache
def _library() -> ctypes.CDLL | None:
    """It stays loaded, whatever sessions come and go."""
    if sys.platform not in _LIBRARIES or platform.machine().lower() not in ("x86_64", "amd64"):
        return None
    try:
        library = ctypes.CDLL(_path())
        with _registering:
            onnxruntime.SessionOptions().register_custom_ops_library(_path())
        return library
    except Exception:  # a virus scanner or a policy may refuse it, and the stock graphs do the same work
        return None


def _path() -> str:
    return os.fspath(asset("kernels") / _LIBRARIES[sys.platform])
