"""The paths that a command is given: as arguments, as wildcards and in a list."""

import csv
import glob
import os
import re
import sys
import unicodedata
from pathlib import Path
from urllib.parse import unquote, urlsplit

from offscribe_app.cli.flags import user_path
from offscribe_app.services.scan import in_natural_order, is_media
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript import text_files

MAX_LIST_BYTES = 64_000_000
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202c"  # Windows' file properties put U+202A before a copied path
_HEADER = re.compile(r"(full|file|audio)?[ _]?(paths?|names?|files?|recordings?)|audio|-+|sep=.", re.IGNORECASE)


def expand(word: str) -> list[Path]:
    """cmd.exe and PowerShell leave wildcards to the program. Brackets are part of many names, so they are none."""
    path = user_path(word)
    if os.path.lexists(path) or not re.search(r"[*?]", word.removeprefix("\\\\?\\")):
        return [path]
    matches = glob.glob(str(path).replace("[", "[[]"), recursive=True)  # noqa: PTH207 (Path.glob needs a relative one)
    if not path.suffix or "*" in path.suffix:
        matches = [match for match in matches if is_media(Path(match).name) or Path(match).is_dir()]
    return [Path(match) for match in sorted(matches, key=in_natural_order)] or [path]


def read_list(name: str) -> list[Path]:
    """One path a line, or between NULs. A relative one is looked for in the current folder, then beside the list."""
    label, home = ("The list on standard input", None) if name == "-" else (name, user_path(name).parent)
    try:
        content = _read(name)
        text = _decode(content)
    except OSError as error:
        raise UsageError(f"{label} cannot be read ({error.strerror}): check the name after --files_from.") from error
    except UsageError as error:
        raise UsageError(f"{label} {error}") from error
    if "\0" in text:
        return [Path(entry) for entry in text.split("\0") if entry.strip()]
    return [path for line in re.split(r"[\r\n]+", text) for path in _paths_in(line, home)]


def _read(name: str) -> bytes:
    with sys.stdin.buffer if name == "-" else user_path(name).open("rb") as file:
        content = file.read(MAX_LIST_BYTES + 1)
    if len(content) > MAX_LIST_BYTES:
        raise UsageError(f"is larger than {MAX_LIST_BYTES // 10**6} MB: give a list of paths, one a line.")
    return content


def _decode(content: bytes) -> str:
    """The file system is the best judge of an encoding: the right one makes the names exist."""
    separator = b"\0" if content.endswith(b"\0") else b"\n"
    entries = content.removesuffix(separator).split(separator)
    if all(entry and b"\0" not in entry and _exists(_raw(entry)) for entry in entries):
        return "\0".join([*map(_raw, entries), ""])
    if separator == b"\0" and all(len(entry) > 2 and not re.search(rb"[\1-\x08]", entry) for entry in entries):
        return _raw(content)
    if sys.platform == "win32" and not content.isascii():  # `dir /b > list.txt` writes the console's code page
        text = content.decode("oem", "replace")
        if all(_exists(line) for line in text.splitlines() if not line.isascii()):
            return text
    return text_files.decode(content)


def _raw(content: bytes) -> str:
    return content.decode(sys.getfilesystemencoding(), "surrogateescape")


def _paths_in(line: str, home: Path | None) -> list[Path]:
    """The line as it stands if that names something, else the first tidier reading that does."""
    tidy = line.strip(_INVISIBLE).strip().strip(_INVISIBLE)
    if not tidy.strip(',;\t"'):
        return []
    bare = _unquoted(tidy)
    for reading in (line, tidy, bare, bare.replace("\\", "/"), _from_address(bare)):
        if found := _found(reading, home):
            return found
    rows = [[cell.strip() for cell in next(csv.reader([tidy[:4096]], delimiter=mark))] for mark in "\t;,"]
    if tidy.startswith("#") and not any(row[0] != tidy and _found(row[0], home) for row in rows):
        return []
    for row in rows:  # a spreadsheet's row, whose other cells say something about the recording
        if found := [path for cell in row if is_media(Path(cell).name) for path in _found(cell, home)]:
            return found
    if not is_media(bare) and any(_HEADER.fullmatch(cell) for row in [[bare], *rows] for cell in row):
        return []
    return [user_path(_as_file_name(bare))]


def _found(reading: str, home: Path | None) -> list[Path]:
    """macOS writes ü as two characters, and other systems tell that from one."""
    spellings = dict.fromkeys((reading, *(unicodedata.normalize(form, reading) for form in ("NFC", "NFD"))))
    for spelling in filter(None, map(_as_file_name, spellings)):
        for place in (spelling, str(home / spelling)) if home else (spelling,):
            if found := [path for path in expand(place) if _exists(path)]:
                return found
    return []


def _as_file_name(text: str) -> str:
    """Under an ASCII locale, names on the disk are still UTF-8."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return _raw(text.encode("utf-8", "replace"))
    return text


def _unquoted(text: str) -> str:
    """Explorer's "Copy as path" adds quotes, and a spreadsheet doubles them."""
    quoted = re.fullmatch(r"""["“]+(.*?)["”]+|'(.*)'""", text)
    return (quoted[1] or quoted[2] or "") if quoted else text


def _from_address(text: str) -> str:
    if not text.startswith("file://"):
        return text
    address = urlsplit(text)
    path = unquote(address.path)
    if address.netloc not in ("", "localhost"):
        return f"//{address.netloc}{path}"
    return path[1:] if re.match("/[A-Za-z]:", path) else path


def _exists(path: str | Path) -> bool:
    return os.path.lexists(path)
