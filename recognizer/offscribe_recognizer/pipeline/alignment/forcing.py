"""A second pass over the stretches where the model missed some of the script. It is told the words, and times them."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace

import numpy as np

from offscribe_recognizer.audio.cutting import WindowCutter, cut_windows
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.pipeline.alignment.matching import comparable
from offscribe_recognizer.pipeline.alignment.placing import Placement, ScriptWord
from offscribe_recognizer.pipeline.pool import result_of
from offscribe_recognizer.transcript.parts import WindowResult

_CONTEXT = 3  # words on each side whose times are known
_APART = 16  # words; doubts that are closer share a pass
_MARGIN = 0.15  # seconds
_LEAST_DOUBT = 0.6  # seconds


@dataclass(frozen=True)
class Stretch:
    """Some of the script's words, and all the time in which they can lie."""

    words: Sequence[ScriptWord]
    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start


def doubtful_stretches(placement: Placement, duration: float, longest: float) -> Iterator[Stretch]:
    """In order. None reaches into speech that the script lacks, which would draw words to it."""
    words = [word for word in placement.words if word.spoken]
    starts = [word.start for word in words]
    edges = [0.0, *(time for some in placement.unwritten for time in (some[0].start, some[-1].end)), duration]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        yield from _within(Stretch(words[bisect_left(starts, start) : bisect_left(starts, end)], start, end), longest)


def _within(section: Stretch, longest: float) -> Iterator[Stretch]:
    words = section.words

    def stretch(first: int, last: int) -> Stretch:
        start = words[first].start - _MARGIN if first > 0 else section.start
        end = words[last - 1].end + _MARGIN if last < len(words) else section.end
        return Stretch(words[max(first, 0) : last], max(start, section.start), min(end, section.end))

    def is_worth_it(group: list[int]) -> bool:
        """One missed word with no room around it is near enough wherever it was put."""
        at = group[0]
        start = words[at - 1].end if at else section.start
        end = words[at + 1].start if at + 1 < len(words) else section.end
        return len(group) > 1 or end - start >= _LEAST_DOUBT

    groups: list[list[int]] = []  # of words that no heard word stands for
    for at in (at for at, word in enumerate(words) if not word.paired):
        is_near = groups and at - groups[-1][-1] <= _APART
        if is_near and stretch(groups[-1][0] - _CONTEXT, at + 1 + _CONTEXT).seconds <= longest:
            groups[-1].append(at)
        else:
            groups.append([at])
    found = (stretch(group[0] - _CONTEXT, group[-1] + 1 + _CONTEXT) for group in filter(is_worth_it, groups))
    return (each for each in found if each.seconds <= longest)


def force(
    stretches: Iterable[Stretch], blocks: Iterable[Samples], engine: Engine, decoding: Decoding, monitor: Monitor
) -> None:
    """Changes the times of the stretches' words."""
    pending: deque[tuple[Sequence[ScriptWord], Future[WindowResult]]] = deque()

    def collect(leave: int) -> None:
        while len(pending) > leave:
            _adopt(pending[0][0], result_of(pending[0][1], monitor))
            pending.popleft()

    try:
        for stretch, window in _windows(stretches, blocks, monitor):
            text = "".join(word.text for word in stretch.words)
            pending.append((stretch.words, engine.submit(window, replace(decoding, text=text))))
            collect(engine.capacity)
        collect(0)
    finally:
        for _, future in pending:
            future.cancel()


def _windows(
    stretches: Iterable[Stretch], blocks: Iterable[Samples], monitor: Monitor
) -> Iterator[tuple[Stretch, Window]]:
    held, offset, blocks = np.zeros(0, np.float32), 0, iter(blocks)
    for stretch in stretches:
        first, last = int(stretch.start * SAMPLE_RATE), int(stretch.end * SAMPLE_RATE)
        while offset + len(held) < last and (block := next(blocks, None)) is not None:
            monitor.check()
            passed = min(max(first - offset, 0), len(held))
            held, offset = np.concatenate([held[passed:], block]), offset + passed
        first = max(first, offset)
        cutter = WindowCutter("sensitive", longest=stretch.seconds + 1)
        found = list(cut_windows([held[first - offset : last - offset]], cutter))
        if len(found) == 1:
            pieces = tuple(replace(piece, start=piece.start + first) for piece in found[0].pieces)
            yield stretch, replace(found[0], pieces=pieces)


def _adopt(words: Sequence[ScriptWord], result: WindowResult) -> None:
    timed = comparable(result.words)
    if len(timed) == len(words):
        for word, forced in zip(words, timed, strict=True):
            # Both passes err on the early side, so of two near answers the later is better.
            agree = word.exact and forced.start <= word.start < forced.end
            word.start, word.end = word.start if agree else forced.start, forced.end
