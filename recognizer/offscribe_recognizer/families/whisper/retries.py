"""What to try until a window's speech has words.

These are the generators of `engine.workers`: they yield a `DecodeAttempt` and are sent its `Hypothesis`.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import TypeVar

import numpy as np

from offscribe_recognizer.core.options import Task
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.engine import coverage
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.results import Findings, LostSpeech, Span, TimedWord, window_result
from offscribe_recognizer.engine.workers import AttemptFailed
from offscribe_recognizer.families.whisper.features import FULL, more_padding, padded_frames
from offscribe_recognizer.transcript.parts import Scores, WindowResult

T = TypeVar("T")

MOST_ATTEMPTS = 32  # for one window, its parts included
_TEMPERATURES = (0.2, 0.5)
_LEAST_LOGPROB, _LEAST_LOGPROB_UNDETECTED = -1.0, -1.5
_NO_SPEECH, _NO_SPEECH_IF_BRIEF = 0.6, 0.7
_MOST_DOUBT_IN_SPEECH, _MOST_DOUBT_IN_MURMUR = 0.3, 0.05
_NEVER_SILENT = 1e-7  # turbo gives under 1e-9 for any sound; the others give far more even for clear speech
_LEAST_UNPUNCTUATED_WORDS, _ECHO_WORDS = 5, 3
_MOST_COMPRESSION = 2.4
_HURRIED_TAIL = 500  # frames
_MOST_DEPTH = 3
_MOST_WORDS_A_SECOND = 8
_LEAD_IN, _ABRUPT = int(0.3 * SAMPLE_RATE), int(0.1 * SAMPLE_RATE)


@dataclass(frozen=True, eq=False)
class DecodeAttempt:
    samples: Samples
    frames: int
    language: str | None
    task: Task
    prompt: str
    beams: int
    temperature: float = 0.0
    seed: tuple[int, ...] = ()
    speech: tuple[Span, ...] = ()  # where the detector found it in the samples
    language_only: bool = False
    text: str = ""  # to be timed, in place of a search
    capital: bool = False  # the text may not begin with a small letter

    @property
    def kind(self) -> tuple[int, int, str, bool, bool]:
        """Attempts of one kind can share a batch."""
        return self.frames, self.beams, self.prompt, self.language_only, self.capital


@dataclass(frozen=True)
class Hypothesis:
    words: list[TimedWord]
    scores: Scores
    ended: bool
    repeats_from: int | None  # the sample at which the text starts to repeat itself
    language: str
    language_odds: dict[str, float]
    out_of_room: bool = False  # the text and the prompt filled the decoder, with no sign of a loop


Attempts = Generator[DecodeAttempt, Hypothesis, T]


def transcribe_window(device: str, default_tail: int, window: Window, decoding: Decoding) -> Attempts[WindowResult]:
    first = DecodeAttempt(
        window.samples, FULL, decoding.language, decoding.task, decoding.prompt, decoding.beam_size,
        temperature=decoding.temperature, language_only=decoding.language_only, text=decoding.text,
    )  # fmt: skip
    if decoding.hurried and default_tail < FULL:
        default_tail = _HURRIED_TAIL
    tail = default_tail if decoding.tail_paddings is None else decoding.tail_paddings
    found = yield from WindowRetries(window, first, tail, 1 if decoding.draft else MOST_ATTEMPTS).run()
    return window_result(window, found, device)


class WindowRetries:
    def __init__(self, window: Window, first: DecodeAttempt, tail: int, most_attempts: int = MOST_ATTEMPTS) -> None:
        self._window, self._first, self._tail, self._most_attempts = window, first, tail, most_attempts
        self._found = Findings(language=first.language)
        self._attempts = 0

    def run(self) -> Attempts[Findings]:
        if self._first.text:  # its end need not be found, so a model that takes short windows needs no silence
            samples = len(self._window.samples)
            frames = FULL if self._tail == FULL else padded_frames(samples, 0)
            try:
                return Findings((yield from self._attempt((0, samples), frames, 0.0)).words)
            except AttemptFailed:
                return self._found
        whole = 0, len(self._window.samples)
        if self._first.language_only:
            yield from self._best_attempt(whole, repair=False)
        else:
            self._found.words = yield from self._transcribe(whole, 0)
        return self._found

    def _transcribe(self, span: Span, depth: int, *, repair: bool = False) -> Attempts[list[TimedWord]]:
        hypothesis, cause = yield from self._best_attempt(span, repair=repair)
        parts = self._halves(hypothesis, span) if depth < _MOST_DEPTH else None
        # Only the sound can tell a true repetition from a loop: each half must say it again.
        if parts and (hypothesis is None or _loops(hypothesis, span) or _repeats(hypothesis)):
            words = yield from self._transcribe(parts[0], depth + 1, repair=repair)
            return words + (yield from self._transcribe(parts[1], depth + 1, repair=repair))
        if hypothesis is None:
            self._lose(span, cause)
            return []
        if not self._window.speech and _is_made_up(hypothesis, span):
            return []
        if self._is_silence(hypothesis, span) or (repair and not self._is_worth_adding(hypothesis, span)):
            self._lose(span, None)
            return []
        if not hypothesis.words:
            self._lose(span, "the model returned no words")
            return []
        if _loops(hypothesis, span):
            return self._salvage(hypothesis, span)
        self._found.scores = self._found.scores or hypothesis.scores
        return (yield from self._cover(hypothesis.words, span, depth))

    def _halves(self, hypothesis: Hypothesis | None, span: Span) -> tuple[Span, Span] | None:
        parts = coverage.halves(self._window.speech, span)
        if parts is None and hypothesis is not None and hypothesis.out_of_room:
            return coverage.halves_between(hypothesis.words, span)
        return parts

    def _cover(self, words: list[TimedWord], span: Span, depth: int) -> Attempts[list[TimedWord]]:
        speech, translated, done = self._window.speech, self._first.task == "translate", span[0]
        for start, end in coverage.uncovered(words, speech, span, translated=translated):
            gap = max(start, done), end
            if gap[0] > start and not coverage.uncovered([], speech, gap):
                continue
            if depth > _MOST_DEPTH or gap == span:
                self._lose(gap, None)
            elif translated and (sentence := coverage.sentence_across(words, speech, gap, span)):
                words, done = (yield from self._translate_again(words, sentence, depth)), sentence[1]
            else:
                words = yield from self._repair(words, gap, span, depth)
        return words

    def _translate_again(self, words: list[TimedWord], sentence: Span, depth: int) -> Attempts[list[TimedWord]]:
        """A translated sentence's words lie anywhere in its sound, so nothing can be put in between them."""
        found: list[TimedWord] = []
        for half in coverage.halves(self._window.speech, sentence) or ():
            found += yield from self._transcribe(half, depth + 1)
        return coverage.replaced(words, found, sentence)

    def _repair(self, words: list[TimedWord], gap: Span, span: Span, depth: int) -> Attempts[list[TimedWord]]:
        stray = coverage.stray_before(words, gap)
        if stray is None:
            return coverage.merged(words, (yield from self._transcribe(gap, depth + 1, repair=True)), gap)
        gap = coverage.widened(words, gap, stray, span)
        return coverage.rejoined(words, (yield from self._transcribe(gap, depth + 1, repair=True)), gap, stray)

    def _best_attempt(self, span: Span, *, repair: bool) -> Attempts[tuple[Hypothesis | None, str]]:
        results: list[Hypothesis] = []
        cause, length = str(EngineCode.ATTEMPTS_FAILED()), self._lead_in(span) + span[1] - span[0]
        for frames, temperature in _ladder(padded_frames(length, self._tail), self._first.temperature):
            if self._attempts == self._most_attempts:
                break
            usable = results and results[-1].words and not _loops(results[-1], span)
            if usable and temperature == self._first.temperature and not self._is_silence(results[-1], span):
                continue  # padding does not cure doubt
            try:
                hypothesis = yield from self._attempt(span, frames, temperature)
                if frames < FULL and self._attempts < self._most_attempts and _echoes(hypothesis):
                    continue
                if _is_unpunctuated(hypothesis) and not _loops(hypothesis, span):
                    hypothesis = yield from self._punctuated(hypothesis, span, frames)
            except AttemptFailed as error:
                cause = str(EngineCode.RUNTIME_FAILED(error=error))
                continue
            results.append(hypothesis)
            if self._first.language_only or self._is_final(hypothesis, span, frames, repair=repair):
                break
        best = max(results, default=None, key=lambda h: (not _loops(h, span), bool(h.words), h.scores.avg_logprob))
        return best, cause

    def _punctuated(self, plain: Hypothesis, span: Span, frames: int) -> Attempts[Hypothesis]:
        """The model also learnt from texts without capitals or punctuation. Its first token decides which it copies."""
        if self._first.prompt or self._attempts == self._most_attempts:  # a prompt sets the style that the user wants
            return plain
        again = yield from self._attempt(span, frames, plain.scores.temperature, capital=True)
        letters, plain_letters = (sum(len(word.letters) for word in each.words) for each in (again, plain))
        is_whole = letters >= 0.8 * plain_letters and not _loops(again, span)  # numbers become digits
        return again if is_whole else plain

    def _is_final(self, hypothesis: Hypothesis, span: Span, frames: int, *, repair: bool) -> bool:
        if self._is_silence(hypothesis, span):
            return repair or frames == FULL or not self._has_clear_speech(span)
        if not hypothesis.words or _loops(hypothesis, span):
            return hypothesis.out_of_room  # only less sound cures that
        is_second_try = hypothesis.scores.temperature > self._first.temperature
        return repair or is_second_try or hypothesis.scores.avg_logprob >= _LEAST_LOGPROB

    def _lead_in(self, span: Span) -> int:
        """Samples of silence to put in front. The model mishears a word that begins with the sound."""
        return _LEAD_IN if coverage.speech_within(self._window.speech, (span[0], span[0] + _ABRUPT)) else 0

    def _attempt(self, span: Span, frames: int, temperature: float, *, capital: bool = False) -> Attempts[Hypothesis]:
        self._attempts += 1
        samples, lead_in = self._window.samples[span[0] : span[1]], self._lead_in(span)
        shift = span[0] - lead_in
        hypothesis = yield replace(
            self._first,
            samples=np.pad(samples, (lead_in, 0), "mean") if lead_in else samples,
            speech=tuple((a - shift, b - shift) for a, b in coverage.speech_within(self._window.speech, span)),
            frames=frames,
            language=self._found.language,
            beams=1 if temperature else self._first.beams,
            temperature=temperature,
            capital=capital,
            seed=(self._window.pieces[0].start, self._attempts),
        )
        if self._found.language is None:
            self._found.language, self._found.language_odds = hypothesis.language, hypothesis.language_odds

        def placed(sample: int) -> int:
            return max(span[0], sample + shift)

        speech = self._window.speech
        moved = [replace(word, start=placed(word.start), end=placed(word.end)) for word in hypothesis.words]
        return replace(
            hypothesis,
            words=[coverage.fitted(word, speech) for word in coverage.moved_past_pauses(moved, speech)],
            repeats_from=None if hypothesis.repeats_from is None else placed(hypothesis.repeats_from),
        )

    def _salvage(self, hypothesis: Hypothesis, span: Span) -> list[TimedWord]:
        """Keep what came before the loop."""
        cut = span[0] if hypothesis.repeats_from is None else hypothesis.repeats_from
        words = [word for word in hypothesis.words if word.start < word.end <= cut]
        self._lose((words[-1].end if words else span[0], span[1]), "the model kept repeating itself")
        if words:
            self._found.scores = self._found.scores or hypothesis.scores
        return words

    def _is_worth_adding(self, hypothesis: Hypothesis, span: Span) -> bool:
        """A gap often holds a laugh or murmur, for which the model makes words up. It or the detector must be sure."""
        most = _MOST_DOUBT_IN_SPEECH if coverage.is_mostly_certain(self._window, span) else _MOST_DOUBT_IN_MURMUR
        return _doubt(hypothesis) <= most and (self._has_clear_speech(span) or not _loops(hypothesis, span))

    def _is_silence(self, hypothesis: Hypothesis, span: Span) -> bool:
        no_speech, brief = hypothesis.scores.no_speech_prob, not self._has_clear_speech(span)
        if no_speech < _NEVER_SILENT:
            is_void = not hypothesis.words or _loops(hypothesis, span)
            return not coverage.is_believable(self._window, span, -inf if is_void else hypothesis.scores.avg_logprob)
        if not hypothesis.words or _loops(hypothesis, span):
            return no_speech > (_NO_SPEECH / 2 if brief else _NO_SPEECH)
        return _doubt(hypothesis) > _NO_SPEECH * -_LEAST_LOGPROB or (brief and no_speech > _NO_SPEECH_IF_BRIEF)

    def _has_clear_speech(self, span: Span) -> bool:
        return coverage.length(coverage.speech_within(self._window.speech, span)) >= coverage.CLEAR_SPEECH

    def _lose(self, span: Span, cause: str | None) -> None:
        if cause or self._has_clear_speech(span):
            self._found.lost.append(LostSpeech(span, cause))


