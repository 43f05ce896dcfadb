"""Vocabulary files: names and terms to favour, and `heard => wanted` corrections."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Vocabulary
from offscribe_recognizer.transcript import text_files
from offscribe_recognizer.transcript.corrections import Key, correction_key
from offscribe_recognizer.transcript.vocabulary_lines import SEPARATORS, Line, parse_line

MAX_FILE_BYTES = 1_000_000
MAX_ENTRY_LENGTH = 200

_TERM_HEADER = re.compile(r"(names?|terms?|words?|phrases?|vocabulary|glossary|keywords?|names (and|&) terms)")
_HEARD_HEADER = re.compile(r"(mis)?heard( as)?|wrong|incorrect|from|find|search|original|sounds like")
_WANTED_HEADER = re.compile(r"wanted|right|correct(ion|ed)?|to|replace(ment| with)?|should be")
_NOTE_HEADER = re.compile(r"(notes?|comments?|descriptions?|definitions?|meanings?|category|type)")
_STRUCTURED = re.compile(r'\s*(\{\s*"|\[\s*["{]|<\?xml|<!doctype|<html)', re.IGNORECASE)


def read_vocabulary(path: str | os.PathLike[str]) -> Vocabulary:
    """Raises `UsageError` with the file's name, the cause and the remedy."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        _check_size(len(content))
        return _parse(text_files.decode(content))
    except OSError as error:
        cause = "it is a folder" if Path(path).is_dir() else error.strerror
        raise UsageError(f"The vocabulary {path} cannot be read ({cause}): check its name.") from error
    except UsageError as error:
        raise UsageError(f"The vocabulary {path} {error}") from error


def parse_vocabulary(text: str) -> Vocabulary:
    try:
        _check_size(len(text))
        return _parse(text)
    except UsageError as error:
        raise UsageError(f"The vocabulary {error}") from error


def format_vocabulary(vocabulary: Vocabulary) -> str:
    """One entry a line, which `parse_vocabulary` reads back."""
    lines = [_written(term) for term in vocabulary.terms]
    lines += [f"{_written(heard)} => {_written(wanted)}" for heard, wanted in vocabulary.corrections]
    if lines and _is_title(parse_line(lines[0]), is_first=True):
        lines.insert(0, "Terms:")  # so that the first entry is not taken for the header
    return "".join(f"{line}\n" for line in lines)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UsageError(f"is larger than {MAX_FILE_BYTES // 1_000_000} MB: keep only names, terms and corrections.")


def _parse(text: str) -> Vocabulary:
    if _STRUCTURED.match(text.lstrip("\ufeff")):
        raise UsageError("is JSON or a web page: write one term, or one heard => wanted, a line.")
    terms: dict[str, None] = {}
    corrections: dict[Key, tuple[int, str, str]] = {}
    for number, entry in _entries(_lines(text)):
        _check_entry(number, entry)
        if len(entry) == 1:
            terms[entry[0]] = None
            continue
        heard, wanted = entry
        earlier, _, other = corrections.setdefault(correction_key(heard), (number, heard, wanted))
        if other != wanted:
            raise _at(number, f"corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one.")
    return Vocabulary(tuple(terms), tuple((heard, wanted) for _, heard, wanted in corrections.values()))


def _lines(text: str) -> list[tuple[int, Line]]:
    lines = []
    separators = SEPARATORS
    for number, raw in enumerate(re.sub("\r+\n", "\n", text).splitlines(), 1):
        try:
            line = parse_line(raw, separators)
        except UsageError as error:
            raise _at(number, str(error)) from error
        if line.filled:
            lines.append((number, line))
        if _columns(line):
            separators = line.separators[0]  # below a header, other marks are part of the text
    return lines


def _entries(lines: list[tuple[int, Line]]) -> Iterator[tuple[int, tuple[str, ...]]]:
    top = next((index for index, (_, line) in enumerate(lines) if _columns(line)), len(lines))
    # Above a header, a row with one filled cell among empty ones is the sheet's title.
    above = [row for row in lines[:top] if top == len(lines) or not len(row[1].cells) > 1 == len(row[1].filled)]
    yield from _listed(above)
    header = Line(())
    for number, line in lines[top:]:
        if _columns(line):
            header = line
        elif any(len(cell) > 1 for cell in line.cells) or len(line.cells) == 1:
            yield from _listed([(number, line)], may_have_title=False)
        else:
            yield from ((number, entry) for entry in _row(number, line, header))


