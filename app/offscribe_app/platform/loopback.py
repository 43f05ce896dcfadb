"""What the computer is playing as an input device: WASAPI's loopback on Windows, and a sink's monitor on Linux."""

import logging
import math
import sys
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import numpy as np

from offscribe_app.platform import audio_sources
from offscribe_app.platform.messages import CaptureCode, CaptureError
from offscribe_recognizer.core.windows import Samples

log = logging.getLogger(__name__)

AUDIBLE = 2e-4  # a few steps of 16 bits; any working microphone has more noise than this

_RATE = 48_000  # the usual one of a system's mixer; the system converts any other
# On Windows this is the size of the whole buffer. Elsewhere it is the size of each delivery, and so a delay.
_BLOCK = _RATE if sys.platform == "win32" else _RATE // 12
_OPENING_SECONDS = 10.0
_CHECK_DEVICES_EVERY = 0.5
_CALL_OVER_AFTER = 2.0  # seconds of true silence


class Loopback:
    """It listens from the moment that it is made, or raises `CaptureError`.

    Unless an output is chosen it follows the default one, but passes on the device for calls while that plays.
    """

    name, rate = "", _RATE

    def __init__(self, output: str = audio_sources.OUTPUT_IN_USE) -> None:
        if not audio_sources.has_loopback():
            raise CaptureError(CaptureCode.NO_LOOPBACK())
        self._main = _OutputStream(partial(_connected, audio_sources.system_id(output)) if output else _default_output)
        try:
            self._main.opened.result(_OPENING_SECONDS)
        except Exception as error:
            self._main.close()
            missing = isinstance(error, LookupError) and output
            raise CaptureError(CaptureCode.OUTPUT_MISSING() if missing else CaptureCode.LOOPBACK_FAILED()) from error
        self._call = None if output else _OutputStream(_separate_call_output, optional=True)
        self._call_heard = -math.inf

    @property
    def gone(self) -> bool:
        """Silence says nothing: a loopback may deliver no samples at all while nothing plays."""
        return not self._main.is_alive()

    def read(self) -> Samples:
        """Both are recorded all along, so that a change between them loses no word."""
        main = self._main.read()
        if self._call is None:
            return main
        if len(call := self._call.read()) and np.ptp(call) > AUDIBLE:
            self._call_heard = time.monotonic()
        return call if time.monotonic() - self._call_heard < _CALL_OVER_AFTER else main

    def close(self) -> None:
        for stream in filter(None, (self._main, self._call)):
            stream.close()


class _OutputStream(threading.Thread):
    """Records whichever output `choose` names, if any. A failure ends it, unless it is optional."""

    def __init__(self, choose: Callable[[], str | None], optional: bool = False) -> None:
        super().__init__(name="loopback", daemon=True)
        self._choose, self._optional = choose, optional
        self._chunks: deque[Samples] = deque()
        self._closed = threading.Event()
        self.opened: Future[None] = Future()
        self.start()

    def read(self) -> Samples:
        chunks = [self._chunks.popleft() for _ in range(len(self._chunks))]
        return np.concatenate(chunks) if chunks else np.zeros((0, 2), np.float32)

    def close(self) -> None:
        self._closed.set()
        self.join(0.5)

    def run(self) -> None:
        while not self._closed.is_set():
            try:
                self._record()
            except Exception as error:  # the library has no error type of its own
                log.log(logging.DEBUG if self._optional else logging.INFO, "The loopback failed: %r", error)
                if not self.opened.done():
                    self.opened.set_exception(error)
                if not self._optional:
                    return
                self._closed.wait(_CHECK_DEVICES_EVERY)

    def _record(self) -> None:
        """Until the devices change."""
        library = audio_sources.sound_library()  # first, because its import sets a filter of its own
        if (output := self._choose()) is None:
            self._closed.wait(_CHECK_DEVICES_EVERY)
            return
        warnings.filterwarnings("ignore", "data discontinuity")  # Windows reports one after every silence
        source = _default_source()
        device = library.get_microphone(output if sys.platform == "win32" else f"{output}.monitor", True)
        with device.recorder(_RATE, 2, _BLOCK) as recorder:
            if not self.opened.done():
                self.opened.set_result(None)
            checked = time.monotonic()
            while not self._closed.is_set():
                self._chunks.append(np.asarray(recorder.record(None), np.float32))
                if time.monotonic() - checked > _CHECK_DEVICES_EVERY:
                    checked = time.monotonic()
                    if (self._choose(), _default_source()) != (output, source):
                        return


def _default_output() -> str:
    return str(audio_sources.sound_library().default_speaker().id)


def _separate_call_output() -> str | None:
    output = audio_sources.call_output()
    return output if output and output != _default_output() else None


def _connected(output: str) -> str:
    """Otherwise the library would take any device with a similar name, and PulseAudio move the stream to another."""
    if output not in [each.id for each in audio_sources.sound_library().all_speakers()]:
        raise LookupError(output)
    return output


def _default_source() -> str:
    """Without a microphone, PulseAudio's default source is the monitor. Plugging one in moves our stream there."""
    return str(audio_sources.sound_library().default_microphone().id) if sys.platform == "linux" else ""
