"""Chooses a video encoder that works on this computer, and whose licence allows it."""

import sys
from fractions import Fraction
from typing import Any

import av
from av.container import OutputContainer

_BITS_A_PIXEL = 0.15  # for encoders that take a bit rate and not a quality: 9 Mbit/s for 1080p at 30 frames a second

# The best first. H.264 plays everywhere; VP9, the last resort, not in QuickTime or some editing programs.
ENCODERS = {
    "libx264": {"crf": "19", "preset": "veryfast"},
    "h264_mf": {"rate_control": "u_vbr", "profile": "100"},  # a part of Windows
    "h264_videotoolbox": {"allow_sw": "1"},  # a part of macOS
    "libvpx-vp9": {"crf": "26", "deadline": "realtime", "cpu-used": "6", "row-mt": "1"},
}


def add_video_stream(output: OutputContainer, source: av.VideoStream, first: av.VideoFrame) -> av.VideoStream:
    rate = Fraction(source.guessed_rate or source.average_rate or 25)
    shape: dict[str, Any] = {name: getattr(first, name) for name in ("width", "height", "time_base")}
    shape |= {name: getattr(first, name) for name in ("colorspace", "color_range", "color_primaries", "color_trc")}
    # The installed program has an empty stand-in for x264, which is under the GPL.
    names = [name for name in ENCODERS if not (name == "libx264" and getattr(sys, "frozen", False))]
    name = next((name for name in names if _works(name, rate, shape)), names[-1])
    stream = output.add_stream(name, rate)
    assert isinstance(stream, av.VideoStream)
    _configure(stream.codec_context, name, rate, shape)
    stream.time_base = first.time_base
    return stream


def _configure(encoder: av.VideoCodecContext, name: str, rate: Fraction, shape: dict[str, Any]) -> None:
    for attribute, value in shape.items():
        setattr(encoder, attribute, value)
    encoder.options, encoder.pix_fmt, encoder.framerate = dict(ENCODERS[name]), "yuv420p", rate
    encoder.thread_type, encoder.gop_size = "AUTO", round(5 * rate)
    encoder.bit_rate = 0 if "crf" in ENCODERS[name] else round(_BITS_A_PIXEL * encoder.width * encoder.height * rate)


def _works(name: str, rate: Fraction, shape: dict[str, Any]) -> bool:
    """Windows N has no Media Foundation, and a system's encoder refuses some sizes."""
    try:
        encoder = av.CodecContext.create(name, "w")
        assert isinstance(encoder, av.VideoCodecContext)
        _configure(encoder, name, rate, shape)
        encoder.open()
    except (av.FFmpegError, ValueError):
        return False
    return True
