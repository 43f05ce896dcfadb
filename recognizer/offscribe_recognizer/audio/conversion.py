"""From sound as it was recorded to even blocks of 16 kHz mono: mixing the channels, and resampling."""

from collections import deque
from collections.abc import Iterable, Iterator

import av
import numpy as np

from offscribe_recognizer.audio.sound import SoundChunk, SoundGap
from offscribe_recognizer.audio.speech_channels import SpeechChannels, Values
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

BLOCK_SAMPLES = 4 * SAMPLE_RATE
_SHORT_GAP = 1.0

# For mixing.
_FRAME_SECONDS = 1 / 32
_FRAMES_PER_HOP = 8
_FADE_SECONDS = 0.005
_QUIET_SHARE = 0.2
_ALIKE = 0.5  # correlation above which two channels carry the same sound
_SAME = 0.9
_OPPOSED = 0.05  # share of the sound that would cancel, above which a pair of channels counts as opposed
_OPPOSED_DECAY = 0.7  # of that share, from one chunk to the next
_LIVELY = 0.6  # share of a channel's energy that comes and goes, above which it has full weight
_LEAST_WEIGHT = 0.05
_TINY = 1e-60


def to_blocks(chunks: Iterable[SoundChunk | SoundGap], *, by_speech: bool = False) -> Iterator[Samples]:
    block, filled = np.empty(BLOCK_SAMPLES, np.float32), 0
    for samples in _convert(chunks, Mixer(by_speech=by_speech)):
        while len(samples):
            taken = min(len(samples), BLOCK_SAMPLES - filled)
            block[filled : filled + taken] = samples[:taken]
            samples, filled = samples[taken:], filled + taken
            if filled == BLOCK_SAMPLES:
                yield block
                block, filled = np.empty(BLOCK_SAMPLES, np.float32), 0
    if filled:
        yield block[:filled]


def to_channel_blocks(chunks: Iterable[SoundChunk | SoundGap], channels: int) -> Iterator[Samples]:
    source = iter(chunks)
    waiting: list[deque[SoundChunk | SoundGap]] = [deque() for _ in range(channels)]

    def one_channel(channel: int) -> Iterator[SoundChunk | SoundGap]:
        """Not itertools.tee, which frees what it holds only dozens of chunks at a time."""
        while True:
            if not waiting[channel]:
                if (chunk := next(source, None)) is None:
                    return
                for row, queue in enumerate(waiting):
                    queue.append(_channel_of(chunk, row))
            yield waiting[channel].popleft()

    return map(np.stack, zip(*(to_blocks(one_channel(channel)) for channel in range(channels)), strict=True))


def _channel_of(chunk: SoundChunk | SoundGap, row: int) -> SoundChunk | SoundGap:
    """Silence where the recording has fewer channels than it began with."""
    if isinstance(chunk, SoundGap):
        return chunk
    samples = chunk.samples
    return SoundChunk(samples[row : row + 1] if row < len(samples) else np.zeros_like(samples[:1]), chunk.rate)


def _convert(chunks: Iterable[SoundChunk | SoundGap], mixer: "Mixer") -> Iterator[Samples]:
    resampler = Resampler(SAMPLE_RATE)
    for chunk in chunks:
        if isinstance(chunk, SoundChunk):
            if chunk.rate != resampler.rate:
                yield from resampler.finish()
                resampler = Resampler(chunk.rate)
            yield from resampler.push(mixer.mix(chunk.samples, chunk.rate))
        elif chunk.seconds <= _SHORT_GAP:
            yield from resampler.push(np.zeros(round(chunk.seconds * resampler.rate), np.float32))
        else:
            yield from resampler.finish()
            resampler = Resampler(SAMPLE_RATE)
            yield np.broadcast_to(np.float32(0), round(chunk.seconds * SAMPLE_RATE))
    yield from resampler.finish()


class Resampler:
    def __init__(self, rate: int, target: int = SAMPLE_RATE) -> None:
        self.rate, self._target = rate, target
        self._resampler = av.AudioResampler("flt", "mono", target, threads=1)
        self._samples_in = self._samples_out = 0

    def push(self, samples: Samples) -> Iterator[Samples]:
        if self.rate == self._target:
            yield samples
        elif len(samples):
            self._samples_in += len(samples)
            for resampled in self._resample(samples):
                self._samples_out += len(resampled)
                yield resampled

    def finish(self) -> Iterator[Samples]:
        """The end of the sound, pushed out of the filter with silence, to the exact length."""
        missing = round(self._samples_in * self._target / self.rate) - self._samples_out
        if missing > 0:
            yield np.concatenate(self._resample(np.zeros(self.rate // 8, np.float32)))[:missing]

    def _resample(self, samples: Samples) -> list[Samples]:
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], "flt", "mono")
        frame.rate = self.rate
        return [np.asarray(out.to_ndarray()[0], np.float32) for out in self._resampler.resample(frame)]


class Mixer:
    """Mixes any channels to one without losing the speech in them.

    A plain mean cancels channels of opposite polarity, and buries one live channel under the hum and hiss of many idle
    ones. So each channel gets a sign, which can change four times a second, and a weight. No channel is left out for
    its label: field recorders label their inputs as loudspeakers, so a voice can be even in the subwoofer's.
    `by_speech` also detects speech in each channel, which needs chunks of some seconds.
    """

    def __init__(self, *, by_speech: bool = False) -> None:
        self._speech = SpeechChannels() if by_speech else None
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
        frames = _covariances(samples, frame)
        quiet = max(1, round(len(frames) * _QUIET_SHARE))
        weights = _weights(np.einsum("fcc->fc", frames), quiet)
        if self._speech:
            weights = self._speech.weights(samples, rate, frames, weights)
        return self._apply(samples, _gains(frames, quiet, weights, self._polarity), hop, round(rate * _FADE_SECONDS))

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


def _gains(frames: Values, quiet: int, weights: Values, polarity: "_Polarity") -> Samples:
    """A gain for each hop and channel, which leaves the mix as loud as the loudest channel in it."""
    energies = np.einsum("fcc->fc", frames)
    starts = np.arange(0, max(len(frames) - _FRAMES_PER_HOP // 2, 1), _FRAMES_PER_HOP)
    hops = np.add.reduceat(frames, starts) / np.diff(starts, append=len(frames))[:, None, None]
    # Hum that is in phase must not hide speech that is not. A tenth stays, so that a steady sound is judged too.
    background = frames[np.argsort(energies.sum(axis=1), kind="stable")[:quiet]].mean(axis=0)
    gains = polarity.factors(hops - 0.9 * background) * weights
    loudest = (np.einsum("hcc->c", hops) * weights**2).max()
    mixed = np.einsum("ha,hab,hb->", gains, hops, gains)
    scale = np.sqrt(loudest / mixed) if mixed > _TINY else 0.0
    scaled: Samples = (gains * np.clip(scale, min(1 / weights.sum(), 1), 1)).astype(np.float32)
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
        self._opposed = np.maximum(opposed, self._opposed * _OPPOSED_DECAY)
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
