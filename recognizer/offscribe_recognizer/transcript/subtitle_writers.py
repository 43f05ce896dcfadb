"""SubRip, WebVTT and ASS files, in which speech is never markup."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import accumulate, groupby, pairwise

from offscribe_recognizer.transcript.cue_layout import italic_flags
from offscribe_recognizer.transcript.cues import Cue, make_cues
from offscribe_recognizer.transcript.parts import Span, TranscriptData
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.text import (
    clock_time,
    is_right_to_left,
    letter_count,
    milliseconds,
    offset_after,
    without_controls,
)

# What a player would act on and the format cannot escape is replaced by a character that looks like it.
# FFmpeg's players turn every format into ASS, so they obey its braces and \N in the others too.
_ASS_LOOK_ALIKES = ((re.compile(r"\{"), "❴"), (re.compile(r"\}"), "❵"), (re.compile(r"\\(?=[Nnh])"), "∖"))
_SRT_LOOK_ALIKES = (
    (re.compile(r"(?<=--)>"), "›"),
    (re.compile(r"<(?=[^<]*>|[/!a-zA-Z])"), "‹"),
    (re.compile(r"(‹[^‹>]*)>"), r"\1›"),
    (re.compile(r"&(?=#?\w+;)"), "﹠"),
    *_ASS_LOOK_ALIKES,
)
_VTT_LOOK_ALIKES = ((re.compile(r"\{(?=\\)"), "❴"), (re.compile(r"(❴\\[^{}]*)\}"), r"\1❵"), _ASS_LOOK_ALIKES[-1])

# A mark at each end would place the punctuation, but only an embedding also orders the text around a Latin word.
_EMBEDDING, _END = "\u202b", "\u202c"
_RIGHT_TO_LEFT = frozenset({"R", "AL"})


@dataclass(frozen=True)
class _Dialect:
    format: str
    look_alikes: Sequence[tuple[re.Pattern[str], str]]  # each keeps the text's length
    escape: Callable[[str], str]
    italic: str
    highlight: str
    top: str = r"{\an8}"


_SRT = _Dialect("srt", _SRT_LOOK_ALIKES, str, "<i>%s</i>", "<u>%s</u>")
_VTT = _Dialect("vtt", _VTT_LOOK_ALIKES, lambda text: escape(text, quote=False), "<i>%s</i>", "<u>%s</u>", top="")
_ASS = _Dialect(
    "ass",
    _ASS_LOOK_ALIKES,
    lambda text: re.sub(r"\\$", "∖", text),  # it would escape the brace of the next tag
    r"{\i1}%s{\i0}",
    r"{\c&H00FFFF&}%s{\c&HFFFFFF&}",
)

_ASS_HEADER = """[Script Info]
ScriptType: v4.00+
PlayResX: 1920
PlayResY: 1080
WrapStyle: 0
ScaledBorderAndShadow: yes

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, SecondaryColour, OutlineColour, BackColour, Bold, Italic, Underline, \
StrikeOut, ScaleX, ScaleY, Spacing, Angle, BorderStyle, Outline, Shadow, Alignment, MarginL, MarginR, MarginV, Encoding
Style: Default,Arial,60,&H00FFFFFF,&H0000FFFF,&H00000000,&H80000000,0,0,0,0,100,100,0,0,1,3,0,2,60,60,54,1

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
"""


@dataclass(frozen=True)
class Showing:
    """A stretch of time in which a cue looks the same."""

    start: float
    end: float
    cue: Cue
    backwards: tuple[bool, ...]  # for each line, whether it runs from right to left
    highlight: Span | None = None  # in the cue's text


def showings(transcript: TranscriptData, style: SubtitleStyle) -> list[Showing]:
    """One for each cue, or for each word if words are highlighted. In order of start."""
    cues = make_cues(transcript.segments, style, transcript.duration)
    usual = is_right_to_left("".join(cue.text.removeprefix(cue.label) for cue in cues))
    shown: list[Showing] = []
    for cue in cues:
        speech = ("\n" * cue.label.count("\n") + cue.text.removeprefix(cue.label)).split("\n")
        # In a Hebrew film, one long Latin name may outweigh the rest of its line.
        backwards = tuple(
            not _RIGHT_TO_LEFT.isdisjoint(_directions(line)) if usual else is_right_to_left(line) for line in speech
        )
        parts: list[tuple[float, float, Span | None]] = list(_highlights(cue)) if style.highlight_words else []
        shown += (
            Showing(start, end, cue, backwards, span) for start, end, span in parts or [(cue.start, cue.end, None)]
        )
    return sorted(shown, key=lambda showing: showing.start)


@dataclass(frozen=True)
class Scene:
    """A stretch of time in which the same cues are on the picture."""

    start: float
    end: float
    showings: tuple[Showing, ...]


def scenes(transcript: TranscriptData, style: SubtitleStyle) -> list[Scene]:
    """In order, and never overlapping, although cues may."""
    waiting, found = deque(showings(transcript, style)), []
    current: list[Showing] = []
    for start, end in pairwise(sorted({time for each in waiting for time in (each.start, each.end)})):
        while waiting and waiting[0].start <= start:
            current.append(waiting.popleft())
        if current := [each for each in current if each.end > start]:
            found.append(Scene(start, end, tuple(sorted(current, key=lambda each: each.cue.start))))
    return found


def highlight_at(cue: Cue, seconds: float) -> Span | None:
    return next((span for start, end, span in _highlights(cue) if start <= seconds < end), None)


def _highlights(cue: Cue) -> Iterator[tuple[float, float, Span]]:
    """Each word from its start to the next one's, so that the cue never flickers."""
    text = cue.text
    counts = accumulate((letter_count(word.word) for word in cue.words), initial=letter_count(cue.label))
    inner = (min(max(round(word.start, 2), cue.start), cue.end) for word in cue.words[1:])  # ASS counts hundredths
    times = accumulate([cue.start, *inner, cue.end], max)
    for (start, end), (before, through) in zip(pairwise(times), pairwise(counts), strict=False):
        if start < end:
            yield start, end, (offset_after(text, before + 1) - 1, offset_after(text, through))


