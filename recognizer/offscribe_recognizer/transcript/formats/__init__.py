"""One writer a format. The writers load when they are first used, because `--help` imports this list."""

from typing import TYPE_CHECKING

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle

if TYPE_CHECKING:
    from offscribe_recognizer.transcript.transcript import Transcript

__all__ = ["ALL_FORMATS", "FORMATS", "SubtitleStyle", "render"]

ALL_FORMATS = ("txt", "srt", "vtt", "tsv", "json")  # what `-f all` means, as in openai-whisper
FORMATS = (*ALL_FORMATS, "docx", "md", "csv")


def render(transcript: "Transcript", format: str, subtitles: SubtitleStyle = DEFAULT_STYLE) -> bytes:
    """The whole file. The same transcript always gives the same bytes."""
    if format not in FORMATS:
        raise UsageError(f"Unknown format {format!r}: use {', '.join(FORMATS[:-1])} or {FORMATS[-1]}.")
    from offscribe_recognizer.transcript.formats import csv, docx, json, md, srt, tsv, txt, vtt

    if format in ("srt", "vtt"):
        from offscribe_recognizer.transcript.cues import make_cues
        from offscribe_recognizer.transcript.direction import with_direction_marks

        cues = with_direction_marks(make_cues(transcript.segments, subtitles, transcript.duration))
        return srt.write(cues) if format == "srt" else vtt.write(cues)
    writers = {"txt": txt.write, "tsv": tsv.write, "json": json.write, "docx": docx.write, "md": md.write}
    return {**writers, "csv": csv.write}[format](transcript)
