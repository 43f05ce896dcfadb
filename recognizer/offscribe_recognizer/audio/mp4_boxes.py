"""The boxes that an MP4 file is made of, and the tables in them."""

import struct
from collections.abc import Iterator
from itertools import islice

from offscribe_recognizer.audio.source import FileView

_ROWS_AT_ONCE = 4096
_MAX_CHILDREN = 1000

Span = tuple[int, int]  # where a box's body starts and ends


def boxes_from(view: FileView, position: int, end: int) -> Iterator[tuple[bytes, Span]]:
    """As far as they are whole."""
    while position + 8 <= end:
        size, name, wide_size = struct.unpack(">I4sQ", view.peek(position, 16).ljust(16, b"\0"))
        header, size = (16, wide_size) if size == 1 else (8, size or end - position)
        if not header <= size <= end - position:
            return
        yield name, (position + header, position + size)
        position += size


def children(view: FileView, span: Span) -> list[tuple[bytes, Span]]:
    return list(islice(boxes_from(view, *span), _MAX_CHILDREN))


def is_wide(view: FileView, span: Span) -> bool:
    """Whether the box has its times in 64 bits."""
    return view.peek(span[0], 1) == b"\1"


def rows(view: FileView, span: Span, columns: str, skip: int = 4) -> Iterator[tuple[int, ...]]:
    """A table whose number of rows stands `skip` bytes into the box."""
    row = struct.Struct(f">{columns}")
    start = span[0] + skip + 4
    end = start + row.size * min(int.from_bytes(view.peek(start - 4, 4)), (span[1] - start) // row.size)
    for position in range(start, end, row.size * _ROWS_AT_ONCE):
        yield from row.iter_unpack(view.peek(position, min(row.size * _ROWS_AT_ONCE, end - position)))
