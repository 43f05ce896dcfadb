"""Decodes one stream, packet by packet, and carries on past whatever is damaged."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

import av
from av.container import InputContainer

from offscribe_recognizer.audio.reading.headers import id3_length
from offscribe_recognizer.audio.reading.long_mp4 import IndexedTrack
from offscribe_recognizer.audio.reading.matroska import with_rescued
from offscribe_recognizer.audio.reading.source import View

Item = av.AudioFrame | float  # a frame, or an estimate of the seconds that were lost to damage

# Codecs whose checksums can be trusted. Some MP3 encoders write wrong ones.
_CHECKSUMS = frozenset({"flac", "tta", "wavpack", "ac3", "eac3"})
_MAX_STALLS = 100
_MAX_PACKET_SECONDS = 10.0
_MAX_FRAME_BYTES = 1800  # of MPEG audio, whose frames vary the most
_SCRAP_BYTES = 4 * _MAX_FRAME_BYTES  # less than this at either end is only a recording that was cut to size
_SCAN_BYTES = 1 << 16


class Frames:
    def __init__(self, stream: av.AudioStream, view: View, *, is_bare: bool, index: IndexedTrack | None) -> None:
        self.failures = 0
        self._skipped_to = 0
        self._container = cast("InputContainer", stream.container)
        self._stream, self._view, self._index = stream, view, index
        if stream.codec_context.name in _CHECKSUMS:
            stream.codec_context.options = {"err_detect": "crccheck+explode"}
        self._items = self._decode_bare() if is_bare else self._decode()
        self._ahead: deque[Item] = deque()

    def __iter__(self) -> Iterator[Item]:
        ahead = self._ahead
        for item in self._items:
            yield item
            while ahead:
                yield ahead.popleft()

    def upcoming(self) -> Iterator[Item]:
        """The items that follow the current one, without using them up."""
        yield from tuple(self._ahead)
        for item in self._items:
            self._ahead.append(item)
            yield item

    def _packets(self) -> Iterator["av.Packet[Any] | None"]:
        """The stream's packets, with None where the container is damaged."""
        stalls, last, packet = 0, -1, None
        while stalls < _MAX_STALLS and not self._view.source.failure:
            try:
                for packet in self._container.demux(self._stream):
                    yield packet
            except av.FFmpegError:
                self.failures += 1
                stalls, last = stalls + 1 if self._view.tell() <= last else 0, max(last, self._view.tell())
                yield None
                if self._container.format.name == "wv":
                    self._skip_to(b"wvpk", packet)
            except IndexError:  # PyAV trips at the very end if a stream has turned up since the file was opened
                return
            else:
                return

    def _skip_to(self, marker: bytes, last: "av.Packet[Any] | None") -> None:
        """Find the next block for a demuxer that does not look for it."""
        after = max(self._skipped_to, (last.pos or 0) if last else 0)
        for start in range(after + 1, self._view.size, _SCAN_BYTES):
            if (found := self._view.peek(start, _SCAN_BYTES + len(marker) - 1).find(marker)) >= 0:
                self._skipped_to = start + found
                with suppress(av.FFmpegError):
                    self._container.seek(self._skipped_to, unsupported_byte_offset=True)
                return

    def _decode(self) -> Iterator[Item]:
        decode = self._stream.codec_context.decode
        tick = float(self._stream.time_base or 0)
        packets = self._index.packets() if self._index else self._packets()
        if self._container.format.name.startswith("matroska"):
            packets = with_rescued(packets, self._stream, self._view)
        for packet in packets:
            if packet is None:
                yield 0.0
            # An empty packet tells the decoder that the stream is over, so only the last, which has no time, may pass.
            elif packet.size or packet.pts is None:
                try:
                    yield from decode(packet)
                except av.FFmpegError:
                    if packet.size:
                        self.failures += 1
                        yield min((packet.duration or 0) * tick, _MAX_PACKET_SECONDS)

    def _decode_bare(self) -> Iterator[Item]:
        """Without timestamps, only the number of bytes that gave no sound tells how long a damaged stretch was."""
        decode = self._stream.codec_context.decode
        seconds_per_byte = 8 / (self._stream.codec_context.bit_rate or 128_000)
        size, count, seconds = 0, 0, 0.0  # of the packets that were whole
        reached = tag_end = 0
        for packet in self._packets():
            if packet is None:
                continue
            try:
                frames = decode(packet)
            except av.FFmpegError:
                self.failures += 1
                continue
            position, length = packet.pos or reached, packet.size
            if not frames or position + length <= tag_end:
                reached = reached if count else position + length
                continue
            # A parser may leave junk in the packet beside the frame.
            usual = size // count if count else length
            junk = length - usual if length > _MAX_FRAME_BYTES and length > 2 * usual else 0
            if count and (skipped := position - reached + junk) > 0:
                tag_end = max(tag_end, self._tag_end(reached, position + length))
                if tag_end <= reached:
                    yield skipped * (seconds / size if seconds > 1 else seconds_per_byte)
                elif position + length <= tag_end:
                    continue
            if not count and position > _SCRAP_BYTES and self._lacks_header():
                yield 0.0
            reached = position + length
            for frame in frames:
                seconds += frame.samples / (frame.rate or 1)
                yield frame
            size, count = size + length - junk, count + 1
        if count and self._view.size - reached > _SCRAP_BYTES and not self._tag_end(reached, self._view.size):
            yield 0.0

    def _lacks_header(self) -> bool:
        """Whether what lies before the first frame is damage, and not a container's header or a tag's padding."""
        return not self._view.start and self._container.format.name != "wav"

    def _tag_end(self, start: int, end: int) -> int:
        """Where a tag in this range ends, or 0. Recordings that were joined end to end keep their tags."""
        data = self._view.peek(start, min(end - start, _SCAN_BYTES) + 10)
        at = data.find(b"ID3")
        if at >= 0 and (length := id3_length(data[at : at + 10])):
            return start + at + length
        return end - 1 if data.startswith(b"TAG") or b"APETAGEX" in data else 0
