"""Plain lines on any console."""

import io
import os
import re
import sys
from contextlib import suppress

_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]")


def prepare_streams() -> None:
    """Data that goes to a pipe or a file is UTF-8. A console keeps its encoding, and escapes what that lacks."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors="backslashreplace")


def plain(text: str) -> str:
    """One line, in which a file's name or a speaker's words cannot steer the terminal."""
    with suppress(UnicodeEncodeError):  # a name's bytes that the locale could not read
        text = text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], text)


def say(message: str) -> None:
    """Tell the user, on standard error."""
    print(plain(message), file=sys.stderr, flush=True)


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
