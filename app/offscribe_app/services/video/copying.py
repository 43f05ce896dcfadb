"""Carries a video's streams into another container, on the player's clock, which is that of the subtitles."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from time import monotonic
from typing import Any, TypeAlias, TypeVar

import av
from av.container import InputContainer, OutputContainer
from av.stream import Disposition, Stream

from offscribe_recognizer.audio.ffmpeg import origin_of

AnyStream = TypeVar("AnyStream", bound=Stream)
Packet: TypeAlias = "av.Packet[Any]"  # generic only for the type checker

_REPORT_SECONDS = 0.05
_CUT_OFF_SECONDS = 3  # a file that ends so much earlier than it says is incomplete
_RESTART_SECONDS = 10  # in a broadcast, a larger step of the clock is a new start and not a gap
# They describe the old container, or a stream's old bytes.
_STALE_TAGS = ("major_brand", "minor_version", "compatible_brands", "encoder", "duration", "bps", "number_of_", "_stat")


def picture_of(source: InputContainer) -> av.VideoStream | None:
    """An album's cover is a video stream too, but no picture to put subtitles on."""
    moving = (one for one in source.streams.video if not one.disposition & Disposition.attached_pic)
    return next((stream for stream in moving if stream.codec_context), None)


class Remuxer:
    def __init__(self, source: InputContainer, output: OutputContainer, report: Callable[[float], None]) -> None:
        self.source, self.output = source, output
        self.damaged = False
        self._report = report
        self._origin = origin_of(source)
        self._copies: dict[int, Stream] = {}
        self._last_dts: dict[int, int] = {}
        output.metadata.update(_lasting(source.metadata))
        output.set_chapters(source.chapters())

    def add_copy(self, stream: AnyStream) -> AnyStream:
        """A stream of the output that `copy` fills with this one's packets, unchanged."""
        copy = self._copies[stream.index] = self.output.add_stream_from_template(stream, opaque=True)
        self.label(copy, stream)
        if isinstance(stream, av.VideoStream) and isinstance(copy, av.VideoStream):
            if stream.codec_context.codec_tag == "hvc1":  # Apple's players refuse the default, hev1
                copy.codec_context.codec_tag = "hvc1"
            if stream.sample_aspect_ratio:
                copy.codec_context.sample_aspect_ratio = stream.sample_aspect_ratio
        return copy

    def label(self, new: Stream, old: Stream) -> None:
        new.metadata.update(_lasting(old.metadata))
        new.disposition = old.disposition

    def packets(self, streams: Sequence[Stream]) -> Iterator[tuple[float, Packet]]:
        """Each with the time that has been reached. Reports progress, and so may raise `Cancelled`."""
        reached, reported, origin = 0.0, -math.inf, self._origin
        restarts = self.source.format.name in ("mpegts", "mpeg")
        try:
            for packet in self.source.demux(list(streams)):
                if not packet.size:
                    continue
                self.damaged |= packet.is_corrupt
                stamp = packet.pts if packet.dts is None else packet.dts
                if stamp is not None and packet.stream.type in ("video", "audio"):
                    seconds = float(stamp * packet.time_base)
                    if restarts and abs(seconds - origin - reached) > _RESTART_SECONDS:
                        origin = seconds - reached
                    reached = max(reached, seconds - origin)
                shift = round(Fraction(origin) / packet.time_base)
                packet.pts, packet.dts = (None if time is None else time - shift for time in (packet.pts, packet.dts))
                if monotonic() - reported >= _REPORT_SECONDS:
                    reported = monotonic()
                    self._report(reached)
                yield reached, packet
        except av.InvalidDataError:
            self.damaged = True
        self.damaged |= reached < (self.source.duration or 0) / av.time_base - max(self._origin, 0) - _CUT_OFF_SECONDS

    def copy(self, packet: Packet) -> None:
        index, last = packet.stream.index, self._last_dts.get(packet.stream.index)
        if packet.dts is not None:
            if last is not None and packet.dts <= last and packet.stream.type != "subtitle":  # a muxer would stop here
                packet.dts = last + 1
            packet.pts = packet.dts if packet.pts is None else max(packet.pts, packet.dts)
            self._last_dts[index] = packet.dts
        packet.stream = self._copies[index]
        self.output.mux_one(packet)


def _lasting(tags: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in tags.items() if not name.lower().startswith(_STALE_TAGS)}
