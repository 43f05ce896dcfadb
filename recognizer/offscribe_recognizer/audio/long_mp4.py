"""Reads the index of a long or fragmented MP4 from the disk as it goes, so that memory stays flat.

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

from offscribe_recognizer.audio.mp4_boxes import Span, children, is_wide, rows
from offscribe_recognizer.audio.mp4_fragments import Fragments, PacketPlace
from offscribe_recognizer.audio.source import FileView

LONG_INDEX_BYTES = 1 << 19
_NESTING = (b"edts", b"mdia", b"minf", b"stbl")
_TABLES = (b"stts", b"ctts", b"stss", b"sdtp", b"stsc", b"stsz", b"stco", b"co64", b"sbgp")
_CODECS = (b"mp4a", b"alac", b"Opus", b"fLaC", b"ac-3", b"ec-3", b"samr", b"sawb")
_READ_AHEAD = 1 << 15
_MAX_PACKET = 1 << 20
_LATEST = 1 << 62

Boxes = dict[bytes, Span]


@dataclass(frozen=True)
class IndexedTrack:
    view: FileView
    id: int
    boxes: Boxes
    fragments: Fragments | None
    timescale: int
    offset: int  # from the track's own time to the film's
    end: int

    def packets(self) -> Iterator["av.Packet[Any]"]:
        buffer, buffer_at = b"", 0
        for position, size, own_time, length in self._places():
            time = own_time + self.offset
            if time >= self.end and not self.fragments:  # their clock may start again
                return
            # Before time 0 lies only the encoder's priming.
            if time >= 0 and 0 < size <= min(_MAX_PACKET, self.view.size - position) and position >= 0:
                if not buffer_at <= position <= buffer_at + len(buffer) - size:
                    buffer, buffer_at = self.view.peek(position, max(size, _READ_AHEAD)), position
                packet: av.Packet[Any] = av.Packet(size)
                packet.update(buffer[position - buffer_at : position - buffer_at + size])
                packet.pts, packet.duration = min(time, _LATEST), length
                yield packet

    def _places(self) -> Iterator[PacketPlace]:
        lengths = chain.from_iterable(repeat(length, count) for count, length in self._rows(b"stts", "II"))
        time = 0
        for (position, size), length in zip(self._positions(), lengths, strict=False):
            yield PacketPlace(position, size, time, length)
            time += length
        if self.fragments:
            yield from self.fragments.places(self.id, time)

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
        return rows(self.view, self.boxes[table], columns, skip)


@dataclass(frozen=True)
class LongMp4:
    without_index: FileView
    tracks: dict[int, IndexedTrack]  # by their ids
    origin: float


def find_long_mp4(view: FileView) -> LongMp4 | None:
    if view.peek(4, 4) != b"ftyp":
        return None
    start, end = next((span for name, span in children(view, (0, view.size)) if name == b"moov"), (0, 0))
    movie = children(view, (start, end))
    extension = dict(movie).get(b"mvex")
    if not extension and end - start < LONG_INDEX_BYTES:
        return None
    try:
        fragments = Fragments(view, end, extension) if extension else None
        return _describe(view, movie, fragments, end if fragments else view.size)
    except (KeyError, ValueError, struct.error, ZeroDivisionError):
        return None


def _describe(view: FileView, movie: list[tuple[bytes, Span]], fragments: Fragments | None, shown: int) -> LongMp4:
    """FFmpeg is `shown` that many bytes of the file."""
    movie_scale = _after_dates(view, dict(movie)[b"mvhd"])
    tracks, starts = {}, []
    hidden: dict[int, bytes] = {}
    for boxes in (_flattened(view, span) for name, span in movie if name == b"trak"):
        hidden |= {boxes[table][0] - 4: b"free" for table in _TABLES if table in boxes}
        kind, number = view.peek(boxes[b"hdlr"][0] + 8, 4), _after_dates(view, boxes[b"tkhd"])
        edits = _edits(view, boxes)
        delay = edits.pop(0)[0] / movie_scale if edits and edits[0][1] == -1 else 0.0
        if kind not in (b"soun", b"vide"):
            continue
        if not fragments or next(rows(view, boxes[b"stts"], "II"), None):
            starts.append(delay)
        elif (first := fragments.first_time(number)) is not None:  # a recording of a broadcast may start at any time
            starts.append(delay + max(first - (edits[0][1] if edits else 0), 0) / _after_dates(view, boxes[b"mdhd"]))
        if kind == b"soun":
            plays = [(length / movie_scale, first) for length, first in edits]
            tracks[number] = _sound_track(view, number, boxes, fragments, delay, plays)
    return LongMp4(FileView(view.source, view.start, view.start + shown, hidden), tracks, min(starts))


def _sound_track(
    view: FileView, number: int, boxes: Boxes, fragments: Fragments | None, delay: float, edits: list[tuple[float, int]]
) -> IndexedTrack:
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
    indexed = sum(count * length for count, length in rows(view, boxes[b"stts"], "II"))
    end = offset + (fragments.end_time(number, indexed) if fragments else indexed)
    if seconds and not fragments:  # there, the edit was written before the length was known
        end = min(end, round((delay + seconds) * timescale))
    return IndexedTrack(view, number, boxes, fragments, timescale, offset, end)


def _edits(view: FileView, boxes: Boxes) -> list[tuple[int, ...]]:
    """The length of each of the first few edits, and the time in the track where it starts: -1 for a pause."""
    if b"elst" not in boxes:
        return []
    return list(islice(rows(view, boxes[b"elst"], "Qq4x" if is_wide(view, boxes[b"elst"]) else "Ii4x"), 3))


def _after_dates(view: FileView, span: Span) -> int:
    """A header's first field: the id of a track, or the timescale of a film or of a track's media."""
    return int.from_bytes(view.peek(span[0] + (20 if is_wide(view, span) else 12), 4))


def _flattened(view: FileView, span: Span) -> Boxes:
    """The boxes of a track. Of two with one name, the outer."""
    boxes = dict(children(view, span))
    for name in _NESTING:
        if name in boxes:
            boxes = dict(children(view, boxes[name])) | boxes
    return boxes
