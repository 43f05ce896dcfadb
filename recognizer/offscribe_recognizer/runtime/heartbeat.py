"""Lets one thread see that another is stuck in a call to the device."""

from collections.abc import Iterator
from contextlib import contextmanager


class Heartbeat:
    def __init__(self) -> None:
        self._call: object = None
        self._seen: object = None

    @contextmanager
    def calling(self) -> Iterator[None]:
        self._call = object()
        try:
            yield
        finally:
            self._call = None

    def is_beating(self) -> bool:
        """False while the call that was under way at the last look still is."""
        before, self._seen = self._seen, self._call
        return before is None or before is not self._seen
