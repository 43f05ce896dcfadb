"""A transcript's parts as JSON values, and back. Reading checks types, since people edit these files."""

import math
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.parts import Segment, TranscriptWarning, Word

_SCORES = ("temperature", "avg_logprob", "compression_ratio", "no_speech_prob")


def segment_to_dict(segment: Segment) -> dict[str, Any]:
    words = [
        {"word": word.word, "start": word.start, "end": word.end, "probability": _finite(word.probability) or 0.0}
        for word in segment.words
    ]
    stored = {"id": segment.id, "start": segment.start, "end": segment.end, "text": segment.text}
    if segment.speaker is not None:
        stored["speaker"] = segment.speaker
    if segment.starts_paragraph is not None:
        stored["starts_paragraph"] = segment.starts_paragraph
    return {**stored, **{name: _finite(getattr(segment, name)) for name in _SCORES}, "words": words}


def segment_from_dict(stored: Mapping[str, Any]) -> Segment:
    words = tuple(
        Word(text(word, "word"), number(word, "start"), number(word, "end"), number(word, "probability"))
        for word in stored.get("words") or ()
    )
    return Segment(
        int(number(stored, "id")),
        number(stored, "start"),
        number(stored, "end"),
        text(stored, "text"),
        words,
        optional_text(stored, "speaker"),
        starts_paragraph=None if stored.get("starts_paragraph") is None else bool(stored["starts_paragraph"]),
        **{name: _optional_number(stored, name) for name in _SCORES},
    )


def warning_from_dict(stored: Mapping[str, Any]) -> TranscriptWarning:
    times = _optional_number(stored, "start"), _optional_number(stored, "end")
    return TranscriptWarning(text(stored, "code"), text(stored, "message"), *times)


def options_to_dict(options: Options) -> dict[str, Any]:
    stored = asdict(options)
    if words := options.vocabulary:
        stored["vocabulary"] = {"terms": list(words.terms), "corrections": [list(pair) for pair in words.corrections]}
    return stored


def number(stored: Mapping[str, Any], name: str) -> float:
    value = stored[name]
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f'"{name}" is not a number')
    return float(value)


def text(stored: Mapping[str, Any], name: str) -> str:
    value = stored[name]
    if not isinstance(value, str):
        raise ValueError(f'"{name}" is not text')
    return value


def optional_text(stored: Mapping[str, Any], name: str) -> str | None:
    return None if stored.get(name) is None else text(stored, name)


def _optional_number(stored: Mapping[str, Any], name: str) -> float | None:
    return None if stored.get(name) is None else number(stored, name)


def _finite(value: float | None) -> float | None:
    """JSON has no NaN or infinity."""
    return float(value) if value is not None and math.isfinite(value) else None
