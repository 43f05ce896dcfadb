"""Direction marks for subtitle files. libass and VLC take every line to run from left to right."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.text import is_right_to_left, one_line

# A mark at each end would place the punctuation, but only an embedding also orders the text around a Latin word.
_EMBEDDING, _END = "\u202b", "\u202c"
_RIGHT_TO_LEFT = frozenset({"R", "AL"})


def with_direction_marks(cues: Sequence[Cue]) -> list[Cue]:
    """For cues that are set in lines already, so that the marks take no room."""
    usual = is_right_to_left("".join(_speech(cue, line) for cue in cues for line in cue.lines))

    def marked(cue: Cue, line: str) -> str:
        speech = _speech(cue, line)
        # In a Hebrew film, one long Latin name may outweigh the rest of its line.
        backwards = not _RIGHT_TO_LEFT.isdisjoint(_directions(speech)) if usual else is_right_to_left(speech)
        return f"{_EMBEDDING}{line}{_END}" if backwards and _depends_on_the_player(line) else line

    return [replace(cue, lines=tuple(marked(cue, line) for line in cue.lines)) for cue in cues]


def _speech(cue: Cue, line: str) -> str:
    return line.removeprefix(f"{one_line(cue.speaker)}:") if cue.speaker else line


def _directions(text: str) -> list[str]:
    """Without those of vowel signs and joiners, which go with their letter."""
    return [kind for kind in map(unicodedata.bidirectional, text) if kind not in ("NSM", "BN")]


def _depends_on_the_player(line: str) -> bool:
    directions = _directions(line)
    return "L" in directions or not {directions[0], directions[-1]} <= _RIGHT_TO_LEFT