def _listed(lines: list[tuple[int, Line]], may_have_title: bool = True) -> Iterator[tuple[int, tuple[str, ...]]]:
    _refuse_unnamed_columns(lines)
    for index, (number, line) in enumerate(lines):
        if _is_title(line, is_first=may_have_title and index == 0):
            continue
        arrows = sum(len(cell) > 1 for cell in line.filled)
        if arrows == 1 and len(line.filled) > 1:
            raise _at(number, "mixes a list with a correction: give each its own line, or put quotes around a comma.")
        yield from ((number, cell) for cell in line.filled if not _is_heading(cell))


def _refuse_unnamed_columns(lines: list[tuple[int, Line]]) -> None:
    rows = [(number, line) for number, line in lines if len(line.filled) > 1]
    if not rows or any(len(line.filled) != 2 or max(map(len, line.filled)) > 1 for _, line in rows):
        return
    number, line = rows[0]
    exported = sum(bool(line.separators) and " " not in line.separators for _, line in lines) > 1
    if exported or "\t" in line.separators:
        (first,), (second,) = line.filled
        raise _at(
            number,
            f"has two columns, which could be two terms or a correction: write {first} => {second}, "
            "or head the columns heard and wanted, or put each term on its own line.",
        )


def _columns(line: Line) -> dict[str, int]:
    """The columns that a spreadsheet's header row names; none if this is no such row."""
    kinds = {"term": _TERM_HEADER, "heard": _HEARD_HEADER, "wanted": _WANTED_HEADER, "note": _NOTE_HEADER}
    columns = {
        kind: index
        for index, cell in enumerate(line.cells if len(line.cells) > 1 else ())
        for kind, names in kinds.items()
        if len(cell) == 1 and names.fullmatch(cell[0].lower())
    }
    is_header = {"heard", "wanted"} <= columns.keys() or {"term", "note"} <= columns.keys()
    return columns if is_header else {}


def _row(number: int, line: Line, header: Line) -> Iterator[tuple[str, ...]]:
    if any(cell[0] for cell in line.cells[len(header.cells) :]):
        raise _at(number, "has more cells than the header: put quotes around a cell that holds a separator.")
    cells = {kind: line.cells[index][0] for kind, index in _columns(header).items() if index < len(line.cells)}
    if term := cells.get("term"):
        yield (term,)
    if pair := tuple(filter(None, (cells.get("heard"), cells.get("wanted")))):
        yield pair  # one side alone is a term


def _is_title(line: Line, is_first: bool) -> bool:
    if len(line.filled) != 1:
        return False
    cell = [side.lower() for side in line.filled[0]]
    if len(cell) == 1:
        is_header = cell[0] == "wanted" or _TERM_HEADER.fullmatch(cell[0]) is not None
        return is_first and is_header
    return cell == ["heard", "wanted"]


def _is_heading(cell: tuple[str, ...]) -> bool:
    return len(cell) == 1 and cell[0].endswith((":", "："))


def _check_entry(number: int, entry: tuple[str, ...]) -> None:
    if len(entry) > 2:
        raise _at(number, "has more than one arrow: write one heard => wanted a line.")
    if len(entry) == 2 and not (correction_key(entry[0]) and entry[1]):
        raise _at(number, "lacks the text on one side of its arrow: write heard => wanted.")
    if max(map(len, entry)) > MAX_ENTRY_LENGTH:
        raise _at(number, f"has an entry of more than {MAX_ENTRY_LENGTH} characters: put each term on its own line.")


def _at(number: int, problem: str) -> UsageError:
    return UsageError(f"(line {number}) {problem}")


def _written(text: str) -> str:
    with suppress(UsageError):
        if parse_line(text).cells == ((text,),):
            return text
    return '"' + text.replace('"', '""') + '"'
