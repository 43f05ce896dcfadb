"""Progress on standard error: bars on a terminal, and a line now and then anywhere else."""

import os
import sys
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from offscribe_app.cli.terminal import plain, say

if TYPE_CHECKING:
    from rich.live import Live

_BAR_SECONDS = 0.1
_LINE_SECONDS = 10.0


@dataclass(frozen=True)
class Bar:
    label: str
    fraction: float | None = None
    note: str = ""

    @property
    def figures(self) -> str:
        percent = "" if self.fraction is None else f"{int(self.fraction * 100)}%"
        return ", ".join(filter(None, (percent, self.note)))


class Meter:
    def __init__(self) -> None:
        self._draws = sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
        self._live: Live | None = None
        self._shown = time.monotonic()
        self._last_line = ""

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
