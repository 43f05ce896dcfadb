"""Reads a script (plain text, Markdown or Word) into passages, and tells what is meant to be said from what is not."""

import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import regex
from markdown_it import MarkdownIt

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.pipeline.alignment.messages import AlignCode
from offscribe_recognizer.transcript.breaks import ends_clause, ends_sentence
from offscribe_recognizer.transcript.text import one_line, space_between, split_words, width
from offscribe_recognizer.transcript.text_files import TextFileCode

_MAX_DOCUMENT_BYTES = 200_000_000  # unpacked; Word's markup takes many times the room of the text
_WRAPPED_WIDTHS = range(40, 121)
_MAX_HEADING_WIDTH = 60

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,-]\d+)?"
_STAMP = regex.compile(rf"[\[(#]{_TIME}[\])#]|^{_TIME}(?= |$)(?! \p{{Ll}}| [AP]\.?M\b)")
# Between words, which need times of their own. Inside a number or a French quotation mark it stays.
_BINDING_SPACE = regex.compile(r"(?<![«‹\d])\xa0(?=[\p{L}\d\p{Ps}\p{Pi}])|\xa0(?=\p{L})(?<=\d.)")
_LIST_MARK = regex.compile(r"^(?:[•◦▪*]|>>) ")
_NAME = r"[\p{Lu}\p{Lt}\p{Lo}][\p{L}\p{M}\d.'’_-]{0,24}(?: [\p{L}\p{M}\d.'’_#-]{1,24}){0,3}"
_LABEL = regex.compile(rf"(?P<name>{_NAME})(?: ?\([^()]{{1,30}}\))?(?:\s?:(?= |$)|：)")
# As a screenplay has it, or a transcription service: a line of its own, in capitals or with the time.
_LABEL_LINE = regex.compile(rf"(?P<name>{_NAME}?)(?: ?\([^()]{{1,30}}\))?(?P<time> {_TIME})?")
_DIRECTION = regex.compile(r"(\[[^\[\]]*\]\S*|\([^()]*\)\S*|（[^（）]*）|【[^【】]*】)")
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_MARKS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_WORD_UNSEEN = ("del", "moveFrom", "txbxContent")


class Role(Enum):
    SPEECH = auto()
    # These may have been read aloud, so only the recording can tell.
    SPEAKER = auto()
    ASIDE = auto()  # a heading or a stage direction


@dataclass(frozen=True)
class Passage:
    """A sentence, or a line that holds less."""

    words: tuple[str, ...]  # as written, each with the space before it
    line: int  # in a Word document, the paragraph
    role: Role = Role.SPEECH
    starts_paragraph: bool = False
    name: str = ""  # of a speaker

    @property
    def text(self) -> str:
        return "".join(self.words).strip()


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    starts_paragraph: bool
    is_heading: bool = False


def parse_text(text: str) -> list[Passage]:
    lines = ["", *map(one_line, text.splitlines())]
    marked = (_Line(number, line, not before) for number, (before, line) in enumerate(pairwise(lines), 1) if line)
    return _passages(_unwrapped(list(marked)))


def parse_markdown(text: str) -> list[Passage]:
    lines = []
    for before, token in pairwise(MarkdownIt("commonmark").disable("code").enable("table").parse(text)):
        if token.type == "inline" and token.map:
            shown = (
                "\n" if part.type.endswith("break") else part.content if part.type in ("text", "code_inline") else ""
                for part in token.children or ()
            )
            for at, line in enumerate("".join(shown).split("\n")):
                lines.append(_Line(token.map[0] + 1 + at, one_line(line), at == 0, before.type == "heading_open"))
    return _passages(_unwrapped([line for line in lines if line.text]))


