"""The calls into Windows that keys, typing and the clipboard share."""

import ctypes
import sys
from abc import abstractmethod
from collections.abc import Sequence
from ctypes import wintypes

from offscribe_app.platform.keyboard.event_thread import EventThread

assert sys.platform == "win32"

# Our own copies, so that these signatures reach no other library.
user32, kernel32, advapi32 = map(ctypes.WinDLL, ("user32", "kernel32", "advapi32"))
kernel32.OpenProcess.restype = wintypes.HANDLE
user32.GetAsyncKeyState.restype = user32.VkKeyScanW.restype = wintypes.SHORT
user32.VkKeyScanW.argtypes = (wintypes.WCHAR,)
user32.GetForegroundWindow.restype = user32.GetOpenClipboardWindow.restype = wintypes.HWND
user32.GetWindowThreadProcessId.argtypes = (wintypes.HWND, wintypes.LPDWORD)
user32.MsgWaitForMultipleObjectsEx.argtypes = (wintypes.DWORD, wintypes.LPVOID, *[wintypes.DWORD] * 3)

KEY_EXTENDED, KEY_UP, KEY_UNICODE = 0x1, 0x2, 0x4
_INPUT_KEYBOARD, _PM_REMOVE, _QS_ALLINPUT, _MWMO_INPUTAVAILABLE, _INFINITE = 1, 1, 0x4FF, 4, 0xFFFFFFFF
_QUERY_LIMITED_INFORMATION, _TOKEN_QUERY, _TOKEN_ELEVATION = 0x1000, 0x8, 20


class KeyInput(ctypes.Structure):
    """KEYBDINPUT."""

    _fields_ = (
        ("virtual_key", wintypes.WORD),
        ("scan", wintypes.WORD),
        ("flags", wintypes.DWORD),
        ("time", wintypes.DWORD),
        ("extra", ctypes.c_size_t),
    )


class _Input(ctypes.Structure):
    """INPUT. Its union is as large as a mouse's event, and SendInput refuses any other size."""

    _fields_ = (("type", wintypes.DWORD), ("key", KeyInput), ("rest_of_union", wintypes.DWORD * 2))


def send_keys(keys: Sequence[KeyInput]) -> bool:
    inputs = (_Input * len(keys))(*(_Input(_INPUT_KEYBOARD, key) for key in keys))
    return bool(user32.SendInput(len(keys), inputs, ctypes.sizeof(_Input)) == len(keys))


def is_down(virtual_key: int) -> bool:
    return bool(user32.GetAsyncKeyState(virtual_key) & 0x8000)


def process_of(window: int | None) -> int:
    process = wintypes.DWORD()
    user32.GetWindowThreadProcessId(window, ctypes.byref(process))
    return process.value


def is_elevated(process: int) -> bool:
    """An ordinary program may not even look at an elevated one's token."""
    if not (handle := wintypes.HANDLE(kernel32.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))):
        return False
    token, elevated, size = wintypes.HANDLE(), wintypes.DWORD(1), wintypes.DWORD()
    if advapi32.OpenProcessToken(handle, _TOKEN_QUERY, ctypes.byref(token)):
        advapi32.GetTokenInformation(token, _TOKEN_ELEVATION, ctypes.byref(elevated), 4, ctypes.byref(size))
        kernel32.CloseHandle(token)
    kernel32.CloseHandle(handle)
    return bool(elevated.value)


class MessageThread(EventThread):
    def _open(self) -> None:
        self._thread_id = kernel32.GetCurrentThreadId()
        user32.PeekMessageW(ctypes.byref(wintypes.MSG()), None, 0, 0, 0)  # gives the thread its queue

    def _wake(self) -> None:
        user32.PostThreadMessageW(self._thread_id, 0, 0, 0)

    def _handle_events(self, timeout: float | None) -> None:
        milliseconds = _INFINITE if timeout is None else int(1000 * timeout) + 1
        user32.MsgWaitForMultipleObjectsEx(0, None, milliseconds, _QS_ALLINPUT, _MWMO_INPUTAVAILABLE)
        message = wintypes.MSG()
        while user32.PeekMessageW(ctypes.byref(message), None, 0, 0, _PM_REMOVE):
            self._on_message(message)

    @abstractmethod
    def _on_message(self, message: wintypes.MSG) -> None: ...
