"""How a transcript is laid out for reading, and what a document is made from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.messages import TranscriptCode
from offscribe_recognizer.transcript.parts import SPEAKER, TranscriptData

Times = Literal["none", "paragraph"] | int  # a number is the seconds between two time stamps
Unit = Literal["paragraphs", "sentences"]
MAX_INTERVAL = 3600


@dataclass(frozen=True)
class DocumentStyle:
    """The library stores these by position, so new fields go at the end. None leaves a choice to the format."""

    times: Times | None = None
    unit: Unit | None = None
    speaker_names: bool = True
    pauses: bool = False
    line_numbers: bool = False
    heading: bool = False

    def __post_init__(self) -> None:
        if self.times not in (None, "none", "paragraph") and self.times not in range(1, MAX_INTERVAL + 1):
            raise UsageError(TranscriptCode.BAD_TIMES_CHOICE(highest=MAX_INTERVAL, value=self.times))


PLAIN_DOCUMENT = DocumentStyle()


@dataclass(frozen=True)
class Phrases:
    """What Offscribe itself writes into a transcript or a document. The window gives them in the user's language."""

    untitled: str = "Transcript"
    speaker: str = SPEAKER
    missing: str = "(Speech up to {0} could not be transcribed.)"
    choose_recording: str = "To listen, choose the recording:"
    date: Callable[[str], str] = str  # of a date such as 2026-03-01


ENGLISH_PHRASES = Phrases()


@dataclass(frozen=True)
class Chapter:
    """A transcript, and what a heading or a player needs to know of it."""

    transcript: TranscriptData
    title: str = ""
    date: str = ""
    recording: Path | None = None
    phrases: Phrases = ENGLISH_PHRASES


@dataclass(frozen=True)
class Document:
    chapters: tuple[Chapter, ...]
    style: DocumentStyle = PLAIN_DOCUMENT
    folder: Path | None = None  # where it is saved; links to recordings start there

    @property
    def has_headings(self) -> bool:
        return self.style.heading or len(self.chapters) > 1
