"""Decoding utterances: finished ones in order and in a steady language, and drafts of the one being spoken."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.pipeline.language import guessed, speech_seconds
from offscribe_recognizer.pipeline.live.routing import LiveRoute
from offscribe_recognizer.pipeline.pool import result_of
from offscribe_recognizer.transcript.parts import WindowResult, Word
from offscribe_recognizer.transcript.text import letters_of

# The language
_HALF_LIFE = 15.0  # seconds of speech after which an utterance's vote counts half
_LEAD = 1.5  # what another language needs to take over
_EXPECTED, _SETTLED, _CLEAR = 0.5, 3.0, 8.0  # votes, in seconds of speech
_BEYOND_DOUBT = 0.95
_BRIEF = 2.0  # seconds; less says too little about its language

# Drafts
_FIRST_DRAFT = int(0.6 * SAMPLE_RATE)  # after speech begins
_DRAFT_EVERY = int(0.45 * SAMPLE_RATE)
_REST, _SPARING_REST = 0.3, 2.0  # after a draft, as a share of the time that it took
_LEAST_CERTAIN = int(0.3 * SAMPLE_RATE)  # a draft has no retries to tell a bark from a word, so the detector must
_CUT_OFF = 0.15  # seconds; a word that ends this near the end of the sound may be half a word
_SURE_TO_SHOW, _SURE_TO_CHANGE = 0.5, 0.85  # a detected language's odds


@dataclass
class _Utterance:
    window: Window
    language: str | None  # the one that was asked for
    future: Future[WindowResult]
    voted: bool = False


class UtteranceDecoder:
    """The engine with one session's options, and the queue of finished utterances. It calls `wake` on each result.

    What is yielded depends on the windows alone, never on how many of them were waiting at once.
    """

    def __init__(self, route: LiveRoute, wake: Callable[[], None], vote: "LiveLanguage") -> None:
        self._route, self._wake = route, wake
        self.given_language = route.language
        self.vote = None if route.language or route.mixed else vote
        self._waiting: deque[_Utterance] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def oldest_end(self) -> float | None:
        return self._waiting[0].window.end if self._waiting else None

    def submit(self, window: Window, language: str | None, *, draft: bool = False) -> Future[WindowResult]:
        future = self._route.submit(window, language, draft=draft)
        future.add_done_callback(lambda _: self._wake())
        return future

    def add(self, window: Window) -> None:
        language = self.vote.language if self.vote and not self.vote.counts(window) else self.given_language
        self._waiting.append(_Utterance(window, language, self.submit(window, language)))

    def ready(self) -> Iterator[WindowResult]:
        while self._waiting and self._waiting[0].future.done():
            result = result_of(self._waiting[0].future, Monitor())
            if self._accept(self._waiting[0], result):
                self._waiting.popleft()
                yield result

    def cancel(self) -> None:
        while self._waiting:
            self._waiting.pop().future.cancel()

    def _accept(self, utterance: _Utterance, result: WindowResult) -> bool:
        """If False, the utterance has been submitted again, in the language that the vote wants."""
        if (vote := self.vote) is None or utterance.voted:
            return True
        if vote.counts(utterance.window):
            if utterance.language:  # the language was settled when it was submitted, but no longer is
                return self._resubmit(utterance, None)
            vote.add(utterance.window, result)
        utterance.voted = True
        same_prompt = self._route.prompt(utterance.language) == self._route.prompt(vote.language)
        if vote.language is None or ((utterance.language or guessed(result)) == vote.language and same_prompt):
            return True
        return self._resubmit(utterance, vote.language)

    def _resubmit(self, utterance: _Utterance, language: str | None) -> bool:
        utterance.language, utterance.future = language, self.submit(utterance.window, language)
        return False


class LiveLanguage:
    """A running vote of the utterances. A greeting or a quotation changes nothing; a lasting change is followed.

    The `expected` language decides a single word, and yields to a sentence. A `lasting` vote ends once it is clear.
    """

    def __init__(self, expected: str | None = None, *, lasting: bool = False) -> None:
        self.language, self._lasting = expected, lasting
        self._votes: Mapping[str, float] = {expected: _EXPECTED} if expected else {}
        self._last_sure: str | None = None  # the last utterance's language, if it was beyond doubt

    @property
    def settled(self) -> str | None:
        return self.language if self._votes.get(self.language or "", 0.0) >= _SETTLED else None

    def counts(self, window: Window) -> bool:
        if self._lasting and self._votes.get(self.language or "", 0.0) >= _CLEAR:
            return False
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
        if sure and sure == self._last_sure != self.language:  # twice in a row is a change of language
            self._votes = votes = {name: vote if name == sure else 0.0 for name, vote in votes.items()}
        self._last_sure = sure
        leader = max(votes, key=votes.__getitem__)
        if self.language is None or votes[leader] > _LEAD * votes[self.language]:
            self.language = leader


class DraftScheduler:
    """At most one at a time, with a rest after each: a slow machine makes fewer.

    `sparing` keeps the engine free for the end of a dictation: it rests longer, and begins none once the voice stops.
    """

    def __init__(self, decoder: UtteranceDecoder, *, sparing: bool = False) -> None:
        self._decoder, self._sparing = decoder, sparing
        self._future: Future[WindowResult] | None = None
        self._text = SteadyText()
        self._next_sample = _FIRST_DRAFT
        self._began = self._next_time = 0.0

    def is_due(self, spoken: int) -> bool:
        return self._future is None and spoken >= self._next_sample and time.monotonic() >= self._next_time

    def begin(self, window: Window, spoken: int) -> None:
        if sum(end - start for start, end in window.certain) < _LEAST_CERTAIN and spoken < 2 * SAMPLE_RATE:
            return
        if self._sparing and not (window.speech and window.speech[-1][1] == len(window.samples)):
            return
        vote = self._decoder.vote
        self._next_sample, self._began = spoken + _DRAFT_EVERY, time.monotonic()
        self._future = self._decoder.submit(window, vote.settled if vote else self._decoder.given_language, draft=True)

    def ready(self) -> WindowResult | None:
        """The open utterance's steady words, if a draft has come in."""
        if self._future is None or not self._future.done():
            return None
        draft, self._future, now = result_of(self._future, Monitor()), None, time.monotonic()
        self._next_time = now + (_SPARING_REST if self._sparing else _REST) * (now - self._began)
        self._text.add(draft)
        return replace(draft, words=tuple(self._text.words), language=self._text.language)

    def drop(self) -> None:
        """The utterance is finished, and its final text needs the machine."""
        if self._future:
            self._future.cancel()
        self._future, self._text, self._next_sample, self._next_time = None, SteadyText(), _FIRST_DRAFT, 0.0


