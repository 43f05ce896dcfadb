"""The bytes that the decoders get: the file, divided into parts, with the lengths in its header corrected.

Decoders never get a path, so they cannot take a name for an address.

Headers are parsed here, beside FFmpeg, because it alone loses sound. It stops, without an error, at the length that a
WAV, RF64, W64, AIFF or CAF header states, which is too short past 4 GB or when a recorder was interrupted. It fails at
a link of a chained Ogg that has other channels, and at a large ID3 tag. Nor does it report that a file is cut off.
"""

import os
import re
import stat
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

from offscribe_recognizer.audio.filetypes import HEAD_SIZE, refuse_text
from offscribe_recognizer.audio.messages import AudioCode, Unreadable

_OGG_FIRST_PAGE = b"OggS\x00\x02"
_OGG_PAGE_HEADER = 27
_OGG_LONGEST_PAGE = _OGG_PAGE_HEADER + 255 * 256
_SCAN_SIZE = 1 << 20

_MAX_CHUNKS = 1000
_U32 = 0xFFFF_FFFF

Patches = dict[int, bytes]  # by position


@dataclass(frozen=True)
class OpenFile:
    """A recording that has no path, such as an upload. Whoever opened the file closes it."""

    name: str  # for messages
    file: BinaryIO  # it must be able to seek


class SourceFile:
    """A regular file, open for reading."""

    def __init__(self, path: Path | OpenFile) -> None:
        self._is_ours = isinstance(path, Path)
        self._file = _open_regular(path) if isinstance(path, Path) else path.file
        self.size = self._file.seek(0, os.SEEK_END)
        self.suffix = path.suffix.lower() if isinstance(path, Path) else ""
        self.failure: OSError | None = None

    def read_at(self, position: int, count: int) -> bytes:
        """Exactly the bytes asked for, as far as the file reached when it was opened."""
        count = min(count, self.size - position)
        if count <= 0:
            return b""
        self._file.seek(position)
        data = self._file.read(count)
        while len(data) < count:
            if not (more := self._file.read(count - len(data))):
                raise OSError(AudioCode.SHRANK())
            data += more
        return data

    def close(self) -> None:
        if self._is_ours:
            self._file.close()


def _open_regular(path: Path) -> BinaryIO:
    # Checked before opening, which would wait for ever on a pipe.
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        raise Unreadable(AudioCode.IS_FOLDER())
    if not stat.S_ISREG(mode):
        raise Unreadable(AudioCode.IS_DEVICE())
    return path.open("rb", buffering=0)


class FileView:
    """A stretch of the source as a file object for a decoder, with `patches` laid over the bytes at their positions.

    An exception cannot pass through a decoder's C code, so a read error is kept in `SourceFile.failure`.
    """

    def __init__(self, source: SourceFile, start: int, end: int, patches: Patches | None = None) -> None:
        self.source = source
        self.start = start
        self.size = end - start
        # Formats without a header are known by their suffix alone.
        self.name = "recording" + (source.suffix if source.suffix.isascii() and source.suffix[1:].isalnum() else "")
        self._patches = patches or {}
        self._position = 0

    def peek(self, position: int, count: int) -> bytes:
        data = self.source.read_at(self.start + position, min(count, self.size - position))
        for at, patch in self._patches.items():
            first, last = max(at, position), min(at + len(patch), position + len(data))
            if first < last:
                data = data[: first - position] + patch[first - at : last - at] + data[last - position :]
        return data

    def read(self, count: int) -> bytes:
        if self.source.failure:
            return b""
        try:
            data = self.peek(self._position, count)
        except OSError as error:
            self.source.failure = error
            return b""
        self._position += len(data)
        return data

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self.size)[whence])
        return self._position

    def tell(self) -> int:
        return self._position


def find_parts(source: SourceFile) -> tuple[list[FileView], bool]:
    """The parts in order, with their headers corrected, and whether the file is known to be cut off."""
    if not source.size:
        raise Unreadable(AudioCode.EMPTY())
    # A tag with cover art can be longer than all that a decoder looks at to detect the format.
    start = 0
    while length := id3_length(source.read_at(start, 10)):
        start += length
    if start >= source.size:
        raise Unreadable(AudioCode.ONLY_A_TAG())
    head = source.read_at(start, HEAD_SIZE)
    refuse_text(head)
    if head.startswith(_OGG_FIRST_PAGE):
        edges = [*_ogg_links(source, start), source.size]
        return [FileView(source, *link) for link in pairwise(edges)], _ends_within_a_page(source)
    patches, is_cut_off = _check_header(FileView(source, start, source.size))
    return [FileView(source, start, source.size, patches)], is_cut_off


def _ogg_links(source: SourceFile, start: int) -> list[int]:
    """Where each link of a chain starts. FFmpeg stops at a link whose codec or layout differs from the one before."""
    links: list[int] = []
    previous_end = -1
    for offset in range(start, source.size, _SCAN_SIZE):
        data = source.read_at(offset, _SCAN_SIZE + len(_OGG_FIRST_PAGE) - 1)
        found = -1
        while (found := data.find(_OGG_FIRST_PAGE, found + 1)) >= 0:
            position = offset + found
            if position != previous_end:  # the first pages of one link's streams follow each other
                links.append(position)
            previous_end = _page_end(source, position)
    return links


def _ends_within_a_page(source: SourceFile) -> bool:
    start = max(source.size - _OGG_LONGEST_PAGE, 0)
    found = source.read_at(start, _OGG_LONGEST_PAGE).rfind(b"OggS\0")
    return found >= 0 and _page_end(source, start + found) > source.size


