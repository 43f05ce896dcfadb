"""Moved."""

from offscribe_app.library import library_file

__all__ = ["library_file"]
