"""What to try until a window's speech has words.

These are generators: they yield an `Attempt` and are sent what was `Heard`, or have the runtime's error thrown in.
The engine can therefore batch one window's retry with other windows' first attempts.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.families.whisper.decoding import coverage
from offscribe_recognizer.families.whisper.decoding.attempts import Attempt, Heard
from offscribe_recognizer.families.whisper.decoding.coverage import Span
from offscribe_recognizer.families.whisper.decoding.padding import FULL, more_padding, padded_frames
from offscribe_recognizer.families.whisper.decoding.words import Spoken
from offscribe_recognizer.transcript.parts import Scores

T = TypeVar("T")
Tries = Generator[Attempt, Heard, T]

MOST_ATTEMPTS = 32  # for one window, its parts included
_TEMPERATURES = (0.2, 0.5)
_LEAST_LOGPROB, _LEAST_LOGPROB_UNDETECTED = -1.0, -1.5
_NO_SPEECH, _NO_SPEECH_IF_BRIEF = 0.6, 0.7
_MOST_DOUBT_IN_SPEECH, _MOST_DOUBT_IN_MURMUR = 0.3, 0.05
_CERTAIN_SHARE = 0.65
_MOST_COMPRESSION = 2.4
_MOST_DEPTH = 3
_MOST_WORDS_A_SECOND = 8
_CLEAR_SPEECH = 2 * SAMPLE_RATE  # so much detected speech is no cough, and is never dropped without a word


class AttemptFailed(Exception):
    """The runtime raised, for a reason that more padding might cure."""


@dataclass(frozen=True)
class Lost:
    span: Span
    cause: str | None  # None where the model heard no speech in what the detector took for speech


@dataclass
class Findings:
    words: list[Spoken] = field(default_factory=list)
    lost: list[Lost] = field(default_factory=list)
    scores: Scores | None = None
    language: str | None = None
    language_odds: dict[str, float] = field(default_factory=dict)


class WindowRetries:
    def __init__(self, window: Window, first: Attempt, tail: int, most_attempts: int = MOST_ATTEMPTS) -> None:
        self._window, self._first, self._tail, self._most_attempts = window, first, tail, most_attempts
        self._found = Findings(language=first.language)
        self._attempts = 0

    def run(self) -> Tries[Findings]:
        self._found.words = yield from self._transcribe((0, len(self._window.samples)), 0)
        return self._found

    def _transcribe(self, span: Span, depth: int, *, repair: bool = False) -> Tries[list[Spoken]]:
        heard, cause = yield from self._best_attempt(span, repair=repair)
        parts = self._halves(heard, span) if depth < _MOST_DEPTH else None
        # Only the sound can tell a true repetition from a loop: each half must say it again.
        if parts and (heard is None or _loops(heard, span) or _repeats(heard)):
            words = yield from self._transcribe(parts[0], depth + 1, repair=repair)
            return words + (yield from self._transcribe(parts[1], depth + 1, repair=repair))
        if heard is None:
            self._lose(span, cause)
            return []
        if not self._window.speech and _is_made_up(heard, span):
            return []
        if self._is_silence(heard, span) or (repair and not self._is_worth_adding(heard, span)):
            self._lose(span, None)
            return []
        if not heard.words:
            self._lose(span, "the model returned no words")
            return []
        if _loops(heard, span):
            return self._salvage(heard, span)
        self._found.scores = self._found.scores or heard.scores
        return (yield from self._cover(heard.words, span, depth))

    def _halves(self, heard: Heard | None, span: Span) -> tuple[Span, Span] | None:
        parts = coverage.halves(self._window.speech, span)
        if parts is None and heard is not None and heard.out_of_room:
            return coverage.halves_between(heard.words, span)
        return parts

    def _cover(self, words: list[Spoken], span: Span, depth: int) -> Tries[list[Spoken]]:
        for gap in coverage.uncovered(words, self._window.speech, span, translated=self._first.task == "translate"):
            if depth <= _MOST_DEPTH and gap != span:
                words = yield from self._repair(words, gap, span, depth)
            else:
                self._lose(gap, None)
        return words

    def _repair(self, words: list[Spoken], gap: Span, span: Span, depth: int) -> Tries[list[Spoken]]:
        stray = coverage.stray_before(words, gap)
        if stray is None:
            return coverage.merged(words, (yield from self._transcribe(gap, depth + 1, repair=True)), gap)
        gap = coverage.widened(words, gap, stray, span)
        return coverage.rejoined(words, (yield from self._transcribe(gap, depth + 1, repair=True)), gap, stray)

    def _best_attempt(self, span: Span, *, repair: bool) -> Tries[tuple[Heard | None, str]]:
        results: list[Heard] = []
        cause = "too many attempts failed"
        for frames, temperature in _ladder(padded_frames(span[1] - span[0], self._tail)):
            if self._attempts == self._most_attempts:
                break
            usable = results and results[-1].words and not _loops(results[-1], span)
            if usable and not temperature and not self._is_silence(results[-1], span):
                continue  # padding does not cure doubt
            try:
                heard = yield from self._attempt(span, frames, temperature)
            except AttemptFailed as error:
                cause = f"the runtime failed: {error}"
                continue
            results.append(heard)
            if self._is_final(heard, span, frames, repair=repair):
                break
        best = max(results, default=None, key=lambda h: (not _loops(h, span), bool(h.words), h.scores.avg_logprob))
        return best, cause

    def _is_final(self, heard: Heard, span: Span, frames: int, *, repair: bool) -> bool:
        if self._is_silence(heard, span):
            return repair or frames == FULL or not self._has_clear_speech(span)
        if not heard.words or _loops(heard, span):
            return heard.out_of_room  # only less sound cures that
        return repair or heard.scores.avg_logprob >= _LEAST_LOGPROB or heard.scores.temperature > 0

    def _attempt(self, span: Span, frames: int, temperature: float) -> Tries[Heard]:
        self._attempts += 1
        heard = yield replace(
            self._first,
            samples=self._window.samples[span[0] : span[1]],
            speech=tuple((a - span[0], b - span[0]) for a, b in coverage.speech_within(self._window.speech, span)),
            frames=frames,
            language=self._found.language,
            beams=1 if temperature else self._first.beams,
            temperature=temperature,
            seed=(self._window.pieces[0].start, self._attempts),
        )
        if self._found.language is None:
            self._found.language, self._found.language_odds = heard.language, heard.language_odds
        shift = span[0]
        moved = (replace(word, start=word.start + shift, end=word.end + shift) for word in heard.words)
        return replace(
            heard,
            words=[coverage.fitted(word, self._window.speech) for word in moved],
            repeats_from=None if heard.repeats_from is None else heard.repeats_from + shift,
        )

    def _salvage(self, heard: Heard, span: Span) -> list[Spoken]:
        """Keep what came before the loop."""
        cut = span[0] if heard.repeats_from is None else heard.repeats_from
        words = [word for word in heard.words if word.start < word.end <= cut]
        self._lose((words[-1].end if words else span[0], span[1]), "the model kept repeating itself")
        if words:
            self._found.scores = self._found.scores or heard.scores
        return words

    def _is_worth_adding(self, heard: Heard, span: Span) -> bool:
        """A gap often holds a laugh or murmur, for which the model makes words up. It or the detector must be sure."""
        certain, speech = (
            coverage.length(coverage.speech_within(spans, span))
            for spans in (self._window.certain, self._window.speech)
        )
        most = _MOST_DOUBT_IN_SPEECH if certain >= _CERTAIN_SHARE * speech else _MOST_DOUBT_IN_MURMUR
        return _doubt(heard) <= most and (self._has_clear_speech(span) or not _loops(heard, span))

    def _is_silence(self, heard: Heard, span: Span) -> bool:
        no_speech, brief = heard.scores.no_speech_prob, not self._has_clear_speech(span)
        if not heard.words or _loops(heard, span):
            return no_speech > (_NO_SPEECH / 2 if brief else _NO_SPEECH)
        return _doubt(heard) > _NO_SPEECH * -_LEAST_LOGPROB or (brief and no_speech > _NO_SPEECH_IF_BRIEF)

    def _has_clear_speech(self, span: Span) -> bool:
        return coverage.length(coverage.speech_within(self._window.speech, span)) >= _CLEAR_SPEECH

    def _lose(self, span: Span, cause: str | None) -> None:
        if cause or self._has_clear_speech(span):
            self._found.lost.append(Lost(span, cause))


def _ladder(frames: int) -> Iterator[tuple[int, float]]:
    yield frames, 0.0
    while frames < FULL:
        frames = more_padding(frames)
        yield frames, 0.0
    for temperature in _TEMPERATURES:
        yield FULL, temperature


def _repeats(heard: Heard) -> bool:
    return heard.repeats_from is not None or heard.scores.compression_ratio > _MOST_COMPRESSION


def _loops(heard: Heard, span: Span) -> bool:
    """It never ended, or it repeats itself faster than anyone speaks."""
    if not heard.ended:
        return True
    since = span[0] if heard.repeats_from is None else heard.repeats_from
    repeated = [word for word in heard.words if word.start >= since]
    spoken = coverage.length([(word.start, word.end) for word in repeated]) / SAMPLE_RATE
    return _repeats(heard) and len(repeated) > _MOST_WORDS_A_SECOND * spoken


def _is_made_up(heard: Heard, span: Span) -> bool:
    """For sound in which the detector found nothing, which is decoded only with speech detection off."""
    return not heard.words or _loops(heard, span) or heard.scores.avg_logprob < _LEAST_LOGPROB_UNDETECTED


def _doubt(heard: Heard) -> float:
    """High only if the model both suspects that nobody spoke and is unsure of the words."""
    return heard.scores.no_speech_prob * -heard.scores.avg_logprob
