"""Moved."""

from offscribe_recognizer.transcript.text import split_words as split_words
from offscribe_recognizer.transcript.text import text_of as text_of
from offscribe_recognizer.transcript.text import words_of as words_of
