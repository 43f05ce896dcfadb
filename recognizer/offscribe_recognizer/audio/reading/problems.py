"""Moved."""

from offscribe_recognizer.audio.messages import Unreadable as Unreadable
from offscribe_recognizer.audio.messages import system_cause as system_cause
