"""Adds subtitles to a video as a track that players can switch off. Picture and sound are copied bit for bit."""

import io
from collections import deque
from fractions import Fraction
from pathlib import Path

import av
from av.container import InputContainer, OutputContainer
from av.stream import Disposition, Stream
from av.subtitles.stream import SubtitleStream

from offscribe_app.services.video.copying import Packet, Remuxer
from offscribe_recognizer.audio.tracks import three_letter_code
from offscribe_recognizer.transcript.formats import render
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.subtitle_writers import write_srt_without_overlaps

_OWN_CONTAINERS = {".mp4": "mp4", ".m4v": "mp4", ".mov": "mov", ".webm": "webm"}
_MILLISECOND = Fraction(1, 1000)


def container_for(source: InputContainer, path: Path) -> tuple[str, str]:
    """The format and the suffix: the video's own if that can hold subtitles, else Matroska, which holds anything."""
    if format := _OWN_CONTAINERS.get(path.suffix.lower()):
        with av.open(io.BytesIO(), "w", format) as trial:
            if all(_fits(stream, trial) for stream in (*source.streams.video, *source.streams.audio)):
                return format, path.suffix
    return "matroska", ".mkv"


def add_track(remuxer: Remuxer, transcript: TranscriptData, style: SubtitleStyle) -> None:
    source, output = remuxer.source, remuxer.output
    kept = [stream for stream in source.streams if _is_kept(stream, output)]
    if source.format.name == "avi" and any(_is_reordered(stream) for stream in source.streams.video):
        raise ValueError("AVI does not say when its H.264 frames are shown")
    for stream in kept:
        copy = remuxer.add_copy(stream)
        if stream.type == "subtitle":
            copy.disposition &= ~Disposition.default
    waiting = deque(_subtitle_packets(output, transcript, style))
    track = waiting[0].stream
    track.disposition = Disposition.default
    if language := three_letter_code("en" if transcript.options.task == "translate" else transcript.language):
        track.metadata["language"] = language
    for reached, packet in remuxer.packets([stream for stream in kept if stream.type != "attachment"]):
        while waiting and (waiting[0].pts or 0) * waiting[0].time_base <= reached:
            output.mux_one(waiting.popleft())
        remuxer.copy(packet)
    output.mux(list(waiting))


def _is_reordered(stream: av.VideoStream) -> bool:
    return bool(stream.codec_context) and stream.codec_context.name == "h264" and stream.codec_context.has_b_frames


def _fits(stream: Stream, output: OutputContainer) -> bool:
    return bool(stream.codec_context) and stream.codec_context.codec.canonical_name in output.supported_codecs


def _is_kept(stream: Stream, output: OutputContainer) -> bool:
    """Not a camera's data streams, a cover, or subtitles of a kind that the container cannot hold."""
    if stream.type == "attachment":  # the fonts of other subtitles
        return output.format.name == "matroska"
    if stream.type == "subtitle":
        return _fits(stream, output)
    return bool(stream.codec_context) and stream.type != "data" and not stream.disposition & Disposition.attached_pic


def _subtitle_packets(output: OutputContainer, transcript: TranscriptData, style: SubtitleStyle) -> list[Packet]:
    """Adds their stream to the output. FFmpeg reads them from the file that an export would write."""
    format = {"webm": "vtt", "matroska": "ass" if style.highlight_words else "srt"}.get(output.format.name)
    content = render(transcript, format, style) if format else write_srt_without_overlaps(transcript, style)
    with av.open(io.BytesIO(content), "r", "webvtt" if format == "vtt" else format or "srt") as file:
        stream = file.streams.subtitles[0]
        packets = [packet for packet in file.demux(stream) if packet.size]
        if not format:
            return _as_timed_text(output, stream, packets)
        track = output.add_stream_from_template(stream)
        for packet in packets:
            packet.stream = track
        return packets


def _as_timed_text(output: OutputContainer, srt: SubtitleStream, cues: list[Packet]) -> list[Packet]:
    """MP4's own kind of subtitles, which keeps italics."""
    decoded = [(cue, subtitle) for cue in cues if (subtitle := srt.codec_context.decode2(cue))]
    track = output.add_stream("mov_text", time_base=_MILLISECOND)
    track.codec_context.time_base = _MILLISECOND
    track.codec_context.subtitle_header = srt.codec_context.subtitle_header
    packets = []
    for cue, subtitle in decoded:
        packets.append(packet := track.codec_context.encode_subtitle(subtitle))
        packet.stream, packet.time_base = track, cue.time_base
        packet.pts, packet.dts, packet.duration = cue.pts, cue.pts, cue.duration
    return packets
