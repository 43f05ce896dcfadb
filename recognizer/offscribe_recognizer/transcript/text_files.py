"""The text of a list that a person saved, in whatever encoding their editor chose."""

import locale
import math
import re

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.messages import TextFileCode

_DOCUMENTS = {
    b"PK\x03\x04": TextFileCode.ZIPPED_DOCUMENT,
    b"\xd0\xcf\x11\xe0": TextFileCode.OFFICE_DOCUMENT,
    b"%PDF-": TextFileCode.PDF_DOCUMENT,
    b"{\\rtf": TextFileCode.RICH_TEXT,
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_WESTERN = {"cp1252", "latin_1"}  # Latin-1 takes any bytes, so there is always a reading
# No Western name has four accents in a row, an accented capital or a sign inside a word, or a rare sign.
_NOT_WESTERN = re.compile(
    r"[À-ÿ]{4}|[a-zß-ÿ][À-ÖØ-ÞŠŒŽŸ]|[ÃÂ][\x80-¿]|[a-zA-Z][‚„…•®™©€°«»“”][a-z]"
    r"|[^\0-\x7fÀ-ÖØ-öø-ÿŠŒŽŸšœžƒµ\xa0\xad‘’‚“”„«»–—…•·®™©€°]"
)


def decode(content: bytes, code_page: str | None = None) -> str:
    """Reads Unicode, `code_page` (by default this computer's) or Western text.

    Anything else raises `UsageError`, with a message that continues the file's name.
    """
    from charset_normalizer import from_bytes  # slow to load, and most commands read no list

    for signature, code in _DOCUMENTS.items():
        if content.startswith(signature):
            raise UsageError(code())
    # A list of names is not prose: scored as prose, even valid UTF-8 can lose to a code page. So the sample to score is
    # empty, and validity decides. Only UTF-16 without its mark needs a score, and its zeros are on one side.
    fewer, more = sorted(content[side::2].count(0) for side in (0, 1))
    unmarked = ["utf_16_le", "utf_16_be"] if more > max(1, 4 * fewer) else []
    readings = from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", "utf_32", *unmarked, code_page or locale.getencoding(), *_WESTERN],
        steps=1,
        chunk_size=4096 if unmarked else 0,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    best = min(readings, key=lambda reading: _WESTERN.issuperset(reading.could_be_from_charset))
    text = str(best).replace("\0", "").rstrip("\x1a")  # the padding and the end mark of old exports
    is_unicode = any(name.startswith("utf") for name in best.could_be_from_charset)
    if _CONTROL.search(text) or (0 in content and not is_unicode):  # such as UTF-16 that is cut off within a letter
        raise UsageError(TextFileCode.NOT_TEXT())
    if _WESTERN.issuperset(best.could_be_from_charset) and _NOT_WESTERN.search(text):
        raise UsageError(TextFileCode.UNKNOWN_ENCODING())
    return text
