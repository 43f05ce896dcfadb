"""Windows from a recording that has one person on each channel.

A channel is silenced while it only repeats another: a neighbour's voice in a microphone, or a loudspeaker's echo.
Loudness alone cannot tell that from a quiet person who talks at the same time. The fine structure of the spectrum can.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.core.options import Vad
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window


class ChannelCutter:
    """A `WindowCutter` for each row of the blocks. All their windows are numbered in one run."""

    def __init__(self, channels: int, vad: Vad, *, longest: float, by_turns: bool) -> None:
        self._crosstalk = Crosstalk(channels)
        self._cutters = [WindowCutter(vad, longest=longest, by_turns=by_turns) for _ in range(channels)]
        self._made = 0

    @property
    def samples_seen(self) -> int:
        return self._cutters[0].samples_seen

    @property
    def settled(self) -> int:
        return min(cutter.settled for cutter in self._cutters)

    def push(self, block: Samples) -> Iterator[Window]:
        return self._numbered(self._cut(self._crosstalk.push(block)))

    def finish(self) -> Iterator[Window]:
        cut = self._cut(self._crosstalk.finish())
        cut += ((window, channel) for channel, cutter in enumerate(self._cutters, 1) for window in cutter.finish())
        return self._numbered(cut)

    def _cut(self, block: Samples) -> list[tuple[Window, int]]:
        return [(window, row + 1) for row, cutter in enumerate(self._cutters) for window in cutter.push(block[row])]

    def _numbered(self, cut: list[tuple[Window, int]]) -> Iterator[Window]:
        cut.sort(key=lambda each: each[0].start)
        for position, (window, channel) in enumerate(cut, 1):
            settled = min([self.settled / SAMPLE_RATE, *(later.start for later, _ in cut[position:])])
            self._made += 1
            yield replace(window, index=self._made - 1, channel=channel, settled=settled)


_HOP, _FRAME = 256, 512
_BINS = slice(4, 124)  # 125 Hz to 3.9 kHz, which a telephone carries too
_STEP = 8  # frames that share one decision
_AROUND = 2  # steps on each side that count towards it
_LAG = 20  # frames that an echo may be late
_CLEARLY_LATER = 3
_ALIKE, _SAME = 0.3, 0.85
_OWN = 0.15  # share of a channel's energy that the other cannot explain, above which someone talks over it
_EXPLAINED = 5.0  # how far a room may lift one frequency above the rest
_RING = 0.8  # what is left of a sound one frame later
_LOYALTY = 2.0  # the channel that had the sound keeps it until another has this much more energy
_FADE = 128
_MARGIN = _AROUND * _STEP + _LAG  # frames
_SPAN = (2 * _AROUND + 1) * _STEP
_STEP_SAMPLES, _MARGIN_SAMPLES = _STEP * _HOP, _MARGIN * _HOP


class Crosstalk:
    """Push 16 kHz blocks with a row for each channel, then finish. What comes out lags by under a second."""

    def __init__(self, channels: int) -> None:
        self._held: Samples = np.zeros((channels, _MARGIN_SAMPLES), np.float32)
        self._open = np.ones(channels, bool)
        self._loyalty = np.where(np.arange(channels) == 0, _LOYALTY, 1.0)

    def push(self, block: Samples) -> Samples:
        self._held = np.hstack([self._held, block])
        steps = max(0, (self._held.shape[1] - 2 * _MARGIN_SAMPLES - _HOP) // _STEP_SAMPLES)
        sound = self._held[:, _MARGIN_SAMPLES : _MARGIN_SAMPLES + steps * _STEP_SAMPLES].copy()
        if steps:
            for step, now_open in enumerate(self._decisions(steps)):
                self._gate(sound[:, step * _STEP_SAMPLES : (step + 1) * _STEP_SAMPLES], now_open)
            self._held = self._held[:, steps * _STEP_SAMPLES :]
        return sound

    def finish(self) -> Samples:
        owed = self._held.shape[1] - _MARGIN_SAMPLES
        return self.push(np.zeros((len(self._held), _MARGIN_SAMPLES + _STEP_SAMPLES + _HOP), np.float32))[:, :owed]

    def _gate(self, sound: Samples, now_open: NDArray[np.bool_]) -> None:
        ramp = np.linspace(0, 1, _FADE, dtype=np.float32)
        sound[:, :_FADE] *= self._open[:, None] * (1 - ramp) + now_open[:, None] * ramp
        sound[~now_open, _FADE:] = 0
        self._open = now_open

    def _decisions(self, steps: int) -> NDArray[np.bool_]:
        frames = sliding_window_view(self._held, _FRAME, axis=1)[:, ::_HOP][:, : steps * _STEP + 2 * _MARGIN]
        spectra = np.abs(np.fft.rfft(frames * np.hanning(_FRAME).astype(np.float32)))[:, :, _BINS]
        energies = _around(np.square(spectra, dtype=np.float64).sum(axis=2)[:, _LAG:-_LAG])
        detail = _detail(spectra)
        ringing, floors = _ringing(spectra), np.percentile(spectra, 10, axis=1)
        sounding = np.flatnonzero(energies.any(axis=1)).tolist()
        pairs = [(a, b, *_likeness(detail[a], detail[b])) for a, b in combinations(sounding, 2)]
        is_open = np.ones((steps, len(spectra)), bool)
        for step, row in enumerate(is_open):
            claims = energies[:, step] * self._loyalty
            for a, b, likeness, lateness in pairs:
                if likeness[step] > _ALIKE:
                    b_repeats = lateness[step] > 0 if abs(lateness[step]) >= _CLEARLY_LATER else claims[b] <= claims[a]
                    copy, source, lag = (b, a, lateness[step]) if b_repeats else (a, b, -lateness[step])
                    first = _LAG + step * _STEP
                    observed, cause = spectra[copy, first:][:_SPAN], ringing[source, first - lag :][:_SPAN]
                    row[copy] &= likeness[step] < _SAME and _own_share(observed, cause, floors[copy]) > _OWN
            if not row.any():
                row[claims.argmax()] = True
            if not row.all():
                self._loyalty = np.where(row, _LOYALTY, 1.0)
        return is_open


def _ringing(spectra: Samples) -> Samples:
    """As a room would prolong them."""
    ringing = spectra.copy()
    for frame in range(1, ringing.shape[1]):
        np.maximum(ringing[:, frame], _RING * ringing[:, frame - 1], out=ringing[:, frame])
    return ringing


def _own_share(observed: Samples, cause: Samples, floor: NDArray[np.floating]) -> float:
    """The share of `observed`'s energy that is neither `cause` at some loudness nor the background."""
    weights = np.square(cause, dtype=np.float64)
    gain = np.exp((weights * np.log((observed + 1e-12) / (cause + 1e-12))).sum() / (weights.sum() + 1e-30))
    energy = np.square(observed, dtype=np.float64)
    return float(energy[observed > _EXPLAINED * (gain * cause + 2 * floor)].sum() / (energy.sum() + 1e-30))


