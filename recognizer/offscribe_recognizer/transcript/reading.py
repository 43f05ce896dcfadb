"""Reading SubRip, WebVTT and ASS files, as people save them, and our own JSON.

Subtitle libraries skip a damaged cue in silence or run it into its neighbour. Here it is named by its line.
"""

import html
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from offscribe_recognizer.core.errors import Message, UsageError
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.transcript.cue_layout import plain_text, tidied
from offscribe_recognizer.transcript.editing import renumber
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import SUBTITLE_FILE, CueLayout, Segment, TranscriptWarning
from offscribe_recognizer.transcript.set_cues import cue_segment
from offscribe_recognizer.transcript.text import one_line
from offscribe_recognizer.transcript.text_files import read_text
from offscribe_recognizer.transcript.transcript import MAX_FILE_BYTES, Transcript

CUE_DAMAGED = "cue_damaged"
MAX_CUE_LENGTH = 5000  # characters
_MAX_NAMED = 20  # damaged cues in one file

_TIME = r"(?:\d{1,3}: ?)?\d{1,2}: ?\d{1,2}(?:[,.:] ?\d{1,6})?"
_TIME_PARTS = re.compile(r"(?:(\d+):)?(\d+):(\d+)(?:[,.:](\d+))?")
_ARROW = r"(?:[-–—]{1,3} ?(?:>|&gt;)|→)"
_TIMING = re.compile(rf"(?:\d+\s+)?({_TIME})\s*{_ARROW}\s*({_TIME})(?:\s+(.*))?")
_TIMING_ATTEMPT = re.compile(r"\S{0,20}\d:\S{0,20}\s*-->|-->\s*\d+:|\d+:\d\d:\d\d[,.]\d")
_NUMBER = re.compile(r"\d{1,9}\.?")
_TOP_SETTING = re.compile(r"\bline:(?:[0-3]|[0-2]?\d(?:\.\d+)?%)(?![\d.%])")
_VTT_BLOCK = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")
_ASS_SECTION = re.compile(r"\[(script info|events)\]", re.IGNORECASE)
_ASS_FIELDS = ("layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text")

_OVERRIDES = r"\{\\[^{}]*\}|\\[Nnh]"
_MARKUP = {
    "srt": re.compile(rf"(?i:</?(?:i|b|u|s|em|br|font)(?:[\s/][^<>]*)?>|\{{y:[ibu]+\}})|&#?\w+;|{_OVERRIDES}"),
    "vtt": re.compile(rf"<[/\w][^<>]*>|&#?\w+;|{_OVERRIDES}"),
    "ass": re.compile(rf"\{{[^{{}}]*\}}|{_OVERRIDES}"),
}
_ITALIC_ON = re.compile(r"<(i|em)\b|\{y:\w*i", re.IGNORECASE)
_ITALIC_OFF = re.compile(r"</(i|em)\b", re.IGNORECASE)
_OVERRIDE = re.compile(r"\\(i|an|p|r)(\d*)(?![a-z])")
_VOICE = re.compile(r"<v(?:\.\S+)?\s+([^<>]+)>")
_DIRECTION_MARKS = re.compile("^\u202b(.*)\u202c$", re.MULTILINE)  # the writers put them back
# Any other ASS tag may count in the file's own pixels or name its own styles, which are not kept.
_FOREIGN_OVERRIDE = re.compile(r"\\(?![ibus]\d|an\d|\d?c&|[Nnh])")


class _NumberedLine(NamedTuple):
    number: int
    text: str
    after_blank: bool


@dataclass
class _Event:
    """A cue as the file has it."""

    line: int
    start: float
    end: float
    markup: list[str] = field(default_factory=list)  # its lines
    italic: bool = False  # by its style
    top: bool = False


def read_transcript(path: str | os.PathLike[str], listener: Listener = ignore) -> Transcript:
    """The content decides the format. `listener` is told of what could not be read as it stands."""
    text = read_text(path, MAX_FILE_BYTES, listener)
    if re.match(r'\s*\{\s*["}]', text):
        return Transcript.from_json(text, path, listener)
    return parse_subtitles(text, path, listener)


