"""Transcripts that need no model."""

import hashlib
from pathlib import Path

from offscribe_app.library import Recipe
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.parts import ModelIdentity, Segment, Word
from offscribe_recognizer.transcript.transcript import Transcript

RECIPE = Recipe("tiny", Options(language="en"))


def segment(text, start=0.0, number=0):
    """A word a second. A bar divides words that have no space between them."""
    parts = text.split("|") if "|" in text else [f" {word}" for word in text.split()]
    words = tuple(Word(word, start + i, start + i + 0.9, 0.9) for i, word in enumerate(parts))
    return Segment(number, start, words[-1].end, "".join(parts), words, None, 0.0, -0.2, 1.1, 0.01)


def transcript(*texts, warnings=()):
    """A segment every 20 seconds."""
    return Transcript(
        segments=tuple(segment(text, 20.0 * i, i) for i, text in enumerate(texts)),
        language="en",
        duration=20.0 * len(texts),
        model=ModelIdentity("tiny", "r1"),
        options=RECIPE.options,
        devices=("cpu",),
        warnings=warnings,
    )


def keep(library, name, *texts, recipe=RECIPE, warnings=()):
    fingerprint = hashlib.sha256(Path(name).name.encode()).hexdigest()
    return library.transcripts.add(fingerprint, Path(name), recipe, transcript(*texts, warnings=warnings))
