"""Decides a recording's language from its first speech, so that one jingle or greeting does not.

A model that detects the language votes with the words that it found. For any other, a detector votes beforehand.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.transcript.parts import WindowResult

_ENOUGH_SECONDS = 60  # of words
_MOST_WINDOWS = 8
_FAVOUR, _FAVOUR_SECONDS = 1.5, 10  # the weight of a favoured language, and the speech at which it is one more


def has_enough_votes(results: Sequence[WindowResult]) -> bool:
    return len(results) >= _MOST_WINDOWS or sum(map(_spoken_seconds, results)) >= _ENOUGH_SECONDS


def elected(results: Iterable[WindowResult]) -> str | None:
    """The language with the most speech, by each window's odds where it has them."""
    votes: dict[str, float] = defaultdict(float)
    for result in results:
        if result.language:
            for language, share in (result.language_odds or {result.language: 1.0}).items():
                votes[language] += share * (_spoken_seconds(result) + 0.01)
    return max(votes, key=votes.__getitem__, default=None)


def guessed(result: WindowResult) -> str | None:
    """The language that a window was decoded in when it was left to choose, even if no words came of it."""
    return next(iter(result.language_odds), result.language)


class DetectorVote:
    """A detector's odds for some windows, weighed by their speech.

    A small model can take an accent for a rare language, so the favoured ones count more, most of all on little speech.
    """

    def __init__(self, favoured: Collection[str]) -> None:
        self._favoured = favoured
        self._votes: dict[str, float] = defaultdict(float)
        self._seconds, self._windows = 0.0, 0

    @property
    def is_complete(self) -> bool:
        return self._windows >= _MOST_WINDOWS or self._seconds >= _ENOUGH_SECONDS

    def add(self, window: Window, odds: Mapping[str, float]) -> None:
        seconds = speech_seconds(window) + 0.01
        self._seconds, self._windows = self._seconds + seconds, self._windows + 1
        for language, share in odds.items():
            self._votes[language] += share * seconds

    @property
    def odds(self) -> dict[str, float]:
        """Best first. They add up to what the detector's did."""
        if not any(self._votes.values()):
            return {}
        favour = _FAVOUR + _FAVOUR_SECONDS / self._seconds
        votes = {name: vote * (favour if name in self._favoured else 1) for name, vote in self._votes.items()}
        scale = sum(self._votes.values()) / self._seconds / sum(votes.values())
        return {name: votes[name] * scale for name in sorted(votes, key=votes.__getitem__, reverse=True)}

    @property
    def winner(self) -> str | None:
        return next(iter(self.odds), None)


def speech_seconds(window: Window) -> float:
    return sum(end - start for start, end in window.speech) / SAMPLE_RATE


def _spoken_seconds(result: WindowResult) -> float:
    return sum((word.end - word.start) * word.probability for word in result.words)
