"""Comma-separated values for a spreadsheet, with times in seconds."""

import csv
import io

from offscribe_recognizer.transcript.formats.cells import cell
from offscribe_recognizer.transcript.transcript import Transcript


def write(transcript: Transcript) -> bytes:
    columns = 4 if any(segment.speaker for segment in transcript.segments) else 3
    rows = [("start", "end", "text", "speaker")]
    for segment in transcript.segments:
        rows.append((f"{segment.start:.3f}", f"{segment.end:.3f}", cell(segment.text), cell(segment.speaker)))
    table = io.StringIO()
    csv.writer(table).writerows(row[:columns] for row in rows)
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel reads the local code page
