"""How much GPU memory a model takes, and so how many windows fit beside it. Calculated, not measured."""

from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Dimensions

# The self-attention cache is copied at every step, so it starts small and grows for the few windows that need it.
SHORT_ROOM = 160
MOST_WINDOWS = 8

_RUNTIME_BYTES = 250 * 2**20
_VALUE_BYTES = {"fp16": 2, "fp32": 4}


def windows_that_fit(sizes: Dimensions, precision: str, memory: int) -> int:
    """A power of two, or 0 if the model itself does not fit."""
    spare = (memory - _RUNTIME_BYTES) // _VALUE_BYTES[precision] - _weights(sizes) - _encoder_work(sizes)
    return _power_of_two(min(spare // _window(sizes, beams=1), MOST_WINDOWS))


def windows_with_beams(sizes: Dimensions, windows: int, beams: int) -> int:
    """How many windows with this many beams take the memory of `windows` with one."""
    return _power_of_two(windows * _window(sizes, beams=1) // _window(sizes, beams)) or 1


def _weights(sizes: Dimensions) -> int:
    return (12 * sizes.encoder_layers + 16 * sizes.decoder_layers) * sizes.width**2 + sizes.vocabulary * sizes.width


def _encoder_work(sizes: Dimensions) -> int:
    return 3 * sizes.encoder_heads * SOUND_POSITIONS**2 + 16 * SOUND_POSITIONS * sizes.width


def _window(sizes: Dimensions, beams: int) -> int:
    per_token = 2 * sizes.decoder_layers * sizes.width
    caches = 2 * (SHORT_ROOM + sizes.text_positions) * per_token  # one to read and one to write, in both sizes
    alignment = sizes.text_positions // 2 * len(sizes.alignment_heads) * SOUND_POSITIONS
    return SOUND_POSITIONS * (per_token + 8 * sizes.width) + beams * (caches + alignment + 8 * sizes.vocabulary)


def _power_of_two(most: int) -> int:
    return 1 << most.bit_length() - 1 if most > 0 else 0
