"""Edits to segments, as pure functions. Words keep their times wherever they can."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript import cue_layout
from offscribe_recognizer.transcript.corrections import correction_key
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import CueLayout, Segment, Word
from offscribe_recognizer.transcript.text import (
    graphemes,
    has_unspaced,
    letter_count,
    offsets_of,
    one_line,
    space_between,
    split_words,
    spread,
    text_of,
    words_of,
)

_MIN_WORD_SECONDS = 0.1  # with less, an inserted word shares a neighbour's time


def replace_text(segment: Segment, text: str) -> Segment:
    """The segment with other text, over the same time. Empty text leaves it without words.

    Unchanged words keep their times and probability. New ones share the time of those they replace, and are certain.
    """
    text = one_line(text)
    if text == one_line(segment.text):
        return segment
    lead = " " if text and (segment.text.startswith(" ") or not has_unspaced(text[0])) else ""
    old, new = _typed_words(words_of(segment)), split_words(lead + text)
    matcher = SequenceMatcher(None, [_key(word.word) for word in old], list(map(_key, new)), autojunk=False)
    spoken = (old[0].start, old[-1].end) if segment.cue and old else (segment.start, segment.end)
    words: list[Word] = []
    for kind, old_first, old_last, new_first, new_last in matcher.get_opcodes():
        replaced, texts = old[old_first:old_last], new[new_first:new_last]
        if len(replaced) == len(texts):
            words += map(_respelt, replaced, texts)
        elif kind != "delete":
            start = replaced[0].start if replaced else words[-1].end if words else spoken[0]
            following = old[old_last].start if old_last < len(old) else spoken[1]
            words += spread(texts, start, replaced[-1].end if replaced else max(start, following), 1.0)
            if not replaced and following - start < _MIN_WORD_SECONDS:
                _borrow_time(words, len(texts), old, old_last)
    edited = _edited(segment, _restore_untouched(words, segment.words), segment.start, segment.end)
    return replace(edited, cue=cue_layout.lay_out(segment.cue, text)) if segment.cue else edited


def split(segment: Segment, offset: int) -> tuple[Segment, Segment]:
    """Cuts before `segment.text[offset]`. Both halves keep the id; see `renumber`."""
    if offset < 0 or not segment.text[:offset].strip() or not segment.text[offset:].strip():
        raise UsageError(TranscriptCode.BAD_SPLIT())
    words = list(words_of(segment))
    offset += _indent(text_of(words)) - _indent(segment.text)
    offsets = offsets_of(words)
    index = next(index for index in range(len(words)) if offsets[index + 1] > offset)
    word = words[index]
    head = _whole_letters(word.word, offset - offsets[index])
    if head.strip() and word.word[len(head) :].strip():
        tail = word.word[len(head) :]
        words[index : index + 1] = spread([head, space_between(head, tail) + tail], word.start, word.end, 1.0)
    index = min(max(index + bool(head.strip()), 1), len(words) - 1)
    if index < 1:
        raise UsageError(TranscriptCode.BAD_SPLIT())
    first = _edited(segment, words[:index], segment.start, words[index - 1].end)
    second = _edited(segment, words[index:], words[index].start, segment.end)
    if segment.cue:
        middle = second.start if segment.start < second.start < segment.end else (segment.start + segment.end) / 2
        above, below = cue_layout.cut(segment.cue, letter_count(first.text))
        first, second = replace(first, end=middle, cue=above), replace(second, start=middle, cue=below)
    return first, replace(second, starts_paragraph=None)


def join(first: Segment, second: Segment) -> Segment:
    """Two neighbours as one, with the first one's id and speaker. If either is a set cue, so is the whole."""
    tail = list(words_of(second))
    if tail:
        tail[0] = replace(tail[0], word=space_between(first.text, tail[0].word) + tail[0].word)
    joined = _edited(first, [*words_of(first), *tail], first.start, second.end)
    if first.cue or second.cue:
        layout = cue_layout.joined(*(each.cue or CueLayout(one_line(each.text)) for each in (first, second)))
        joined = replace(joined, end=max(first.end, second.end), cue=layout)
    return replace(joined, speaker=first.speaker or second.speaker)


def adjust_times(
    segment: Segment, start: float, end: float, *, earliest: float = 0.0, latest: float = math.inf
) -> Segment:
    """Moves the segment's ends, but no further than `earliest` and `latest`: its neighbours' end and start.

    The first and last word follow the ends. Words that would fall outside are fitted in; the rest stay.
    """
    start, end = max(start, earliest), min(end, latest)
    if not (math.isfinite(start) and math.isfinite(end) and start < end):
        raise UsageError(TranscriptCode.BAD_TIMES())
    if (start, end) == (segment.start, segment.end):
        return segment
    words = list(words_of(segment))
    inside = [index for index, word in enumerate(words) if word.end > start and word.start < end]
    if len(inside) < 2:
        return _edited(segment, fitted(words, start, end), start, end)
    first, last = inside[0] + 1, inside[-1]
    head, tail = fitted(words[:first], start, words[first - 1].end), fitted(words[last:], words[last].start, end)
    return _edited(segment, [*head, *words[first:last], *tail], start, end)


