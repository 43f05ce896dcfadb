"""The Windows clipboard. The text is rendered only when it is asked for, which tells us that it was read."""

import ctypes
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import wintypes

from offscribe_app.platform.keyboard import windows_api as api
from offscribe_app.platform.keyboard.clipboard import Clipboard, Content
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError

assert sys.platform == "win32"

user32, kernel32, gdi32 = api.user32, api.kernel32, ctypes.WinDLL("gdi32")
_HANDLE, _UINT = wintypes.HANDLE, wintypes.UINT
_MESSAGE = (wintypes.HWND, _UINT, wintypes.WPARAM, wintypes.LPARAM)
_Procedure = ctypes.WINFUNCTYPE(wintypes.LPARAM, *_MESSAGE)
_CREATION = (wintypes.DWORD, wintypes.LPCWSTR, wintypes.LPCWSTR, wintypes.DWORD, *[ctypes.c_int] * 4, *[_HANDLE] * 4)
for function, result, parameters in (
    (user32.CreateWindowExW, _HANDLE, _CREATION),
    (user32.SetWindowLongPtrW, _HANDLE, (_HANDLE, ctypes.c_int, _Procedure)),
    (user32.DefWindowProcW, wintypes.LPARAM, _MESSAGE),
    (user32.DestroyWindow, wintypes.BOOL, (_HANDLE,)),
    (user32.OpenClipboard, wintypes.BOOL, (_HANDLE,)),
    (user32.GetClipboardOwner, _HANDLE, ()),
    (user32.GetClipboardData, _HANDLE, (_UINT,)),
    (user32.SetClipboardData, _HANDLE, (_UINT, _HANDLE)),
    (kernel32.GlobalAlloc, _HANDLE, (_UINT, ctypes.c_size_t)),
    (kernel32.GlobalLock, _HANDLE, (_HANDLE,)),
    (kernel32.GlobalUnlock, wintypes.BOOL, (_HANDLE,)),
    (kernel32.GlobalSize, ctypes.c_size_t, (_HANDLE,)),
    (gdi32.GetEnhMetaFileBits, _UINT, (_HANDLE, _UINT, wintypes.LPVOID)),
    (gdi32.SetEnhMetaFileBits, _HANDLE, (_UINT, ctypes.c_char_p)),
):
    function.restype, function.argtypes = result, parameters

_TEXT, _METAFILE = 13, 14
_WM_RENDERFORMAT, _WM_DESTROYCLIPBOARD = 0x305, 0x307
_HWND_MESSAGE, _GWLP_WNDPROC, _GMEM_MOVEABLE = -3, -4, 2
# These are handles, not memory. Windows makes a bitmap, a palette and an old metafile from the formats that are kept.
_HANDLE_FORMATS = {2, 3, 9, *range(0x80, 0x8F), *range(0x200, 0x400)}
_OLE_FORMATS = ("DataObject", "Ole Private Data")  # they point into the former owner
_NO_HISTORY = (
    "ExcludeClipboardContentFromMonitorProcessing",
    "CanIncludeInClipboardHistory",
    "CanUploadToCloudClipboard",
)
_OPEN_WITHIN = 2.0  # seconds; only one program can have it open


class WindowsClipboard(api.MessageThread, Clipboard):
    def _open(self) -> None:
        super()._open()
        self._text, self._writing = "", False
        self._window = user32.CreateWindowExW(0, "STATIC", "", 0, 0, 0, 0, 0, _HWND_MESSAGE, None, None, None)
        self._procedure = _Procedure(self._on_window_message)
        user32.SetWindowLongPtrW(self._window, _GWLP_WNDPROC, self._procedure)

    def _shut(self) -> None:
        user32.DestroyWindow(self._window)

    def _on_message(self, message: wintypes.MSG) -> None:
        user32.DispatchMessageW(ctypes.byref(message))

    def _on_window_message(self, window: int, message: int, first: int, second: int) -> int:
        if message == _WM_RENDERFORMAT:
            _set(_TEXT, _encoded(self._text))
            self._on_read(api.process_of(user32.GetOpenClipboardWindow()))
        elif message == _WM_DESTROYCLIPBOARD and not self._writing:
            self._on_lost()
        return int(user32.DefWindowProcW(window, message, first, second))

    def _read_all(self) -> Content:
        skipped = _HANDLE_FORMATS | {user32.RegisterClipboardFormatW(name) for name in _OLE_FORMATS}
        content, kind = {}, 0
        with self._opened():
            while kind := user32.EnumClipboardFormats(kind):
                if kind not in skipped and (data := _get(kind)):
                    content[kind] = 0, 0, data
        return content

    def _offer(self, text: str, *, lasting: bool) -> None:
        self._text = text
        with self._opened():
            self._replace({_TEXT: (0, 0, _encoded(text))} if lasting else {})
            if not lasting:
                user32.SetClipboardData(_TEXT, None)

    def _restore(self, content: Content) -> None:
        with suppress(KeyboardError), self._opened():
            if user32.GetClipboardOwner() == self._window:
                self._replace(content)

    def _replace(self, content: Content) -> None:
        self._writing = True
        user32.EmptyClipboard()
        self._writing = False
        for kind, (*_, data) in content.items():
            _set(kind, data)
        for name in _NO_HISTORY:
            _set(user32.RegisterClipboardFormatW(name), bytes(4))

    @contextmanager
    def _opened(self) -> Iterator[None]:
        deadline = time.monotonic() + _OPEN_WITHIN
        while not user32.OpenClipboard(self._window):
            if time.monotonic() > deadline:
                raise KeyboardError(KeyboardCode.CLIPBOARD_BUSY())
            self._handle_events(0.01)  # its holder may be waiting for our text
        try:
            yield
        finally:
            user32.CloseClipboard()


def _encoded(text: str) -> bytes:
    return (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")


def _get(kind: int) -> bytes:
    handle = user32.GetClipboardData(kind)
    if handle and kind == _METAFILE:
        bits = ctypes.create_string_buffer(gdi32.GetEnhMetaFileBits(handle, 0, None))
        gdi32.GetEnhMetaFileBits(handle, len(bits), bits)
        return bits.raw
    if not handle or not (address := kernel32.GlobalLock(handle)):
        return b""
    try:
        return ctypes.string_at(address, kernel32.GlobalSize(handle))
    finally:
        kernel32.GlobalUnlock(handle)


def _set(kind: int, data: bytes) -> None:
    if kind == _METAFILE:
        user32.SetClipboardData(kind, gdi32.SetEnhMetaFileBits(len(data), data))
    elif handle := kernel32.GlobalAlloc(_GMEM_MOVEABLE, len(data)):
        ctypes.memmove(kernel32.GlobalLock(handle), data, len(data))
        kernel32.GlobalUnlock(handle)
        user32.SetClipboardData(kind, handle)
