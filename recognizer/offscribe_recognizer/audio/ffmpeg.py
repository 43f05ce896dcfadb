"""Decodes with FFmpeg: what a container holds, and how far its clock and its lengths can be trusted."""

import re
from contextlib import suppress
from typing import Any, cast

import av
from av.container import Flags, InputContainer
from av.stream import Discard, Disposition, Stream

from offscribe_recognizer.audio.filetypes import HEAD_SIZE, unopenable
from offscribe_recognizer.audio.frames import FrameReader, PlayerClock, join_frames
from offscribe_recognizer.audio.long_mp4 import find_long_mp4
from offscribe_recognizer.audio.messages import AudioCode, Unreadable
from offscribe_recognizer.audio.sound import Chunks, DamageLog, Loss
from offscribe_recognizer.audio.source import FileView, counts_all_frames
from offscribe_recognizer.audio.tracks import AudioTrack, track_language

_LONG_PROBE = {"probesize": str(200 << 20), "analyzeduration": str(600 * av.time_base)}
_FORMAT_OPTIONS = {
    "aac": {"fflags": "+noparse+nofillin"},  # the parser hides where in the file a packet lay
    "avi": {"fflags": "+sortdts"},  # read by the index: without it, damage passes unseen and shifts all that follows
}

# Bare streams of frames. Their timestamps are FFmpeg's own count, which damage and a change of rate upset.
_BARE = frozenset({"mp3", "aac", "loas", "ac3", "eac3", "dts", "truehd", "mlp"})
_COUNTED = frozenset({"wav", "w64", "aiff", "caf", "au"})  # time is the count of samples
# Broadcast formats: tracks may turn up late, and the clock may start anew anywhere.
_BROADCAST = frozenset({"mpegts", "mpeg", "flv"})
_DURATION_IS_END = frozenset({"matroska", "nut", "asf"})
_SIDE_TRACK = Disposition.comment | Disposition.visual_impaired | Disposition.descriptions
_CUT_OFF_SECONDS = 0.5
_TRANSPORT_PACKETS = re.compile(rb"(G.{187}){8}|(G.{191}){8}", re.DOTALL)
# The header of a Matroska block: its id, its length, the track (to be filled in), its time and its flags.
_BLOCK_HEADER = rb"[\xa1\xa3](?:[\x80-\xfe]|[\x40-\x7f].|\x10\0..)%b[\0-\x7f].[\0\x80]"
_MAX_CLUSTER_BYTES = 1 << 23

_BUFFER_SIZE = 1 << 16
# Tags are often not UTF-8. PyAV 19 always allows for that, and no longer takes the option.
ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
_SAMPLED_PLACES = 8
_SAMPLED_BYTES = 1 << 15


class FfmpegDecoder:
    def __init__(self, view: FileView) -> None:
        self._view = view
        long_mp4 = find_long_mp4(view)
        self._indexes = long_mp4.tracks if long_mp4 else {}
        self._container = _open(long_mp4.without_index if long_mp4 else view)
        self._format = _format_of(self._container)
        self._streams = self._container.streams.audio
        if not self._streams:
            is_cut_off_mp4 = self._format == "mov" and not len(self._container.streams)
            self.close()
            raise unopenable(view.peek(0, HEAD_SIZE)) if is_cut_off_mp4 else Unreadable(AudioCode.NO_AUDIO())
        default = max(self._streams, key=_preference)
        self.tracks = [_track(number, stream, stream is default) for number, stream in enumerate(self._streams, 1)]
        self._origin = long_mp4.origin if long_mp4 else origin_of(self._container)

    def is_doubtful(self) -> bool:
        """Whether FFmpeg lacks the codec, or is known to turn some files of this kind to noise."""
        codec = self.tracks[0].codec
        if self._format in ("wav", "au", "w64"):
            return codec.startswith(("unknown", "adpcm_g726", "amr")) or self._view.peek(0, 4) == b"RIFX"
        return self._format == "sds" or not any(stream.codec_context for stream in self._streams)

    def duration(self, track: AudioTrack) -> float | None:
        if end := self._stated_end(self._streams[track.number - 1]):
            return end
        if self._format in ("mp3", "aac"):
            return _sampled_duration(self._view, self._format)
        if not self._container.duration or self._container.duration < 0:
            return None
        seconds = self._container.duration / av.time_base
        return seconds - self._origin if self._format in _DURATION_IS_END and seconds > self._origin else seconds

    def read(self, track: AudioTrack, log: DamageLog, start: float) -> Chunks:
        stream = self._streams[track.number - 1]
        if not stream.codec_context:
            raise Unreadable(AudioCode.UNKNOWN_CODEC(number=track.number))
        for other in self._container.streams:
            if other is not stream:
                other.discard = Discard.all
        is_bare = self._format in _BARE or (self._format == "wav" and track.codec in ("mp2", "mp3"))
        frames = FrameReader(stream, self._view, is_bare=is_bare, index=self._indexes.get(stream.id))
        clock = PlayerClock(
            tick=0 if self._format in _BARE | _COUNTED else float(stream.time_base or 0),
            origin=self._origin,
            end=None if is_bare else self.duration(track),
            restarts=self._format in _BROADCAST,
            is_exact=self._format in ("flac", "ogg") and track.codec != "vorbis",
        )
        yield from join_frames(frames, clock, lambda loss, first, last: log.add(loss, start + first, start + last))
        stated_end = self._stated_end(stream) or 0
        if not clock.decoded and not track.rate:  # FFmpeg opened it by its suffix alone
            raise unopenable(self._view.peek(0, HEAD_SIZE))
        if clock.decoded < min(1, clock.lost / 4) or (not clock.decoded and self._expects_sound(frames, stated_end)):
            raise Unreadable(AudioCode.UNDECODABLE())
        if stated_end > clock.position + _CUT_OFF_SECONDS:
            log.add(Loss.CUT_OFF, start + clock.position, start + stated_end)
        elif self._format == "matroska" and not stated_end and _has_unread_blocks(self._view, frames.last_packet_at):
            log.add(Loss.CUT_OFF, start + clock.position, start + clock.position)

    def close(self) -> None:
        self._container.close()

    def _expects_sound(self, frames: FrameReader, stated_end: float) -> bool:
        """A header and nothing else is an empty recording; anything more that gives no sound is a failure."""
        has_content = stated_end > _CUT_OFF_SECONDS or self._format in _BARE or self._view.size > 1 << 14
        return frames.failures > 0 or (has_content and self._format not in _COUNTED)

    def _stated_end(self, stream: Stream) -> float | None:
        """Where the track ends, if the file states that and FFmpeg has not merely guessed."""
        if index := self._indexes.get(stream.id):
            return index.end / index.timescale - self._origin
        if self._format == "matroska":
            stated = re.fullmatch(r"(\d+):(\d+):(\d+(?:\.\d+)?)", stream.metadata.get("DURATION", ""))
            # A tool that cuts a film may copy the tag of the whole.
            limit = (self._container.duration or 0) / av.time_base + _CUT_OFF_SECONDS
            end = 3600 * int(stated[1]) + 60 * int(stated[2]) + float(stated[3]) if stated else 0
            return end - self._origin if self._origin < end <= limit else None
        has_frame_count = self._format == "mp3" and counts_all_frames(self._view)
        if stream.duration and stream.time_base and (has_frame_count or self._format in ("mov", "flac", "wv", "tta")):
            return float(((stream.start_time or 0) + stream.duration) * stream.time_base) - self._origin
        return None


