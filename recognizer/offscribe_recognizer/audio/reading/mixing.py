"""Mixes any channels to one without losing the speech in them.

A plain mean cancels channels of opposite polarity, and buries one live channel under the hum and hiss of many idle
ones. So each channel gets a sign, which can change four times a second, and a weight. No channel is left out
for its label: field recorders label their inputs as loudspeakers, so that a voice can lie even in the subwoofer's.
"""

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import Samples

Values = NDArray[np.float64]

_FRAME_SECONDS = 1 / 32
_FRAMES_PER_HOP = 8
_FADE_SECONDS = 0.005
_QUIET_SHARE = 0.2
_ALIKE = 0.5  # correlation above which two channels carry the same sound
_SAME = 0.9
_OPPOSED = 0.05
_MEMORY = 0.7  # of that share, from one chunk to the next
_LIVELY = 0.6  # share of a channel's energy that comes and goes, above which it has full weight
_LEAST_WEIGHT = 0.05
_SURROUND, _CENTRE, _AROUND_THE_CENTRE = (6, 8), 2, 0.5
_TINY = 1e-60


class Mixer:
    def __init__(self) -> None:
        self._gains: Samples = np.empty(0, np.float32)  # as the last chunk ended
        self._polarity = _Polarity(0)

    def mix(self, samples: Samples, rate: int) -> Samples:
        channels, length = samples.shape
        if channels == 1:
            return samples.reshape(length)
        frame = min(round(rate * _FRAME_SECONDS), length)
        hop = frame * _FRAMES_PER_HOP
        if len(self._gains) != channels:
            self._polarity = _Polarity(channels)
        elif length < hop:  # too short to judge
            return self._apply(samples, self._gains[None], hop, 0)
        gains = _gains(_covariances(samples, frame), self._polarity)
        return self._apply(samples, gains, hop, round(rate * _FADE_SECONDS))

    def _apply(self, samples: Samples, gains: Samples, hop: int, fade: int) -> Samples:
        length = samples.shape[1]
        mono = np.empty(length, np.float32)
        before = self._gains if len(self._gains) == len(samples) else gains[0]
        changes = [0, *(np.flatnonzero((gains[1:] != gains[:-1]).any(axis=1)) + 1)]
        for first, end in zip(changes, [*(change * hop for change in changes[1:]), length], strict=True):
            part, out = samples[:, first * hop : end], mono[first * hop : end]
            # einsum, unlike a matrix product, wakes no BLAS threads to compete with the model.
            np.einsum("c,cn->n", gains[first], part, out=out)
            fading = part[:, :fade]
            ramp = np.linspace(1, 0, fading.shape[1], dtype=np.float32)
            out[:fade] += ramp * np.einsum("c,cn->n", before - gains[first], fading)
            before = gains[first]
        self._gains = before
        return mono


def _covariances(samples: Samples, frame: int) -> Values:
    """A matrix of channel against channel for each whole frame."""
    channels, length = samples.shape
    frames = samples[:, : length - length % frame].reshape(channels, -1, frame)
    centred = frames - frames.mean(axis=2, keepdims=True)
    products: Values = np.einsum("afn,bfn->fab", centred, centred).astype(np.float64)
    return products


def _gains(frames: Values, polarity: "_Polarity") -> Samples:
    """A gain for each hop and channel, which leaves the mix as loud as the loudest channel in it."""
    energies = np.einsum("fcc->fc", frames)
    quiet = max(1, round(len(frames) * _QUIET_SHARE))
    starts = np.arange(0, max(len(frames) - _FRAMES_PER_HOP // 2, 1), _FRAMES_PER_HOP)
    hops = np.add.reduceat(frames, starts) / np.diff(starts, append=len(frames))[:, None, None]
    # Hum that is in phase must not hide speech that is not. A tenth stays, so that a steady sound is judged too.
    background = frames[np.argsort(energies.sum(axis=1), kind="stable")[:quiet]].mean(axis=0)
    weights = _weights(energies, quiet)
    # In a film, dialogue has the centre to itself and the rest is music and effects.
    if len(weights) in _SURROUND and (energies.mean(axis=0) * weights**2).argmax() == _CENTRE:
        weights *= np.where(np.arange(len(weights)) == _CENTRE, 1, _AROUND_THE_CENTRE)
    gains = polarity.factors(hops - 0.9 * background) * weights
    loudest = (np.einsum("hcc->c", hops) * weights**2).max()
    mixed = np.einsum("ha,hab,hb->", gains, hops, gains)
    scale = np.sqrt(loudest / mixed) if mixed > _TINY else 0.0
    scaled: Samples = (gains * np.clip(scale, 1 / weights.sum(), 1)).astype(np.float32)
    return scaled


def _weights(energies: Values, quiet: int) -> Values:
    """Less weight for channels that hold only a steady sound while another holds more."""
    floor = np.sort(energies, axis=0)[:quiet].mean(axis=0)
    mean = energies.mean(axis=0)
    liveliness = (mean - floor) / (mean + _TINY)
    if liveliness.max() < _LIVELY / 2:
        return np.ones(len(mean))
    weights: Values = np.clip((liveliness / min(_LIVELY, liveliness.max())) ** 2, _LEAST_WEIGHT, 1)
    return weights


class _Polarity:
    """Decides, for each hop, how each channel joins the mix: as it is, inverted, or not at all."""

    def __init__(self, channels: int) -> None:
        self._opposed = np.zeros((channels, channels))  # for each pair, the recent share of sound that would cancel

    def factors(self, hops: Values) -> Values:
        levels = np.sqrt(np.abs(np.einsum("hcc->hc", hops)))
        scales = levels[:, :, None] * levels[:, None, :] + _TINY
        correlations = hops / scales
        opposed = (scales * (correlations < -_ALIKE)).sum(axis=0) / scales.sum(axis=0)
        self._opposed = np.maximum(opposed, self._opposed * _MEMORY)
        factors = np.ones(levels.shape)
        every = np.arange(len(hops))
        for channel in range(1, levels.shape[1]):
            partner = np.abs(correlations[:, channel, :channel]).argmax(axis=1)
            likeness = correlations[every, channel, partner]
            agreeing = np.where(likeness * factors[every, partner] < 0, -1, 1)
            factors[:, channel] = np.where(np.abs(likeness) > _ALIKE, agreeing, 1)
            rival = self._opposed[channel, :channel].argmax()
            if self._opposed[channel, rival] > _OPPOSED:
                # Inverted speech over music that is not: either sign cancels one of them, but each channel has both.
                ratio = levels[:, channel] / (levels[:, rival] + _TINY)
                unclear = (np.abs(correlations[:, channel, rival]) < _SAME) & (ratio > 0.5) & (ratio < 2)
                unclear &= np.abs(factors[:, rival]) == 1
                factors[unclear, channel] = 0
                factors[unclear, rival] *= 2
        return factors
