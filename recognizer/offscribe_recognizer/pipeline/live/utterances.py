"""Utterances on their way through the engine: finished ones in order, and drafts of the open one."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass, replace

from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.languages import MIXED
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.families.whisper.prompt import prompt_for
from offscribe_recognizer.pipeline.collector import explained
from offscribe_recognizer.pipeline.language import guessed
from offscribe_recognizer.pipeline.live.language import LanguageVote
from offscribe_recognizer.pipeline.live.steady import SteadyText
from offscribe_recognizer.transcript.parts import WindowResult

_FIRST_DRAFT = int(0.6 * SAMPLE_RATE)  # after speech begins
_DRAFT_EVERY = int(0.45 * SAMPLE_RATE)
_REST = 0.3  # after a draft, as a share of the time that it took
_LEAST_CERTAIN = int(0.3 * SAMPLE_RATE)  # a draft has no retries to tell a bark from a word, so the detector must


@dataclass
class _Utterance:
    window: Window
    language: str | None  # the one that was asked for
    future: Future[WindowResult]
    voted: bool = False


class Decoder:
    """The engine, with one session's options."""

    def __init__(self, engine: Engine, options: Options, wake: Callable[[], None]) -> None:
        self.options, self._engine, self._wake = options, engine, wake
        self.given_language = None if options.language == MIXED else options.language
        self.vote = LanguageVote() if options.language is None else None

    def submit(self, window: Window, language: str | None, *, draft: bool = False) -> Future[WindowResult]:
        options = self.options
        decoding = Decoding(
            language=language,
            task=options.task,
            beam_size=1 if draft else options.beam_size,
            prompt=prompt_for(options, language),
            tail_paddings=options.tail_paddings,
            draft=draft,
        )
        future = self._engine.submit(window, decoding)
        future.add_done_callback(lambda _: self._wake())
        return future


class Finals:
    """What is yielded depends on the windows alone, never on how many of them were waiting at once."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._waiting: deque[_Utterance] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def oldest_end(self) -> float | None:
        return self._waiting[0].window.end if self._waiting else None

    def add(self, window: Window) -> None:
        vote, language = self._decoder.vote, self._decoder.given_language
        if vote and not vote.counts(window):
            language = vote.language
        self._waiting.append(_Utterance(window, language, self._decoder.submit(window, language)))

    def ready(self) -> Iterator[WindowResult]:
        while self._waiting and self._waiting[0].future.done():
            result = result_of(self._waiting[0].future)
            if self._stands(self._waiting[0], result):
                self._waiting.popleft()
                yield result

    def cancel(self) -> None:
        while self._waiting:
            self._waiting.pop().future.cancel()

    def _stands(self, utterance: _Utterance, result: WindowResult) -> bool:
        """If not, the utterance has been submitted again, in the language that the vote wants."""
        vote, options = self._decoder.vote, self._decoder.options
        if vote is None or utterance.voted:
            return True
        if vote.counts(utterance.window):
            if utterance.language:  # the language was settled when it was submitted, but no longer is
                return self._again(utterance, None)
            vote.add(utterance.window, result)
        utterance.voted = True
        same_prompt = prompt_for(options, utterance.language) == prompt_for(options, vote.language)
        if vote.language is None or ((utterance.language or guessed(result)) == vote.language and same_prompt):
            return True
        return self._again(utterance, vote.language)

    def _again(self, utterance: _Utterance, language: str | None) -> bool:
        utterance.language, utterance.future = language, self._decoder.submit(utterance.window, language)
        return False


class Drafts:
    """At most one at a time, with a rest after each: a slow machine makes fewer."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._future: Future[WindowResult] | None = None
        self._text = SteadyText()
        self._next_sample = _FIRST_DRAFT
        self._began = self._next_time = 0.0

    def is_due(self, spoken: int) -> bool:
        return self._future is None and spoken >= self._next_sample and time.monotonic() >= self._next_time

    def begin(self, window: Window, spoken: int) -> None:
        if sum(end - start for start, end in window.certain) < _LEAST_CERTAIN and spoken < 2 * SAMPLE_RATE:
            return
        vote = self._decoder.vote
        self._next_sample, self._began = spoken + _DRAFT_EVERY, time.monotonic()
        self._future = self._decoder.submit(window, vote.settled if vote else self._decoder.given_language, draft=True)

    def ready(self) -> WindowResult | None:
        """The open utterance's steady words, if a draft has come in."""
        if self._future is None or not self._future.done():
            return None
        draft, self._future, now = result_of(self._future), None, time.monotonic()
        self._next_time = now + _REST * (now - self._began)
        self._text.add(draft)
        return replace(draft, words=tuple(self._text.words), language=self._text.language)

    def drop(self) -> None:
        """The utterance is finished, and its final text needs the machine."""
        if self._future:
            self._future.cancel()
        self._future, self._text, self._next_sample, self._next_time = None, SteadyText(), _FIRST_DRAFT, 0.0


def result_of(future: Future[WindowResult]) -> WindowResult:
    try:
        error = future.exception()
    except CancelledError:
        raise Cancelled("The recognizer was closed.") from None
    if error:
        raise explained(error)
    return future.result()
