"""Dictation into any program. `service` runs it; this module and `remote` are light enough for `--toggle`."""

from enum import Enum, auto

from offscribe_recognizer.core.errors import Code


class DictationState(Enum):
    IDLE = auto()
    OPENING = auto()  # the microphone is open, and no sound has come from it yet
    LISTENING = auto()
    FINISHING = auto()


class DictationCode(Code):
    ALREADY_RUNNING = "Dictation is already on in another Offscribe. Turn it off there first."
    NOT_RUNNING = "Dictation is not on. Turn it on in the window, or run 'offscribe dictate'."
    SAME_KEYS = "Dictating and repeating need different keys."
    NOTHING_TO_REPEAT = "Nothing has been dictated yet."
    NOTHING_HEARD = "No speech was heard."
    PART_MISSING = "Some of the speech could not be transcribed."
    TOO_LONG = "The dictation was stopped after {minutes} minutes."
    CANNOT_START = "Dictation cannot start, because {folder} cannot be written: {reason}."
