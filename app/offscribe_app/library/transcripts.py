"""Finished transcripts, the choices that they are filed under, and edits to them."""

import hashlib
import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import offscribe_app.library.segments as stored
from offscribe_app.library.database import Connection, LibraryError, Store, decoding
from offscribe_app.library.messages import LibraryCode
from offscribe_app.library.paths import decode_path, encode_path
from offscribe_app.library.versions import record_edit
from offscribe_recognizer.core.options import Options, Precision
from offscribe_recognizer.transcript.parts import (
    SPEAKERS_FAILED,
    SPEECH_FAILED,
    ModelIdentity,
    Segment,
    TranscriptWarning,
)
from offscribe_recognizer.transcript.transcript import Transcript

_ALIGNED = " aligned:"


@dataclass(frozen=True)
class Recipe:
    """The choices whose change means a new transcript. The version, the device and the threads are not among them."""

    model: str  # its canonical name
    options: Options
    model_was_default: bool = False
    precision: Precision = "auto"
    opened_from: str = ""  # the fingerprint of the subtitles or JSON that it was read from, if it was
    opened_name: str = ""  # and that file's name, which its exports take
    aligned_text: str = ""  # a digest of the user's own text, if it is that with times
    aligned_name: str = ""  # a digest of that text's file name

    @property
    def choices(self) -> str:
        return self.opened_from or _choices(self.options, self.precision) + self.aligned_text

    @property
    def variant(self) -> str:
        """Transcripts of one recording stand side by side if this differs. Otherwise the newer takes over."""
        clips = "".join(f" {seconds}" for seconds in self.options.clip_timestamps)
        aligned = f"{_ALIGNED}{self.aligned_name}" if self.aligned_text else ""
        return f"{self.options.task} {self.options.track or ''}{clips}{self.opened_from}{aligned}"

    def work(self, fingerprint: str) -> str:
        return _digest([fingerprint, self.model, self.choices])


@lru_cache(maxsize=16)
def _choices(options: Options, precision: Precision) -> str:
    """Only what differs from the defaults counts, so a new option or a new default redoes nothing."""
    defaults = {**Options().to_dict(), "precision": "auto"}
    given = {**options.to_dict(), "precision": precision}
    return _digest({name: value for name, value in given.items() if value != defaults[name]})


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Entry:
    """A transcript without its text."""

    id: int
    fingerprint: str
    path: Path  # where the recording was last seen
    variant: str
    model: str
    language: str | None
    duration: float
    created: float  # seconds since 1970
    version: int  # grows with every change to the text
    edited: bool
    complete: bool
    superseded: bool  # a transcript with other choices has taken over; this one waits in case they come back
    has_recording: bool = True  # otherwise `path` is the file that it was read from
    title: str = ""  # the user's name for it
    project: str = ""

    @property
    def task(self) -> str:
        return self.variant.split()[0]

    @property
    def aligned(self) -> bool:
        return _ALIGNED in self.variant


SAME_VARIANT = "(fingerprint, variant) = (SELECT fingerprint, variant FROM transcripts WHERE id = ?)"
_ENTRY_COLUMNS = ", ".join(field.name for field in fields(Entry))


