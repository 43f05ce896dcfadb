"""What each kind of edit does to a draft. They return the splice and leave the draft as it is."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile

from offscribe_app.gui.editor.draft import Draft, Splice
from offscribe_app.gui.editor.runs import BREAK, Run, cut, make_runs
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript import editing
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.text import one_line, space_between

_FEW_RUNS = 4


def appended(draft: Draft, segments: Sequence[Segment]) -> Splice:
    return Splice(len(draft.runs), (), tuple(make_runs(segments, draft.runs)))


def replaced(draft: Draft, ranges: Sequence[tuple[int, int]], text: str) -> Splice:
    """Each range, in order and apart, gives way to `text`. One that crosses a boundary joins the segments."""
    runs = list(draft.runs)
    for start, end in reversed(ranges):  # from the back, so that earlier positions still hold
        last = draft.run_before(end)
        first = min(draft.run_after(start), last)
        head, tail = cut(runs[first].body, 0, start - draft.start(first)), cut(runs[last].body, end - draft.start(last))
        base = runs[first].base if first == last else _joined_base(runs[first : last + 1], head, text, tail)
        runs[first : last + 1] = [Run(runs[first].lead, head + text + tail, base)]
    index, after = first, len(draft.runs) - 1 - draft.run_before(ranges[-1][1])
    return Splice(index, tuple(draft.runs[index : len(draft.runs) - after]), tuple(runs[index : len(runs) - after]))


def _joined_base(runs: Sequence[Run], head: str, text: str, tail: str) -> Segment:
    if text.strip() and len(runs) <= _FEW_RUNS:  # the new words can take the times of those they replace
        return reduce(editing.join, (run.segment for run in runs))
    first, last = editing.replace_text(runs[0].base, head), editing.replace_text(runs[-1].base, tail)
    if not text.strip() and not (head.strip() and tail.strip()):
        return runs[-1].base if tail.strip() else runs[0].base
    return editing.join(first, last)


def split(draft: Draft, position: int, *, paragraph: bool) -> Splice | None:
    """Ends the segment here, and the paragraph too if asked. None where that changes nothing."""
    index = draft.run_after(position)
    run, offset = draft.runs[index], position - draft.start(index)
    head, tail = cut(run.body, 0, offset), cut(run.body, offset)
    if not (head.strip() and tail.strip()):
        following = index + bool(head.strip())
        return set_paragraph(draft, following, True) if paragraph and following < len(draft.runs) else None
    text = run.segment.text
    try:
        first, second = editing.split(run.segment, len(text) - len(text.lstrip()) + len(one_line(head)))
    except UsageError:
        return None
    lead = BREAK if paragraph else " " if second.text.startswith(" ") else ""
    second = replace(second, starts_paragraph=paragraph or None)
    return Splice(index, (run,), (_fresh(run.lead, first), _fresh(lead, second)))


def set_paragraph(draft: Draft, index: int, starts: bool) -> Splice | None:
    run = draft.runs[index]
    if index == 0 or (run.lead == BREAK) == starts:
        return None
    lead = BREAK if starts else space_between(draft.runs[index - 1].body, run.body)
    old = [run]
    new = [Run(lead, run.body, replace(run.base, starts_paragraph=starts))]
    if not starts and (speaker := draft.runs[index - 1].base.speaker) != run.base.speaker:  # a paragraph has one
        old += takewhile(lambda later: later.lead != BREAK, draft.runs[index + 1 :])
        new = [replace(each, base=replace(each.base, speaker=speaker)) for each in (*new, *old[1:])]
    return Splice(index, tuple(old), tuple(new))


def joined(draft: Draft, index: int) -> Splice | None:
    """A segment and the next as one."""
    pair = tuple(draft.runs[index : index + 2])
    if len(pair) < 2:
        return None
    return Splice(index, pair, (_fresh(pair[0].lead, editing.join(pair[0].segment, pair[1].segment)),))


def time_limits(draft: Draft, index: int) -> tuple[float, float]:
    """The end of the segment before and the start of the one after."""
    runs, own = draft.runs, draft.runs[index].base
    earliest = runs[index - 1].base.end if index else 0.0
    latest = runs[index + 1].base.start if index + 1 < len(runs) else math.inf
    return min(earliest, own.start), max(latest, own.end)


def retimed(draft: Draft, index: int, start: float, end: float) -> Splice:
    run = draft.runs[index]
    earliest, latest = time_limits(draft, index)
    moved = editing.adjust_times(run.segment, start, end, earliest=earliest, latest=latest)
    return Splice(index, (run,), (Run(run.lead, run.body, moved),))


def _fresh(lead: str, segment: Segment) -> Run:
    return Run(lead, one_line(segment.text), segment)
