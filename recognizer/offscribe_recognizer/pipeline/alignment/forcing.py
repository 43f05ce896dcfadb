"""A second pass over the stretches where the model missed some of the script. It is told the words, and times them."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import groupby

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
_MARGIN = 0.15  # seconds
_LEAST_DOUBT = 0.6  # seconds; words that must lie within less are near enough wherever they were put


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

    ranges: list[tuple[int, int]] = []
    for exact, run in groupby(range(len(words)), lambda at: words[at].exact):
        first, last = (indices := list(run))[0], indices[-1] + 1
        start = words[first - 1].end if first else section.start
        end = words[last].start if last < len(words) else section.end
        if exact or end - start < _LEAST_DOUBT or all(word.paired for word in words[first:last]):
            continue
        first, last = first - _CONTEXT, last + _CONTEXT
        if ranges and first <= ranges[-1][1] + _CONTEXT and stretch(ranges[-1][0], last).seconds <= longest:
            ranges[-1] = ranges[-1][0], last
        elif stretch(first, last).seconds <= longest:
            ranges.append((first, last))
    return (stretch(*each) for each in ranges)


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
            word.start, word.end = forced.start, forced.end
