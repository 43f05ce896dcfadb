"""What capturing and saving sound report."""

from offscribe_recognizer.core.errors import Code, OffscribeError


class CaptureError(OffscribeError):
    """Sound that cannot be captured or saved."""


class CaptureCode(Code):
    TWO_MICROPHONES = "Only one microphone can be heard at a time, with or without --input computer."
    SEVERAL_MATCHES = "Several microphones match {name!r}: use one of {choices}."
    NO_MATCH = "No microphone matches {name!r}: use one of {choices}."
    TWO_OUTPUTS = "Only one output can be heard at a time: give --input computer once."
    SEVERAL_OUTPUTS_MATCH = "Several outputs match {name!r}: after 'computer:', use one of {choices}."
    NO_OUTPUT_MATCHES = "No output matches {name!r}: after 'computer:', use one of {choices}."

    NO_MICROPHONE = "No microphone was found. Plug one in and try again."
    MICROPHONE_MISSING = "The chosen microphone was not found. Plug it in, or choose another."
    MICROPHONE_REFUSED = (
        "The microphone “{name}” cannot be opened. Allow Offscribe to use it in the system's privacy settings, "
        "and close any program that keeps it to itself."
    )
    NO_LOOPBACK = "This system does not let programs record what it is playing."
    OUTPUT_MISSING = "The chosen speakers or headphones were not found. Connect them, or choose others."
    LOOPBACK_FAILED = (
        "What the computer is playing cannot be recorded. Check that speakers or headphones are connected "
        "and that sound plays."
    )

    SERVER_LOST = "The system's sound server has stopped. Start Offscribe again to use a microphone."
    MICROPHONE_DISCONNECTED = (
        "The microphone “{name}” was disconnected. What was said so far is kept. Plug it in again to go on."
    )
    SPEAKERS_DISCONNECTED = "The speakers were disconnected. What was said so far is kept. Connect them to go on."
    MICROPHONE_SILENT = "“{name}” is silent. Check that it is not muted and that Offscribe may use it."
    COMPUTER_SILENT = "The computer is playing nothing."

    SLEPT = "Nothing was recorded for {length}, while the computer slept or stood still."
    WAS_DISCONNECTED = "A sound device was disconnected for {length}."
    SECONDS = "{count} s"
    MINUTES = "{count} min"

    CANNOT_CREATE = "The recording cannot be saved in {folder}: {reason}."
    CANNOT_WRITE = "The recording stopped because it cannot be saved: {reason}."
    FILE_FULL = "The recording stopped at the largest size that a file can have."
