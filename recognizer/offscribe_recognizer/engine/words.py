"""A decoder's tokens as timed words, and the signs that its text repeats itself."""

import codecs
import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.engine.results import TimedWord
from offscribe_recognizer.transcript.breaks import ends_sentence

LONGEST_CYCLE = 48  # tokens
_LONGEST_BREAK = SAMPLE_RATE // 2  # between the tokens of one word
# Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han: written without spaces, so each token is a word.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")


@dataclass
class _Group:
    """Tokens, by their places in the text."""

    text: str = ""
    tokens: list[int] = field(default_factory=list)
    sounded: list[int] = field(default_factory=list)

    def take(self, other: "_Group") -> None:
        self.text += other.text
        self.tokens += other.tokens
        self.sounded += other.sounded


def join_words(
    pieces: Sequence[bytes], spans: Sequence[Sequence[int]], probabilities: Sequence[float], ids: Sequence[int] = ()
) -> list[TimedWord]:
    """Punctuation joins a neighbour and takes no time. Text without a letter or digit gives no words."""
    words: list[_Group] = []
    opening = _Group()
    for text, tokens in _whole_characters(pieces):
        if _is_sounded(text):
            if not words or opening.text or _begins_word(words[-1].text, text):
                words.append(opening)
            words[-1].take(_Group(text, tokens, tokens))
            opening = _Group()
        else:
            (opening if not words or opening.text or _opens(text) else words[-1]).take(_Group(text, tokens))
    if words:
        words[-1].take(_Group(opening.text.rstrip(), opening.tokens))
    return [
        TimedWord(
            word.text,
            *_span(word.text, [spans[at] for at in word.sounded]),
            sum(probabilities[at] for at in word.sounded) / len(word.sounded),
            tuple(ids[at] for at in word.tokens) if ids else (),
        )
        for word in words
    ]


def _span(word: str, spans: Sequence[Sequence[int]]) -> tuple[int, int]:
    """Where the decoder skips a sentence, a token beside it is timed at its far side. The word must not hide it."""
    breaks = [at for at in range(1, len(spans)) if spans[at][0] - spans[at - 1][1] >= _LONGEST_BREAK]
    if breaks:
        spans = spans[: breaks[0]] if ends_sentence(word) else spans[breaks[-1] :]
    return spans[0][0], spans[-1][1]


def _whole_characters(pieces: Sequence[bytes]) -> Iterator[tuple[str, list[int]]]:
    """Runs of tokens that end between characters. Bytes that never make one are dropped."""
    decoder = codecs.getincrementaldecoder("utf-8")("ignore")
    text, tokens = "", []
    for at, piece in enumerate(pieces):
        text += decoder.decode(piece)
        tokens.append(at)
        if text and (not decoder.getstate()[0] or at == len(pieces) - 1):
            yield text, tokens
            text, tokens = "", []


def _is_sounded(text: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNM" for character in text)


def _begins_word(before: str, text: str) -> bool:
    if unicodedata.category(text[0])[0] == "M":
        return False
    after_wide_mark = unicodedata.east_asian_width(before[-1]) in "WF" and not before[-1].isalnum()
    return text[0].isspace() or after_wide_mark or bool(_UNSPACED.match(text) or _UNSPACED.match(before[-1]))


def _opens(text: str) -> bool:
    """Whether a mark belongs to the next word. French sets a space before the marks that close."""
    mark = text.strip()[:1]
    if not mark or unicodedata.category(mark) == "Ps" or mark in "¿¡":
        return True
    return text[0].isspace() and mark not in "?!:;»%.,…"


def first_repeat(tokens: Sequence[int]) -> int | None:
    """Where the text starts to repeat itself more than speech usually does: a phrase thrice, or a word many times."""
    for period in range(1, min(LONGEST_CYCLE, len(tokens) // 2) + 1):
        needed, run = max(10, 2 * period if period < 8 else period), 0
        for at in range(period, len(tokens)):
            run = run + 1 if tokens[at] == tokens[at - period] else 0
            if run >= needed:
                return at + 1 - run
    return None


def compression_ratio(text: str) -> float:
    encoded = text.encode()
    return len(encoded) / len(zlib.compress(encoded))
