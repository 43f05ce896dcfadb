"""Makes recordings with PyAV, and compares what is read with what was written."""

from fractions import Fraction
from functools import cache

import av
import numpy as np

from offscribe_recognizer.audio.recording import open_recording

RATE = 16_000


@cache
def _notes(seed):
    random = np.random.default_rng(seed)
    return random.uniform(200, 3000, (400, 3)), random.uniform(0, 6, (400, 3))


def voice(seconds, rate=RATE, seed=0):
    """Four different chords a second, rising and falling like syllables. The same sound at any rate."""
    time = np.arange(round(seconds * rate)) / rate
    pitches, phases = (values[(time * 4).astype(int)] for values in _notes(seed))
    chords = np.sin(2 * np.pi * pitches * time[:, None] + phases).sum(axis=1)
    return (0.15 * chords * np.sin(4 * np.pi * time) ** 2).astype(np.float32)


def add_audio(container, codec, rate=48_000, layout="mono"):
    stream = container.add_stream(codec, rate, layout=layout)
    if codec in ("aac", "libmp3lame", "wmav2", "mp2"):
        stream.codec_context.bit_rate = 64_000
    return stream


def encoded(stream, samples, start=0.0):
    rows = np.tile(samples, (stream.codec_context.layout.nb_channels, 1)) if samples.ndim == 1 else samples
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(rows, np.float32), "fltp", stream.codec_context.layout.name)
    frame.rate, frame.time_base, frame.pts = (
        stream.codec_context.rate,
        Fraction(1, stream.codec_context.rate),
        round(start * stream.codec_context.rate),
    )
    return [*stream.encode(frame), *stream.encode(None)]


def pictures(container, seconds, start=0.0):
    stream = container.add_stream("mpeg4", 5, width=32, height=32)
    packets = []
    for index in range(round(5 * seconds)):
        frame = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8))
        frame.pts, frame.time_base = index + round(5 * start), Fraction(1, 5)
        packets += stream.encode(frame)
    return [*packets, *stream.encode(None)]


def write(path, codec, seconds=6, *, rate=48_000, layout="mono", seed=0, start=0.0, video=None, shift=None, **options):
    """`video` is when the pictures start. `shift` gives the seconds to add to a packet's time, from that time."""
    with path.open("wb") as file, av.open(file, "w", options=options) as container:
        stream = add_audio(container, codec, rate, layout)
        packets = [] if video is None else pictures(container, start - video + seconds, video)
        sound = encoded(stream, voice(seconds, rate, seed), start)
        for packet in sound if shift else ():
            packet.pts = packet.dts = packet.pts + round(shift(packet.pts * packet.time_base) / packet.time_base)
        container.mux(sorted(packets + sound, key=lambda packet: packet.dts * packet.time_base))
    return path


def join(path, *parts):
    path.write_bytes(b"".join(part if isinstance(part, bytes) else part.read_bytes() for part in parts))
    return path


def id3_tag(size):
    """A tag whose body, like a picture, is full of what looks like the start of a frame."""
    length = bytes(size >> shift & 127 for shift in (21, 14, 7, 0))
    return b"ID3\x03\0\0" + length + np.random.default_rng(0).bytes(size)


def read(path, track=None):
    with open_recording(path, track) as recording:
        return np.concatenate([np.zeros(0, np.float32), *recording.blocks()]), recording.warnings


def likeness(decoded, expected):
    """1 for the same sound at any level and either polarity."""
    length = min(len(decoded), len(expected))
    return abs(np.corrcoef(decoded[:length], expected[:length])[0, 1])


def time_of(decoded, second, seed=0):
    """Where the given second of the voice begins in what was heard."""
    wanted = voice(second + 1, seed=seed)[round(second * RATE) :]
    size = 1 << (len(decoded) + RATE).bit_length()
    at = np.abs(np.fft.irfft(np.fft.rfft(decoded, size) * np.fft.rfft(wanted, size).conj())[: len(decoded)]).argmax()
    assert likeness(decoded[at:], wanted) > 0.75, f"second {second} was not heard"
    return at / RATE
