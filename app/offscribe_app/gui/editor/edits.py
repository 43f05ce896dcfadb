"""What each kind of edit does to a draft. They return the splice and leave the draft as it is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from operator import is_

from offscribe_app.gui.editor.draft import BREAK, Draft, Run, Splice, cut, make_runs, segments_of
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.sequences import common_ends
from offscribe_recognizer.transcript import editing
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.text import one_line, space_between

_FEW_RUNS = 4


def appended(draft: Draft, segments: Sequence[Segment]) -> Splice:
    return Splice(len(draft.runs), (), tuple(make_runs(segments, draft.runs)))


def replaced(draft: Draft, ranges: Sequence[tuple[int, int]], text: str) -> Splice:
    """Replaces each of the sorted, separate ranges by `text`. One that crosses a boundary joins the segments.

    Subtitles that were set stay apart, unless the boundary is the end of a line that stands for a segment.
    """
    runs = list(draft.runs)
    for start, end in reversed(ranges):  # from the back, so that earlier positions still hold
        last = draft.run_before(end)
        first = min(draft.run_after(start), last)
        head, tail = cut(runs[first].body, 0, start - draft.start(first)), cut(runs[last].body, end - draft.start(last))
        if first < last and tail.strip() and (runs[first].base.cue or runs[last].base.cue) and not draft.one_a_line:
            runs[first : last + 1] = [replace(runs[first], body=head + text), Run("", tail, runs[last].base)]
            continue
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
    return Splice(index, (run,), (_run_of(run.lead, first), _run_of(lead, second)))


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
    return Splice(index, pair, (_run_of(pair[0].lead, editing.join(pair[0].segment, pair[1].segment)),))


def confirmed(draft: Draft, start: int, end: int) -> Splice | None:
    """The doubtful words that these positions touch become certain."""
    marked = draft.spans(start, end, only_doubtful=True)
    if not (words := {span.word for span in marked if span.first <= end and span.last >= start}):
        return None
    first = draft.run_before(start)
    old, new = tuple(draft.runs[first : draft.run_before(end) + 1]), []
    for run in old:
        certain = tuple(replace(word, probability=1.0) if word in words else word for word in run.segment.words)
        new.append(replace(run, base=replace(run.segment, words=certain)))
    return Splice(first, old, tuple(new))


def _run_of(lead: str, segment: Segment) -> Run:
    return Run(lead, one_line(segment.text), segment)


def speakers_renamed(draft: Draft, names: dict[str, str | None]) -> Splice | None:
    """A name that another speaker has makes the two one. None takes the label away."""
    segments = segments_of(draft.runs)
    return rewritten(draft, [replace(s, speaker=names[s.speaker]) if s.speaker in names else s for s in segments])


def speaker_reassigned(draft: Draft, start: int, end: int, speaker: str) -> Splice | None:
    """The words between two positions; if these are equal, the whole segment there."""
    work = Draft(one_a_line=draft.one_a_line)
    work.apply(Splice(0, (), tuple(draft.runs)))
    first = last = draft.run_after(start)
    if words := [span for span in draft.spans(start, end) if span.first < end and span.last > start and start < end]:
        last = _start_segment_at(work, words[-1].last) - 1
        count = len(work.runs)
        first = _start_segment_at(work, words[0].first)
        last += len(work.runs) - count
    segments = [run.segment for run in work.runs]
    segments[first : last + 1] = (replace(segment, speaker=speaker) for segment in segments[first : last + 1])
    return rewritten(draft, [segment for segment in segments if segment.text.strip()])


def _start_segment_at(draft: Draft, position: int) -> int:
    """Makes a segment start there, and gives its index."""
    index = draft.run_after(position)
    if position == draft.start(index):
        return index
    if splice := split(draft, position, paragraph=False):
        draft.apply(splice)
    return index + 1


def rewritten(draft: Draft, segments: Sequence[Segment]) -> Splice | None:
    """The least splice that turns the draft into these segments."""
    first, untouched = common_ends([run.segment for run in draft.runs], segments, is_)
    old, new = draft.runs[first:], list[Run]()
    for run in make_runs(segments[first:], draft.runs[:first]):
        # From a paragraph that starts as before, nothing changes. Laying out a whole film would stall a drag.
        if (left := len(segments) - first - len(new)) <= untouched and run.lead == old[-left].lead == BREAK:
            del old[-left:]
            break
        new.append(run)
    head, tail = common_ends(old, new, Run.same_as)
    if len(old) == len(new) == head:
        return None
    return Splice(first + head, tuple(old[head : len(old) - tail]), tuple(new[head : len(new) - tail]))
