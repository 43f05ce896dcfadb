"""The two kinds of input device: a microphone, and the loopback of what the computer is playing."""

import logging
import os
import sys
import threading
import time
import warnings
from collections import deque
from concurrent.futures import Future

import numpy as np
from PySide6.QtCore import QIODevice, QObject
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSource

from offscribe_app.platform import audio_sources
from offscribe_app.platform.messages import CaptureCode, CaptureError
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.pipeline.live.inbox import as_floats

log = logging.getLogger(__name__)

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

_LOOPBACK_RATE = 48_000  # the usual one of a system's mixer; the system converts any other
# On Windows this is the size of the whole buffer. Elsewhere it is the size of each delivery, and so a delay.
_LOOPBACK_BLOCK = _LOOPBACK_RATE if sys.platform == "win32" else _LOOPBACK_RATE // 12
_OPENING_SECONDS = 10.0
_CHECK_SPEAKERS_EVERY = 0.5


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


class Loopback:
    """WASAPI's loopback on Windows and the speakers' monitor on Linux, neither of which Qt lists.

    It listens from the moment that it is made, or raises `CaptureError`, and follows a change of speakers.
    """

    name, rate = "", _LOOPBACK_RATE

    def __init__(self) -> None:
        if not audio_sources.has_loopback():
            raise CaptureError(CaptureCode.NO_LOOPBACK())
        self._chunks: deque[Samples] = deque()
        self._closed = False
        self._opened: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, name="loopback", daemon=True)
        self._thread.start()
        try:
            self._opened.result(_OPENING_SECONDS)
        except Exception as error:
            self._closed = True
            raise CaptureError(CaptureCode.LOOPBACK_FAILED()) from error

    @property
    def gone(self) -> bool:
        """Silence says nothing: a loopback may deliver no samples at all while nothing plays."""
        return not self._thread.is_alive()

    def read(self) -> Samples:
        chunks = [self._chunks.popleft() for _ in range(len(self._chunks))]
        return np.concatenate(chunks) if chunks else np.zeros((0, 2), np.float32)

    def close(self) -> None:
        self._closed = True
        self._thread.join(0.5)

    def _run(self) -> None:
        try:
            audio_sources.sound_library()  # first, because its import sets a filter of its own
            warnings.filterwarnings("ignore", "data discontinuity")  # Windows reports one after every silence
            while not self._closed:
                self._record()
        except Exception as error:  # the library has no error type of its own
            log.info("The loopback failed: %r", error)
            if not self._opened.done():
                self._opened.set_exception(error)

    def _record(self) -> None:
        """Until the default devices change."""
        defaults = speakers, _ = _defaults()
        name = speakers if sys.platform == "win32" else f"{speakers}.monitor"
        device = audio_sources.sound_library().get_microphone(name, include_loopback=True)
        with device.recorder(_LOOPBACK_RATE, 2, _LOOPBACK_BLOCK) as recorder:
            if not self._opened.done():
                self._opened.set_result(None)
            checked = time.monotonic()
            while not self._closed:
                self._chunks.append(np.asarray(recorder.record(None), np.float32))
                if time.monotonic() - checked > _CHECK_SPEAKERS_EVERY:
                    checked = time.monotonic()
                    if _defaults() != defaults:
                        return


def _defaults() -> tuple[str, str]:
    """Without a microphone, PulseAudio's default source is the monitor. Plugging one in moves our stream there."""
    library = audio_sources.sound_library()
    return library.default_speaker().id, library.default_microphone().id if sys.platform == "linux" else ""
