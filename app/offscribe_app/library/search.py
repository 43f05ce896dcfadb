"""Finding words across the library."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from offscribe_app.library.database import Connection
from offscribe_app.library.paths import place, unpack
from offscribe_app.library.segments import decode
from offscribe_app.library.tokens import tokens
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.parts import Segment

MAX_QUERY_TOKENS = 200
_MAX_SPANNING_TOKENS = 24  # each token of a phrase costs one more query for the phrases that span two segments


@dataclass(frozen=True)
class Hit:
    transcript: int
    path: Path
    start: float  # of the first word that matches
    end: float  # of the segment
    text: str
    changed: bool  # another recording has since been seen at `path`
    speaker: str | None = None


_MATCHES = """
    SELECT s.id FROM segment_index(?) i JOIN segments s ON s.id = i.rowid JOIN transcripts t ON t.id = s.transcript
    WHERE NOT t.superseded ORDER BY t.id DESC, s.position
"""
_NEXT = "SELECT id FROM segments n WHERE n.transcript = s.transcript AND n.position > s.position ORDER BY position"
_SPANNING = f"""
    SELECT s.id, ({_NEXT}) AS next
    FROM segment_index(?) i JOIN segments s ON s.id = i.rowid JOIN transcripts t ON t.id = s.transcript
    WHERE (' ' || i.tokens) LIKE ? AND NOT t.superseded AND next IN (SELECT rowid FROM segment_index(?))
    ORDER BY t.id DESC, s.position
"""


def search(db: Connection, text: str, limit: int | None, prefix: bool) -> list[Hit]:
    """First the words as a phrase, then the segments that hold them all in any order. Newer transcripts lead.

    A speaker's name counts among the words of each of their segments.
    """
    terms = [found for word in text.split() if (found := tokens(word))]
    phrase = list(chain.from_iterable(terms))
    if len(phrase) > MAX_QUERY_TOKENS:
        raise UsageError(f"That is too much to search for: give at most {MAX_QUERY_TOKENS} words.")
    if not phrase:
        return []
    seen: set[int] = set()
    hits = []
    for numbers in _matches(db, terms, phrase, "*" if prefix else ""):
        if numbers[0] not in seen:
            seen.add(numbers[0])
            hits.append(_hit(db, numbers, phrase, terms[0]))
            if len(hits) == limit:
                break
    return hits


def _matches(db: Connection, terms: list[list[str]], phrase: list[str], star: str) -> Iterator[tuple[int, ...]]:
    yield from db.execute(_MATCHES, (_quoted(phrase) + star,)).fetchall()
    for cut in islice(range(1, len(phrase)), _MAX_SPANNING_TOKENS):
        head, tail = phrase[:cut], phrase[cut:]
        yield from db.execute(
            _SPANNING, (_quoted(head), f"% {' '.join(head)}", f"tokens: ^{_quoted(tail)}{star}")
        ).fetchall()
    if len(terms) > 1:
        yield from db.execute(_MATCHES, (" ".join(map(_quoted, terms)) + star,)).fetchall()


def _quoted(phrase: list[str]) -> str:
    """Tokens hold only letters, digits and marks, so nothing in here can end the quotes or act as a wildcard."""
    return f'"{" ".join(phrase)}"'


def _hit(db: Connection, numbers: tuple[int, ...], phrase: list[str], first_term: list[str]) -> Hit:
    query = """
        SELECT t.id, t.path, t.fingerprint, s.content FROM segments s JOIN transcripts t ON t.id = s.transcript
        WHERE s.id = ?
    """
    rows = [db.execute(query, (number,)).fetchone() for number in numbers]
    segments = [decode(0, row[3]) for row in rows]
    transcript, path, fingerprint, _ = rows[0]
    now_there = db.execute("SELECT fingerprint FROM files WHERE place = ?", (place(unpack(path)),)).fetchone()
    return Hit(
        transcript=transcript,
        path=unpack(path),
        start=_moment(segments, (phrase, first_term)),
        end=segments[-1].end,
        text="".join(segment.text for segment in segments).strip(),
        changed=now_there is not None and now_there[0] != fingerprint,
        speaker=segments[0].speaker,
    )


def _moment(segments: list[Segment], phrases: tuple[list[str], ...]) -> float:
    timed = [(token, word.start) for segment in segments for word in segment.words for token in tokens(word.word)]
    line = "".join(f" {token}" for token, _ in timed) + " "
    for ending in (" ", ""):
        for phrase in phrases:
            if (offset := line.find(f" {' '.join(phrase)}{ending}")) >= 0:
                return timed[line.count(" ", 0, offset)][1]
    return segments[0].start
