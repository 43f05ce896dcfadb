"""The silence after a window's sound is all alike, so the encoder keeps only some of its positions.

Each of those is given the weight of the ones that it stands for, in the encoder's attention and in the decoder's.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Dimensions
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.kernels import PANEL

_MARGIN = 25  # positions of silence that are all kept: half a second
DOUBLINGS = 2  # of the rest, every fourth is kept. With every eighth, a lone word was sometimes said twice.


class Thinned(NamedTuple):
    positions: NDArray[np.int64]  # those that are kept
    sounding: int  # how many hold any sound
    dense: int  # how many stand only for themselves, in whole panels


def can_be_thinned(sizes: Dimensions) -> bool:
    """The sizes on which it has been seen to cost no words."""
    return sizes.up_to_small or sizes.is_turbo


def thin(features: Floats, sizes: Dimensions) -> Thinned:
    count, differ = features.shape[1] // 2, np.flatnonzero((features != features[:, -1:]).any(axis=0))
    sounding = int(differ[-1]) // 2 + 1 if differ.size else 0
    thins = can_be_thinned(sizes) and count == SOUND_POSITIONS  # a shortened window has too little silence as it is
    dense = -(-(sounding + _MARGIN if thins else count) // PANEL) * PANEL
    thinned = np.arange(dense + 2**DOUBLINGS // 2, count, 2**DOUBLINGS)
    return Thinned(np.concatenate([np.arange(min(dense, count)), thinned]), sounding, dense)
