"""Speakers for a transcript that exists already. The recording is read again, but not transcribed again."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np

from offscribe_recognizer.audio.recording import Recording, open_recording
from offscribe_recognizer.core.errors import AudioError, ModelError
from offscribe_recognizer.core.options import Options, Setup, Vad
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.speakers.channels import Crosstalk
from offscribe_recognizer.pipeline.speakers.finder import TurnFinder, explain, needs_voices
from offscribe_recognizer.pipeline.speakers.labels import labelled_by_voice
from offscribe_recognizer.pipeline.windows import WindowReader
from offscribe_recognizer.transcript.parts import Segment, Turn, WindowResult
from offscribe_recognizer.transcript.speakers import SpeakerSpan, labelled, with_names_kept

Keeper = Callable[[WindowResult], None]
Labeller = Callable[[Sequence[Segment]], tuple[Segment, ...]]

_AHEAD = 8  # windows
_WINDOW_SECONDS = 29.5  # turns are kept by window, so another length would discard those of unfinished work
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
                raise AudioError(PipelineCode.ONE_CHANNEL(name=path.name))
            return lambda segments: with_names_kept(labelled(segments, spans), segments)
        results = _by_voice(recording, options.vad, setup, monitor, finished, keep) if needs_voices(speakers) else []
    return lambda segments: with_names_kept(labelled_by_voice(segments, results, speakers), segments)


def _by_voice(
    recording: Recording, vad: Vad, setup: Setup, monitor: Monitor, finished: Sequence[WindowResult], keep: Keeper
) -> list[WindowResult]:
    results: list[WindowResult] = []
    waiting: deque[tuple[Window, Future[tuple[Turn, ...]]]] = deque()

    def add(result: WindowResult) -> None:
        results.append(result)
        monitor(Progress(Stage.LABELLING, done=result.end, total=recording.duration))

    def collect(leaving: int) -> None:
        while len(waiting) > leaving or (waiting and waiting[0][1].done()):
            window, turns = waiting.popleft()
            monitor.wait(turns)
            if error := turns.exception():
                raise ModelError(explain(error)) from error
            result = WindowResult(index=window.index, start=window.start, end=window.end, turns=turns.result())
            keep(result)
            add(result)

    reader = WindowReader(recording, Options(vad=vad), _WINDOW_SECONDS, Monitor(parent=monitor))
    with closing(TurnFinder(setup)) as finder:
        finder.open(monitor)
        for window, kept in reader.windows(finished):
            if kept:
                collect(0)
                add(kept)
            else:
                waiting.append((window, finder.submit(window)))
                collect(_AHEAD)
        collect(0)
    return results


def _by_channel(recording: Recording, monitor: Monitor) -> list[SpeakerSpan]:
    """Each tenth of a second goes to the loudest of the channels that rise above their own background."""
    recorded, own = _energies(recording, monitor)
    if not recorded.size:
        return []
    active = np.where(own > _ABOVE_THE_FLOOR * np.percentile(recorded, 10, axis=1, keepdims=True), own, 0)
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
    recorded, own = _EnergyMeter(recording.channels), _EnergyMeter(recording.channels)
    for block in recording.channel_blocks():
        monitor.check()
        recorded.push(block)
        own.push(crosstalk.push(block))
        monitor(Progress(Stage.LABELLING, done=recorded.seconds, total=recording.duration))
    own.push(crosstalk.finish())
    return np.hstack(recorded.energies), np.hstack(own.energies)


class _EnergyMeter:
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
