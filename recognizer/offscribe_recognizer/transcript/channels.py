"""Segments for a recording whose channels were transcribed each by itself."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.parts import Segment, WindowResult
from offscribe_recognizer.transcript.segments import Segmenter
from offscribe_recognizer.transcript.speakers import speaker_name


class ChannelSegmenter:
    """A `Segmenter` for each channel. Their segments come out in the order of their starts, and may overlap."""

    def __init__(self, options: Options) -> None:
        self._channels: dict[int, Segmenter] = defaultdict(lambda: Segmenter(options))
        self._waiting: list[Segment] = []
        self._count = 0

    def add(self, result: WindowResult) -> tuple[Segment, ...]:
        channel = result.channel or 1
        self._keep(channel, self._channels[channel].add(result))
        return self._before(min(result.settled, *(segmenter.held_from for segmenter in self._channels.values())))

    def finish(self) -> tuple[Segment, ...]:
        for channel, segmenter in self._channels.items():
            self._keep(channel, segmenter.finish())
        return self._before(math.inf)

    def _keep(self, channel: int, segments: Iterable[Segment]) -> None:
        self._waiting += (replace(segment, speaker=speaker_name(channel)) for segment in segments)

    def _before(self, moment: float) -> tuple[Segment, ...]:
        self._waiting.sort(key=lambda segment: segment.start)
        due = [segment for segment in self._waiting if segment.start < moment]
        del self._waiting[: len(due)]
        first, self._count = self._count, self._count + len(due)
        return tuple(replace(segment, id=number) for number, segment in enumerate(due, first))


def segmenter_for(options: Options) -> Segmenter | ChannelSegmenter:
    return ChannelSegmenter(options) if options.speakers == "channels" else Segmenter(options)
