"""Nearly all of turbo's work is its encoder's, so the latest results are kept for retries."""

import threading
from collections.abc import Callable

import xxhash

from offscribe_recognizer.families.whisper.checkpoint import Dimensions
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import Arrays, CpuLayout

_KEPT = 8  # more than the windows that wait between an attempt and its retry


class KeptEncodings:
    def __init__(self, sizes: Dimensions, layout: CpuLayout) -> None:
        self._keeps = sizes.is_turbo and not layout.mapped
        self._encodings: dict[bytes, Arrays] = {}  # by the features' digest, oldest first
        self._lock = threading.Lock()

    def encode(self, features: Floats, into: Arrays, run: Callable[[], None]) -> None:
        """Fills the arrays with what is kept, or else by `run`."""
        if not self._keeps:
            run()
        elif kept := self._encodings.get(digest := xxhash.xxh3_128_digest(features.tobytes())):
            for name, array in kept.items():
                into[name][:] = array
        else:
            run()
            with self._lock:
                self._encodings[digest] = {name: array.copy() for name, array in into.items()}
                self._encodings = dict(list(self._encodings.items())[-_KEPT:])
