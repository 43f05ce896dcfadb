"""Signs that the decoder is going round in circles."""

import zlib
from collections.abc import Sequence

_LONGEST_CYCLE = 48


def is_stuck(tokens: Sequence[int]) -> bool:
    """The tail is one cycle, many times over. Stopping there saves decoding to the limit."""
    return len(tokens) % 8 == 0 and any(
        _cycles(tokens, len(tokens), period) >= max(5, 40 // period)
        for period in range(1, min(_LONGEST_CYCLE, len(tokens) // 5) + 1)
    )


def first_repeat(tokens: Sequence[int]) -> int | None:
    """Where the text starts to repeat itself more than speech usually does: a phrase thrice, or a word many times."""
    for period in range(1, min(_LONGEST_CYCLE, len(tokens) // 2) + 1):
        needed, run = max(10, 2 * period if period < 8 else period), 0
        for at in range(period, len(tokens)):
            run = run + 1 if tokens[at] == tokens[at - period] else 0
            if run >= needed:
                return at + 1 - run
    return None


def compression_ratio(text: str) -> float:
    encoded = text.encode()
    return len(encoded) / len(zlib.compress(encoded))


def _cycles(tokens: Sequence[int], end: int, period: int) -> int:
    at = end - 1
    while at >= period and tokens[at] == tokens[at - period]:
        at -= 1
    return (end - 1 - at) // period + 1
