"""One function for each row of `formats.FORMATS`. Each returns a whole file, in which speech is never markup."""

import csv
import io
import json
import re
import textwrap
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from offscribe_recognizer.transcript.blocks import Block, heading_of, make_blocks
from offscribe_recognizer.transcript.document_style import Document
from offscribe_recognizer.transcript.docx_writer import write_docx  # noqa: F401
from offscribe_recognizer.transcript.html_writer import write_html  # noqa: F401
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.research_writers import (  # noqa: F401
    write_audacity,
    write_eaf,
    write_maxqda,
    write_nvivo,
    write_textgrid,
)
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.subtitle_writers import write_ass, write_srt, write_vtt  # noqa: F401
from offscribe_recognizer.transcript.text import milliseconds, one_line


def write_json(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """In openai-whisper's shape, one segment or warning a line."""
    lines = []
    for name, value in transcript.to_dict().items():
        if name in ("segments", "warnings") and value:
            lines.append(f'  "{name}": [\n' + ",\n".join(f"    {_json(item)}" for item in value) + "\n  ]")
        else:
            lines.append(f'  "{name}": {_json(value)}')
    # A file name that is not valid Unicode can reach a warning; the escape written for it is valid JSON.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


# Tables

# Also after a comma or semicolon: a spreadsheet that expects another separator starts a cell there.
_FORMULA_START = re.compile(r'(?:^|(?<=[;,]))(?="*[=+\-@＝＋－＠])')


def write_tsv(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """With times in milliseconds, as openai-whisper writes them."""
    rows = _rows(transcript, lambda seconds: str(milliseconds(seconds)))
    return "".join("\t".join(map(_tsv_field, row)) + "\n" for row in rows).encode()


def write_csv(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """For a spreadsheet, with times in seconds."""
    table = io.StringIO()
    csv.writer(table).writerows(_rows(transcript, lambda seconds: f"{seconds:.3f}"))
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel reads the local code page


def _rows(transcript: TranscriptData, time: Callable[[float], str]) -> list[tuple[str, ...]]:
    rows = [("start", "end", "text", "speaker")]
    for segment in transcript.segments:
        rows.append((time(segment.start), time(segment.end), _cell(segment.text), _cell(segment.speaker)))
    columns = 4 if any(segment.speaker for segment in transcript.segments) else 3
    return [row[:columns] for row in rows]


def _cell(text: str | None) -> str:
    """One line that no spreadsheet takes for a formula."""
    return _FORMULA_START.sub("'", one_line(text or ""))


def _tsv_field(cell: str) -> str:
    # Readers take a leading quote to open a quoted field, which could swallow the rows after it.
    return '"' + cell.replace('"', '""') + '"' if cell.startswith('"') else cell


# Plain documents

_NUMBERED_WIDTH = 80
# $, ^, == and #tag are markup in common editors.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>~|$^#]|&(?=#?\w+;)|=(?==)|%(?=%)")
_LIST_MARK = re.compile(r"^(\d*)([-+.)=])")  # where no time opens the line


def write_txt(document: Document) -> bytes:
    """Unless the style says otherwise: a sentence a line, with an empty line where an editor started a paragraph."""
    style = replace(document.style, times=document.style.times or "none", unit=document.style.unit or "sentences")
    chapters = []
    for chapter in document.chapters:
        lines, numbers = [*heading_of(chapter), ""] * document.has_headings, count(1)
        for index, block in enumerate(make_blocks(chapter, style, notes=style.unit == "paragraphs")):
            lines += [""] * (index > 0 and (style.unit == "paragraphs" or block.follows_break))
            line = f"{block.label} {block.text}".strip()
            wrapped = textwrap.wrap(line, _NUMBERED_WIDTH, break_on_hyphens=False) if style.line_numbers else ()
            lines += [f"{next(numbers):4}  {part}" for part in wrapped] or [line]
        chapters.append("".join(f"{line}\n" for line in lines))
    return "\n\n".join(chapters).encode()


def write_md(document: Document) -> bytes:
    paragraphs = []
    for chapter in document.chapters:
        title, facts = map(_md_text, heading_of(chapter))
        paragraphs += [f"# {title}", facts] * document.has_headings
        for number, block in enumerate(make_blocks(chapter, document.style), 1):
            paragraphs.append(f"{number}. " * document.style.line_numbers + _md_paragraph(block))
    return "\n".join(f"{paragraph}\n" for paragraph in paragraphs).encode()


def _md_paragraph(block: Block) -> str:
    text = f"*{block.text}*" if block.is_note else _md_text(block.text)
    label = replace(block, speaker=_md_text(block.speaker)).label
    return f"**{label}** {text}" if label else _LIST_MARK.sub(r"\1\\\2", text)


def _md_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)
