"""Markdown: paragraphs, each opened by its time and speaker."""

import re

from offscribe_recognizer.transcript.clock import clock_time
from offscribe_recognizer.transcript.formats.document import Block, blocks
from offscribe_recognizer.transcript.transcript import Transcript

# The time opens each line, so only inline markup can occur. $, ^, == and #tag are markup in common editors.
_MARKUP = re.compile(r"[\\`*_\[\]<>~|$^#]|&(?=#?\w+;)|=(?==)|%(?=%)")


def write(transcript: Transcript) -> bytes:
    return "\n".join(_paragraph(block) for block in blocks(transcript)).encode()


def _paragraph(block: Block) -> str:
    speaker = f" {_plain(block.speaker)}:" if block.speaker else ""
    text = f"*{block.text}*" if block.is_note else _plain(block.text)
    return f"**[{clock_time(block.start)}]{speaker}** {text}\n"


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
