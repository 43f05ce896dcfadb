"""The cues of the open transcript, kept equal to what an export would write, and the way to change them."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from operator import is_

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.background import Background
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft, Run
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.preferences import Preferences
from offscribe_recognizer.core.sequences import common_ends
from offscribe_recognizer.transcript.cue_checks import Violation, violations
from offscribe_recognizer.transcript.cues import Cue, CueMaker
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.set_cues import replace_cues
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle

_AT_ONCE = 40  # segments that can be cut anew without the window pausing
_Checked = list[tuple[Violation, ...]]


class CueTrack(QObject):
    """It edits the text view's draft, so both views share one text, one undo stack and one way of saving."""

    changed = Signal(int, int, int)  # from this row on, so many cues were replaced by so many
    state_changed = Signal()  # `editable` or `busy` may have changed

    def __init__(self, view: TranscriptView, preferences: Preferences, background: Background) -> None:
        super().__init__(view)
        self.cues: Sequence[Cue] = ()
        self.violations: _Checked = []  # for each cue
        self.segments: Sequence[Segment] = ()  # what `cues` were made from
        self.style = preferences.settings.subtitle_style()
        self.busy = False  # the cues are out of date, and new ones are being made
        self._view, self._preferences, self._background = view, preferences, background
        self._maker = CueMaker(self.style)
        self._made_for: tuple[Draft, SubtitleStyle, float] | None = None
        self._latest_ends: list[float] = []  # of the cues up to each; a long cue can outlast those after it
        self._wanted = False
        view.changed.connect(self._update)
        preferences.changed.connect(self._update)

    @property
    def editable(self) -> bool:
        return self._view.editable and not self.busy

    def set_wanted(self, wanted: bool) -> None:
        """Cues are made only while something shows them."""
        self._wanted = wanted
        self._update()

    def rows_between(self, start: float, end: float) -> list[int]:
        """Of the cues that are on the screen at some time from `start` to `end`."""
        rows = range(bisect_right(self._latest_ends, start), bisect_right(self.cues, end, key=lambda cue: cue.start))
        return [row for row in rows if self.cues[row].end > start]

    def rows_at(self, seconds: float) -> list[int]:
        return self.rows_between(seconds + 0.0005, seconds + 0.0005)

    def row_near(self, seconds: float) -> int:
        """Of the last cue that starts by then, or else the first."""
        return max(bisect_right(self.cues, seconds + 0.0005, key=lambda cue: cue.start) - 1, 0)

    def replace(self, old: Sequence[Cue], new: Sequence[Cue], *, repeated: bool = False) -> None:
        """`repeated` edits of the same cues in quick succession are undone together."""
        self.rewrite(replace_cues(self.segments, old, new), repeated=repeated)

    def rewrite(self, segments: Sequence[Segment], *, repeated: bool = False) -> None:
        if self.editable:
            self._view.content.edit(edits.rewritten(self._view.draft, segments), typed=repeated)

    def _update(self) -> None:
        view = self._view
        if self.cues and self._made_for and self._made_for[0] is not view.draft:
            self._show((), (), [])
        if self._wanted and not self.busy:
            self._make((view.draft, self._preferences.settings.subtitle_style(), view.duration))
        self.state_changed.emit()

    def _make(self, wanted: tuple[Draft, SubtitleStyle, float]) -> None:
        draft, style, duration = wanted
        runs, afresh = draft.runs, wanted != self._made_for
        if afresh:
            self._maker, self._made_for, self.style = CueMaker(style, duration or None), wanted, style
        if afresh and len(runs) > _AT_ONCE:
            self._make_later(draft)
            return
        segments = _segments(runs)
        same = 0 if afresh else len(set(map(id, segments)).intersection(map(id, self.segments)))
        if len(segments) - same > _AT_ONCE:
            self._make_later(draft)
        elif afresh:
            cues = self._maker.cues(segments)
            self._show(segments, cues, _check(cues, range(len(cues)), style))
        elif not same == len(segments) == len(self.segments):
            self._show(segments, self._maker.cues(segments))

    def _make_later(self, draft: Draft) -> None:
        runs, maker, style = tuple(draft.runs), self._maker, self.style

        def make() -> tuple[list[Segment], Sequence[Cue], _Checked]:
            segments = _segments(runs)
            cues = maker.cues(segments)
            return segments, cues, _check(cues, range(len(cues)), style)

        self.busy = True
        self._background.run(make, partial(self._on_made, draft), imports=False)

    def _on_made(self, draft: Draft, made: tuple[list[Segment], Sequence[Cue], _Checked]) -> None:
        self.busy = False
        if draft is self._view.draft:
            self._show(*made)
        self._update()

    def _show(self, segments: Sequence[Segment], cues: Sequence[Cue], checked: _Checked | None = None) -> None:
        """Unless they come `checked`, only the cues that changed are checked, with the one before them."""
        head, tail = common_ends(self.cues, cues, is_) if checked is None else (0, 0)
        if checked is None:
            rows = range(max(head - 1, 0), len(cues) - tail)
            before, after = self.violations[: rows.start], self.violations[len(self.cues) - tail :]
            checked = before + _check(cues, rows, self.style) + after
        removed = len(self.cues) - head - tail
        self.segments, self.cues, self.violations = segments, cues, checked
        self._latest_ends = list(accumulate((cue.end for cue in cues), max))
        self.changed.emit(head, removed, len(cues) - head - tail)


def _segments(runs: Sequence[Run]) -> list[Segment]:
    return [run.segment for run in runs if run.segment.text]


def _check(cues: Sequence[Cue], rows: range, style: SubtitleStyle) -> _Checked:
    return [violations(cues[row], cues[row + 1] if row + 1 < len(cues) else None, style) for row in rows]
