"""Sentences across pauses.

A model ends whatever it hears with a full stop. So each utterance is decoded after the last seconds before it, with
the pause cut short, and the model's second reading of that place decides whether a sentence ended there.
"""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np
import regex

from offscribe_recognizer.audio.vad import FRAME
from offscribe_recognizer.core.windows import SAMPLE_RATE, Piece, Window
from offscribe_recognizer.transcript.parts import WindowResult, Word
from offscribe_recognizer.transcript.text import letters_of

CONTEXT_SECONDS = 3.0
_SEARCHED = int(0.8 * SAMPLE_RATE)  # for a gap between words, at the context's start
_AFTER_SPEECH, _BEFORE_SPEECH = int(0.1 * SAMPLE_RATE), int(0.16 * SAMPLE_RATE)  # what is left of a pause
_LONGEST_PAUSE = 30 * SAMPLE_RATE  # nobody goes on with a sentence after this
_CLOSING_MARKS = regex.compile(r"\p{P}*$")


class ContextAdder:
    """It goes by the sound alone, so an utterance need not wait for the text of the one before."""

    def __init__(self) -> None:
        self._before: Window | None = None

    def add(self, utterance: Window) -> Window:
        before, window = self._before, utterance
        if before and (utterance.start - before.end) * SAMPLE_RATE < _LONGEST_PAUSE:
            window = spliced(tail_of(before), utterance)
        self._before = window
        return window


class JoinedText:
    """The results so far, in which each later one has mended the end of those before it."""

    def __init__(self, results: Sequence[WindowResult] = ()) -> None:
        self.results = list(results)

    def add(self, result: WindowResult, start: float) -> WindowResult:
        """`start` is where the utterance itself begins. Returns the result without its context."""
        again = [word for word in result.words if _middle(word) < start]
        fresh = result.words[len(again) :]
        warnings = tuple(warning for warning in result.warnings if (warning.end or result.end) > start)
        if fresh and again:
            self._mend(result.start, again, result.language)
        self.results.append(replace(result, start=start, words=fresh, warnings=warnings))
        return self.results[-1]

    def _language(self) -> str | None:
        return next((result.language for result in reversed(self.results) if result.words), None)

    def _mend(self, context_start: float, again: Sequence[Word], language: str | None) -> None:
        """The second reading knew what came next, so it takes over at the last word on which the two agree."""
        first = next((at for at in range(len(self.results), 0, -1) if self.results[at - 1].end <= context_start), 0)
        words = [word for result in self.results[first:] for word in result.words]
        earlier = sum(_middle(word) < context_start for word in words)
        # The first word or two can be taken for another language, and are then replaced.
        if earlier == len(words) or not (language == self._language() or first == earlier == 0):
            return
        matcher = SequenceMatcher(None, [*map(letters_of, words[earlier:])], [*map(letters_of, again)], autojunk=False)
        if agreed := matcher.get_matching_blocks()[:-1]:
            old, new = earlier + agreed[-1].a + agreed[-1].size - 1, agreed[-1].b + agreed[-1].size - 1
            words = [*words[:old], _with_ending(words[old], again[new]), *again[new + 1 :]]
        elif earlier:
            words[-1] = _with_ending(words[-1], again[-1])
        else:
            words = list(again)
        for at in range(first, len(self.results)):
            last = at == len(self.results) - 1
            count = len(words) if last else sum(_middle(word) < self.results[at].end for word in words)
            mended = replace(self.results[at], words=tuple(words[:count]), language=language if count else None)
            self.results[at], words = mended, words[count:]


def tail_of(window: Window) -> Window:
    """What the next utterance is decoded after."""
    end = _speech_end(window)
    return _part(window, _context_start(window, end), end)


def spliced(before: Window, after: Window) -> Window:
    """With most of the pause between them cut out."""
    first = max(0, after.speech[0][0] - _BEFORE_SPEECH) if after.speech else 0
    return _joined(_part(before, 0, _speech_end(before)), _part(after, first, len(after.samples)))


def _speech_end(window: Window) -> int:
    return min(len(window.samples), window.speech[-1][1] + _AFTER_SPEECH) if window.speech else len(window.samples)


def _with_ending(word: Word, other: Word) -> Word:
    marks = _CLOSING_MARKS.search(other.word)
    text = _CLOSING_MARKS.sub("", word.word) + (marks[0] if marks else "")
    return word if text == word.word else replace(word, word=text, tokens=())


def _middle(word: Word) -> float:
    return (word.start + word.end) / 2


def _context_start(window: Window, end: int) -> int:
    """The quietest moment near where the context would begin."""
    first = end - int(CONTEXT_SECONDS * SAMPLE_RATE)
    if first <= 0:
        return 0
    frames = window.samples[first : first + _SEARCHED // FRAME * FRAME].reshape(-1, FRAME)
    loudness = np.convolve(np.abs(frames).sum(axis=1), np.ones(3), "valid")
    return first + (int(np.argmin(loudness)) + 1) * FRAME


def _part(window: Window, first: int, end: int) -> Window:
    pieces, offset = [], 0
    for piece in window.pieces:
        low, high = max(first - offset, 0), min(end - offset, piece.length)
        pieces += [Piece(piece.start + low, high - low)] if low < high else []
        offset += piece.length

    def within(spans: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
        return tuple((max(a, first) - first, min(b, end) - first) for a, b in spans if a < end and b > first)

    return Window(window.index, window.samples[first:end], (*pieces,), within(window.speech), within(window.certain))


def _joined(first: Window, second: Window) -> Window:
    def moved(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
        return [(start + len(first.samples), end + len(first.samples)) for start, end in spans]

    pieces, last, following = [*first.pieces, *second.pieces], first.pieces[-1], second.pieces[0]
    if last.start + last.length == following.start:
        pieces[len(first.pieces) - 1 : len(first.pieces) + 1] = [Piece(last.start, last.length + following.length)]
    speech, certain = (*first.speech, *moved(second.speech)), (*first.certain, *moved(second.certain))
    return Window(second.index, np.concatenate([first.samples, second.samples]), (*pieces,), speech, certain)
