"""A transcript's segments as rows, and the full-text search over them."""

import json
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from pathlib import Path

from offscribe_app.library.database import Connection, decoding
from offscribe_app.library.messages import LibraryCode
from offscribe_app.library.paths import decode_path, path_key
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.parts import CueLayout, Segment, Word
from offscribe_recognizer.transcript.text import common_form

Row = tuple[str, str, str]  # the content, its tokens, and those of its speaker's name

# Positions leave gaps, so that splitting a segment does not rewrite those after it.
_GAP = 1 << 20
# Stored in this order after the words. New fields go at the end.
_SCORES = ("temperature", "avg_logprob", "compression_ratio", "no_speech_prob")
_FIELDS = ("speaker", *_SCORES, "starts_paragraph", "seek", "tokens", "cue")

MAX_QUERY_TOKENS = 200
_MAX_SPANNING_TOKENS = 24  # each token of a phrase costs one more query for the phrases that span two segments

# Scripts whose words have no spaces between them, or particles attached: each character is a token.
_UNSPACED = re.compile(
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
    "\U00020000-\U000323af]"
)
# Whisper writes Mandarin in either script, whichever the person who searches uses.
_HAN = re.compile("[\u3400-\u9fff\U00020000-\U000323af]")
# The marks that writers may leave out: Latin, Greek and Cyrillic accents, Hebrew points, Arabic vowels.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]")
# Accented letters that Unicode does not take apart.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i"}


def tokens(text: str) -> list[str]:
    """Text as the search index holds it. A change here needs a migration that builds the index again."""
    return "".join(map(_folded, unicodedata.normalize("NFKC", text))).split()


@cache
def _folded(character: str) -> str:
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", character.casefold()))
    return "".join(map(_spaced, unicodedata.normalize("NFC", bare)))


def _spaced(character: str) -> str:
    if unicodedata.category(character)[0] not in "LNM":
        return " "
    if _HAN.match(character):
        return f" {common_form(character)} "
    return f" {character} " if _UNSPACED.match(character) else _PLAIN.get(character, character)


def encode(segments: Sequence[Segment]) -> list[Row]:
    """Call it before the transaction, so that other writers do not wait for it."""
    return [(_content(each), " ".join(tokens(each.text)), " ".join(tokens(each.speaker or ""))) for each in segments]


def decode(number: int, content: str) -> Segment:
    start, end, text, words, *rest = json.loads(content)
    timed = tuple(Word(*word) for word in words)
    numbers = start + end + sum(word.start + word.end + word.probability for word in timed)
    if not (all(isinstance(each, str) for each in (text, *(word.word for word in timed))) and math.isfinite(numbers)):
        raise TypeError("not a segment")
    named = dict(zip(_FIELDS, rest, strict=False))
    named["tokens"] = tuple(named.get("tokens", ()))
    named["cue"] = named.get("cue") and CueLayout.from_dict(named["cue"])
    return Segment(number, start, end, text, timed, **named)


def contents(db: Connection, transcript: int, first: int = 0, count: int = -1) -> list[str]:
    query = "SELECT content FROM segments WHERE transcript = ? ORDER BY position LIMIT ? OFFSET ?"
    return [content for (content,) in db.execute(query, (transcript, count, first))]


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
    named = {name: getattr(segment, name) for name in _FIELDS} | {"cue": segment.cue and segment.cue.to_dict()}
    content = (segment.start, segment.end, segment.text, words, *named.values())
    return json.dumps(content, separators=(",", ":"), default=float)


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


def search(db: Connection, text: str, limit: int | None, prefix: bool) -> Iterator[Hit]:
    """First the words as a phrase, then the segments that hold them all in any order. Newer transcripts lead.

    A speaker's name counts among the words of each of their segments.
    """
    terms = list(filter(None, map(tokens, text.split())))
    phrase = list(chain.from_iterable(terms))
    if len(phrase) > MAX_QUERY_TOKENS:
        raise UsageError(LibraryCode.SEARCH_TOO_LONG(limit=MAX_QUERY_TOKENS))
    if not phrase:
        return
    found: set[int] = set()  # each hit's first segment
    for numbers in _matches(db, terms, phrase, "*" if prefix else ""):
        if numbers[0] not in found:
            found.add(numbers[0])
            yield _hit(db, numbers, phrase, terms[0])
            if len(found) == limit:
                return


def _matches(db: Connection, terms: list[list[str]], phrase: list[str], star: str) -> Iterator[tuple[int, ...]]:
    yield from db.execute(_MATCHES, (_quoted(phrase) + star,))
    for cut in islice(range(1, len(phrase)), _MAX_SPANNING_TOKENS):
        head, tail = phrase[:cut], f"tokens: ^{_quoted(phrase[cut:])}{star}"
        yield from db.execute(_SPANNING, (_quoted(head), f"% {' '.join(head)}", tail))
    if len(terms) > 1:
        yield from db.execute(_MATCHES, (" ".join(map(_quoted, terms)) + star,))


def _quoted(phrase: list[str]) -> str:
    """Tokens hold only letters, digits and marks, so nothing in here can end the quotes or act as a wildcard."""
    return f'"{" ".join(phrase)}"'


def _hit(db: Connection, numbers: tuple[int, ...], phrase: list[str], first_term: list[str]) -> Hit:
    query = """
        SELECT t.id, t.path, t.fingerprint, s.content FROM segments s JOIN transcripts t ON t.id = s.transcript
        WHERE s.id = ?
    """
    rows = [db.execute(query, (number,)).fetchone() for number in numbers]
    transcript, path, fingerprint, _ = rows[0]
    with decoding(db, transcript):
        segments = [decode(0, row[3]) for row in rows]
    now_there = db.execute("SELECT fingerprint FROM files WHERE place = ?", (path_key(decode_path(path)),)).fetchone()
    return Hit(
        transcript=transcript,
        path=decode_path(path),
        start=_start_of_match(segments, (phrase, first_term)),
        end=segments[-1].end,
        text="".join(segment.text for segment in segments).strip(),
        changed=now_there is not None and now_there[0] != fingerprint,
        speaker=segments[0].speaker,
    )


def _start_of_match(segments: list[Segment], phrases: tuple[list[str], ...]) -> float:
    timed = [(token, word.start) for segment in segments for word in segment.words for token in tokens(word.word)]
    line = "".join(f" {token}" for token, _ in timed) + " "
    for ending in (" ", ""):
        for phrase in phrases:
            if (offset := line.find(f" {' '.join(phrase)}{ending}")) >= 0:
                return timed[line.count(" ", 0, offset)][1]
    return segments[0].start
