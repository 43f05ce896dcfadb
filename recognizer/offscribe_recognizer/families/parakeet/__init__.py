"""NVIDIA's Parakeet TDT: a FastConformer encoder, and a transducer that gives each token a duration."""

from offscribe_recognizer.families.parakeet.model import open_model

__all__ = ["open_model"]
