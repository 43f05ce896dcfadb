"""One function for each row of `formats.FORMATS`. Each returns a whole file, in which speech is never markup."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptData
from offscribe_recognizer.transcript.segments import make_paragraphs
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.subtitle_writers import write_ass, write_srt, write_vtt  # noqa: F401
from offscribe_recognizer.transcript.text import clock_time, is_right_to_left, milliseconds, one_line


def write_txt(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """One segment a line, with an empty line where an editor started a paragraph."""
    lines: list[str] = []
    for segment in transcript.segments:
        if segment.starts_paragraph and lines:
            lines.append("\n")
        if text := one_line(segment.text):
            lines.append(f"{one_line(segment.speaker)}: {text}\n" if segment.speaker else f"{text}\n")
    return "".join(lines).encode()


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


# Documents: paragraphs, each opened by its time and speaker

# The time opens each line, so only inline markup can occur. $, ^, == and #tag are markup in common editors.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>~|$^#]|&(?=#?\w+;)|=(?==)|%(?=%)")


@dataclass(frozen=True)
class _Block:
    start: float
    speaker: str
    text: str
    is_note: bool = False  # our words, not speech


def _blocks(transcript: TranscriptData) -> list[_Block]:
    """The paragraphs, with a note wherever speech is missing, so that a gap is not read as silence."""
    paragraphs = ((paragraph.segments[0], paragraph.text) for paragraph in make_paragraphs(transcript.segments))
    blocks = [_Block(first.start, one_line(first.speaker or ""), text) for first, text in paragraphs if text]
    for warning in transcript.warnings:
        if warning.code == SPEECH_FAILED and warning.start is not None and warning.end is not None:
            note = f"(Speech up to {clock_time(warning.end)} could not be transcribed.)"
            blocks.append(_Block(warning.start, "", note, is_note=True))
    return sorted(blocks, key=lambda block: block.start)


def write_md(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    return "\n".join(map(_md_paragraph, _blocks(transcript))).encode()


def _md_paragraph(block: _Block) -> str:
    speaker = f" {_md_text(block.speaker)}:" if block.speaker else ""
    text = f"*{block.text}*" if block.is_note else _md_text(block.text)
    return f"**[{clock_time(block.start)}]{speaker}** {text}\n"


def _md_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


_SCHEMAS = "http://schemas.openxmlformats.org"
_WORD = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_CONTENT_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    f'<Override PartName="/word/document.xml" ContentType="{_WORD_TYPE}.document.main+xml"/>'
    f'<Override PartName="/word/styles.xml" ContentType="{_WORD_TYPE}.styles+xml"/>'
    f'<Override PartName="/word/settings.xml" ContentType="{_WORD_TYPE}.settings+xml"/>'
    "</Types>"
)
# Without this, Word opens the file in compatibility mode.
_SETTINGS = (
    f'<w:settings {_WORD}><w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>'
)
_CHARACTER_STYLES = {"Timestamp": '<w:color w:val="666666"/>', "Speaker": "<w:b/><w:bCs/>", "Note": "<w:i/><w:iCs/>"}


def write_docx(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """The few small parts are written directly: python-docx would add lxml to the installer and a date to the file."""
    body = "".join(map(_docx_paragraph, _blocks(transcript))) or "<w:p/>"
    parts = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "_rels/.rels": _docx_relationships(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": _docx_relationships(styles="styles.xml", settings="settings.xml"),
        "word/document.xml": f"<w:document {_WORD}><w:body>{body}<w:sectPr/></w:body></w:document>",
        "word/styles.xml": _docx_styles(_docx_language_tag(transcript)),
        "word/settings.xml": _SETTINGS,
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, xml in parts.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, and not compressed: zlib's bytes differ between builds
            entry.create_system = 0
            archive.writestr(entry, _DECLARATION + xml)
    return content.getvalue()


def _docx_paragraph(block: _Block) -> str:
    right_to_left = is_right_to_left(block.text)
    runs = _docx_run(f"[{clock_time(block.start)}] ", "Timestamp", right_to_left)
    if block.speaker:
        runs += _docx_run(f"{block.speaker}: ", "Speaker", right_to_left)
    runs += _docx_run(block.text, "Note" if block.is_note else "", right_to_left)
    return f"<w:p>{'<w:pPr><w:bidi/></w:pPr>' if right_to_left else ''}{runs}</w:p>"


def _docx_run(text: str, style: str, right_to_left: bool) -> str:
    properties = (f'<w:rStyle w:val="{style}"/>' if style else "") + ("<w:rtl/>" if right_to_left else "")
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text, quote=False)}</w:t></w:r>'


def _docx_language_tag(transcript: TranscriptData) -> str:
    """Word picks its spelling checker, and its font for Chinese and Japanese, by this."""
    if transcript.options.task == "translate":
        return "en"
    if transcript.language == "zh":
        return "zh-TW" if transcript.options.chinese_script == "traditional" else "zh-CN"
    tags = {"yue": "zh-HK", "ja": "ja-JP", "ko": "ko-KR", "jw": "jv", "mixed": ""}
    return tags.get(transcript.language or "", transcript.language or "")


def _docx_styles(language: str) -> str:
    kind = "eastAsia" if language[:2] in ("zh", "ja", "ko") else "val"
    kind = "bidi" if language in ("ar", "fa", "he", "ps", "sd", "ur", "yi") else kind
    language_property = f'<w:lang w:{kind}="{escape(language)}"/>' if language else ""
    character_styles = "".join(
        f'<w:style w:type="character" w:customStyle="1" w:styleId="{name}"><w:name w:val="{name}"/><w:qFormat/>'
        f"<w:rPr>{look}</w:rPr></w:style>"
        for name, look in _CHARACTER_STYLES.items()
    )
    return (
        f"<w:styles {_WORD}><w:docDefaults><w:rPrDefault><w:rPr>"
        '<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Arial"/><w:sz w:val="22"/><w:szCs w:val="22"/>'
        f"{language_property}</w:rPr></w:rPrDefault>"
        '<w:pPrDefault><w:pPr><w:spacing w:after="160" w:line="276" w:lineRule="auto"/></w:pPr></w:pPrDefault>'
        '</w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
        f"<w:qFormat/></w:style>{character_styles}</w:styles>"
    )


def _docx_relationships(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
