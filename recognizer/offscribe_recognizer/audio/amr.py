"""Pauses in AMR. A phone sends comfort noise, or nothing, while nobody speaks, and FFmpeg takes both for errors."""

from collections.abc import Iterable, Iterator
from typing import Any

import av
import numpy as np

_FRAMES_A_SECOND = 50
_NO_DATA = 15
# The bytes in a frame of each type, with its header: the bit rates of speech, and last comfort noise.
_FRAME_BYTES = {
    "amr_nb": (13, 14, 16, 18, 20, 21, 27, 32, 6),
    "amr_wb": (18, 24, 33, 37, 41, 47, 51, 59, 61, 6),
}
_PADDING_BITS = 0x83  # of the header; only damage sets them


def is_amr(stream: av.AudioStream) -> bool:
    return stream.codec_context.codec.canonical_name in _FRAME_BYTES and stream.codec_context.channels == 1


def with_pauses(
    packets: Iterable["av.Packet[Any] | None"], stream: av.AudioStream
) -> Iterator["av.Packet[Any] | av.AudioFrame | None"]:
    """Each frame as a packet of its own, or as silence if it is a pause. In 3GP, a packet may hold several."""
    sizes, rate = _FRAME_BYTES[stream.codec_context.codec.canonical_name], stream.codec_context.rate
    ticks = round(1 / _FRAMES_A_SECOND / float(stream.time_base or 1))
    for packet in packets:
        if packet is None or not packet.size:
            yield packet
            continue
        data, pts = bytes(packet), packet.pts
        while data:
            kind = data[0] >> 3 & 15
            size = sizes[kind] if kind < len(sizes) else 1
            if kind in (len(sizes) - 1, _NO_DATA) and not data[0] & _PADDING_BITS:
                pause = av.AudioFrame.from_ndarray(np.zeros((1, rate // _FRAMES_A_SECOND), np.float32), "fltp", "mono")
                pause.rate, pause.pts = rate, pts
                yield pause
            else:
                speech: av.Packet[Any] = av.Packet(len(data[:size]))
                speech.update(data[:size])
                speech.pts, speech.duration = pts, ticks
                yield speech
            data, pts = data[size:], None if pts is None else pts + ticks
