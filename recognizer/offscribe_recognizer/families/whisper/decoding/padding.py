"""How much silence follows a window's sound. With too little, the decoder cannot hear the end, and loops."""

from offscribe_recognizer.families.whisper.checkpoint import Dimensions

FRAME_SAMPLES = 160
# The window lengths, in frames, that every device shares. A GPU needs a graph for each.
LADDER = (500, 1000, 1500, 2000, 3000)
FULL = LADDER[-1]


def default_tail(dimensions: Dimensions) -> int:
    return 1000 if dimensions.up_to_small else FULL


def padded_frames(samples: int, tail: int) -> int:
    needed = -(-samples // FRAME_SAMPLES) + tail
    return next((frames for frames in LADDER if frames >= needed), FULL)


def more_padding(frames: int) -> int:
    """At least twice the length, so that a retry is a real change and there are few of them."""
    return next((longer for longer in LADDER if longer >= 2 * frames), FULL)
