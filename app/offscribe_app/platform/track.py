"""One device as a channel of the recording: mono at the recording's rate, and opened again when it comes back."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import numpy as np

from offscribe_app.platform.audio_sources import CaptureError
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.pipeline.live.chunks import Converter

_IDLE_AFTER = 0.4  # seconds without samples
_RETRY_EVERY = 1.0
_AUDIBLE = 2e-4  # a few steps of 16 bits; any working microphone has more noise than this
_SILENT_AT_FIRST, _SILENT_LATER = 4.0, 30.0  # seconds; a noise gate makes true silence of every pause


class Device(Protocol):
    name: str
    rate: int

    @property
    def gone(self) -> bool: ...

    def read(self) -> Samples: ...

    def close(self) -> None: ...


class Track:
    def __init__(self, open_device: Callable[[], Device], rate: int) -> None:
        self._open_device, self._rate = open_device, rate
        self._device: Device | None = None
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
                self._release()
        elif time.monotonic() - self._tried >= _RETRY_EVERY:
            with suppress(CaptureError):
                self._open()

    def close(self) -> None:
        """The next `poll` opens it again."""
        if self._device:
            self._read(self._device)
            self._release()
        self._tried = 0.0

    def take(self, count: int) -> Samples:
        """Filled up with silence."""
        taken, self.samples = self.samples[:count], self.samples[count:]
        return taken if len(taken) == count else np.pad(taken, (0, count - len(taken)))

    def _open(self) -> None:
        self._tried = time.monotonic()
        self._device = self._open_device()
        self.name = self._device.name
        self._converter = Converter(self._device.rate, self._rate)
        self._silent_from = time.monotonic() + _SILENT_AT_FIRST

    def _read(self, device: Device) -> None:
        heard = device.read()
        if len(heard):
            self._delivered = time.monotonic()
            if np.ptp(heard) > _AUDIBLE:
                self._silent_from = self._delivered + _SILENT_LATER
            self.samples = np.concatenate([self.samples, *self._converter.push(heard)])

    def _release(self) -> None:
        device, self._device, self._tried = self._device, None, time.monotonic()
        assert device
        device.close()
        self.samples = np.concatenate([self.samples, *self._converter.finish()])
