"""Starting in the tray when the user signs in. The system's own entry is the only record of that choice."""

import plistlib
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from offscribe_recognizer.core.files import write_atomically

TRAY_FLAG = "--tray"

_RUN_KEY, _NAME = r"Software\Microsoft\Windows\CurrentVersion\Run", "Offscribe"  # the uninstaller removes it
_DESKTOP_FILE = "offscribe.desktop"


def starts_at_sign_in() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, _NAME)[0])
        return False
    return _file().is_file()


def start_at_sign_in(wanted: bool) -> None:
    """Raises `OSError`."""
    command = [*_window_command(), TRAY_FLAG]
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if wanted:
                winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(command))
            elif starts_at_sign_in():
                winreg.DeleteValue(key, _NAME)
    elif not wanted:
        _file().unlink(missing_ok=True)
    elif sys.platform == "darwin":
        _write(_file(), plistlib.dumps({"Label": "offscribe", "ProgramArguments": command, "RunAtLoad": True}))
    else:
        _write(_file(), _desktop_entry(command))


def add_to_applications() -> None:
    """Wayland's portals serve only a program that the desktop lists."""
    path = platformdirs.user_data_path("applications") / _DESKTOP_FILE
    with suppress(OSError):
        if not path.exists():
            _write(path, _desktop_entry(_window_command()))


def _window_command() -> list[str]:
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return [str(program)]
    return [str(program.with_name("pythonw.exe") if sys.platform == "win32" else program), "-m", "offscribe"]


def _file() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library/LaunchAgents/offscribe.plist"
    return platformdirs.user_config_path("autostart") / _DESKTOP_FILE


def _desktop_entry(command: list[str]) -> bytes:
    """Exec is unescaped twice: as a value, and then as a command line."""
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("\\", "\\\\").replace("%", "%%") for word in command)
    line = " ".join(f'"{word}"' for word in words)
    return f"[Desktop Entry]\nType=Application\nName={_NAME}\nExec={line}\n".encode(errors="surrogateescape")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)
