"""What the computer is playing: WASAPI's loopback on Windows, the speakers' monitor on Linux. Qt lists neither."""

import logging
import sys
import threading
import time
import warnings
from collections import deque
from concurrent.futures import Future

import numpy as np
from PySide6.QtCore import QCoreApplication

from offscribe_app.platform.audio_sources import CaptureError, can_hear_computer
from offscribe_app.platform.sound_system import sound_library
from offscribe_recognizer.core.windows import Samples

translate = QCoreApplication.translate
log = logging.getLogger(__name__)

_RATE = 48_000  # the usual one of a system's mixer; the system converts any other
# On Windows this is the size of the whole buffer. Elsewhere it is the size of each delivery, and so a delay.
_BLOCK = _RATE if sys.platform == "win32" else _RATE // 12
_OPENING_SECONDS = 10.0
_CHECK_EVERY = 0.5


class Loopback:
    """Listens from the moment that it is made, or raises `CaptureError`. It follows a change of speakers."""

    rate = _RATE

    def __init__(self) -> None:
        self.name = translate("Capture", "what the computer is playing")
        if not can_hear_computer():
            raise CaptureError(translate("Capture", "This system does not let programs record what it is playing."))
        self._heard: deque[Samples] = deque()
        self._closed = False
        self._opened: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, name="loopback", daemon=True)
        self._thread.start()
        try:
            self._opened.result(_OPENING_SECONDS)
        except Exception as error:
            self._closed = True
            sentence = translate(
                "Capture",
                "What the computer is playing cannot be recorded. Check that speakers or headphones are connected "
                "and that sound plays.",
            )
            raise CaptureError(sentence) from error

    @property
    def gone(self) -> bool:
        """Silence says nothing: a loopback may deliver no samples at all while nothing plays."""
        return not self._thread.is_alive()

    def read(self) -> Samples:
        chunks = [self._heard.popleft() for _ in range(len(self._heard))]
        return np.concatenate(chunks) if chunks else np.zeros((0, 2), np.float32)

    def close(self) -> None:
        self._closed = True
        self._thread.join(0.5)

    def _run(self) -> None:
        try:
            sound_library()  # first, because its import sets a filter of its own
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
        with sound_library().get_microphone(name, include_loopback=True).recorder(_RATE, 2, _BLOCK) as recorder:
            if not self._opened.done():
                self._opened.set_result(None)
            checked = time.monotonic()
            while not self._closed:
                self._heard.append(np.asarray(recorder.record(None), np.float32))
                if time.monotonic() - checked > _CHECK_EVERY:
                    checked = time.monotonic()
                    if _defaults() != defaults:
                        return


def _defaults() -> tuple[str, str]:
    """Without a microphone, PulseAudio's default source is the monitor. Plugging one in moves our stream there."""
    library = sound_library()
    return library.default_speaker().id, library.default_microphone().id if sys.platform == "linux" else ""
