"""Finds the stretches of a file that a decoder can take one at a time."""

from itertools import pairwise

from offscribe_recognizer.audio.reading import headers
from offscribe_recognizer.audio.reading.problems import Unreadable, refuse_text
from offscribe_recognizer.audio.reading.source import Source, View

HEAD_SIZE = 4096
_FIRST_PAGE = b"OggS\x00\x02"
_PAGE_HEADER = 27
_LONGEST_PAGE = _PAGE_HEADER + 255 * 256
_SCAN_SIZE = 1 << 20


def find_parts(source: Source) -> tuple[list[View], bool]:
    """The parts in order, with their headers mended, and whether the file is known to be cut off."""
    if not source.size:
        raise Unreadable("is empty (0 bytes); copy or download it again")
    # A tag with cover art can be longer than all that a decoder looks at to tell the format.
    start = 0
    while length := headers.id3_length(source.read_at(start, 10)):
        start += length
    if start >= source.size:
        raise Unreadable("is incomplete: it holds a tag but no sound; copy or download it again")
    head = source.read_at(start, HEAD_SIZE)
    refuse_text(head)
    if head.startswith(_FIRST_PAGE):
        edges = [*_ogg_links(source, start), source.size]
        return [View(source, *link) for link in pairwise(edges)], _ends_within_a_page(source)
    verdict = headers.examine(View(source, start, source.size))
    return [View(source, start, source.size, verdict.patches)], verdict.cut_off


def _ogg_links(source: Source, start: int) -> list[int]:
    """Where each link of a chain starts. FFmpeg stops at a link whose codec or layout differs from the one before."""
    links: list[int] = []
    previous_end = -1
    for offset in range(start, source.size, _SCAN_SIZE):
        data = source.read_at(offset, _SCAN_SIZE + len(_FIRST_PAGE) - 1)
        found = -1
        while (found := data.find(_FIRST_PAGE, found + 1)) >= 0:
            position = offset + found
            if position != previous_end:  # the first pages of one link's streams follow each other
                links.append(position)
            previous_end = _page_end(source, position)
    return links


def _ends_within_a_page(source: Source) -> bool:
    start = max(source.size - _LONGEST_PAGE, 0)
    found = source.read_at(start, _LONGEST_PAGE).rfind(b"OggS\0")
    return found >= 0 and _page_end(source, start + found) > source.size


def _page_end(source: Source, position: int) -> int:
    page = source.read_at(position, _PAGE_HEADER + 255).ljust(_PAGE_HEADER, b"\0")
    segments = page[_PAGE_HEADER - 1]
    return position + _PAGE_HEADER + segments + sum(page[_PAGE_HEADER : _PAGE_HEADER + segments])
