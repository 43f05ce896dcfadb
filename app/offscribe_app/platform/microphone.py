"""A microphone, through Qt, at its own rate and format."""

import os
import time

import numpy as np
from PySide6.QtCore import QCoreApplication, QIODevice, QMicrophonePermission, QObject, Qt
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSource

from offscribe_app.platform.audio_sources import DEFAULT_MICROPHONE, CaptureError, input_devices
from offscribe_app.platform.sound_system import server_was_lost
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.pipeline.live.chunks import as_floats

_TYPES = {
    QAudioFormat.SampleFormat.UInt8: np.uint8,
    QAudioFormat.SampleFormat.Int16: np.int16,
    QAudioFormat.SampleFormat.Int32: np.int32,
    QAudioFormat.SampleFormat.Float: np.float32,
}
_BUFFER_MICROSECONDS = 5_000_000  # sound survives a busy window for this long
_DEAD_AFTER = 5.0
_CHECK_EVERY = 0.3
_PULSE_LATENCY = "PULSE_LATENCY_MSEC"


class Microphone(QObject):
    """Listens from the moment that it is made, or raises `CaptureError`."""

    def __init__(self, wanted: str) -> None:
        super().__init__()
        self._device = self._find(wanted)
        self._format = self._device.preferredFormat()
        self._source = QAudioSource(self._device, self._format, self)
        self._source.setBufferSize(self._format.bytesForDuration(_BUFFER_MICROSECONDS))
        stream = self._start() if self._is_allowed() else None
        if stream is None:
            sentence = self.tr(
                "The microphone “{0}” cannot be opened. Allow Offscribe to use it in the system's privacy settings, "
                "and close any program that keeps it to itself."
            )
            raise CaptureError(sentence.format(self._device.description()))
        self._stream = stream
        self.name, self.rate = self._device.description(), self._format.sampleRate()
        self._last_heard = self._checked = time.monotonic()
        self._unplugged = False

    @property
    def gone(self) -> bool:
        return self._unplugged or time.monotonic() - self._last_heard > _DEAD_AFTER

    def read(self) -> Samples:
        """What has come since the last call, as (samples, channels)."""
        self._check_still_there()
        data = b"" if self._unplugged else bytes(self._stream.readAll().data())
        if data:
            self._last_heard = time.monotonic()
        samples = np.frombuffer(data, _TYPES[self._format.sampleFormat()])
        return as_floats(samples.reshape(-1, self._format.channelCount()))

    def close(self) -> None:
        self._source.stop()

    def _find(self, wanted: str) -> QAudioDevice:
        devices = input_devices()
        if server_was_lost():
            raise CaptureError(server_lost_sentence())
        if not devices:
            raise CaptureError(self.tr("No microphone was found. Plug one in and try again."))
        if wanted == DEFAULT_MICROPHONE:
            return next((device for device in devices if device.isDefault()), devices[0])
        for device in devices:
            if bytes(device.id().data()).hex() == wanted:
                return device
        raise CaptureError(self.tr("The chosen microphone was not found. Plug it in, or choose another."))

    def _start(self) -> QIODevice | None:
        """Qt lets PulseAudio keep only 20 ms, and a busy machine then loses sound. This variable lifts that limit."""
        if _PULSE_LATENCY in os.environ:
            return self._source.start()
        os.environ[_PULSE_LATENCY] = "60"
        try:
            return self._source.start()
        finally:
            del os.environ[_PULSE_LATENCY]

    def _is_allowed(self) -> bool:
        """Where the user has not been asked yet, the system asks when the device is opened."""
        application = QCoreApplication.instance()
        return not application or application.checkPermission(QMicrophonePermission()) != Qt.PermissionStatus.Denied

    def _check_still_there(self) -> None:
        # A sound server moves the stream to another source without a word, even to what the speakers play.
        if time.monotonic() - self._checked >= _CHECK_EVERY:
            self._checked = time.monotonic()
            self._unplugged |= self._device.id() not in [found.id() for found in input_devices()]


def server_lost_sentence() -> str:
    return QCoreApplication.translate(
        "Microphone", "The system's sound server has stopped. Start Offscribe again to use a microphone."
    )
