"""Compares the lengths in a header with the file, and mends those that a recorder never finished."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from offscribe_recognizer.audio.reading.source import View

_MAX_CHUNKS = 1000
_U32 = 0xFFFF_FFFF


@dataclass(frozen=True)
class Verdict:
    patches: dict[int, bytes] = field(default_factory=dict)
    cut_off: bool = False  # the header promises more than the file holds


@dataclass(frozen=True)
class _Chunking:
    """How a format lays out its chunks: a name, a length, the body."""

    first: int
    length: str
    align: int
    name_size: int = 4
    counts_header: bool = False

    @property
    def header(self) -> int:
        return self.name_size + struct.calcsize(self.length)

    def at(self, view: View, position: int) -> tuple[bytes, int] | None:
        data = view.peek(position, self.header)
        if len(data) < self.header:
            return None
        (length,) = struct.unpack_from(self.length, data, self.name_size)
        return data[:4], length - self.header * self.counts_header

    def walk(self, view: View) -> Iterator[tuple[bytes, int, int]]:
        """The name, the position of the body and the stated length of each chunk."""
        position = self.first
        for _ in range(_MAX_CHUNKS):
            if not (chunk := self.at(view, position)):
                return
            name, length = chunk
            yield name, position + self.header, length
            position += self.header + max(length, 0) + -length % self.align

    def patch(self, body: int, length: int) -> dict[int, bytes]:
        size = struct.calcsize(self.length)
        stored = length + self.header * self.counts_header
        return {body - size: struct.pack(self.length, min(stored, _U32) if size == 4 else stored)}


_RIFF = _Chunking(12, "<I", 2)
_BIG_ENDIAN = _Chunking(12, ">I", 2)
_CHUNKINGS = {
    b"RIFF": _RIFF,
    b"RF64": _RIFF,
    b"BW64": _RIFF,
    b"RIFX": _BIG_ENDIAN,
    b"FORM": _BIG_ENDIAN,
    b"caff": _Chunking(8, ">q", 1),
    b"riff": _Chunking(40, "<q", 8, name_size=16, counts_header=True),
}


def id3_length(head: bytes) -> int:
    """The length of the ID3v2 tag that these bytes start with, or 0."""
    if len(head) < 10 or head[:3] != b"ID3" or head[3] not in (2, 3, 4) or max(head[6:10]) > 127:
        return 0
    footer = 10 if head[5] & 0x10 else 0
    return 10 + footer + (head[6] << 21 | head[7] << 14 | head[8] << 7 | head[9])


def counts_all_frames(view: View) -> bool:
    """Whether an MP3 has a Xing header that covers the whole file, and not just the first of several joined ones."""
    found = re.search(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f]....(....)", view.peek(0, 64), re.DOTALL)
    return found is not None and int.from_bytes(found[1]) >= 0.95 * view.size


def examine(view: View) -> Verdict:
    head = view.peek(0, 128)
    if head[:4] == b"\x1aE\xdf\xa3":
        return Verdict(cut_off=_matroska_length(head) > view.size)
    if head[:4] == b"RIFF" and head[8:12] == b"AVI ":
        return Verdict(cut_off=view.size < int.from_bytes(head[4:8], "little") < _U32)
    if head[:4] == b".snd":
        start, length = int.from_bytes(head[4:8]), int.from_bytes(head[8:12])
        return Verdict({8: _U32.to_bytes(4)}, cut_off=start + length > view.size and not _is_placeholder(length))
    if chunking := _CHUNKINGS.get(head[:4]):
        return _examine_chunks(view, chunking)
    return Verdict()


def _examine_chunks(view: View, chunking: _Chunking) -> Verdict:
    bodies: dict[bytes, int] = {}
    for name, body, length in chunking.walk(view):
        bodies[name] = body
        if name in (b"data", b"SSND"):
            if b"ds64" in bodies:
                length = int.from_bytes(view.peek(bodies[b"ds64"] + 8, 8), "little")
            held = view.size - body
            if length > held and not _is_placeholder(length):
                return Verdict(cut_off=length - held > chunking.align)
            if 0 <= length <= held and _sound_ends_at(view, chunking, body + length):
                return Verdict()
            return Verdict(chunking.patch(body, held) | _other_lengths(view, chunking, bodies, held))
    return Verdict()


def _is_placeholder(length: int) -> bool:
    """Programs that write to a pipe state a length at or just under the greatest that fits."""
    return 0x7F00_0000 <= length <= 0x8000_0100 or 0xFFFF_0000 <= length <= _U32 or length >= 1 << 62


def _sound_ends_at(view: View, chunking: _Chunking, end: int) -> bool:
    """Whether nothing, or something other than more sound, follows."""
    if view.size - end < chunking.header + chunking.align:
        return True
    for position in (end, end + -end % chunking.align):
        name, length = chunking.at(view, position) or (b"", 0)
        is_chunk = name.replace(b" ", b"").replace(b"_", b"").isalnum() and 0 <= length <= view.size - position
        if is_chunk or name.startswith((b"ID3", b"TAG", b"APET", b"LIST")):
            return True
    return False


def _other_lengths(view: View, chunking: _Chunking, bodies: dict[bytes, int], held: int) -> dict[int, bytes]:
    patches: dict[int, bytes] = {}
    if chunking.first == 12:
        patches |= chunking.patch(8, view.size - 8)
    if b"ds64" in bodies:
        patches[bodies[b"ds64"]] = struct.pack("<QQQ", view.size - 8, held, 0)
    if b"fact" in bodies:
        patches[bodies[b"fact"]] = bytes(4)
    if b"COMM" in bodies:
        channels, _, bits = struct.unpack(">HIH", view.peek(bodies[b"COMM"], 8).ljust(8, b"\0"))
        frames = max(held - 8, 0) // max(channels * ((bits + 7) // 8), 1)
        patches[bodies[b"COMM"] + 2] = struct.pack(">I", min(frames, _U32))
    return patches


def _matroska_length(head: bytes) -> int:
    """Where the segment says that it ends; 0 if it does not say."""
    at = head.find(b"\x18S\x80g") + 4
    if at < 4 or at >= len(head) or not head[at]:
        return 0
    width = 9 - head[at].bit_length()
    unknown = (1 << 7 * width) - 1
    length = int.from_bytes(head[at : at + width]) & unknown
    return 0 if length == unknown else at + width + length
