"""Vocabulary files: names and terms to favour, and `heard => wanted` corrections."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from offscribe_recognizer.core.errors import Message, UsageError
from offscribe_recognizer.core.options import Vocabulary
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.transcript.corrections import Key, correction_key
from offscribe_recognizer.transcript.messages import VocabularyCode
from offscribe_recognizer.transcript.text_files import own_code_page, read_text

MAX_FILE_BYTES = 1_000_000
MAX_ENTRY_LENGTH = 200

_TERM_HEADER = re.compile(r"(names?|terms?|words?|phrases?|vocabulary|glossary|keywords?|names (and|&) terms)")
_HEARD_HEADER = re.compile(r"(mis)?heard( as)?|wrong|incorrect|from|find|search|original|sounds like")
_WANTED_HEADER = re.compile(r"wanted|right|correct(ion|ed)?|to|replace(ment| with)?|should be")
_NOTE_HEADER = re.compile(r"(notes?|comments?|descriptions?|definitions?|meanings?|category|type)")
_STRUCTURED = re.compile(r'\s*(\{\s*"|\[\s*["{]|<\?xml|<!doctype|<html)', re.IGNORECASE)

# The last two are what Word's AutoCorrect makes of ==> and -->.
_ARROW = re.compile(r"(?:[=＝]+ ?|[-–—]+)[>＞]+|(?<= )[=>](?= )|[→⇒⇨⟶⟹➔➜➝➞➡🡪🡺\uf0e8\uf0e0]\ufe0f?")
_BACKWARD_ARROW = re.compile(r"<[=-]|[←⇐↔⇔]")
_QUOTES = {'"': '"', "'": "'", "“": "”“", "”": "”", "„": "“”", "‘": "’", "«": "»", "「": "」", "`": "`"}
_SEPARATORS = "\t;；,，、،"
_HEADING_ENDS = (":", "：")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\xad]")
_BULLET = re.compile(
    r"(?:[-*+–—>o](?=\t)|[-*+–—>](?= )|[•◦▪‣·●○■・\uf0b7\uf0a7]|\(?\d{1,4}[.)](?=\s))\s*(?:\[[ xX]\] )?"
)
_COMMENT = re.compile(r"#|//|\"# |sep=.$|```|\[[^\]]*\]$")
_LABEL = re.compile(r"(?:names|terms|words|people|places|products|vocabulary|glossary|corrections) ?: ", re.IGNORECASE)
_EMPHASIS = re.compile(r"\*\*(.+)\*\*")
# An arrow may have a spreadsheet column to itself, or be lined up with tabs.
_SET_APART_ARROW = re.compile(
    rf"""[\t;,] ?"?'?(?:{_ARROW.pattern})"? ?[\t;,]\t*|\t{{1,9}} ?(?:{_ARROW.pattern})\t*|(?:{_ARROW.pattern}) ?\t+"""
)
_LONGEST_QUOTE = 1000


@dataclass(frozen=True)
class _VocabularyLine:
    """Each cell is one text, or the texts around its arrows."""

    cells: tuple[tuple[str, ...], ...]
    separators: str = ""  # between the cells, each with the space after it if there is one

    @property
    def filled(self) -> list[tuple[str, ...]]:
        return [cell for cell in self.cells if len(cell) > 1 or any(map(str.isalnum, cell[0]))]


def read_vocabulary(path: str | os.PathLike[str], listener: Listener = ignore) -> Vocabulary:
    """Raises `UsageError` with the file's name, the cause and the remedy. `listener` hears of an assumed encoding."""
    text = read_text(path, MAX_FILE_BYTES, listener, own_code_page())
    try:
        return _parse(text)
    except UsageError as error:
        raise UsageError(VocabularyCode.IN_FILE(path=path, problem=error.message)) from error


