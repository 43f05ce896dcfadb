"""For macOS, and for a Wayland desktop without a portal: the text goes to the clipboard, and the user pastes it."""

import os
import subprocess
from collections.abc import Iterable

from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode, KeyboardError


class CopyingTypist:
    def __init__(self, command: list[str]) -> None:
        self._command = command

    def focus(self) -> int | None:
        return None

    def keys_held(self) -> bool:
        return False

    def check(self) -> None:
        raise KeyboardError(KeyboardCode.CANNOT_TYPE())

    def types_well(self, text: str) -> bool:
        return True

    def type(self, pieces: Iterable[str]) -> None:
        self.check()

    def paste(self, text: str, keys: Hotkey) -> None:
        self.check()

    def copy(self, text: str) -> None:
        environment, nowhere = {**os.environ, "LC_ALL": "en_US.UTF-8"}, subprocess.DEVNULL  # pbcopy goes by the locale
        try:
            subprocess.run(
                self._command,
                input=text.encode(),
                stdout=nowhere,
                stderr=nowhere,
                env=environment,
                timeout=5,
                check=True,
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise KeyboardError(KeyboardCode.CLIPBOARD_BUSY()) from error

    def close(self) -> None:
        """It holds nothing."""
