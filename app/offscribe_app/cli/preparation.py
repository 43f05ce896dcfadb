"""Showing a model's download and preparation."""

import threading
import time

from offscribe_app.cli.meter import Bar, Meter
from offscribe_app.cli.terminal import clock
from offscribe_recognizer.core.messages import Message
from offscribe_recognizer.core.progress import Event, Listener, Progress, Stage


class Preparation:
    """Turns the recognizer's events into lines and a bar."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._first: tuple[float, float] | None = None  # when the download was first seen, and how far it was
        self.bar: Bar | None = None

    def note(self, event: Event) -> None:
        if isinstance(event, Message):
            self._meter.say(str(event))
            return
        bar = self._download(event) if event.stage is Stage.DOWNLOADING else _preparing(event)
        if self.bar is None or self.bar.label != bar.label:
            total = (event.total or 0) if event.stage is Stage.DOWNLOADING else 0
            size = f" ({total / 1e6:,.0f} MB)" if total > 1e6 else ""  # the size may not be known yet
            self._meter.say(f"{bar.label}{size}. This happens once.")
        self.bar = bar

    def _download(self, event: Progress) -> Bar:
        now = time.monotonic()
        began, before = self._first = self._first or (now, event.done)
        note = f"{event.done / 1e6:,.0f} MB"
        if now - began > 1 and event.done > before:
            left = ((event.total or 0) - event.done) * (now - began) / (event.done - before)
            note += f", {clock(max(left, 0))} left"
        return Bar(f"Downloading {event.subject}", event.fraction, note)


def _preparing(event: Progress) -> Bar:
    return Bar(f"Preparing {event.subject}", event.fraction)


class PreparationDisplay:
    """`with PreparationDisplay() as listener:`, for a verb that has nothing else to show."""

    def __init__(self) -> None:
        self._meter = Meter()
        self._preparation = Preparation(self._meter)
        self._lock = threading.Lock()

    def __enter__(self) -> Listener:
        return self._listen

    def __exit__(self, *exception: object) -> None:
        self._meter.clear()

    def _listen(self, event: Event) -> None:
        with self._lock:
            self._preparation.note(event)
            if self._meter.due and self._preparation.bar:
                self._meter.show([self._preparation.bar])
