"""Speech to try a set-up on, and the word error between two transcriptions of it."""

from collections.abc import Generator, Iterable, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from offscribe_recognizer.audio.cutting import WindowCutter, cut_windows
from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.windows import Piece, Samples, Window
from offscribe_recognizer.transcript.parts import WindowResult

WindowWords = tuple[tuple[str, ...], ...]  # the words of each window

SAMPLE_TEXT = (
    "Welcome to this short recording. Everything you say stays on your own computer. "
    "Drop a file on the window and read the text a moment later."
)


def sample_window() -> Window:
    samples = _read_asset("sample.ogg")
    return Window(0, samples, (Piece(0, len(samples)),), ((0, len(samples)),))


def speech_windows(recording: Path | None, longest: float) -> Generator[Window, None, None]:
    """Without a recording, the shipped speech over and over, which the cuts divide differently each time."""
    cutter = WindowCutter(longest=longest)
    if recording is None:
        yield from cut_windows(cycle([_read_asset("reading.ogg"), _read_asset("sample.ogg")]), cutter)
    else:
        with open_recording(recording) as opened:
            yield from cut_windows(opened.blocks(), cutter)


def words_of(results: Iterable[WindowResult]) -> WindowWords:
    return tuple(tuple(word.word for word in result.words) for result in results)


def word_error(reference: WindowWords, other: WindowWords) -> float:
    """In points, ignoring case and punctuation."""
    pairs = [(_normalised(first), _normalised(second)) for first, second in zip(reference, other, strict=True)]
    return 100 * sum(_edit_distance(*pair) for pair in pairs) / max(1, sum(len(first) for first, _ in pairs))


def _read_asset(name: str) -> Samples:
    samples: Samples = soundfile.read(asset(name), dtype="float32")[0]
    return samples


def _normalised(words: Sequence[str]) -> list[str]:
    return list(filter(None, ("".join(filter(str.isalnum, word.casefold())) for word in words)))


def _edit_distance(first: Sequence[str], second: Sequence[str]) -> int:
    places = np.arange(len(second) + 1)
    row, others = places, np.array(second, object)
    for word in first:
        row = np.append(row[0] + 1, np.minimum(row[1:] + 1, row[:-1] + (others != word)))
        row = np.minimum.accumulate(row - places) + places  # insertions
    return int(row[-1])
