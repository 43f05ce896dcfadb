"""Whisper, from a Hugging Face checkpoint or a folder in sherpa-onnx's layout."""

from offscribe_recognizer.families.whisper.model import open_model

__all__ = ["open_model"]
