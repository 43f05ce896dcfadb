"""A transcript's segments as rows, each with its line in the search index."""

import json
from collections.abc import Sequence

from offscribe_app.library.database import Connection
from offscribe_app.library.tokens import tokens
from offscribe_recognizer.transcript.parts import Segment, Word

Row = tuple[str, str, str]  # the content, its tokens, and those of its speaker's name

# Positions leave gaps, so that splitting a segment does not rewrite those after it.
_GAP = 1 << 20
# Stored in this order after the words. New fields go at the end.
_FIELDS = ("speaker", "temperature", "avg_logprob", "compression_ratio", "no_speech_prob", "starts_paragraph")


def encode(segments: Sequence[Segment]) -> list[Row]:
    """Call it before the transaction, so that other writers do not wait for it."""
    return [(_content(each), " ".join(tokens(each.text)), " ".join(tokens(each.speaker or ""))) for each in segments]


def decode(number: int, content: str) -> Segment:
    start, end, text, words, *rest = json.loads(content)
    timed = tuple(Word(*word) for word in words)
    return Segment(number, start, end, text, timed, **dict(zip(_FIELDS, rest, strict=False)))


def contents(db: Connection, transcript: int) -> list[str]:
    query = "SELECT content FROM segments WHERE transcript = ? ORDER BY position"
    return [content for (content,) in db.execute(query, (transcript,))]


def clear(db: Connection, transcript: int) -> None:
    db.execute("DELETE FROM segment_index WHERE rowid IN (SELECT id FROM segments WHERE transcript = ?)", (transcript,))
    db.execute("DELETE FROM segments WHERE transcript = ?", (transcript,))


def splice(db: Connection, transcript: int, first: int, count: int, rows: Sequence[Row]) -> None:
    """Put `rows` where the `count` segments from number `first` are."""
    skipped = max(first - 1, 0)
    query = "SELECT id, position FROM segments WHERE transcript = ? ORDER BY position LIMIT ? OFFSET ?"
    near = db.execute(query, (transcript, count + 2, skipped)).fetchall()
    if min(first, count) < 0 or skipped + len(near) < first + count or (first and not near):
        raise IndexError(f"the transcript has no segments {first} to {first + count}")
    low = near.pop(0)[1] if first else 0
    removed = [(number,) for number, _ in near[:count]]
    db.executemany("DELETE FROM segment_index WHERE rowid = ?", removed)
    db.executemany("DELETE FROM segments WHERE id = ?", removed)

    step = (near[count][1] - low) // (len(rows) + 1) if len(near) > count else _GAP
    if step == 0:
        step = _GAP
        query = "UPDATE segments SET position = position + ? WHERE transcript = ? AND position > ?"
        db.execute(query, (step * (len(rows) + 1), transcript, low))
    start = db.execute("SELECT coalesce(max(id), 0) + 1 FROM segments").fetchone()[0]
    db.executemany(
        "INSERT INTO segments VALUES (?, ?, ?, ?)",
        [(start + i, transcript, low + step * (i + 1), content) for i, (content, *_) in enumerate(rows)],
    )
    db.executemany(
        "INSERT INTO segment_index (rowid, tokens, speaker) VALUES (?, ?, ?)",
        [(start + i, *lines) for i, (_, *lines) in enumerate(rows)],
    )


def _content(segment: Segment) -> str:
    words = [(word.word, word.start, word.end, word.probability) for word in segment.words]
    content = (segment.start, segment.end, segment.text, words, *(getattr(segment, name) for name in _FIELDS))
    return json.dumps(content, separators=(",", ":"), default=float)
