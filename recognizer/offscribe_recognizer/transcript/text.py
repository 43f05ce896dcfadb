"""Text in any writing system (spaces, letters, width, direction), and runs of timed words."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate

import regex

from offscribe_recognizer.core.options import ChineseScript
from offscribe_recognizer.transcript.parts import Segment, Word

UNSPACED_LETTER = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー]"
_UNSPACED = regex.compile(UNSPACED_LETTER + r"|[\u3001-\u303f\u30fb\uff01-\uff9f]")  # and their punctuation
_GRAPHEME = regex.compile(r"\X")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\ufeff\ufffe\uffff--\s]", regex.VERSION1)
_BREAKING_SPACE = regex.compile(r"[\s--[\xa0\u202f]]+", regex.VERSION1)
_SPACED_WORD = regex.compile(r" ?[^ ]+")


def has_unspaced(text: str) -> bool:
    """Whether some of the text is in a script that puts no spaces between words."""
    return not text.isascii() and _UNSPACED.search(text) is not None


def graphemes(text: str) -> list[str]:
    """The letters as a reader sees them, each with its combining marks."""
    return _GRAPHEME.findall(text)


def width(text: str) -> int:
    """The number of characters, with full-width ones (Chinese, Japanese, Korean) counted twice."""
    if text.isascii():
        return len(text)
    return len(text) + sum(unicodedata.east_asian_width(character) in "WF" for character in text)


def utf16_length(text: str) -> int:
    """As Qt counts positions."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def letter_count(text: str) -> int:
    """All but spaces and control characters, so it is the same however the text is set in lines."""
    return len("".join(single_spaced(text).split()))


def offset_after(text: str, letters: int) -> int:
    """Where the text's first so many letters end."""
    counts = accumulate(map(letter_count, text), initial=0)
    return next((offset for offset, count in enumerate(counts) if count == letters), len(text))


def without_controls(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def single_spaced(text: str) -> str:
    """Without control characters, and with one space for each run of spaces, tabs and line breaks."""
    if text.isprintable() and "  " not in text:
        return text
    return _BREAKING_SPACE.sub(" ", without_controls(text))


def one_line(text: str) -> str:
    return single_spaced(text).strip()


def is_right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(character) for character in text]
    return directions.count("R") + directions.count("AL") > directions.count("L")


def space_between(before: str, after: str) -> str:
    """What must be put between two pieces of text so that their words do not run together."""
    edges = before[-1:] + after[:1]
    return " " if len(edges) == 2 and not any(map(str.isspace, edges)) and not has_unspaced(edges) else ""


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


def letters_of(word: Word) -> str:
    """For comparing two readings, which may differ in case and punctuation."""
    return "".join(filter(str.isalnum, word.word.casefold()))


def words_of(segment: Segment) -> Sequence[Word]:
    """The segment's words; estimated ones if it has none, or if its text was changed without them."""
    if text_of(segment.words).strip() == segment.text.strip():
        return segment.words
    return spread(split_words(segment.text), segment.start, segment.end, 1.0)


def milliseconds(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def clock_time(seconds: float) -> str:
    """01:02:03"""
    minutes, whole_seconds = divmod(milliseconds(seconds) // 1000, 60)
    return f"{minutes // 60:02d}:{minutes % 60:02d}:{whole_seconds:02d}"


CHINESE_LANGUAGES = ("zh", "yue")


def convert(text: str, script: ChineseScript, language: str = "zh") -> str:
    """Changes characters only, never the choice of words. Traditional is Taiwan's, or Hong Kong's for Cantonese."""
    if script == "traditional":
        return _converter("s2hk" if language == "yue" else "s2tw")(text)
    simplified = _converter("t2s")(text)
    if simplified == text:
        return text
    # Only Taiwan's table knows when 著 is 着, but it misreads text that is partly Simplified already (么).
    return _converter("tw2s")(_converter("s2tw")(text))


def common_form(character: str) -> str:
    """One form for a character's Simplified and Traditional variants, to compare text by."""
    return _converter("t2s")(character).replace("著", "着")


def convert_words(words: Sequence[Word], script: ChineseScript, language: str) -> list[Word]:
    # The whole text at once, because a character's form depends on its neighbours: 头发 is 頭髮, 发展 is 發展.
    text = text_of(words)
    converted = convert(text, script, language)
    if len(converted) != len(text):
        return [replace(word, word=convert(word.word, script, language)) for word in words]
    offsets = offsets_of(words)
    return [replace(word, word=converted[offsets[index] : offsets[index + 1]]) for index, word in enumerate(words)]


@cache
def _converter(table: str) -> Callable[[str], str]:
    import opencc

    convert_text: Callable[[str], str] = opencc.OpenCC(table).convert
    return convert_text
