"""The flags that decide how documents and subtitles are laid out."""

import argparse
from dataclasses import replace
from typing import get_args

from offscribe_recognizer.transcript.document_style import DocumentStyle, Unit
from offscribe_recognizer.transcript.subtitle_style import LIMITS, PRESETS, SubtitleStyle


def add_document_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("documents (txt, md, docx, pdf, html)").add_argument
    about = "time stamps: none, at each paragraph, or every N seconds (default: paragraph; in txt, none)"
    add("--times", type=_times, metavar="none|paragraph|N", help=about)
    add("--layout", type=str.lower, choices=get_args(Unit), help="default: paragraphs; in txt, sentences")
    add("--no_speaker_names", action="store_true", help="leave out who is speaking, in subtitles too")
    add("--pauses", action="store_true", help="mark each pause of a second or more with its length")
    add("--line_numbers", action="store_true", help="number the lines; in md and html, the paragraphs")
    add("--heading", action="store_true", help="begin with a title and the date")


def document_from(arguments: argparse.Namespace) -> DocumentStyle:
    marks = {name: getattr(arguments, name) for name in ("pauses", "line_numbers", "heading")}
    return DocumentStyle(arguments.times, arguments.layout, not arguments.no_speaker_names, **marks)


def _times(typed: str) -> int | str:
    return int(typed) if typed.isdecimal() else typed.lower()


def add_style_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("subtitles").add_argument
    add("--style", type=str.lower, choices=list(PRESETS), help="a set of the six limits below (default: standard)")
    add("--max_line_width", type=int, metavar="N", help="characters in a line (42)")
    add("--max_line_count", type=int, metavar="N", help="lines in a subtitle (2)")
    add("--min_duration", type=float, metavar="SECONDS", help="the shortest subtitle (1)")
    add("--max_duration", type=float, metavar="SECONDS", help="the longest (7)")
    add("--max_reading_speed", type=float, metavar="N", help="characters a second (20)")
    add("--min_gap", type=float, metavar="SECONDS", help="between two subtitles (0)")
    add("--recut", action="store_true", help="apply the limits also to subtitles that were set by hand or read")
    add("--highlight_words", action="store_true", help="mark each word as it is said")


def gives_limits(arguments: argparse.Namespace) -> bool:
    return any(getattr(arguments, name) is not None for name in ("style", *LIMITS))


def style_from(arguments: argparse.Namespace) -> SubtitleStyle:
    limits = {name: value for name in LIMITS if (value := getattr(arguments, name)) is not None}
    return replace(PRESETS[arguments.style or "standard"], **limits, highlight_words=arguments.highlight_words)