class Transcripts(Store):
    def entries(self, fingerprint: str | None = None) -> list[Entry]:
        """Those that a user should see, oldest first."""
        if fingerprint:
            return self._select("fingerprint = ? AND NOT superseded ORDER BY id", fingerprint)
        return self._select("NOT superseded ORDER BY id")

    def entry(self, number: int) -> Entry | None:
        return next(iter(self._select("id = ?", number)), None)

    def require(self, number: int) -> Entry:
        with self._database.reading() as db:
            return _entry(db, number)

    def find(self, fingerprint: str, recipe: Recipe) -> Entry | None:
        """The transcript made with these choices. The default model counts as one choice, whichever it was."""
        condition = """
            fingerprint = ? AND choices = ? AND (model = ? OR (model_was_default AND ?)) ORDER BY superseded, id DESC
        """
        found = self._select(condition, fingerprint, recipe.choices, recipe.model, recipe.model_was_default)
        return next(iter(found), None)

    def load(self, number: int) -> Transcript:
        with self._database.reading() as db, decoding(db, number):
            language, duration, text = _row(db, "language, duration, details", number)
            segments = tuple(stored.decode(i, content) for i, content in enumerate(stored.contents(db, number)))
            details = json.loads(text)
            warnings = _warnings(details)
            if any(segment.speaker for segment in segments):  # they may have been added since
                warnings = tuple(warning for warning in warnings if warning.code != SPEAKERS_FAILED)
            return Transcript(
                segments=segments,
                language=language,
                duration=float(duration),
                model=ModelIdentity(**details["model"]),
                options=Options.from_dict(details["options"]),
                devices=tuple(details["devices"]),
                warnings=warnings,
            )

    def recipe(self, number: int) -> Recipe:
        """The choices that it was made with."""
        with self._database.reading() as db, decoding(db, number):
            model, was_default, text = _row(db, "model, model_was_default, details", number)
            asked = json.loads(text)["asked"]
            return Recipe(model, Options.from_dict(asked["options"]), bool(was_default), asked["precision"])

    def opened_name(self, number: int) -> str:
        """The name, without its suffix, of the subtitles or JSON that it was read from. Else empty."""
        with self._database.reading() as db, decoding(db, number):
            return str(json.loads(_row(db, "details", number)[0]).get("opened_name", ""))

    def warnings(self, number: int) -> tuple[TranscriptWarning, ...]:
        with self._database.reading() as db, decoding(db, number):
            return _warnings(json.loads(_row(db, "details", number)[0]))

    def add(
        self, fingerprint: str, path: Path, recipe: Recipe, transcript: Transcript, *, has_recording: bool = True
    ) -> Entry:
        """Keep a new transcript. It supersedes the recording's others of its variant, unless they were edited."""
        rows = stored.encode(transcript.segments)
        details = {
            "model": asdict(transcript.model),
            "options": transcript.options.to_dict(),
            "asked": {"options": recipe.options.to_dict(), "precision": recipe.precision},
            "devices": transcript.devices,
            "warnings": [asdict(warning) for warning in transcript.warnings],
        }
        if recipe.opened_name:
            details["opened_name"] = recipe.opened_name
        values = {
            "fingerprint": fingerprint,
            "path": encode_path(path),
            "choices": recipe.choices,
            "variant": recipe.variant,
            "model": recipe.model,
            "model_was_default": recipe.model_was_default,
            "language": transcript.language,
            "duration": float(transcript.duration),
            "complete": transcript.complete,
            "details": json.dumps(details, default=float),
            "created": time.time(),
            "has_recording": has_recording,
        }
        insert = f"INSERT INTO transcripts ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
        with self._database.writing() as db:
            number = db.execute(insert, tuple(values.values())).lastrowid or 0
            stored.splice(db, number, 0, 0, rows)
            _inherit_filing(db, number)
            _promote(db, number)
            # A superseded transcript with the same choices as its successor could never be asked for again.
            obsolete = "fingerprint = ? AND choices = ? AND model = ? AND superseded"
            delete_where(db, obsolete, fingerprint, recipe.choices, recipe.model)
            if transcript.complete:  # otherwise its windows spare a retry all but the failed ranges
                query = "DELETE FROM windows WHERE fingerprint = ? AND work = ?"
                db.execute(query, (fingerprint, recipe.work(fingerprint)))
            return _entry(db, number)

    def reuse(self, entry: Entry, path: Path) -> Entry:
        """Note that this is the transcript in use, and that its recording is at `path`."""
        with self._database.writing() as db:
            if entry.superseded:
                _inherit_filing(db, entry.id)
            _promote(db, entry.id)
            query = "UPDATE transcripts SET path = ? WHERE fingerprint = ? AND path = ?"
            db.execute(query, (encode_path(path), entry.fingerprint, encode_path(entry.path)))
            return _entry(db, entry.id)

    def file_under(self, numbers: Iterable[int], *, title: str | None = None, project: str | None = None) -> None:
        """None leaves that as it is, and an empty one takes it away."""
        query = "UPDATE transcripts SET title = coalesce(?, title), project = coalesce(?, project) WHERE id = ?"
        with self._database.writing(durable=True) as db:
            db.executemany(query, [(title, project, number) for number in numbers])

    def attach(self, entry: Entry, fingerprint: str, path: Path, duration: float | None = None) -> Entry:
        """Give a recording to a transcript that was opened without one."""
        with self._database.writing(durable=True) as db:
            query = "UPDATE transcripts SET fingerprint = ?, path = ?, duration = ?, has_recording = 1 WHERE id = ?"
            db.execute(query, (fingerprint, encode_path(path), duration or entry.duration, entry.id))
            for table in ("files", "names"):
                db.execute(f"DELETE FROM {table} WHERE fingerprint = ?", (entry.fingerprint,))
            db.execute("UPDATE outputs SET fingerprint = ? WHERE transcript = ?", (fingerprint, entry.id))
            return _entry(db, entry.id)

    def splice(
        self, number: int, first: int, count: int, segments: Sequence[Segment], *, if_version: int | None = None
    ) -> bool:
        """Save an edit: `segments` take the place of the `count` from index `first`. Their ids do not matter.

        False, and nothing is saved, if the text is no longer at `if_version`.
        """
        rows = stored.encode(segments)
        with self._database.writing(durable=True) as db:
            (version,) = _row(db, "version", number)
            if if_version not in (None, version):
                return False
            _edit(db, number, first, count, rows)
            query = "UPDATE transcripts SET edited = 1, superseded = 0, version = version + 1 WHERE id = ?"
            db.execute(query, (number,))
        return True

    def insert_retried(
        self, entry: Entry, found: Sequence[tuple[int, Segment]], warnings: Sequence[TranscriptWarning]
    ) -> bool:
        """Insert what a retry has found, each before the segment at its index. False if the text has changed since."""
        rows = stored.encode([segment for _, segment in found])
        with self._database.writing(durable=True) as db:
            version, text = _row(db, "version, details", entry.id)
            if version != entry.version:
                return False
            for (index, _), row in reversed(list(zip(found, rows, strict=True))):
                (_edit if entry.edited else stored.splice)(db, entry.id, index, 0, [row])
            with decoding(db, entry.id):
                details = json.dumps({**json.loads(text), "warnings": [asdict(warning) for warning in warnings]})
            complete = all(warning.code != SPEECH_FAILED for warning in warnings)
            query = "UPDATE transcripts SET details = ?, complete = ?, version = version + 1 WHERE id = ?"
            db.execute(query, (details, complete, entry.id))
        return True

    def _select(self, condition: str, *values: object) -> list[Entry]:
        rows = self._database.read(f"SELECT {_ENTRY_COLUMNS} FROM transcripts WHERE {condition}", *values)
        return [_entry_from(row) for row in rows]


