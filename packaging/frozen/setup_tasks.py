"""What the installer asks of the installed program, as `offscribe.exe --offscribe-setup TASK`. Not a public interface.

These are in Python because NSIS cuts strings, and so a PATH, at 1,024 characters, follows junctions when it deletes a
folder, and cannot tell which program a window belongs to.
"""

import ctypes
import os
import shutil
import sys
import winreg
from contextlib import suppress
from ctypes import wintypes
from pathlib import Path

import platformdirs
import psutil
from search_path import with_folder, without_folder

from offscribe_app.services.dictation.remote import send
from offscribe_recognizer.core.errors import OffscribeError

FOLDER = Path(sys.executable).parent
_ENVIRONMENT = {
    "user": (winreg.HKEY_CURRENT_USER, "Environment"),
    "machine": (winreg.HKEY_LOCAL_MACHINE, r"SYSTEM\CurrentControlSet\Control\Session Manager\Environment"),
}
_WM_CLOSE, _GW_OWNER = 0x10, 4
_CLOSING_SECONDS = 30


def run_task(task: str, scope: str = "user") -> int:
    match task:
        case "close":
            _close_windows()
        case "add-to-path" | "remove-from-path":
            _edit_path(scope, adding=task == "add-to-path")
        case "delete-data":
            # Never the folder that OFFSCRIBE_HOME names, which may hold anything.
            with suppress(FileNotFoundError):
                shutil.rmtree(platformdirs.user_data_path("offscribe", appauthor=False))
        case "self-test":
            from self_test import load_everything

            load_everything()
        case _:
            return 2
    return 0


def _close_windows() -> None:
    """As their close button would, so that edits are saved and a queue can resume. Nothing is killed."""
    ours = {process.pid: process for process in psutil.process_iter(["exe"]) if _is_ours(process)}
    user32, asked = ctypes.windll.user32, []
    with suppress(OffscribeError, KeyError):  # with dictation on, the close button leads to the tray
        asked.append(ours[send("quit")])

    def ask(window: int, _: int) -> bool:
        handle, owner = wintypes.HWND(window), wintypes.DWORD()
        user32.GetWindowThreadProcessId(handle, ctypes.byref(owner))
        if owner.value in ours and user32.IsWindowVisible(handle) and not user32.GetWindow(handle, _GW_OWNER):
            name = ctypes.create_unicode_buffer(64)
            user32.GetClassNameW(handle, name, len(name))
            if name.value.startswith("Qt"):  # a console window counts as its program's too
                user32.PostMessageW(handle, _WM_CLOSE, 0, 0)
                asked.append(ours[owner.value])
        return True

    user32.EnumWindows(ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(ask), 0)
    psutil.wait_procs(asked, _CLOSING_SECONDS)


def _is_ours(process: psutil.Process) -> bool:
    with suppress(OSError):
        if process.info["exe"] and process.pid != os.getpid():
            return Path(process.info["exe"]).parent.samefile(FOLDER)
    return False


def _edit_path(scope: str, adding: bool) -> None:
    with winreg.CreateKeyEx(*_ENVIRONMENT[scope], access=winreg.KEY_READ | winreg.KEY_SET_VALUE) as key:
        try:
            old, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            old, kind = "", winreg.REG_EXPAND_SZ
        new = (with_folder if adding else without_folder)(old, str(FOLDER))
        if new != old:
            winreg.SetValueEx(key, "Path", 0, kind, new)