def _page_end(source: SourceFile, position: int) -> int:
    page = source.read_at(position, _OGG_PAGE_HEADER + 255).ljust(_OGG_PAGE_HEADER, b"\0")
    segments = page[_OGG_PAGE_HEADER - 1]
    return position + _OGG_PAGE_HEADER + segments + sum(page[_OGG_PAGE_HEADER : _OGG_PAGE_HEADER + segments])


@dataclass(frozen=True)
class _ChunkFormat:
    """How a format lays out its chunks: a name, a length, the body."""

    first: int
    length: str
    align: int
    name_size: int = 4
    counts_header: bool = False

    @property
    def header(self) -> int:
        return self.name_size + struct.calcsize(self.length)

    def at(self, view: FileView, position: int) -> tuple[bytes, int] | None:
        data = view.peek(position, self.header)
        if len(data) < self.header:
            return None
        (length,) = struct.unpack_from(self.length, data, self.name_size)
        return data[:4], length - self.header * self.counts_header

    def walk(self, view: FileView) -> Iterator[tuple[bytes, int, int]]:
        """The name, the position of the body and the stated length of each chunk."""
        position = self.first
        for _ in range(_MAX_CHUNKS):
            if not (chunk := self.at(view, position)):
                return
            name, length = chunk
            yield name, position + self.header, length
            position += self.header + max(length, 0) + -length % self.align

    def patch(self, body: int, length: int) -> Patches:
        size = struct.calcsize(self.length)
        stored = length + self.header * self.counts_header
        return {body - size: struct.pack(self.length, min(stored, _U32) if size == 4 else stored)}


_RIFF = _ChunkFormat(12, "<I", 2)
_BIG_ENDIAN = _ChunkFormat(12, ">I", 2)
_CHUNK_FORMATS = {
    b"RIFF": _RIFF,
    b"RF64": _RIFF,
    b"BW64": _RIFF,
    b"RIFX": _BIG_ENDIAN,
    b"FORM": _BIG_ENDIAN,
    b"caff": _ChunkFormat(8, ">q", 1),
    b"riff": _ChunkFormat(40, "<q", 8, name_size=16, counts_header=True),
}


def id3_length(head: bytes) -> int:
    """The length of the ID3v2 tag that these bytes start with, or 0."""
    if len(head) < 10 or head[:3] != b"ID3" or head[3] not in (2, 3, 4) or max(head[6:10]) > 127:
        return 0
    footer = 10 if head[5] & 0x10 else 0
    return 10 + footer + (head[6] << 21 | head[7] << 14 | head[8] << 7 | head[9])


def counts_all_frames(view: FileView) -> bool:
    """Whether an MP3 has a Xing header that covers the whole file, and not just the first of several joined ones."""
    found = re.search(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f]....(....)", view.peek(0, 64), re.DOTALL)
    return found is not None and int.from_bytes(found[1]) >= 0.95 * view.size


def _check_header(view: FileView) -> tuple[Patches, bool]:
    """The corrections to the header, and whether it promises more than the file holds."""
    head = view.peek(0, 128)
    if head[:4] == b"\x1aE\xdf\xa3":
        return {}, _matroska_length(head) > view.size
    if head[:4] == b"RIFF" and head[8:12] == b"AVI ":
        return {}, view.size < int.from_bytes(head[4:8], "little") < _U32
    if head[:4] == b".snd":
        start, length = int.from_bytes(head[4:8]), int.from_bytes(head[8:12])
        return {8: _U32.to_bytes(4)}, start + length > view.size and not _is_placeholder(length)
    if layout := _CHUNK_FORMATS.get(head[:4]):
        return _check_chunks(view, layout)
    return {}, False


def _check_chunks(view: FileView, layout: _ChunkFormat) -> tuple[Patches, bool]:
    bodies: dict[bytes, int] = {}
    for name, body, length in layout.walk(view):
        bodies[name] = body
        if name in (b"data", b"SSND"):
            if b"ds64" in bodies:
                length = int.from_bytes(view.peek(bodies[b"ds64"] + 8, 8), "little")
            held = view.size - body
            if length > held and not _is_placeholder(length):
                return {}, length - held > layout.align
            if 0 <= length <= held and _sound_ends_at(view, layout, body + length):
                return {}, False
            return layout.patch(body, held) | _other_lengths(view, layout, bodies, held), False
    return {}, False


def _is_placeholder(length: int) -> bool:
    """Programs that write to a pipe state a length at or just under the greatest that fits."""
    return 0x7F00_0000 <= length <= 0x8000_0100 or 0xFFFF_0000 <= length <= _U32 or length >= 1 << 62


def _sound_ends_at(view: FileView, layout: _ChunkFormat, end: int) -> bool:
    """Whether nothing, or something other than more sound, follows."""
    if view.size - end < layout.header + layout.align:
        return True
    for position in (end, end + -end % layout.align):
        name, length = layout.at(view, position) or (b"", 0)
        is_chunk = name.replace(b" ", b"").replace(b"_", b"").isalnum() and 0 <= length <= view.size - position
        if is_chunk or name.startswith((b"ID3", b"TAG", b"APET", b"LIST")):
            return True
    return False


def _other_lengths(view: FileView, layout: _ChunkFormat, bodies: dict[bytes, int], held: int) -> Patches:
    patches: Patches = {}
    if layout.first == 12:
        patches |= layout.patch(8, view.size - 8)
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
