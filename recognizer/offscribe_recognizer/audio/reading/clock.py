"""Places decoded frames on the player's clock."""

from collections.abc import Iterator

_JITTER = 0.1  # timestamps of healthy files stray this far from the count of samples
_EXACT = 0.005
_RESTART = 0.5
_LONG_JUMP = 60.0
_LONGEST_UNSTATED_JUMP = 6 * 3600.0
_CHECKED_JUMP = 1.0
_CATCH_UP_INTERVAL = 1.0
_CATCH_UP = 0.01


class Clock:
    """`tick` is the length of a timestamp's unit, or 0 to count samples only. `end` is the file's stated length."""

    def __init__(self, *, tick: float, origin: float, end: float | None, is_exact: bool, restarts: bool) -> None:
        self.tick = tick
        self.origin = origin
        self.tolerance = _EXACT if is_exact else _JITTER
        self.position = 0.0
        self.silent = 0.0  # seconds of holes
        self.lost = 0.0  # of those, to damage
        self._end = end
        self._restarts = restarts
        self._earlier_origin = origin
        self._lead = 0.0
        self._caught_up = 0.0

    @property
    def heard(self) -> float:
        return round(self.position - self.silent, 6)

    def correction(self, pts: int, upcoming: Iterator[int]) -> float:
        """Seconds to insert before the frame with this timestamp or, if negative, to drop."""
        lag = pts * self.tick - self.origin - self.position
        if lag < 0:
            return self._ahead_of_timestamps(-lag)
        self._lead = 0.0
        if lag <= _CHECKED_JUMP:
            return lag if lag > _EXACT else 0.0
        earlier_lag = lag + self.origin - self._earlier_origin
        if abs(earlier_lag) < _CHECKED_JUMP:  # the last restart was only a few wrong timestamps
            self.origin = self._earlier_origin
            return max(earlier_lag, 0.0)
        if not self._is_plausible(lag) or any((pts - later) * self.tick > lag / 2 for later in upcoming):
            self._restart(lag)
            return 0.0
        return lag

    def _is_plausible(self, jump: float) -> bool:
        if jump <= _LONG_JUMP:
            return True
        if self._restarts and self.position:
            return False
        return jump <= _LONGEST_UNSTATED_JUMP if self._end is None else self.position + jump <= self._end + 1

    def _ahead_of_timestamps(self, lead: float) -> float:
        step, self._lead = lead - self._lead, lead
        if step > _RESTART:
            self._restart(-lead)
        # A sound card that runs fast gains slowly. Shedding a little at a time costs no word.
        elif lead > _JITTER and self.position - self._caught_up >= _CATCH_UP_INTERVAL:
            self._caught_up = self.position
            return -_CATCH_UP
        return 0.0

    def _restart(self, jump: float) -> None:
        self._earlier_origin = self.origin
        self.origin += jump
        self._lead = 0.0
