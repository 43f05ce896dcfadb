"""Text as the search index holds it. A change here needs a migration that builds the index again."""

import re
import unicodedata
from functools import cache

from offscribe_recognizer.transcript.chinese import common_form

# Scripts whose words have no spaces between them, or particles attached: each character is a token.
_UNSPACED = re.compile(
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
    "\U00020000-\U000323af]"
)
# Whisper writes Mandarin in either script, whichever the person who searches uses.
_HAN = re.compile("[\u3400-\u9fff\U00020000-\U000323af]")
# The marks that writers may leave out: Latin, Greek and Cyrillic accents, Hebrew points, Arabic vowels.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]")
# Accented letters that Unicode does not take apart.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i"}


def tokens(text: str) -> list[str]:
    return "".join(map(_folded, unicodedata.normalize("NFKC", text))).split()


@cache
def _folded(character: str) -> str:
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", character.casefold()))
    return "".join(map(_spaced, unicodedata.normalize("NFC", bare)))


def _spaced(character: str) -> str:
    if unicodedata.category(character)[0] not in "LNM":
        return " "
    if _HAN.match(character):
        return f" {common_form(character)} "
    return f" {character} " if _UNSPACED.match(character) else _PLAIN.get(character, character)
