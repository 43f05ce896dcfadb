"""A transcript in the forms that OpenAI's and Bazarr's routes answer with."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from dataclasses import asdict
from itertools import count, product
from string import ascii_uppercase
from typing import Any

from starlette.responses import JSONResponse, Response

from offscribe_app.server.errors import api_error
from offscribe_recognizer.core.options import LANGUAGES
from offscribe_recognizer.transcript.formats import render
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.transcript import Transcript

Result = Segment | Transcript

DIARIZED = "diarized_json"
OPENAI_FORMATS = ("json", "text", "srt", "vtt", "verbose_json", DIARIZED)
ASR_FORMATS = ("txt", "srt", "vtt", "tsv", "json")

_MEDIA_TYPES = {"vtt": "text/vtt", "json": "application/json"}
_SCORES = ("temperature", "avg_logprob", "compression_ratio", "no_speech_prob")


def openai_reply(transcript: Transcript, format: str, granularities: Collection[str]) -> Response:
    if format in ("srt", "vtt"):
        return file_reply(transcript, format)
    if format == "text":
        return Response(f"{transcript.text}\n", headers=_warning_header(transcript), media_type="text/plain")
    body = _text(transcript)
    if format != "json":
        body |= {"task": transcript.options.task, "duration": transcript.duration}
    if format == DIARIZED:
        body["segments"] = _labelled_segments(transcript)
    if format == "verbose_json":
        spoken = "en" if transcript.options.task == "translate" else transcript.language or transcript.options.language
        body |= {"language": language_name(spoken), "segments": list(map(_scored, transcript.segments))}
        if "word" in granularities:
            words = (word for segment in transcript.segments for word in segment.words)
            body["words"] = [{"word": word.word.strip(), "start": word.start, "end": word.end} for word in words]
    return JSONResponse(body, headers=_warning_header(transcript))


def file_reply(transcript: Transcript, format: str) -> Response:
    """The very bytes that `transcribe` writes."""
    media_type = _MEDIA_TYPES.get(format, "text/plain")
    return Response(render(transcript, format), headers=_warning_header(transcript), media_type=media_type)


def language_name(code: str | None) -> str:
    return LANGUAGES.get(code or "", "unknown").lower()


async def events(first: Result, take: Callable[[], Awaitable[Result]]) -> AsyncIterator[str]:
    """Server-sent events. The status has gone out by now, so a failure is an event, and no `done` follows it."""
    result = first
    try:
        while isinstance(result, Segment):
            delta = result.text.lstrip() if result is first else result.text
            yield _event({"type": "transcript.text.delta", "delta": delta})
            result = await take()
    except Exception as error:
        yield "event: error\n" + _event({"type": "error", **api_error(error).body})
        return
    for segment in _labelled_segments(result) if result.options.speakers else ():
        yield _event(segment)
    yield _event({"type": "transcript.text.done", **_text(result)})


def _event(content: dict[str, Any]) -> str:
    return f"data: {json.dumps(content)}\n\n"  # ASCII on one line, so that no speech can end the event


def _text(transcript: Transcript) -> dict[str, Any]:
    warnings = {"warnings": list(map(asdict, transcript.warnings))} if transcript.warnings else {}
    return {"text": transcript.text, **warnings}


def _warning_header(transcript: Transcript) -> dict[str, str]:
    """For the formats that have no place for them."""
    codes = dict.fromkeys(warning.code for warning in transcript.warnings)
    return {"X-Offscribe-Warnings": ", ".join(codes)} if codes else {}


def _scored(segment: Segment) -> dict[str, Any]:
    """Clients take every score for a number, though not every family has them."""
    fields = {name: getattr(segment, name) for name in ("id", "seek", "start", "end", "text", "tokens")}
    return fields | {name: getattr(segment, name) or 0.0 for name in _SCORES}


def _labelled_segments(transcript: Transcript) -> list[dict[str, Any]]:
    """Speakers are A, B and so on, in the order in which they first speak."""
    labels = ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
    label_of = dict(zip(dict.fromkeys(segment.speaker for segment in transcript.segments), labels, strict=False))
    return [
        {
            "type": "transcript.text.segment",
            "id": f"seg_{segment.id}",
            "start": segment.start,
            "end": segment.end,
            "text": segment.text,
            "speaker": label_of[segment.speaker],
        }
        for segment in transcript.segments
    ]
