"""What is reported about a script or subtitles."""

from offscribe_recognizer.core.errors import Code, OffscribeError

# The codes of a transcript's warnings
TEXT_NOT_SPOKEN = "text_not_spoken"
TEXT_UNCONFIRMED = "text_unconfirmed"
SPEECH_NOT_IN_TEXT = "speech_not_in_text"
CUES_MOVED = "cues_moved"
CUES_UNCHECKED = "cues_unchecked"


class AlignmentError(OffscribeError):
    """A script or subtitles that do not belong to the recording."""


class AlignCode(Code):
    NO_WORDS = "{name} has no words to time: check that it is the right file."
    NOT_WORD = "{path} is damaged, or is not a Word document: save it again as .docx or as plain text."
    NO_SPEECH = "No speech was found for {name}: check that this is the right recording and audio track."
    OTHER_SCRIPT = "{name} does not match the speech: check that it is this recording's text, in the language spoken."
    OTHER_SUBTITLES = "The cues of {name} do not fit the speech: check that they are this recording's subtitles."

    NOT_SPOKEN = "Line {line} has text that was not heard, and is left out: {text}"
    LINES_NOT_SPOKEN = "Lines {line} to {last} have text that was not heard, and is left out: {text}"
    UNCONFIRMED = "Line {line} has text that could not be made out, so check that it is said here: {text}"
    NOT_IN_TEXT = "This speech is not in the text: {text}"
    RATE_CHANGED = "The cues were made for another frame rate, and their times were multiplied by {rate:.4f}."
    MOVED_LATER = "Cues {first} to {last} were moved {seconds:.2f} s later."
    MOVED_EARLIER = "Cues {first} to {last} were moved {seconds:.2f} s earlier."
    CUT_OUT = "Cues {first} to {last} belong to a part that the recording lacks, and were squeezed in here: {text}"
    UNCHECKED = "There is too little to tell whether the cues are in sync, so they were left as they are."
