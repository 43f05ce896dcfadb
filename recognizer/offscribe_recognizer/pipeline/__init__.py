"""Recordings in, transcripts out: the one way through, for every face."""
