"""Printing live text: JSON lines, or plain lines with the partial text below them on a terminal."""

import os
import shutil
import sys
import threading
import time

from offscribe_app.cli.outcomes import print_json
from offscribe_app.cli.terminal import clock, plain, say
from offscribe_recognizer.pipeline.live.caption import Behind, Caption
from offscribe_recognizer.transcript.parts import SPEECH_FAILED
from offscribe_recognizer.transcript.text import width

_LAG_EVERY = 10.0  # seconds between lines about it


class CaptionPrinter:
    """Standard output gets only final text unless it is JSON, so that it can go to a file."""

    def __init__(self, *, as_json: bool) -> None:
        self.lost_speech = False
        self._as_json = as_json
        self._draws = not as_json and sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
        self._drawn = 0
        self._partial = False
        self._lag_told: float | None = None
        self._lock = threading.RLock()

    def show(self, report: Caption | Behind) -> None:
        with self._lock:
            if isinstance(report, Behind):
                self._tell_lag(report.seconds)
                return
            self._print(report)
            self._partial = not report.final
            for warning in report.warnings:
                self.lost_speech |= warning.code == SPEECH_FAILED
                self.say(f"{clock(warning.start or 0)}: {warning.message}")

    def say(self, message: str) -> None:
        with self._lock:
            self._draw("")
            say(message)

    def close(self) -> None:
        self._draw("")

    def _print(self, caption: Caption) -> None:
        if not self._as_json:
            self._draw("" if caption.final else plain(caption.text))
            if caption.final and caption.text:
                print(plain(caption.text))
        elif caption.text or self._partial:  # partial text that was no speech is taken back by an empty one
            kind = "final" if caption.final and caption.text else "partial"
            print_json({"type": kind, "text": caption.text, "start": caption.start, "end": caption.end})
        sys.stdout.flush()

    def _draw(self, text: str) -> None:
        """The end of the text, on one line. Spaces erase it, since not every Windows console knows escape codes."""
        if not self._draws or not (text or self._drawn):
            return
        room = max(2, shutil.get_terminal_size().columns - 1)
        while width(text) > room:
            text = "…" + text[2:]
        print(f"\r{' ' * self._drawn}\r{text}", end="", file=sys.stderr, flush=True)
        self._drawn = width(text)

    def _tell_lag(self, seconds: float) -> None:
        if not seconds:
            self._lag_told = None
            self.say("The text has caught up.")
        elif self._lag_told is None or time.monotonic() - self._lag_told >= _LAG_EVERY:
            self._lag_told = time.monotonic()
            self.say(f"The text is {seconds:.0f} s behind. Nothing is lost; if this grows, use a smaller --model.")
