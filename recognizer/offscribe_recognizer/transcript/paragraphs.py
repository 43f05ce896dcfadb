"""Moved."""

from offscribe_recognizer.transcript.segments import make_paragraphs as make_paragraphs
from offscribe_recognizer.transcript.segments import starts_paragraph as starts_paragraph
