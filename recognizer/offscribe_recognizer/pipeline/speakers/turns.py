"""Finds a window's turns: where one voice takes over from another, and a voiceprint of each stretch between."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.audio.level import levelled
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples, Window
from offscribe_recognizer.transcript.parts import Turn

Flags = NDArray[np.bool_]

_FRAME = SAMPLE_RATE // 100  # lengths below are in these frames
_VIEW = 1000  # what the segmentation model takes at once
_LONGEST_HOP = 700
_SHARED = 30  # speech that two views must have in common to be of one voice
_PAUSE = 25  # ends a turn
_SHORTEST, _LONGEST = 12, 500  # a long turn is cut, in case the model missed a change within it
_ENOUGH_FOR_A_PRINT = 30


class SpeakerNetworks(Protocol):
    def activity(self, samples: Samples) -> Iterable[tuple[float, float, int]]:
        """(start, end, voice) in at most ten seconds. The voices' numbers mean nothing outside them."""

    def embed(self, samples: Samples) -> NDArray[np.float32]: ...


def find_turns(window: Window, networks: SpeakerNetworks) -> tuple[Turn, ...]:
    count = len(window.samples) // _FRAME
    if count < _SHORTEST:
        return ()
    frames = levelled(window.samples)[: count * _FRAME].reshape(count, _FRAME)
    threads = _threads(frames, networks)
    alone = threads.sum(axis=0) == 1
    loudness = np.convolve(np.square(frames).sum(axis=1), np.ones(_SHORTEST), "same")
    turns = []
    for offset, first_frame, last_frame in _pieces(window):
        for thread, active in enumerate(threads):
            for first, last in _stretches(active, first_frame, last_frame, loudness):
                clear = frames[first:last][alone[first:last]]
                voiceprint = pack_voiceprint(networks.embed(clear.ravel())) if len(clear) >= _ENOUGH_FOR_A_PRINT else ""
                start, end = (round((offset + frame * _FRAME) / SAMPLE_RATE, 2) for frame in (first, last))
                turns.append(Turn(start, end, thread, len(clear) * _FRAME / SAMPLE_RATE, voiceprint))
    return tuple(sorted(turns, key=lambda turn: turn.start))


def _threads(frames: Samples, networks: SpeakerNetworks) -> Flags:
    """Who speaks in each frame, a row for each voice. Views overlap, and each decides the frames near its middle."""
    spare = max(len(frames) - _VIEW, 0)
    starts = np.linspace(0, spare, -(-spare // _LONGEST_HOP) + 1).astype(int).tolist()
    threads: list[Flags] = []
    for before, start in pairwise([-_VIEW, *starts]):
        voices = _voices(frames, start, networks)
        seam = (start + before + _VIEW) // 2
        common = {(v, t): int((voices[v] & thread).sum()) for v in voices for t, thread in enumerate(threads)}
        followed: dict[int, int] = {}
        for voice, thread in sorted(common, key=common.__getitem__, reverse=True):
            if common[voice, thread] >= _SHARED and voice not in followed and thread not in followed.values():
                followed[voice] = thread
        for row in threads:
            row[seam:] = False
        for voice, active in voices.items():
            if voice not in followed:
                threads.append(np.zeros(len(frames), bool))
            threads[followed.get(voice, -1)][seam:] = active[seam:]
    return np.array(threads, bool).reshape(-1, len(frames))


def _voices(frames: Samples, start: int, networks: SpeakerNetworks) -> dict[int, Flags]:
    voices: dict[int, Flags] = {}
    for begin, end, voice in networks.activity(frames[start : start + _VIEW].ravel()):
        first, last = (start + min(round(time * SAMPLE_RATE / _FRAME), _VIEW) for time in (begin, end))
        voices.setdefault(voice, np.zeros(len(frames), bool))[first:last] = True
    return voices


def _pieces(window: Window) -> Iterator[tuple[int, int, int]]:
    """For each piece, what turns a sample of the window into one of the recording, and its frames."""
    position = 0
    for piece in window.pieces:
        yield piece.start - position, -(-position // _FRAME), (position + piece.length) // _FRAME
        position += piece.length


def _stretches(active: Flags, first: int, last: int, loudness: NDArray[np.floating]) -> Iterator[tuple[int, int]]:
    speaking = first + np.flatnonzero(active[first:last])
    for run in np.split(speaking, np.flatnonzero(np.diff(speaking) > _PAUSE) + 1):
        if len(run) >= _SHORTEST:
            yield from _bounded(int(run[0]), int(run[-1]) + 1, loudness)


def _bounded(first: int, last: int, loudness: NDArray[np.floating]) -> list[tuple[int, int]]:
    if last - first <= _LONGEST:
        return [(first, last)]
    margin = _LONGEST // 3
    cut = first + margin + int(loudness[first + margin : last - margin].argmin())
    return _bounded(first, cut, loudness) + _bounded(cut, last, loudness)


def pack_voiceprint(embedding: NDArray[np.float32]) -> str:
    """An embedding as short text, to store with its window. Only its direction counts, so a byte a number will do."""
    peak = float(np.abs(embedding).max(initial=0))
    if not 0 < peak < np.inf:
        return ""
    return b64encode(np.round(embedding * (127 / peak)).astype(np.int8).tobytes()).decode()


def unpack_voiceprint(voiceprint: str) -> NDArray[np.float32]:
    """Of length 1."""
    vector = np.frombuffer(b64decode(voiceprint), np.int8).astype(np.float32)
    vector /= np.sqrt(np.square(vector).sum())
    return vector
