"""The text of a list, a script or subtitles, in whatever encoding a person's editor chose."""

import locale
import os
from pathlib import Path

from offscribe_recognizer.core.errors import Code, UsageError
from offscribe_recognizer.core.progress import Listener, ignore


class TextFileCode(Code):
    CANNOT_READ = "{path} cannot be read ({cause}): check its name."
    IS_FOLDER = "{path} cannot be read (it is a folder): check its name."
    TOO_LARGE = "{path} is larger than {megabytes:g} MB: check that it is the right file, or split it."
    ZIPPED_DOCUMENT = "{path} is a Word, Excel or other zipped document: save it as plain text in UTF-8."
    OFFICE_DOCUMENT = "{path} is a Word or Excel document: save it as plain text in UTF-8."
    PDF_DOCUMENT = "{path} is a PDF document: save it as plain text in UTF-8."
    RICH_TEXT = "{path} is a rich text document: save it as plain text in UTF-8."
    NOT_TEXT = "{path} is not a text file, or its encoding is unknown: save it as plain text in UTF-8."
    ENCODING_ASSUMED = (
        "{path} is not Unicode, so it was read as {encoding}. If letters come out wrong, open it where it looks right "
        "and save it as UTF-8: in Notepad that is File > Save as > Encoding, and in Excel the type CSV UTF-8."
    )


_DOCUMENTS = {
    b"PK\x03\x04": TextFileCode.ZIPPED_DOCUMENT,
    b"\xd0\xcf\x11\xe0": TextFileCode.OFFICE_DOCUMENT,
    b"%PDF-": TextFileCode.PDF_DOCUMENT,
    b"{\\rtf": TextFileCode.RICH_TEXT,
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "cp1252"
# One code page for each alphabet. Among several Latin ones, English with a few accents is often taken for Czech.
_ALPHABETS = (_WESTERN, "cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950")


def own_code_page() -> str:
    """What older programs on this computer save text in."""
    name = locale.getencoding()
    return name if name.startswith("cp") and name != "cp65001" else _WESTERN


def read_text(
    path: str | os.PathLike[str], max_bytes: int, listener: Listener = ignore, code_page: str | None = None
) -> str:
    """`decode` for a file."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        code = TextFileCode.IS_FOLDER if os.path.isdir(path) else TextFileCode.CANNOT_READ  # noqa: PTH112 (Path's can raise)
        raise UsageError(code(path=path, cause=error.strerror)) from error
    if len(content) > max_bytes:
        raise UsageError(TextFileCode.TOO_LARGE(path=path, megabytes=round(max_bytes / 1e6)))
    return decode(content, path, listener, code_page)


def decode(
    content: bytes, name: str | os.PathLike[str] = "It", listener: Listener = ignore, code_page: str | None = None
) -> str:
    """Raises `UsageError` for what is not text. Unless it is Unicode, `listener` is told which encoding was assumed.

    Prose shows its own code page. A list of names is too short for that, so its reader says which to assume.
    """
    import chardet  # slow to load, and most commands read no text

    for signature, code in _DOCUMENTS.items():
        if content.startswith(signature):
            raise UsageError(code(path=name))
    usual = code_page or own_code_page()
    candidates = [*_UNICODE, usual, *(() if code_page else _ALPHABETS)]
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=candidates, no_match_encoding=usual)
    if not (encoding := found["encoding"]):
        raise UsageError(TextFileCode.NOT_TEXT(path=name))
    try:
        text = content.decode(encoding)
    except UnicodeError as error:  # cut off within a letter
        raise UsageError(TextFileCode.NOT_TEXT(path=name)) from error
    if encoding.lower() not in _UNICODE:
        listener(TextFileCode.ENCODING_ASSUMED(path=name, encoding=encoding))
    return text.replace("\0", "").rstrip("\x1a")  # the padding and the end mark of old exports
