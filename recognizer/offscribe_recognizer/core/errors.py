"""The one vocabulary for problems: messages, which each interface words for itself, and errors that carry one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum


class Code(Enum):
    """Base of each package's list of what it can report. A value is the English line, as a `str.format` template.

    Calling a member makes its message: `ModelCode.DAMAGED(file=name)`. The English line is what programs, logs and the
    command line get, so it may name a flag.
    """

    def __call__(self, **params: object) -> "Message":
        return Message(self, params)


@dataclass(frozen=True)
class Message:
    """A param is a name, path, number or another message, and never a phrase, which could not be translated."""

    code: Code
    params: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return str(self.code.value).format_map(self.params)


class CoreCode(Code):
    VERBATIM = "{text}"  # words that are not ours, or that were stored
    CANCELLED = "Cancelled."

    UNKNOWN_LANGUAGE = "Unknown language {language!r}: give a code or an English name, such as de or German."
    UNKNOWN_DEVICE = "Unknown device {device!r}: use auto, cpu, directml[:N], cuda[:N] or webgpu."
    UNKNOWN_CHOICE = "Unknown {option} {value!r}: use {choices} or {last}."
    OUT_OF_RANGE = "{option} must be a whole number from {lowest} to {highest}, not {value!r}."
    BAD_SPEAKERS = "speakers must be auto, channels or a number from 1 to {most}, not {value!r}."
    BAD_TEMPERATURE = "temperature must be a number from 0 to 1, not {value!r}."
    BAD_CLIPS = "clip_timestamps must be seconds in rising order, as start,end,start,end, not {value!r}."
    LANGUAGE_TYPE = "language must be a code or an English name, not a {type}."
    PROMPT_TYPE = "initial_prompt must be a string, not a {type}."
    VOCABULARY_TYPE = "vocabulary must be a Vocabulary(terms=..., corrections=...), not a {type}."
    VOCABULARY_CONTENT = "A Vocabulary takes strings as terms, and (heard, wanted) pairs as corrections."


class OffscribeError(Exception):
    """Base of all our errors. `message` has the facts, and `str` is one line: the cause, then the remedy."""

    def __init__(self, message: Message | str = "", *details: object) -> None:
        super().__init__(str(message), *details)
        self.message = message if isinstance(message, Message) else CoreCode.VERBATIM(text=message)


class UsageError(OffscribeError, ValueError):
    """An option, or a combination of options, that cannot work."""


class AudioError(OffscribeError):
    """A recording that cannot be read. The message starts with the file's name."""


class ModelError(OffscribeError):
    """A model that cannot be found, read or prepared."""


class DownloadError(ModelError):
    """A model that cannot be fetched."""


class DeviceError(OffscribeError):
    """A device that is not there or cannot run the model."""


class OutputError(OffscribeError):
    """A transcript that cannot be written."""


class Cancelled(OffscribeError):
    """The caller asked to stop."""

    def __init__(self, message: Message | str | None = None) -> None:
        super().__init__(message or CoreCode.CANCELLED())
