"""Which channels of a recording hold its speech, so that louder music in the others cannot bury it."""

import av
import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

Values = NDArray[np.float64]

_ALIKE = 0.7  # correlation above which one channel is judged for both
_INAUDIBLE = 1e-5  # share of the loudest channel's energy
_MOST_JUDGED = 8
_SURE, _SPEECH_FRAMES = 0.9, 3  # music often reaches a probability of a half, but rarely this
_BELOW_SPEECH = 0.05  # the level that a channel without speech may have, beside the one with it
_LEAST_WEIGHT = 0.01
_HELD_CHUNKS = 4  # a sentence may start in a chunk's last moment, too late to be detected there
_SURROUND, _CENTRE, _AROUND_THE_CENTRE = (6, 8), 2, 0.5
_TINY = 1e-60


class SpeechChannels:
    """Takes a recording's chunks in order."""

    def __init__(self) -> None:
        self._held: list[Values] = []

    def weights(self, samples: Samples, rate: int, frames: Values, weights: Values) -> Values:
        """`weights`, but less for channels without speech while another has it. `frames` are the covariances."""
        covariance = frames.mean(axis=0)
        energies = np.diag(covariance)
        likeness = np.abs(covariance) / np.sqrt(np.outer(energies, energies) + _TINY)
        weighted = energies * weights**2
        audible = [channel for channel in np.argsort(-weighted) if energies[channel] > _INAUDIBLE * weighted.max()]
        judges = {channel: next(one for one in audible if likeness[channel, one] > _ALIKE) for channel in audible}
        judged = list(dict.fromkeys(judges.values()))[:_MOST_JUDGED]
        if len(judged) < 2:  # ordinary stereo costs nothing
            return weights
        verdicts = {channel: _has_speech(samples[channel], rate) for channel in judged}
        speaking = [channel for channel, judge in judges.items() if verdicts.get(judge)]
        if not speaking:
            held = self._held.pop() if self._held else weights
            return np.minimum(held, weights) if len(held) == len(weights) else weights
        limits = np.ones(len(weights))
        # In a film, dialogue has the centre to itself, and the rest adds music and effects to it.
        if len(weights) in _SURROUND and _CENTRE in speaking:
            limits[np.arange(len(weights)) != _CENTRE] = _AROUND_THE_CENTRE
        # By the median, so that a short word which went undetected in a quiet channel is kept.
        others = [channel for channel, judge in judges.items() if verdicts.get(judge) is False]
        usual = np.median(np.einsum("fcc->fc", frames), axis=0)[others] + _TINY
        allowed = _BELOW_SPEECH * np.sqrt(energies[speaking].max() / usual)
        limits[others] = np.clip(allowed, _LEAST_WEIGHT, limits[others])
        self._held = [limits] * _HELD_CHUNKS
        return np.where(np.isin(range(len(weights)), speaking), limits, np.minimum(limits, weights))


def _has_speech(samples: Samples, rate: int) -> bool:
    from offscribe_recognizer.audio.vad import FRAME, SpeechDetector  # most recordings are read without it

    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], "flt", "mono")
    frame.rate = rate
    resampled = av.AudioResampler("flt", "mono", SAMPLE_RATE, threads=1).resample(frame)
    sound = np.concatenate([np.zeros(0, np.float32), *(part.to_ndarray()[0] for part in resampled)])
    frames = sound[: len(sound) - len(sound) % FRAME].reshape(-1, FRAME)
    return bool((SpeechDetector().probabilities(frames) > _SURE).sum() >= _SPEECH_FRAMES)
