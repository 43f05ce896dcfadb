"""One pass of the model over some sound, for a batch of windows at once."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import chain, islice

import numpy as np

from offscribe_recognizer.audio.level import levelled
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.results import TimedWord
from offscribe_recognizer.engine.words import compression_ratio, first_repeat, join_words
from offscribe_recognizer.families.whisper import search, timing
from offscribe_recognizer.families.whisper.features import FULL, default_tail, log_mel
from offscribe_recognizer.families.whisper.fused import FusedNetwork
from offscribe_recognizer.families.whisper.network import Batch, Network
from offscribe_recognizer.families.whisper.retries import Attempts, DecodeAttempt, Hypothesis, transcribe_window
from offscribe_recognizer.families.whisper.search import Beam, BeamSearch, ForcedSearch, Searches, SearchRules
from offscribe_recognizer.families.whisper.thinning import can_be_thinned
from offscribe_recognizer.families.whisper.tokens import SPACE, Tokens
from offscribe_recognizer.transcript.parts import Scores, WindowResult

# Scripts that take three tokens a letter come near this; other speech stays under a third of it.
_MOST_TOKENS_A_SECOND, _SPARE_TOKENS = 30, 16
_LANGUAGES_KEPT = 5


def _encode_prompt(tokens: Tokens, kept: int, prompt: str) -> list[int]:
    return [tokens.previous, *tokens.encode(f" {prompt.strip()}")[-kept:]] if prompt.strip() else []


@dataclass(frozen=True)
class _Begun:
    """An attempt whose prompt has been read."""

    attempt: DecodeAttempt
    language: str
    odds: dict[str, float]
    no_speech: float = 0.0
    room: int = 0  # for tokens


class WhisperDecoder:
    """The `BatchDecoder` for any `Network`. It keeps no state between batches, so all workers share one."""

    def __init__(self, network: Network, tokens: Tokens) -> None:
        self._network, self._tokens = network, tokens
        self.device, self.batch = network.device, network.batch_size(1)
        suppress = np.zeros(tokens.size, np.float32)
        suppress[tokens.suppressed] = -np.inf
        self._tail = default_tail(network.dimensions)
        self._aligns = bool(network.dimensions.alignment_heads)  # without them, times come from timestamp tokens
        if not self._aligns:
            suppress[timing.first_timestamp(tokens) :] = 0
        first = suppress.copy()
        first[[SPACE, tokens.end]] = -np.inf
        last_prompt_token = tokens.no_timestamps if self._aligns else timing.first_timestamp(tokens)
        self._rules = SearchRules(last_prompt_token, tokens.end, first, suppress)
        # Not a method: that cycle would keep the graphs' files open after closing, and Windows could not delete them.
        self._context = lru_cache(16)(partial(_encode_prompt, tokens, network.dimensions.text_positions // 2 - 1))

    def planner(self) -> Callable[[Window, Decoding], Attempts[WindowResult]]:
        return partial(transcribe_window, self.device, self._tail)

    def interrupt(self) -> None:
        self._network.close()

    def decode(
        self, attempts: Iterator[DecodeAttempt], wanted: Callable[[int], bool]
    ) -> Iterator[tuple[int, Hypothesis]]:
        first = next(attempts)
        batch = self._network.open_batch(first.frames, first.beams)
        begun, searches = self._begin(
            batch, islice(chain([first], attempts), self._network.batch_size(first.beams)), wanted
        )
        if searches is None:
            yield from enumerate(map(_language_only, begun))
        else:
            yield from ((at, self._hypothesis(begun[at], beam, batch, at)) for at, beam in searches.run())

    def _begin(
        self, batch: Batch, offered: Iterable[DecodeAttempt], wanted: Callable[[int], bool]
    ) -> tuple[list[_Begun], Searches | None]:
        """Encodes attempts of one kind and reads their prompts. Those that only want the language get no search."""
        attempts = []
        for attempt in offered:
            batch.add(log_mel(levelled(attempt.samples, attempt.speech), self._network.dimensions.mels, attempt.frames))
            attempts.append(attempt)
        first, pairs = attempts[0], zip(attempts, self._language_odds(batch, attempts), strict=True)
        begun = [_Begun(attempt, attempt.language or next(iter(odds), "en"), odds) for attempt, odds in pairs]
        if first.language_only:
            return begun, None
        context = self._context(first.prompt)
        starts = (self._tokens.start_sequence(each.language, each.attempt.task) for each in begun)
        prompts = np.array([[*context, *start] for start in starts], np.int32)
        no_speech = np.exp(batch.begin(prompts, len(context), [self._tokens.no_speech])[:, 0]).tolist()
        room = self._network.dimensions.text_positions - prompts.shape[1] - 1
        searches = [
            ForcedSearch(self._tokens.encode(a.text)[:room])
            if a.text
            else BeamSearch(a.beams, min(room, _most_tokens(a.samples)), a.temperature, a.seed, self._stop(a))
            for a in attempts
        ]
        begun = [replace(each, no_speech=odds, room=room) for each, odds in zip(begun, no_speech, strict=True)]
        rules = self._capital_rules if first.capital else self._rules
        return begun, Searches(batch, searches, first.beams, rules, wanted)

    def _hypothesis(self, begun: _Begun, beam: Beam, batch: Batch, window: int) -> Hypothesis:
        attempt = begun.attempt
        beam = beam if self._aligns else self._trimmed(beam, attempt)
        words, repeats_from = self._words(beam, self._spans(batch, window, beam, attempt))
        ratio = compression_ratio("".join(word.text for word in words))
        scores = Scores(attempt.temperature, beam.average, ratio, begun.no_speech)
        out_of_room = not beam.ended and len(beam.tokens) >= begun.room and repeats_from is None
        return Hypothesis(words, scores, beam.ended, repeats_from, begun.language, begun.odds, out_of_room)

    @cached_property
    def _capital_rules(self) -> SearchRules:
        first = self._rules.suppress_first.copy()
        first[self._tokens.uncapitalised()] = -np.inf
        return replace(self._rules, suppress_first=first)

    def _language_odds(self, batch: Batch, attempts: Sequence[DecodeAttempt]) -> list[dict[str, float]]:
        """The likeliest few, best first, for each attempt that has no language."""
        known = self._tokens.languages
        if not known or all(attempt.language for attempt in attempts):
            return [{} for _ in attempts]
        logprobs = batch.begin(np.full((len(attempts), 1), self._tokens.start, np.int32), 0, list(known.values()))
        shares = np.exp(logprobs - logprobs.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        ranked = (sorted(zip(known, row, strict=True), key=lambda pair: -pair[1]) for row in shares.tolist())
        return [{} if a.language else dict(row[:_LANGUAGES_KEPT]) for a, row in zip(attempts, ranked, strict=True)]

    def _stop(self, attempt: DecodeAttempt) -> Callable[[Sequence[int]], bool]:
        """Whether searching on is pointless. Timestamps hide a loop, but show when the sound is over."""

        def with_timestamps(said: Sequence[int]) -> bool:
            is_over = timing.within_sound(said, self._tokens, len(attempt.samples)) < len(said)
            return is_over or search.is_stuck([token for token in said if token < self._tokens.end])

        return search.is_stuck if self._aligns else with_timestamps

    def _trimmed(self, beam: Beam, attempt: DecodeAttempt) -> Beam:
        kept = timing.within_sound(beam.tokens, self._tokens, len(attempt.samples))
        if kept == len(beam.tokens):
            return beam
        return replace(beam, tokens=beam.tokens[:kept], logprobs=beam.logprobs[:kept], ended=True)

    def _spans(self, batch: Batch, window: int, beam: Beam, attempt: DecodeAttempt) -> Sequence[Sequence[int]]:
        """When each text token was spoken."""
        if not self._aligns:
            return timing.estimated_spans(beam.tokens, self._tokens, len(attempt.samples), attempt.speech)
        positions = max(1, len(attempt.samples) // timing.POSITION_SAMPLES)
        spans: list[list[int]] = timing.token_spans(batch.attention(window, beam.beams, positions)).tolist()
        return spans

    def _words(self, beam: Beam, spans: Sequence[Sequence[int]]) -> tuple[list[TimedWord], int | None]:
        text = [at for at, token in enumerate(beam.tokens) if token < self._tokens.end]
        ids = [beam.tokens[at] for at in text]
        words = join_words([*map(self._tokens.piece, ids)], spans, [math.exp(beam.logprobs[at]) for at in text], ids)
        repeat = first_repeat(ids)
        return words, None if repeat is None else spans[repeat][0]


@dataclass(eq=False)
class _WhisperPass:
    begun: _Begun
    batch: Batch
    searches: Searches | None
    outcome: Hypothesis | None = None

    def drop(self) -> None:
        if self.searches is None or self.searches.live:
            self.batch.retire(0)


class SteppingWhisperDecoder(WhisperDecoder):
    """The `SteppingDecoder` for the fused graphs."""

    _network: FusedNetwork

    def __init__(self, network: FusedNetwork, tokens: Tokens) -> None:
        super().__init__(network, tokens)
        self.batch = network.layout.batch
        if can_be_thinned(network.dimensions):  # silence then costs little, so windows get all that training had
            self._tail = FULL

    def begin(self, attempt: DecodeAttempt) -> _WhisperPass:
        batch = self._network.open_batch(attempt.frames, attempt.beams)
        (begun,), searches = self._begin(batch, [attempt], lambda _: True)
        return _WhisperPass(begun, batch, searches, None if searches else _language_only(begun))

    def step(self, passes: Sequence[_WhisperPass]) -> None:
        searches = [each.searches for each in passes if each.searches]
        scores = self._network.step_together([one.step for one in searches], max(one.candidates for one in searches))
        for each, one, (ids, logprobs) in zip(passes, searches, scores, strict=True):
            for _, beam in one.advance(ids, logprobs):
                each.outcome = self._hypothesis(each.begun, beam, each.batch, 0)

    def share_cores(self, workers: int) -> None:
        self._network.working = workers


def _language_only(begun: _Begun) -> Hypothesis:
    return Hypothesis([], Scores(0, 0, 0, 0), True, None, begun.language, begun.odds)


def _most_tokens(samples: Samples) -> int:
    return _SPARE_TOKENS + len(samples) * _MOST_TOKENS_A_SECOND // SAMPLE_RATE
