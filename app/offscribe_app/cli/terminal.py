"""What a command prints, on any console: plain lines, lines of JSON, and progress."""

import io
import json
import os
import re
import sys
import threading
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import Message, OutputError

if TYPE_CHECKING:
    from rich.live import Live

    from offscribe_recognizer.core.progress import Event, Progress

_BAR_SECONDS = 0.1
_LINE_SECONDS = 10.0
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


def can_redraw() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def plain(text: str) -> str:
    """One line, in which a file's name or a speaker's words cannot steer the terminal."""
    with suppress(UnicodeEncodeError):  # a name's bytes that the locale could not read
        text = text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], text)


def say(message: str) -> None:
    """A line for the user, on standard error."""
    print(plain(message), file=sys.stderr, flush=True)


def print_document(content: bytes) -> None:
    """A file's bytes, unchanged unless they go to a terminal."""
    try:
        if sys.stdout.isatty():
            sys.stdout.write(content.decode("utf-8-sig"))
        else:
            sys.stdout.buffer.write(content)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(f"The transcript cannot be printed: {error.strerror}.") from error


def print_json(content: object, indent: int | None = None) -> None:
    """ASCII, which reads the same in every code page."""
    sys.stdout.write(f"{json.dumps(content, indent=indent, default=str)}\n")
    sys.stdout.flush()


@dataclass(frozen=True)
class Bar:
    label: str
    fraction: float | None = None
    note: str = ""

    @property
    def figures(self) -> str:
        percent = "" if self.fraction is None else f"{int(self.fraction * 100)}%"
        return ", ".join(filter(None, (percent, self.note)))


class ProgressDisplay(AbstractContextManager["ProgressDisplay"]):
    """A `Listener` for any thread. On standard error it draws bars on a terminal, and else prints a line now and then.

    Without `repeats`, each notice is printed once, however many child processes report it.
    """

    def __init__(self, *, repeats: bool = True) -> None:
        self.model_bar: Bar | None = None  # while a model is downloaded or prepared
        self._draws = can_redraw()
        self._lock = threading.RLock()
        self._live: Live | None = None
        self._shown = time.monotonic()
        self._last_line = ""
        self._repeats, self._notices = repeats, set[str]()
        self._download_start: tuple[float, float] | None = None  # when it was first seen, and how far it was
        if self._draws:  # now, before the caller starts threads that import too
            import rich.live
            import rich.progress_bar
            import rich.table  # noqa: F401

    def __exit__(self, *exception: object) -> None:
        self.clear()

    def __call__(self, event: "Event") -> None:
        from offscribe_recognizer.core.progress import Stage  # `--help` does without it

        with self._lock:
            if isinstance(event, Message):
                self._notice(str(event))
            elif event.stage is Stage.READY:
                self.model_bar = None
            elif event.stage is Stage.DIAGNOSING:
                self._show_if_due(Bar(event.subject, event.fraction))
            elif event.stage is Stage.PREPARING:
                self._show_model(Bar(f"Preparing {event.subject}", event.fraction))
            elif event.stage is Stage.DOWNLOADING:
                bar = Bar(f"Downloading {event.subject}", event.fraction, self._download_note(event))
                self._show_model(bar, event.total or 0)

    @property
    def due(self) -> bool:
        return time.monotonic() - self._shown >= (_BAR_SECONDS if self._draws else _LINE_SECONDS)

    def show(self, bars: list[Bar]) -> None:
        self._shown = time.monotonic()
        if not bars:
            self.clear()
        elif self._draws:
            self._draw(bars)
        elif (line := "; ".join(f"{bar.label}: {bar.figures}" for bar in bars if bar.figures)) != self._last_line:
            self._last_line = line
            if line:
                say(line)

    def say(self, message: str) -> None:
        if self._live:
            self._live.console.out(plain(message), highlight=False)
        else:
            say(message)

    def clear(self) -> None:
        live, self._live = self._live, None
        if live:
            live.stop()

    def _notice(self, line: str) -> None:
        if self._repeats or line not in self._notices:
            self._notices.add(line)
            self.say(line)

    def _show_if_due(self, bar: Bar) -> None:
        if self.due:
            self.show([bar])

    def _show_model(self, bar: Bar, download_bytes: float = 0) -> None:
        if self.model_bar is None or self.model_bar.label != bar.label:
            size = f" ({download_bytes / 1e6:,.0f} MB)" if download_bytes > 1e6 else ""  # it may not be known yet
            self._notice(f"{bar.label}{size}. This happens once.")
        self.model_bar = bar
        self._show_if_due(bar)

    def _download_note(self, event: "Progress") -> str:
        now = time.monotonic()
        began, before = self._download_start = self._download_start or (now, event.done)
        note = f"{event.done / 1e6:,.0f} MB"
        if now - began > 1 and event.done > before:
            left = ((event.total or 0) - event.done) * (now - began) / (event.done - before)
            note += f", {clock(max(left, 0))} left"
        return note

    def _draw(self, bars: list[Bar]) -> None:
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Column, Table
        from rich.text import Text

        if self._live is None:
            console = Console(stderr=True)
            self._live = Live(
                console=console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
            )
            self._live.start()
        width = min(self._live.console.width - 1, 100)
        widths = (width * 35 // 100, width * 25 // 100, width * 36 // 100)
        table = Table.grid(*(Column(width=each, no_wrap=True, overflow="crop") for each in widths), padding=(0, 1))
        for bar in bars:
            label = plain(bar.label).encode(self._live.console.encoding, "replace").decode(self._live.console.encoding)
            table.add_row(Text(label), ProgressBar(1.0, bar.fraction or 0.0), Text(bar.figures))
        self._live.update(table, refresh=True)
