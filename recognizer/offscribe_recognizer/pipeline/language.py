"""Decides a recording's language from its first speech, so that one jingle or greeting does not."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from offscribe_recognizer.transcript.parts import WindowResult

_ENOUGH_SECONDS = 60  # of words
_MOST_WINDOWS = 8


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


def _spoken_seconds(result: WindowResult) -> float:
    return sum((word.end - word.start) * word.probability for word in result.words)
