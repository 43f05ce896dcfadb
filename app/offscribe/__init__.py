"""Speech to text that never leaves your computer. The names here are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import (
    AudioError,
    DeviceError,
    DownloadError,
    ModelError,
    OffscribeError,
    OutputError,
    UsageError,
)
from offscribe_recognizer.core.options import Vocabulary
from offscribe_recognizer.pipeline.alignment.messages import AlignmentError
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.transcript.parts import Segment, TranscriptWarning, Word
from offscribe_recognizer.transcript.transcript import Transcript

if TYPE_CHECKING:
    from offscribe_recognizer.api import IncompleteError, Outcome, Recognizer

__all__ = [
    "AlignmentError",
    "AudioError",
    "Caption",
    "DeviceError",
    "DownloadError",
    "IncompleteError",
    "ModelError",
    "OffscribeError",
    "Outcome",
    "OutputError",
    "Recognizer",
    "Segment",
    "Transcript",
    "TranscriptWarning",
    "UsageError",
    "Vocabulary",
    "Word",
    "__version__",
]


def __getattr__(name: str) -> object:
    # The engine loads on first use, so that `python -m offscribe --help` answers at once.
    if name in __all__:
        return getattr(import_module("offscribe_recognizer.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
