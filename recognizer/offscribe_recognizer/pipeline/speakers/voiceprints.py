"""A voice's embedding as short text, so that it can be stored with its window."""

from base64 import b64decode, b64encode

import numpy as np
from numpy.typing import NDArray


def pack(embedding: NDArray[np.float32]) -> str:
    """Only the direction counts, and a byte for each number keeps that."""
    peak = float(np.abs(embedding).max(initial=0))
    if not 0 < peak < np.inf:
        return ""
    return b64encode(np.round(embedding * (127 / peak)).astype(np.int8).tobytes()).decode()


def unpack(voiceprint: str) -> NDArray[np.float32]:
    """Of length 1."""
    vector = np.frombuffer(b64decode(voiceprint), np.int8).astype(np.float32)
    vector /= np.sqrt(np.square(vector).sum())
    return vector
