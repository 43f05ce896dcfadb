"""Moved."""

from offscribe_recognizer.audio.conversion import Mixer as Mixer
