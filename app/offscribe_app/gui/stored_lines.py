"""The message behind an English line. The library and JSON keep only the line, and the window words it anew."""

import re
from functools import cache, lru_cache
from string import Formatter

from offscribe_app.platform.messages import CaptureCode
from offscribe_recognizer.core.errors import Code, Message
from offscribe_recognizer.pipeline.alignment.messages import AlignCode
from offscribe_recognizer.transcript.messages import TranscriptCode

_WARNINGS = (AlignCode, CaptureCode, TranscriptCode)  # known even if the work that reports them is never loaded
_NESTING = {"action", "cause", "failure", "gpu", "length", "problem", "reason"}  # other facts are names or speech
_LONGEST = 2000


class Written(str):
    """A fact as the line has it, with its quotes and its decimals."""


@lru_cache(maxsize=256)
def message_of(line: str) -> Message | None:
    """Of the codes that fit, the one that explains the most letters."""
    codes = (code for kind in Code.__subclasses__() for code in kind) if len(line) <= _LONGEST else ()
    found = [message for code in codes if (message := _read(code, line))]
    best = max(found, key=_explained, default=None)
    return best if best and _explained(best) else None


def _read(code: Code, line: str) -> Message | None:
    literals, names = _parts(code)
    if not any(literals) or not all(literal in line for literal in literals):
        return None
    if not (match := re.fullmatch("(.*?)".join(map(re.escape, literals)), line, re.DOTALL)):
        return None
    facts = zip(names, match.groups(), strict=True)
    return code(**{name: (name in _NESTING and message_of(text)) or Written(text) for name, text in facts})


@cache
def _parts(code: Code) -> tuple[list[str], list[str]]:
    """The fields' names, and the text before, between and after them."""
    parts = list(Formatter().parse(code.value))
    names = [name for _, name, _, _ in parts if name]
    return [*(literal for literal, *_ in parts), ""][: len(names) + 1], names


def _explained(message: Message) -> int:
    letters = sum(map(str.isalpha, "".join(_parts(message.code)[0])))
    return letters + sum(_explained(fact) for fact in message.params.values() if isinstance(fact, Message))
