"""The flags that decide how subtitles are laid out."""

import argparse
from dataclasses import replace

from offscribe_recognizer.transcript.subtitle_style import LIMITS, PRESETS, SubtitleStyle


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
    add("--no_speaker_names", action="store_true", help="leave out who is speaking")


def gives_limits(arguments: argparse.Namespace) -> bool:
    return any(getattr(arguments, name) is not None for name in ("style", *LIMITS))


def style_from(arguments: argparse.Namespace) -> SubtitleStyle:
    limits = {name: value for name in LIMITS if (value := getattr(arguments, name)) is not None}
    choices = {"highlight_words": arguments.highlight_words, "speaker_names": not arguments.no_speaker_names}
    return replace(PRESETS[arguments.style or "standard"], **limits, **choices)
