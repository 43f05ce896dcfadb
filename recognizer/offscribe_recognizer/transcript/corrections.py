"""Replacing what the model heard with a vocabulary's wanted spelling."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

import regex

from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.text import UNSPACED_LETTER, has_unspaced, offsets_of, split_words, spread, text_of

# A letter of a script without spaces, a word of any other script, or a mark. Hyphens count as spaces.
_LETTER = rf"[\w--{UNSPACED_LETTER}]"
_TOKEN = regex.compile(
    rf"{UNSPACED_LETTER}\p{{M}}*|{_LETTER}+(?:(?:(?<=\d)[.,](?=\d)|(?<=n)['’](?=t\b)){_LETTER}+)*|[^\s\-‐‑]",
    regex.VERSION1 | regex.IGNORECASE,
)

Key = tuple[str, ...]


def correction_key(heard: str) -> Key:
    """What is compared: two texts with one key are the same to a correction."""
    return tuple(_fold(token) for token in _TOKEN.findall(heard))


class Corrector:
    """Matches whole words, ignoring case. The longest match wins, and what it writes is not corrected again."""

    def __init__(self, corrections: Iterable[tuple[str, str]]) -> None:
        self._wanted = {key: wanted.strip() for heard, wanted in corrections if (key := correction_key(heard))}
        self._lengths = sorted({len(key) for key in self._wanted}, reverse=True)

    def apply(self, words: Sequence[Word], done: int = 0) -> list[Word]:
        """The first `done` words were corrected before, and change only with a match that runs on past them."""
        corrected = list(words)
        if self._wanted:
            for start, end, wanted in reversed(list(self._matches(text_of(words), offsets_of(words)[done]))):
                _substitute(corrected, start, end, wanted)
        return corrected

    def _matches(self, text: str, done: int) -> Iterator[tuple[int, int, str]]:
        tokens = list(_TOKEN.finditer(text))
        keys = tuple(_fold(token[0]) for token in tokens)
        index = free = 0
        while index < len(keys):
            key = next((key for length in self._lengths if (key := keys[index : index + length]) in self._wanted), ())
            if key and tokens[index + len(key) - 1].end() > done:
                wanted = self._wanted[key]
                first, last = _already_correct(keys, free, index, len(key), wanted) or (index, index + len(key))
                if wanted.endswith(".") and keys[last : last + 1] == (".",):  # one stop ends "Inc." and the sentence
                    last += 1
                yield tokens[first].start(), tokens[last - 1].end(), wanted
                index = free = last
            else:
                index += 1


def _already_correct(keys: Key, free: int, index: int, length: int, wanted: str) -> tuple[int, int] | None:
    """Where the wanted text stands around a match, so that `Ann => Ann Lee` does not give "Ann Lee Lee"."""
    key = correction_key(wanted)
    for first in range(max(free, index + length - len(key)), index + 1):
        if keys[first : first + len(key)] == key:
            return first, first + len(key)
    return None


def _substitute(words: list[Word], start: int, end: int, wanted: str) -> None:
    offsets = offsets_of(words)
    first, last = bisect_right(offsets, start) - 1, bisect_left(offsets, end)
    old = words[first:last]
    text = text_of(old)
    new = text[: start - offsets[first]] + wanted + text[end - offsets[first] :]
    if new == text:
        return
    texts = [new] if len(old) == 1 and has_unspaced(new) else split_words(new)
    if len(texts) == len(old):
        words[first:last] = [Word(text, word.start, word.end, 1.0) for text, word in zip(texts, old, strict=True)]
    else:
        words[first:last] = spread(texts, old[0].start, old[-1].end, 1.0)


def _fold(token: str) -> str:
    return unicodedata.normalize("NFKC", token).casefold().replace("’", "'").replace("i\u0307", "i")
