"""The table of output formats. The command line's `-f`, the window's export choices and file suffixes follow it.

To add a format, write `write_NAME(transcript, style) -> bytes` in writers.py and add a row to `FORMATS`.
"""

from dataclasses import dataclass
from pathlib import PurePath

from offscribe_recognizer.core.errors import UsageError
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


FORMATS = {
    "txt": OutputFormat(".txt", "Plain text", "write_txt"),
    "srt": OutputFormat(".srt", "Subtitles", "write_srt", is_subtitles=True),
    "vtt": OutputFormat(".vtt", "Web subtitles", "write_vtt", is_subtitles=True),
    "ass": OutputFormat(".ass", "Styled subtitles", "write_ass", is_subtitles=True),
    "tsv": OutputFormat(".tsv", "Table", "write_tsv"),
    "json": OutputFormat(".json", "Word times", "write_json"),
    "docx": OutputFormat(".docx", "Word", "write_docx"),
    "md": OutputFormat(".md", "Markdown", "write_md"),
    "csv": OutputFormat(".csv", "Spreadsheet", "write_csv"),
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
    if format not in FORMATS:
        *others, last = FORMATS
        raise UsageError(TranscriptCode.UNKNOWN_FORMAT(format=format, others=", ".join(others), last=last))
    from offscribe_recognizer.transcript import fillers, writers

    if clean and format != "json":
        transcript = fillers.without_fillers(transcript)
    content: bytes = getattr(writers, FORMATS[format].writer)(transcript, subtitles)
    return content
