"""The paths that a command is given: as arguments, as wildcards and in a list, and how a path is shown."""

import csv
import ctypes
import glob
import os
import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from offscribe_app.cli.flags import user_path
from offscribe_app.cli.terminal import say
from offscribe_app.library.paths import plain_path
from offscribe_app.services.scan import in_natural_order, is_media
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript import text_files

MAX_LIST_BYTES = 64_000_000
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202c"  # Windows' file properties put U+202A before a copied path
_HEADER = re.compile(r"(full|file|audio)?[ _]?(paths?|names?|files?|recordings?)|audio|-+|sep=.", re.IGNORECASE)


def display_path(path: Path) -> str:
    """Relative to the current folder, if it lies under that."""
    full = Path(plain_path(path))
    with suppress(OSError, ValueError):
        return str(full.relative_to(Path.cwd()))
    return str(full)


def expand(word: str) -> list[Path]:
    """cmd.exe and PowerShell leave wildcards to the program. Brackets, which many names hold, are literal."""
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
        with sys.stdin.buffer if name == "-" else user_path(name).open("rb") as file:
            content = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{label} cannot be read ({error.strerror}): check the name after --files_from.") from error
    if len(content) > MAX_LIST_BYTES:
        raise UsageError(f"{label} is larger than {MAX_LIST_BYTES // 10**6} MB: give a list of paths, one a line.")
    if names := _exact_names(content):
        return [Path(entry) for entry in names if entry.strip()]
    text = text_files.decode(content, label, lambda notice: say(str(notice)), _code_page_of(content))
    return [path for line in re.split(r"[\r\n]+", text) for path in _paths_in(line, home)]


def _exact_names(content: bytes) -> list[str]:
    """The entries of a list such as `find` writes, which holds the file system's own bytes and is not text."""
    separator = b"\0" if content.endswith(b"\0") else b"\n"
    entries = content.removesuffix(separator).split(separator)
    all_exist = all(entry and b"\0" not in entry and os.path.lexists(_raw(entry)) for entry in entries)
    # UTF-16 may end with a zero byte too, but then has short or binary runs between its zeros.
    is_print0 = separator == b"\0" and all(len(entry) > 2 and not re.search(rb"[\1-\x08]", entry) for entry in entries)
    return list(map(_raw, entries)) if all_exist or is_print0 else []


def _code_page_of(content: bytes) -> str:
    """Windows has two code pages, and `dir /b > list.txt` writes the console's. That is right if the names exist."""
    console = _console_code_page()
    names = (line.decode(console, "replace") for line in content.splitlines() if console and not line.isascii())
    return console if console and all(map(os.path.lexists, names)) else text_files.own_code_page()


def _console_code_page() -> str | None:
    if sys.platform == "win32":
        return f"cp{ctypes.windll.kernel32.GetOEMCP()}"
    return None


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
    """macOS writes ü as two characters, and other systems take that for another name."""
    spellings = dict.fromkeys((reading, *(unicodedata.normalize(form, reading) for form in ("NFC", "NFD"))))
    for spelling in filter(None, map(_as_file_name, spellings)):
        for place in (spelling, str(home / spelling)) if home else (spelling,):
            if found := [path for path in expand(place) if os.path.lexists(path)]:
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
