"""Tab-separated values with times in milliseconds, as openai-whisper writes them."""

from offscribe_recognizer.transcript.clock import milliseconds
from offscribe_recognizer.transcript.formats.cells import cell
from offscribe_recognizer.transcript.transcript import Transcript


def write(transcript: Transcript) -> bytes:
    columns = 4 if any(segment.speaker for segment in transcript.segments) else 3
    rows = [("start", "end", "text", "speaker")]
    for segment in transcript.segments:
        times = str(milliseconds(segment.start)), str(milliseconds(segment.end))
        rows.append((*times, _field(segment.text), _field(segment.speaker)))
    return "".join("\t".join(row[:columns]) + "\n" for row in rows).encode()


def _field(text: str | None) -> str:
    field = cell(text)
    # Readers take a leading quote to open a quoted field, which could swallow the rows after it.
    return '"' + field.replace('"', '""') + '"' if field.startswith('"') else field