def _edit(db: Connection, number: int, first: int, count: int, rows: Sequence[stored.Row]) -> None:
    with decoding(db, number):
        record_edit(db, number, first, count, [content for content, *_ in rows])
    stored.splice(db, number, first, count, rows)


def _warnings(details: dict[str, Any]) -> tuple[TranscriptWarning, ...]:
    return tuple(TranscriptWarning(**warning) for warning in details["warnings"])


def _entry(db: Connection, number: int) -> Entry:
    return _entry_from(_row(db, _ENTRY_COLUMNS, number))


def _entry_from(row: tuple[Any, ...]) -> Entry:
    """SQLite lets any column hold any type. A damaged row is still listed, so that it can be removed."""
    number, fingerprint, path, variant, model, language, *figures = row[:-6]
    duration, created, version = (each if isinstance(each, int | float) else 0 for each in figures)
    names = str(variant).strip() or "transcribe", str(model), language and str(language)
    rest: list[Any] = [*map(bool, row[-6:-2]), *map(str, row[-2:])]
    return Entry(number, str(fingerprint), decode_path(path), *names, duration, created, int(version), *rest)


def _row(db: Connection, columns: str, number: int) -> tuple[Any, ...]:
    row: tuple[Any, ...] | None = db.execute(f"SELECT {columns} FROM transcripts WHERE id = ?", (number,)).fetchone()
    if row is None:
        raise LibraryError(LibraryCode.TRANSCRIPT_DELETED())
    return row


def delete_where(db: Connection, condition: str, *values: object) -> list[str]:
    """Delete transcripts, and return their fingerprints. Their segments go with them, but the index has to be told."""
    rows = db.execute(f"SELECT id, fingerprint FROM transcripts WHERE {condition}", values).fetchall()
    for number, _ in rows:
        db.execute("DELETE FROM segment_index WHERE rowid IN (SELECT id FROM segments WHERE transcript = ?)", (number,))
        db.execute("DELETE FROM transcripts WHERE id = ?", (number,))
    return [fingerprint for _, fingerprint in rows]


def _inherit_filing(db: Connection, number: int) -> None:
    """A recording that is transcribed again keeps its title and project."""
    others = f"id != ? AND NOT superseded AND {SAME_VARIANT}"
    query = f"SELECT title, project FROM transcripts WHERE {others} ORDER BY id DESC"
    if filing := db.execute(query, (number, number)).fetchone():
        db.execute("UPDATE transcripts SET title = ?, project = ? WHERE id = ?", (*filing, number))


def _promote(db: Connection, number: int) -> None:
    query = f"UPDATE transcripts SET superseded = id != ? AND NOT edited WHERE {SAME_VARIANT}"
    db.execute(query, (number, number))
    # Notes go by time, so they fit the text that takes over.
    superseded = f"SELECT id FROM transcripts WHERE superseded AND {SAME_VARIANT}"
    db.execute(f"UPDATE notes SET transcript = ? WHERE transcript IN ({superseded})", (number, number))
