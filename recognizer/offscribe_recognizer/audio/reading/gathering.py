"""Joins small decoded frames into chunks of sound, with holes where the clock calls for them."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import cast

import av
import numpy as np

from offscribe_recognizer.audio.reading.clock import Clock
from offscribe_recognizer.audio.reading.damage import Loss
from offscribe_recognizer.audio.reading.frames import Frames
from offscribe_recognizer.audio.reading.problems import within_limits
from offscribe_recognizer.audio.reading.sound import Hole, Sound, Stretches, chunk_length

Report = Callable[[Loss, float, float], None]

_LOOKAHEAD_FRAMES = 300
_DRIFT_HOLE = 0.025  # past the tolerance by less than this, the clock has only drifted
_TYPES = {"u8": "u1", "s16": "i2", "s32": "i4", "s64": "i8", "flt": "f4", "dbl": "f8"}


def gather(frames: Frames, clock: Clock, report: Report) -> Stretches:
    # This loop runs for every 20 ms of sound, so the usual frame meets no numpy and no call of ours.
    fifo, rate, full = av.AudioFifo(), 0, 0
    lost: float | None = 0.0  # not None asks for an exact place: at the start, and after damage
    damaged = False
    tick, tolerance = clock.tick, clock.tolerance
    for frame in frames:
        if isinstance(frame, float):
            lost, damaged = (lost or 0.0) + frame, True
            continue
        pts = frame.pts if tick else None
        if lost is not None or (pts is not None and abs(pts * tick - clock.origin - clock.position) > tolerance):
            shift = (lost or 0.0) if pts is None else clock.correction(pts, _upcoming_times(frames))
            yield from _move(clock, shift, fifo, report, damaged)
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


def _upcoming_times(frames: Frames) -> Iterator[int]:
    for item in islice(frames.upcoming(), _LOOKAHEAD_FRAMES):
        if not isinstance(item, float) and item.pts is not None:
            yield item.pts


def _move(clock: Clock, shift: float, fifo: av.AudioFifo, report: Report, damaged: bool) -> Stretches:
    hole = max(shift, 0.0)
    if damaged:
        clock.lost += hole
        report(Loss.DAMAGED, clock.position, clock.position + hole)
    elif clock.position and hole > clock.tolerance + _DRIFT_HOLE:
        report(Loss.MISSING, clock.position, clock.position + hole)
    if hole:
        yield from _drain(fifo)
        yield Hole(hole)
        clock.position += hole
        clock.silent += hole
    elif shift:
        for sound in _drain(fifo):
            kept = max(sound.samples.shape[1] + round(shift * sound.rate), 1)
            clock.position -= (sound.samples.shape[1] - kept) / sound.rate
            yield Sound(sound.samples[:, :kept], sound.rate)


def _drain(fifo: av.AudioFifo) -> Iterator[Sound]:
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
    yield Sound(samples, frame.rate)
