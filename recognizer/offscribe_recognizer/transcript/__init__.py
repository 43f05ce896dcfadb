"""Timed text and the files made from it."""