class SteadyText:
    """Partial text that grows and never gets shorter. Words on which two drafts in a row agree stay."""

    def __init__(self) -> None:
        self.words: list[Word] = []
        self.language: str | None = None
        self._fixed = 0

    def add(self, draft: WindowResult) -> None:
        if not draft.words or not self._accept_language(draft):
            return
        words = list(draft.words)
        if len(words) > 2 and words[-1].end > draft.end - _CUT_OFF:
            words.pop()
        fixed, loose = self.words[: self._fixed], self.words[self._fixed :]
        rest = words[_after(fixed, words) :]
        if len(rest) < len(loose):
            return
        agreed = next((at for at, word in enumerate(loose) if letters_of(word) != letters_of(rest[at])), len(loose))
        self.words = fixed + rest
        self._fixed = max(self._fixed, min(self._fixed + agreed, len(self.words) - 1))  # the last may gain a stop

    def _accept_language(self, draft: WindowResult) -> bool:
        if draft.language != self.language:
            odds = draft.language_odds.get(draft.language or "", 1.0)
            if odds < (_SURE_TO_CHANGE if self.words else _SURE_TO_SHOW):
                return False
            self.language, self.words, self._fixed = draft.language, [], 0
        return True


def _after(fixed: Sequence[Word], words: Sequence[Word]) -> int:
    """Where in a draft the words that follow the fixed ones begin: by spelling if it can tell, otherwise by time."""
    if not fixed:
        return 0
    matcher = SequenceMatcher(None, [*map(letters_of, fixed)], [*map(letters_of, words)], autojunk=False)
    for at, there, size in matcher.get_matching_blocks():
        if size and at + size == len(fixed) and abs(words[there + size - 1].end - fixed[-1].end) < 1:
            return there + size
    return sum((word.start + word.end) / 2 <= fixed[-1].end for word in words)
