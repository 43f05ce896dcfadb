"""Passages of the text by their times, which outlast corrections as positions would not."""

from collections.abc import Iterator
from itertools import groupby

from offscribe_app.gui.editor.draft import Draft, cut, is_within
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.transcript.text import one_line


def selected_times(view: TranscriptView) -> tuple[float, float] | None:
    """Of the selected words, or else of the segment at the cursor."""
    draft, first, last = view.draft, view.textCursor().selectionStart(), view.textCursor().selectionEnd()
    if not draft.runs:
        return None
    if first < last and (
        words := [each.word for each in draft.spans(first, last) if each.first < last and each.last > first]
    ):
        return min(word.start for word in words), max(word.end for word in words)
    segment = draft.runs[draft.run_after(first)].segment
    return segment.start, segment.end


def _pieces(draft: Draft, start: float, end: float) -> Iterator[tuple[str | None, str]]:
    for run in draft.runs:
        if run.base.start <= end and run.base.end >= start:
            if spans := [span for span in run.spans if is_within(span.word, start, end)]:
                yield run.base.speaker, run.lead + cut(run.body, spans[0].first, spans[-1].last)
            elif not run.spans and run.base.start < end and run.base.end > start:  # text without timed words
                yield run.base.speaker, run.lead + run.body


def turns_between(draft: Draft, start: float, end: float) -> list[tuple[str | None, str]]:
    """Who says what. A moment, as of a bookmark, stands for its segment."""
    if start == end and (span := draft.word_near(start)):
        segment = draft.runs[draft.run_after(span.first)].segment
        start, end = segment.start, segment.end
    turns = groupby(_pieces(draft, start, end), lambda piece: piece[0])
    return [(speaker, one_line("".join(text for _, text in pieces))) for speaker, pieces in turns]


def quotation(draft: Draft, start: float, end: float, source: str) -> str:
    turns = turns_between(draft, start, end)
    if len(turns) == 1:
        speaker, text = turns[0]
        return f"“{text}” ({', '.join(filter(None, [speaker, source, clock(start)]))})"
    lines = [f"{speaker}: “{text}”" if speaker else f"“{text}”" for speaker, text in turns]
    return "\n".join([*lines, f"({source}, {clock(start)})"])
