"""A second reading of a long dictation, in passages as long as a file's windows, while the user goes on speaking.

Short phrases keep the wait at the end short, but a model makes more errors in them.
"""

from collections import deque
from concurrent.futures import Future
from typing import NamedTuple

from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.pipeline.live.joining import JoinedText, spliced, tail_of
from offscribe_recognizer.pipeline.live.routing import LiveRoute
from offscribe_recognizer.pipeline.pool import result_of
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, WindowResult

_LONGEST = 29.0  # seconds
_LEAST_SHARE = 0.85  # of the phrases' words; a passage with fewer has skipped some


class _Phrase(NamedTuple):
    decoded: WindowResult  # with its context
    start: float


class PassageReader:
    def __init__(self, route: LiveRoute, longest_phrase: float) -> None:
        self._route = route
        self._full = (min(_LONGEST, route.window_seconds) - longest_phrase) * SAMPLE_RATE
        self._settled = JoinedText()
        self._reading: deque[tuple[Future[WindowResult], list[_Phrase]]] = deque()
        self._sound: Window | None = None
        self._phrases: list[_Phrase] = []  # those of `_sound`
        self._stopped = False

    def add(self, utterance: Window, decoded: WindowResult) -> None:
        self._phrases.append(_Phrase(decoded, utterance.start))
        self._sound = spliced(self._sound, utterance) if self._sound else utterance
        if len(self._sound.samples) >= self._full and not self._stopped:
            self._reading.append((self._route.submit(self._sound, decoded.language, draft=False), self._phrases))
            self._sound, self._phrases = tail_of(self._sound), []

    def stop(self) -> None:
        """Nobody waits for a passage: its phrases stand."""
        self._stopped = True
        for future, _ in self._reading:
            future.cancel()

    def results(self) -> list[WindowResult]:
        while self._reading and self._reading[0][0].done():
            self._settle(*self._reading.popleft())
        text = JoinedText(self._settled.results)
        for phrase in (*(phrase for _, phrases in self._reading for phrase in phrases), *self._phrases):
            text.add(*phrase)
        return text.results

    def _settle(self, future: Future[WindowResult], phrases: list[_Phrase]) -> None:
        if not future.cancelled() and _is_whole(
            whole := _Phrase(result_of(future, Monitor()), phrases[0].start), phrases
        ):
            phrases = [whole]
        for phrase in phrases:
            self._settled.add(*phrase)


def _is_whole(passage: _Phrase, phrases: list[_Phrase]) -> bool:
    def count(phrase: _Phrase) -> int:
        return sum(word.start >= phrase.start for word in phrase.decoded.words)

    failed = any(warning.code == SPEECH_FAILED for warning in passage.decoded.warnings)
    languages = {each.decoded.language for each in (passage, *phrases)} - {None}
    return not failed and len(languages) == 1 and count(passage) >= _LEAST_SHARE * sum(map(count, phrases))
