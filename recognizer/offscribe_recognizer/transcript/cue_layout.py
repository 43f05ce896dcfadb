"""Keeping a set cue's line breaks and italics in step with its text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from offscribe_recognizer.transcript.parts import CueLayout, Span
from offscribe_recognizer.transcript.text import offset_after, one_line, space_between, split_words


def plain_text(layout: CueLayout) -> str:
    """On one line, as a segment has it."""
    text = ""
    for line in map(one_line, layout.text.split("\n")):
        text += space_between(text, line) + line
    return text


def says(layout: CueLayout, text: str) -> bool:
    """Whether it is this text. A line break may stand for a space or for nothing."""
    lines = (re.escape(one_line(line)) for line in layout.text.split("\n"))
    return plain_text(layout) == one_line(text) or re.fullmatch(" ?".join(lines), one_line(text)) is not None


def italic_flags(text: str, italics: Iterable[Span]) -> list[bool]:
    """For each character."""
    flags = [False] * len(text)
    for first, last in italics:
        flags[first:last] = [True] * len(flags[first:last])
    return flags


def italic_spans(flags: Iterable[bool]) -> tuple[Span, ...]:
    spans, first = [], 0
    for italic, run in groupby(flags):
        last = first + len(list(run))
        if italic:
            spans.append((first, last))
        first = last
    return tuple(spans)


def shifted(italics: Iterable[Span], by: int) -> tuple[Span, ...]:
    """What moves to before the start is cut off."""
    return tuple((max(first + by, 0), last + by) for first, last in italics if last + by > 0)


def tidied(text: str, flags: Sequence[bool], *, top: bool = False) -> CueLayout:
    """Without empty lines, which would end the cue in a file, and without spaces around lines."""
    lines: list[str] = []
    kept: list[bool] = []
    for line in re.finditer(r"\S(?:[^\n]*\S)?", text):
        if lines:
            kept.append(kept[-1] and flags[line.start()])
        lines.append(line[0])
        kept += flags[line.start() : line.end()]
    return CueLayout("\n".join(lines), italic_spans(kept), top)


def cut(layout: CueLayout, letters: int) -> tuple[CueLayout, CueLayout]:
    """The first so many letters, and the rest."""
    text, flags = layout.text, italic_flags(layout.text, layout.italics)
    offset = offset_after(text, letters)
    return tidied(text[:offset], flags[:offset], top=layout.top), tidied(text[offset:], flags[offset:], top=layout.top)


def joined(first: CueLayout, second: CueLayout) -> CueLayout:
    """Two single lines stay two lines."""
    gap = space_between(first.text, second.text) if "\n" in first.text + second.text else "\n"
    before, after = italic_flags(first.text, first.italics), italic_flags(second.text, second.italics)
    between = [all(before[-1:] + after[:1])] * len(gap)
    return tidied(first.text + gap + second.text, before + between + after, top=first.top)


@dataclass(frozen=True)
class _Token:
    text: str
    flags: Sequence[bool]
    line: int


def lay_out(layout: CueLayout, text: str) -> CueLayout:
    """The layout for corrected text. A new word takes the line and the italics of the one it replaces or follows."""
    old, new = list(_tokens(layout)), split_words(one_line(text))
    if not old:
        return CueLayout(one_line(text), top=layout.top)
    matcher = SequenceMatcher(None, [token.text for token in old], [word.strip() for word in new], autojunk=False)
    shown, line = "", 0
    flags: list[bool] = []
    for kind, old_first, old_last, new_first, new_last in matcher.get_opcodes():
        models = old[old_first:old_last] or [old[max(old_first - 1, 0)]]
        for index, word in enumerate(new[new_first:new_last]):
            model = models[index * len(models) // (new_last - new_first)]
            own = model.flags if kind == "equal" else [any(model.flags)] * len(word.strip())
            gap = "\n" if model.line != line else " " * word.startswith(" ")
            flags += [all([*flags[-1:], *own[:1]])] * len(gap) + list(own)
            shown, line = shown + gap + word.strip(), model.line
    return tidied(shown, flags, top=layout.top)


def _tokens(layout: CueLayout) -> Iterator[_Token]:
    flags, searched = italic_flags(layout.text, layout.italics), 0
    for number, line in enumerate(layout.text.split("\n")):
        for word in filter(None, map(str.strip, split_words(line))):
            first = max(layout.text.find(word, searched), searched)
            searched = first + len(word)
            yield _Token(word, flags[first:searched], number)
