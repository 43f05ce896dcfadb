"""Moved."""

from offscribe_recognizer.audio.conversion import Resampler as Resampler
