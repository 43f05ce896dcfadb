"""Cuts a stream of sound into windows of speech, at the best pauses."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

import numpy as np

from offscribe_recognizer.audio.vad import FRAME, FRAMES_A_SECOND, SpeechDetector
from offscribe_recognizer.core.options import Vad
from offscribe_recognizer.core.windows import SAMPLE_RATE, Piece, Samples, Window


def _frames(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


_SHORTEST_CUT = _frames(15)
_MARGIN = _frames(0.4)  # kept on both sides of speech
_KEPT_PAUSE = _frames(1.5)  # a longer one shrinks to its margins
_CLOSING_PAUSE = _frames(20)
_SOON = _frames(6)
_CERTAIN = 0.95
_TURN_PAUSE, _SHORTEST_TURN = _frames(0.5), _frames(2.5)
_LONGEST_UTTERANCE = 20  # seconds
_ENDING_PAUSE = (1.5, 3, 7, 15), (0.5, 0.3, 0.25, 0.12)  # seconds of utterance, and the pause that then ends it
_ONSET = _frames(0.1)


@dataclass(frozen=True)
class _Thresholds:
    begin: float
    end: float
    frames: int  # at or above `begin`, before a stretch counts as speech


# Out of the blue, and soon after other speech. A faint sign then is likely more speech, drowned or far away.
_THRESHOLDS = {
    "normal": (_Thresholds(0.5, 0.3, 4), _Thresholds(0.25, 0.2, 3)),
    "sensitive": (_Thresholds(0.15, 0.1, 2), _Thresholds(0.1, 0.08, 2)),
}


@dataclass(slots=True)
class _Frame:
    number: int
    samples: Samples
    probability: float
    speech: bool = False


class WindowCutter:
    """Push blocks of any size, then finish. No window lasts more than `longest` seconds.

    With `by_turns`, a window ends at each pause where a speaker may change.
    """

    def __init__(self, vad: Vad = "normal", *, longest: float, by_turns: bool = False) -> None:
        self._longest = _frames(longest)
        self._thresholds = _THRESHOLDS.get(vad, _THRESHOLDS["normal"])
        self._keep_all, self._by_turns = vad == "off", by_turns
        self._detector = SpeechDetector()
        self._rest = np.zeros(0, np.float32)
        self._window: list[_Frame] = []
        self._pause: list[_Frame] = []  # since the last speech; not yet in the window
        self._maybe: list[_Frame] = []  # a stretch that may turn out to be speech
        self._speaking = False
        self._quiet_frames = _SOON
        self._turn_pause = False  # a pause has just become long enough to end a turn
        self._frames_seen = self._made = 0

    @property
    def samples_seen(self) -> int:
        return self._frames_seen * FRAME + len(self._rest)

    @property
    def settled(self) -> int:
        """No later window starts before this sample."""
        held = self._window or self._pause or self._maybe
        return held[0].number * FRAME if held else self.samples_seen

    def push(self, block: Samples) -> Iterator[Window]:
        samples = np.concatenate([self._rest, block])
        whole = len(samples) // FRAME * FRAME
        frames, self._rest = samples[:whole].reshape(-1, FRAME), samples[whole:]
        for frame, probability in zip(frames, self._detector.probabilities(frames).tolist(), strict=True):
            self._classify(_Frame(self._frames_seen, frame, probability))
            self._frames_seen += 1
            yield from self._cut()

    def finish(self) -> Iterator[Window]:
        ending = [*self._pause, *self._maybe, _Frame(self._frames_seen, self._rest, 0)]
        if self._keep_all or self._window:
            self._window += ending if self._keep_all else ending[: max(0, _MARGIN - self._quiet_frames)]
        self._pause, self._maybe = [], []
        yield from self._cut()
        yield from self._emit(len(self._window))

    def _classify(self, frame: _Frame) -> None:
        limits = self._thresholds[self._quiet_frames < _SOON]
        if frame.probability < (limits.end if self._speaking or self._maybe else limits.begin):
            self._speaking = False
            self._add_quiet([*self._maybe, frame])
            self._maybe = []
            return
        self._maybe.append(frame)
        self._speaking = self._speaking or sum(f.probability >= limits.begin for f in self._maybe) >= limits.frames
        if self._speaking:
            for each in self._maybe:
                each.speech = True
            whole = self._window and self._quiet_frames <= _KEPT_PAUSE
            self._window += (self._pause if whole else self._pause[-_MARGIN:]) + self._maybe
            self._pause, self._maybe, self._quiet_frames = [], [], 0
        elif len(self._maybe) > _KEPT_PAUSE:
            self._add_quiet([self._maybe.pop(0)])

    def _add_quiet(self, frames: list[_Frame]) -> None:
        for frame in frames:
            self._quiet_frames += 1
            self._turn_pause |= self._quiet_frames == _TURN_PAUSE
            trailing = self._window and self._quiet_frames <= _MARGIN
            (self._window if self._keep_all or trailing else self._pause).append(frame)
        del self._pause[:-_KEPT_PAUSE]

    def _cut(self) -> Iterator[Window]:
        while len(self._window) > self._longest:
            yield from self._emit(self._best_cut())
        turn_over = self._by_turns and self._turn_pause and len(self._window) >= _SHORTEST_TURN
        self._turn_pause = False
        if turn_over or (self._quiet_frames >= _CLOSING_PAUSE and not self._keep_all):
            yield from self._emit(len(self._window))

    def _best_cut(self) -> int:
        """The middle of the longest pause, preferring late ones; without a pause, the least speech-like frame."""
        frames, shortest = self._window[: self._longest + 1], min(_SHORTEST_CUT, self._longest * 4 // 5)
        doubt = 1 - np.array([frame.probability for frame in frames])
        loudness = np.array([np.abs(frame.samples).sum() for frame in frames]) + 1e-9
        quiet = doubt + 0.1 * (1 - np.minimum(loudness / np.median(loudness), 1))
        weights = np.bartlett(_frames(0.9))
        calm = np.convolve(quiet, weights / weights.sum(), "same")
        lateness = np.linspace(0.2, 1, len(frames) - shortest)
        return shortest + int(np.argmax(calm[shortest:] * lateness))

    def _emit(self, count: int) -> Iterator[Window]:
        frames, self._window = self._window[:count], self._window[count:]
        if not any(frame.speech or (self._keep_all and frame.samples.any()) for frame in frames):
            return
        self._made += 1
        yield _as_window(self._made - 1, frames)


class UtteranceCutter(WindowCutter):
    """For live text: a window ends at the first real pause, and the longer it has run, the shorter a pause will do."""

    def __init__(self, vad: Vad = "normal", *, longest: float = _LONGEST_UTTERANCE) -> None:
        super().__init__(vad, longest=min(longest, _LONGEST_UTTERANCE))

    @property
    def spoken(self) -> int:
        """The samples from where the open utterance's speech began, or 0 between utterances."""
        first = next((at for at, frame in enumerate(self._window) if frame.speech), len(self._window))
        return (len(self._window) - first) * FRAME

    def so_far(self) -> Window:
        """The open utterance, under the index that it will have when it is finished."""
        return _as_window(self._made, self._window)

    def _cut(self) -> Iterator[Window]:
        while len(self._window) > self._longest:
            yield from self._emit(self._best_cut())
        if not self._quiet_frames or self._maybe or not (spoken := self.spoken):
            return
        if self._quiet_frames >= _frames(np.interp(spoken / SAMPLE_RATE, *_ENDING_PAUSE)):
            # A word's first sound comes before the detector is sure, so the pause's end waits for the next utterance.
            yield from self._emit(len(self._window) - min(_ONSET, self._quiet_frames // 2))
            if not self._keep_all:
                self._pause, self._window = self._window + self._pause, []


class Cutter(Protocol):
    def push(self, block: Samples) -> Iterator[Window]: ...

    def finish(self) -> Iterator[Window]: ...


def cut_windows(blocks: Iterable[Samples], cutter: Cutter) -> Generator[Window, None, None]:
    for block in blocks:
        yield from cutter.push(block)
    yield from cutter.finish()


def _as_window(index: int, frames: list[_Frame]) -> Window:
    runs = [[frame for _, frame in run] for _, run in groupby(enumerate(frames), lambda at: at[1].number - at[0])]
    pieces = (Piece(run[0].number * FRAME, sum(len(frame.samples) for frame in run)) for run in runs)
    speech = _spans([frame.speech for frame in frames])
    certain = _spans([frame.speech and frame.probability >= _CERTAIN for frame in frames])
    return Window(index, np.concatenate([frame.samples for frame in frames]), (*pieces,), speech, certain)


def _spans(marked: list[bool]) -> tuple[tuple[int, int], ...]:
    edges = np.flatnonzero(np.diff([False, *marked, False])) * FRAME
    return tuple(zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True))
