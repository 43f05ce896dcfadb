"""Decodes one FFmpeg stream into chunks of sound on the player's clock, and continues past damage."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, cast

import av
import numpy as np
from av.container import InputContainer

from offscribe_recognizer.audio import amr
from offscribe_recognizer.audio.long_mp4 import IndexedTrack
from offscribe_recognizer.audio.sound import Chunks, Loss, SoundChunk, SoundGap, chunk_length, within_limits
from offscribe_recognizer.audio.source import FileView, id3_length

Item = av.AudioFrame | float  # a frame, or an estimate of the seconds that were lost to damage

# Codecs whose checksums can be trusted. Some MP3 encoders write wrong ones.
_CHECKSUMS = frozenset({"flac", "tta", "wavpack", "ac3", "eac3"})
_MAX_STALLS = 100
_MAX_PACKET_SECONDS = 10.0
_MAX_FRAME_BYTES = 1800  # of MPEG audio, whose frames vary the most
_TRIMMED_BYTES = 4 * _MAX_FRAME_BYTES  # less than this at either end is only a recording that was cut to size
_SCAN_BYTES = 1 << 16

# For the clock, in seconds.
_JITTER = 0.1  # timestamps of healthy files stray this far from the count of samples
_EXACT = 0.005
_RESTART = 0.5
_LONG_JUMP = 60.0
_LONGEST_UNSTATED_JUMP = 6 * 3600.0
_CHECKED_JUMP = 1.0
_CATCH_UP_INTERVAL = 1.0
_CATCH_UP = 0.01

Report = Callable[[Loss, float, float], None]

_LOOKAHEAD_FRAMES = 300
_DRIFT_GAP = 0.025  # past the tolerance by less than this, the clock has only drifted
_TYPES = {"u8": "u1", "s16": "i2", "s32": "i4", "s64": "i8", "flt": "f4", "dbl": "f8"}


class FrameReader:
    """A bare stream (MP3, AAC, AC-3) is frames without a container, and so without timestamps."""

    def __init__(self, stream: av.AudioStream, view: FileView, *, is_bare: bool, index: IndexedTrack | None) -> None:
        self.failures = 0
        self.last_packet_at = 0  # its position in the file
        self._skipped_to = 0
        self._container = cast("InputContainer", stream.container)
        self._stream, self._view, self._index = stream, view, index
        if stream.codec_context.name in _CHECKSUMS:
            stream.codec_context.options = {"err_detect": "crccheck+explode"}
        self._items = self._decode_bare() if is_bare else self._decode()
        self._ahead: deque[Item] = deque()

    def __iter__(self) -> Iterator[Item]:
        for item in self._items:
            yield item
            while self._ahead:
                yield self._ahead.popleft()

    def upcoming(self) -> Iterator[Item]:
        """The items that follow the current one, without using them up."""
        yield from tuple(self._ahead)
        for item in self._items:
            self._ahead.append(item)
            yield item

    def _packets(self) -> Iterator["av.Packet[Any] | None"]:
        """The stream's packets, with None where the container is damaged."""
        stalls, last = 0, -1
        while stalls < _MAX_STALLS and not self._view.source.failure:
            try:
                for packet in self._container.demux(self._stream):
                    self.last_packet_at = packet.pos or self.last_packet_at
                    yield packet
                return
            except av.FFmpegError:
                self.failures += 1
                stalls, last = stalls + 1 if self._view.tell() <= last else 0, max(last, self._view.tell())
                yield None
                if self._container.format.name == "wv":
                    self._skip_to(b"wvpk")
            except IndexError:  # PyAV raises this at the very end if a stream has appeared since the file was opened
                return

    def _skip_to(self, marker: bytes) -> None:
        """Find the next block for a demuxer that does not look for it."""
        for start in range(max(self._skipped_to, self.last_packet_at) + 1, self._view.size, _SCAN_BYTES):
            if (found := self._view.peek(start, _SCAN_BYTES + len(marker) - 1).find(marker)) >= 0:
                self._skipped_to = start + found
                with suppress(av.FFmpegError):
                    self._container.seek(self._skipped_to, unsupported_byte_offset=True)
                return

    def _decode(self) -> Iterator[Item]:
        decode = self._stream.codec_context.decode
        tick = float(self._stream.time_base or 0)
        packets = self._index.packets() if self._index else self._packets()
        for packet in amr.with_pauses(packets, self._stream) if amr.is_amr(self._stream) else packets:
            if packet is None:
                yield 0.0
            elif isinstance(packet, av.AudioFrame):
                yield packet
            # An empty packet ends the stream for the decoder, so only the last one, which has no time, may pass.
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
            if not count and position > _TRIMMED_BYTES and self._lacks_header():
                yield 0.0
            reached = position + length
            for frame in frames:
                seconds += frame.samples / (frame.rate or 1)
                yield frame
            size, count = size + length - junk, count + 1
        if count and self._view.size - reached > _TRIMMED_BYTES and not self._tag_end(reached, self._view.size):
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


