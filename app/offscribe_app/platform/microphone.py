"""A microphone as an input device."""

import os
import time

import numpy as np
from PySide6.QtCore import QIODevice, QObject
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSource

from offscribe_app.platform import audio_sources
from offscribe_app.platform.messages import CaptureCode, CaptureError
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.pipeline.live.inbox import as_floats

_TYPES = {
    QAudioFormat.SampleFormat.UInt8: np.uint8,
    QAudioFormat.SampleFormat.Int16: np.int16,
    QAudioFormat.SampleFormat.Int32: np.int32,
    QAudioFormat.SampleFormat.Float: np.float32,
}
_BUFFER_MICROSECONDS = 5_000_000  # sound survives a busy window for this long
_DEAD_AFTER = 5.0
_CHECK_MICROPHONE_EVERY = 0.3
_PULSE_LATENCY = "PULSE_LATENCY_MSEC"


class Microphone(QObject):
    """Through Qt, at its own rate and format. It listens from the moment that it is made, or raises `CaptureError`."""

    def __init__(self, wanted: str) -> None:
        super().__init__()
        self._device = self._find(wanted)
        self._format = self._device.preferredFormat()
        self._source = QAudioSource(self._device, self._format, self)
        self._source.setBufferSize(self._format.bytesForDuration(_BUFFER_MICROSECONDS))
        stream = self._start() if audio_sources.microphone_allowed() else None
        if stream is None:
            raise CaptureError(CaptureCode.MICROPHONE_REFUSED(name=self._device.description()))
        self._stream = stream
        self.name, self.rate = self._device.description(), self._format.sampleRate()
        self._last_data = self._checked = time.monotonic()
        self._unplugged = False

    @property
    def gone(self) -> bool:
        return self._unplugged or time.monotonic() - self._last_data > _DEAD_AFTER

    def read(self) -> Samples:
        """What has come since the last call, as (samples, channels)."""
        # A sound server moves the stream to another source without a word, even to what the speakers play.
        if time.monotonic() - self._checked >= _CHECK_MICROPHONE_EVERY:
            self._checked = time.monotonic()
            self._unplugged |= self._device.id() not in [found.id() for found in audio_sources.input_devices()]
        data = b"" if self._unplugged else bytes(self._stream.readAll().data())
        if data:
            self._last_data = time.monotonic()
        samples = np.frombuffer(data, _TYPES[self._format.sampleFormat()])
        return as_floats(samples.reshape(-1, self._format.channelCount()))

    def close(self) -> None:
        self._source.stop()

    def _find(self, wanted: str) -> QAudioDevice:
        devices = audio_sources.input_devices()
        if audio_sources.server_was_lost():
            raise CaptureError(CaptureCode.SERVER_LOST())
        if not devices:
            raise CaptureError(CaptureCode.NO_MICROPHONE())
        if wanted == audio_sources.DEFAULT_MICROPHONE:
            return next((device for device in devices if device.isDefault()), devices[0])
        for device in devices:
            if bytes(device.id().data()).hex() == wanted:
                return device
        raise CaptureError(CaptureCode.MICROPHONE_MISSING())

    def _start(self) -> QIODevice | None:
        """Qt lets PulseAudio keep only 20 ms, and a busy machine then loses sound. This variable lifts that limit."""
        if _PULSE_LATENCY in os.environ:
            return self._source.start()
        os.environ[_PULSE_LATENCY] = "60"
        try:
            return self._source.start()
        finally:
            del os.environ[_PULSE_LATENCY]
