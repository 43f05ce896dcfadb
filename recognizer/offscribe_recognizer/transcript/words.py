"""Small operations on runs of timed words."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

import regex

from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import graphemes, has_unspaced, single_spaced

_SPACED_WORD = regex.compile(r" ?[^ ]+")


def text_of(words: Iterable[Word]) -> str:
    return "".join(word.word for word in words)


def offsets_of(words: Iterable[Word]) -> list[int]:
    """Where each word starts in `text_of(words)`, and then where the last one ends."""
    return list(accumulate((len(word.word) for word in words), initial=0))


def split_words(text: str) -> list[str]:
    """Cuts text as the decoder does: at spaces, or between the letters of a script without them."""
    words: list[str] = []
    for chunk in _SPACED_WORD.findall(single_spaced(text)):
        words += _split_unspaced(chunk) if has_unspaced(chunk) else [chunk]
    return words


def _split_unspaced(chunk: str) -> list[str]:
    words = [""]
    last_letter = ""
    for grapheme in graphemes(chunk):
        opens = unicodedata.category(grapheme[0]) in ("Ps", "Pi")  # a bracket or quote goes with what follows
        if grapheme[0].isalnum() or opens:
            if last_letter and has_unspaced(last_letter + grapheme):
                words.append("")
            last_letter = "" if opens else grapheme
        words[-1] += grapheme
    return words


def spread(texts: Sequence[str], start: float, end: float, probability: float) -> list[Word]:
    """Shares a stretch of time between words, by their length."""
    sums = list(accumulate((len(text.strip()) or 1 for text in texts), initial=0))
    inner = [min(max(round(start + (end - start) * part / sums[-1], 3), start), end) for part in sums[1:-1]]
    times = [start, *inner, end]
    return [Word(text, times[index], times[index + 1], probability) for index, text in enumerate(texts)]


def words_of(segment: Segment) -> Sequence[Word]:
    """The segment's words; estimated ones if it has none, or if its text was changed without them."""
    if text_of(segment.words).strip() == segment.text.strip():
        return segment.words
    return spread(split_words(segment.text), segment.start, segment.end, 1.0)
