"""Speech to try a set-up on, and how far two readings of it are apart."""

from collections.abc import Generator, Iterable, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.audio.reading import open_recording
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.windows import Piece, Samples, Window
from offscribe_recognizer.transcript.parts import WindowResult

Reading = tuple[tuple[str, ...], ...]  # the words of each window

SAMPLE_TEXT = (
    "Welcome to this short recording. Everything you say stays on your own computer. "
    "Drop a file on the window and read the text a moment later."
)


def sample_window() -> Window:
    samples = _shipped("sample.ogg")
    return Window(0, samples, (Piece(0, len(samples)),), ((0, len(samples)),))


def windows_of(recording: Path | None) -> Generator[Window, None, None]:
    """Without a recording, the shipped speech over and over, which the cuts divide differently each time."""
    if recording is None:
        yield from _cut(cycle([_shipped("reading.ogg"), _shipped("sample.ogg")]))
    else:
        with open_recording(recording) as opened:
            yield from _cut(opened.blocks())


def reading_of(results: Iterable[WindowResult]) -> Reading:
    return tuple(tuple(word.word for word in result.words) for result in results)


def word_error(reference: Reading, other: Reading) -> float:
    """In points, ignoring case and punctuation."""
    pairs = [(_letters(first), _letters(second)) for first, second in zip(reference, other, strict=True)]
    return 100 * sum(_edits(*pair) for pair in pairs) / max(1, sum(len(first) for first, _ in pairs))


def _shipped(name: str) -> Samples:
    samples: Samples = soundfile.read(asset(name), dtype="float32")[0]
    return samples


def _cut(blocks: Iterable[Samples]) -> Generator[Window, None, None]:
    cutter = WindowCutter()
    for block in blocks:
        yield from cutter.push(block)
    yield from cutter.finish()


def _letters(words: Sequence[str]) -> list[str]:
    return list(filter(None, ("".join(filter(str.isalnum, word.casefold())) for word in words)))


def _edits(first: Sequence[str], second: Sequence[str]) -> int:
    places = np.arange(len(second) + 1)
    row, others = places, np.array(second, object)
    for word in first:
        row = np.append(row[0] + 1, np.minimum(row[1:] + 1, row[:-1] + (others != word)))
        row = np.minimum.accumulate(row - places) + places  # insertions
    return int(row[-1])