def write_srt(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    blocks = (
        f"{number}\n{_times(showing, ',')}\n{_marked_up(showing, _SRT)}\n\n"
        for number, showing in enumerate(showings(transcript, style), 1)
    )
    return "".join(blocks).encode()


def write_srt_without_overlaps(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    """For MP4, which shows one subtitle at a time: cues that overlap share one for as long as they do."""
    blocks = (
        "\n".join([str(number), _times(scene, ","), *(_marked_up(each, _SRT) for each in scene.showings), "\n"])
        for number, scene in enumerate(scenes(transcript, style), 1)
    )
    return "".join(blocks).encode()


def write_vtt(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    blocks = (
        f"{_times(showing, '.')}{' line:0' * showing.cue.top}\n{_marked_up(showing, _VTT)}\n\n"
        for showing in showings(transcript, style)
    )
    return ("WEBVTT\n\n" + "".join(blocks)).encode()


def write_ass(transcript: TranscriptData, style: SubtitleStyle) -> bytes:
    lines = []
    for showing in showings(transcript, style):
        text = _marked_up(showing, _ASS).replace("\n", r"\N")
        lines.append(f"Dialogue: 0,{_ass_time(showing.start)},{_ass_time(showing.end)},Default,,0,0,0,,{text}\n")
    return (_ASS_HEADER + "".join(lines)).encode()


def _times(showing: Showing | Scene, decimal_mark: str) -> str:
    times = (
        f"{clock_time(time)}{decimal_mark}{milliseconds(time) % 1000:03d}" for time in (showing.start, showing.end)
    )
    return " --> ".join(times)


def _ass_time(seconds: float) -> str:
    whole, hundredths = divmod((milliseconds(seconds) + 5) // 10, 100)
    return f"{clock_time(whole).removeprefix('0')}.{hundredths:02d}"


def _marked_up(showing: Showing, dialect: _Dialect) -> str:
    cue = showing.cue
    layout = cue.source[0].segment.cue if cue.is_set else None
    if layout and layout.markup and layout.markup[0] == dialect.format and not (cue.label or showing.highlight):
        return without_controls(layout.markup[1])
    text = cue.text
    for markup, look_alike in dialect.look_alikes:
        text = markup.sub(look_alike, text)
    lit = italic_flags(text, [showing.highlight] if showing.highlight else [])
    characters = iter(zip(text, italic_flags(text, cue.italics), lit, strict=True))
    lines = []
    for line, backwards in zip(cue.lines, showing.backwards, strict=True):
        marked = ""
        for (italic, highlighted), run in groupby([next(characters) for _ in line], lambda each: each[1:]):
            piece = dialect.escape(without_controls("".join(each[0] for each in run)))
            piece = dialect.highlight % piece if highlighted else piece
            marked += dialect.italic % piece if italic else piece
        next(characters, None)  # the line break
        # libass and VLC take every line to run from left to right.
        lines.append(f"{_EMBEDDING}{marked}{_END}" if backwards and _depends_on_the_player(line) else marked)
    return dialect.top * cue.top + "\n".join(lines)


def _directions(text: str) -> list[str]:
    """Without those of vowel signs and joiners, which go with their letter."""
    return [kind for kind in map(unicodedata.bidirectional, text) if kind not in ("NSM", "BN")]


def _depends_on_the_player(line: str) -> bool:
    directions = _directions(line)
    return "L" in directions or not {directions[0], directions[-1]} <= _RIGHT_TO_LEFT
