"""Facts about writing systems: which have no spaces, what is one letter, how wide text is."""

import unicodedata

import regex

UNSPACED_LETTER = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー]"
_UNSPACED = regex.compile(UNSPACED_LETTER + r"|[\u3001-\u303f\u30fb\uff01-\uff9f]")  # and their punctuation
_GRAPHEME = regex.compile(r"\X")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\ufeff\ufffe\uffff--\s]", regex.VERSION1)
_BREAKING_SPACE = regex.compile(r"[\s--[\xa0\u202f]]+", regex.VERSION1)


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


def single_spaced(text: str) -> str:
    """Without control characters, and with one space for each run of spaces, tabs and line breaks."""
    if text.isprintable() and "  " not in text:
        return text
    return _BREAKING_SPACE.sub(" ", _UNPRINTABLE.sub("", text))


def one_line(text: str) -> str:
    return single_spaced(text).strip()


def is_right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(character) for character in text]
    return directions.count("R") + directions.count("AL") > directions.count("L")


def space_between(before: str, after: str) -> str:
    """What must be put between two pieces of text so that their words do not run together."""
    edges = before[-1:] + after[:1]
    return " " if len(edges) == 2 and not any(map(str.isspace, edges)) and not has_unspaced(edges) else ""
