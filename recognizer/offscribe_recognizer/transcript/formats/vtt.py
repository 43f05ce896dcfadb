"""WebVTT subtitles."""

from collections.abc import Sequence
from html import escape

from offscribe_recognizer.transcript.clock import exact_time
from offscribe_recognizer.transcript.cues import Cue


def write(cues: Sequence[Cue]) -> bytes:
    blocks = (f"{exact_time(cue.start)} --> {exact_time(cue.end)}\n{escape(cue.text, quote=False)}\n\n" for cue in cues)
    return ("WEBVTT\n\n" + "".join(blocks)).encode()
