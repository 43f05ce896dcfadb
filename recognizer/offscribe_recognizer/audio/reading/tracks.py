"""Moved."""

from offscribe_recognizer.audio.tracks import AudioTrack as AudioTrack
from offscribe_recognizer.audio.tracks import choose_track as choose_track
