"""The one loop over a recording's windows: it reads, cuts, reports progress and knows what an earlier run finished."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import numpy as np

from offscribe_recognizer.audio.cutting import WindowCutter, cut_windows
from offscribe_recognizer.audio.recording import Recording, open_recording
from offscribe_recognizer.audio.source import OpenFile
from offscribe_recognizer.core.errors import AudioError
from offscribe_recognizer.core.options import MIXED, Options
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.speakers.channels import ChannelCutter
from offscribe_recognizer.transcript.parts import TranscriptWarning, WindowResult

_REPORT_EVERY = 30 * SAMPLE_RATE
_BLOCK = 10 * SAMPLE_RATE
_LOUDEST = 1e10  # far above any sample format's range, and still safe to square


class _SoundInMemory:
    """The caller's own samples, read as a `Recording` is."""

    channels = 1

    def __init__(self, samples: Samples) -> None:
        if not isinstance(samples, np.ndarray) or samples.ndim != 1 or samples.dtype.kind != "f":
            raise AudioError(PipelineCode.BAD_SAMPLES())
        self._samples = samples
        self.duration = len(samples) / SAMPLE_RATE
        self.warnings: list[TranscriptWarning] = []

    def if_speechless(self) -> list[TranscriptWarning]:
        return []

    def blocks(self) -> Iterator[Samples]:
        for first in range(0, len(self._samples), _BLOCK):
            block = self._samples[first : first + _BLOCK].astype(np.float32)
            block[~(np.abs(block) < _LOUDEST)] = 0
            yield block

    def channel_blocks(self) -> Iterator[Samples]:
        return (block[None] for block in self.blocks())


Sound = Recording | _SoundInMemory


def open_sound(source: Path | OpenFile | Samples, track: int | str | None) -> AbstractContextManager[Sound]:
    return open_recording(source, track) if isinstance(source, Path | OpenFile) else nullcontext(_SoundInMemory(source))


class WindowReader:
    def __init__(self, sound: Sound, options: Options, window_seconds: float, monitor: Monitor) -> None:
        self._sound, self._monitor = sound, monitor
        self._clip_edges = [round(seconds * SAMPLE_RATE) for seconds in options.clip_timestamps]
        self._stopped_early = False
        by_turns = options.language == MIXED
        self._cutter: WindowCutter | ChannelCutter
        if options.speakers == "channels":
            self._cutter = ChannelCutter(sound.channels, options.vad, longest=window_seconds, by_turns=by_turns)
        else:
            self._cutter = WindowCutter(options.vad, longest=window_seconds, by_turns=by_turns)

    @property
    def seconds_read(self) -> float:
        """If reading stopped after the last clip, the header's length stands for the rest."""
        seconds = self._cutter.samples_seen / SAMPLE_RATE
        return max(seconds, self._sound.duration or 0) if self._stopped_early else seconds

    def windows(self, finished: Iterable[WindowResult]) -> Iterator[tuple[Window, WindowResult | None]]:
        """Each with its result from an earlier run. Cutting is quick and repeatable, so a resumed run starts over."""
        earlier = {(result.index, result.start, result.end): result for result in finished}
        for window in cut_windows(self._blocks(), self._cutter):
            yield window, earlier.get((window.index, window.start, window.end))

    def _blocks(self) -> Iterator[Samples]:
        """Progress says that every window before that time has been yielded, which matters in a long silence."""
        sound, reported = self._sound, 0
        blocks = sound.channel_blocks() if isinstance(self._cutter, ChannelCutter) else sound.blocks()
        for block in self._clipped(blocks) if self._clip_edges else blocks:
            self._monitor.check()
            yield block
            if self._cutter.settled - reported >= _REPORT_EVERY:
                reported = self._cutter.settled
                self._monitor(Progress(Stage.TRANSCRIBING, done=reported / SAMPLE_RATE, total=sound.duration))

    def _clipped(self, blocks: Iterable[Samples]) -> Iterator[Samples]:
        """Silence outside the clips, so that times stay those of the whole recording."""
        edges, position = self._clip_edges, 0
        for block in blocks:
            if len(edges) % 2 == 0 and position >= edges[-1]:
                self._stopped_early = True
                return
            places = np.arange(position, position + block.shape[-1])
            position += block.shape[-1]
            yield block * (np.searchsorted(edges, places, "right") % 2).astype(np.float32)
