"""Rescues the blocks that follow damage in a Matroska or WebM file.

FFmpeg resumes only at the next cluster, up to half a minute later. The whole blocks before that are shown to it
again, as the only cluster of the file.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeAlias

import av
from av.stream import Stream

from offscribe_recognizer.audio.reading.container import open_container
from offscribe_recognizer.audio.reading.problems import Unreadable
from offscribe_recognizer.audio.reading.source import View

Packet: TypeAlias = "av.Packet[Any]"

_CLUSTER = b"\x1fC\xb6u"
_AFTER_A_CLUSTER = (_CLUSTER, b"\x1cS\xbbk", b"\x12T\xc3g")  # another, the cues, the tags
_SIMPLE_BLOCK, _BLOCK_GROUP, _BLOCK, _VOID = 0xA3, 0xA0, 0xA1, b"\xec"
_CLUSTER_TIME = 0x8000  # so that no block's own, signed offset leads below zero
_TIME_ELEMENT = b"\xe7\x82" + _CLUSTER_TIME.to_bytes(2)
_MAX_SEARCH = 1 << 23
_GAP_SECONDS = 0.1


def with_rescued(packets: Iterator["Packet | None"], stream: Stream, view: View) -> Iterator["Packet | None"]:
    """The packets and, between them, those that FFmpeg skipped. None marks damage."""
    gap = _GAP_SECONDS / float(stream.time_base or 1)
    first = last = None
    for packet in packets:
        if packet is not None and (packet.pts is not None or not packet.size):
            if first is None or last is None:
                first = packet
            elif packet.pts is None or packet.pts - (last.pts or 0) - (last.duration or 0) > gap:
                yield from _rescue(view, stream, first, last, packet)
            last = packet
        yield packet


def _rescue(view: View, stream: Stream, first: Packet, last: Packet, following: Packet) -> Iterator["Packet | None"]:
    start, end = last.pos or 0, following.pos or view.size
    data = view.peek(start, min(end - start, _MAX_SEARCH))
    if not (run := _run_of_blocks(data, last.size)):
        return
    packets = _demux(view, stream, first.pos or 0, start + run[0], start + run[1])
    if not packets:
        return
    if following.pts is None:  # the last cluster: its time is known from the last block before the damage
        shift = (last.pts or 0) - int.from_bytes(data[1:3], signed=True) - _CLUSTER_TIME
    else:
        shift = following.pts - (packets[-1].pts or 0) - (packets[-1].duration or 0)
    if (packets[0].pts or 0) + shift <= (last.pts or 0):
        return
    yield None
    for packet in packets:
        packet.pts = packet.dts = (packet.pts or 0) + shift
        yield packet


def _demux(view: View, stream: Stream, first_packet: int, start: int, end: int) -> list[Packet]:
    searched = max(first_packet - _MAX_SEARCH, 0)
    first_cluster = searched + view.peek(searched, first_packet - searched).rfind(_CLUSTER)
    header = _CLUSTER + _length(len(_TIME_ELEMENT) + end - start) + _TIME_ELEMENT
    cluster = start - len(header)
    if first_cluster < searched or (skipped := cluster - first_cluster - 9) < 0:
        return []
    patches = {first_cluster: _VOID + _length(skipped), cluster: header}
    shown = View(view.source, view.start, view.start + end, patches)
    with suppress(Unreadable, av.FFmpegError, IndexError), open_container(shown, "matroska") as container:
        return [packet for packet in container.demux(container.streams[stream.index]) if (packet.pos or 0) >= start]
    return []


def _length(size: int) -> bytes:
    return b"\x01" + size.to_bytes(7)


def _run_of_blocks(data: bytes, after: int) -> tuple[int, int] | None:
    """The first unbroken run of blocks that ends a cluster and holds the track of the block that `data` starts in."""
    visited: set[int] = set()
    for match in re.compile(rb"[\xa0\xa3]").finditer(data, after):
        position, tracks = match.start(), []
        while position not in visited and (block := _block_at(data, position)):
            visited.add(position)
            position = block[0]
            tracks.append(block[1])
        ends_cluster = position == len(data) or data.startswith(_AFTER_A_CLUSTER, position)
        if ends_cluster and len(tracks) > 1 and data[0] in tracks:
            return match.start(), position
    return None


def _block_at(data: bytes, position: int) -> tuple[int, int] | None:
    """Where a block that starts here ends, and its track."""
    kind, body, end = _element(data, position)
    if kind == _BLOCK_GROUP:
        kind, body, _ = _element(data, body)
    elif kind != _SIMPLE_BLOCK:
        return None
    is_block = kind in (_SIMPLE_BLOCK, _BLOCK) and body + 4 <= end <= len(data)
    return (end, data[body]) if is_block and 0x80 < data[body] < 0xC0 and not data[body + 3] & 0x70 else None


def _element(data: bytes, position: int) -> tuple[int, int, int]:
    """Its one-byte id, and where its body starts and ends."""
    if position + 2 > len(data):
        return 0, 0, 0
    width = 9 - data[position + 1].bit_length()
    body = position + 1 + width
    return data[position], body, body + (int.from_bytes(data[position + 1 : body]) & (1 << 7 * width) - 1)
