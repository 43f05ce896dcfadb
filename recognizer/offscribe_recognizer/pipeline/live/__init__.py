"""Live text: chunks of sound in, partial and final captions out. This module is importable without NumPy."""

from dataclasses import dataclass

from offscribe_recognizer.transcript.parts import TranscriptWarning


@dataclass(frozen=True, kw_only=True)
class Caption:
    """The text of one utterance. Each replaces the partial one before it, and a final one never changes.

    A final caption is empty if its partial text turned out to be no speech, or if it has only a warning to give.
    """

    text: str
    start: float  # seconds since the first chunk
    end: float
    final: bool
    language: str | None = None
    behind: float = 0.0  # seconds of sound that are still waiting, if the machine cannot keep up
    warnings: tuple[TranscriptWarning, ...] = ()
