"""Draws subtitles into a video's picture, and encodes that again as an MP4 file."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from typing import Any

import av
import numpy as np
from av.filter import Graph
from av.stream import Stream
from numpy.typing import NDArray

from offscribe_app.platform.lettering import Patch, draw_cues, letters_without_font
from offscribe_app.services.video import VideoCode
from offscribe_app.services.video.copying import Packet, Remuxer, picture_of
from offscribe_app.services.video.encoders import add_video_stream
from offscribe_recognizer.core.errors import OutputError
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.subtitle_writers import Scene, scenes

_PLAYS_EVERYWHERE = ("aac", "mp3", "ac3", "eac3")  # other sound is encoded as AAC
_LAYOUTS = {1: "mono", 6: "5.1", 8: "7.1"}
_TURNS = {90: [("transpose", "cclock")], 180: [("hflip", ""), ("vflip", "")], 270: [("transpose", "clock")]}
_SDR_WHITE = {16: 0.58, 18: 0.75}  # by the transfer of HDR video, PQ or HLG, where full white would dazzle
_BT709_LUMA = np.array([0.2126, 0.7152, 0.0722], np.float32)


def burn(remuxer: Remuxer, transcript: TranscriptData, style: SubtitleStyle) -> None:
    if lacking := letters_without_font(transcript.text):
        raise OutputError(VideoCode.NO_FONT(letters=" ".join(lacking[:8])))
    picture = picture_of(remuxer.source)
    assert picture
    picture.codec_context.thread_type = "AUTO"
    sounds = [
        stream for stream in remuxer.source.streams.audio if stream.codec_context and stream.codec_context.channels
    ]
    packets = (packet for _, packet in remuxer.packets([picture, *sounds]))

    # Only a decoded frame tells the size, turn and colours that the encoder needs.
    shaper, early = _Shaper(picture), []
    frames: list[av.VideoFrame] = []
    while not frames and (packet := next(packets, None)):
        if packet.stream is picture:
            frames = list(shaper.shaped(_decoded(remuxer, picture, packet)))
        else:
            early.append(packet)
    if not (frames := frames or list(shaper.shaped(_decoded(remuxer, picture, None), last=True))):
        raise ValueError("no picture can be decoded")
    video = add_video_stream(remuxer.output, picture, frames[0])
    encoders = {stream.index: _add_sound(remuxer, stream) for stream in sounds}
    overlay = _CuePainter(scenes(transcript, style), style)

    def write(shaped: Iterator[av.VideoFrame]) -> None:
        for frame in shaped:
            remuxer.output.mux(video.encode(overlay.drawn_on(frame)))

    write(iter(frames))
    for packet in chain(early, packets):
        if packet.stream is picture:
            write(shaper.shaped(_decoded(remuxer, picture, packet)))
        elif encoder := encoders[packet.stream.index]:
            encoder.write(_decoded(remuxer, packet.stream, packet))
        else:
            remuxer.copy(packet)
    if not shaper.ended:
        write(shaper.shaped(_decoded(remuxer, picture, None), last=True))
    remuxer.output.mux(video.encode(None))
    for encoder in filter(None, encoders.values()):
        encoder.finish()


def _decoded(remuxer: Remuxer, stream: Stream, packet: "Packet | None") -> list[Any]:
    try:
        return list(stream.codec_context.decode(packet))  # type: ignore[attr-defined]
    except av.InvalidDataError:
        remuxer.damaged = True
        return []


def _pulled(graph: Graph) -> Iterator[Any]:
    with suppress(av.BlockingIOError, av.EOFError):
        while True:
            yield graph.pull()


class _Shaper:
    """Makes frames as a player shows them: upright, not interlaced, with square pixels, and all of one size."""

    def __init__(self, stream: av.VideoStream) -> None:
        self._stream = stream
        self._time_base = stream.time_base or Fraction(1, 1000)
        self._step = max(round(1 / ((stream.guessed_rate or 25) * self._time_base)), 1)
        self._graph: Graph | None = None
        self._made_for: object = None
        self._size: tuple[int, int] | None = None
        self._last_pts = -1
        self._is_avi = stream.container.format.name == "avi"  # it stores only the order of decoding
        self.ended = False

    def shaped(self, frames: list[av.VideoFrame], *, last: bool = False) -> Iterator[av.VideoFrame]:
        for frame in frames:
            stamp = frame.dts if frame.pts is None or self._is_avi else frame.pts
            frame.pts = self._last_pts + self._step if stamp is None else stamp
            if frame.pts <= self._last_pts:  # before the start, or out of order
                continue
            self._last_pts, frame.time_base = frame.pts, self._time_base
            if (kind := (frame.width, frame.height, frame.format.name)) != self._made_for:
                yield from self._push(None)
                self._graph, self._made_for = self._graph_for(frame), kind
            yield from self._push(frame)
        if last:
            self.ended = True
            yield from self._push(None)

    def _push(self, frame: av.VideoFrame | None) -> Iterator[av.VideoFrame]:
        if self._graph:
            self._graph.push(frame)
            yield from _pulled(self._graph)

    def _graph_for(self, frame: av.VideoFrame) -> Graph:
        turn = round(frame.rotation / 90) * 90 % 360
        size = round(frame.width * (self._stream.sample_aspect_ratio or 1)) & ~1, frame.height & ~1
        width, height = self._size = self._size or (size[::-1] if turn % 180 else size)
        steps = [
            *[("bwdif", "mode=send_frame")] * frame.interlaced_frame,
            *_TURNS.get(turn, ()),
            ("scale", f"{width}:{height}:out_range=tv" + ":out_color_matrix=bt709" * frame.format.is_rgb),
            ("format", "yuv420p"),
            ("setsar", "1"),
            ("sidedata", "delete:DISPLAYMATRIX"),
            ("settb", str(self._time_base)),
            ("buffersink", ""),
        ]
        graph = Graph()
        given = f"video_size={frame.width}x{frame.height}:pix_fmt={frame.format.name}:time_base={self._time_base}"
        source = graph.add("buffer", f"{given}:colorspace={frame.colorspace}:range={frame.color_range}")
        graph.link_nodes(source, *(graph.add(name, arguments or None) for name, arguments in steps)).configure()
        return graph


class _CuePainter:
    """Each scene is drawn once, and blended into the part of each frame that it covers."""

    def __init__(self, timed: list[Scene], style: SubtitleStyle) -> None:
        self._scenes, self._style = timed, style
        self._drawn: tuple[Scene, Patch, list[tuple[NDArray[np.uint16], NDArray[np.uint16]]]] | None = None

    def drawn_on(self, frame: av.VideoFrame) -> av.VideoFrame:
        frame.pict_type = av.video.frame.PictureType.NONE  # or the encoder would follow the old one's choices
        seconds = frame.time + 0.0005  # cues are timed in whole milliseconds
        index = bisect_right(self._scenes, seconds, key=lambda scene: scene.start) - 1
        if index < 0 or seconds >= (scene := self._scenes[index]).end:
            return frame
        if not self._drawn or self._drawn[0] is not scene:
            cues = [(showing.cue, showing.highlight) for showing in scene.showings]
            patch = draw_cues(cues, frame.width, frame.height, self._style.max_line_width)
            self._drawn = scene, patch, _planes(patch, _SDR_WHITE.get(frame.color_trc, 1.0))
        _, patch, layers = self._drawn
        frame.make_writable()  # the decoder predicts later frames from this one
        for plane, (colour, through), step in zip(frame.planes, layers, (1, 2, 2), strict=True):
            rows = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)
            part = rows[patch.top // step :, patch.left // step :][: colour.shape[0], : colour.shape[1]]
            part[:] = (part * through + colour) >> 8
        return frame


def _planes(patch: Patch, white: float) -> list[tuple[NDArray[np.uint16], NDArray[np.uint16]]]:
    """For Y, U and V: what to add, and how much of the picture shows through, both in 256ths."""
    rgba = np.frombuffer(patch.rgba, np.uint8).reshape(patch.height, patch.width, 4) / np.float32(255)
    rgb, alpha = rgba[..., :3] * white, rgba[..., 3]
    luma = rgb @ _BT709_LUMA
    full = [(16 * alpha + 219 * luma, alpha)]
    for colour, weight in ((rgb[..., 2], _BT709_LUMA[2]), (rgb[..., 0], _BT709_LUMA[0])):
        full.append((_halved(128 * alpha + 112 * (colour - luma) / (1 - weight)), _halved(alpha)))
    return [((256 * add + 128).astype(np.uint16), (256 * (1 - cover)).astype(np.uint16)) for add, cover in full]


def _halved(plane: NDArray[Any]) -> NDArray[Any]:
    halved: NDArray[Any] = (plane[::2, ::2] + plane[1::2, ::2] + plane[::2, 1::2] + plane[1::2, 1::2]) / 4
    return halved


def _add_sound(remuxer: Remuxer, stream: av.AudioStream) -> "_AacEncoder | None":
    """None if the sound is copied."""
    if stream.codec_context.codec.canonical_name not in _PLAYS_EVERYWHERE:
        return _AacEncoder(remuxer, stream)
    remuxer.add_copy(stream)
    return None


class _AacEncoder:
    def __init__(self, remuxer: Remuxer, stream: av.AudioStream) -> None:
        self._output, self._time_base = remuxer.output, stream.time_base
        self._layout = _LAYOUTS.get(stream.codec_context.channels, "stereo")
        self._stream = self._output.add_stream("aac", 48_000, layout=self._layout)
        self._stream.codec_context.bit_rate = 96_000 * self._stream.codec_context.channels
        remuxer.label(self._stream, stream)
        self._graph: Graph | None = None
        self._made_for: object = None

    def write(self, frames: list[av.AudioFrame]) -> None:
        for frame in frames:
            if (kind := (frame.format.name, frame.layout.name, frame.rate)) != self._made_for:
                self._push(None)
                self._graph, self._made_for = self._graph_for(frame), kind
            self._push(frame)

    def finish(self) -> None:
        self._push(None)
        self._output.mux(self._stream.encode(None))

    def _push(self, frame: av.AudioFrame | None) -> None:
        if self._graph:
            self._graph.push(frame)
            for converted in _pulled(self._graph):
                self._output.mux(self._stream.encode(converted))

    def _graph_for(self, frame: av.AudioFrame) -> Graph:
        graph = Graph()
        graph.link_nodes(
            graph.add_abuffer(None, frame.rate, frame.format, frame.layout, time_base=self._time_base),
            graph.add("aresample", "48000:async=1"),  # fills gaps with silence, so that the sound stays in step
            graph.add("aformat", f"fltp:48000:{self._layout}"),
            graph.add("abuffersink"),
        ).configure()
        return graph
