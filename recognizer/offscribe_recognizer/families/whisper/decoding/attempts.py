"""One pass of the model over some sound, for a batch of windows at once."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from offscribe_recognizer.audio.level import levelled
from offscribe_recognizer.core.options import Task
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.families.whisper.decoding.alignment import POSITION_SAMPLES, token_spans
from offscribe_recognizer.families.whisper.decoding.coverage import Span
from offscribe_recognizer.families.whisper.decoding.network import Batch, Network
from offscribe_recognizer.families.whisper.decoding.repetition import compression_ratio, first_repeat, is_stuck
from offscribe_recognizer.families.whisper.decoding.search import Path, Rules, Search, run_searches
from offscribe_recognizer.families.whisper.decoding.timestamps import estimated_spans, first_timestamp, within_sound
from offscribe_recognizer.families.whisper.decoding.words import Spoken, join_words
from offscribe_recognizer.families.whisper.features import log_mel
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.transcript.parts import Scores

_SPACE = 220
# Scripts that take three tokens a letter come near this; other speech stays under a third of it.
_MOST_TOKENS_A_SECOND, _SPARE_TOKENS = 30, 16
_LANGUAGES_KEPT = 5


@dataclass(frozen=True, eq=False)
class Attempt:
    samples: Samples
    frames: int
    language: str | None
    task: Task
    prompt: str
    beams: int
    temperature: float = 0.0
    seed: tuple[int, ...] = ()
    speech: tuple[Span, ...] = ()  # where the detector found it in the samples

    @property
    def kind(self) -> tuple[int, int, str]:
        """Attempts of one kind can share a batch."""
        return self.frames, self.beams, self.prompt


@dataclass(frozen=True)
class Heard:
    words: list[Spoken]
    scores: Scores
    ended: bool
    repeats_from: int | None  # the sample at which the text starts to repeat itself
    language: str
    language_odds: dict[str, float]
    out_of_room: bool = False  # the text and the prompt filled the decoder, with no sign of a loop


def _encode_prompt(tokens: Tokens, kept: int, prompt: str) -> list[int]:
    return [tokens.previous, *tokens.encode(f" {prompt.strip()}")[-kept:]] if prompt.strip() else []


class Hearing:
    """Runs attempts on a network. It keeps no state between batches, so all workers share one."""

    def __init__(self, network: Network, tokens: Tokens) -> None:
        self._network, self._tokens = network, tokens
        suppress = np.zeros(tokens.size, np.float32)
        suppress[tokens.suppressed] = -np.inf
        self._aligns = bool(network.dimensions.alignment_heads)  # without them, times come from timestamp tokens
        if not self._aligns:
            suppress[first_timestamp(tokens) :] = 0
        first = suppress.copy()
        first[[_SPACE, tokens.end]] = -np.inf
        self._rules = Rules(
            tokens.no_timestamps if self._aligns else first_timestamp(tokens), tokens.end, first, suppress
        )
        # Not a method: that cycle would keep the graphs' files open after closing, and Windows could not delete them.
        self._context = lru_cache(16)(partial(_encode_prompt, tokens, network.dimensions.text_positions // 2 - 1))

    def encode(self, batch: Batch, attempt: Attempt) -> None:
        samples = levelled(attempt.samples, attempt.speech)
        batch.add(log_mel(samples, self._network.dimensions.mels, attempt.frames))

    def decode(
        self, batch: Batch, attempts: Sequence[Attempt], wanted: Callable[[int], bool]
    ) -> Iterator[tuple[int, Heard]]:
        """For attempts of one kind, encoded into the batch in this order. Yields each as it ends."""
        odds = self._language_odds(batch, attempts)
        languages = [attempt.language or next(iter(each), "en") for attempt, each in zip(attempts, odds, strict=True)]
        context = self._context(attempts[0].prompt)
        prompts = np.array([[*context, *self._task(*pair)] for pair in zip(attempts, languages, strict=True)], np.int32)
        no_speech = np.exp(batch.begin(prompts, len(context), [self._tokens.no_speech])[:, 0]).tolist()
        room = self._network.dimensions.text_positions - prompts.shape[1] - 1
        searches = [
            Search(a.beams, min(room, _most_tokens(a.samples)), a.temperature, a.seed, self._stop(a)) for a in attempts
        ]
        for at, path in run_searches(batch, searches, attempts[0].beams, self._rules, wanted):
            path = path if self._aligns else self._trimmed(path, attempts[at])
            words, repeats_from = self._words(path, self._spans(batch, at, path, attempts[at]))
            ratio = compression_ratio("".join(word.text for word in words))
            scores = Scores(attempts[at].temperature, path.average, ratio, no_speech[at])
            out_of_room = not path.ended and len(path.tokens) >= room and repeats_from is None
            yield at, Heard(words, scores, path.ended, repeats_from, languages[at], odds[at], out_of_room)

    def _language_odds(self, batch: Batch, attempts: Sequence[Attempt]) -> list[dict[str, float]]:
        """The likeliest few, best first, for each attempt that has no language."""
        known = self._tokens.languages
        if not known or all(attempt.language for attempt in attempts):
            return [{} for _ in attempts]
        logprobs = batch.begin(np.full((len(attempts), 1), self._tokens.start, np.int32), 0, list(known.values()))
        shares = np.exp(logprobs - logprobs.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        ranked = (sorted(zip(known, row, strict=True), key=lambda pair: -pair[1]) for row in shares.tolist())
        return [{} if a.language else dict(row[:_LANGUAGES_KEPT]) for a, row in zip(attempts, ranked, strict=True)]

    def _task(self, attempt: Attempt, language: str) -> list[int]:
        tokens = self._tokens
        task = tokens.translate if attempt.task == "translate" else tokens.transcribe
        return [tokens.start, tokens.languages[language], task] if tokens.multilingual else [tokens.start]

    def _stop(self, attempt: Attempt) -> Callable[[Sequence[int]], bool]:
        """Whether searching on is pointless. Timestamps hide a loop, but show when the sound is over."""

        def with_timestamps(said: Sequence[int]) -> bool:
            is_over = within_sound(said, self._tokens, len(attempt.samples)) < len(said)
            return is_over or is_stuck([token for token in said if token < self._tokens.end])

        return is_stuck if self._aligns else with_timestamps

    def _trimmed(self, path: Path, attempt: Attempt) -> Path:
        kept = within_sound(path.tokens, self._tokens, len(attempt.samples))
        if kept == len(path.tokens):
            return path
        return replace(path, tokens=path.tokens[:kept], logprobs=path.logprobs[:kept], ended=True)

    def _spans(self, batch: Batch, window: int, path: Path, attempt: Attempt) -> Sequence[Sequence[int]]:
        """When each text token was spoken."""
        if not self._aligns:
            return estimated_spans(path.tokens, self._tokens, len(attempt.samples), attempt.speech)
        positions = max(1, len(attempt.samples) // POSITION_SAMPLES)
        spans: list[list[int]] = token_spans(batch.attention(window, path.beams, positions)).tolist()
        return spans

    def _words(self, path: Path, spans: Sequence[Sequence[int]]) -> tuple[list[Spoken], int | None]:
        text = [at for at, token in enumerate(path.tokens) if token < self._tokens.end]
        pieces = [self._tokens.piece(path.tokens[at]) for at in text]
        repeat = first_repeat([path.tokens[at] for at in text])
        words = join_words(pieces, spans, [math.exp(path.logprobs[at]) for at in text])
        return words, None if repeat is None else spans[repeat][0]


def _most_tokens(samples: Samples) -> int:
    return _SPARE_TOKENS + len(samples) * _MOST_TOKENS_A_SECOND // SAMPLE_RATE
