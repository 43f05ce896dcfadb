"""Compares words with the speech that was detected. All times are samples of the window."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.engine.results import Span, TimedWord
from offscribe_recognizer.transcript.breaks import ends_sentence

CLEAR_SPEECH = 2 * SAMPLE_RATE  # so much detected speech is no cough, and is never dropped without a word
_CERTAIN_SHARE = 0.65
_LEAST_LOGPROB, _LEAST_LOGPROB_IN_DOUBT = -0.5, -0.4
_LEAST_MISSING = int(0.8 * SAMPLE_RATE)
_LEAST_UNTRANSLATED = 2 * SAMPLE_RATE  # of a stretch of speech that has some words already
_SHORTEST_STRETCH = int(0.3 * SAMPLE_RATE)  # less than this beside a word is that word's own edge
_MARGIN = int(0.25 * SAMPLE_RATE)
_SHORTEST_HALF = SAMPLE_RATE
_MOST_ECHOED_WORDS = 8
_FADING = int(0.2 * SAMPLE_RATE)  # the end of detected speech, which is the last word's dying away
_SHORTEST_WORD = int(0.15 * SAMPLE_RATE)


def speech_within(speech: Sequence[Span], span: Span) -> list[Span]:
    return [(max(start, span[0]), min(end, span[1])) for start, end in speech if start < span[1] and end > span[0]]


def length(spans: Sequence[Span]) -> int:
    return sum(end - start for start, end in spans)


def is_mostly_certain(window: Window, span: Span) -> bool:
    certain, speech = (length(speech_within(spans, span)) for spans in (window.certain, window.speech))
    return certain > 0 and certain >= _CERTAIN_SHARE * speech


def is_believable(window: Window, span: Span, logprob: float) -> bool:
    """For a model that gives no probability of silence: the less sure the detector is, the surer it must be."""
    certain = length(speech_within(window.certain, span))
    if certain >= CLEAR_SPEECH or is_mostly_certain(window, span):
        return True
    return logprob >= (_LEAST_LOGPROB if certain else _LEAST_LOGPROB_IN_DOUBT)


def uncovered(
    words: Sequence[TimedWord], speech: Sequence[Span], span: Span, *, translated: bool = False
) -> list[Span]:
    """The gaps between words that hold enough speech to be worth decoding again."""
    edges = [span[0], *(edge for word in words for edge in (word.start, word.end)), span[1]]
    missing = []
    for gap in zip(edges[::2], edges[1::2], strict=True):
        stretches = [(start, end) for start, end in speech_within(speech, gap) if end - start >= _SHORTEST_STRETCH]
        if translated:  # its words come in another order, so they cover their own sentence only loosely
            stretches = [each for each in stretches if each in speech or length([each]) >= _LEAST_UNTRANSLATED]
        if length(stretches) >= _LEAST_MISSING:
            missing.append((max(gap[0], stretches[0][0] - _MARGIN), min(gap[1], stretches[-1][1] + _MARGIN)))
    return missing


def halves(speech: Sequence[Span], span: Span) -> tuple[Span, Span] | None:
    """The span cut at its best pause: a long one near the middle."""
    start, end = span
    pauses = [(a[1], b[0]) for a, b in pairwise(speech_within(speech, span))]
    scored = [((b - a) * min(a - start, end - b), (a + b) // 2) for a, b in pauses]
    cuts = [cut for _, cut in sorted(scored) if start + _SHORTEST_HALF <= cut <= end - _SHORTEST_HALF]
    return ((start, cuts[-1]), (cuts[-1], end)) if cuts else None


def halves_between(words: Sequence[TimedWord], span: Span) -> tuple[Span, Span] | None:
    """For speech without a pause: the span cut at the widest gap among its middle words."""
    middle = words[len(words) // 3 : len(words) * 2 // 3 + 1]
    gaps = [(after.start - before.end, (before.end + after.start) // 2) for before, after in pairwise(middle)]
    cuts = [cut for _, cut in sorted(gaps) if span[0] + _SHORTEST_HALF <= cut <= span[1] - _SHORTEST_HALF]
    return ((span[0], cuts[-1]), (cuts[-1], span[1])) if cuts else None


def stray_before(words: Sequence[TimedWord], gap: Span) -> int | None:
    """A sentence's first word alone before a gap. It is timed at the start of a sentence that the decoder skipped."""
    at = sum(word.end <= gap[0] for word in words) - 1
    if not 0 <= at < len(words) - 1 or gap[0] - words[at].end > _MARGIN or ends_sentence(words[at].text):
        return None
    return at if at == 0 or ends_sentence(words[at - 1].text) else None


