"""The flags of openai-whisper's command that Offscribe has no flag of its own for. `--help` leaves them out."""

import argparse
from dataclasses import replace
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import optional_number

if TYPE_CHECKING:
    from offscribe_app.services.jobs import Order
    from offscribe_recognizer.transcript.parts import Segment

# Why each of these changes nothing.
_IGNORED = {
    "the device decides, unless --precision is given": ("fp16",),
    "the search has no such setting": ("best_of", "patience", "length_penalty"),
    "marks that describe sounds are always suppressed": ("suppress_tokens",),
    "each window is decoded by itself, after the initial prompt": (
        "condition_on_previous_text",
        "carry_initial_prompt",
    ),
    "doubtful speech is retried by Offscribe's own rules": (
        "temperature_increment_on_fallback",
        "compression_ratio_threshold",
        "logprob_threshold",
    ),
    "speech detection finds the silences, and --vad sets it": (
        "no_speech_threshold",
        "hallucination_silence_threshold",
    ),
    "punctuation joins its word by itself": ("prepend_punctuations", "append_punctuations"),
}


def add_whisper_flags(parser: argparse.ArgumentParser) -> None:
    add, hidden = parser.add_argument, argparse.SUPPRESS
    for name, default in (("verbose", False), ("word_timestamps", True), ("highlight_words", False)):
        add(f"--{name}", type=_truth, nargs="?", const=True, default=default, help=hidden)
    add("--max_words_per_line", type=optional_number, help=hidden)
    add("--temperature", type=float, default=0.0, help=hidden)
    add("--clip_timestamps", type=_times, default=(), help=hidden)
    for names in _IGNORED.values():
        for name in names:
            add(f"--{name}", help=hidden)


def with_whisper_flags(order: "Order", arguments: argparse.Namespace) -> "Order":
    assert order.export
    style = order.export.subtitles
    style = replace(style, highlight_words=arguments.highlight_words, max_words_per_line=arguments.max_words_per_line)
    return replace(
        order,
        options=replace(order.options, temperature=arguments.temperature, clip_timestamps=arguments.clip_timestamps),
        export=replace(order.export, subtitles=style),
    )


def ignored_flags_line(arguments: argparse.Namespace) -> str | None:
    given = {
        reason: [f"--{name}" for name in names if getattr(arguments, name) is not None]
        for reason, names in _IGNORED.items()
    }
    parts = [f"{', '.join(flags)} ({reason})" for reason, flags in given.items() if flags]
    return f"Accepted from openai-whisper, and without effect here: {'; '.join(parts)}." if parts else None


def verbose_line(segment: "Segment") -> str:
    """In openai-whisper's layout, which scripts parse to follow the work."""
    return f"[{_time(segment.start)} --> {_time(segment.end)}] {segment.text}"


def _time(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    hours = f"{minutes // 60:02}:" if minutes >= 60 else ""
    return f"{hours}{minutes % 60:02}:{milliseconds / 1000:06.3f}"


def _truth(typed: str) -> bool:
    if typed.lower() not in ("true", "false"):
        raise argparse.ArgumentTypeError(f"give True or False, not {typed!r}")
    return typed.lower() == "true"


def _times(typed: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, typed.replace(",", " ").split()))
    except ValueError:
        raise argparse.ArgumentTypeError(f"give seconds as start,end,start,end, not {typed!r}") from None
