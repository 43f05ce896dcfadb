"""Decoding a small text file that a person saved, in whatever way their editor chose."""

import codecs
import locale
import re
import unicodedata
from contextlib import suppress

from offscribe_recognizer.core.errors import UsageError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (
    (b"PK\x03\x04", "a Word, Excel or other zipped document"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich text document"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_WESTERN_MARKS = "\xa0\xad‘’‚“”„«»–—…•·®™©€°"
_SAVE_AGAIN = "save it as plain text or CSV in UTF-8"


def decode(content: bytes) -> str:
    """Raises `UsageError`, with a message that continues the file's name."""
    for signature, kind in _DOCUMENTS:
        if content.startswith(signature):
            raise UsageError(f"is {kind}: {_SAVE_AGAIN}.")
    try:
        text = content.decode(_unicode_encoding(content))
    except UnicodeDecodeError:
        text = _from_code_page(content)
    text = text.replace("\x00", "").rstrip("\x1a")  # padding and the end mark of old exports
    if _CONTROL.search(text):
        raise UsageError(f"is not a text file: {_SAVE_AGAIN}.")
    return text


def _unicode_encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # UTF-16 without its mark: Latin letters, or at least the line ends, have a zero byte on one side.
    for side, encoding, line_end in ((1, "utf-16-le", b"\n\x00"), (0, "utf-16-be", b"\x00\n")):
        zeros, others = content[side::2].count(0), content[1 - side :: 2].count(0)
        line_ends = sum(content[index : index + 2] == line_end for index in range(0, len(content), 2))
        if len(content) % 2 == 0 and zeros > 4 * others and (4 * zeros > len(content) or line_ends > 1):
            return encoding
    return "utf-8"


def _from_code_page(content: bytes) -> str:
    """A list is too short to guess its code page from. Take this computer's, or Western if the result reads well."""
    if _CONTROL.search(content.decode("latin-1")):
        raise UsageError(f"is not a text file: {_SAVE_AGAIN}.")
    local = codecs.lookup(locale.getencoding()).name
    with suppress(UnicodeDecodeError):
        if local not in ("utf-8", "ascii", "cp1252"):
            return content.decode(local)
    with suppress(UnicodeDecodeError):
        if _reads_as_western(text := content.decode("cp1252")):
            return text
    raise UsageError(f"is in an encoding that cannot be told for certain: {_SAVE_AGAIN}.")


def _reads_as_western(text: str) -> bool:
    if re.search(r"[À-ÿ]{4}|[a-zß-ÿ][À-ÖØ-ÞŠŒŽŸ]|[ÃÂ][\x80-¿]|[a-zA-Z][‚„…•®™©€°«»“”][a-z]", text):
        return False
    strange = (character for character in text if not character.isascii() and character not in _WESTERN_MARKS)
    return all(unicodedata.category(character) in ("Lu", "Ll") for character in strange)
