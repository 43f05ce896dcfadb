"""Moved."""

from offscribe_recognizer.audio.ffmpeg import FfmpegDecoder as FfmpegDecoder