def widened(words: Sequence[TimedWord], gap: Span, stray: int, span: Span) -> Span:
    return max(words[stray - 1].end if stray else span[0], words[stray].start - _MARGIN), gap[1]


def rejoined(words: Sequence[TimedWord], found: Sequence[TimedWord], gap: Span, stray: int) -> list[TimedWord]:
    """As `merged`, with the stray word back at its own sentence unless it was really said where it lay."""
    if not found:
        return list(words)
    word, rest = words[stray], words[stray + 1 :]
    moved = [] if found[0].letters == word.letters else [replace(word, start=rest[0].start, end=rest[0].start)]
    return merged([*words[:stray], *moved, *rest], found, gap)


def merged(words: Sequence[TimedWord], found: Sequence[TimedWord], gap: Span) -> list[TimedWord]:
    """The words with those found in a gap, less any that only echo the gap's neighbours."""
    before = [word for word in words if word.end <= gap[0]]
    after = list(words[len(before) :])
    found = found[_overlap(before, found) :]
    return [*before, *found[: len(found) - _overlap(found, after)], *after] if found else list(words)


def sentence_across(words: Sequence[TimedWord], speech: Sequence[Span], gap: Span, span: Span) -> Span | None:
    """The sound of the sentence that has words on both sides of the gap, if one has."""
    first = last = sum(word.end <= gap[0] for word in words)
    if not 0 < first < len(words) or ends_sentence(words[first - 1].text):
        return None
    while first and not ends_sentence(words[first - 1].text):
        first -= 1
    while last + 1 < len(words) and not ends_sentence(words[last].text):
        last += 1
    start, end = words[first].start, words[last].end
    edges = [start, end, *(edge for each in speech if each[0] <= end and each[1] >= start for edge in each)]
    earliest = words[first - 1].end if first else span[0]
    latest = words[last + 1].start if last + 1 < len(words) else span[1]
    return max(earliest, min(edges) - _MARGIN), min(latest, max(edges) + _MARGIN)


def replaced(words: Sequence[TimedWord], found: Sequence[TimedWord], span: Span) -> list[TimedWord]:
    """The words with those found in place of the span's own, unless none were found."""
    if not found:
        return list(words)
    return [
        *(word for word in words if word.end <= span[0]),
        *found,
        *(word for word in words if word.start >= span[1]),
    ]


def fitted(word: TimedWord, speech: Sequence[Span]) -> TimedWord:
    """The word without the pause that alignment gave it."""
    inside = speech_within(speech, (word.start, word.end))
    if not inside:
        return word
    start, end = max(inside, key=lambda span: span[1] - span[0])
    return replace(word, start=start, end=end)


def moved_past_pauses(words: Sequence[TimedWord], speech: Sequence[Span]) -> list[TimedWord]:
    """With no punctuation to take up a pause, the word after it is timed from where the word before it ends."""
    moved = list(words)
    for at in range(1, len(moved) - 1):
        before, word, after = moved[at - 1 : at + 2]
        for (began, ended), (resumed, _) in pairwise(speech):
            is_squeezed_in = began < before.end <= word.start and 0 <= ended - word.start < min(
                _FADING, word.end - ended
            )
            leads_on = word.text[-1].isalnum() and after.start < resumed + _SHORTEST_STRETCH and after.end > resumed
            if is_squeezed_in and leads_on:
                border = max(after.start, min(resumed + _SHORTEST_WORD, (resumed + after.end) // 2))
                moved[at : at + 2] = replace(word, start=resumed, end=border), replace(after, start=border)
    return moved


def _overlap(first: Sequence[TimedWord], second: Sequence[TimedWord]) -> int:
    for count in range(min(len(first), len(second), _MOST_ECHOED_WORDS), 0, -1):
        if [word.letters for word in first[-count:]] == [word.letters for word in second[:count]]:
            return count
    return 0
