"""Hearing and seeing a recording."""