def _open(view: FileView) -> InputContainer:
    """Open it once to learn the format, and again if that format needs more care."""
    container = open_container(view)
    name = _format_of(container)
    options = _LONG_PROBE if name in _BROADCAST and not container.streams.audio else _FORMAT_OPTIONS.get(name, {})
    # A transport stream with a damaged beginning is mistaken for a program stream.
    if name == "mpeg" and _TRANSPORT_PACKETS.search(view.peek(view.size // 2, HEAD_SIZE)):
        name = "mpegts"
    elif not options:
        return container
    container.close()
    return open_container(view, name, **options)


def _format_of(container: InputContainer) -> str:
    return container.format.name.split(",")[0]


def _has_unread_blocks(view: FileView, last_packet_at: int) -> bool:
    """After damage in Matroska, FFmpeg looks for the next cluster, and ends without an error if there is none."""
    rest = view.peek(last_packet_at, _MAX_CLUSTER_BYTES)  # it starts with the number of the track
    headers = re.findall(_BLOCK_HEADER % re.escape(rest[:1]), rest, re.DOTALL)
    # A file that is only cut off has one, and other data looks like one about every 10 MB.
    return len(headers) > 2 + len(rest) // 500_000


def _preference(stream: Stream) -> tuple[bool, bool, bool]:
    disposition = stream.disposition
    return bool(stream.codec_context), bool(disposition & Disposition.default), not disposition & _SIDE_TRACK


def _track(number: int, stream: av.AudioStream, is_default: bool) -> AudioTrack:
    coding = stream.codec_context
    codec, channels, rate = (coding.codec.canonical_name, coding.channels, coding.rate) if coding else ("unknown", 0, 0)
    title = _printable(stream.metadata.get("title") or stream.metadata.get("name"))
    return AudioTrack(number, track_language(_printable(stream.language)), title, codec, channels, rate, is_default)


def _printable(tag: str | None) -> str | None:
    return tag.encode(errors="surrogateescape").decode(errors="replace") if tag else None


def origin_of(container: InputContainer) -> float:
    """The timestamp that a player shows as 0:00: that of the first picture or sound."""
    starts = [
        float(stream.start_time * stream.time_base)
        for stream in (*container.streams.audio, *container.streams.video)
        if stream.start_time is not None and stream.time_base and not stream.disposition & Disposition.attached_pic
    ]
    return min(starts, default=0.0)


def open_container(view: FileView, known_format: str | None = None, **options: str) -> InputContainer:
    # With no protocol allowed, a demuxer can open nothing beyond the view: no address and no other file.
    options["protocol_whitelist"] = "none"
    view.seek(0)
    try:
        container: InputContainer = av.open(
            view, "r", known_format, container_options=options, buffer_size=_BUFFER_SIZE, **ANY_TAGS
        )
    except av.FFmpegError as error:
        raise unopenable(view.peek(0, HEAD_SIZE)) from error
    # Making up timestamps can hold any number of packets in memory.
    container.flags &= ~cast("int", Flags.gen_pts.value)
    return container


def _sampled_duration(view: FileView, known_format: str) -> float | None:
    """The length of a stream that does not state one, from its bit rate in several places.

    FFmpeg goes by the first frames alone, and is wrong many times over if those are silent.
    """
    size, seconds = 0, 0.0
    step = max(view.size // _SAMPLED_PLACES, _SAMPLED_BYTES)
    for start in range((step - _SAMPLED_BYTES) // 2, view.size, step):
        place = FileView(view.source, view.start + start, view.start + min(start + _SAMPLED_BYTES, view.size))
        with suppress(Unreadable, av.FFmpegError), open_container(place, known_format, probesize="2048") as container:
            for packet in container.demux():
                if packet.duration:
                    size, seconds = size + packet.size, seconds + packet.duration * float(packet.time_base)
    return view.size * seconds / size if size else None
