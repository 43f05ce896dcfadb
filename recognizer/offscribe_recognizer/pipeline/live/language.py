"""The language of live speech, which cannot wait for a vote and must not flicker."""

from collections.abc import Mapping

from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.transcript.parts import WindowResult

_HALF_LIFE = 15.0  # seconds of speech after which an utterance's vote counts half
_LEAD = 1.5  # what another language needs to take over
_SETTLED = 3.0
_BEYOND_DOUBT = 0.95
_BRIEF = 2.0  # seconds; less says too little about its language


def speech_seconds(window: Window) -> float:
    return sum(end - start for start, end in window.speech) / SAMPLE_RATE


class LanguageVote:
    """Takes the utterances in order. A greeting or a quotation changes nothing; a lasting change is followed."""

    def __init__(self) -> None:
        self.language: str | None = None
        self._votes: Mapping[str, float] = {}
        self._last_sure: str | None = None  # the last utterance's language, if it was beyond doubt

    @property
    def settled(self) -> str | None:
        return self.language if self._votes.get(self.language or "", 0.0) >= _SETTLED else None

    def counts(self, window: Window) -> bool:
        return speech_seconds(window) >= _BRIEF or not self.settled

    def add(self, window: Window, guess: WindowResult) -> None:
        if not guess.words:
            return
        seconds, odds = speech_seconds(window), guess.language_odds or {guess.language or "en": 1.0}
        kept = 0.5 ** (seconds / _HALF_LIFE)
        self._votes = votes = {
            name: kept * self._votes.get(name, 0.0) + seconds * odds.get(name, 0.0) for name in {**self._votes, **odds}
        }
        sure = next((name for name, share in odds.items() if share >= _BEYOND_DOUBT), None)
        if sure and sure == self._last_sure != self.language:  # twice in a row is no slip
            self._votes = votes = {name: vote if name == sure else 0.0 for name, vote in votes.items()}
        self._last_sure = sure
        leader = max(votes, key=votes.__getitem__)
        if self.language is None or votes[leader] > _LEAD * votes[self.language]:
            self.language = leader
