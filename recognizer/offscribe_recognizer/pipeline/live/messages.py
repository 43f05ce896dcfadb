"""What live text refuses."""

from offscribe_recognizer.core.messages import Code


class LiveCode(Code):
    BAD_RATE = "rate must be a whole number from {lowest} to {highest}, not {rate!r}."
    NOT_AN_ARRAY = "A chunk must be an array of floats or integers: use numpy.frombuffer for bytes."
    BAD_CHANNELS = "A chunk has {channels} channels: give it as (samples, channels)."
    CHANNELS_CHANGED = "The chunks change from {before} to {after} channels: mix them."
    NO_TRACKS_OR_SPEAKERS = "Live text has no tracks or speaker labels: transcribe a recording for those."
