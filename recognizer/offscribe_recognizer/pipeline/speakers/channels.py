"""Windows from a recording that has one person on each channel."""

from collections.abc import Iterator
from dataclasses import replace

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.core.options import Vad
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.pipeline.speakers.crosstalk import Crosstalk


class ChannelCutter:
    """A `WindowCutter` for each row of the blocks. All their windows are numbered in one run."""

    def __init__(self, channels: int, vad: Vad, *, longest: float, by_turns: bool) -> None:
        self._crosstalk = Crosstalk(channels)
        self._cutters = [WindowCutter(vad, longest=longest, by_turns=by_turns) for _ in range(channels)]
        self._made = 0

    @property
    def samples_seen(self) -> int:
        return self._cutters[0].samples_seen

    @property
    def settled(self) -> int:
        return min(cutter.settled for cutter in self._cutters)

    def push(self, block: Samples) -> Iterator[Window]:
        return self._numbered(self._cut(self._crosstalk.push(block)))

    def finish(self) -> Iterator[Window]:
        cut = self._cut(self._crosstalk.finish())
        cut += ((window, channel) for channel, cutter in enumerate(self._cutters, 1) for window in cutter.finish())
        return self._numbered(cut)

    def _cut(self, block: Samples) -> list[tuple[Window, int]]:
        return [(window, row + 1) for row, cutter in enumerate(self._cutters) for window in cutter.push(block[row])]

    def _numbered(self, cut: list[tuple[Window, int]]) -> Iterator[Window]:
        cut.sort(key=lambda each: each[0].start)
        for position, (window, channel) in enumerate(cut, 1):
            settled = min([self.settled / SAMPLE_RATE, *(later.start for later, _ in cut[position:])])
            self._made += 1
            yield replace(window, index=self._made - 1, channel=channel, settled=settled)
