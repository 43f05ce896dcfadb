"""What an error from ONNX Runtime means. Codes decide, because Windows translates the words around them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.runtime.messages import DeviceCode


class Failure(Enum):
    OUT_OF_MEMORY = "out_of_memory"
    DEVICE_LOST = "device_lost"
    REJECTED = "rejected"
    NOT_FINITE = "not_finite"
    OTHER = "other"
    # No error code says these: they are seen from outside.
    CANNOT_START = "cannot_start"
    WRONG_RESULT = "wrong_result"
    CRASHED = "crashed"
    HUNG = "hung"

    @property
    def message(self) -> Message:
        return DeviceCode["REJECTED" if self is Failure.OTHER else self.name]()

    @property
    def is_loss(self) -> bool:
        """Whether the device or its process went away, which must not be provoked often."""
        return self in (Failure.DEVICE_LOST, Failure.CRASHED, Failure.HUNG)


class NotFinite(Exception):
    """The model's output holds NaN or infinity."""


class Fault(Exception):
    """A failure whose kind is known. Unlike the runtime's own errors, it can cross to another process."""

    def __init__(self, failure: Failure, detail: str = "", after_sleep: bool = False) -> None:
        super().__init__(failure, detail, after_sleep)
        self.failure = failure
        self.detail = detail
        self.after_sleep = after_sleep  # the computer slept since the device last worked

    def __str__(self) -> str:
        return self.detail or self.failure.value


# The first match wins. A lost device comes first, because all that follows a loss fails too, with other codes.
_SIGNS = (
    (
        Failure.DEVICE_LOST,
        # DXGI: removed, hung, reset, driver fault. CUDA: illegal address, timeout, launch failure, unknown.
        r"887A000[567]|887A0020|CUDA failure (700|702|719|999)\b|DEVICE_LOST|\bdevice\b\W+(\w+ )?lost",
    ),
    (
        Failure.OUT_OF_MEMORY,
        # E_OUTOFMEMORY, the commitment limit, CUDA, Vulkan, and the runtime's own allocators, which are not translated.
        r"8007000E|800705AF|CUDA failure 2\b|STATUS_ALLOC_FAILED|OUT_OF_(DEVICE|HOST)_MEMORY"
        r"|bad[_ ]alloc|Failed to allocate memory|is smaller than requested bytes",
    ),
    (
        Failure.REJECTED,
        # E_INVALIDARG, E_NOTIMPL, DXGI's unsupported, the runtime's NOT_IMPLEMENTED and INVALID_GRAPH, a CPU node.
        r"80070057|80004001|887A0004|\[ONNXRuntimeError\] : (9|10) :|CUDA failure 209\b|STATUS_NOT_SUPPORTED"
        r"|fallback to CPU EP has been explicitly disabled",
    ),
)


def classify(error: BaseException) -> Failure:
    if isinstance(error, Fault):
        return error.failure
    if isinstance(error, NotFinite):
        return Failure.NOT_FINITE
    if isinstance(error, MemoryError):
        return Failure.OUT_OF_MEMORY
    text = message_of(error)
    return next((failure for failure, sign in _SIGNS if re.search(sign, text, re.IGNORECASE)), Failure.OTHER)


def one_line_of(error: BaseException) -> str:
    return " ".join(message_of(error).split())


def message_of(error: BaseException) -> str:
    """The error's own text. The binding fails to decode a translated message, and leaves its bytes in that error."""
    if not isinstance(error, UnicodeDecodeError):
        return str(error)
    try:
        return bytes(error.object).decode("mbcs", "replace")
    except LookupError:  # not Windows
        return bytes(error.object).decode("ascii", "replace")


class Heartbeat:
    """Lets one thread see that another is stuck in a call to the device."""

    def __init__(self) -> None:
        self._call: object = None
        self._seen: object = None

    @contextmanager
    def calling(self) -> Iterator[None]:
        self._call = object()
        try:
            yield
        finally:
            self._call = None

    def is_beating(self) -> bool:
        """False while the call that was under way at the last look still is."""
        before, self._seen = self._seen, self._call
        return before is None or before is not self._seen


@contextmanager
def device_call(heartbeat: Heartbeat, refusal: Failure = Failure.REJECTED) -> Iterator[None]:
    """Around every call to a GPU. Retrying a window never cures a device, so no error is left as OTHER."""
    try:
        with heartbeat.calling():
            yield
    except Fault:
        raise
    except Exception as error:
        failure = classify(error)
        raise Fault(refusal if failure in (Failure.OTHER, Failure.REJECTED) else failure, message_of(error)) from error
