"""Moved."""

from offscribe_recognizer.transcript.segments import segmenter_for as segmenter_for
