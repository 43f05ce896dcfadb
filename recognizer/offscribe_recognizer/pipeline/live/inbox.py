"""Where sound waits, from the moment that it is heard until the model gets to it. Nothing is ever dropped."""

import threading
import time
from collections import deque
from collections.abc import Iterable

from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.live.chunks import Chunk, as_floats, checked_rate

_READ_AHEAD = 30.0  # seconds, for a source that is faster than speech
_POLL_SECONDS = 0.2  # a plain wait would not see Ctrl+C on Windows


class Inbox:
    """One thread puts chunks in and another takes them out. It can be filled while the model is still loading."""

    def __init__(self, rate: int = SAMPLE_RATE) -> None:
        self.rate = checked_rate(rate)
        self.error: BaseException | None = None  # what ended the source, if not its end
        self._chunks: deque[Samples] = deque()
        self._received = self._taken = self._channels = 0
        self._began = time.monotonic()
        self._ended = False
        self._stirred, self._abandoned = threading.Event(), threading.Event()

    @property
    def seconds(self) -> float:
        return self._received / self.rate

    @property
    def seconds_taken(self) -> float:
        return self._taken / self.rate

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def exhausted(self) -> bool:
        return self._ended and not self._chunks

    @property
    def abandoned(self) -> bool:
        return self._abandoned.is_set()

    def put(self, chunk: Chunk) -> None:
        """Never waits."""
        samples = as_floats(chunk)
        if len(samples) and not self.abandoned:
            self._channels = self._channels or samples.shape[1]
            if samples.shape[1] != self._channels:
                raise AudioError(f"The chunks change from {self._channels} to {samples.shape[1]} channels: mix them.")
            if not self._received:
                self._began = time.monotonic() - min(len(samples) / self.rate, 1.0)
            self._received += len(samples)
            self._chunks.extend(samples[first : first + self.rate] for first in range(0, len(samples), self.rate))
            self.wake()

    def end(self) -> None:
        """No more will come. What is waiting still becomes text."""
        self._ended = True
        self.wake()

    def abandon(self) -> None:
        """Nobody wants the text any more."""
        self._abandoned.set()
        self.wake()

    def fill_from(self, chunks: Iterable[Chunk]) -> None:
        """Reads on a thread of its own, so that a slow model never holds up a microphone."""
        threading.Thread(target=self._read, args=(chunks,), name="live source", daemon=True).start()

    def take(self) -> Samples | None:
        """At most a second of (samples, channels)."""
        if not self._chunks:
            return None
        samples = self._chunks.popleft()
        self._taken += len(samples)
        return samples

    def wake(self) -> None:
        self._stirred.set()

    def wait(self) -> None:
        self._stirred.wait(_POLL_SECONDS)
        self._stirred.clear()

    def _read(self, chunks: Iterable[Chunk]) -> None:
        try:
            for chunk in chunks:
                if self._ended:
                    return
                self.put(chunk)
                # Only a source that runs ahead of the clock is made to wait: that is a file, and loses nothing by it.
                while self.seconds - max(self.seconds_taken, 1.1 * self.elapsed) > _READ_AHEAD and not self.abandoned:
                    self._abandoned.wait(0.02)
                if self.abandoned:
                    return
        except BaseException as error:
            self.error = error
        finally:
            self.end()
