"""A Word file. Its few small parts are written directly: python-docx would add lxml, and a date to the file."""

import io
import zipfile
from html import escape

from offscribe_recognizer.transcript.blocks import Block, heading_of, make_blocks
from offscribe_recognizer.transcript.document_style import Chapter, Document
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.text import is_right_to_left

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
_NUMBERED_SECTION = '<w:sectPr><w:lnNumType w:countBy="1" w:restart="continuous"/></w:sectPr>'
_HEADING_STYLE = (
    '<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Normal"/>'
    '<w:qFormat/><w:pPr><w:keepNext/><w:spacing w:after="0"/><w:outlineLvl w:val="0"/></w:pPr>'
    '<w:rPr><w:b/><w:bCs/><w:sz w:val="36"/><w:szCs w:val="36"/></w:rPr></w:style>'
)
_CHARACTER_STYLES = {"Timestamp": '<w:color w:val="666666"/>', "Speaker": "<w:b/><w:bCs/>", "Note": "<w:i/><w:iCs/>"}


def write_docx(document: Document) -> bytes:
    body = ""
    for chapter in document.chapters:
        body += _heading(chapter, on_new_page=bool(body)) if document.has_headings else ""
        body += "".join(map(_paragraph, make_blocks(chapter, document.style)))
    section = _NUMBERED_SECTION if document.style.line_numbers else "<w:sectPr/>"
    parts = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "_rels/.rels": _relationships(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": _relationships(styles="styles.xml", settings="settings.xml"),
        "word/document.xml": f"<w:document {_WORD}><w:body>{body or '<w:p/>'}{section}</w:body></w:document>",
        "word/styles.xml": _styles(_language_tag(document.chapters[0].transcript), headings=document.has_headings),
        "word/settings.xml": _SETTINGS,
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, xml in parts.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, and not compressed: zlib's bytes differ between builds
            entry.create_system = 0
            archive.writestr(entry, _DECLARATION + xml)
    return content.getvalue()


def _heading(chapter: Chapter, *, on_new_page: bool) -> str:
    title, facts = heading_of(chapter)
    first = '<w:pStyle w:val="Heading1"/>' + "<w:pageBreakBefore/>" * on_new_page
    return "".join(
        f"<w:p><w:pPr>{look}<w:suppressLineNumbers/></w:pPr>{_run(text, style, is_right_to_left(text))}</w:p>"
        for text, look, style in ((title, first, ""), (facts, "", "Timestamp"))
    )


def _paragraph(block: Block) -> str:
    right_to_left = is_right_to_left(block.text)
    runs = _run(f"{block.stamp} ", "Timestamp", right_to_left) if block.stamp else ""
    if block.speaker:
        runs += _run(f"{block.speaker}: ", "Speaker", right_to_left)
    for text, is_mark in block.runs:
        runs += _run(text, "Timestamp" if is_mark else "Note" if block.is_note else "", right_to_left)
    return f"<w:p>{'<w:pPr><w:bidi/></w:pPr>' if right_to_left else ''}{runs}</w:p>"


def _run(text: str, style: str, right_to_left: bool) -> str:
    properties = (f'<w:rStyle w:val="{style}"/>' if style else "") + ("<w:rtl/>" if right_to_left else "")
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text, quote=False)}</w:t></w:r>'


def _language_tag(transcript: TranscriptData) -> str:
    """Word picks its spelling checker, and its font for Chinese and Japanese, by this."""
    if transcript.options.task == "translate":
        return "en"
    if transcript.language == "zh":
        return "zh-TW" if transcript.options.chinese_script == "traditional" else "zh-CN"
    tags = {"yue": "zh-HK", "ja": "ja-JP", "ko": "ko-KR", "jw": "jv", "mixed": ""}
    return tags.get(transcript.language or "", transcript.language or "")


def _styles(language: str, *, headings: bool) -> str:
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
        f"<w:qFormat/></w:style>{character_styles}{_HEADING_STYLE * headings}</w:styles>"
    )


def _relationships(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
