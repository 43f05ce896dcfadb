"""Reads the index of a long MP4 from the disk as it goes, so that memory does not grow with the length.

FFmpeg loads the whole index on opening: over 100 MB for a ten-hour audiobook, and 60 MB even if it ignores edit lists.
It still describes the tracks here, from a view in which the index is hidden. Anything unusual, such as an edited or
encrypted track, is left to FFmpeg entirely.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, repeat
from typing import Any

import av

from offscribe_recognizer.audio.source import FileView

LONG_INDEX_BYTES = 1 << 19
_NESTING = (b"edts", b"mdia", b"minf", b"stbl")
_TABLES = (b"stts", b"ctts", b"stss", b"sdtp", b"stsc", b"stsz", b"stco", b"co64", b"sbgp")
_CODECS = (b"mp4a", b"alac", b"Opus", b"fLaC", b"ac-3", b"ec-3", b"samr", b"sawb")
_ROWS_AT_ONCE = 4096
_READ_AHEAD = 1 << 15
_MAX_PACKET = 1 << 20
_MAX_BOXES = 1000

Boxes = dict[bytes, tuple[int, int]]  # where each body starts and ends


@dataclass(frozen=True)
class IndexedTrack:
    view: FileView
    boxes: Boxes
    timescale: int
    offset: int  # from the track's own time to the film's
    end: int

    def packets(self) -> Iterator["av.Packet[Any]"]:
        lengths = chain.from_iterable(repeat(length, count) for count, length in self._rows(b"stts", "II"))
        time, buffer, buffer_at = self.offset, b"", 0
        for (position, size), length in zip(self._positions(), lengths, strict=False):
            if time >= self.end:
                return
            # Before time 0 lies only the encoder's priming.
            if time >= 0 and 0 < size <= min(_MAX_PACKET, self.view.size - position):
                if not buffer_at <= position <= buffer_at + len(buffer) - size:
                    buffer, buffer_at = self.view.peek(position, max(size, _READ_AHEAD)), position
                packet: av.Packet[Any] = av.Packet(size)
                packet.update(buffer[position - buffer_at : position - buffer_at + size])
                packet.pts, packet.duration = time, length
                yield packet
            time += length

    def _positions(self) -> Iterator[tuple[int, int]]:
        """The position and size of each packet."""
        fixed_size, count = struct.unpack(">II", self.view.peek(self.boxes[b"stsz"][0] + 4, 8))
        sizes = repeat((fixed_size,), min(count, self.view.size)) if fixed_size else self._rows(b"stsz", "I", skip=8)
        chunks = self._rows(b"co64", "Q") if b"co64" in self.boxes else self._rows(b"stco", "I")
        runs = self._rows(b"stsc", "III")
        run, per_chunk = next(runs, None), 0
        for number, (position,) in enumerate(chunks, 1):
            while run and run[0] <= number:
                per_chunk = run[1]
                run = next(runs, None)
            for (size,) in islice(sizes, per_chunk):
                yield position, size
                position += size

    def _rows(self, table: bytes, columns: str, skip: int = 4) -> Iterator[tuple[int, ...]]:
        return _rows(self.view, self.boxes[table], columns, skip)


@dataclass(frozen=True)
class LongMp4:
    without_index: FileView
    tracks: dict[int, IndexedTrack]  # by their ids
    origin: float


def find_long_mp4(view: FileView) -> LongMp4 | None:
    if view.peek(4, 4) != b"ftyp":
        return None
    start, end = dict(_children(view, 0, view.size)).get(b"moov", (0, 0))
    if end - start < LONG_INDEX_BYTES:
        return None
    try:
        return _describe(view, list(_children(view, start, end)))
    except (KeyError, ValueError, struct.error, ZeroDivisionError):
        return None


def _describe(view: FileView, movie: list[tuple[bytes, tuple[int, int]]]) -> LongMp4:
    if b"mvex" in dict(movie):
        raise ValueError("fragments carry their own index")
    movie_scale = _after_dates(view, dict(movie)[b"mvhd"])
    tracks, delays = {}, []
    hidden: dict[int, bytes] = {}
    for boxes in (_flattened(view, *span) for name, span in movie if name == b"trak"):
        hidden |= {boxes[table][0] - 4: b"free" for table in _TABLES if table in boxes}
        kind = view.peek(boxes[b"hdlr"][0] + 8, 4)
        edits = _edits(view, boxes)
        delay = edits.pop(0)[0] / movie_scale if edits and edits[0][1] == -1 else 0.0
        if kind in (b"soun", b"vide"):
            delays.append(delay)
        if kind == b"soun":
            plays = [(length / movie_scale, first) for length, first in edits]
            tracks[_after_dates(view, boxes[b"tkhd"])] = _sound_track(view, boxes, delay, plays)
    return LongMp4(FileView(view.source, view.start, view.start + view.size, hidden), tracks, min(delays))


def _sound_track(view: FileView, boxes: Boxes, delay: float, edits: list[tuple[float, int]]) -> IndexedTrack:
    count, codec = struct.unpack(">4xI4x4s", view.peek(boxes[b"stsd"][0], 16))
    has_tables = {b"stts", b"stsc", b"stsz"} <= boxes.keys() and (b"stco" in boxes or b"co64" in boxes)
    if count != 1 or codec not in _CODECS or len(edits) > 1 or not has_tables:
        raise ValueError("not a plain track")
    fixed_size, _ = struct.unpack(">II", view.peek(boxes[b"stsz"][0] + 4, 8))
    timescale = _after_dates(view, boxes[b"mdhd"])
    seconds, first = edits[0] if edits else (0.0, 0)
    if fixed_size == 1 or not 0 <= first < timescale:
        raise ValueError("counted in samples, or trimmed")
    offset = round(delay * timescale) - first
    end = offset + sum(count * length for count, length in _rows(view, boxes[b"stts"], "II"))
    played_end = round((delay + seconds) * timescale) if seconds else end
    return IndexedTrack(view, boxes, timescale, offset, min(end, played_end))


def _edits(view: FileView, boxes: Boxes) -> list[tuple[int, ...]]:
    """The length of each of the first few edits, and the time in the track where it starts: -1 for a pause."""
    if b"elst" not in boxes:
        return []
    return list(islice(_rows(view, boxes[b"elst"], "Qq4x" if _is_wide(view, boxes[b"elst"]) else "Ii4x"), 3))


def _is_wide(view: FileView, span: tuple[int, int]) -> bool:
    return view.peek(span[0], 1) == b"\1"


def _after_dates(view: FileView, span: tuple[int, int]) -> int:
    """A header's first field: the id of a track, or the timescale of a film or of a track's media."""
    return int.from_bytes(view.peek(span[0] + (20 if _is_wide(view, span) else 12), 4))


def _rows(view: FileView, span: tuple[int, int], columns: str, skip: int = 4) -> Iterator[tuple[int, ...]]:
    row = struct.Struct(f">{columns}")
    start = span[0] + skip + 4
    end = start + row.size * min(int.from_bytes(view.peek(start - 4, 4)), (span[1] - start) // row.size)
    for position in range(start, end, row.size * _ROWS_AT_ONCE):
        yield from row.iter_unpack(view.peek(position, min(row.size * _ROWS_AT_ONCE, end - position)))


def _flattened(view: FileView, start: int, end: int) -> Boxes:
    """The boxes of a track. Of two with one name, the outer."""
    boxes = dict(_children(view, start, end))
    for name in _NESTING:
        if name in boxes:
            boxes = dict(_children(view, *boxes[name])) | boxes
    return boxes


def _children(view: FileView, position: int, end: int) -> Iterator[tuple[bytes, tuple[int, int]]]:
    for _ in range(_MAX_BOXES):
        if position + 8 > end:
            return
        size, name, wide_size = struct.unpack(">I4sQ", view.peek(position, 16).ljust(16, b"\0"))
        header, size = (16, wide_size) if size == 1 else (8, size or end - position)
        if not header <= size <= end - position:
            return
        yield name, (position + header, position + size)
        position += size