def parse_vocabulary(text: str) -> Vocabulary:
    try:
        if len(text) > MAX_FILE_BYTES:
            raise UsageError(VocabularyCode.TOO_LARGE(megabytes=MAX_FILE_BYTES // 1_000_000))
        return _parse(text)
    except UsageError as error:
        raise UsageError(VocabularyCode.IN_TEXT(problem=error.message)) from error


def format_vocabulary(vocabulary: Vocabulary) -> str:
    """One entry a line, which `parse_vocabulary` reads back."""
    lines = [_quoted_if_needed(term) for term in vocabulary.terms]
    lines += [f"{_quoted_if_needed(heard)} => {_quoted_if_needed(wanted)}" for heard, wanted in vocabulary.corrections]
    if lines and _is_title(_parse_line(lines[0]), is_first=True):
        lines.insert(0, "Terms:")  # so that the first entry is not taken for the header
    return "".join(f"{line}\n" for line in lines)


def _parse(text: str) -> Vocabulary:
    if _STRUCTURED.match(text.lstrip("\ufeff")):
        raise UsageError(VocabularyCode.STRUCTURED())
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
            raise _error_at(number, VocabularyCode.CONFLICT(heard=heard, wanted=wanted, earlier=earlier, other=other))
    return Vocabulary(tuple(terms), tuple((heard, wanted) for _, heard, wanted in corrections.values()))


def _lines(text: str) -> list[tuple[int, _VocabularyLine]]:
    lines = []
    separators = _SEPARATORS
    for number, raw in enumerate(re.sub("\r+\n", "\n", text).splitlines(), 1):
        try:
            line = _parse_line(raw, separators)
        except UsageError as error:
            raise _error_at(number, error.message) from error
        if line.filled:
            lines.append((number, line))
        if _columns(line):
            separators = line.separators[0]  # below a header, other marks are part of the text
    return lines


def _entries(lines: list[tuple[int, _VocabularyLine]]) -> Iterator[tuple[int, tuple[str, ...]]]:
    top = next((index for index, (_, line) in enumerate(lines) if _columns(line)), len(lines))
    # Above a header, a row with one filled cell among empty ones is the sheet's title.
    above = [row for row in lines[:top] if top == len(lines) or not len(row[1].cells) > 1 == len(row[1].filled)]
    yield from _listed(above)
    header = _VocabularyLine(())
    for number, line in lines[top:]:
        if _columns(line):
            header = line
        elif any(len(cell) > 1 for cell in line.cells) or len(line.cells) == 1:
            yield from _listed([(number, line)], may_have_title=False)
        else:
            yield from ((number, entry) for entry in _row(number, line, header))


def _listed(
    lines: list[tuple[int, _VocabularyLine]], may_have_title: bool = True
) -> Iterator[tuple[int, tuple[str, ...]]]:
    _refuse_unnamed_columns(lines)
    for index, (number, line) in enumerate(lines):
        if _is_title(line, is_first=may_have_title and index == 0):
            continue
        arrows = sum(len(cell) > 1 for cell in line.filled)
        if arrows == 1 and len(line.filled) > 1:
            raise _error_at(number, VocabularyCode.LIST_WITH_CORRECTION())
        yield from ((number, cell) for cell in line.filled if len(cell) > 1 or not cell[0].endswith(_HEADING_ENDS))


def _refuse_unnamed_columns(lines: list[tuple[int, _VocabularyLine]]) -> None:
    rows = [(number, line) for number, line in lines if len(line.filled) > 1]
    if not rows or any(len(line.filled) != 2 or max(map(len, line.filled)) > 1 for _, line in rows):
        return
    number, line = rows[0]
    exported = sum(bool(line.separators) and " " not in line.separators for _, line in lines) > 1
    if exported or "\t" in line.separators:
        (first,), (second,) = line.filled
        raise _error_at(number, VocabularyCode.UNNAMED_COLUMNS(first=first, second=second))


def _columns(line: _VocabularyLine) -> dict[str, int]:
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


def _row(number: int, line: _VocabularyLine, header: _VocabularyLine) -> Iterator[tuple[str, ...]]:
    if any(cell[0] for cell in line.cells[len(header.cells) :]):
        raise _error_at(number, VocabularyCode.EXTRA_CELLS())
    cells = {kind: line.cells[index][0] for kind, index in _columns(header).items() if index < len(line.cells)}
    if term := cells.get("term"):
        yield (term,)
    if pair := tuple(filter(None, (cells.get("heard"), cells.get("wanted")))):
        yield pair  # one side alone is a term


def _is_title(line: _VocabularyLine, is_first: bool) -> bool:
    if len(line.filled) != 1:
        return False
    cell = [side.lower() for side in line.filled[0]]
    if len(cell) == 1:
        is_header = cell[0] == "wanted" or _TERM_HEADER.fullmatch(cell[0]) is not None
        return is_first and is_header
    return cell == ["heard", "wanted"]


def _check_entry(number: int, entry: tuple[str, ...]) -> None:
    if len(entry) > 2:
        raise _error_at(number, VocabularyCode.SEVERAL_ARROWS())
    if len(entry) == 2 and not (correction_key(entry[0]) and entry[1]):
        raise _error_at(number, VocabularyCode.EMPTY_SIDE())
    if max(map(len, entry)) > MAX_ENTRY_LENGTH:
        raise _error_at(number, VocabularyCode.LONG_ENTRY(limit=MAX_ENTRY_LENGTH))


def _error_at(number: int, problem: Message) -> UsageError:
    return UsageError(VocabularyCode.AT_LINE(number=number, problem=problem))


def _quoted_if_needed(text: str) -> str:
    with suppress(UsageError):
        if _parse_line(text).cells == ((text,),):
            return text
    return '"' + text.replace('"', '""') + '"'


def _parse_line(text: str, separators: str = _SEPARATORS) -> _VocabularyLine:
    """Takes one line apart into cells, without its bullet or comment."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = re.sub(r"[^\S\t]+", " ", text).strip(" ")
    if text.startswith("|") and text.endswith("|"):  # a row of a Markdown table
        text = text.strip("|").replace("|", "\t")
    if _COMMENT.match(text.lstrip("\t ")) or not any(map(str.isalnum, text)):
        return _VocabularyLine(())
    for prefix in (_BULLET, _LABEL):
        if found := prefix.match(text.lstrip("\t ")):
            text = text.lstrip("\t ")[found.end() :]
    return _scan(_SET_APART_ARROW.sub(" => ", text), _stop_pattern(separators))


@cache
def _stop_pattern(separators: str) -> re.Pattern[str]:
    """What ends a text. Commas that are part of a name or a number do not."""
    inner_comma = r",(?= (?:Inc|Ltd|LLC|Jr|Sr|D\.?C|Ph\.?D)\b)|(?<=\d),(?=\d{3}\b)"
    comment = r"(?<=[\s,;])(?:#|//)(?:\s|$)"
    return re.compile(rf"(?P<arrow>{_ARROW.pattern})|(?!{inner_comma})(?P<separator>[{separators}] ?)|{comment}|$")


def _scan(text: str, stops: re.Pattern[str]) -> _VocabularyLine:
    cells: list[list[str]] = [[]]
    separators = ""
    position = 0
    while True:
        while text.startswith(" ", position):
            position += 1
        quoted = _quoted(text, position, stops)
        value, stop = quoted or _bare(text, position, stops)
        if quoted and not cells[-1] and not stop["arrow"]:  # a spreadsheet quotes the whole cell, arrow and all
            cells[-1] += [_unquoted(side.strip()) for side in _ARROW.split(value)]
        else:
            cells[-1].append(value)
        position = stop.end()
        if stop["separator"]:
            separators += stop["separator"]
            cells.append([])
        elif not stop["arrow"]:
            return _VocabularyLine(tuple(map(tuple, cells)), separators)


def _quoted(text: str, position: int, stops: re.Pattern[str]) -> tuple[str, re.Match[str]] | None:
    closers = _QUOTES.get(text[position : position + 1], "")
    for end in range(position + 1, min(len(text), position + _LONGEST_QUOTE) if closers else 0):
        if text[end] in closers and (stop := stops.match(text, end + 1 + text.startswith(" ", end + 1))):
            inner = text[position + 1 : end]
            if closers != '"' or inner.count('"') % 2 == 0:
                return " ".join(inner.replace('""', '"').split()), stop
    return None


def _bare(text: str, position: int, stops: re.Pattern[str]) -> tuple[str, re.Match[str]]:
    stop = next(stops.finditer(text, position))
    value = " ".join(text[position : stop.start()].split())
    if _BACKWARD_ARROW.search(text, position, stop.end()):
        raise UsageError(VocabularyCode.BACKWARD_ARROW())
    if value.startswith('"') and value.count('"') == 1:
        raise UsageError(VocabularyCode.OPEN_QUOTE())
    emphasised = _EMPHASIS.fullmatch(value)
    return emphasised[1] if emphasised else value, stop


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1] else text
