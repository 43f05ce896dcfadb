"""The table of output formats. The command line's `-f`, the window's export choices and file suffixes follow it.

To add a format, write `write_NAME(transcript, style) -> bytes` in writers.py and add a row to `FORMATS`.
"""

from dataclasses import dataclass, replace
from pathlib import PurePath

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.document_style import Chapter, Document
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle

__all__ = [
    "ALL_FORMATS",
    "FORMATS",
    "READABLE_SUFFIXES",
    "SCRIPT_SUFFIXES",
    "OutputFormat",
    "SubtitleStyle",
    "format_of",
    "render",
]


@dataclass(frozen=True)
class OutputFormat:
    suffix: str
    title: str  # for people, in English
    writer: str  # a function of writers.py, by name: that module is slow to load, and `--help` needs this table
    is_subtitles: bool = False  # the subtitle style changes what is written
    is_document: bool = False  # the document style does, and the writer takes a `Document`
    links: bool = False  # to the recording, so the writer takes a `Document` too


FORMATS = {
    "txt": OutputFormat(".txt", "Plain text", "write_txt", is_document=True),
    "srt": OutputFormat(".srt", "Subtitles", "write_srt", is_subtitles=True),
    "vtt": OutputFormat(".vtt", "Web subtitles", "write_vtt", is_subtitles=True),
    "ass": OutputFormat(".ass", "Styled subtitles", "write_ass", is_subtitles=True),
    "tsv": OutputFormat(".tsv", "Table", "write_tsv"),
    "json": OutputFormat(".json", "Word times", "write_json"),
    "docx": OutputFormat(".docx", "Word", "write_docx", is_document=True),
    "md": OutputFormat(".md", "Markdown", "write_md", is_document=True),
    "csv": OutputFormat(".csv", "Spreadsheet", "write_csv"),
    "html": OutputFormat(".html", "Web page", "write_html", is_document=True, links=True),
    "maxqda": OutputFormat(".maxqda.txt", "MAXQDA", "write_maxqda"),
    "nvivo": OutputFormat(".nvivo.txt", "NVivo", "write_nvivo"),
    "eaf": OutputFormat(".eaf", "ELAN", "write_eaf", links=True),
    "textgrid": OutputFormat(".TextGrid", "Praat", "write_textgrid"),
    "audacity": OutputFormat(".labels.txt", "Audacity", "write_audacity"),
}
ALL_FORMATS = ("txt", "srt", "vtt", "tsv", "json")  # what `-f all` means, as in openai-whisper
READABLE_SUFFIXES = (".srt", ".vtt", ".ass", ".ssa", ".json")  # by reading.py
SCRIPT_SUFFIXES = (".txt", ".md", ".markdown", ".docx")  # of a text that can be aligned with a recording


def format_of(path: PurePath) -> str | None:
    """The format whose suffix ends this file's name, in any case. Of several, that with the longest suffix."""
    matches = (name for name, row in FORMATS.items() if path.name[1:].lower().endswith(row.suffix.lower()))
    return max(matches, key=lambda name: len(FORMATS[name].suffix), default=None)


def render(
    transcript: TranscriptData, format: str, subtitles: SubtitleStyle = DEFAULT_STYLE, *, clean: bool = False
) -> bytes:
    """The whole file. The same transcript always gives the same bytes. `clean` leaves out fillers, except in JSON."""
    return render_document(Document((Chapter(transcript),)), format, subtitles, clean=clean)


def render_document(
    document: Document, format: str, subtitles: SubtitleStyle = DEFAULT_STYLE, *, clean: bool = False
) -> bytes:
    """Only a format that `is_document` can hold several chapters."""
    if format not in FORMATS:
        *others, last = FORMATS
        raise UsageError(TranscriptCode.UNKNOWN_FORMAT(format=format, others=", ".join(others), last=last))
    from offscribe_recognizer.transcript import writers

    row, write = FORMATS[format], getattr(writers, FORMATS[format].writer)
    document = cleaned(document) if clean and format != "json" else document
    content: bytes = (
        write(document) if row.is_document or row.links else write(document.chapters[0].transcript, subtitles)
    )
    return content


def cleaned(document: Document) -> Document:
    from offscribe_recognizer.transcript.fillers import without_fillers

    chapters = (replace(chapter, transcript=without_fillers(chapter.transcript)) for chapter in document.chapters)
    return replace(document, chapters=tuple(chapters))