def _ladder(frames: int, temperature: float) -> Iterator[tuple[int, float]]:
    yield frames, temperature
    while frames < FULL:
        frames = more_padding(frames)
        yield frames, temperature
    yield from ((FULL, higher) for higher in _TEMPERATURES if higher > temperature)


def _is_unpunctuated(hypothesis: Hypothesis) -> bool:
    text = "".join(word.text for word in hypothesis.words)
    return len(hypothesis.words) >= _LEAST_UNPUNCTUATED_WORDS and text.islower() and not set(text) & set(".,?!")


def _echoes(hypothesis: Hypothesis) -> bool:
    """Its last words were said before. In a short window the model may say it all twice, and then end as usual."""
    said = [word.letters for word in hypothesis.words]
    count = min(_ECHO_WORDS, len(said) // 2)
    return count > 0 and any(said[at : at + count] == said[-count:] for at in range(len(said) - 2 * count + 1))


def _repeats(hypothesis: Hypothesis) -> bool:
    return hypothesis.repeats_from is not None or hypothesis.scores.compression_ratio > _MOST_COMPRESSION


def _loops(hypothesis: Hypothesis, span: Span) -> bool:
    """It never ended, or it repeats itself faster than anyone speaks."""
    if not hypothesis.ended:
        return True
    since = span[0] if hypothesis.repeats_from is None else hypothesis.repeats_from
    repeated = [word for word in hypothesis.words if word.start >= since]
    spoken = coverage.length([(word.start, word.end) for word in repeated]) / SAMPLE_RATE
    return _repeats(hypothesis) and len(repeated) > _MOST_WORDS_A_SECOND * spoken


def _is_made_up(hypothesis: Hypothesis, span: Span) -> bool:
    """For sound in which the detector found nothing, which is decoded only with speech detection off."""
    return not hypothesis.words or _loops(hypothesis, span) or hypothesis.scores.avg_logprob < _LEAST_LOGPROB_UNDETECTED


def _doubt(hypothesis: Hypothesis) -> float:
    """High only if the model both suspects that nobody spoke and is unsure of the words."""
    return hypothesis.scores.no_speech_prob * -hypothesis.scores.avg_logprob