class PlayerClock:
    """Places frames in time by their timestamps, as far as those can be trusted.

    `tick` is the length of a timestamp's unit, or 0 to count samples only. `end` is the file's stated length.
    """

    def __init__(self, *, tick: float, origin: float, end: float | None, is_exact: bool, restarts: bool) -> None:
        self.tick = tick
        self.origin = origin
        self.tolerance = _EXACT if is_exact else _JITTER
        self.position = 0.0
        self.silent = 0.0  # seconds of gaps
        self.lost = 0.0  # of those, to damage
        self._end = end
        self._restarts = restarts
        self._earlier_origin = origin
        self._lead = 0.0
        self._caught_up = 0.0

    @property
    def decoded(self) -> float:
        return round(self.position - self.silent, 6)

    def correction(self, pts: int, upcoming: Iterator[int]) -> float:
        """Seconds to insert before the frame with this timestamp or, if negative, to drop."""
        lag = pts * self.tick - self.origin - self.position
        if lag < 0:
            return self._ahead_of_timestamps(-lag)
        self._lead = 0.0
        if lag <= _CHECKED_JUMP:
            return lag if lag > _EXACT else 0.0
        earlier_lag = lag + self.origin - self._earlier_origin
        if abs(earlier_lag) < _CHECKED_JUMP:  # the last restart was only a few wrong timestamps
            self.origin = self._earlier_origin
            return max(earlier_lag, 0.0)
        if not self._is_plausible(lag) or any((pts - later) * self.tick > lag / 2 for later in upcoming):
            self._restart(lag)
            return 0.0
        return lag

    def _is_plausible(self, jump: float) -> bool:
        if jump <= _LONG_JUMP:
            return True
        if self._restarts and self.position:
            return False
        return jump <= _LONGEST_UNSTATED_JUMP if self._end is None else self.position + jump <= self._end + 1

    def _ahead_of_timestamps(self, lead: float) -> float:
        step, self._lead = lead - self._lead, lead
        if step > _RESTART:
            self._restart(-lead)
        # A sound card that runs fast gains slowly. Dropping a little at a time costs no word.
        elif lead > _JITTER and self.position - self._caught_up >= _CATCH_UP_INTERVAL:
            self._caught_up = self.position
            return -_CATCH_UP
        return 0.0

    def _restart(self, jump: float) -> None:
        self._earlier_origin = self.origin
        self.origin += jump
        self._lead = 0.0


def join_frames(frames: FrameReader, clock: PlayerClock, report: Report) -> Chunks:
    """Joins the small frames into chunks, with gaps where the clock calls for them."""
    # This loop runs for every 20 ms of sound, so the usual path makes no call to numpy or to a function of ours.
    fifo, rate, full = av.AudioFifo(), 0, 0
    lost: float | None = 0.0  # unless None, the next frame is placed exactly: at the start, and after damage
    damaged = False
    tick, tolerance = clock.tick, clock.tolerance
    for frame in frames:
        if isinstance(frame, float):
            lost, damaged = (lost or 0.0) + frame, True
            continue
        pts = frame.pts if tick else None
        if lost is not None or (pts is not None and abs(pts * tick - clock.origin - clock.position) > tolerance):
            shift = (lost or 0.0) if pts is None else clock.correction(pts, _upcoming_times(frames))
            yield from _shift_clock(clock, shift, fifo, report, damaged)
            lost, damaged = None, False
        frame.pts = None
        try:
            if not rate:
                raise ValueError("no layout yet")
            fifo.write(frame)
        except ValueError:
            if not within_limits(frame.layout.nb_channels, frame.rate):
                lost, damaged = 0.0, True
                frames.failures += 1
                continue
            yield from _drain(fifo)
            fifo, rate, full = av.AudioFifo(), frame.rate, chunk_length(frame.layout.nb_channels, frame.rate)
            fifo.write(frame)
        clock.position += frame.samples / rate
        if fifo.samples >= full:
            yield from _drain(fifo)
    yield from _drain(fifo)
    if damaged:
        clock.lost += lost or 0.0
        report(Loss.DAMAGED, clock.position, clock.position + (lost or 0.0))


def _upcoming_times(frames: FrameReader) -> Iterator[int]:
    for item in islice(frames.upcoming(), _LOOKAHEAD_FRAMES):
        if not isinstance(item, float) and item.pts is not None:
            yield item.pts


def _shift_clock(clock: PlayerClock, shift: float, fifo: av.AudioFifo, report: Report, damaged: bool) -> Chunks:
    gap = max(shift, 0.0)
    if damaged:
        clock.lost += gap
        report(Loss.DAMAGED, clock.position, clock.position + gap)
    elif clock.position and gap > clock.tolerance + _DRIFT_GAP:
        report(Loss.MISSING, clock.position, clock.position + gap)
    if gap:
        yield from _drain(fifo)
        yield SoundGap(gap)
        clock.position += gap
        clock.silent += gap
    elif shift:
        for sound in _drain(fifo):
            kept = max(sound.samples.shape[1] + round(shift * sound.rate), 1)
            clock.position -= (sound.samples.shape[1] - kept) / sound.rate
            yield SoundChunk(sound.samples[:, :kept], sound.rate)


def _drain(fifo: av.AudioFifo) -> Iterator[SoundChunk]:
    if not (frame := fifo.read()):
        return
    kind = np.dtype(_TYPES[frame.format.packed.name])
    channels, length = frame.layout.nb_channels, frame.samples
    samples = np.empty((channels, length), np.float32)
    planes = cast("tuple[bytes, ...]", frame.planes)  # buffers, though not declared so
    with np.errstate(over="ignore", invalid="ignore"):
        if frame.format.is_planar:
            for row, plane in zip(samples, planes, strict=True):
                row[:] = np.frombuffer(plane, kind, length)
        else:
            samples[:] = np.frombuffer(planes[0], kind, length * channels).reshape(length, channels).T
    if kind.kind == "u":
        samples -= 128
    if kind.kind != "f":
        samples *= np.float32(2.0 ** (1 - 8 * kind.itemsize))
    yield SoundChunk(samples, frame.rate)
