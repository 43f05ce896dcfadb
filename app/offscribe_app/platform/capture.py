"""A source as one unbroken stream: through pauses, unplugging and sleep, and with two devices kept in step."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QEventLoop, QObject, QTimer

from offscribe_app.platform.audio_sources import AudioSource, server_was_lost
from offscribe_app.platform.loopback import AUDIBLE, Loopback
from offscribe_app.platform.messages import CaptureCode, CaptureError
from offscribe_app.platform.microphone import Microphone
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.pipeline.live.inbox import MonoConverter
from offscribe_recognizer.transcript.parts import TranscriptWarning

GAP = "recording_gap"

_TICK_MS = 80
_ASLEEP_AFTER = 5.0  # seconds between two ticks, which no device's buffer bridges
_MOST_LEAD = 0.5  # of one device over the other, whose clocks drift apart
_BREAK = 1.0  # the silence that stands for a pause or a gap; it also ends the utterance
_IDLE_AFTER = 0.4  # seconds without samples
_RETRY_EVERY = 1.0
_SILENT_AT_FIRST, _SILENT_LATER = 4.0, 30.0  # seconds; a noise gate makes true silence of every pause

InputDevice = Microphone | Loopback


@dataclass(frozen=True)
class _Gap:
    cause: CaptureCode
    start: float  # on the recording's clock
    began: float  # by the wall clock


class Capture(QObject):
    """Listens from the moment that it is made, or raises `CaptureError`. It needs the main thread's event loop.

    `on_sound` gets floats as (samples, channels); of two channels, the microphone's is the first. `on_trouble` gets
    what keeps sound from coming, and None once that is over. `on_gap` gets each gap when it ends.
    """

    def __init__(
        self,
        source: AudioSource,
        rate: int,
        on_sound: Callable[[Samples], None],
        on_trouble: Callable[[Message | None], None],
        on_gap: Callable[[TranscriptWarning], None],
    ) -> None:
        super().__init__()
        self.rate, self._on_sound, self._on_trouble, self._on_gap = rate, on_sound, on_trouble, on_gap
        self._trouble: Message | None = None
        self._gap: _Gap | None = None
        self._count = 0
        self.source, self._channels = source, self._open(source)
        self._ticked = time.time()  # the monotonic clock stands still during sleep on some systems
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def seconds(self) -> float:
        return self._count / self.rate

    @property
    def microphone_name(self) -> str | None:
        return None if self.source.microphone is None else self._channels[0].name

    def pause(self) -> None:
        """The devices are closed, so that the system too shows that nobody listens."""
        self.close()
        self._insert_break()

    def resume(self) -> None:
        self._ticked = time.time()
        self._timer.start()

    def switch(self, source: AudioSource) -> None:
        """To one with as many channels. If it cannot be opened, the old one goes on."""
        channels = self._open(source)
        self._close_devices()
        self.source, self._channels = source, channels
        if not self._timer.isActive():  # paused
            for channel in channels:
                channel.close()

    def close(self) -> None:
        self._timer.stop()
        self._close_devices()
        self._end_gap()
        self._report(None)

    def run_until(self, done: Callable[[], bool]) -> None:
        """For a caller without an event loop of its own. It closes the capture."""
        loop = QEventLoop()
        self._timer.timeout.connect(lambda: loop.quit() if done() else None)
        try:
            loop.exec()
        finally:
            self.close()

    def _open(self, source: AudioSource) -> list["_Channel"]:
        openers: list[Callable[[], InputDevice]] = [partial(Loopback, source.output)] if source.computer else []
        if source.microphone is not None:
            openers.insert(0, partial(Microphone, source.microphone))
        with ExitStack() as unless_all_open:
            channels = [unless_all_open.enter_context(closing(_Channel(opener, self.rate))) for opener in openers]
            unless_all_open.pop_all()
        return channels

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.time()
        if self._ticked - before > _ASLEEP_AFTER:
            self._close_devices()
            self._begin_gap(CaptureCode.SLEPT, before)
        self._poll()
        self._deliver(self._ready(self._ticked - before))
        if all(channel.is_open for channel in self._channels):
            self._end_gap()
        else:
            self._begin_gap(CaptureCode.WAS_DISCONNECTED, self._ticked)
        self._report(self._find_trouble())

    def _poll(self) -> None:
        idle = [channel for channel in self._channels if not channel.flowing]
        for channel in self._channels:
            channel.poll()
        most = max(len(channel.samples) for channel in self._channels)
        for channel in idle:  # what it brings now is the latest sound, however long the other has been running
            if channel.flowing and len(channel.samples) < most:
                channel.samples = np.pad(channel.samples, (most - len(channel.samples), 0))

    def _ready(self, elapsed: float) -> int:
        """How many samples can go out. A device that delivers nothing is not waited for, and counts as silent."""
        most = max(len(channel.samples) for channel in self._channels)
        if flowing := [len(channel.samples) for channel in self._channels if channel.flowing]:
            return most if most - min(flowing) > _MOST_LEAD * self.rate else min(flowing)
        playing_nothing = self._channels[-1].is_open and self.source.computer
        return most or (round(elapsed * self.rate) if playing_nothing and elapsed <= _ASLEEP_AFTER else 0)

    def _deliver(self, count: int) -> None:
        if count > 0:
            self._count += count
            self._on_sound(np.stack([channel.take(count) for channel in self._channels], axis=1))

    def _close_devices(self) -> None:
        for channel in self._channels:
            channel.close()
        self._deliver(max(len(channel.samples) for channel in self._channels))

    def _insert_break(self) -> None:
        self._deliver(round(_BREAK * self.rate))

    def _begin_gap(self, cause: CaptureCode, began: float) -> None:
        if self._gap is None:
            self._gap = _Gap(cause, self.seconds, began)
            if not any(channel.is_open for channel in self._channels):
                self._insert_break()

    def _end_gap(self) -> None:
        gap, self._gap = self._gap, None
        if gap:
            seconds = max(1, round(time.time() - gap.began))
            length = CaptureCode.SECONDS(count=seconds) if seconds < 120 else CaptureCode.MINUTES(count=seconds // 60)
            self._on_gap(TranscriptWarning(GAP, str(gap.cause(length=length)), gap.start, self.seconds))

    def _find_trouble(self) -> Message | None:
        first, last, name = self._channels[0], self._channels[-1], self.microphone_name
        if name is not None and not first.is_open:
            return CaptureCode.SERVER_LOST() if server_was_lost() else CaptureCode.MICROPHONE_DISCONNECTED(name=name)
        if not last.is_open:
            return CaptureCode.SPEAKERS_DISCONNECTED()
        if first.silent:
            return CaptureCode.COMPUTER_SILENT() if name is None else CaptureCode.MICROPHONE_SILENT(name=name)
        return None

    def _report(self, trouble: Message | None) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._on_trouble(trouble)


class _Channel:
    """One device as mono at the recording's rate. It is opened again when it comes back."""

    def __init__(self, open_device: Callable[[], InputDevice], rate: int) -> None:
        self._open_device, self._rate = open_device, rate
        self._device: InputDevice | None = None
        self._tried = self._delivered = self._silent_from = 0.0
        self.samples: Samples = np.zeros(0, np.float32)  # not yet taken
        self._open()

    @property
    def is_open(self) -> bool:
        return self._device is not None

    @property
    def flowing(self) -> bool:
        return self.is_open and time.monotonic() - self._delivered < _IDLE_AFTER

    @property
    def silent(self) -> bool:
        return self.is_open and time.monotonic() > self._silent_from

    def poll(self) -> None:
        if self._device:
            self._read(self._device)
            if self._device.gone:
                self._release(self._device)
        elif time.monotonic() - self._tried >= _RETRY_EVERY:
            with suppress(CaptureError):
                self._open()

    def close(self) -> None:
        """The next `poll` opens it again."""
        if self._device:
            self._read(self._device)
            self._release(self._device)
        self._tried = 0.0

    def take(self, count: int) -> Samples:
        """Filled up with silence."""
        taken, self.samples = self.samples[:count], self.samples[count:]
        return taken if len(taken) == count else np.pad(taken, (0, count - len(taken)))

    def _open(self) -> None:
        self._tried = time.monotonic()
        self._device = self._open_device()
        self.name = self._device.name
        self._converter = MonoConverter(self._device.rate, self._rate)
        self._silent_from = time.monotonic() + _SILENT_AT_FIRST

    def _read(self, device: InputDevice) -> None:
        chunk = device.read()
        if len(chunk):
            self._delivered = time.monotonic()
            if np.ptp(chunk) > AUDIBLE:
                self._silent_from = self._delivered + _SILENT_LATER
            self.samples = np.concatenate([self.samples, *self._converter.push(chunk)])

    def _release(self, device: InputDevice) -> None:
        self._device, self._tried = None, time.monotonic()
        device.close()
        self.samples = np.concatenate([self.samples, *self._converter.finish()])
