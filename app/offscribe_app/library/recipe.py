"""Moved."""

from offscribe_app.library import Recipe

__all__ = ["Recipe"]
