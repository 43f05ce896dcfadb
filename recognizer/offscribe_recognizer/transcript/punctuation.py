"""Moved."""

from offscribe_recognizer.transcript.breaks import ends_sentence as ends_sentence