def retimed(segment: Segment, convert: Callable[[float], float]) -> Segment:
    """With every time converted, to whole milliseconds from 0. `convert` must keep their order."""

    def moved(time: float) -> float:
        return max(round(convert(time), 3), 0.0)

    words = tuple(Word(word.word, moved(word.start), moved(word.end), word.probability) for word in segment.words)
    return replace(segment, start=moved(segment.start), end=moved(segment.end), words=words)


def reconciled(segment: Segment) -> Segment:
    """After an edit by hand to one of its fields: the words and the layout follow the segment's text and times."""
    if segment.cue and not cue_layout.says(segment.cue, segment.text):
        segment = replace(segment, cue=cue_layout.lay_out(segment.cue, segment.text))
    words: Sequence[Word] = segment.words
    if not words:
        return segment
    times = [time for word in words for time in (word.start, word.end)]
    if times != sorted(times):
        words = spread([word.word for word in words], segment.start, segment.end, 1.0)
    elif not segment.cue and not segment.start <= times[0] <= times[-1] <= segment.end:
        words = fitted(words, segment.start, segment.end)
    if text_of(words).strip() == segment.text.strip():
        return segment if words is segment.words else replace(segment, words=tuple(words))
    heard = replace(segment, text=text_of(words), words=tuple(words), cue=None)
    return replace(replace_text(heard, segment.text), cue=segment.cue)


def renumber(segments: Iterable[Segment]) -> tuple[Segment, ...]:
    return tuple(segment if segment.id == id else replace(segment, id=id) for id, segment in enumerate(segments))


def _edited(segment: Segment, words: Sequence[Word], start: float, end: float) -> Segment:
    """Without the decoder's scores, which no longer describe it."""
    edited = Segment(segment.id, start, end, text_of(words), tuple(words), segment.speaker)
    return replace(edited, starts_paragraph=segment.starts_paragraph, cue=segment.cue)


def _typed_words(words: Sequence[Word]) -> list[Word]:
    """The words, cut as `split_words` cuts typed text, so that the two can be compared."""
    typed: list[Word] = []
    for word in words:
        for part in spread(split_words(word.word), word.start, word.end, word.probability):
            if typed and len(split_words(typed[-1].word + part.word)) == 1:
                last = typed.pop()
                part = Word(last.word + part.word, last.start, part.end, min(last.probability, part.probability))
            typed.append(part)
    return typed


def _restore_untouched(words: list[Word], originals: Sequence[Word]) -> list[Word]:
    """Undoes `_typed_words` for each word of several letters that the edit did not touch."""
    for original in originals:
        parts = _typed_words([original])
        if len(parts) > 1 and parts[0] in words:
            first = words.index(parts[0])
            if words[first : first + len(parts)] == parts and text_of(parts) == original.word:
                words[first : first + len(parts)] = [original]
    return words


def _key(text: str) -> tuple[str, ...]:
    return tuple(token for token in correction_key(text) if token[:1].isalnum()) or (text.strip(),)


def _respelt(word: Word, text: str) -> Word:
    return Word(text, word.start, word.end, word.probability if text.strip() == word.word.strip() else 1.0)


def _borrow_time(words: list[Word], count: int, old: list[Word], following: int) -> None:
    """Gives the last `count` words, which were inserted where there is no gap, part of a neighbour's time."""
    texts = [word.word for word in words[-count:]]
    if len(words) > count:
        lender = words[-count - 1]
        middle = _middle(lender)
        words[-count - 1 :] = [replace(lender, end=middle), *spread(texts, middle, words[-1].end, 1.0)]
    elif following < len(old):
        middle = _middle(old[following])
        words[:] = spread(texts, words[0].start, middle, 1.0)
        old[following] = replace(old[following], start=middle)


def _middle(word: Word) -> float:
    return min(max(round((word.start + word.end) / 2, 3), word.start), word.end)


def fitted(words: Sequence[Word], start: float, end: float) -> list[Word]:
    """The words, stretched or squeezed to run from `start` to `end`."""
    if not words:
        return []
    origin, length = words[0].start, words[-1].end - words[0].start
    if length <= 0:
        return spread([word.word for word in words], start, end, min(word.probability for word in words))

    def moved(time: float) -> float:
        share = (time - origin) / length
        if not 0 < share < 1:
            return start if share <= 0 else end
        return min(max(round(start + share * (end - start), 3), start), end)

    return [replace(word, start=moved(word.start), end=moved(word.end)) for word in words]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _whole_letters(text: str, length: int) -> str:
    """The first `length` characters, and the combining marks that belong to the last of them."""
    return next((head for head in accumulate(graphemes(text), initial="") if len(head) >= length), text)
