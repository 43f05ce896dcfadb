"""Time left, for recordings whose lengths are mostly unknown because a scan opens no file."""

import time
from collections import deque
from collections.abc import Callable, Collection

from offscribe_app.services.events import BatchProgress, Job

_MEMORY = 120.0  # seconds of work that the speed is measured over
_WARM_UP = 1.0
_GUESSED_BYTES_A_SECOND = 16_000


class Pace:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._marks: deque[tuple[float, float]] = deque()  # when, and the seconds of sound done by then
        self._seen: dict[str | None, tuple[int, float]] = {}  # bytes and seconds by suffix; None is all together

    def restart(self) -> None:
        """Time spent idle, held or loading a model says nothing about the speed."""
        self._marks = deque([(self._clock(), 0.0)])

    def advance(self, seconds: float) -> None:
        now = self._clock()
        self._marks.append((now, seconds + (self._marks[-1][1] if self._marks else 0.0)))
        while len(self._marks) > 2 and self._marks[1][0] < now - _MEMORY:
            self._marks.popleft()

    def learn(self, job: Job) -> None:
        if job.duration and job.source.size:
            for key in (job.path.suffix.lower(), None):
                size, seconds = self._seen.get(key, (0, 0.0))
                self._seen[key] = (size + job.source.size, seconds + job.duration)

    def time_for(self, sound: float) -> float | None:
        if len(self._marks) < 2:
            return None
        (began, before), (now, after) = self._marks[0], self._marks[-1]
        if now - began < _WARM_UP or after <= before:
            return None
        return max(sound, 0.0) * (now - began) / (after - before)

    def progress(self, jobs: Collection[Job]) -> BatchProgress:
        lengths = [(job, self._length(job)) for job in jobs]
        whole = sum(length for _, length in lengths)
        left = [max(length - job.position, 0.0) for job, length in lengths if job.state.pending]
        finished = len(jobs) - len(left)
        fraction = 1 - sum(left) / whole if whole else finished / max(len(jobs), 1)
        return BatchProgress(finished, len(jobs), fraction, self.time_for(sum(left)))

    def _length(self, job: Job) -> float:
        if job.duration is not None:
            return job.duration
        known = self._seen.get(job.path.suffix.lower()) or self._seen.get(None)
        size, seconds = known or (_GUESSED_BYTES_A_SECOND, 1.0)
        return job.source.size * seconds / size
