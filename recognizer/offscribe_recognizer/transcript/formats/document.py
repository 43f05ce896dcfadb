"""What the formats made for reading (Markdown and Word) say."""

from dataclasses import dataclass

from offscribe_recognizer.transcript.clock import clock_time
from offscribe_recognizer.transcript.paragraphs import make_paragraphs
from offscribe_recognizer.transcript.parts import SPEECH_FAILED
from offscribe_recognizer.transcript.text import one_line
from offscribe_recognizer.transcript.transcript import Transcript


@dataclass(frozen=True)
class Block:
    start: float
    speaker: str
    text: str
    is_note: bool = False  # ours, not speech


def blocks(transcript: Transcript) -> list[Block]:
    """The paragraphs, with a note wherever speech is missing, so that a gap is not read as silence."""
    found = [
        Block(paragraph.start, one_line(paragraph.speaker or ""), text)
        for paragraph in make_paragraphs(transcript.segments)
        if (text := paragraph.text)
    ]
    for warning in transcript.warnings:
        if warning.code == SPEECH_FAILED and warning.start is not None and warning.end is not None:
            note = f"(Speech up to {clock_time(warning.end)} could not be transcribed.)"
            found.append(Block(warning.start, "", note, is_note=True))
    return sorted(found, key=lambda block: block.start)