def is_subtitles(text: str) -> bool:
    return _format_of(_lines(text)) is not None


def parse_subtitles(text: str, name: str | os.PathLike[str], listener: Listener = ignore) -> Transcript:
    """Each cue is a segment. `name` is the file's, for messages."""
    lines = _lines(text)
    if (format := _format_of(lines)) is None:
        raise UsageError((TranscriptCode.NOT_SUBTITLES if lines else TranscriptCode.NO_CUES)(path=name))
    segments: list[Segment] = []
    problems: list[Message] = []
    for event in _ass_events(lines) if format == "ass" else _timed_events(lines, is_vtt=format == "vtt"):
        if isinstance(event, int):
            problems.append(TranscriptCode.CUE_DAMAGED(path=name, line=event))
        elif event.end < event.start:
            problems.append(TranscriptCode.CUE_BACKWARDS(path=name, line=event.line))
        elif sum(map(len, event.markup)) > MAX_CUE_LENGTH:
            problems.append(TranscriptCode.CUE_TOO_LONG(path=name, line=event.line, limit=MAX_CUE_LENGTH))
        elif plain_text(layout := _layout(event, format)):
            voice = _VOICE.match(event.markup[0]) if format == "vtt" else None
            speaker = one_line(html.unescape(voice[1])) if voice else None
            segments.append(cue_segment(event.start, event.end, layout, speaker))
    if not segments:
        raise UsageError(problems[0] if problems else TranscriptCode.NO_CUES(path=name))
    if len(problems) > _MAX_NAMED:
        problems[_MAX_NAMED:] = [TranscriptCode.MORE_CUES_DAMAGED(path=name, count=len(problems) - _MAX_NAMED)]
    for problem in problems:
        listener(problem)
    return Transcript(
        segments=renumber(sorted(segments, key=lambda segment: segment.start)),
        language=None,
        duration=max(segment.end for segment in segments),
        model=SUBTITLE_FILE,
        warnings=tuple(TranscriptWarning(CUE_DAMAGED, str(problem)) for problem in problems),
    )


def _lines(text: str) -> list[_NumberedLine]:
    """Those that are not empty. A byte-order mark stands inside a file that was joined from two."""
    lines = re.split(r"\r\r?\n|[\r\n]", text.replace("\ufeff", ""))
    numbered = enumerate(pairwise(["", *(line.strip() for line in lines)]), 1)
    return [_NumberedLine(number, line, not before) for number, (before, line) in numbered if line]


def _format_of(lines: list[_NumberedLine]) -> str | None:
    if lines and lines[0].text.startswith("WEBVTT"):
        return "vtt"
    for line in lines:
        if _ASS_SECTION.fullmatch(line.text):
            return "ass"
        if _TIMING.fullmatch(line.text):
            return "srt"
    return None


def _seconds(text: str) -> float | None:
    if not re.fullmatch(_TIME, text.strip()) or not (parts := _TIME_PARTS.fullmatch(text.replace(" ", ""))):
        return None
    hours, minutes, seconds = (int(part or 0) for part in parts.groups()[:3])
    if seconds >= 60 or (minutes >= 60 and parts[1]):
        return None
    digits = parts[4] or "0"
    return round(3600 * hours + 60 * minutes + seconds + float(f"0.{digits}"), 3)


def _is_timing(line: _NumberedLine) -> bool:
    return bool(_TIMING.fullmatch(line.text) or _TIMING_ATTEMPT.match(line.text))


def _timed_events(lines: list[_NumberedLine], *, is_vtt: bool) -> list[_Event | int]:
    """SubRip and WebVTT. A line number stands for a damaged cue.

    Files lack blank lines and cue numbers, or have too many, so only the timing lines are relied on.
    """
    double_spaced = all(line.after_blank for line in lines)
    events: list[_Event | int] = []
    cue: _Event | None = None
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        numbered = _NUMBER.fullmatch(line.text) is not None
        opens_block = line.after_blank and (cue is None or bool(cue.markup))
        if _is_timing(line):
            cue = _timed_event(line)
            events.append(cue or line.number)
        elif is_vtt and line.after_blank and _VTT_BLOCK.match(line.text):
            cue = None
        elif following and _is_timing(following) and _names_cue(line, following, numbered=numbered, is_vtt=is_vtt):
            continue
        elif opens_block and not double_spaced and (numbered or (is_vtt and cue)):  # a block without times
            cue = None
            events.append(following.number if numbered and following and not following.after_blank else line.number)
        elif cue:
            cue.markup.append(line.text)
    return events


