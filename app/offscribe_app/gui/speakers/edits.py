"""What each change of speakers does to a draft. Like the editor's own edits, they return the splice."""

from collections.abc import Sequence
from dataclasses import replace

from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft, Splice
from offscribe_app.gui.editor.runs import Run, make_runs, segments_of
from offscribe_recognizer.transcript.parts import Segment


def renamed(draft: Draft, names: dict[str, str | None]) -> Splice | None:
    """A name that another speaker has makes the two one. None takes the label away."""
    segments = segments_of(draft.runs)
    return rewritten(draft, [replace(s, speaker=names[s.speaker]) if s.speaker in names else s for s in segments])


def reassigned(draft: Draft, start: int, end: int, speaker: str) -> Splice | None:
    """The words between two positions; if these are equal, the whole segment there."""
    work = Draft(one_a_line=draft.one_a_line)
    work.apply(Splice(0, (), tuple(draft.runs)))
    first = last = draft.run_after(start)
    if words := [span for span in draft.spans(start, end) if span.first < end and span.last > start and start < end]:
        last = _cut(work, words[-1].last) - 1
        count = len(work.runs)
        first = _cut(work, words[0].first)
        last += len(work.runs) - count
    segments = [run.segment for run in work.runs]
    segments[first : last + 1] = (replace(segment, speaker=speaker) for segment in segments[first : last + 1])
    return rewritten(draft, [segment for segment in segments if segment.text.strip()])


def _cut(draft: Draft, position: int) -> int:
    """Makes a segment start there, and gives its index."""
    index = draft.run_after(position)
    if position == draft.start(index):
        return index
    if splice := edits.split(draft, position, paragraph=False):
        draft.apply(splice)
    return index + 1


def rewritten(draft: Draft, segments: Sequence[Segment]) -> Splice | None:
    """The least splice that turns the draft into these segments."""
    old, new = draft.runs, list(make_runs(segments))
    head = _common(old, new)
    tail = _common(old[head:][::-1], new[head:][::-1])
    if len(old) == len(new) == head:
        return None
    return Splice(head, tuple(old[head : len(old) - tail]), tuple(new[head : len(new) - tail]))


def _common(old: Sequence[Run], new: Sequence[Run]) -> int:
    for count, (before, after) in enumerate(zip(old, new, strict=False)):
        if before.lead != after.lead or replace(before.segment, id=after.base.id) != after.base:
            return count
    return min(len(old), len(new))
