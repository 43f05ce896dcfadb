"""The one vocabulary for problems: a code and its facts, which each interface puts into its own words."""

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
    LANGUAGE_TYPE = "language must be a code or an English name, not a {type}."
    PROMPT_TYPE = "initial_prompt must be a string, not a {type}."
    VOCABULARY_TYPE = "vocabulary must be a Vocabulary(terms=..., corrections=...), not a {type}."
    VOCABULARY_CONTENT = "A Vocabulary takes strings as terms, and (heard, wanted) pairs as corrections."