def _detail(spectra: Samples) -> Samples:
    """The harmonics, without the broad shape that all speech has and the hum that never changes."""
    padded = np.pad(spectra, ((0, 0), (0, 0), (3, 3)), "edge")
    smooth = sum(padded[:, :, shift : shift + spectra.shape[2]] for shift in range(7)) / 7
    detail = (spectra - smooth) / (np.sqrt(smooth) + 1e-12)
    changing: Samples = detail - np.median(detail, axis=1, keepdims=True)
    return changing


def _likeness(first: Samples, second: Samples) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """For each step, the best correlation at any delay, and by how many frames `second` is late then."""
    middle = first[_LAG:-_LAG]
    shifted = sliding_window_view(second, len(middle), axis=0)
    products = _around(np.einsum("fb,lbf->lf", middle, shifted))
    powers = _around(sliding_window_view(np.square(second).sum(axis=1), len(middle)))
    correlations = products / (np.sqrt(powers * _around(np.square(middle).sum(axis=1)[None])) + 1e-30)
    return correlations.max(axis=0), correlations.argmax(axis=0) - _LAG


def _around(values: NDArray[np.floating]) -> NDArray[np.float64]:
    """From rows of frames to rows of steps, each the sum over the step and those around it."""
    steps = values.reshape(len(values), -1, _STEP).sum(axis=2, dtype=np.float64)
    sums: NDArray[np.float64] = sliding_window_view(steps, 2 * _AROUND + 1, axis=1).sum(axis=2)
    return sums
