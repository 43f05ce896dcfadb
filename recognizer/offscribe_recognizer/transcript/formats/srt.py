"""SubRip subtitles."""

import re
from collections.abc import Sequence

from offscribe_recognizer.transcript.clock import exact_time
from offscribe_recognizer.transcript.cues import Cue

# SubRip has no escapes, so a character that a player would act on gives way to one that looks like it.
_LOOK_ALIKES = (
    (re.compile(r"(?<=--)>"), "›"),
    (re.compile(r"<(?=[^<]*>|[/!a-zA-Z])"), "‹"),
    (re.compile(r"(‹[^‹>]*)>"), r"\1›"),
    (re.compile(r"\{"), "❴"),
    (re.compile(r"\}"), "❵"),
    (re.compile(r"\\(?=[Nnh])"), "∖"),
    (re.compile(r"&(?=#?\w+;)"), "﹠"),
)


def write(cues: Sequence[Cue]) -> bytes:
    blocks = (
        f"{number}\n{exact_time(cue.start, ',')} --> {exact_time(cue.end, ',')}\n{_plain(cue.text)}\n\n"
        for number, cue in enumerate(cues, 1)
    )
    return "".join(blocks).encode()


def _plain(text: str) -> str:
    for markup, look_alike in _LOOK_ALIKES:
        text = markup.sub(look_alike, text)
    return text
