"""One line of a vocabulary, taken apart into cells."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from offscribe_recognizer.core.errors import UsageError

# The last two are what Word's AutoCorrect makes of ==> and -->.
ARROW = re.compile(r"(?:[=＝]+ ?|[-–—]+)[>＞]+|(?<= )[=>](?= )|[→⇒⇨⟶⟹➔➜➝➞➡🡪🡺\uf0e8\uf0e0]\ufe0f?")
_BACKWARD_ARROW = re.compile(r"<[=-]|[←⇐↔⇔]")
_QUOTES = {'"': '"', "'": "'", "“": "”“", "”": "”", "„": "“”", "‘": "’", "«": "»", "「": "」", "`": "`"}
SEPARATORS = "\t;；,，、،"
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\xad]")
_BULLET = re.compile(
    r"(?:[-*+–—>o](?=\t)|[-*+–—>](?= )|[•◦▪‣·●○■・\uf0b7\uf0a7]|\(?\d{1,4}[.)](?=\s))\s*(?:\[[ xX]\] )?"
)
_COMMENT = re.compile(r"#|//|\"# |sep=.$|```|\[[^\]]*\]$")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?:\s|$)")
_LABEL = re.compile(r"(?:names|terms|words|people|places|products|vocabulary|glossary|corrections) ?: ", re.IGNORECASE)
_EMPHASIS = re.compile(r"\*\*(.+)\*\*")
# An arrow may have a spreadsheet column to itself, or be lined up with tabs.
_SET_APART_ARROW = re.compile(
    rf"""[\t;,] ?"?'?(?:{ARROW.pattern})"? ?[\t;,]\t*|\t{{1,9}} ?(?:{ARROW.pattern})\t*|(?:{ARROW.pattern}) ?\t+"""
)
_LONGEST_QUOTE = 1000


@dataclass(frozen=True)
class Line:
    """Each cell is one text, or the texts around its arrows."""

    cells: tuple[tuple[str, ...], ...]
    separators: str = ""  # between the cells, each with the space after it if there is one

    @property
    def filled(self) -> list[tuple[str, ...]]:
        return [cell for cell in self.cells if len(cell) > 1 or any(map(str.isalnum, cell[0]))]


def parse_line(text: str, separators: str = SEPARATORS) -> Line:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = re.sub(r"[^\S\t]+", " ", text).strip(" ")
    if text.startswith("|") and text.endswith("|"):  # a row of a Markdown table
        text = text.strip("|").replace("|", "\t")
    if _COMMENT.match(text.lstrip("\t ")) or not any(map(str.isalnum, text)):
        return Line(())
    for prefix in (_BULLET, _LABEL):
        if found := prefix.match(text.lstrip("\t ")):
            text = text.lstrip("\t ")[found.end() :]
    return _scan(_SET_APART_ARROW.sub(" => ", text), _stop_pattern(separators))


@cache
def _stop_pattern(separators: str) -> re.Pattern[str]:
    """What ends a text. Commas that are part of a name or a number do not."""
    inner_comma = r",(?= (?:Inc|Ltd|LLC|Jr|Sr|D\.?C|Ph\.?D)\b)|(?<=\d),(?=\d{3}\b)"
    comment = r"(?<=[\s,;])(?:#|//)(?:\s|$)"
    return re.compile(rf"(?P<arrow>{ARROW.pattern})|(?!{inner_comma})(?P<separator>[{separators}] ?)|{comment}|$")


def _scan(text: str, stops: re.Pattern[str]) -> Line:
    cells: list[list[str]] = [[]]
    separators = ""
    position = 0
    while True:
        while text.startswith(" ", position):
            position += 1
        quoted = _quoted(text, position, stops)
        value, stop = quoted or _bare(text, position, stops)
        if quoted and not cells[-1] and not stop["arrow"]:  # a spreadsheet quotes the whole cell, arrow and all
            cells[-1] += [_unquoted(side.strip()) for side in ARROW.split(value)]
        else:
            cells[-1].append(value)
        position = stop.end()
        if stop["separator"]:
            separators += stop["separator"]
            cells.append([])
        elif not stop["arrow"]:
            return Line(tuple(map(tuple, cells)), separators)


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
        raise UsageError("has an arrow that points back: write heard => wanted.")
    if value.startswith('"') and value.count('"') == 1:
        raise UsageError("opens a quote and does not close it: close it on the same line.")
    emphasised = _EMPHASIS.fullmatch(value)
    return emphasised[1] if emphasised else value, stop


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1] else text
