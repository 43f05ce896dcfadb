"""Plain text, one segment a line, with an empty line where an editor started a paragraph."""

from offscribe_recognizer.transcript.text import one_line
from offscribe_recognizer.transcript.transcript import Transcript


def write(transcript: Transcript) -> bytes:
    lines: list[str] = []
    for segment in transcript.segments:
        if segment.starts_paragraph and lines:
            lines.append("\n")
        if text := one_line(segment.text):
            lines.append(f"{one_line(segment.speaker)}: {text}\n" if segment.speaker else f"{text}\n")
    return "".join(lines).encode()
