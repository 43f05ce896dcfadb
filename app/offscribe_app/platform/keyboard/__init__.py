"""Keys that work in every program, and text that goes into any. Each system has a module behind `protocols`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError
from offscribe_app.platform.keyboard.protocols import Hotkeys, Typist
from offscribe_recognizer.core.errors import Message

System = Literal["windows", "x11", "wayland", "macos"]


def system() -> System:
    if sys.platform == "win32":
        return "windows"
    if sys.platform == "darwin":
        return "macos"
    # Under Wayland, DISPLAY is XWayland's, which reaches only the older programs.
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "x11"


def open_hotkeys(on_trouble: Callable[[Message], object] = lambda trouble: None) -> Hotkeys:
    """Raises `KeyboardError` where there are none. `on_trouble` hears, on any thread, of a refusal that comes later."""
    if sys.platform == "win32":
        from offscribe_app.platform.keyboard.windows import WindowsHotkeys

        return WindowsHotkeys()
    if system() == "macos":
        raise KeyboardError(KeyboardCode.NO_KEYS_ON_MACOS())
    if system() == "wayland":
        from offscribe_app.platform.keyboard.wayland import PortalHotkeys

        return PortalHotkeys(on_trouble)
    from offscribe_app.platform.keyboard.x11 import X11Hotkeys

    return X11Hotkeys()


def open_typist(state_folder: Path) -> Typist:
    """Raises `KeyboardError` without a desktop. Wayland's consent is remembered in the folder."""
    if sys.platform == "win32":
        from offscribe_app.platform.keyboard.windows import WindowsTypist

        return WindowsTypist()
    if system() == "macos":
        from offscribe_app.platform.keyboard.copying import CopyingTypist

        return CopyingTypist(["pbcopy"])
    if system() == "wayland":
        from offscribe_app.platform.keyboard.wayland import PortalTypist

        return PortalTypist(state_folder / "typing-consent.txt")
    from offscribe_app.platform.keyboard.x11 import X11Typist

    return X11Typist()
