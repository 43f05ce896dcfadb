"""What global keys and typing report."""

from offscribe_recognizer.core.errors import Code, OffscribeError


class KeyboardError(OffscribeError):
    """A key that cannot be had, or text that cannot be put into another program."""


class KeyboardCode(Code):
    UNKNOWN_KEY = "{key!r} is not a key: write it like ctrl+alt+space or f9."
    ONLY_MODIFIERS = "Ctrl, Alt, Shift and the Windows key cannot be used alone. Add another key."
    NEEDED_FOR_TYPING = "{key} is needed for typing. Add Ctrl or Alt, or take a function key."
    TAKEN = "{key} is taken by the system or another program. Choose another key."
    NOT_ON_KEYBOARD = "This keyboard layout has no {key}. Choose another key."

    NO_DISPLAY = "There is no desktop to type into: DISPLAY names no X server that answers."
    NO_KEYS_ON_MACOS = "On macOS, Offscribe cannot have a key that works in other programs."
    NO_KEYS_PORTAL = "This desktop does not let Offscribe have a key that works in other programs."
    KEYS_DECLINED = "The desktop did not give Offscribe its keys."

    CANNOT_TYPE = "This desktop does not let Offscribe type into other programs."
    ELEVATED = "That program runs as administrator, so Windows does not let Offscribe type into it."
    INPUT_BLOCKED = "The system did not let the text through."
    FOCUS_MOVED = "Another window came to the front, so the text was not typed there."
    NO_FOCUS = "No window was ready for the text."
    KEYS_HELD = "Ctrl, Alt, Shift or the Windows key stayed down, so the text was not typed."
    NOT_PASTED = "That program did not take the text."
    CLIPBOARD_BUSY = "The clipboard cannot be used."
