"""Speakers for a transcript that exists already. The recording is heard again, but not transcribed again."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.audio.reading import Recording, open_recording
from offscribe_recognizer.core.errors import AudioError, ModelError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.pipeline.speakers.crosstalk import Crosstalk
from offscribe_recognizer.pipeline.speakers.hearing import Hearing, explain
from offscribe_recognizer.pipeline.speakers.labels import labelled_by_voice, needs_voices
from offscribe_recognizer.transcript.parts import Segment, WindowResult
from offscribe_recognizer.transcript.speakers import SpeakerSpan, labelled, with_names_kept

Keeper = Callable[[WindowResult], None]
Labeller = Callable[[Sequence[Segment]], tuple[Segment, ...]]

_AHEAD = 8  # windows
_POLL_SECONDS = 0.05
_STEP = SAMPLE_RATE // 10
_ABOVE_THE_FLOOR = 4.0  # times a channel's background, in energy


def find_speakers(
    path: Path,
    options: Options,
    setup: Setup,
    monitor: Monitor,
    finished: Sequence[WindowResult] = (),
    keep: Keeper = lambda result: None,
) -> Labeller:
    """What it returns labels the text as it is by then, so the user can go on editing meanwhile.

    To carry on after a cancel, pass as `finished` what `keep` was given.
    """
    speakers = options.speakers or "auto"
    with open_recording(path, options.track) as recording:
        if speakers == "channels":
            spans = _by_channel(recording, monitor)
            if len({span.speaker for span in spans}) < 2:
                raise AudioError(f"{path.name}: has sound of its own on one channel only; label its speakers by voice")
            return lambda segments: with_names_kept(labelled(segments, spans), segments)
        results = _by_voice(recording, options, setup, monitor, finished, keep) if needs_voices(speakers) else []
    return lambda segments: with_names_kept(labelled_by_voice(segments, results, speakers), segments)


def _by_voice(
    recording: Recording,
    options: Options,
    setup: Setup,
    monitor: Monitor,
    earlier: Sequence[WindowResult],
    keep: Keeper,
) -> list[WindowResult]:
    finished = {(result.start, result.end): result for result in earlier}
    results: list[WindowResult] = []
    waiting: deque[Future[WindowResult]] = deque()

    def collect(leaving: int) -> None:
        while len(waiting) > leaving or (waiting and waiting[0].done()):
            results.append(_result(waiting.popleft(), monitor))
            keep(results[-1])
            monitor(Progress(Stage.LABELLING, done=results[-1].end, total=recording.duration))

    with closing(Hearing(setup)) as hearing:
        hearing.open(monitor)
        for window in _windows(recording, options, monitor):
            if kept := finished.get((window.start, window.end)):
                collect(0)
                results.append(kept)
                monitor(Progress(Stage.LABELLING, done=kept.end, total=recording.duration))
            else:
                waiting.append(hearing.submit(window))
                collect(_AHEAD)
        collect(0)
    return results


def _windows(recording: Recording, options: Options, monitor: Monitor) -> Iterator[Window]:
    cutter = WindowCutter(options.vad)
    for block in recording.blocks():
        monitor.check()
        yield from cutter.push(block)
    yield from cutter.finish()


def _result(future: Future[WindowResult], monitor: Monitor) -> WindowResult:
    while True:
        monitor.check()
        try:
            error = future.exception(_POLL_SECONDS)
        except TimeoutError:
            continue
        if error:
            raise ModelError(explain(error)) from error
        return future.result()


def _by_channel(recording: Recording, monitor: Monitor) -> list[SpeakerSpan]:
    """Each tenth of a second goes to the loudest of the channels that rise above their own background."""
    heard, own = _energies(recording, monitor)
    if not heard.size:
        return []
    active = np.where(own > _ABOVE_THE_FLOOR * np.percentile(heard, 10, axis=1, keepdims=True), own, 0)
    loudest = np.where(active.any(axis=0), active.argmax(axis=0), -1)
    edges = np.flatnonzero(np.diff(loudest, prepend=-2, append=-2)).tolist()
    return [
        SpeakerSpan(first * _STEP / SAMPLE_RATE, last * _STEP / SAMPLE_RATE, int(loudest[first]))
        for first, last in pairwise(edges)
        if loudest[first] >= 0
    ]


def _energies(recording: Recording, monitor: Monitor) -> tuple[Samples, Samples]:
    """Of each channel and step: as it was recorded, and without what it repeats of another channel."""
    crosstalk = Crosstalk(recording.channels)
    heard, own = _Meter(recording.channels), _Meter(recording.channels)
    for block in recording.channel_blocks():
        monitor.check()
        heard.push(block)
        own.push(crosstalk.push(block))
        monitor(Progress(Stage.LABELLING, done=heard.seconds, total=recording.duration))
    own.push(crosstalk.finish())
    return np.hstack(heard.energies), np.hstack(own.energies)


class _Meter:
    def __init__(self, channels: int) -> None:
        self._rest: Samples = np.zeros((channels, 0), np.float32)
        self.energies = [self._rest]
        self.seconds = 0.0

    def push(self, block: Samples) -> None:
        samples = np.hstack([self._rest, block])
        steps = samples.shape[1] // _STEP
        self._rest = samples[:, steps * _STEP :]
        self.energies.append(samples[:, : steps * _STEP].reshape(len(samples), steps, _STEP).var(axis=2))
        self.seconds += block.shape[1] / SAMPLE_RATE