def _names_cue(line: _NumberedLine, timing: _NumberedLine, *, numbered: bool, is_vtt: bool) -> bool:
    """Whether the line before a timing is that cue's number or name, and not the last of the cue before."""
    if numbered:
        return line.after_blank or not timing.after_blank
    return line.after_blank and not timing.after_blank and (is_vtt or " " not in line.text)


def _timed_event(line: _NumberedLine) -> _Event | None:
    timing = _TIMING.fullmatch(line.text)
    if not timing or (start := _seconds(timing[1])) is None or (end := _seconds(timing[2])) is None:
        return None
    rest = timing[3] or ""
    if all(":" in word[1:-1] for word in rest.split()):
        return _Event(line.number, start, end, top=_TOP_SETTING.search(rest) is not None)
    return _Event(line.number, start, end, [rest])


def _ass_events(lines: list[_NumberedLine]) -> Iterator[_Event | int]:
    section = ""
    names: tuple[str, ...] = _ASS_FIELDS
    styles: dict[str, dict[str, str]] = {}
    for line in lines:
        kind, _, rest = line.text.partition(":")
        kind = kind.strip().lower()
        values = dict(zip(names, map(str.strip, rest.split(",", len(names) - 1)), strict=False))
        if kind.startswith("["):
            section, names = kind, _ASS_FIELDS
        elif kind == "format":
            names = tuple(name.strip() for name in rest.lower().split(","))
        elif kind == "style":
            styles[values.get("name", "")] = values | {"section": section}
        elif kind == "dialogue" or (section == "[events]" and kind != "comment" and not kind.startswith(";")):
            start, end = _seconds(values.get("start", "")), _seconds(values.get("end", ""))
            if start is None or end is None or "text" not in values:
                yield line.number
            elif kind not in ("picture", "sound", "movie", "command"):
                style = styles.get(values.get("style", "").lstrip("*"), {})
                tops = ("5", "6", "7") if style.get("section") == "[v4 styles]" else ("7", "8", "9")
                italic, top = style.get("italic", "0") != "0", style.get("alignment") in tops
                yield _Event(line.number, start, end, [values["text"]], italic, top)


def _layout(event: _Event, format: str) -> CueLayout:
    markup = "\n".join(event.markup)
    source = _DIRECTION_MARKS.sub(r"\1", markup.replace("\\N", "\n"))
    text, position, italic, top, drawing = "", 0, event.italic, event.top, False
    flags: list[bool] = []
    for tag in [*_MARKUP[format].finditer(source), None]:
        piece = "" if drawing else source[position : tag.start() if tag else None] + _text_of_tag(tag[0] if tag else "")
        text += piece
        flags += [italic] * len(piece)
        if not tag:
            break
        position = tag.end()
        italic = bool(_ITALIC_ON.match(tag[0])) or (italic and not _ITALIC_OFF.match(tag[0]))
        for name, value in _OVERRIDE.findall(tag[0]):
            if name == "an":
                top = value in ("7", "8", "9")
            elif name == "p":
                drawing = value not in ("", "0")
            else:
                italic = value != "0" if name == "i" and value else event.italic
    layout = tidied(text, flags, top=top)
    if format == "ass" and (event.italic or event.top or _FOREIGN_OVERRIDE.search(markup)):
        return layout
    return replace(layout, markup=(format, markup))


def _text_of_tag(tag: str) -> str:
    if tag.startswith("&"):
        return html.unescape(tag)
    return "\n" if tag.lower().startswith("<br") else {"\\n": " ", "\\h": "\xa0"}.get(tag, "")
