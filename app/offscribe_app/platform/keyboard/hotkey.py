"""A key with its modifiers, and what each system calls it."""

from dataclasses import dataclass
from typing import NamedTuple

from offscribe_app.platform.keyboard.messages import KeyboardCode
from offscribe_recognizer.core.errors import UsageError

MODIFIERS = ("ctrl", "alt", "shift", "super")


class NamedKey(NamedTuple):
    virtual_key: int  # Windows
    keysym: int  # X11
    keysym_name: str  # the portals
    types: bool = True  # without Ctrl or Alt, it is needed for typing


NAMED_KEYS = {
    "space": NamedKey(0x20, 0x20, "space"),
    "esc": NamedKey(0x1B, 0xFF1B, "Escape"),
    "enter": NamedKey(0x0D, 0xFF0D, "Return"),
    "tab": NamedKey(0x09, 0xFF09, "Tab"),
    "backspace": NamedKey(0x08, 0xFF08, "BackSpace"),
    "delete": NamedKey(0x2E, 0xFFFF, "Delete"),
    "home": NamedKey(0x24, 0xFF50, "Home"),
    "end": NamedKey(0x23, 0xFF57, "End"),
    "pageup": NamedKey(0x21, 0xFF55, "Prior"),
    "pagedown": NamedKey(0x22, 0xFF56, "Next"),
    "left": NamedKey(0x25, 0xFF51, "Left"),
    "up": NamedKey(0x26, 0xFF52, "Up"),
    "right": NamedKey(0x27, 0xFF53, "Right"),
    "down": NamedKey(0x28, 0xFF54, "Down"),
    "insert": NamedKey(0x2D, 0xFF63, "Insert", types=False),
    "pause": NamedKey(0x13, 0xFF13, "Pause", types=False),
    "scrolllock": NamedKey(0x91, 0xFF14, "Scroll_Lock", types=False),
    "menu": NamedKey(0x5D, 0xFF67, "Menu", types=False),
    "mediaplay": NamedKey(0xB3, 0x1008FF14, "XF86AudioPlay", types=False),
    "mediastop": NamedKey(0xB2, 0x1008FF15, "XF86AudioStop", types=False),
    "mediaprevious": NamedKey(0xB1, 0x1008FF16, "XF86AudioPrev", types=False),
    "medianext": NamedKey(0xB0, 0x1008FF17, "XF86AudioNext", types=False),
    **{f"f{number}": NamedKey(0x6F + number, 0xFFBD + number, f"F{number}", types=False) for number in range(1, 25)},
}
_SPELLINGS = {
    "control": "ctrl",
    "win": "super",
    "windows": "super",
    "meta": "super",
    "escape": "esc",
    "return": "enter",
    "del": "delete",
    "ins": "insert",
    "pgup": "pageup",
    "pgdown": "pagedown",
}


@dataclass(frozen=True)
class Hotkey:
    key: str  # one of `NAMED_KEYS`, or a character in lower case
    modifiers: frozenset[str] = frozenset()

    @classmethod
    def parse(cls, text: str) -> "Hotkey":
        """From `ctrl+alt+space`, or from Qt's portable text. Raises `UsageError` for one that no user could want."""
        plain = "".join(text.lower().split())
        parts = [*plain[:-2].split("+"), "+"] if plain.endswith("++") else plain.split("+")
        *modifiers, key = (_SPELLINGS.get(part, part) for part in parts)
        if key in MODIFIERS:
            raise UsageError(KeyboardCode.ONLY_MODIFIERS())
        if not set(modifiers) <= set(MODIFIERS) or not (key in NAMED_KEYS or (len(key) == 1 and key.isprintable())):
            raise UsageError(KeyboardCode.UNKNOWN_KEY(key=text))
        hotkey = cls(key, frozenset(modifiers))
        if hotkey.modifiers <= {"shift"} and (key not in NAMED_KEYS or NAMED_KEYS[key].types):
            raise UsageError(KeyboardCode.NEEDED_FOR_TYPING(key=str(hotkey)))
        return hotkey

    def __str__(self) -> str:
        return "+".join(part.title() for part in (*(name for name in MODIFIERS if name in self.modifiers), self.key))

    @property
    def keysym(self) -> int:
        return NAMED_KEYS[self.key].keysym if self.key in NAMED_KEYS else keysym_of(self.key)


def keysym_of(character: str) -> int:
    if character == "\n":
        return NAMED_KEYS["enter"].keysym
    return ord(character) if ord(character) < 0x100 else 0x1000000 + ord(character)
