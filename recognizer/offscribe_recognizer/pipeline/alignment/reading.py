"""The text that a user gives, from a file or as it was pasted: a script, or subtitles."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.progress import Event, Listener, ignore
from offscribe_recognizer.pipeline.alignment.messages import AlignCode
from offscribe_recognizer.pipeline.alignment.script import Passage, parse_markdown, parse_text, read_word_document
from offscribe_recognizer.transcript.formats import READABLE_SUFFIXES, SCRIPT_SUFFIXES
from offscribe_recognizer.transcript.reading import is_subtitles, parse_subtitles, read_transcript
from offscribe_recognizer.transcript.text_files import read_text
from offscribe_recognizer.transcript.transcript import Transcript

_MAX_TEXT_BYTES = 20_000_000  # ten hours of speech are about 0.6 MB


@dataclass(frozen=True)
class GivenText:
    name: str
    content: Sequence[Passage] | Transcript  # a script, or subtitles

    def __post_init__(self) -> None:
        if not (self.content.segments if isinstance(self.content, Transcript) else self.content):
            raise UsageError(AlignCode.NO_WORDS(name=self.name))


def read_given(path: Path, listener: Listener = ignore) -> GivenText:
    """What cannot be read, or has no words, raises `UsageError`. Damaged cues are among the content's warnings."""
    suffix, notices = path.suffix.lower(), list[Event]()
    if suffix == ".docx":
        return GivenText(path.name, read_word_document(path))
    if suffix not in READABLE_SUFFIXES:
        text = read_text(path, _MAX_TEXT_BYTES, listener)
        return parse_given(text, path.name, markdown=suffix in (".md", ".markdown"))
    subtitles = read_transcript(path, notices.append)
    kept = {warning.message for warning in subtitles.warnings}
    for notice in notices:
        if str(notice) not in kept:
            listener(notice)
    return GivenText(path.name, subtitles)


def parse_given(text: str, name: str = "The text", *, markdown: bool = False) -> GivenText:
    if is_subtitles(text):
        return GivenText(name, parse_subtitles(text, name))
    return GivenText(name, parse_markdown(text) if markdown else parse_text(text))


def file_or_text(text: str | os.PathLike[str], listener: Listener = ignore) -> GivenText:
    """One line that names a file, or ends like the name of one, is a path."""
    if isinstance(text, str):
        is_named = text.lower().endswith((*SCRIPT_SUFFIXES, *READABLE_SUFFIXES)) or os.path.isfile(text)  # noqa: PTH113
        if "\n" in text or not is_named:
            return parse_given(text)
    return read_given(Path(text), listener)