def read_word_document(path: Path) -> list[Passage]:
    """With tracked changes as if accepted. python-docx leaves out what they insert, and text in content controls."""
    try:
        with zipfile.ZipFile(path) as package:
            if package.getinfo("word/document.xml").file_size > _MAX_DOCUMENT_BYTES:
                raise UsageError(TextFileCode.TOO_LARGE(path=path, megabytes=_MAX_DOCUMENT_BYTES // 10**6))
            document = ElementTree.fromstring(package.read("word/document.xml"))
    except OSError as error:
        raise UsageError(TextFileCode.CANNOT_READ(path=path, cause=error.strerror)) from error
    except (zipfile.BadZipFile, zlib.error, KeyError, ElementTree.ParseError, RuntimeError) as error:
        raise UsageError(AlignCode.NOT_WORD(path=path)) from error
    for name in _WORD_UNSEEN:
        for unseen in list(document.iter(_WORD + name)):
            unseen.clear()
    lines = []
    for number, paragraph in enumerate(document.iter(_WORD + "p"), 1):
        parts = ((part.tag.removeprefix(_WORD), part) for run in paragraph.iter(_WORD + "r") for part in run)
        text = one_line("".join(part.text or "" if tag == "t" else _WORD_MARKS.get(tag, "") for tag, part in parts))
        style = paragraph.find(f"{_WORD}pPr/{_WORD}pStyle")
        is_heading = style is not None and style.get(_WORD + "val", "").startswith(("Heading", "Title"))
        lines.append(_Line(number, text, True, is_heading))
    return _passages([line for line in lines if line.text])


def _unwrapped(lines: list[_Line]) -> list[_Line]:
    """Joins the lines that an editor broke at its margin. A line of its own, as for each sentence or turn, stays."""
    margin = max((width(line.text) for line in lines), default=0)
    groups = [lines[:1]] if lines else []
    for before, line in pairwise(lines):
        next_word = width(line.text.split()[0])
        was_full = margin in _WRAPPED_WIDTHS and width(before.text) + next_word >= 0.9 * margin
        if was_full and not line.starts_paragraph and not _LABEL.match(line.text):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [replace(group[0], text="\n".join(line.text for line in group)) for group in groups]


def _passages(lines: list[_Line]) -> list[Passage]:
    lines = [replace(line, text=_BINDING_SPACE.sub(" ", line.text)) for line in lines]
    names = Counter(found["name"] for line in lines if (found := _LABEL_LINE.fullmatch(line.text)))
    # Where hardly a line ends with a stop, the lack of one says nothing about a line.
    has_stops = 4 * sum(ends_clause(line.text) or ends_sentence(line.text) for line in lines) >= len(lines)
    passages: list[Passage] = []
    for line in lines:
        parts = [part for part in _parts(line, names, has_stops) if any(map(str.isalnum, part.text))]
        if parts:
            passages += (replace(parts[0], starts_paragraph=line.starts_paragraph), *parts[1:])
    return passages


def _parts(line: _Line, names: Counter[str], has_stops: bool) -> Iterator[Passage]:
    text, number = _LIST_MARK.sub("", _STAMP.sub("", line.text).strip(" ")), line.number
    label = _LABEL.match(text)
    if alone := _LABEL_LINE.fullmatch(text):
        is_repeated = has_stops and alone["name"].isupper() and names[alone["name"]] > 1
        label = alone if alone["time"] or is_repeated else None
    if label:
        yield Passage(tuple(_words(label[0])), number, Role.SPEAKER, name=label["name"])
        text = text[label.end() :]
    elif line.is_heading or (has_stops and width(text) <= _MAX_HEADING_WIDTH and _is_title(text)):
        yield Passage(tuple(_words(text)), number, Role.ASIDE)
        return
    for at, piece in enumerate(_DIRECTION.split(text)):
        words, before = [], 0
        numbers: list[int] = []
        for before, row in enumerate(piece.split("\n")):
            words += _words(row)
            numbers += [number + before] * (len(words) - len(numbers))
        for first, last in _sentences(words):
            yield Passage(tuple(words[first:last]), numbers[first], Role.ASIDE if at % 2 else Role.SPEECH)
        number += before


def _is_title(text: str) -> bool:
    return text[-1:].isalnum() and not text[0].islower()


def _words(text: str) -> list[str]:
    """A mark that stands alone, such as a dash, joins a word, as it takes no time."""
    words: list[str] = []
    for word in split_words(space_between("x", text.strip()) + text.strip()):
        if words and not (_is_sounded(word) and _is_sounded(words[-1])):
            words[-1] += word
        else:
            words.append(word)
    return words


def _is_sounded(word: str) -> bool:
    return any(map(str.isalnum, word))


def _sentences(words: list[str]) -> Iterable[tuple[int, int]]:
    cuts = [at for at in range(1, len(words)) if ends_sentence(words[at - 1], words[at])]
    return pairwise([0, *cuts, len(words)]) if words else ()
