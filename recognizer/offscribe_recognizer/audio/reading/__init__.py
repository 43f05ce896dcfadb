"""Moved."""

from offscribe_recognizer.audio.recording import Recording as Recording
from offscribe_recognizer.audio.recording import list_tracks as list_tracks
from offscribe_recognizer.audio.recording import open_recording as open_recording
