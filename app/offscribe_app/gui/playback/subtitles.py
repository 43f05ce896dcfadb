"""The subtitle of any moment, cut as an export would cut it."""

from bisect import bisect_right

from offscribe_app.gui.editor.draft import Draft
from offscribe_recognizer.transcript.cues import Cue, cue_at, make_cues
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle

_AROUND = 8  # segments on each side; a cue hardly depends on text further off


class Subtitles:
    """Cutting a whole film takes seconds, so only the segments near the moment are cut."""

    def __init__(self) -> None:
        self._made_from: object = None
        self._cues: tuple[Cue, ...] = ()

    def at(self, draft: Draft, seconds: float, style: SubtitleStyle) -> str:
        index = bisect_right(draft.runs, seconds, key=lambda run: run.base.start) // _AROUND * _AROUND
        runs = draft.runs[max(0, index - _AROUND) : index + 2 * _AROUND]
        if self._made_from != (runs, style):
            self._made_from, self._cues = (runs, style), make_cues((run.segment for run in runs), style)
        cue = cue_at(self._cues, seconds + 0.002)
        return cue.text if cue else ""
