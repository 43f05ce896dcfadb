"""The problems that transcripts, their files and vocabularies can have."""

from offscribe_recognizer.core.errors import Code


class TranscriptCode(Code):
    UNKNOWN_FORMAT = "Unknown format {format!r}: use {others} or {last}."
    UNKNOWN_SUFFIX = "{path} names no format: end it with {suffixes}, or pass format=."
    BAD_LINE_LIMIT = "{name} must be a whole number from 1 to {highest}, not {value!r}."
    BAD_MAX_DURATION = "max_duration must be from 0.5 to {highest:g} seconds, not {value!r}."
    BAD_MIN_DURATION = "min_duration must be from 0 to {highest:g} seconds (max_duration), not {value!r}."
    BAD_READING_SPEED = "max_reading_speed must be from 1 to {highest:g} characters a second, not {value!r}."
    BAD_GAP = "min_gap must be from 0 to {highest:g} seconds, not {value!r}."

    BAD_TIMES_CHOICE = "times must be none, paragraph, or seconds from 1 to {highest}, not {value!r}."

    BAD_CUE_TIMES = "A subtitle must start before it ends, and not before the recording."
    BAD_SPLIT = "A segment can be split only between two pieces of its text."
    BAD_TIMES = "A segment must start before it ends, and stay between its neighbours."

    TARGET_NOT_A_FILE = "{path} is a folder or a device: give the name of a file."
    TARGET_MAY_BE_RECORDING = "{path} may be a recording, and is never replaced: choose another name."
    TARGET_EXISTS = "{path} exists and holds other text: choose another name, or pass overwrite=True."
    CANNOT_WRITE = "{path} cannot be written ({cause}): free it, or choose another place."

    IN_FILE = "{path}: {problem}"
    NOT_JSON = "{path} is not JSON ({cause}): load a transcript that was saved as json."
    NO_FORMAT_VERSION = "This is not an Offscribe transcript: it has no format_version."
    NEWER_FORMAT = (
        "This transcript has format version {version}, and this Offscribe reads up to {supported}: update Offscribe."
    )
    DAMAGED = "This transcript is damaged ({cause}): write it again."
    FIELD_MISSING = '"{name}" is missing'
    FIELD_NOT_A_NUMBER = '"{name}" is not a number'
    FIELD_NOT_TEXT = '"{name}" is not text'
    SEGMENT_BACKWARDS = "segment {id} ends before it starts"
    WORDS_DIFFER = (
        '{path}: in segment {id}, "words" and "text" differ. The text was kept: to change a word, change it in "text".'
    )

    NOT_SUBTITLES = (
        "{path} is not SRT, WebVTT or ASS subtitles, or an Offscribe transcript in JSON: choose one of those."
    )
    NO_CUES = "{path} holds no subtitles: check that it is the right file."
    CUE_DAMAGED = "{path}, line {line}: a subtitle's times cannot be read, so it was left out. Correct that line."
    CUE_BACKWARDS = "{path}, line {line}: a subtitle ends before it starts, so it was left out. Correct its times."
    CUE_TOO_LONG = "{path}, line {line}: a subtitle has more than {limit} characters, so it was left out. Split it."
    MORE_CUES_DAMAGED = "{path}: {count} more subtitles could not be read, and were left out."


class VocabularyCode(Code):
    IN_FILE = "The vocabulary {path} {problem}"
    IN_TEXT = "The vocabulary {problem}"

    # The rest are the `problem` of those two.
    TOO_LARGE = "is larger than {megabytes} MB: keep only names, terms and corrections."
    STRUCTURED = "is JSON or a web page: write one term, or one heard => wanted, a line."
    AT_LINE = "(line {number}) {problem}"
    BACKWARD_ARROW = "has an arrow that points back: write heard => wanted."
    SEVERAL_ARROWS = "has more than one arrow: write one heard => wanted a line."
    EMPTY_SIDE = "lacks the text on one side of its arrow: write heard => wanted."
    OPEN_QUOTE = "opens a quote and does not close it: close it on the same line."
    CONFLICT = "corrects {heard!r} to {wanted!r}, but line {earlier} to {other!r}: keep one."
    LIST_WITH_CORRECTION = "mixes a list with a correction: give each its own line, or put quotes around a comma."
    UNNAMED_COLUMNS = (
        "has two columns, which could be two terms or a correction: write {first} => {second}, "
        "or head the columns heard and wanted, or put each term on its own line."
    )
    EXTRA_CELLS = "has more cells than the header: put quotes around a cell that holds a separator."
    LONG_ENTRY = "has an entry of more than {limit} characters: put each term on its own line."
