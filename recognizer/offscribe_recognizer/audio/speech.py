"""Moved."""

from offscribe_recognizer.audio.vad import FRAME as FRAME
from offscribe_recognizer.audio.vad import FRAMES_A_SECOND as FRAMES_A_SECOND
from offscribe_recognizer.audio.vad import SpeechDetector as SpeechDetector
