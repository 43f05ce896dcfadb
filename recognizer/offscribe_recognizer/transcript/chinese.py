"""Simplified and Traditional Chinese characters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from offscribe_recognizer.core.options import ChineseScript
from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.text import offsets_of, text_of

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
