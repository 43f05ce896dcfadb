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
