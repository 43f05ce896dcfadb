"""Earlier states of a transcript. Each edit stores only what it took away, so going back undoes them in turn."""

import json
import time
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from operator import eq

from offscribe_app.library import segments as stored
from offscribe_app.library.database import Connection, Store, decoding
from offscribe_recognizer.core.sequences import common_ends
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.text import split_words

INTERVAL = 300.0  # seconds of work between two versions
_MANY_WORDS, _MANY_SEGMENTS = 20, 10  # a change that takes or touches so many is large


class Occasion(StrEnum):
    """Why a version was kept."""

    ORIGINAL = "original"  # as the model wrote it, or as it was read
    TIME = "time"
    LARGE_CHANGE = "large"
    RESTORE = "restore"


@dataclass(frozen=True)
class Version:
    id: int
    replaced: float  # when the next edit was made, in seconds since 1970
    occasion: Occasion


class Versions(Store):
    def of(self, transcript: int) -> list[Version]:
        """The latest first. There are none before the first edit."""
        query = "SELECT id, made, occasion FROM edits WHERE transcript = ? AND occasion IS NOT NULL ORDER BY id DESC"
        with self._database.reading() as db, decoding(db, transcript):
            return [Version(number, made, Occasion(why)) for number, made, why in db.execute(query, (transcript,))]

    def segments(self, transcript: int, version: int) -> tuple[Segment, ...]:
        query = "SELECT first, count, taken FROM edits WHERE transcript = ? AND id >= ? ORDER BY id DESC"
        with self._database.reading() as db, decoding(db, transcript):
            rows = stored.contents(db, transcript)
            for first, count, taken in db.execute(query, (transcript, version)):
                rows[first : first + count] = _unpacked(taken, rows[first : first + count])
            return tuple(stored.decode(number, row) for number, row in enumerate(rows))

    def keep_before_restoring(self, transcript: int) -> None:
        with self._database.writing(durable=True) as db:
            _insert(db, transcript, Occasion.RESTORE, 0, [], [])


def record_edit(db: Connection, transcript: int, first: int, count: int, new: Sequence[str]) -> None:
    """Call it just before the rows `new` take the place of the `count` from `first`."""
    old = stored.contents(db, transcript, first, count)
    query = "SELECT id, first, count, taken, occasion FROM edits WHERE transcript = ? ORDER BY id DESC LIMIT 1"
    last = db.execute(query, (transcript,)).fetchone()
    occasion = None if last and last[4] == Occasion.RESTORE else _occasion(db, transcript, old, new)
    if last and not occasion and old and last[1:3] == (first, count):  # typing goes on in the same segments
        taken = _packed(_unpacked(last[3], old), new)
        db.execute("UPDATE edits SET count = ?, taken = ? WHERE id = ?", (len(new), taken, last[0]))
    else:
        _insert(db, transcript, occasion, first, old, new)


def _insert(
    db: Connection, transcript: int, occasion: Occasion | None, first: int, old: Sequence[str], new: Sequence[str]
) -> None:
    values = transcript, time.time(), occasion and occasion.value, first, len(new), _packed(old, new)
    db.execute("INSERT INTO edits VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)


def _occasion(db: Connection, transcript: int, old: Sequence[str], new: Sequence[str]) -> Occasion | None:
    query = "SELECT made FROM edits WHERE transcript = ? AND occasion IS NOT NULL ORDER BY id DESC LIMIT 1"
    latest = db.execute(query, (transcript,)).fetchone()
    if not latest and not db.execute("SELECT edited FROM transcripts WHERE id = ?", (transcript,)).fetchone()[0]:
        return Occasion.ORIGINAL
    if _is_large(db, transcript, old, new):
        return Occasion.LARGE_CHANGE
    return None if latest and 0 <= time.time() - latest[0] < INTERVAL else Occasion.TIME


def _is_large(db: Connection, transcript: int, old: Sequence[str], new: Sequence[str]) -> bool:
    if len(set(old) - set(new)) >= _MANY_SEGMENTS:
        return True
    before, after = (Counter(w for row in rows for w in split_words(stored.decode(0, row).text)) for rows in (old, new))
    lost = (before - after).total()
    (total,) = db.execute("SELECT count(*) FROM segments WHERE transcript = ?", (transcript,)).fetchone()
    return lost >= _MANY_WORDS or (len(old) == total and 2 * lost > before.total())


def _packed(old: Sequence[str], new: Sequence[str]) -> bytes:
    """Each old row as its distance to an equal new one, or as what differs from the new one in its place.

    So replacing a word everywhere, or renaming a speaker, does not store the transcript again.
    """
    places = {row: index for index, row in enumerate(new)}
    parts: list[object] = []
    for index, row in enumerate(old):
        if row in places:
            parts.append(places[row] - index)
            continue
        like = _counterpart(new, index)
        head, tail = common_ends(row, like, eq)
        parts.append((head, row[head : len(row) - tail], tail))
    return zlib.compress(json.dumps(parts, separators=(",", ":")).encode())


def _unpacked(taken: bytes, new: Sequence[str]) -> list[str]:
    rows = []
    for index, part in enumerate(json.loads(zlib.decompress(taken))):
        if isinstance(part, int):
            rows.append(new[index + part])
        else:
            (head, middle, tail), like = part, _counterpart(new, index)
            rows.append(like[:head] + middle + like[len(like) - tail :])
    return rows


def _counterpart(new: Sequence[str], index: int) -> str:
    return new[min(index, len(new) - 1)] if new else ""
