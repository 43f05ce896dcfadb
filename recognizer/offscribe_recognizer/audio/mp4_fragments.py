"""The packets of a fragmented MP4, as screen recorders, browsers and streaming sites write it, a fragment at a time."""

import struct
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, repeat
from typing import NamedTuple

from offscribe_recognizer.audio.mp4_boxes import Span, boxes_from, children, is_wide
from offscribe_recognizer.audio.source import FileView

# The fields that a header or a run may have, in order: the flag that says so, the name, and the type.
_HEADER_FIELDS = ((0x1, "base", "Q"), (0x2, "description", "I"), (0x8, "length", "I"), (0x10, "size", "I"))
_RUN_FIELDS = ((0x1, "offset", "i"), (0x4, "first_flags", "I"))
_PACKET_FIELDS = ((0x100, "length", "I"), (0x200, "size", "I"), (0x400, "flags", "I"), (0x800, "delay", "i"))
_BASE_IS_FRAGMENT = 0x20000

_NEARBY = 64  # fragments at either end of the file, among which every track has one
_SCAN_BYTES = 1 << 20
_MAX_RUN_BYTES = 1 << 24


class PacketPlace(NamedTuple):
    position: int
    size: int
    time: int  # in its track's units
    length: int


class Fragments:
    """Those that follow the `moov` box, which ends at `start`. Its `mvex` box has each track's defaults."""

    def __init__(self, view: FileView, start: int, mvex: Span) -> None:
        self._view, self._start = view, start
        stated = (view.peek(span[0], 20) for name, span in children(view, mvex) if name == b"trex")
        defaults = (struct.unpack(">4xI4xII", data) for data in stated)
        self._defaults = {track: {"length": length, "size": size, "delay": 0} for track, length, size in defaults}
        self._last = deque(self._spans(), maxlen=_NEARBY)

    def places(self, track: int, time: int = 0) -> Iterator[PacketPlace]:
        """`time` is where the packets before the fragments end."""
        return self._places(self._spans(), track, time)

    def first_time(self, track: int) -> int | None:
        return next((place.time for place in self._places(islice(self._spans(), _NEARBY), track, 0)), None)

    def end_time(self, track: int, time: int) -> int:
        """From the last fragments alone, if they state their times."""
        unknown = -1 << 62
        for spans, start in ((self._last, unknown), (self._spans(), time)):
            last = deque(self._places(spans, track, start), maxlen=1)
            if last and last[0].time >= 0:
                return last[0].time + last[0].length
        return time

    def _spans(self) -> Iterator[Span]:
        """Past damage, it goes on at the next fragment, whose time then shows what is missing."""
        view, position = self._view, self._start
        while position < view.size:
            for name, span in boxes_from(view, position, view.size):
                if not name.replace(b" ", b"").isalnum():
                    break
                position = span[1]
                if name == b"moof":
                    yield span
            found = view.peek(position + 8, _SCAN_BYTES + 12).find(b"moof\0\0\0\x10mfhd")
            position += _SCAN_BYTES if found < 0 else found + 4

    def _places(self, spans: Iterable[Span], wanted: int, time: int) -> Iterator[PacketPlace]:
        for span in spans:
            with suppress(KeyError, struct.error):  # a damaged fragment leaves a hole
                for place in self._places_in(span, wanted, time):
                    time = place.time + place.length
                    yield place

    def _places_in(self, fragment: Span, wanted: int, time: int) -> Iterator[PacketPlace]:
        """Other tracks are gone through too, because a track's data may start where the one before it ends."""
        view, position = self._view, fragment[0] - 8
        for boxes in (children(view, span) for name, span in children(view, fragment) if name == b"traf"):
            named = dict(boxes)
            flags, track, header, _ = _fields(view.peek(named[b"tfhd"][0], 28), _HEADER_FIELDS)
            position = base = header.get("base", fragment[0] - 8 if flags & _BASE_IS_FRAGMENT else position)
            if track == wanted and (stated := named.get(b"tfdt")):
                time = int.from_bytes(view.peek(stated[0] + 4, 8 if is_wide(view, stated) else 4))
            for start, end in (span for name, span in boxes if name == b"trun"):
                flags, count, run, table = _fields(view.peek(start, min(end - start, _MAX_RUN_BYTES)), _RUN_FIELDS)
                position = base + run["offset"] if "offset" in run else position
                for packet in _packets(flags, count, table, self._defaults[track] | header):
                    if track == wanted:
                        yield PacketPlace(position, packet["size"], time + packet["delay"], packet["length"])
                        time += packet["length"]
                    position += packet["size"]


def _layout(flags: int, fields: Iterable[tuple[int, str, str]]) -> tuple[list[str], struct.Struct]:
    present = {name: kind for flag, name, kind in fields if flags & flag}
    return list(present), struct.Struct(">" + "".join(present.values()))


def _fields(data: bytes, fields: Iterable[tuple[int, str, str]]) -> tuple[int, int, dict[str, int], bytes]:
    """A box's flags, the number after them, its optional fields, and the rest."""
    flags, number = struct.unpack_from(">II", data)
    names, layout = _layout(flags, fields)
    return flags, number, dict(zip(names, layout.unpack_from(data, 8), strict=True)), data[8 + layout.size :]


def _packets(flags: int, count: int, table: bytes, defaults: dict[str, int]) -> Iterator[dict[str, int]]:
    names, row = _layout(flags, _PACKET_FIELDS)
    if not names:
        return repeat(defaults, min(count, _MAX_RUN_BYTES // 16))
    return (defaults | dict(zip(names, values, strict=True)) for values in row.iter_unpack(table[: count * row.size]))
